"""Recognises a formula at a glance, for the router."""

import re

_CLAIMS = re.compile(
    r"\\(?:frac|sqrt|int)\b|(?<![A-Za-z]{2})[\dxyz)²³]\s*[=^≥≤]\s*[-\d(xyz]|\d[xyz]\s*[-+=]\s*\d"
    r"|[\d)]\([\dxyz]+\s*[-+][\dxyz ]{1,3}\)|\b(?:sqrt|sin|cos|tan|ln|log)\(|[xyz][²³]|√\d"
)
_WORD = re.compile(r"[A-Za-z]{3,}")


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def looks_like_mathematics(text: str) -> bool:
    """A formula with few words around it, which no other skill could want."""
    return len(text) < 1000 and bool(_CLAIMS.search(text)) and count_words(text) < 16
