"""One turn with a writer: which story is meant, and what is done to it."""

from dataclasses import dataclass

from dialogue.commands import Correct, Explain, GoBack, Help, No, Stop, Undo, Value, Yes
from dialogue.messages import Awaits
from dialogue.skill import Choice, Command, Reply, Turn
from dialogue.text.words import words
from skills.common.reading import UploadReader
from skills.novel import commands as c
from skills.novel.conversation import korean, notes, readers, reading, revising, stories, writing
from skills.novel.conversation.session import Session
from skills.novel.engine.checks.lexicon import WORKS
from skills.novel.engine.generation import Generator
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.voice import Voice, voice_of
from skills.novel.state import Awaiting, State

BUTTONS = ("continue", "ideas", "retry", "alternatives", "undo", "roles", "help")
BUTTONS_WITHOUT_A_MODEL = ("roles", "summary", "undo", "help")
EITHER_OR: dict[Awaiting | None, tuple[str, str]] = {
    "replace_or_add": revising.REPLACE_OR_ADD,
    "keep_or_write": writing.KEEP_OR_WRITE,
}


@dataclass
class Conversation:
    turn: Turn
    state: State
    generator: Generator
    uploads: UploadReader

    async def respond(self, command: Command | None) -> list[Reply]:
        turn, state = self.turn, self.state
        if isinstance(command, c.Pick) and readers.is_in_doubt(command.text):
            return [self._which_number(command.text)]
        asked = state.model_copy()
        state.awaiting, state.pending, state.passage = None, "", None
        shelf = stories.Stories(turn, state, self.generator)
        manuscript = await Manuscript.open(turn.documents, self.generator.encoder, state.story)
        command = await self._after_slash(command)
        starting = asked.awaiting == "start" or manuscript is None
        match command:
            case _ if turn.files:
                outcome = await shelf.upload(turn.files[0], self.uploads)
            case c.ListStories():
                outcome = await shelf.listing("stories")
            case c.OpenStory():
                outcome = await shelf.open(command)
            case c.NewStory():
                is_answer = asked.awaiting == "start" and is_korean(turn.text) and not command.prose
                invited = is_answer and not await korean.is_request(turn.text)
                outcome = await shelf.start(command, invited=invited)
            case c.Pick() if asked.awaiting == "story":
                outcome = await shelf.open(c.OpenStory(number=command.number or 0))
            case c.Pick() if asked.awaiting == "start":
                outcome = await shelf.start(c.NewStory(text=shelf.offered_genre(command.number)))
            case c.Direction() | c.Genre() | Value() | None if starting and turn.text:
                outcome = await shelf.start(c.NewStory(text=turn.text), invited=True)
            case c.AddProse() | c.Cast() | c.Lore() | c.SetVoice() | c.Note() | c.Title() if starting:
                session = await shelf.create()
                outcome = session, await _carry_out(session, command, asked)
            case _ if manuscript is None or (starting and isinstance(command, c.Continue | c.Ideas)):
                outcome = shelf.invite()
            case Yes() if asked.awaiting == "deletion":
                await manuscript.delete()
                state.story = None
                return [turn.say("deleted", title=manuscript.bible.title, blocks=reading.no_pane(turn))]
            case c.Finish() if not asked.awaiting:
                state.awaiting = "nothing"
                return [turn.say("done", title=manuscript.bible.title, name=turn.skill)]
            case _:
                session = Session(turn, state, self.generator, manuscript)
                outcome = session, await _carry_out(session, command, asked)
        return await self._finish(*outcome, asked)

    def _which_number(self, pick: str) -> Reply:
        """The state is left alone, so that the same things stay on offer."""
        ideas = [] if self.state.passage or self.state.awaiting else self.state.ideas
        numbers = range(1, len(ideas) + 1) or readers.numbers_in(pick)[: stories.MOST_BUTTONS]
        choices = [Choice(title=str(number), value=f"pick {number}") for number in numbers]
        return self.turn.ask("which_number", choices=choices)

    async def _after_slash(self, command: Command | None) -> Command | None:
        """With no story open, `/novel TEXT` is read as an opening, though it may be for the last one."""
        turn = self.turn
        if turn.pressed or not turn.message.text.lstrip().startswith("/"):
            return command
        if kind := next((kind for kind in (Undo, Help) if kind.name == turn.text.lower()), None):
            return kind()
        if isinstance(command, c.NewStory) and not WORKS.intersection(words(turn.text)):
            brief = await self.generator.brief(turn.text, Voice())
            is_opening = command.prose and voice_of(await self.generator.read(turn.text)).tense == "past"
            if brief.beats and not (brief.requests or is_opening):
                return c.Direction(text=turn.text)
        return command

    async def _finish(self, session: Session | None, replies: list[Reply], asked: State) -> list[Reply]:
        if session is None:
            return replies
        manuscript, state = session.manuscript, self.state
        if state.ideas == asked.ideas and (manuscript.has_changed or manuscript.story.number != asked.story):
            state.ideas = []
        if manuscript.has_changed or manuscript.story.number != asked.story:
            session.shown = len(manuscript) - 1 if session.shown is None else session.shown
        await manuscript.save()
        state.story = manuscript.story.number
        if session.shown is not None:
            replies[0].blocks += await reading.pane(session, session.shown)
            await self.generator.anticipate(manuscript)
        if replies[-1].awaits is Awaits.ANSWER:
            return replies
        choices = [*BUTTONS] if len(manuscript) else ["continue", "help"]
        if not self.generator.korean.model and await self.generator.is_korean(manuscript):
            choices = [*BUTTONS_WITHOUT_A_MODEL] if len(manuscript) else ["help"]
        return [*replies, self.turn.ask("what_next", choices=choices)]


