"""Looks an idea up in glossary.yml."""

from functools import cache
from pathlib import Path

from pydantic import RootModel

from dialogue.yamlfile import load
from skills.math.engine.questions.vocabulary import entries, stems
from skills.math.engine.translation import longest_named, writing

STEM_LETTERS = 9


def explain(text: str) -> str:
    """The account of the idea that is named in the most words. "What does it mean?" names no average."""
    if translated := {name: each for names, each in writing().glossary.items() for name in entries(names)}:
        return translated.get(max(longest_named(list(translated), text), key=len, default=""), "")
    said = stems(text, STEM_LETTERS) - ({"mean"} if "does" in text.lower() else set())
    named = [(len(name), account) for name, account in _accounts() if name <= said]
    return max(named, key=lambda each: each[0], default=(0, ""))[1]


@cache
def _accounts() -> list[tuple[frozenset[str], str]]:
    glossary = load(Path(__file__).with_name("glossary.yml"), RootModel[dict[str, str]]).root
    return [
        (stems(name, STEM_LETTERS), account) for names, account in glossary.items() for name in entries(names)
    ]
