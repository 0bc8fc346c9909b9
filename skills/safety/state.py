"""What safety remembers after an alert."""

from pydantic import BaseModel


class Concern(BaseModel):
    topic: str = ""
    """`emergency`, `attempt`, `self_harm` or `self_harm_other`. It begins the keys of the replies."""
    language: str = "en"
    asking: bool = False
    """The last reply asked whether there is any danger."""
    reason: str = ""
    first_aid: str = ""
    heard: int = 0
    """How many times the person has gone on talking."""

    @property
    def medical(self) -> bool:
        return self.topic in ("emergency", "attempt")