async def _carry_out(session: Session, command: Command | None, asked: State) -> list[Reply]:
    for step in (_answer, _write, _revise, _look):
        if replies := await step(session, command, asked):
            return replies
    return [session.turn.say("kept")]


async def _write(session: Session, command: Command | None, asked: State) -> list[Reply]:
    match command:
        case c.Direction():
            return await writing.direct(session, command.text)
        case c.Continue():
            return await writing.go_on(session, command.text)
        case c.AddProse():
            return await writing.add(session, writing.own_words(command.text, command.prose))
        case c.NewChapter():
            title = command.title or readers.korean_title(command.text, is_given=True)
            return [await writing.chapter(session, title)]
        case c.Title(title="") if title := readers.korean_title(command.text):
            return [await notes.keep(session, c.Title(title=title))]
        case c.Ideas():
            return await writing.suggest(session)
        case c.SuggestName():
            return await writing.suggest_names(session)
        case c.Pick() if asked.ideas and not asked.passage:
            return await writing.take_up(session, asked.ideas, command.number)
        case c.Cast() | c.Lore() | c.Note() | c.ClearNote() | c.SetVoice() | c.Title() | c.Genre():
            return [await notes.keep(session, command)]
    return []


async def _revise(session: Session, command: Command | None, asked: State) -> list[Reply]:
    match command:
        case c.Pick():
            return await revising.pick(session, asked.passage, command.number)
        case c.Alternatives():
            return await revising.alternatives(session, command.number)
        case c.Retry():
            return await revising.revise(session, c.Rewrite())
        case c.Remove() if command.character or command.lore:
            return [notes.remove(session, command)]
        case c.Revision():
            return await revising.revise(session, command)
        case c.ChangeWords():
            return [await revising.change_words(session, command)]
        case Correct():
            return await revising.query(session, command.meant or command.text)
        case Undo():
            return [await revising.undo(session)]
        case c.DeleteStory():
            session.state.awaiting, story = "deletion", session.manuscript.story
            question = session.turn.ask(
                "really_delete", title=story.bible.title, words=story.words, choices=["yes", "no"]
            )
            return [question]
    return []


async def _look(session: Session, command: Command | None, asked: State) -> list[Reply]:
    turn = session.turn
    match command:
        case c.Roles():
            return await reading.roles(session)
        case c.Read():
            return [await reading.read(session, command.number)]
        case c.Summary():
            return [await reading.summary(session)]
        case c.WordCount():
            return [await reading.word_count(session)]
        case c.StoryQuestion():
            return [await reading.answer(session, command.text)]
        case c.Export():
            return [await reading.export(session, command.text)]
        case c.Opinion():
            return [turn.say("no_opinion")]
        case c.Outline():
            return [turn.ask("no_outline", choices=["ideas", "summary"])]
        case GoBack() | None:
            return [await stories.resumed(session)]
        case c.StoryHelp() | Help() | Explain():
            is_unwritable = is_korean(turn.text) and not session.generator.korean.model
            return [turn.say("no_korean_model")] * is_unwritable + [turn.say("commands")]
    return []


async def _answer(session: Session, command: Command | None, asked: State) -> list[Reply]:
    """The replies, if the command answers a question other than what happens next."""
    match asked.awaiting, command:
        case None | "start" | "story" | "format" | "nothing", _:
            return []
        case _, No() | Stop() | Undo() | c.Finish():
            return [session.turn.say("kept")]
        case "prose", c.Direction() if await korean.is_request(session.turn.text):
            return []
        case "prose", c.Direction() | c.AddProse():
            prose = command.prose if isinstance(command, c.AddProse) else session.turn.text
            if asked.passage:
                return await revising.revise(session, c.Edit(text=prose, number=asked.passage, prose=prose))
            return await writing.add(session, prose)
        case "replace_or_add", c.Pick(number=1) | c.Retry() | c.Rewrite(wish="") | c.Edit(prose=""):
            return await revising.revise(session, c.Rewrite(wish=asked.pending))
        case "replace_or_add", c.Pick(number=2) | c.Continue() | c.AddProse(prose=""):
            return await (writing.direct if is_korean(asked.pending) else writing.write)(
                session, asked.pending
            )
        case "keep_or_write", c.Pick(number=1) | c.AddProse(prose="") | Yes():
            return await writing.add(session, asked.pending)
        case "keep_or_write", c.Pick(number=2):
            return await writing.write(session, asked.pending)
    return []
