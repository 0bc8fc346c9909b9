"""How operators may steer the wording."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from dialogue.phrases import PLACEHOLDER
from dialogue.yamlfile import Strict


def _states_its_value(templates: dict[str, str]) -> dict[str, str]:
    for field, template in templates.items():
        if unknown := set(PLACEHOLDER.findall(template)) - {"subject", "field", "value"}:
            raise ValueError(f'"{field}" has {{{min(unknown)}}}; use {{subject}}, {{field}} and {{value}}')
        if not template.strip(". ") or ("{value}" not in template and not re.search("=(yes|no)$", field)):
            raise ValueError(f'"{field}" would lose its value; put {{value}} in its template')
    return templates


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
