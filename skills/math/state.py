"""What the math skill remembers of a conversation."""

from typing import Any

from pydantic import BaseModel, Field, model_validator

from dialogue.blocks import File

_RELEASED_TASKS = {"factored": "factorise", "expanded": "expand", "lowest_terms": "simplify"}


class Exercise(BaseModel):
    """The problem in hand. With no task, it is only something that answers are compared with."""

    task: str
    formula: str
    wanted: dict[str, Any] = Field(default_factory=dict)
    assume: str | None = None
    line: str = ""
    """How far the learner has got."""
    hints: int = 0
    found: list[str] = Field(default_factory=list)
    """The roots or unknowns that they have given one at a time."""
    done: bool = False
    shown: bool = False
    """Its solution has been."""
    mends: int | None = None
    """The line of their working that went wrong from here."""


class Made(BaseModel):
    """Where a question that is not word for word in the bank came from."""

    source: str
    values: dict[str, str] = Field(default_factory=dict)


class Quiz(BaseModel):
    questions: list[str]
    made: dict[str, Made] = Field(default_factory=dict)
    done: int = 0
    score: int = 0
    tries: int = 0
    """Wrong answers to the open question."""
    hints: int = 0
    line: str = ""
    found: list[str] = Field(default_factory=list)
    """The roots or unknowns that have been given one at a time."""
    in_words: bool = False
    """Whether the open question may be answered with letters alone."""

    def advance(self, *, scored: bool) -> None:
        self.found = []
        self.done, self.score, self.tries, self.hints, self.line = (
            self.done + 1,
            self.score + scored,
            0,
            0,
            "",
        )


class CommonMistake(BaseModel):
    answer: str
    learners: int
    cause: str


class QuestionResult(BaseModel):
    number: str
    title: str
    percent: float
    mistakes: list[CommonMistake]


class LearnerResult(BaseModel):
    name: str
    percent: float
    feedback: str


class ClassReport(BaseModel):
    size: int
    mean: float
    questions: list[QuestionResult]
    """The hardest first."""
    learners: list[LearnerResult]
    """The weakest first. Of a large class, only the two ends."""


class KeyLine(BaseModel):
    number: str
    text: str
    needed: bool = False
    """Nothing gives its reference yet."""
    changes: dict[str, str] = Field(default_factory=dict)
    """What the teacher has typed for it."""


class Marking(BaseModel):
    sheet: File | None = None
    key: File | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    doubt: str = ""
    """The field whose column is being asked for."""
    options: list[str] = Field(default_factory=list)
    lines: list[KeyLine] = Field(default_factory=list)
    approved: bool = False
    credit: dict[str, float] = Field(default_factory=dict)
    report: ClassReport | None = None


class MathState(BaseModel):
    quiz: Quiz | None = None
    exercise: Exercise | None = None
    earlier: list[Exercise] = Field(default_factory=list)
    """The last few problems before it, the oldest first."""
    unplaced: str = ""
    """An answer that waits to be told which of them it is for."""
    working: list[str] | None = None
    """The lines so far, while they are sent one at a time."""
    unchecked: str | None = None
    """An answer to a word problem, which waits for the right one."""
    why: str = ""
    """The reason for the last verdict."""
    verdict: str = ""
    because: str = ""
    """The key of a sentence that would go deeper, if skill.yml has it."""
    score: tuple[int, int] | None = None
    """Of the last quiz."""
    marking: Marking | None = None
    classroom: bool = False
    """Whether the class was the last thing talked of."""

    @model_validator(mode="before")
    @classmethod
    def _from_released(cls, stored: Any) -> Any:
        """Version 0.1 kept a problem, or a pair that had been checked, as [kind, formulas, form, assume]."""
        if isinstance(stored, dict) and (request := stored.get("problem") or stored.get("checked")):
            kind, formulas, form, assume = request
            solving = kind != "compare" and any(sign in formulas[0] for sign in "=<>")
            task = "solve" if solving else _RELEASED_TASKS.get(form, "")
            return stored | {"exercise": {"task": task, "formula": formulas[0], "assume": assume}}
        return stored

    def start_afresh(self) -> None:
        """Drops what was in hand. A marked class is kept, to be asked about later."""
        self.exercise = self.working = self.unchecked = None
        self.why = self.verdict = self.because = ""
        self.classroom = False
