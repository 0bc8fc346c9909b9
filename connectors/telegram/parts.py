"""Cuts a turn's replies into the messages that Telegram takes. All text is plain, so none needs escaping."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue.blocks import File
from dialogue.messages import Choice, Reply

MAX_TEXT_UNITS = 4096
MAX_BUTTONS = 100
ROW_CHARACTERS = 28
"""About what fits across a phone."""
ROW_BUTTONS = 4

_BREAKS = (
    re.compile(r"""[.!?…]["'”’»)\]]*\s+|[。！？]\s*|\n\s*\n"""),
    re.compile(r"\n"),
    re.compile(r"\s"),
)


@dataclass(frozen=True)
class Part:
    """One message: a text, a picture or a file."""

    text: str = ""
    image: str | None = None
    file: File | None = None
    choices: Sequence[Choice] = ()


def parts_of(replies: Sequence[Reply]) -> list[Part]:
    """Always the same parts for the same replies, since a delivery resumes from a count."""
    parts = []
    for reply in replies:
        files = [block for block in reply.blocks if isinstance(block, File)]
        drawn = [block for block in reply.blocks if not isinstance(block, File)]
        texts = list(split(reply.model_copy(update={"blocks": drawn}).plain()))
        if reply.choices and not texts:
            texts = ["…"]  # Buttons must hang from a text.
        parts += [Part(text) for text in texts[:-1]]
        parts += [Part(text, choices=reply.choices) for text in texts[-1:]]
        parts += [Part(image=reply.image)] if reply.image else []
        parts += [Part(file=file) for file in files]
    return parts


def split(text: str, limit: int = MAX_TEXT_UNITS) -> Iterator[str]:
    """Pieces of at most `limit` UTF-16 units, cut at a sentence's end, or else a line's or a word's."""
    start = 0
    while start < len(text):
        piece = _within(text[start : start + limit], limit)
        if start + len(piece) < len(text):
            cuts = (max((m.end() for m in kind.finditer(piece)), default=0) for kind in _BREAKS)
            piece = piece[: next((cut for cut in cuts if cut > len(piece) // 4), len(piece))]
        start += len(piece)
        if piece.strip():
            yield piece.strip()


def rows_of(choices: Sequence[Choice]) -> list[list[Choice]]:
    """A row's buttons share its width equally, so short titles go side by side and long ones alone."""
    rows: list[list[Choice]] = []
    for choice in choices[:MAX_BUTTONS]:
        row = [*rows[-1], choice] if rows else []
        if 0 < len(row) <= ROW_BUTTONS and len(row) * max(len(c.title) for c in row) <= ROW_CHARACTERS:
            rows[-1] = row
        else:
            rows.append([choice])
    return rows


def _within(text: str, limit: int) -> str:
    """Decoding drops half of a surrogate pair, where the limit falls inside one."""
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")
