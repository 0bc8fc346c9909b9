"""One turn in the writing room: which story is meant, and which command is carried out on it."""

import asyncio
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from dialogue.blocks import File
from dialogue.errors import ParlourError
from dialogue.messages import Awaits, Choice, Reply
from dialogue.turn import Turn
from skills.novel.conversation import patterns as commands
from skills.novel.conversation.desk import LONGEST_ENTRY, Desk
from skills.novel.conversation.patterns import Command, Request
from skills.novel.conversation.writing import Writing, is_note
from skills.novel.engine import importing, prose
from skills.novel.engine.generation import Studio
from skills.novel.engine.manuscript import MOST_STORIES, Manuscript, read_shelf
from skills.novel.engine.story import Bible

NAMES_KEPT = 60
STORY_BUTTONS = 8
TITLE_WORDS = 6
BUTTONS = ("continue", "retry", "alternatives", "undo", "roles", "help")


class Place(BaseModel):
    """Where a conversation stands. The story itself is in the person's documents."""

    story: int | None = None
    awaiting: Literal["start", "prose", "deletion"] | None = None
    names: list[str] = Field(default_factory=list)
    """The cast in lower case, by which a text is known to be about the story."""


@dataclass
class Room:
    turn: Turn
    place: Place
    studio: Studio

    async def respond(self) -> list[Reply]:
        turn, place = self.turn, self.place
        awaiting, place.awaiting = place.awaiting, None
        if turn.files:
            return await self._upload(turn.files[0])
        if awaiting == "start":
            numbered = {str(number): name for number, name in enumerate(self._offered_genres(), 1)}
            turn.text = numbered.get(turn.text, turn.text)
        manuscript = await Manuscript.open(turn.documents, self.studio.encoder, place.story)
        command = commands.parse(turn.text)
        if awaiting == "prose" and manuscript and turn.text and not (turn.pressed or turn.routed):
            command = Command("add", turn.text)
        elif awaiting == "deletion" and manuscript and commands.agrees(turn.text):
            await manuscript.delete()
            place.story, place.names = None, []
            return [turn.say("deleted", title=manuscript.bible.title)]
        elif awaiting == "deletion" and commands.declines(turn.text):
            command = Command("keep")
        if command and command.name in ("stories", "open"):
            return await self._shelf(command)
        if command is None and (request := self._request(manuscript, awaiting == "start")):
            return await self._start(request)
        if command and command.name in ("add", "cast", "lore") and command.text and not manuscript:
            manuscript = await self._create(Request())
        if manuscript is None:
            return self._invite()
        if command is None and (not turn.text or (turn.routed and commands.is_about_writing(turn.text))):
            return await self._resume(manuscript)
        return await self.carry_out(command or Command("steer", turn.text), manuscript)

    async def carry_out(self, command: Command, manuscript: Manuscript) -> list[Reply]:
        turn, title = self.turn, manuscript.bible.title
        if command.name == "done":
            return [turn.say("done", title=title, name=turn.skill)]
        if command.name == "delete":
            self.place.story, self.place.awaiting = manuscript.story.number, "deletion"
            return [
                turn.ask("really_delete", title=title, words=manuscript.story.words, choices=["yes", "no"])
            ]
        if command.name == "add" and not command.text:
            self.place.awaiting = "prose"
            return [turn.ask("your_prose")]
        if command.name == "keep":
            replies = [turn.say("kept")]
        elif not hasattr(Desk, command.name):
            action = "steer" if command.name == "continue" else command.name
            replies = await getattr(Writing(turn, manuscript, self.studio), action)(command)
        elif len(command.text) > LONGEST_ENTRY:
            replies = [turn.say("entry_too_long", most=LONGEST_ENTRY)]
        else:
            replies = [await getattr(Desk(turn, manuscript, self.studio.settings), command.name)(command)]
        return await self._finish(manuscript, replies)

    async def _finish(self, manuscript: Manuscript, replies: list[Reply]) -> list[Reply]:
        turn, place = self.turn, self.place
        await manuscript.save()
        place.story = manuscript.story.number
        place.names = sorted(key for each in manuscript.bible.cast[:NAMES_KEPT] for key in each.keys)
        if replies[-1].awaits is Awaits.ANSWER:
            return replies
        return [*replies, turn.ask("what_next", choices=BUTTONS if len(manuscript) else ["continue", "help"])]

    def _request(self, manuscript: Manuscript | None, invited: bool) -> Request | None:
        """The new story that the text asks for, if it does."""
        turn = self.turn
        if request := commands.new_story(turn.text):
            # In the middle of a story, "Once upon a time" is somebody telling a tale.
            return None if request.prose == turn.text and self.place.story and not invited else request
        about_writing = commands.is_about_writing(turn.text)
        wishes = turn.routed and about_writing and not commands.is_about_ours(turn.text)
        if not turn.text or (manuscript and not invited and not wishes):
            return None
        names_genre = len(turn.text.split()) <= 3 and self.studio.settings.genre_in(turn.text)
        if about_writing or names_genre:
            return commands.new_story(turn.text, asked=True)
        return Request(event=turn.text)

    def _invite(self) -> list[Reply]:
        self.place.awaiting = "start"
        choices = [Choice(title=name.capitalize(), value=name) for name in self._offered_genres()]
        return [self.turn.ask("invite", choices=choices)]

    def _offered_genres(self) -> list[str]:
        return [name for name in self.studio.settings.genres if name != "general"][:STORY_BUTTONS]

    async def _create(self, request: Request, title: str = "") -> Manuscript:
        turn, settings = self.turn, self.studio.settings
        gist = request.premise or request.event or request.prose
        genre = settings.genre_in(turn.text.removesuffix(gist) if gist else turn.text)
        genre = genre or settings.genre_in(request.premise) or settings.genre
        words = gist.split()
        title = title or prose.capitalised(" ".join(words[:TITLE_WORDS]).rstrip(".,;:"))[:80]
        bible = Bible(
            title=title + "…" * (len(words) > TITLE_WORDS) or turn.phrases("untitled", genre=genre),
            genre=genre,
            premise=request.premise[:LONGEST_ENTRY].rstrip(".?"),
        )
        if manuscript := await Manuscript.create(turn.documents, self.studio.encoder, bible):
            return manuscript
        raise ParlourError(turn.phrases("shelf_full", most=MOST_STORIES))

    async def _start(self, request: Request) -> list[Reply]:
        turn = self.turn
        if not any(request) and not self.studio.settings.genre_in(turn.text):
            return self._invite()
        if request.event and not is_note(request.event):
            request = Request(prose=request.event)
        manuscript = await self._create(request)
        writing = Writing(turn, manuscript, self.studio)
        replies = [turn.say("started", title=manuscript.bible.title, genre=manuscript.bible.genre)]
        if request.prose:
            replies += await writing.add(Command("add", request.prose))
            await manuscript.save()
        try:
            replies += await writing.steer(Command("steer", request.event))
        except ParlourError as error:  # The premise and the writer's own words are worth keeping.
            replies.append(Reply(text=str(error)))
        return await self._finish(manuscript, replies)

    async def _upload(self, file: File) -> list[Reply]:
        turn = self.turn
        turn.progress(turn.phrases("importing", file=file.name))
        title, passages = await asyncio.to_thread(importing.read_manuscript, file.name, await turn.read(file))
        manuscript = await self._create(Request(), title)
        await manuscript.append(*passages)
        await self.studio.adopt(manuscript, passages)
        manuscript.settle()
        story, ending = manuscript.story, prose.last_words(passages[-1].text, 60)
        said = turn.say(
            "imported", title=title, words=f"{story.words:,}", chapters=story.chapters or 1, ending=ending
        )
        return await self._finish(manuscript, [said])

    async def _resume(self, manuscript: Manuscript) -> list[Reply]:
        last = await manuscript.passages(len(manuscript) - 1)
        ending = prose.last_words(last[0].text, 80) if last else ""
        return await self._finish(
            manuscript, [self.turn.say("resumed", title=manuscript.bible.title, ending=ending)]
        )

    async def _shelf(self, command: Command) -> list[Reply]:
        turn = self.turn
        stories = (await read_shelf(turn.documents)).stories
        if not stories:
            return self._invite()
        titled = (
            n for n, spine in stories.items() if command.text and command.text.lower() in spine.title.lower()
        )
        number = command.number or next(titled, None)
        if number and (manuscript := await Manuscript.open(turn.documents, self.studio.encoder, number)):
            return await self._resume(manuscript)
        lines = (
            turn.phrases("spine", number=n, title=s.title, words=f"{s.words:,}") for n, s in stories.items()
        )
        choices = [Choice(title=s.title, value=f"open {n}") for n, s in [*stories.items()][-STORY_BUTTONS:]]
        listing = turn.say(
            "stories" if command.name == "stories" else "no_such_story", stories="\n".join(lines)
        )
        return [listing, turn.ask("which_story", choices=choices)]
