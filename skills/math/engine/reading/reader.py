"""Reads one answer, from the text as it was typed to its syntax tree."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dialogue.text.words import plain_words
from skills.math.engine.reading.characters import normalise
from skills.math.engine.reading.parser import parse
from skills.math.engine.reading.restating import values_restated
from skills.math.engine.reading.shorthands import Commas, expand_shorthands
from skills.math.engine.reading.tokens import is_word
from skills.math.engine.reading.units import mark_units
from skills.math.engine.reading.wording import has_words, the_mathematics, words_to_signs
from skills.math.engine.tree import Node, variables, walk
from skills.math.engine.verdict import UndecidableError

MAX_CHARACTERS = 4000


_DATE = re.compile(
    r"(?:19|20)\d\d-[01]\d-[0-3]\d(?:[T ][\d:]+)?"
    r"|\d\d?([/.])\d\d?\1(?:19|20)\d\d(?: [\d:]+)?|\d\d?-\d\d?-(?:19|20)\d\d"
    r"|\d\d?/\d\d?/\d\d|\d+:\d\d:00(?: [AP]M)?"
    r"|(?:\d+-)?(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)(?:-\d+)?"
)
_CELL_ERROR = re.compile(r"#(?:NAME\?|N/A|ERROR!|(?:VALUE|REF|NUM|NULL|SPILL|DIV/0)!|#+)|Err:\d+")
_REMARK = re.compile(
    r"(?i)(?<=\S)(?:\s+\(?|\()(?:(?:correct |rounded )?to )?"
    r"(?:\d+ ?(?:[ds]\.?[pf]|decimal places?|sig\w* fig\w*)"
    r"|the nearest \w+(?: number)?|approx\w*|(?:double|repeated) root)\.?\)?$"
)
_NOUN = re.compile(r"[\d)}]\s+([A-Za-z]{3,})(?:\s+[A-Za-z]+)*$")
_WHOLE_PARAMETER = re.compile(
    r"[\s,;(]*(?:where|for(?: all| any)?)?\s*\b([kmn])\s*"
    r"(?:(?:∈|\\in|in)\s*(?:\\integers|Z)|is an integer)[\s).]*$"
)


class Reading(NamedTuple):
    plain: Node
    """With every letter as a variable."""
    measured: Node | None = None
    """With the letters after numbers as units, if they can be."""
    surely_measured: bool = False
    likely_measured: bool = False
    whole: str | None = None
    """The parameter in "..., k ∈ ℤ"."""
    noun: str | None = None
    """A word after the number that was passed over. It may be a unit that we don't know."""


@lru_cache(maxsize=1024)
def read(text: str, commas: Commas = "thousands") -> Reading:
    """Raises `UndecidableError` for a text that is no answer."""
    if len(text) > MAX_CHARACTERS:
        raise UndecidableError("too_long", limit=f"{MAX_CHARACTERS:,}")
    if _DATE.fullmatch(text):
        raise UndecidableError("date")
    if _CELL_ERROR.fullmatch(text):
        raise UndecidableError("cell_error", found=text)
    text = expand_shorthands(normalise(text), commas)
    if not text:
        raise UndecidableError("blank")
    if text.isupper() and text.isalpha() and is_word(text.lower()) and len(set(text) & set("AEIOU")) > 1:
        text = text.lower()  # A spreadsheet makes TRUE of true.
    whole = None
    if ("Z" in text or "integer" in text) and (parameter := _WHOLE_PARAMETER.search(text)):
        text, whole = text[: parameter.start()], parameter[1]
    worded = has_words(text)
    if worded:
        text = words_to_signs(values_restated(_without_remark(text)))
    if marked := mark_units(text):
        with suppress(UndecidableError):
            measured = _tree(marked.text, worded)
            if _units_fit(measured):
                plain = measured
                with suppress(UndecidableError):
                    plain = _tree(text, worded)
                return Reading(plain, measured, marked.certain, marked.certain or marked.spaced)
    noun = _NOUN.search(text) if worded else None
    return Reading(_tree(text, worded), whole=whole, noun=noun[1] if noun and is_word(noun[1]) else None)


def _tree(text: str, worded: bool) -> Node:
    formula = the_mathematics(text) if worded else text
    if formula is None:
        return Node("word", (), " ".join(plain_words(text.casefold())))
    return parse(formula)


def _without_remark(text: str) -> str:
    remark = _REMARK.search(text)
    return text[: remark.start()] if remark else text


def _units_fit(tree: Node) -> bool:
    """Units follow numbers, and are not added to anything else."""
    nodes = walk(tree)
    for node in nodes:
        if node.op == "quantity" and variables(node):
            return False
        if node.op in ("add", "mul", "div", "pow", "call"):
            measured = [any(each.op == "quantity" for each in walk(arg)) for arg in node.args]
            if any(measured) and not (node.op == "add" and all(measured)):
                return False
    return any(node.op == "quantity" for node in nodes)
