"""The console's side of a hand-off: the open cases, and staff's replies to them."""

from uuid import uuid4

from pydantic import BaseModel, Field

from dialogue.errors import ParlourError
from dialogue.manager import Manager
from dialogue.messages import MAX_MESSAGE_CHARACTERS, FromStaff, Message
from dialogue.stack import Case, Stack

PRESENT_SECONDS = 30
"""Staff count as present for this long after the list was last fetched."""


class OpenCase(Case):
    conversation: str


class CaseList(BaseModel):
    on: bool
    cases: list[OpenCase]


class StaffReply(FromStaff):
    conversation: str
    text: str = Field("", max_length=MAX_MESSAGE_CHARACTERS)
    id: str = Field(default_factory=lambda: uuid4().hex, pattern=r"^[A-Za-z0-9-]{1,64}$")
    """A reply that is sent again with the same one is delivered once."""


async def open_cases(manager: Manager) -> CaseList:
    await manager.store.cases.note_presence(PRESENT_SECONDS)
    stored = ((each.conversation, Stack.load(each.state).case) for each in await manager.store.cases.open())
    cases = [OpenCase(conversation=conversation, **dict(case)) for conversation, case in stored if case]
    return CaseList(on=manager.registry.staff.settings.enabled, cases=cases)


async def send_reply(manager: Manager, reply: StaffReply) -> None:
    if not (reply.text.strip() or reply.hands_back):
        raise ParlourError("The reply is empty.")
    stored = await manager.store.cases.open(reply.conversation)
    if not (stored and (case := Stack.load(stored[0].state).case)):
        raise ParlourError("That case has been closed, so the reply was not sent.")
    message = Message(
        id=f"staff {reply.id}",
        channel=case.channel,
        conversation=reply.conversation,
        person=stored[0].person,
        private=case.private,
        outcome=[],
        from_staff=FromStaff(text=reply.text.strip(), hands_back=reply.hands_back),
    )
    await manager.ask(message)
