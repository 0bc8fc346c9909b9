"""The describe skill: words a pasted table in chat, or every row of a file."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dialogue.skill import Command, Context, Fit, Reply, Row, Skill, Turn
from skills.common.lazy import Lazy
from skills.describe import conversation
from skills.describe.commands import COMMANDS, DescribeTable
from skills.describe.conversation import DescribeState, holds_table
from skills.describe.engine.describer import Described, Describer
from skills.describe.engine.facts import Layout
from skills.describe.engine.pasted import has_markdown_table
from skills.describe.engine.settings import DescribeSettings
from skills.describe.job import AnyRow, describe
from skills.describe.training.options import EvalOptions, TrainOptions

if TYPE_CHECKING:
    from skills.describe.training.corpus import Example


class Describe(Skill[DescribeState]):
    settings: DescribeSettings
    commands = COMMANDS
    never_blocks = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._layout = Layout(self.settings.subject, self.settings.ignore)
        self._folder = context.folder / "model"
        self._describer = Lazy(lambda: self._load(self._folder))

    def expects(self, state: DescribeState) -> Collection[type[Command]]:
        return COMMANDS

    def claims(self, text: str) -> float | Command:
        return DescribeTable() if has_markdown_table(text) else 0

    def accepts(self, text: str, state: DescribeState) -> Fit | Command:
        return DescribeTable() if state.asked and holds_table(text) else Fit.MAYBE

    async def respond(self, turn: Turn, state: DescribeState) -> Reply:
        return await conversation.respond(turn, state, self._describe)

    def run(self, record: AnyRow) -> Described:
        return self._describe(record.model_extra or {})

    def train(self, source: Path, options: TrainOptions) -> Row:
        from skills.describe.training.variants import train

        report = train(self._examples(source, options), options, self._folder)
        self._describer.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        from skills.describe.training.variants import evaluate

        return evaluate(self._examples(source, options), options, self._load)

    def check(self) -> Sequence[str]:
        self._describer.get()
        return ()

    def _describe(self, row: Row) -> Described:
        return describe(row, self._layout, self._describer.get())

    def _load(self, folder: Path) -> Describer:
        return Describer.load(folder, self.phrases, self.settings)

    def _examples(self, source: Path, options: TrainOptions) -> "list[Example]":
        from skills.describe.training.corpus import read_examples

        return read_examples(source, self._layout, options.column)
