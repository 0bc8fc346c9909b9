"""Finds the knowledge base's phrases in a text.

A phrase is one or more parts joined by `+`, which may stand in any order near each other. A part is a run of
slots, and a slot is a word, a group, or several of them joined by `/`.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.words import Splitter, Word, tokens

# A match's looseness counts the words between its parts, and more for each break that it crosses.
PIECE_BREAK = 2
SENTENCE_BREAK = 2
MAX_GAP = 4
MAX_LOOSENESS = 9
CLOSE_CARRY_OVER = 5
MAX_FILLERS = 4

Span = tuple[int, ...]
"""Positions of words."""


class Sense(Enum):
    FINDING = auto()
    HINT = auto()
    DENIAL = auto()
    CONDITION = auto()
    TERM = auto()
    """A finding as a clinic's records name it."""
    NOTHING = auto()


class Pattern(NamedTuple):
    sense: Sense
    key: str
    parts: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Match:
    sense: Sense
    key: str
    span: Span
    looseness: int
    crosses: bool
    """Whether it reaches over a comma, an "and" or a full stop."""

    @property
    def is_name(self) -> bool:
        """A name or a hint takes no words from the findings in it: a "tension headache" is a headache."""
        return self.sense in (Sense.CONDITION, Sense.TERM, Sense.HINT)


