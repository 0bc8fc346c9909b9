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
    clinic: str = ""
    """The kind of clinic to visit, where the knowledge names one. Empty in an emergency."""
    red_flags: list[str]
    present: list[str]
    absent: list[str]
    understood: bool
    """False if nothing about health was recognised. The conditions then say only what is common."""
    note: str


def assess(
    assessor: Assessor, text: str, alarms: list[str], note: str, reading: Assessor | None = None
) -> Result:
    """`alarms` are the reasons for which the guard would stop this text in chat.

    `reading` is for a text in another language than the result's.
    """
    chart, reading = Chart(can_be_asked=False), reading or assessor
    affirmed = reading.read(text, chart)
    assessment = assessor.assess(chart, affirmed if reading is assessor else "")
    urgency = Urgency.EMERGENCY if alarms else assessment.urgency
    routine = assessment.understood and urgency is not Urgency.EMERGENCY
    lead = assessment.concern or assessment.candidates[0].condition
    return Result(
        urgency=urgency,
        clinic=assessor.knowledge.clinic(lead, chart.years) if routine else "",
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
