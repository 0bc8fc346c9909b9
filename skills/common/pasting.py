"""Tells a pasted text from the request that introduces it."""

import re
from collections.abc import Iterable

MAX_LINE_WORDS = 8
"""A longer first line that is neither a question nor ends in a colon is part of the text."""

_OPENING = re.compile(r"\s*+([^:?\n]{1,150}+)(:\s*+(?![a-z])|\?\s*+|\n\s*+)")


def without_request(text: str, names: Iterable[str]) -> str:
    """Drops an opening such as "Please check my essay:", if that holds one of the activity's `names`."""
    opening = _OPENING.match(text)
    if not opening or not any(name.casefold() in opening[1].casefold() for name in names):
        return text
    is_prose = opening[2].isspace() and len(opening[1].split()) > MAX_LINE_WORDS
    return text if is_prose else text[opening.end() :]
