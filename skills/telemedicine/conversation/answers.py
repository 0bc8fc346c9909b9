"""Recognises plain answers, such as "yes", "not sure" and "why?". Their words are listed in skill.yml."""

import re
from dataclasses import dataclass
from enum import StrEnum

from dialogue.phrases import Phrases
from skills.telemedicine.engine.reading.words import Sayings, tokens

_WORDS_READ = 200
_QUERY_WORDS = 5


class Said(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    WHY = "why"
    FINISH = "finish"
    CORRECTION = "correction"
    FEMALE = "female"
    MALE = "male"


@dataclass(frozen=True)
class Answer:
    said: Said | None
    rest: str
    """What follows the answer, or the whole text if there is none."""


class Answers:
    def __init__(self, phrases: Phrases) -> None:
        def listed(key: str) -> list[str]:
            return [item.strip() for item in phrases(key).split(",")]

        self._sayings = Sayings((tokens(saying), said) for said in Said for saying in listed(f"words_{said}"))
        self._pauses = set(listed("words_that_hesitate"))
        self._openers = set(listed("words_that_open"))
        self._continuations = set(listed("words_that_continue"))
        self._pronouns = set(listed("words_for_the_patient"))
        self._queries = Sayings((tokens(saying), True) for saying in listed("words_about_the_result"))

    def asks_about_the_result(self, text: str) -> bool:
        """One short clause, since a second might tell of a change for the worse."""
        words = tokens(text[:_WORDS_READ].rstrip("?!. "))
        if not words or not (found := self._queries.at(words, 0)):
            return False
        rest = words[found[0] :]
        return len(rest) <= _QUERY_WORDS and all(word[0].isalnum() for word in rest)

    def opens_with_pronoun(self, text: str) -> bool:
        return not self._pronouns.isdisjoint(re.findall(r"\w+", text[:_WORDS_READ].lower())[:1])

    def read(self, text: str) -> Answer:
        """Finds an answer at the start, as in "no, but I'm dizzy". "No fever" holds none."""
        words = tokens(text[:_WORDS_READ])
        start = next((p for p, word in enumerate(words) if word[0].isalnum() and word not in self._pauses), 0)
        if not words or not (found := self._sayings.at(words, start)):
            return Answer(None, _without(text, words[:start]))
        end, said = start + found[0], found[1]
        following = words[end] if end < len(words) else "."
        if (
            following[0].isalnum()
            and following not in self._continuations
            and words[start] not in self._openers
        ):
            return Answer(None, text)
        return Answer(said, _without(text, words[:end]))


def _without(text: str, opening: list[str]) -> str:
    count = sum(word[0].isalnum() for word in opening)
    return re.sub(rf"^\W*(?:[\w'’]+\W*){{{count}}}", "", text, count=1)
