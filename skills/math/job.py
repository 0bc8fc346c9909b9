"""The records of the math job, and the skill's settings."""

from typing import Literal, TypeVar

from pydantic import BaseModel, Field, model_validator

from dialogue.yamlfile import ExistingPath, Strict
from skills.math.engine.rules import Rules
from skills.math.engine.verdict import Outcome

R = TypeVar("R", bound=Rules)

SYMPY_SECONDS = 0.8


class Attempt(Rules):
    """An answer to mark."""

    def __hash__(self) -> int:
        return hash((self.reference, self.answer))

    reference: str
    """The right answer."""
    answer: str
    """The learner's answer."""
    question: str | None = None
    """Its verb gives the form that is required, and retyping a formula of it is not an answer."""
    sig_figs: int | None = Field(None, ge=1, le=50)
    """Another name for `significant_figures`."""

    @model_validator(mode="after")
    def _under_one_name(self) -> "Attempt":
        if self.sig_figs:
            self.significant_figures = self.sig_figs
        return self


class Marked(BaseModel):
    verdict: Outcome
    reason: str
    cause: str
    """A short name for the reason, such as `sign` or `missing_root`."""
    reference_read_as: str | None = None
    answer_read_as: str | None = None
    misconception: str | None = None
    """The faulty rule that leads from the question to this answer, such as `adds_denominators`."""
    credit: float = 0
    """The share of the question's marks that the answer earns."""


SETTINGS = frozenset(Attempt.model_fields) - {"reference", "answer", "question"}


class Credit(Strict):
    """The share of its marks that a nearly right answer earns."""

    missing_root: float = Field(0.5, ge=0, le=1)
    """For at least half of the roots or values, with none that is wrong."""
    missing_unit: float = Field(0.5, ge=0, le=1)
    """For the right number without its unit."""
    rounding: float = Field(0.5, ge=0, le=1)
    """For a decimal that is rounded wrongly, or where it should be exact."""
    form: float = Field(0.5, ge=0, le=1)
    """For the right value in the wrong form, such as `6/8` for `3/4`, or a product not fully factorised."""


class Defaults(Strict, Rules):
    pass


class MathSettings(Strict):
    defaults: Defaults = Field(default_factory=Defaults)
    """Question settings, such as `tolerance`, for the questions and rows that don't give their own."""
    credit: Credit = Field(default_factory=Credit)
    """Partial credit on a sheet."""
    solutions: bool = True
    """Without it, learners get checks and hints in chat, but no worked solutions and no values."""
    questions: ExistingPath | None = None
    """A question bank in YAML, CSV or XLSX. Without one, a small bank of school questions is used."""
    quiz_length: int = Field(5, ge=1, le=100)
    """Questions in a quiz."""
    tries: int = Field(3, ge=1)
    """Wrong answers to a question before its reference is shown."""
    sympy_seconds: float = Field(SYMPY_SECONDS, gt=0, le=60)
    """How long SymPy may work on one problem before the answer is left undecided."""
    method: Literal["checker", "two_stage"] = "checker"
    """`two_stage` marks sheets with the model from `parlour train math`. It accepts wrong answers."""
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    """The language model that `parlour train math` tunes: a Hugging Face id or a folder."""

    def rules_for(self, own: R) -> R:
        given = {name for name in own.model_fields_set if getattr(own, name) is not None}
        missing = self.defaults.model_fields_set - given
        return (
            own.model_copy(update={name: getattr(self.defaults, name) for name in missing})
            if missing
            else own
        )