class Lexicon:
    def __init__(self, knowledge: Knowledge, splitter: Splitter, terms: Sequence[str] = ()) -> None:
        language = knowledge.language
        self._splitter = splitter
        self._groups = language.groups
        self._findings = knowledge.findings
        self._slots: dict[str, int] = {}
        self._by_stem: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
        self.vocabulary: set[str] = set()
        self.body = {splitter.stems(word)[-1] for part in language.body_parts for word in self._members(part)}
        self._negations = {*language.negations, *language.short_negations}

        patterns = [self._compile(Sense.NOTHING, "", phrase) for phrase in language.ignore]
        for key, finding in knowledge.findings.items():
            patterns += [self._compile(Sense.FINDING, key, phrase) for phrase in finding.phrases]
            patterns += [self._compile(Sense.HINT, key, phrase) for phrase in finding.hints]
            patterns += [self._compile(Sense.DENIAL, key, phrase) for phrase in finding.denials]
        names = [(Sense.CONDITION, key, name) for key, c in knowledge.conditions.items() for name in c.names]
        for sense, key, name in [*names, *((Sense.TERM, term, term) for term in terms)]:
            if words := [token for token in tokens(name) if token[0].isalnum()]:
                patterns.append(self._compile(sense, key, " ".join(words)))
        # Filing a pattern under its least used slot keeps the candidates for a text few.
        uses = Counter(slot for pattern in patterns for part in pattern.parts for slot in part)
        self._by_slot: dict[int, list[tuple[frozenset[int], Pattern]]] = defaultdict(list)
        for pattern in patterns:
            slots = frozenset(slot for part in pattern.parts for slot in part)
            self._by_slot[min(slots, key=uses.__getitem__)].append((slots, pattern))

    def example(self, phrase: str, choose: Callable[[list[str]], str] = itemgetter(0)) -> str:
        """One way in which a phrase may be said."""
        return " ".join(choose(list(self._members(slot))) for slot in phrase.replace("+", " ").split())

    def find(self, words: Sequence[Word], skip: set[int]) -> list[Match]:
        """The phrases in a text, leaving out the words at `skip`."""
        hits = self._slot_hits(words, skip)
        present = set(hits)
        matches = {
            match
            for slot in hits
            for slots, pattern in self._by_slot.get(slot, ())
            if slots <= present
            for match in self._matches(pattern, hits, words)
        }
        named = [match for match in matches if match.is_name and not match.crosses]
        rivals = [match for match in matches if not match.is_name]
        kept = self._longest(self._best_paired(rivals, words))
        hints = [match for match in named if match.sense is Sense.HINT]
        names = self._longest([match for match in named if match.sense is not Sense.HINT])
        return sorted([*kept, *names, *hints], key=lambda match: (match.span, match.key))

    def _members(self, slot: str) -> Iterator[str]:
        for option in filter(None, slot.split("/")):
            yield from self._groups.get(option) or [option]

    def _compile(self, sense: Sense, key: str, phrase: str) -> Pattern:
        parts = (self._splitter.reworded(part).split() for part in phrase.split("+"))
        return Pattern(sense, key, tuple(tuple(map(self._slot, part)) for part in parts))

    def _slot(self, slot: str) -> int:
        if slot not in self._slots:
            self._slots[slot] = len(self._slots)
            for member in self._members(slot):
                self.vocabulary.update(tokens(member))
                if stems := self._splitter.stems(member):
                    self._by_stem[stems[0]].append((stems, self._slots[slot]))
        return self._slots[slot]

    def _slot_hits(self, words: Sequence[Word], skip: set[int]) -> dict[int, dict[int, list[Span]]]:
        """For each slot, the spans that fill it, by where they start."""
        hits: dict[int, dict[int, list[Span]]] = {}
        for start, word in enumerate(words):
            if start in skip:
                continue
            for stems, slot in self._by_stem.get(word.stem, ()):
                span = [start]
                for stem in stems[1:]:
                    position = next((p for p in _following(words, span[-1]) if words[p].stem == stem), None)
                    if position is None:
                        break
                    span.append(position)
                else:
                    hits.setdefault(slot, {}).setdefault(start, []).append(tuple(span))
        return hits

    def _matches(
        self, pattern: Pattern, hits: dict[int, dict[int, list[Span]]], words: Sequence[Word]
    ) -> Iterator[Match]:
        first, *others = (_runs(part, hits, words) for part in pattern.parts)
        for span in first:
            for rest in product(*(_nearest(spans, span) for spans in others)):
                parts = sorted([span, *rest])
                if any(left[-1] >= right[0] for left, right in pairwise(parts)):
                    continue
                gaps = [words[right[0]].place - words[left[-1]].place - 1 for left, right in pairwise(parts)]
                start, end = words[parts[0][0]], words[parts[-1][-1]]
                breaks = (end.piece - start.piece) * PIECE_BREAK
                looseness = sum(max(gap, 0) for gap in gaps) + breaks
                looseness += (end.sentence - start.sentence) * SENTENCE_BREAK
                if max(gaps, default=0) <= MAX_GAP and looseness <= MAX_LOOSENESS:
                    whole = tuple(position for part in parts for position in part)
                    # A phrase that holds its own "and" crosses nothing.
                    crosses = len({words[p].piece for p in whole if not words[p].joins}) > 1 + sum(
                        words[p].joins for p in whole
                    )
                    yield Match(pattern.sense, pattern.key, whole, looseness, crosses)

    def _best_paired(self, matches: Sequence[Match], words: Sequence[Word]) -> list[Match]:
        """Drops pairings of words that belong elsewhere: "leg pain" in "chest pain and leg swelling"."""
        kept: list[Match] = []
        users: dict[int, list[Match]] = defaultdict(list)
        for match in sorted(
            matches, key=lambda match: (self._denies(match, words), match.looseness, match.span)
        ):
            if self._may_pair(match, users, words):
                kept.append(match)
                for position in () if self._is_vague(match) else match.span:
                    users[position].append(match)
        return kept

    def _is_vague(self, match: Match) -> bool:
        """A bare "swelling" leaves its word free for a phrase that says of what."""
        finding = self._findings.get(match.key)
        return finding is not None and len(match.span) == 1 and finding.kind == "symptom" and not finding.ask

    def _denies(self, match: Match, words: Sequence[Word]) -> bool:
        return match.sense is Sense.FINDING and any(words[p].text in self._negations for p in match.span)

    def _may_pair(self, match: Match, users: dict[int, list[Match]], words: Sequence[Word]) -> bool:
        own = set(match.span)
        if self._denies(match, words):
            # "No periods" is a finding, but in "no irregular periods" the "no" denies another.
            others = (other for p in own for other in users[p] if other.sense is Sense.FINDING)
            return not match.crosses and all(own.issuperset(o.span) or self._denies(o, words) for o in others)
        if not match.looseness:
            return True
        tighter = {p: [o for o in users[p] if o.looseness < match.looseness] for p in match.span}
        body = {p for p in own if words[p].stem in self.body}
        taken = any(not own.issuperset(other.span) for p in own - body for other in tighter[p])
        spare = {p for p in own if not tighter[p] and not words[p].filler}
        if not match.crosses:
            return bool(spare) or not taken
        carries_over = match.span[0] in body or (len(match.span) > 2 and match.span[1] in body)
        if words[match.span[0]].sentence != words[match.span[-1]].sentence:
            return carries_over and not taken
        if body:
            return (bool(spare & body) and match.looseness <= CLOSE_CARRY_OVER) or (
                carries_over and not taken
            )
        # "Cough and pain" are two complaints, but "pregnant and bleeding" is one.
        alone = (other for p in own for other in tighter[p] if len(other.span) == 1 and other.key)
        return bool(spare) and all(self._findings[other.key].kind == "history" for other in alone)

    def _longest(self, matches: Sequence[Match]) -> list[Match]:
        """Drops a match that lies inside a phrase of its own, as "fever" does in "hay fever"."""
        covering: dict[int, list[Match]] = defaultdict(list)
        for match in matches:
            if not match.crosses or match.looseness <= CLOSE_CARRY_OVER:
                for position in match.span:
                    covering[position].append(match)
        return [m for m in matches if not any(self._hides(outer, m) for outer in covering[m.span[0]])]

    def _hides(self, outer: Match, inner: Match) -> bool:
        if not set(inner.span) < set(outer.span):
            return False
        if outer.sense is not Sense.FINDING or inner.sense is not Sense.FINDING:
            return True
        # "Coughing at night" is still a cough, and "pregnant and bleeding" still a pregnancy.
        finding = self._findings[outer.key]
        adds_to = finding.kind == "detail" or inner.key in finding.needs
        return not adds_to and self._findings[inner.key].kind == "symptom"


def _following(words: Sequence[Word], position: int) -> Iterator[int]:
    """Where a phrase may go on: at the next word, or after some fillers."""
    for later in range(position + 1, min(position + MAX_FILLERS + 2, len(words))):
        if words[later].clause != words[position].clause:
            return
        yield later
        if not words[later].filler:
            return


def _runs(part: Sequence[int], hits: dict[int, dict[int, list[Span]]], words: Sequence[Word]) -> list[Span]:
    runs = [span for spans in hits[part[0]].values() for span in spans]
    for slot in part[1:]:
        runs = [
            run + span for run in runs for p in _following(words, run[-1]) for span in hits[slot].get(p, ())
        ]
    return runs


def _nearest(spans: Sequence[Span], to: Span) -> Sequence[Span]:
    middle = bisect_left(spans, to[0], key=lambda span: span[0])
    return spans[max(middle - 2, 0) : middle + 2]
