"""The essay skill: marks the parts of an argument, and gives a tip or two. It never gives a grade."""

from collections.abc import Collection, Sequence
from pathlib import Path

from dialogue.skill import Command, Context, Fit, ParlourError, Replies, Row, Skill, Strict, Turn
from dialogue.yamlfile import ExistingPath
from skills.common.lazy import Lazy
from skills.common.reading import UploadReader
from skills.essay.commands import COMMANDS, EssayText
from skills.essay.conversation import MIN_WORDS, Conversation, EssayState, has_words
from skills.essay.engine.model import Model
from skills.essay.job import Draft, Feedback, review
from skills.essay.training import models
from skills.essay.training.records import EvalOptions, TrainOptions

MIN_UNASKED_WORDS = 70
UNASKED = 0.2
"""How surely so long a text is an essay. It gives way to any skill that is surer."""


class EssaySettings(Strict):
    fitted: ExistingPath | None = None
    """The folder of a ready-made model. A model from `parlour train` comes first."""


class Essay(Skill[EssayState]):
    settings: EssaySettings
    commands = COMMANDS
    never_blocks = True
    timeout = 120
    file_types = (".txt", ".md")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trained = context.folder / "model"
        self._model = Lazy(self._load)
        self._reader = UploadReader()

    def expects(self, state: EssayState) -> Collection[type[Command]]:
        return state.expected()

    def claims(self, text: str) -> float:
        return UNASKED if has_words(text, MIN_UNASKED_WORDS) else 0

    def accepts(self, text: str, state: EssayState) -> Fit | Command:
        return EssayText() if has_words(text, MIN_WORDS) else Fit.MAYBE

    async def respond(self, turn: Turn, state: EssayState) -> Replies:
        await self._model.wait()
        return await Conversation(turn, state, self._review, self.context.names, self._reader).respond()

    def run(self, record: Draft) -> Feedback:
        return self._review(record.text)

    def train(self, source: Path, options: TrainOptions) -> Row:
        report = models.train(source, options, self.context.encoder, self._trained)
        self._model.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        return models.evaluate(source, options, self._model.get())

    def check(self) -> Sequence[str]:
        if not (self.settings.fitted or self._trained.is_dir()):
            return [self.phrases("untrained", skill=self.name)]
        self._model.get()
        both = self.settings.fitted and self._trained.is_dir()
        return [self.phrases("fitted_unused", folder=self._trained)] if both else []

    def close(self) -> None:
        self._reader.close()

    def _load(self) -> Model:
        folder = self._trained if self._trained.is_dir() else self.settings.fitted
        if folder is None:
            raise ParlourError(self.phrases("untrained", skill=self.name))
        return Model(folder)

    def _review(self, text: str) -> Feedback:
        return review(text, self._model.get(), self.phrases)
