"""The question bank: fixed questions, questions with parameters, and questions whose numbers vary."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict, load
from skills.common.tables import read_records
from skills.math.engine.marking import Marker
from skills.math.engine.parameters import Parameters, filled
from skills.math.engine.questions.problems import read_problem
from skills.math.engine.questions.vocabulary import entries, stems
from skills.math.engine.reading.reader import read
from skills.math.engine.rules import Rules, Text
from skills.math.engine.solving.solver import draft
from skills.math.engine.solving.variants import variant
from skills.math.engine.translation import longest_named, topic_names
from skills.math.engine.verdict import UndecidableError

SHIPPED_BANK = Path(__file__).with_name("questions.yml")
STEM_LETTERS = 6


class Question(Strict, Rules):
    model_config = ConfigDict(str_strip_whitespace=True)

    question: str = Field(min_length=1)
    parameters: Annotated[Parameters, BeforeValidator(Parameters.listed)] | None = None
    """Such as `a: 2..9`. `{{a}}` or `{{2a + 1}}` then stands for a value in the other texts."""
    reference: Text = ""
    """Without one, it is worked out from the question."""
    vary: bool = False
    """Each quiz gets other numbers, chosen so that the method is the same and the answer as tidy."""
    topic: str = ""
    """One or more, with commas."""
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
            if reference and "{{" not in reference:
                read(reference)
        except UndecidableError:
            raise ValueError("can't be read as mathematics; write it like x = 3/4 or \\frac{3}{4}") from None
        return reference

    @model_validator(mode="after")
    def _answerable(self) -> Self:
        if self.vary and (self.reference or self.parameters or self.hints):
            raise ValueError("vary works out the reference and the hints; remove them, and any parameters")
        sample = self.with_values(self.parameters.draw(random.Random(0))) if self.parameters else self
        if not sample.reference and not ((problem := read_problem(sample.question)) and draft(problem)):
            raise ValueError("needs a reference, since I can't work out its answer")
        return self

    def with_values(self, values: Mapping[str, str]) -> "Question":
        texts = {name: filled(getattr(self, name), values) for name in ("question", "reference")}
        return self.model_copy(update=texts | {"hints": [filled(hint, values) for hint in self.hints]})


class _BankFile(Strict):
    questions: list[Question] = Field(min_length=1)
    topics: dict[str, str] = Field(default_factory=dict)
    """Other names for each topic, with commas."""


class Drawn(NamedTuple):
    """A question as it was asked."""

    text: str
    source: str
    """Its text in the bank."""
    values: dict[str, str]


class Bank:
    """Questions by their text, so that a quiz goes on when the operator edits the file."""

    def __init__(self, path: Path, marker: Marker) -> None:
        self.marker = marker
        if path.suffix in (".yml", ".yaml"):
            file = load(path, _BankFile)
        else:
            file = _BankFile.model_construct(questions=read_records(path, Question))
        self.questions: dict[str, Question] = {}
        self.topics: dict[str, list[Question]] = {}
        for each in file.questions:
            if self.questions.setdefault(each.question, each) is not each:
                raise ParlourError(f'{path}: asks "{each.question}" twice; remove one')
            for topic in entries(each.topic):
                self.topics.setdefault(topic, []).append(each)
        self._names = [
            (stems(name, STEM_LETTERS), topic)
            for topic in self.topics
            for name in (topic, *entries(file.topics.get(topic, "")))
        ]

    def topics_in(self, text: str) -> list[str]:
        """Those that a text names. "Simultaneous equations" names no topic called "equations"."""
        said = stems(text, STEM_LETTERS)
        named = [(name, topic) for name, topic in self._names if name <= said]
        found = [topic for name, topic in named if not any(name < other for other, _ in named)]
        # A particle may be joined to a name in another language, so its letters are looked for.
        translated = {
            name: topic for topic in self.topics for name in topic_names(topic) if not name.isascii()
        }
        return list(
            dict.fromkeys([*found, *map(translated.__getitem__, longest_named(list(translated), text))])
        )

    def draw(self, topics: Sequence[str], count: int, generator: random.Random) -> list[Drawn]:
        """In the bank's order. A question that changes may be asked more than once."""
        pool = [
            each for each in self.questions.values() if not topics or set(entries(each.topic)) & set(topics)
        ]
        chosen = generator.sample(pool, min(count, len(pool)))
        chosen += islice(
            cycle([each for each in chosen if each.vary or each.parameters]), count - len(chosen)
        )
        drawn: dict[str, Drawn] = {}
        for each in sorted(chosen, key=pool.index):
            tries = (self.instance(each, generator) for _ in range(5))
            if new := next((one for one in tries if one.text not in drawn and self.asked(one)), None):
                drawn[new.text] = new
        return list(drawn.values())

    def instance(self, source: Question, generator: random.Random) -> Drawn:
        if source.parameters:
            values = source.parameters.draw(generator)
            return Drawn(filled(source.question, values), source.question, values)
        text = variant(source.question, self.marker.checker, generator) if source.vary else None
        return Drawn(text or source.question, source.question, {})

    def asked(self, drawn: Drawn) -> Question | None:
        """With its reference. `None` if the operator has since removed or changed it."""
        with suppress(KeyError, ValueError):
            source = self.questions[drawn.source]
            question = source.with_values(drawn.values) if source.parameters else source
            if reference := question.reference or self.marker.reference_for(drawn.text):
                return question.model_copy(update={"question": drawn.text, "reference": reference})
        return None
