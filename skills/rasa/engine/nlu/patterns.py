"""Finds a project's regexes and lookup tables in a text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import regex

from skills.rasa.engine.nlu.parse import Entity

REGEX_SECONDS = 0.1
"""An operator's pattern can take exponential time on a stranger's text."""

# Chinese and Japanese have no spaces, so each of their characters is a token.
TOKEN = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W\u3040-\u30ff\u4e00-\u9fff]+|[^\w\s]")


class Patterns:
    """Lookup tables are searched by token, so their size costs a message nothing."""

    def __init__(
        self,
        regexes: Mapping[str, Sequence[str]],
        lookups: Mapping[str, Sequence[str]],
        *,
        case_sensitive: bool = False,
    ) -> None:
        flags = 0 if case_sensitive else regex.IGNORECASE
        self._fold = str if case_sensitive else str.casefold
        self._regexes = [(name, regex.compile(p, flags)) for name, each in regexes.items() for p in each]
        self._phrases: dict[tuple[str, ...], list[str]] = {}
        for name, entries in lookups.items():
            for phrase in {tuple(map(self._fold, TOKEN.findall(entry))) for entry in entries}:
                self._phrases.setdefault(phrase, []).append(name)
        self._longest = max(map(len, self._phrases), default=0)

    def __bool__(self) -> bool:
        return bool(self._regexes or self._phrases)

    def find(self, text: str) -> list[Entity]:
        return [
            Entity(entity=name, value=text[start:end], start=start, end=end, extractor="RegexEntityExtractor")
            for name, start, end in dict.fromkeys([*self._matched(text), *self._listed(text)])
            if end > start
        ]

    def _matched(self, text: str) -> Iterator[tuple[str, int, int]]:
        for name, pattern in self._regexes:
            with suppress(TimeoutError):
                for match in pattern.finditer(text, timeout=REGEX_SECONDS):
                    yield name, match.start(), match.end()

    def _listed(self, text: str) -> Iterator[tuple[str, int, int]]:
        """The longest entry of each table at each place."""
        tokens = list(TOKEN.finditer(text)) if self._phrases else []
        words = tuple(self._fold(token[0]) for token in tokens)
        free_from: dict[str, int] = {}
        for first in range(len(words)):
            for last in range(min(first + self._longest, len(words)), first, -1):
                for name in self._phrases.get(words[first:last], ()):
                    if first >= free_from.get(name, 0):
                        free_from[name] = last
                        yield name, tokens[first].start(), tokens[last - 1].end()
