"""The describe skill: words a pasted table in chat, or every row of a file."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Row, Skill
from dialogue.turn import Turn
from skills.common.lazy import Lazy
from skills.describe.describer import Describer
from skills.describe.facts import Layout
from skills.describe.pasted import rows_in
from skills.describe.settings import AnyRow, Described, DescribeSettings, EvalOptions, TrainOptions

if TYPE_CHECKING:
    from skills.describe.corpus import Example

SHOWN_ROWS = 20

_REQUEST = re.compile(
    r"(?:please )?describe (?:th\w+ |my )?(?:table|rows?|record|data)\b|describe:", re.IGNORECASE
)
_MARKDOWN_RULE = re.compile(r"^\|? ?:?-{3,}:? ?\| ?:?-{3}", re.MULTILINE)


class Waiting(BaseModel):
    asked: bool = False
    """False once a table has been described, when a further one is only welcome."""


class Describe(Skill[Waiting]):
    settings: DescribeSettings
    never_blocks = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._layout = Layout(self.settings.subject, self.settings.ignore)
        self._folder = context.folder / "model"
        self._describer = Lazy(lambda: self._load(self._folder))

    def claims(self, text: str) -> float:
        return float(bool(_REQUEST.match(text) or _MARKDOWN_RULE.search(text)))

    def accepts(self, text: str, state: Waiting) -> Fit:
        with suppress(ParlourError):  # A faulty table is an answer too, and its fault will be named.
            if not rows_in(text):
                return Fit.NO
        return Fit.YES if state.asked else Fit.MAYBE

    async def respond(self, turn: Turn, state: Waiting) -> Reply:
        rows = rows_in(turn.text)
        state.asked = not rows
        if not rows:
            return turn.ask("table")
        texts = await asyncio.to_thread(lambda: [self._describe(row).description for row in rows])
        if len(texts) <= SHOWN_ROWS:
            return turn.offer("described", descriptions="\n\n".join(texts))
        file = turn.attach("descriptions.txt", "\n".join(texts).encode())
        shown = "\n\n".join(texts[:SHOWN_ROWS])
        return turn.offer("described_many", descriptions=shown, rows=len(texts), blocks=[file])

    def run(self, record: AnyRow) -> Described:
        return self._describe(record.model_extra or {})

    def train(self, source: Path, options: TrainOptions) -> Row:
        from skills.describe.learning import train

        report = train(self._examples(source, options), options, self._folder)
        self._describer.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        from skills.describe.learning import evaluate

        return evaluate(self._examples(source, options), options, self._load)

    def check(self) -> Sequence[str]:
        self._describer.get()
        return ()

    def _describe(self, row: Row) -> Described:
        return self._describer.get().describe(self._layout.facts_of(row))

    def _load(self, folder: Path) -> Describer:
        return Describer.load(folder, self.phrases, self.settings)

    def _examples(self, source: Path, options: TrainOptions) -> "list[Example]":
        from skills.describe.corpus import read_examples

        return read_examples(source, self._layout, options.column)
