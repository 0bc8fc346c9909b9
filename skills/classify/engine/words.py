"""Cuts a text into the words that are counted."""

import re
import unicodedata

import regex

MIN_SERIAL_DIGITS = 5

_UNSPACED = r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_ASCII_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|[0-9]+|[$%!?]")
_WORD = regex.compile(
    rf"(?V1)({_UNSPACED}+)|([[\p{{L}}\p{{M}}]--{_UNSPACED}]+(?:'[a-z]+)?|\d+|[\p{{Sc}}\p{{So}}%!?])"
)


def words_of(text: str) -> list[str]:
    """In lower case. Korean, Chinese, Japanese and Thai run words together, so they give pairs of letters."""
    if text.isascii():  # The same words, several times as fast.
        return _ASCII_WORD.findall(text.lower())
    words = []
    for run, word in _WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'")):
        words += [run[at : at + 2] for at in range(max(len(run) - 1, 1))] if run else [word]
    return words


def counted_as(word: str) -> str:
    """A phone or order number seldom comes twice, but its length does."""
    return "0" * len(word) if len(word) >= MIN_SERIAL_DIGITS and word.isdigit() else word
