"""The question bank."""

import random
import re
from pathlib import Path

from pydantic import ConfigDict, Field, field_validator

from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict, load
from skills.common.tables import read_records
from skills.math.engine.reading.reader import read
from skills.math.engine.rules import Rules
from skills.math.engine.verdict import UndecidableError

SHIPPED_BANK = Path(__file__).with_name("questions.yml")


class Question(Strict, Rules):
    model_config = ConfigDict(str_strip_whitespace=True)

    question: str = Field(min_length=1)
    reference: str
    topic: str = ""
    hints: list[str] = Field(default_factory=list)
    """Given one at a time. In a sheet, each is a line of the cell."""

    @field_validator("hints", mode="before")
    @classmethod
    def _one_a_line(cls, hints: object) -> object:
        return hints.splitlines() if isinstance(hints, str) else hints

    @field_validator("reference")
    @classmethod
    def _readable(cls, reference: str) -> str:
        try:
            read(reference)
        except UndecidableError:
            raise ValueError("can't be read as mathematics; write it like x = 3/4 or \\frac{3}{4}") from None
        return reference


class _BankFile(Strict):
    questions: list[Question] = Field(min_length=1)


class Bank:
    """Questions by their text, so that a quiz goes on when the operator edits the file."""

    def __init__(self, path: Path) -> None:
        listed = (
            load(path, _BankFile).questions
            if path.suffix in (".yml", ".yaml")
            else read_records(path, Question)
        )
        self.questions: dict[str, Question] = {}
        for each in listed:
            if self.questions.setdefault(each.question, each) is not each:
                raise ParlourError(f'{path}: asks "{each.question}" twice; remove one')

    def draw(self, request: str, count: int) -> list[str]:
        """Questions on the topics that `request` names, or on any, in the bank's order."""
        stems = {word[:6] for word in re.findall(r"\w+", request.casefold())}
        texts = [
            text
            for text, each in self.questions.items()
            if each.topic and each.topic.casefold().split()[0][:6] in stems
        ]
        texts = texts or list(self.questions)
        return [texts[at] for at in sorted(random.sample(range(len(texts)), min(count, len(texts))))]
