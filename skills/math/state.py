"""What the math skill remembers of a conversation."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

Kind = Literal[
    "compare", "solution", "one_solution", "statement", "problem", "working", "quiz", "too_long", "unclear"
]


class Request(NamedTuple):
    kind: Kind
    formulas: tuple[str, ...] = ()
    """For a comparison or a solution, the reference or the problem comes first."""
    form: str = "any"
    assume: str | None = None


class Quiz(BaseModel):
    questions: list[str]
    done: int = 0
    score: int = 0
    tries: int = 0
    """Wrong answers to the open question."""
    hints: int = 0
    in_words: bool = False
    """Whether the open question may be answered with letters alone."""

    def advance(self, *, scored: bool) -> None:
        self.done, self.score, self.tries, self.hints = self.done + 1, self.score + scored, 0, 0


class MathState(BaseModel):
    quiz: Quiz | None = None
    problem: Request | None = None
    """A problem whose answer has been asked for."""
    working: list[str] | None = None
    """The lines so far, while they are sent one at a time."""
    checked: Request | None = None
    """The last pair that got a verdict, for "why?" and "what about…"."""
