"""The job: a description of any row."""

from pydantic import BaseModel, ConfigDict

from dialogue.skill import Row
from skills.describe.engine.describer import Described, Describer
from skills.describe.engine.facts import Layout


class AnyRow(BaseModel):
    model_config = ConfigDict(extra="allow")


def describe(row: Row, layout: Layout, describer: Describer) -> Described:
    return describer.describe(layout.facts_of(row))
