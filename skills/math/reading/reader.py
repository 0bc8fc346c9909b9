"""Reads one answer, from the text as it was typed to its syntax tree."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from skills.math.reading.characters import normalise
from skills.math.reading.parser import parse
from skills.math.reading.tokens import is_word
from skills.math.reading.units import mark_units
from skills.math.reading.wording import has_words, split_prose, the_mathematics, words_to_signs
from skills.math.tree import Node, variables, walk
from skills.math.verdict import UndecidableError

MAX_CHARACTERS = 4000

Commas = Literal["thousands", "list", "decimal"]

_GROUPED = re.compile(r"(?<![\d.,^_])[1-9]\d{0,2}(?:(?:,\d{3})+(?!,?\d)|(?: +\d{3})+(?![\d/]))")
_DATE = re.compile(
    r"(?:19|20)\d\d-[01]\d-[0-3]\d(?:[T ][\d:]+)?"
    r"|(?:\d+-)?(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)(?:-\d+)?"
)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_SPACED_MATRIX = re.compile(r"\[([^\[\];]+(?:;[^\[\];]+)+)\]")
_ANY_SHORTHAND = re.compile(
    r"""[xX]\s*\d|°\s*\d|[)\]]\s*[Uu]|^[<=≈~"'\]]|[.?,;"'>\[]$|\n|[CP][\d(]|!=|\+-|R\s*[-\\]|reals"""
)
_SHORTHANDS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"(?<=\d)\s*[xX]\s*(?=10\s*\^)|(?<=\d) [xX] (?=\d)": "*",
        r"\b(\d+)°\s*(\d+)'(?:\s*([\d.]+)(?:''|\"))": r"(\1+\2/60+\3/3600)°",
        r"\b(\d+)°\s*(\d+)'": r"(\1+\2/60)°",
        r"(?<=[)\]}])\s*[Uu]\s*(?=[(\[{][^()]*,)": "∪",
        r"^([\d.]+)[xX]([\d.]+\s*(?:=[\d. ]+)?)$": r"\1*\2",
        r"(?:^|(?<=[=\s]))\+-(?=\s)|^\+-|(?<==)\s*\+-": "±",
        r"(?:\\reals|\bR)\s*(?:-\s*\\?|\\)\{([^{}]*?)\\?\}": r"\\reals ∖\\{\1\\}",
        r"^\](?=[^\[\]]+[\[\]]$)": "(",
        r"(?<=[^\s\[])\s*\[$": ")",
        r"\b(\d+)C(\d+)\b": r"binom(\1,\2)",
        r"\bC\((?=\d+,\s*\d+\))": "binom(",
        r"\b(\d+)P(\d+)\b": r"(binom(\1,\2)*\2!)",
        r"^([\"'])(.*)\1$": r"\2",
        r"^<([^<>=]+,[^<>=]+)>$": r"⟨\1⟩",
        r"^[=≈~]\s*(?!<)|(?<!\.\.)[.?,;]$": "",
        r"(?<=[\w)])\s*\n\s*(?=[^\n=]+=)": ", ",
        r"(?<=\d)!=(?=\d)": "! =",
    }.items()
]
_REMARK = re.compile(
    r"(?i)(?<=\S)(?:\s+\(?|\()(?:(?:correct |rounded )?to )?(?:\d+ ?(?:[ds]\.?[pf]|decimal places?|sig\w* fig\w*)"
    r"|the nearest \w+(?: number)?|approx\w*)\.?\)?$"
)
_NOUN = re.compile(r"[\d)}]\s+([A-Za-z]{3,})(?:\s+[A-Za-z]+)*$")
_WHOLE_PARAMETER = re.compile(
    r"[\s,;(]*(?:where|for(?: all| any)?)?\s*\b([kmn])\s*(?:(?:∈|\\in|in)\s*(?:\\integers|Z)|is an integer)[\s).]*$"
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
    text = _expand_shorthands(normalise(text), commas)
    if not text:
        raise UndecidableError("blank")
    whole = None
    if ("Z" in text or "integer" in text) and (parameter := _WHOLE_PARAMETER.search(text)):
        text, whole = text[: parameter.start()], parameter[1]
    worded = has_words(text)
    if worded:
        text = words_to_signs(_without_remark(text))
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


def formulas_in(prose: str) -> list[str]:
    """The stretches of mathematics in a question or a chat message."""
    text = normalise(prose[:MAX_CHARACTERS])
    with suppress(UndecidableError):
        text = words_to_signs(text)
    return [part for _, formula in split_prose(text) for part in re.split(r"[.?:]\s+", formula) if part]


def _tree(text: str, worded: bool) -> Node:
    formula = the_mathematics(text) if worded else text
    if formula is None:
        return Node("word", (), " ".join(re.findall(r"\w+", text.casefold())))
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


def _expand_shorthands(text: str, commas: Commas) -> str:
    if ";" in text:
        text = _SPACED_MATRIX.sub(_bracketed_rows, text)
    if commas == "decimal":
        text = _DECIMAL_COMMA.sub(".", text)
    if commas == "thousands":
        text = _GROUPED.sub(_ungrouped, text)
    if _ANY_SHORTHAND.search(text):
        for pattern, plain in _SHORTHANDS:
            text = pattern.sub(plain, text)
    return text.strip()


def _ungrouped(digits: re.Match[str]) -> str:
    """1,000 is one number, except in brackets: (2,251) is a pair."""
    before = re.sub(r"(?:frac|sqrt|\})\{", "", digits.string[: digits.start()])
    inside = sum(map(before.count, "([{⟨")) > sum(map(before.count, ")]}⟩"))
    return digits[0] if inside else re.sub("[, ]", "", digits[0])


def _bracketed_rows(matrix: re.Match[str]) -> str:
    """[1 2; 3 4], as MATLAB writes a matrix."""
    rows = [row.split("," if "," in row else None) for row in matrix[1].split(";")]
    return r"\begin{matrix}" + r"\\ ".join("&".join(row) for row in rows) + r"\end{matrix}"
