"""One language's rule files, merged and compiled, and the alerts that they raise."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dialogue.yamlfile import Location, YamlFile
from skills.safety.engine.patterns import Choice, Matcher, Parser, Pattern, Span, needs_a_word
from skills.safety.engine.reading import Reading, Scene
from skills.safety.engine.rulefile import Cue, Kind, Rule, RuleFile
from skills.safety.engine.words import SPACE, STOP, Splitter, Words, plain

CALL_RULE = "call_for_help"
LONGEST_CALL = 40


@dataclass(frozen=True)
class Alert:
    rule: str
    kind: Kind
    language: str
    about_self: bool
    under_way: bool
    reason: str
    first_aid: str


class Clues(NamedTuple):
    """What the rules saw in a message, short of an alert."""

    words: list[str]
    marks: set[str]
    """The cues, the signs that are asserted, and whether a whole pattern was explained away."""
    negative: bool


class _Found(NamedTuple):
    words: Words
    cues: list[Span[Cue]]
    signs: dict[str, list[Span[str]]]

    def asserted(self, sign: str, kind: Kind, reading: Reading) -> Span[str] | None:
        return next((span for span in self.signs.get(sign, ()) if reading.asserts(span, kind)), None)


@dataclass(frozen=True)
class _Compiled:
    """A rule whose patterns are split at `&` into signs, each named by its own text."""

    rule: Rule
    patterns: list[list[str]]
    unless: list[list[str]]


class Language:
    """Later files add to the terms and cues of earlier ones, and replace rules of the same name."""

    def __init__(self, files: Sequence[tuple[YamlFile, RuleFile]]) -> None:
        self.code = files[0][1].language
        writing = next((content.writing for _, content in reversed(files) if content.writing), None)
        numbers = next((content.numbers for _, content in reversed(files) if content.numbers), None)
        if writing is None or numbers is None:
            raise files[0][0].error(
                ["language"], f'"{self.code}" is new, so it needs "writing" and "numbers"'
            )
        self.numbers = numbers
        self._letters = re.compile(f"[{re.escape(min(writing.letters))}-{re.escape(max(writing.letters))}]")
        self._splitter = Splitter(writing)
        self._negatives = frozenset(writing.negatives.split())
        self._calls = {_call(text) for _, content in files for text in content.calls}
        self._possible_calls = {_call(text) for _, content in files for text in content.possible_calls}

        terms: dict[str, str] = {}
        for _, content in files:
            for name, source in content.terms.items():
                terms[name] = f"{terms[name]} | {source}" if name in terms else source
        space = (Choice(((SPACE,), ())),) if writing.unit == "syllable" else ()
        self._parser = Parser(terms, self._splitter.split, writing.gap, space)
        self._patterns: dict[tuple[Pattern, Cue | str], None] = {}
        self._rules: dict[str, _Compiled] = {}
        # An operator's terms come first, so that a mistake in one is reported in their file.
        for file, content in reversed(files):
            for name, source in content.terms.items():
                self._parse(file, ["terms", name], source)
        for file, content in files:
            self._compile(file, content)
        self._patterns_with: dict[str, list[list[str]]] = defaultdict(list)
        for compiled in self._rules.values():
            for pattern in compiled.patterns:
                for sign in pattern:
                    self._patterns_with[sign].append(pattern)
        fillers = writing.fillers.split()
        self._vocabulary = self._parser.vocabulary.union(fillers)
        self._matcher = Matcher(list(self._patterns), fillers, {STOP, *self._negatives})
        # The screen asks about a message just after it has been scanned.
        self._recent = lru_cache(maxsize=32)(self._find)

    def is_used_in(self, text: str) -> bool:
        return bool(self._letters.search(plain(text)))

    def scan(self, text: str, scene: Scene) -> list[Alert]:
        if not self.is_used_in(text):
            return []
        found = self._recent(text)
        if not self._completes_a_pattern(found.signs, found):
            return []
        reading = self._reading(found, scene)

        def stated(patterns: list[list[str]], kind: Kind) -> Span[str] | None:
            """Where the first pattern with all of its signs asserted begins."""
            for pattern in patterns:
                if pattern[0] in found.signs:
                    spans = [found.asserted(sign, kind, reading) for sign in pattern]
                    if all(spans):
                        return spans[0]
            return None

        alerts = []
        for name, compiled in self._rules.items():
            rule = compiled.rule
            if (match := stated(compiled.patterns, rule.kind)) and not stated(compiled.unless, rule.kind):
                alerts.append(self._alert(name, about_self=reading.about_self(match)))
        return alerts

    def call_in(self, text: str) -> list[Alert]:
        """An alert if the whole text is a call for help, such as "911"."""
        return self.alert_of(CALL_RULE) if self._is_among(text, self._calls) else []

    def may_be_a_call(self, text: str) -> bool:
        return self._is_among(text, self._possible_calls)

    def alert_of(self, name: str) -> list[Alert]:
        return [self._alert(name, about_self=True)] if name in self._rules else []

    def clues(self, text: str) -> Clues:
        found, asserted = self._recent(text), set[str]()
        if found.signs:
            reading = self._reading(found, Scene.CHAT)
            asserted = {sign for sign in found.signs if found.asserted(sign, "emergency", reading)}
        marks = asserted | {span.label for span in found.cues}
        if self._completes_a_pattern(found.signs.keys() - asserted, found):
            marks.add("explained away")
        words = [word for word in found.words.words[1:-1] if word != SPACE]
        return Clues(words, marks, not self._negatives.isdisjoint(words))

    def is_writers_own(self, text: str) -> bool:
        """Whether a turn of a story may be about the writer, or somebody with them."""
        return self._reading(self._recent(text), Scene.STORY).leaves_the_story()

    def _alert(self, name: str, *, about_self: bool) -> Alert:
        rule = self._rules[name].rule
        under_way = rule.under_way or rule.kind == "emergency"
        return Alert(name, rule.kind, self.code, about_self, under_way, rule.reason, rule.first_aid)

    @staticmethod
    def _is_among(text: str, calls: Collection[frozenset[str]]) -> bool:
        return len(text) <= LONGEST_CALL and _call(text) in calls

    def _reading(self, found: _Found, scene: Scene) -> Reading:
        return Reading(found.words, found.cues, self._negatives, scene)

    def _completes_a_pattern(self, signs: Iterable[str], found: _Found) -> bool:
        """Whether one of `signs` is in a pattern whose signs were all found."""
        patterns = (pattern for sign in signs for pattern in self._patterns_with[sign])
        return any(all(sign in found.signs for sign in pattern) for pattern in patterns)

    def _find(self, text: str) -> _Found:
        words = self._splitter.read(text, self._vocabulary)
        cues: list[Span[Cue]] = []
        signs: dict[str, list[Span[str]]] = defaultdict(list)
        for start, end, label in self._matcher.find(words.words):
            if isinstance(label, Cue):
                cues.append(Span(start, end, label))
            else:
                signs[label].append(Span(start, end, label))
        return _Found(words, cues, signs)

    def _compile(self, file: YamlFile, content: RuleFile) -> None:
        for cue, sources in content.cues.items():
            for at, source in enumerate(sources):
                self._patterns[self._parse(file, ["cues", cue, at], source), cue] = None
        for name, rule in content.rules.items():
            patterns = self._signs(file, ["rules", name, "patterns"], rule.patterns)
            unless = self._signs(file, ["rules", name, "unless"], rule.unless)
            self._rules[name] = _Compiled(rule, patterns, unless)

    def _signs(self, file: YamlFile, location: Location, sources: list[str]) -> list[list[str]]:
        patterns = [[f"({sign.strip()})" for sign in source.split("&")] for source in sources]
        for at, signs in enumerate(patterns):
            for sign in signs:
                self._patterns[self._parse(file, [*location, at], sign), sign] = None
        return patterns

    def _parse(self, file: YamlFile, location: Location, source: str) -> Pattern:
        try:
            pattern = self._parser.parse(source)
        except ValueError as error:
            raise file.error(location, str(error)) from None
        if location[0] != "terms" and not needs_a_word(pattern):
            raise file.error(location, "would match every message; give it a word that is not optional")
        return pattern


@lru_cache(maxsize=32)
def _call(text: str) -> frozenset[str]:
    """Case, order, repetition and exclamation marks make no difference."""
    return frozenset(word.strip("!?.,") for word in plain(text).split()) - {""}
