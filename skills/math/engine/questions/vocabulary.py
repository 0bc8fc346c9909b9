"""Loads vocabulary.yml, and compiles its phrases."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA

from dialogue.text.words import words
from dialogue.yamlfile import Strict, load

OPERAND = r"(?:-?\d+(?:\.\d+)?(?:/\d+)?|\([^()]{1,40}\))"


class _File(Strict):
    operations: dict[str, str]
    tasks: dict[str, str]
    forms: dict[str, str]
    cues: dict[str, str]
    asides: str
    harmless: str
    meaningful: str
    answering: str
    questioning: str
    the_last_value: str
    asking: dict[str, str]
    signs: dict[str, str]


class Cue(NamedTuple):
    group: str
    """`tasks`, `forms` or `cues`."""
    name: str


class Vocabulary(NamedTuple):
    operations: list[tuple[str, re.Pattern[str], str]]
    """A word that the pattern needs, which is far quicker to look for; the pattern; and its meaning."""
    cues: dict[str, Cue]
    """By each phrase that gives one."""
    phrases: re.Pattern[str]
    asides: re.Pattern[str]
    harmless: frozenset[str]
    meaningful: frozenset[str]
    answering: frozenset[str]
    questioning: frozenset[str]
    the_last_value: re.Pattern[str]
    asking: dict[str, str]
    signs: dict[str, str]
    """By each word that names one."""

    def mended(self, word: str) -> str:
        """The verb that a word is a slip of the fingers away from, as "slove" is; or else the word."""
        lower = word.lower()
        if lower in self.cues or lower in self.harmless or lower in self.meaningful:
            return word
        verbs = (name for name in ("solve", "expand", "factorise", "simplify") if name[0] == lower[0])
        return next((verb for verb in verbs if OSA.distance(verb, lower, score_cutoff=1) == 1), word)


def entries(listed: str) -> list[str]:
    return [each.strip() for each in listed.split(",") if each.strip()]


def stems(text: str, letters: int) -> frozenset[str]:
    return frozenset(word.removesuffix("'s").removesuffix("s")[:letters] for word in words(text))


@cache
def vocabulary() -> Vocabulary:
    file = load(Path(__file__).with_name("vocabulary.yml"), _File)
    groups = {"tasks": file.tasks, "forms": file.forms, "cues": file.cues}
    cues = {
        phrase: Cue(group, name)
        for group, named in groups.items()
        for name, listed in named.items()
        for phrase in entries(listed)
    }
    return Vocabulary(
        [
            (_longest_word(each), _operation(each, "{unit}" in means), means)
            for means, listed in file.operations.items()
            for each in entries(listed)
        ],
        cues,
        _any_of(cues),
        _any_of(entries(file.asides)),
        frozenset(f"{file.harmless} {file.answering}".split()),
        frozenset(file.meaningful.split()),
        frozenset(file.answering.split()),
        frozenset(file.questioning.split()),
        _any_of(entries(file.the_last_value)),
        file.asking,
        {word: sign for sign, listed in file.signs.items() for word in entries(listed)},
    )


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """The longest phrase wins."""
    choices = [
        re.escape(each).replace(r"\{n\}", r"\d{1,3}[a-h]?(?!\.?\d|[x-z^/(]| ?[-+*/=] ?\w)")
        for each in sorted(phrases, key=len, reverse=True)
    ]
    return re.compile(rf"(?<![A-Za-z\\'])(?:{'|'.join(choices)})(?![A-Za-z'])", re.IGNORECASE)


def _longest_word(phrase: str) -> str:
    return max(re.findall(r"(?<!\{)[^\W\d]+", phrase.lower()), key=len, default="")


def _operation(phrase: str, of_lengths: bool) -> re.Pattern[str]:
    pattern = re.escape(phrase).replace("%", " ?%")
    units = {"a": r"(?: ?(?P<unit>[mck]?m)\b)?", "b": r"(?(unit) ?(?P=unit))"} if of_lengths else {}
    for name in "ab":
        pattern = pattern.replace(rf"\{{{name}\}}", f"[£$€]?(?P<{name}>{OPERAND}){units.get(name, '')}")
    return re.compile(
        rf"(?<![\w.^/)])(?!(?<=[\w)] )-\d(?<![A-Za-z]{{2}} -\d)){pattern}(?![\w^/(%]|\.\d)", re.IGNORECASE
    )
