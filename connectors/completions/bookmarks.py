"""The invisible mark at the end of each reply, which comes back with the history and says where it stands.

The API has no conversation id, and the words can't serve as one: two people may open in the same way.
"""

import re
from typing import NamedTuple

# Unicode's invisible operators. Unlike joiners they shape no script, and nothing trims them as space.
DIGITS = "\u2061\u2062\u2063\u2064"
EDGE = "\u2060"
CHAT_BYTES, TURN_BYTES = 12, 3

_MARK = re.compile(f"{EDGE}([{DIGITS}]{{{4 * (CHAT_BYTES + TURN_BYTES)}}})")
_VALUES = str.maketrans(DIGITS, "0123")


class Bookmark(NamedTuple):
    chat: bytes
    """Random, so that it can't be guessed."""
    turn: int

    def __str__(self) -> str:
        packed = self.chat + self.turn.to_bytes(TURN_BYTES)
        return EDGE + "".join(DIGITS[byte >> shift & 3] for byte in packed for shift in (6, 4, 2, 0))

    @classmethod
    def last_in(cls, text: str) -> "Bookmark | None":
        if not (found := _MARK.findall(text)):
            return None
        packed = int(found[-1].translate(_VALUES), 4).to_bytes(CHAT_BYTES + TURN_BYTES)
        return cls(packed[:CHAT_BYTES], int.from_bytes(packed[CHAT_BYTES:]))


def unmarked(text: str) -> str:
    """People paste replies into their own messages."""
    return _MARK.sub("", text)
