"""Tells whether a run of letters in a sentence is a word, or part of a formula."""

import re

from skills.math.engine.reading.lexicon import SHORT_WORDS
from skills.math.engine.reading.tokens import is_name, is_word
from skills.math.engine.reading.units import is_unit

CONTEXT = 12

_SIGNS = tuple("+*/^=<>-")
_UNIT_WORDS = ("square", "cubic", "per")
_FOLLOWS_NUMBER = re.compile(r"(?:[\d)]|\d (?:square|cubic)|\d ?\w+ per) ?$|°$")
_ARGUMENT = re.compile(r" ?[-\d(^_{|]| (?:[b-z]|pi|theta|sin|cos|tan|ln)\b")


def is_prose(text: str, run: re.Match[str]) -> bool:
    """A run is a word unless a sign or a number joins it to a formula."""
    word = run[0]
    before, after = text[max(0, run.start() - CONTEXT) : run.start()], text[run.end() : run.end() + CONTEXT]
    if "'" in word:
        return word[0] not in "fgy" or len(word) > 3
    if word.lower() in ("and", "or", "pi", "theta") or _is_unit_here(word, before, after):
        return False
    glued = before[-1:] not in " \n,.\"':" or bool(re.match(r"[\d^*/+=_]", after))
    joined = glued or before.rstrip(" ").endswith(_SIGNS)
    if len(word) == 1:
        return not joined and _is_a_word_alone(word, before, after)
    if is_name(word):
        return not (joined or _ARGUMENT.match(after))
    if is_word(word):
        return True
    if word.lower() in SHORT_WORDS:  # As in "u + at", but not in "2 + it is".
        is_operand = before.rstrip(" ").endswith(tuple("+*/^")) or before[-1:].isdigit()
        return not ((is_operand and not re.match(r" [A-Za-z]{2}", after)) or re.match(r"[\^*/]|\+\w", after))
    is_differential = word[0] == "d" and len(word) == 2 and ("∫" in text or "\\int" in text)
    leads_on = after[:1] == "(" or after.lstrip(" ").startswith(_SIGNS)
    return not (joined or leads_on or is_differential or re.match("sin|cos|tan|ln|log", word))


def _is_a_word_alone(letter: str, before: str, after: str) -> bool:
    """Such as "a", "I", the "u" of "can u", and the "Q" of "Q: solve"."""
    if letter in "QA" and after[:1] == ":":
        return True
    between_numbers = bool(re.search(r"\d $", before) and re.match(r" \d", after))
    if between_numbers and letter != "x" and not is_unit(letter):
        return True
    reads_on = bool(re.match(r" (?:[A-Za-z]{2}|[\ue000-\uf8ff])", after))
    if letter in "aAIi":
        return reads_on or bool(re.match(r" \d", after))
    return letter in "urn" and reads_on and not before.rstrip()[-1:].isdigit()


def _is_unit_here(word: str, before: str, after: str) -> bool:
    if len(word) > 2 and re.search(r"(?<![A-Za-z])[a-z] ?[-+*/^=]", before):  # An expression has no unit.
        return False
    if word in _UNIT_WORDS:
        return bool(re.search(r"\d ?\w* $", before)) and is_unit((after.split() or [""])[0].rstrip(".?,"))
    if word in ("squared", "cubed"):
        return is_unit((before.split() or [""])[-1].lstrip("0123456789."))
    is_placed = _FOLLOWS_NUMBER.search(before) or before.endswith("/")
    return is_unit(word) and bool(is_placed) and not (word == "in" and after.strip(" .?"))
