"""Assesses one text, with no questions."""

from pydantic import BaseModel, Field

from dialogue.messages import MAX_MESSAGE_CHARACTERS
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.schema import Urgency


class Complaint(BaseModel):
    text: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)
    """Everything that is known. No questions are asked."""


class Likelihood(BaseModel):
    name: str
    icd10: str
    probability: float


class Result(BaseModel):
    urgency: Urgency
    conditions: list[Likelihood]
    red_flags: list[str]
    present: list[str]
    absent: list[str]
    understood: bool
    """False if nothing about health was recognised. The conditions then say only what is common."""
    note: str


def assess(assessor: Assessor, text: str, alarms: list[str], note: str) -> Result:
    """`alarms` are the reasons for which the guard would stop this text in chat."""
    chart = Chart(can_be_asked=False)
    assessment = assessor.assess(chart, assessor.read(text, chart))
    return Result(
        urgency=Urgency.EMERGENCY if alarms else assessment.urgency,
        conditions=[
            Likelihood(
                name=each.name,
                icd10=each.condition.icd10 if each.condition else "",
                probability=round(each.probability, 4),
            )
            for each in assessment.candidates
        ],
        red_flags=[*alarms, *assessment.red_flag],
        present=assessor.names(assessor.narrowest(chart)),
        absent=assessor.names(chart.absent),
        understood=assessment.understood,
        note=note,
    )
