"""Answers an urgent message that can't be stored, because the queue is full or the database is away."""

import asyncio

from dialogue.documents import NothingStored
from dialogue.errors import BusyError
from dialogue.messages import Message, Reply
from dialogue.registry import Registry
from dialogue.running import RunningTurn
from dialogue.store.store import Pending

GLANCE_CHARACTERS = 600


class UnstoredError(BusyError):
    """The message was not stored, but it is urgent. The connector must pass `replies` on."""

    def __init__(self, replies: list[Reply]) -> None:
        super().__init__("\n\n".join(reply.plain() for reply in replies))
        self.replies = replies


def glance(text: str) -> str:
    """As much of a text as can be read for everybody at the door: of a long one, its start and its end."""
    half = GLANCE_CHARACTERS // 2
    return text if len(text) <= GLANCE_CHARACTERS else f"{text[:half]}\n{text[-half:]}"


async def answer_if_urgent(message: Message, registry: Registry, *, thorough: bool = False) -> None:
    """Raises `UnstoredError` if it is. `thorough` reads it all, however harmless it seems at a glance."""
    text = message.text if thorough else glance(message.text)
    with registry.in_use():
        if not (thorough or registry.guard.may_be_urgent(text, fiction=False)):
            return
        if not (alert := await asyncio.to_thread(registry.guard.read, text, fiction=False)):
            return
        if not alert.sure:
            raise UnstoredError([Reply(text=alert.caution, skill=alert.skill.name)])
        alone = Pending(0, message.model_copy(update={"text": text, "files": []}), 0, None, 0)
        commit = await RunningTurn(alone, registry, NothingStored(), lambda *_: None).run()
    # No state is kept, so a button would lead nowhere.
    raise UnstoredError([reply.model_copy(update={"choices": []}) for reply in commit.replies])
