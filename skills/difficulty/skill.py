"""The difficulty skill: gathers an item in chat, and predicts its answer rate."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dialogue import extras
from dialogue.skill import Command, Context, Fit, ParlourError, Reply, Row, Skill, Turn
from skills.common.lazy import Lazy
from skills.difficulty import conversation
from skills.difficulty.commands import COMMANDS, ItemPart, LeaveOut, PredictDifficulty
from skills.difficulty.conversation import DifficultyState
from skills.difficulty.engine import pasted
from skills.difficulty.engine.items import Item
from skills.difficulty.engine.prediction import Prediction
from skills.difficulty.engine.settings import DifficultySettings
from skills.difficulty.job import open_predictor
from skills.difficulty.training.options import EvalOptions, TrainOptions

if TYPE_CHECKING:
    from skills.difficulty.engine.predictor import Predictor
    from skills.difficulty.engine.prompting import Rater
    from skills.difficulty.training.regression import Trainer


class Difficulty(Skill[DifficultyState]):
    settings: DifficultySettings
    commands = COMMANDS
    never_blocks = True
    timeout = 300  # First use downloads and converts the encoder.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        extras.require("difficulty", f'The skill "{context.name}"')
        self._own = context.folder / "model"
        self._predictor = Lazy(self._load)
        self._rater = Lazy(self._open_rater)

    def expects(self, state: DifficultyState) -> Collection[type[Command]]:
        return () if state.finished else (ItemPart, LeaveOut)

    def claims(self, text: str) -> float | Command:
        """The tuned model reads only English, so a name in another script is a keyword."""
        named = any(name in text[:80] for name in self.context.names if not name.isascii())
        is_item = ("?" in text or "①" in text) and pasted.is_whole(text)
        return PredictDifficulty() if named or is_item else 0

    def accepts(self, text: str, state: DifficultyState) -> Fit | Command:
        return conversation.read_part(text, state)

    async def respond(self, turn: Turn, state: DifficultyState) -> Reply:
        predictor = await self._predictor.wait(lambda: turn.progress(self.phrases("loading")))
        return await conversation.respond(turn, state, predictor, self.context.names)

    async def back(self, turn: Turn, state: DifficultyState) -> Reply | None:
        return conversation.back(turn, state)

    def run(self, record: Item) -> Prediction:
        return self._predictor.get().predict(record)

    def train(self, source: Path, options: TrainOptions) -> Row:
        fitted, report = self._trainer(source, options).fit(quoting=options.out is None)
        fitted.save(options.out or self._own)
        self._predictor.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        return self._trainer(source, options).evaluate()

    def check(self) -> Sequence[str]:
        if self._folder is None:
            return [self.phrases("untrained", name=self.name)]
        from skills.difficulty.engine.fitted import Fitted

        Fitted.load(self._folder)
        return ()

    def fetch(self) -> None:
        if self._folder:
            self._predictor.get()
        if self.settings.model:
            self._rater.get().model.fetch()

    def close(self) -> None:
        if self._rater.loaded:
            self._rater.loaded.model.close()

    @property
    def _folder(self) -> Path | None:
        return self._own if self._own.exists() else self.settings.fitted

    def _load(self) -> "Predictor":
        if self._folder is None:
            raise ParlourError(self.phrases("untrained", name=self.name))
        rater = self._rater.get() if self.settings.model else None
        return open_predictor(self._folder, self.settings, self.phrases, rater)

    def _open_rater(self) -> "Rater":
        from skills.difficulty.engine.prompting import Rater

        return Rater(self.context.model(str(self.settings.model)), self.phrases)

    def _trainer(self, source: Path, options: EvalOptions) -> "Trainer":
        from skills.difficulty.training.bank import read_bank

        bank = read_bank(source, options)
        from skills.difficulty.training.regression import Trainer

        rater = self._rater.get() if self.settings.model else None
        cache = self.context.folder / ".cache"  # Hidden, so that writing to it doesn't reload the skill.
        return Trainer(bank, self.settings.encoder, rater, cache)
