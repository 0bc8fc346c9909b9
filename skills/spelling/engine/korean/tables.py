"""Finds the misspellings that data/korean/words.yml lists."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean.draft import Draft, Fix

_DATA = Path(__file__).parents[1] / "data/korean"
_GROUPED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[가-힣]\?")
_LITERAL = re.compile("[가-힣]+")


class _Entry(NamedTuple):
    literal: str
    """Every match holds it, so that most entries are passed over without being compiled."""
    pattern: str
    meant: str
    rule: str


@cache
def table(name: str) -> Any:
    return yaml.load((_DATA / f"{name}.yml").read_text("utf-8"), yaml.CSafeLoader)


@cache
def _entries(section: str) -> list[_Entry]:
    return [
        _Entry(_literal(pattern), pattern, meant, rule)
        for rule, entries in table("words")[section].items()
        for pattern, meant in entries.items()
    ]


def _literal(pattern: str) -> str:
    return max(_LITERAL.findall(_GROUPED.sub(".", _GROUPED.sub(".", pattern))), key=len, default="")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"(?<!\[)\^", "(?<![가-힣])", pattern).replace("$", "(?![가-힣])"))


def _found(text: str, section: str) -> Iterator[Fix]:
    for entry in _entries(section):
        for match in _compiled(entry.pattern).finditer(text) if entry.literal in text else ():
            meant, sure = match.expand(entry.meant), section == "wrong"
            spaces_only = meant.replace(" ", "") == match[0].replace(" ", "")
            reason = Reason.SPACING if spaces_only else Reason.SPELLING if sure else Reason.CONFUSED
            yield Fix(*match.span(), meant, entry.rule, sure, reason)


def mistakes(draft: Draft) -> Iterator[Fix]:
    return _found(draft.text, "wrong")


def doubts(draft: Draft) -> Iterator[Fix]:
    return _found(draft.text, "doubted")


def rule_of(word: str) -> str:
    """The rule by which `word` is right, if it is what the tables write for some misspelling."""
    stems = {stem + "다": rule for rule, pairs in table("stems").items() for stem in pairs.values()}
    listed = (e.rule for e in _entries("wrong") if len(e.meant) > 1 and word in (e.meant, e.meant + "다"))
    return stems.get(word) or next(listed, "")


def are_both_standard(first: str, second: str) -> bool:
    return any({first, second} <= set(group.split()) for group in table("words")["both"])
