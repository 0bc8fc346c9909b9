"""Passes a conversation to staff and back. Every change to a case is a turn of its conversation."""

import time

from dialogue.executor import Executor
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.messages import FromStaff, Reply
from dialogue.notifications import Event
from dialogue.stack import Case, Line

KEPT_CHARACTERS = 100_000
"""Of a case's own lines, and again of what was shared. Older lines are dropped."""


class Handoff:
    def __init__(self, executor: Executor) -> None:
        self._executor, self._stack = executor, executor.stack
        self._staff, self._say = executor.registry.staff, executor.registry.builtin.phrases

    @property
    def connected(self) -> bool:
        return self._stack.case is not None and self._stack.case.connected

    async def request(self, text: str) -> list[Reply]:
        executor, message, settings = self._executor, self._executor.message, self._staff.settings
        contact = (
            self._say("contact", contact=settings.contact) if settings.contact else self._say("no_contact")
        )
        if not settings.enabled:
            return executor.notice("person", "small talk", contact=contact)
        present, new = await self._staff.are_present(), self._stack.case is None
        case = self._stack.case or Case(
            opened_at=time.time(), channel=message.channel, private=message.private
        )
        self._stack.case, case.connected = case, present
        self.pass_on(text)
        replies = [Reply(text=self._say("staff_here" if present else "staff_away", contact=contact))]
        replies += executor.notify(Event("handoff", {"staffed": present})) if new else []
        # In a group, the conversation is not one person's to share.
        if new and message.private and executor.number > 1:
            return [*replies, *await executor.host(executor.registry.builtin.ask_to_share, "staff")]
        return [*replies, *executor.open_question()]

    async def share(self, *, agreed: bool) -> list[Reply]:
        executor, case = self._executor, self._stack.case
        self._stack.remove(BUILT_IN)
        if case and agreed:
            case.shared = _latest(
                await self._staff.transcript(executor.message.conversation, executor.number)
            )
        return executor.notice("shared" if case and agreed else "not_shared", "staff")

    def pass_on(self, text: str) -> None:
        self._executor.trace.reason, self._executor.trace.confidential = "staff", True
        self._add(Line(speaker="person", text=text))

    def relay(self, sent: FromStaff) -> list[Reply]:
        """Nothing is said if the person has closed the case meanwhile."""
        self._executor.trace.reason = "task"
        if (case := self._stack.case) is None:
            return []
        replies = [] if case.connected or sent.hands_back else [Reply(text=self._say("staff_joined"))]
        replies += [Reply(text=self._say("staff_said", text=sent.text))] if sent.text else []
        self._add(Line(speaker="staff", text=sent.text))
        if sent.hands_back and not (case.connected or sent.text):
            self._stack.case = None  # The person never left the assistant.
            return []
        case.connected = True
        return [*replies, *self.leave()] if sent.hands_back else replies

    def leave(self) -> list[Reply]:
        """Nothing, unless the person is with staff."""
        if not self.connected:
            return []
        self._stack.case = None
        self._stack.remove(BUILT_IN)
        return self._executor.notice("staff_left", "staff")

    def _add(self, line: Line) -> None:
        if (case := self._stack.case) and line.text:
            case.lines = _latest([*case.lines, line])


def _latest(lines: list[Line]) -> list[Line]:
    size = 0
    for place in reversed(range(len(lines))):
        if (size := size + len(lines[place].text)) > KEPT_CHARACTERS:
            return lines[place + 1 :]
    return lines
