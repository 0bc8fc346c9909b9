"""Answers an urgent message that can't be stored yet, and keeps it until it can be."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from dialogue.documents import NothingStored
from dialogue.errors import BusyError, ParlourError
from dialogue.executor import ALERT_SECONDS
from dialogue.fairness import Asker, Usage
from dialogue.guard import Alert, Guard
from dialogue.messages import Message, Reply
from dialogue.registry import Registry
from dialogue.running import RunningTurn
from dialogue.store.database import UnavailableError
from dialogue.store.records import Pending

GLANCE_CHARACTERS = 600
MAX_KEPT = 1000
MAX_KEPT_FOR_PERSON = 3
MAX_KEPT_FOR_ADDRESS = 20
"""In about ten minutes, or a cry for help would be a way round every limit."""


class UnstoredError(BusyError):
    """The message is not stored, but it is urgent. The connector must pass `replies` on."""

    def __init__(self, replies: list[Reply], *, sure: bool = True) -> None:
        super().__init__("\n\n".join(reply.plain() for reply in replies))
        # No state is kept, so a button would lead nowhere.
        self.replies = [reply.model_copy(update={"choices": []}) for reply in replies]
        self.sure = sure


def glance(text: str) -> str:
    """As much of a text as can be read for everybody at the door: of a long one, its start and its end."""
    half = GLANCE_CHARACTERS // 2
    return text if len(text) <= GLANCE_CHARACTERS else f"{text[:half]}\n{text[-half:]}"


def advice_in(replies: list[Reply], guard: Guard) -> list[Reply]:
    """The replies that can't wait for the store. Word that staff were told is not among them."""
    return [reply for reply in replies if reply.urgent or reply.skill in guard]


async def alert_in(
    text: str, guard: Guard, *, fiction: bool, thorough: bool, charge: Callable[[], None] | None = None
) -> Alert | None:
    """Unless `thorough`, the guard reads only what its quick rules suspect, and then after `charge`."""
    if not (thorough or guard.may_be_urgent(text, fiction=fiction)):
        return None
    if charge:
        charge()
    return await asyncio.to_thread(guard.read, text, fiction=fiction)


async def cut_to_emergency(
    pending: Pending, guard: Guard, *, thorough: bool = False, charge: Callable[[], None] | None = None
) -> Pending | None:
    """The turn with only a glance's worth of its text, if that is surely urgent."""
    ends = glance(pending.message.text)
    # A text is cut only if it is urgent in every scene, so that no skill gets half of one.
    cut = ends != pending.message.text
    alert = await alert_in(ends, guard, fiction=cut, thorough=thorough, charge=charge)
    if alert and alert.sure:
        return replace(pending, message=pending.message.model_copy(update={"text": ends}))
    return None


async def answer_if_urgent(message: Message, registry: Registry, *, thorough: bool = False) -> None:
    """Raises `UnstoredError` if it is. `thorough` reads it all, however harmless it seems at a glance."""
    text = message.text if thorough else glance(message.text)
    with registry.in_use():
        if not (alert := await alert_in(text, registry.guard, fiction=False, thorough=thorough)):
            return
        if not alert.sure:
            raise UnstoredError([Reply(text=alert.caution, skill=alert.skill.name)], sure=False)
        alone = Pending(0, message.model_copy(update={"text": text, "files": []}), 0, None, 0)
        commit = await RunningTurn(alone, registry, NothingStored(), lambda *_: None).run()
    raise UnstoredError(advice_in(commit.replies, registry.guard) or commit.replies)


class Unstored:
    """Emergencies that were answered without the store. Each gets its turn later, which tells staff."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[Message, Asker]] = {}
        self._usage = Usage(ALERT_SECONDS)

    def keep(self, message: Message, who: Asker) -> None:
        key, (by_address, by_person) = (message.conversation, message.id), self._usage.of(who)
        allowed = by_person <= MAX_KEPT_FOR_PERSON - 1 and by_address <= MAX_KEPT_FOR_ADDRESS - 1
        if allowed and key not in self._kept and len(self._kept) < MAX_KEPT:
            self._usage.add(who, 1)
            self._kept[key] = message.model_copy(update={"files": []}), who

    async def store(self, admit: Callable[[Message, Asker], Awaitable[object]]) -> None:
        for key, (message, who) in list(self._kept.items()):
            try:
                await admit(message, who)
            except UnavailableError:
                raise
            except BusyError:
                continue
            except ParlourError:  # It is past a quota, and will stay so.
                pass
            del self._kept[key]
