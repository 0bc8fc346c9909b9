"""What operators and trainers may choose, and the job's records."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dialogue.phrases import PLACEHOLDER
from dialogue.yamlfile import Strict

VARIANTS = [
    f"{encoder}{copy}{opsa}"
    for encoder in ("plain", "field")
    for copy in ("", "+copy")
    for opsa in ("", "+opsa")
]
BEST_VARIANT = VARIANTS[-1]


def _states_its_value(templates: dict[str, str]) -> dict[str, str]:
    for field, template in templates.items():
        if unknown := set(PLACEHOLDER.findall(template)) - {"subject", "field", "value"}:
            raise ValueError(f'"{field}" has {{{min(unknown)}}}; use {{subject}}, {{field}} and {{value}}')
        if not template.strip(". ") or ("{value}" not in template and not re.search("=(yes|no)$", field)):
            raise ValueError(f'"{field}" would lose its value; put {{value}} in its template')
    return templates


def _names_variants(names: str) -> str:
    if unknown := set(names.split(",")) - {*VARIANTS, "all", "none"}:
        raise ValueError(f'"{min(unknown)}" is unknown; choose all, none or some of {",".join(VARIANTS)}')
    return names


FieldTemplates = Annotated[dict[str, str], AfterValidator(_states_its_value)]


class DescribeSettings(Strict):
    subject: str | None = None
    """The column that names what a row is about. By default, `name`, `title` or a likely first one."""
    templates: FieldTemplates = Field(default_factory=dict)
    """A clause for a column, such as `food: "{subject} serves {value} food"`. It overrules training."""
    ignore: list[str] = Field(default_factory=list)
    """Columns to leave out."""
    use_model: bool = True
    """False uses the templates alone, even after training."""


class LearnedTemplates(Strict):
    templates: FieldTemplates


class TrainOptions(Strict):
    column: str | None = None
    """The column of descriptions. By default, `description`, `refs` or `text`."""
    epochs: int | None = Field(None, ge=1, le=1000)
    """By default 12, and more for a small file."""
    seed: int = 0


class EvalOptions(TrainOptions):
    variants: Annotated[str, AfterValidator(_names_variants)] = "all"
    """The models to train and compare, with commas between them. `none` scores the templates alone."""
    split: Literal["test", "dev"] = "test"
    rows: int | None = Field(None, ge=1)
    """Scores a sample of this size."""


class AnyRow(BaseModel):
    model_config = ConfigDict(extra="allow")


Author = Literal["template", "model", "both", "fallback"]
"""`both`: templates worded the fields that the model doesn't know. `fallback`: no draft passed the check."""


class Described(BaseModel):
    description: str
    written_by: Author
