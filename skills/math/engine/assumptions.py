"""Reads what a question assumes of its variables."""

import re
from functools import lru_cache

from skills.math.engine.comparing.shapes import split_chain
from skills.math.engine.numeric.sampling import EVERY, Domain
from skills.math.engine.reading.characters import normalise
from skills.math.engine.reading.parser import parse
from skills.math.engine.tree import STRUCTURES, ZERO, contents, flattened, variables
from skills.math.engine.verdict import UndecidableError

MAX_CHARACTERS = 500

_SIGNS = {
    "positive": (1,),
    "negative": (-1,),
    "nonnegative": (0, 1),
    "nonpositive": (-1, 0),
    "nonzero": (-1, 1),
}
_SIGNS |= {"natural": (1,)}
_BY_RELATION = {">": (1,), "<": (-1,), ">=": (0, 1), "<=": (-1, 0), "!=": (-1, 1)}
_PROPERTIES = {*_SIGNS, "integer", "real", "complex"}
_FILLER = frozenset({"is", "are", "an", "all", "variable", "number", "in"})
_SYNONYMS = {
    "whole": "integer",
    "int": "integer",
    "Z": "integer",
    "N": "natural",
    "R": "real",
    "C": "complex",
}
_HELP = (
    "should be positive, negative, nonnegative, nonzero, integer, real or complex, or clauses such as x > 0"
)


@lru_cache(maxsize=256)
def read_assumptions(text: str) -> Domain:
    """Raises `ValueError` for what it can't read, since a dropped assumption would change marks."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(_HELP)
    text = re.sub(r"(?i)non[- ]", "non", normalise(text))
    text = re.sub(r"(?:∈|\\in\b)\s*([ZNRC])\b", lambda match: " " + _SYNONYMS[match[1]], text)
    domain = Domain()
    names: list[str] = []
    try:
        for clause in filter(str.strip, re.split(r"[,;]|\band\b", text)):
            if re.search(r"[<>≠]|!=|\\[lgn]eq?\b", clause):
                domain = _with_relation(domain, names, clause)
            else:
                named, properties = _words(clause)
                names += named
                if not properties:  # As "a" in "a, b positive".
                    continue
                domain = _with_properties(domain, names or [EVERY], properties)
            names = []
    except UndecidableError:
        raise ValueError(_HELP) from None
    if names:
        raise ValueError(_HELP)
    return domain


def _words(clause: str) -> tuple[list[str], list[str]]:
    names, properties = [], []
    for word in re.findall(r"[^\s:=∈\\]+", re.sub(r"\bis an?\b", " ", clause)):
        plain = word.lower().removesuffix("s") if len(word) > 2 else word
        plain = _SYNONYMS.get(plain, plain) if len(word) > 1 else plain
        if plain in _PROPERTIES:
            properties.append(plain)
        elif plain not in _FILLER:
            node = parse(word)
            if node.op != "var" or len(node.text.partition("_")[0]) > 1:
                raise ValueError(_HELP)
            names.append(node.text)
    return names, properties


def _with_properties(domain: Domain, names: list[str], properties: list[str]) -> Domain:
    signs = [(name, _SIGNS[each]) for name in names for each in properties if each in _SIGNS]
    integers = names if {"integer", "natural"} & set(properties) else []
    return domain._replace(
        signs=(*domain.signs, *signs),
        integers=domain.integers.union(integers),
        complex=domain.complex or "complex" in properties,
    )


def _with_relation(domain: Domain, names: list[str], clause: str) -> Domain:
    for each in flattened(split_chain(parse(clause)), "and"):
        if (
            each.op != "rel"
            or not variables(each)
            or any(contents(side).ops & STRUCTURES for side in each.args)
        ):
            raise ValueError(_HELP)
        if each.args[0].op == "var" and each.args[1] == ZERO and each.text in _BY_RELATION:
            signs = [(name, _BY_RELATION[each.text]) for name in (*names, each.args[0].text)]
            domain = domain._replace(signs=(*domain.signs, *signs))
        elif names:
            raise ValueError(_HELP)
        else:
            domain = domain._replace(conditions=(*domain.conditions, each))
    return domain
