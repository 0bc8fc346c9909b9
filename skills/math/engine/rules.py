"""The settings of one question: what is assumed, how near is near enough, and what form is required."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

Form = Literal[
    "auto", "any", "factored", "expanded", "lowest_terms", "simplified", "solved", "decimal", "fraction",
    "mixed", "scientific",
]  # fmt: skip
UNIT_POLICIES = ("required", "optional", "exact", "none")

_FORMS: dict[str, Form] = {name: name for name in get_args(Form)}
_FORM_SPELLINGS: dict[str, Form] = {
    "default": "auto",
    "factor": "factored",
    "expand": "expanded",
    "simplify": "simplified",
    "simplest": "simplified",
    "factorised": "factored",
    "factorized": "factored",
    "lowest": "lowest_terms",
    "reduced": "lowest_terms",
    "simplest_form": "simplified",
    "mixed_number": "mixed",
    "scientific_notation": "scientific",
}
_TOLERANCE = re.compile(r"(?:±|\+/-)?\s*((?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?)\s*(%?)")


class Required(NamedTuple):
    form: Form
    subject: str | None = None
    """The x of "solved for x"."""


class Tolerance(NamedTuple):
    amount: str
    percent: bool


@lru_cache(maxsize=256)
def read_form(text: str) -> Required:
    if solved := re.fullmatch(r"(?i:solved?)(?:[\s_-]+for)?[\s_:-]+(\S+)", text.strip()):
        return Required("solved", solved[1])
    name = re.sub(r"[\s-]+", "_", text.strip().lower())
    if name in _FORM_SPELLINGS:
        return Required(_FORM_SPELLINGS[name])
    if name not in _FORMS:
        raise ValueError(f"should be one of {', '.join(_FORMS)}, or solved for x")
    return Required(_FORMS[name])


@lru_cache(maxsize=256)
def read_tolerance(text: str) -> Tolerance:
    parts = _TOLERANCE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not parts or re.fullmatch(r"[1-9]\d*,\d{3}", parts[1]):
        raise ValueError("should be a number such as 0.01, or a percentage such as 2%")
    return Tolerance(parts[1].replace(",", "."), bool(parts[2]))


def _valid_form(text: str) -> str:
    read_form(text)
    return text


def _valid_tolerance(text: str) -> str:
    read_tolerance(text)
    return text


def _valid_assumptions(text: str) -> str:
    from skills.math.engine.assumptions import read_assumptions

    read_assumptions(text)
    return text


def _valid_units(text: str) -> str:
    from skills.math.engine.reading.characters import normalise
    from skills.math.engine.reading.units import read_unit

    if text.strip().lower() in UNIT_POLICIES:
        return text.strip().lower()
    if unit := read_unit(normalise(text[:100])):
        return unit
    raise ValueError(f"should be {', '.join(UNIT_POLICIES)} or a unit such as m/s")


def _as_text(value: Any) -> Any:
    """Numbers, and the lists and mappings that YAML and JSON invite."""
    if isinstance(value, dict):
        return "; ".join(f"{name} {property_}" for name, property_ in value.items())
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return str(value) if type(value) in (int, float) else value


def _as_policy(value: Any) -> Any:
    return {"true": "required", "false": "none"}.get(str(value).lower(), value)


Text = Annotated[str, BeforeValidator(_as_text)]


class Rules(BaseModel):
    """A question's settings. Each may be a column of a sheet, a key in a question bank, or a default."""

    model_config = {"use_attribute_docstrings": True}

    assume: Annotated[Text, AfterValidator(_valid_assumptions)] | None = None
    """`positive`, `integer` or `complex` for all variables, or clauses such as `x > 0, n integer`."""
    tolerance: Annotated[Text, AfterValidator(_valid_tolerance)] | None = None
    """How far a number may be off: `0.01` is absolute, and `2%` is relative."""
    significant_figures: int | None = Field(None, ge=1, le=50)
    """The answer must be the reference, rounded to this many figures."""
    decimal_places: int | None = Field(None, ge=0, le=50)
    """The answer must be the reference, rounded to this many places."""
    units: Annotated[str, BeforeValidator(_as_policy), AfterValidator(_valid_units)] = "required"
    """`required`, `optional`, `exact` (no conversion), `none` (letters are variables), or the unit to use."""
    form: Annotated[str, AfterValidator(_valid_form)] = "auto"
    """`any`, `factored`, `expanded`, `lowest terms`, `simplified`, `solved for x`, `decimal` and others."""
    ordered: bool = False
    """A list must be in the order of the reference."""
    up_to_constant: bool = False
    """Expressions may differ by a constant, even though the reference has no `+ C`."""
    same_domain: bool = False
    """Expressions must be defined on the same ranges, so that `ln x` is not `ln|x|`."""
    log_base: Annotated[Literal["either", "e", "10"], BeforeValidator(_as_text)] = "either"
    """What a bare `log` means. With `either`, both are tried."""

    @property
    def rounded(self) -> bool:
        return self.significant_figures is not None or self.decimal_places is not None
