"""What a conversation stores of a consultation."""

from datetime import UTC, datetime, timedelta

from pydantic import BaseModel

from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.interview import Question

SAME_ILLNESS = timedelta(days=3)
"""A symptom that is told later than this after a result begins a new consultation."""


class Step(BaseModel):
    chart: Chart = Chart()
    question: Question | None = None
    """The open one. `None` before the first message, and once the result has been given."""
    asked: int = 0
    """Questions about findings, so far."""
    skipped: list[str] = []
    vague_openings: int = 0
    said: int | None = None
    """For a step that can be gone back to: how many messages had been quoted."""


class Consultation(BaseModel):
    now: Step = Step()
    earlier: list[Step] = []
    said: list[str] = []
    """The person's own words, for the summary."""
    alarm: str = ""
    """The advice of a safety rule that ended a stored consultation, whose chart might give milder."""
    ended: datetime | None = None
    topic: str = ""
    """The condition that was last asked about, if it isn't the result's."""
    set_aside: str = ""
    """A message that may be about another patient or illness, and would open their consultation."""

    @property
    def has_result(self) -> bool:
        chart = self.now.chart
        return not self.now.question and bool(chart.findings or chart.named or chart.terms or self.alarm)

    @property
    def is_stale(self) -> bool:
        return self.has_result and self.ended is not None and datetime.now(UTC) - self.ended > SAME_ILLNESS

    def start_again(self) -> None:
        for name, value in Consultation():
            setattr(self, name, value)
