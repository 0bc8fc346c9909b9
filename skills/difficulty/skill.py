"""The difficulty skill: gathers an item in chat, and predicts its answer rate."""

import asyncio
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from dialogue.blocks import Table
from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Row, Skill
from dialogue.turn import Turn
from skills.common.lazy import Lazy
from skills.common.tables import validate
from skills.difficulty import pasted
from skills.difficulty.items import Item, choice_among, split_options
from skills.difficulty.pasted import Draft
from skills.difficulty.settings import DifficultySettings, EvalOptions, Prediction, TrainOptions

if TYPE_CHECKING:
    from skills.difficulty.learning import Study
    from skills.difficulty.predictor import Predictor
    from skills.difficulty.prompting import Rater

_SKIP = re.compile(r"skip|none|no|no idea|(?:i )?don'?t know|없음|없어요?|몰라요?", re.IGNORECASE)
_ASKS_FOR_IT = re.compile(
    r"how (?:hard|difficult|easy) is this (?:\w+ )?(?:item|passage)|(?:문항|문제|지문)의? ?난이도|정답률",
    re.IGNORECASE,
)


class Gathering(BaseModel):
    draft: Draft = Field(default_factory=Draft)
    asked: list[str] = Field(default_factory=list)
    """The parts that have been asked for. The last is awaited."""


class Difficulty(Skill[Gathering]):
    settings: DifficultySettings
    never_blocks = True
    timeout = 300  # First use downloads and converts the encoder.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._own = context.folder / "model"
        self._predictor = Lazy(self._load)
        self._rater = Lazy(self._open_rater)

    def claims(self, text: str) -> float:
        if _ASKS_FOR_IT.search(text[:80]):
            return 1
        return float(("?" in text or "①" in text) and pasted.is_whole(text))

    def accepts(self, text: str, state: Gathering) -> Fit:
        if _SKIP.fullmatch(text) or pasted.is_labelled(text) or pasted.read(text).options:
            return Fit.YES
        if state.asked[-1:] == ["answer"]:
            return Fit.NO if choice_among(state.draft.options, text) is None else Fit.YES
        return Fit.YES if len(text) >= pasted.PASSAGE_CHARACTERS else Fit.MAYBE

    async def respond(self, turn: Turn, state: Gathering) -> Reply:
        predictor = await self._predictor.wait(lambda: turn.progress(self.phrases("loading")))
        if turn.routed:
            state.draft, state.asked = Draft(), []
        if not _SKIP.fullmatch(turn.text):
            self._take(turn.text, state)
        draft = state.draft
        if draft.answer and draft.options and choice_among(draft.options, draft.answer) is None:
            draft.answer, state.asked = "", [*state.asked, "answer"]
            return turn.ask("unknown_answer", count=len(draft.options), choices=["skip"])
        if part := self._missing(state, predictor.wanted):
            state.asked.append(part)
            return turn.ask(f"ask_{part}", choices=["skip"])
        if not (draft.passage or draft.question):
            return turn.say("nothing_given")
        return self._report(
            turn, await asyncio.to_thread(predictor.predict, validate(Item, draft.model_dump()))
        )

    async def back(self, turn: Turn, state: Gathering) -> Reply | None:
        if len(state.asked) < 2:
            return None
        state.asked.pop()
        part = state.asked[-1]
        setattr(state.draft, part, getattr(Draft(), part))
        return turn.ask(f"ask_{part}", choices=["skip"])

    @staticmethod
    def _take(text: str, state: Gathering) -> None:
        awaited, found = state.asked[-1] if state.asked else None, pasted.read(text)
        if awaited and not pasted.is_labelled(text) and not (found.question and awaited != "options"):
            setattr(state.draft, awaited, split_options(text) if awaited == "options" else text)
        else:
            state.draft = state.draft.model_copy(update=found.model_dump(exclude_defaults=True))

    @staticmethod
    def _missing(state: Gathering, wanted: Sequence[str]) -> str | None:
        """A question that comes with no passage needs none, and only options have a key."""
        draft = state.draft
        needless = {"passage": draft.question, "options": not draft.question, "answer": not draft.options}
        open_parts = (part for part in wanted if part not in state.asked and not needless.get(part))
        return next((part for part in open_parts if not getattr(draft, part)), None)

    def _report(self, turn: Turn, prediction: Prediction) -> Reply:
        def shown(rate: float) -> str:
            return f"{rate:.0%}" if prediction.scale == "rate" else f"{rate:.2f}"

        rows = [
            [
                self.phrases("past_dated", name=p.name, year=p.year) if p.year else p.name,
                shown(p.rate),
                p.question,
            ]
            for p in prediction.similar
        ]
        columns = [self.phrases(f"column_{name}") for name in ("item", prediction.scale, "question")]
        width = 3 if any(past.question for past in prediction.similar) else 2
        return turn.say(
            f"prediction_{prediction.scale}",
            rate=shown(prediction.predicted_rate),
            low=shown(prediction.low),
            high=shown(prediction.high),
            mean=shown(prediction.bank_mean),
            level=self.phrases(f"level_{prediction.level}"),
            reasons="\n".join(f"• {reason}" for reason in prediction.reasons),
            cautions="".join(f"\n\n{caution}" for caution in prediction.cautions),
            blocks=[Table(columns=columns[:width], rows=[row[:width] for row in rows])] if rows else [],
        )

    def run(self, record: Item) -> Prediction:
        return self._predictor.get().predict(record)

    def train(self, source: Path, options: TrainOptions) -> Row:
        fitted, report = self._study(source, options).fit(quoting=options.out is None)
        fitted.save(options.out or self._own)
        self._predictor.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        return self._study(source, options).evaluate()

    def check(self) -> Sequence[str]:
        if self._folder is None:
            return [self.phrases("untrained", name=self.name)]
        from skills.difficulty.fitted import Fitted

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
        from skills.difficulty.fitted import Fitted
        from skills.difficulty.predictor import Predictor

        rater = self._rater.get() if self.settings.model else None
        return Predictor(Fitted.load(self._folder), self.settings, self.phrases, rater)

    def _open_rater(self) -> "Rater":
        from skills.difficulty.prompting import Rater

        return Rater(self.context.model(str(self.settings.model)), self.phrases)

    def _study(self, source: Path, options: EvalOptions) -> "Study":
        from skills.difficulty.bank import read_bank

        bank = read_bank(source, options)
        from skills.difficulty.learning import Study

        rater = self._rater.get() if self.settings.model else None
        cache = self.context.folder / ".cache"  # Hidden, so that writing to it doesn't reload the skill.
        return Study(bank, self.settings.encoder, rater, cache)
