"""The novel skill, as the platform sees it."""

from collections.abc import Collection, Sequence
from pathlib import Path

from dialogue.commands import Correct, Explain, No, Stop, Undo, Value, Yes
from dialogue.skill import Command, Context, Fit, Replies, Row, Skill, Turn
from dialogue.text.words import words
from skills.common.language import open_model
from skills.common.reading import UploadReader
from skills.novel import commands, job
from skills.novel.conversation.dispatch import EITHER_OR, Conversation
from skills.novel.conversation.readers import korean_change, korean_narration, number_changed
from skills.novel.engine import importing, prose
from skills.novel.engine.export import FORMATS
from skills.novel.engine.generation import Generator
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.korean.search import spoken_words
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.roles.labeller import ENGLISH, Card
from skills.novel.engine.settings import DEFAULT_MODEL, Settings
from skills.novel.job import Commission, Written
from skills.novel.state import State
from skills.novel.training import sources
from skills.novel.training.sources import Training

NUMBERED = ("start", "story", *filter(None, EITHER_OR))
"""The questions that a bare number answers."""
SHORT_ANSWER = 3
"""In words."""


class Novel(Skill[State]):
    """Writes a story with the person, and checks that each passage does what they said."""

    settings: Settings

    commands = commands.COMMANDS
    timeout = 3600  # First use downloads the models. Each request to one has a shorter limit of its own.
    never_blocks = True
    fiction = True
    file_types = importing.FILE_TYPES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        model = open_model(context.model(self.settings.model))
        korean = None if self.settings.model == DEFAULT_MODEL else model
        if self.settings.korean_model not in ("", self.settings.model):
            korean = open_model(context.model(self.settings.korean_model))
        self._models = [model, korean] if korean and korean is not model else [model]
        self.generator = Generator(self.settings, model, context.encoder, self.phrases, korean)
        self._uploads = UploadReader()

    async def respond(self, turn: Turn, state: State) -> Replies:
        return await Conversation(turn, state, self.generator, self._uploads).respond(turn.command)

    async def back(self, turn: Turn, state: State) -> Replies | None:
        if state.story is None:
            return None
        return await Conversation(turn, state, self.generator, self._uploads).respond(Undo())

    async def writing(self, turn: Turn) -> tuple[str, str] | None:
        manuscript = await Manuscript.open(turn.documents, self.context.encoder)
        if manuscript is None or not len(manuscript):
            return None
        return manuscript.bible.title, "\n\n".join(each.text for each in await manuscript.passages())

    def expects(self, state: State) -> Collection[type[Command]]:
        match state.awaiting:
            case "start":
                return (*commands.OPENING, *commands.FIRST_STEPS, Value)
            case "story":
                return commands.COMMANDS if state.story else (*commands.OPENING, commands.Pick)
            case "nothing":
                return [kind for kind in commands.COMMANDS if not kind.lasting and not kind.includes]
            case "deletion":
                return (*commands.COMMANDS, Yes, No, Stop, Undo)
            case "keep_or_write" if is_korean(state.pending):
                return (*commands.COMMANDS, Yes, No, Stop, Undo, Correct)
            case None:
                return (*commands.COMMANDS, Undo, Correct, Explain) if state.story else ()
        return (*commands.COMMANDS, No, Stop, Undo, Correct)

    def accepts(self, text: str, state: State) -> Fit | Command:
        spoken = words(text[:100])
        is_short = len(spoken) <= SHORT_ANSWER
        if (
            text.isdecimal()
            and len(text) < 4
            and (state.awaiting in NUMBERED or state.ideas or state.passage)
        ):
            return commands.Pick(number=int(text))
        if state.awaiting == "start" and is_short and self.settings.genre_in(text):
            return commands.NewStory()
        if (
            state.awaiting == "format"
            and is_short
            and any(each.names & {*spoken_words(text)} for each in FORMATS)
        ):
            return commands.Export()
        if state.awaiting == "prose" and not is_korean(text) and prose.is_plainly_narrative(text):
            return commands.AddProse(prose=text)
        for number, key in enumerate(EITHER_OR.get(state.awaiting, ()), 1):
            if is_short and spoken[:1] == words(self.phrases(key))[:1]:
                return commands.Pick(number=number)
        is_writing = state.story is not None and state.awaiting is None
        return (
            (number_changed(text) or korean_change(text) or korean_narration(text)) if is_writing else None
        ) or Fit.MAYBE

    def run(self, record: Commission) -> Written:
        return job.run(self.generator, record)

    def train(self, source: Path, options: Training) -> Row:
        return sources.train(self.context, self.settings, source, options)

    def evaluate(self, source: Path, options: Training) -> Row:
        return sources.evaluate(self.context, self.settings, source, options)

    def check(self) -> Sequence[str]:
        Card.read(self.settings.labeller or ENGLISH)
        return ()

    def fetch(self) -> None:
        for model in self._models:
            model.fetch()
        self.generator.editor.get()

    def close(self) -> None:
        for model in self._models:
            model.close()
        self._uploads.close()
