"""What a turn may know of the operator's staff."""

from dataclasses import dataclass

from dialogue.stack import Line
from dialogue.store.store import Store
from dialogue.yamlfile import Strict

SHARED_TURNS = 100


class HandoffSettings(Strict):
    enabled: bool = True
    """Whether a request for a person opens a case in the console."""
    contact: str = ""
    """How else to reach you, such as a phone number and its hours. It is given when no staff are there."""


@dataclass(frozen=True)
class Staff:
    settings: HandoffSettings
    store: Store

    async def are_present(self) -> bool:
        return await self.store.cases.is_staffed()

    async def transcript(self, conversation: str, before: int) -> list[Line]:
        """The latest turns before the one of that number, with each press as its button's title."""
        lines, titles = [], dict[str, str]()
        for turn in await self.store.history(conversation, before - 1 - SHARED_TURNS, SHARED_TURNS):
            if said := titles.get(turn.message.text, turn.message.text):
                lines.append(Line(speaker="person", text=said))
            lines += [Line(speaker="assistant", text=reply.plain()) for reply in turn.replies]
            titles |= {choice.payload: choice.title for reply in turn.replies for choice in reply.choices}
        return lines
