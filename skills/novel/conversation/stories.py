"""A person's stories: starting one, bringing one in, listing and opening them."""

from dataclasses import dataclass

from dialogue.blocks import File
from dialogue.skill import Choice, ParlourError, Reply, Turn
from dialogue.text.words import words
from skills.common.reading import UploadReader
from skills.novel.commands import NewStory, OpenStory
from skills.novel.conversation import korean, readers, writing
from skills.novel.conversation.notes import LONGEST_ENTRY
from skills.novel.conversation.session import Session, worded
from skills.novel.engine import importing, prose
from skills.novel.engine.generation import Generator
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.korean.search import spoken_words
from skills.novel.engine.manuscript import MOST_STORIES, Manuscript, read_shelf
from skills.novel.engine.plan import plot_of
from skills.novel.engine.story import Bible
from skills.novel.engine.voice import Voice
from skills.novel.state import State

MOST_BUTTONS = 8
WORDS_OF_A_BARE_WISH = 12

Outcome = tuple[Session | None, list[Reply]]


async def resumed(session: Session) -> Reply:
    manuscript = session.manuscript
    session.shown = len(manuscript) - 1
    ending = prose.last_words("".join(each.text for each in await manuscript.passages(session.shown)), 80)
    return session.turn.say("resumed", title=manuscript.bible.title, ending=ending)


@dataclass
class Stories:
    turn: Turn
    state: State
    generator: Generator

    def invite(self) -> Outcome:
        self.state.awaiting = "start"
        choices = [
            Choice(title=prose.capitalised(worded(self.turn, name)), value=name) for name in self._genres()
        ]
        return None, [self.turn.ask("invite", choices=choices)]

    def offered_genre(self, number: int | None) -> str:
        return dict(enumerate(self._genres(), 1)).get(number or 0, "")

    def _genres(self) -> list[str]:
        return [name for name in self.generator.settings.genres if name != "general"][:MOST_BUTTONS]

    async def create(self, title: str = "", genre: str | None = None, premise: str = "") -> Session:
        turn, genre = self.turn, genre or self.generator.settings.genre
        untitled = turn.phrases(
            "untitled_general" if genre == "general" else "untitled", genre=worded(turn, genre)
        )
        title = " ".join(title.strip('"“”').split())[:LONGEST_ENTRY] or untitled
        bible = Bible(title=title, genre=genre, premise=premise[:LONGEST_ENTRY].rstrip(".?"))
        if manuscript := await Manuscript.create(turn.documents, self.generator.encoder, bible):
            return Session(turn, self.state, self.generator, manuscript)
        raise ParlourError(turn.phrases("shelf_full", most=MOST_STORIES))

    async def start(self, wish: NewStory, *, invited: bool = False) -> Outcome:
        """`invited` means that the text answers the invitation, so that even a few words are a premise."""
        turn, settings = self.turn, self.generator.settings
        opening = writing.own_words(wish.text, wish.prose)
        if opening and (await self.generator.brief(opening[:300], Voice())).speaks_of_writing:
            opening = ""
        text = wish.text.replace(opening, "")
        genre = settings.genre_in(text.replace(wish.premise, "")) or settings.genre_in(wish.premise)
        event = plot_of(text) or wish.premise or text * invited
        if opening or not (await self.generator.brief(event, Voice())).beats:
            event = ""
        says_more = len(words(text)) > (0 if invited and not genre else WORDS_OF_A_BARE_WISH)
        premise = wish.premise or text.partition(" about ")[2] or text * (says_more and not opening)
        if not (opening or genre or premise or event or wish.title):
            return self.invite()
        waits = not (opening or invited) and readers.only_tells_of_a_work(text)
        is_untold = waits or (is_korean(text) and not (invited or self.generator.korean.model))
        session = await self.create(
            wish.title, genre, (premise or event) if is_untold else "" if event else premise
        )
        await korean.introduce(session, text)
        replies = [
            turn.say(
                "started",
                title=session.manuscript.bible.title,
                genre=worded(turn, session.manuscript.bible.genre),
            )
        ]
        if waits:
            write = Choice(title=turn.phrases("write_opening"), value="continue")
            return session, [*replies, turn.ask("what_help", choices=["ideas", write])]
        if opening:
            replies += await writing.add(session, opening)
            await session.manuscript.save()
        try:
            length = await self.generator.length(await self.generator.brief(text, Voice()))
            told = (
                writing.direct(session, text) if invited and event else writing.write(session, event, length)
            )
            replies += await told
        except ParlourError as error:  # The premise and the writer's own words are worth keeping.
            replies.append(Reply(text=str(error)))
        return session, replies

    async def upload(self, file: File, reader: UploadReader) -> Outcome:
        turn = self.turn
        turn.progress(turn.phrases("importing", file=file.name))
        title, passages = await reader.read(importing.read_manuscript, file.name, await turn.read(file))
        session = await self.create(title)
        manuscript = session.manuscript
        await manuscript.append(*passages)
        await self.generator.adopt(manuscript, passages)
        manuscript.settle()
        size, chapters = f"{manuscript.story.words:,}", manuscript.story.chapters or 1
        ending = prose.last_words(passages[-1].text, 60)
        return session, [turn.say("imported", title=title, ending=ending, words=size, chapters=chapters)]

    async def open(self, wish: OpenStory) -> Outcome:
        documents, wanted = self.turn.documents, set(words(wish.title))
        stories = (await read_shelf(documents)).stories
        fitting = [
            n
            for n, spine in stories.items()
            if wanted <= set(spoken_words(f"{spine.title} {spine.opening}")).union(words(spine.title))
        ]
        named = fitting[0] if wanted and len(fitting) == 1 else None
        number = named if wanted and wish.number is None else wish.number
        is_known = number or not (wanted or wish.number == 0)
        if is_known and (manuscript := await Manuscript.open(documents, self.generator.encoder, number)):
            session = Session(self.turn, self.state, self.generator, manuscript)
            return session, [await resumed(session)]
        return await self.listing("stories" if fitting and not number else "no_such_story")

    async def listing(self, key: str) -> Outcome:
        turn = self.turn
        stories = (await read_shelf(turn.documents)).stories
        if not stories:
            return self.invite()
        lines = (
            turn.phrases("spine", number=n, title=s.title, words=f"{s.words:,}", opening=s.opening).rstrip()
            for n, s in stories.items()
        )
        latest = [*stories.items()][-MOST_BUTTONS:]
        choices = [Choice(title=f"{n}. {spine.title}", value=f"open {n}") for n, spine in latest]
        self.state.awaiting = "story"
        return None, [turn.say(key, stories="\n".join(lines)), turn.ask("which_story", choices=choices)]
