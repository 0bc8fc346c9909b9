"""Gathers an item in chat, part by part, and reports its predicted answer rate."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from dialogue.blocks import Table
from dialogue.skill import Command, Fit, Reply, Turn
from skills.common.pasting import without_request
from skills.common.tables import validate
from skills.difficulty.commands import ItemPart, PredictDifficulty
from skills.difficulty.engine import pasted
from skills.difficulty.engine.items import Item, choice_among, split_options
from skills.difficulty.engine.pasted import Draft
from skills.difficulty.engine.prediction import Prediction

if TYPE_CHECKING:
    from skills.difficulty.engine.predictor import Predictor


class DifficultyState(BaseModel):
    draft: Draft = Field(default_factory=Draft)
    asked: list[str] = Field(default_factory=list)
    """The parts that have been asked for. The last is awaited."""
    finished: bool = False


def read_part(text: str, state: DifficultyState) -> Fit | Command:
    """Takes what has the form of an item's part."""
    if pasted.is_labelled(text) or pasted.read(text).options:
        return ItemPart()
    if state.asked[-1:] == ["answer"]:
        return Fit.MAYBE if choice_among(state.draft.options, text) is None else ItemPart()
    return ItemPart() if len(text) >= pasted.PASSAGE_CHARACTERS else Fit.MAYBE


async def respond(turn: Turn, state: DifficultyState, predictor: "Predictor", names: Sequence[str]) -> Reply:
    """Any other command leaves the awaited part out."""
    match turn.command:
        case PredictDifficulty(text=text):
            state.draft, state.asked = pasted.read(without_request(text, names)), []
        case ItemPart(text=text):
            _take(without_request(text, names) or text, state)
    draft, state.finished = state.draft, False
    if draft.answer and draft.options and choice_among(draft.options, draft.answer) is None:
        draft.answer, state.asked = "", [*state.asked, "answer"]
        return turn.ask("unknown_answer", count=len(draft.options), choices=["skip"])
    if part := _missing(state, predictor.wanted):
        state.asked.append(part)
        return turn.ask(f"ask_{part}", choices=["skip"])
    state.finished = True
    if not (draft.passage or draft.question):
        return turn.say("nothing_given")
    return _report(turn, await asyncio.to_thread(predictor.predict, validate(Item, draft.model_dump())))


def back(turn: Turn, state: DifficultyState) -> Reply | None:
    if len(state.asked) < 2:
        return None
    state.asked.pop()
    part, state.finished = state.asked[-1], False
    setattr(state.draft, part, getattr(Draft(), part))
    return turn.ask(f"ask_{part}", choices=["skip"])


def _take(text: str, state: DifficultyState) -> None:
    awaited, found = state.asked[-1] if state.asked else None, pasted.read(text)
    if awaited and not pasted.is_labelled(text) and not (found.question and awaited != "options"):
        setattr(state.draft, awaited, split_options(text) if awaited == "options" else text)
    else:
        state.draft = state.draft.model_copy(update=found.model_dump(exclude_defaults=True))


def _missing(state: DifficultyState, wanted: Sequence[str]) -> str | None:
    """A question that comes with no passage needs none, and only options have a key."""
    draft = state.draft
    needless = {"passage": draft.question, "options": not draft.question, "answer": not draft.options}
    open_parts = (part for part in wanted if part not in state.asked and not needless.get(part))
    return next((part for part in open_parts if not getattr(draft, part)), None)


def _report(turn: Turn, prediction: Prediction) -> Reply:
    def shown(rate: float) -> str:
        return f"{rate:.0%}" if prediction.scale == "rate" else f"{rate:.2f}"

    rows = [
        [
            turn.phrases("past_dated", name=p.name, year=p.year) if p.year else p.name,
            shown(p.rate),
            p.question,
        ]
        for p in prediction.similar
    ]
    columns = [turn.phrases(f"column_{name}") for name in ("item", prediction.scale, "question")]
    width = 3 if any(past.question for past in prediction.similar) else 2
    return turn.say(
        f"prediction_{prediction.scale}",
        rate=shown(prediction.predicted_rate),
        low=shown(prediction.low),
        high=shown(prediction.high),
        mean=shown(prediction.bank_mean),
        level=turn.phrases(f"level_{prediction.level}"),
        reasons="\n".join(f"• {reason}" for reason in prediction.reasons),
        cautions="".join(f"\n\n{caution}" for caution in prediction.cautions),
        blocks=[Table(columns=columns[:width], rows=[row[:width] for row in rows])] if rows else [],
    )
