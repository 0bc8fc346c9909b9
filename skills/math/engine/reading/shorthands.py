"""Rewrites the keyboard habits that the grammar does not know."""

import re
from typing import Literal

Commas = Literal["thousands", "list", "decimal"]

_GROUPED = re.compile(r"(?<![\d.,^_])[1-9]\d{0,2}(?:(?:,\d{3})+(?!,?\d)|(?: +\d{3})+(?![\d/]))")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_SPACED_MATRIX = re.compile(r"\[([^\[\];]+(?:;[^\[\];]+)+)\]|\[\[([\w. -]+(?:\] ?\[[\w. -]+)+)\]\]")

# Each is tried only on a text that holds one of its signs, which few do.
_REWRITINGS = [
    (frozenset(signs), re.compile(pattern), plain)
    for signs, pattern, plain in [
        ("xX", r"(?<=\d)\s?[xX]\s?(?=10\s?\^)|(?<=\d) [xX] (?=\d)", "*"),
        ("xX", r"^([\d.]+)[xX]([\d.]+\s*(?:=[\d. ]+)?)$", r"\1*\2"),
        ("°", r"\b(\d+)°\s*(\d+)'\s*([\d.]+)(?:''|\")", r"(\1+\2/60+\3/3600)°"),
        ("°", r"\b(\d+)°\s*(\d+)'", r"(\1+\2/60)°"),
        ("∠", r"(?<=\d)\s?∠\s?(-?[\d.]+°)", r" cis(\1)"),
        ("Uu", r"(?<=[)\]}])\s*[Uu]\s*(?=[(\[{][^()]*,)", "∪"),
        ("+", r"(?<=[=\s])\+-(?=\s)|^\+-|(?<==)\s*\+-", "±"),
        ("{", r"(?:\\reals|\bR)\s*(?:-\s*\\?|\\)\{([^{}]*?)\\?\}", r"\\reals ∖\\{\1\\}"),
        ("]", r"^\](?=[^\[\]]+[\[\]]$)", "("),
        ("[", r"(?<=[^\s\[])\s?\[$", ")"),
        ("C", r"\b(\d+)C(\d+)\b", r"binom(\1,\2)"),
        ("C", r"\bC\((?=\d+,\s*\d+\))", "binom("),
        ("f", r"^diff\((.+),\s*([a-z])\)$", r"d/d\2(\1)"),
        ("g", r"^integrate\((.+),\s*([a-z])\)$", r"∫ \1 d\2"),
        ("N", r"^(?:THE )?(?:FINAL )?ANS(?:WER)?\b(?: IS\b)?", "answer"),
        (")", r"^([A-Ea-e])\)$", r"\1"),
        ("P", r"\b(\d+)P(\d+)\b", r"(binom(\1,\2)*\2!)"),
        ("\"'", r"^([\"'])(.*)\1$", r"\2"),
        (">", r"^<([^<>=]+,[^<>=]+)>$", r"⟨\1⟩"),
        ("=≈~:", r"^[=≈~]\s*(?![<>])|^A: ", ""),
        (".?,;", r"(?<!\.\.)[.?,;]$", ""),
        ("\n", r"(?<=[\w)])\s*\n\s*(?=[^\n=]+=)", ", "),
        ("=", r"(=\s?-?[\d./]+)\s+(?:/ )?(?=[A-Za-z](?:_?\d)?\s?=)", r"\1, "),
        ("|", r"(?<=\d) \|\| (?=[a-z] ?[=<>])", " or "),
        ("!", r"^([^A-Za-z]*\d)!=(?=\d[^A-Za-z]*$)", r"\1! ="),
        ("/", r"(?<= / )(-?\d+/\d+)(?![\d.^])", r"(\1)"),
    ]
]


def expand_shorthands(text: str, commas: Commas) -> str:
    if ";" in text or "[[" in text:
        text = _SPACED_MATRIX.sub(_as_matrix, text)
    if commas == "decimal":
        text = _DECIMAL_COMMA.sub(".", text)
    if commas == "thousands":
        text = _GROUPED.sub(_ungrouped, text)
    present = set(text)
    for signs, pattern, plain in _REWRITINGS:
        if not signs.isdisjoint(present):
            text = pattern.sub(plain, text)
    return text.strip()


def _ungrouped(digits: re.Match[str]) -> str:
    """1,000 is one number, except in brackets: (2,251) is a pair."""
    before = re.sub(r"(?:frac|sqrt|\})\{", "", digits.string[: digits.start()])
    inside = sum(map(before.count, "([{⟨")) > sum(map(before.count, ")]}⟩"))
    return digits[0] if inside else re.sub("[, ]", "", digits[0])


def _as_matrix(matrix: re.Match[str]) -> str:
    """[1 2; 3 4] as MATLAB writes it, or [[1 2] [3 4]] as NumPy does. But [1; 2] may be an interval."""
    rows = [row.split("," if "," in row else None) for row in re.split(r";|\] ?\[", matrix[1] or matrix[2])]
    if [len(row) for row in rows] == [1, 1]:
        return matrix[0]
    return r"\begin{matrix}" + r"\\ ".join("&".join(row) for row in rows) + r"\end{matrix}"
