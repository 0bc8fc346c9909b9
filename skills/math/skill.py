"""The math skill: checks answers in chat, runs quizzes and marks sheets."""

import asyncio
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from skills.common.lazy import Lazy
from skills.math import gradebook
from skills.math.claims import looks_like_mathematics
from skills.math.job import Attempt, Marked, MathSettings
from skills.math.state import MathState
from skills.math.training.options import EvalOptions, TrainOptions

if TYPE_CHECKING:
    from skills.math.desk import Desk


class Math(Skill[MathState]):
    settings: MathSettings
    never_blocks = True
    timeout = 90

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._desk = Lazy(self._open_desk)

    def _open_desk(self) -> "Desk":
        from skills.math.desk import Desk

        return Desk(self.context, self.settings)

    def claims(self, text: str) -> float:
        return float(looks_like_mathematics(text))

    def accepts(self, text: str, state: MathState) -> Fit:
        return self._desk.get().accepts(text, state)

    def follows_up(self, text: str, state: MathState) -> bool:
        from skills.math.requests import follow_up

        return follow_up(text, state.checked) is not None

    async def respond(self, turn: Turn, state: MathState) -> Replies:
        # Arithmetic is bounded to a fraction of a second, and SymPy runs in a worker that can be killed.
        desk = await self._desk.wait()
        return await asyncio.to_thread(desk.respond, turn, state)

    async def back(self, turn: Turn, state: MathState) -> Reply | None:
        if not state.working:
            return None
        desk = await self._desk.wait()
        return await asyncio.to_thread(desk.tutor.working, turn, state.working[:-1], state, finished=False)

    def run(self, record: Attempt) -> Marked:
        return self._desk.get().mark(record)

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        return {
            self.phrases("sheet_totals"): gradebook.totals(rows),
            self.phrases("sheet_review"): gradebook.review_list(rows, self._desk.get().likeness),
        }

    def train(self, source: Path, options: TrainOptions) -> Row:
        from skills.math.training.tuning import train

        desk = self._desk.get()
        return train(source, self.settings, options, desk.checker, desk.model_folder)

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        from skills.math.training.tuning import evaluate

        desk = self._desk.get()
        return evaluate(source, self.settings, options, desk.checker, desk.model_folder)

    def check(self) -> Sequence[str]:
        return self._desk.get().warnings()

    def close(self) -> None:
        if self._desk.loaded:
            self._desk.loaded.checker.close()
