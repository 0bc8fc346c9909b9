"""Puts what the engine writes into the language of the turn, by locales/CODE/writing.yml."""

import re
from functools import cache, cached_property

from pydantic import Field

from dialogue.languages import current_language, shipped_languages
from dialogue.phrases import PLACEHOLDER, fill
from dialogue.yamlfile import Strict, load
from skills.math.engine.reading.restating import LOCALES

LONGEST_QUESTION = 300

_WORD = re.compile(r"(?!sqrt)[A-Za-z]{4}| (?:of|in|to|as|for|the) ")


class Writing(Strict):
    label: str = "Q{number}"
    """Of a numbered question."""
    formulas: dict[str, str] = Field(default_factory=dict)
    """Patterns for the words that are printed in formulas, each with what replaces it."""
    questions: dict[str, str] = Field(default_factory=dict)
    """Templates of questions and hints, each under its English. `{question}` is another of them."""
    topics: dict[str, str] = Field(default_factory=dict)
    """The names of the bank's topics, with commas. The first is the one that is shown."""
    glossary: dict[str, str] = Field(default_factory=dict)
    workbook: dict[str, str] = Field(default_factory=dict)
    """Headings, and the words that a cell may hold in place of a sentence."""

    @cached_property
    def question_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        def pattern(english: str) -> str:
            parts = PLACEHOLDER.split(english)
            return "".join(f"(?P<{each}>.+?)" if at % 2 else re.escape(each) for at, each in enumerate(parts))

        return [(re.compile(pattern(english)), template) for english, template in self.questions.items()]


def writing() -> Writing:
    """It is empty for English, and for a language that has no such file."""
    return _writing_of(current_language())


def formula_in_language(text: str) -> str:
    for pattern, words in writing().formulas.items():
        text = re.sub(pattern, words, text)
    return text


def question_in_language(text: str) -> str:
    """A question that no template fits, as an operator's own may not, stays as it was written."""
    for pattern, template in writing().question_patterns if len(text) <= LONGEST_QUESTION else ():
        if found := pattern.fullmatch(text):
            values = {
                name: question_in_language(f"{each}.") if name == "question" else formula_in_language(each)
                for name, each in found.groupdict().items()
            }
            if not any(map(_WORD.search, values.values())):
                return fill(template, values, shipped_languages()[current_language()])
    return text


def question_label(number: object) -> str:
    return writing().label.format(number=number)


def own_word(english: str) -> str:
    """A word of the workbook."""
    return writing().workbook.get(english, english)


def topic_names(topic: str) -> list[str]:
    return [each.strip() for each in writing().topics.get(topic, topic).split(",")]


def longest_named(names: list[str], text: str) -> list[str]:
    """Those that a text holds, however it is spaced, unless they are only part of a longer one."""
    said = text.replace(" ", "")
    held = {name: bare for name in names if (bare := name.replace(" ", "")) in said}
    return [name for name, bare in held.items() if not any(bare in other != bare for other in held.values())]


@cache
def _writing_of(code: str) -> Writing:
    path = LOCALES / code / "writing.yml"
    return load(path, Writing) if path.exists() else Writing()
