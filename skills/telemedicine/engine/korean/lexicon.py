"""Finds the knowledge base's Korean phrases among a text's words.

A phrase is one or more parts joined by `+`. A part is a run of slots, and a slot is a word, a group, or
several of them joined by `/`. Kiwi splits a compound differently from one sentence to the next, so a word is
looked up in the morphemes run together, and in the text as it was written.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.korean.links import REACH, Links
from skills.telemedicine.engine.korean.vocabulary import DOUBT, Vocabulary, is_group, options_in
from skills.telemedicine.engine.korean.words import ABOUT_TO, AS_IF, NEGATIONS, Kind, Pause, Word
from skills.telemedicine.engine.reading.lexicon import Sense, Span

LONGEST_WORD = 16
MAX_SKIPPED = 3
NEAREST = 2
_ASIDES = ("까지", "처럼", "부터", "보다", "만큼", "같이")
_OPPOSITES = ("무", "비", "불", "미", "항", "저", "고", "탈", "반", "해")


@dataclass(frozen=True)
class Phrase:
    sense: Sense
    key: str
    parts: tuple[str, ...]
    doubtful: bool = False


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    span: Span

    @property
    def key(self) -> str:
        return self.phrase.key

    @property
    def sense(self) -> Sense:
        return self.phrase.sense


class Lexicon:
    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary, terms: Sequence[str] = ()) -> None:
        self.vocabulary = vocabulary
        written = [(Sense.NOTHING, "", phrase) for phrase in vocabulary.ignore]
        for key, finding in knowledge.findings.items():
            written += [(Sense.FINDING, key, phrase) for phrase in finding.phrases]
            written += [(Sense.DENIAL, key, phrase) for phrase in finding.denials]
        names = [(Sense.CONDITION, key, name) for key, c in knowledge.conditions.items() for name in c.names]
        names += [(Sense.FINDING, key, f.name) for key, f in knowledge.findings.items() if " " in f.name]
        for sense, key, name in [*names, *((Sense.TERM, term, term) for term in terms)]:
            written.append((sense, key, "".join(filter(str.isalnum, name.lower()))))
        self._by_opening: dict[str, list[Phrase]] = defaultdict(list)
        for sense, key, text in filter(all, written[len(vocabulary.ignore) :]):
            self._add(sense, key, text)
        for text in vocabulary.ignore:
            self._add(Sense.NOTHING, "", text)
        texts = chain((text for _, _, text in written), *vocabulary.groups.values(), vocabulary.topic_words)
        self.words = {option for text in texts for option in options_in(text) if not is_group(option)}
        self.beginnings = {word[:length] for word in self.words for length in range(1, len(word) + 1)}

    def find(self, text: str, words: Sequence[Word], unavailable: set[int]) -> list[Match]:
        """`unavailable` are the words that are spoken for, such as those of a time."""
        search = _Search(self, text, words, unavailable)
        phrases = dict.fromkeys(
            phrase for word in list(search.found) for phrase in self._by_opening.get(word, ())
        )
        matches = (Match(phrase, span) for phrase in phrases for span in search.phrase(phrase.parts))
        # 감기약 names no illness.
        whole = (
            match
            for match in matches
            if match.sense is not Sense.CONDITION or words[match.span[-1]].text[-1] in match.phrase.parts[0]
        )
        return sorted(whole, key=lambda match: (match.span, match.key))

    def _add(self, sense: Sense, key: str, text: str) -> None:
        parts = tuple(part.strip() for part in text.removesuffix(DOUBT).split("+"))
        phrase = Phrase(sense, key, parts, text.endswith(DOUBT))
        for word in set(self._openings(parts[0])):
            self._by_opening[word].append(phrase)

    def _openings(self, run: str) -> Iterator[str]:
        for option in options_in(run.split()[0]):
            if is_group(option):
                yield from chain.from_iterable(map(self._openings, self.vocabulary.groups[option]))
            else:
                yield option


class _Search:
    """One text, and what has been looked up in it so far."""

    def __init__(self, lexicon: Lexicon, text: str, words: Sequence[Word], unavailable: set[int]) -> None:
        self._lexicon, self._text, self._words = lexicon, text, words
        self._vocabulary = lexicon.vocabulary
        self._links = Links(words, lexicon.vocabulary)
        self._runs: dict[str, dict[int, list[Span]]] = {}
        self.found: dict[str, set[Span]] = defaultdict(set)
        for position in range(len(words)):
            if position not in unavailable:
                for word, last in chain(self._in_morphemes(position), self._as_written(position)):
                    # As written, "숨차지 않아요" begins with 숨차, and the negation has been moved inside it.
                    moved = [p for p in range(position, last) if words[p].start == words[p].end]
                    kept = (p for p in range(position, last + 1) if p not in moved or words[p].text in word)
                    self.found[word].add(tuple(kept))

    def phrase(self, parts: Sequence[str]) -> set[Span]:
        first, *others = parts
        spans = set(chain.from_iterable(self._run(first).values()))
        for part in others:
            starts = self._run(part) if spans else {}
            spans = {tuple(sorted(span + more)) for span in spans for more in self._beside(span, starts)}
        return spans

    def _beside(self, span: Span, starts: dict[int, list[Span]]) -> list[Span]:
        """The nearest occurrences of a part that belong with a span."""
        near = (each for p in range(span[0] - REACH, span[-1] + REACH) for each in starts.get(p, ()))
        linked = (each for each in near if set(each).isdisjoint(span) and self._links.joins(span, each))
        return sorted(linked, key=lambda each: (abs(each[0] - span[-1]), -len(each)))[:NEAREST]

    def _run(self, run: str) -> dict[int, list[Span]]:
        """Its occurrences, by where they start."""
        if run not in self._runs:
            head, _, slot = run.rpartition(" ")
            if "+" in run:
                spans: Iterable[Span] = self.phrase([part.strip() for part in run.split("+")])
            elif head:
                heads = chain.from_iterable(self._run(head).values())
                spans = [span + more for span in heads for more in self._next(span[-1], self._run(slot))]
            else:
                spans = set(chain.from_iterable(map(self._option, options_in(slot))))
            starts = self._runs.setdefault(run, {})
            for span in sorted(spans):
                starts.setdefault(span[0], []).append(span)
        return self._runs[run]

    def _option(self, option: str) -> Iterable[Span]:
        if not is_group(option):
            return self.found.get(option, ())
        members = map(self._run, self._vocabulary.groups[option])
        return [span for starts in members for spans in starts.values() for span in spans]

    def _next(self, last: int, starts: dict[int, list[Span]]) -> list[Span]:
        """Within a run, only words that change nothing may come between."""
        words = self._words
        for position in range(last + 1, min(last + 2 + MAX_SKIPPED, len(words))):
            if words[position - 1].pause >= Pause.SENTENCE or "," in words[position - 1].mark:
                break
            if position in starts:
                return starts[position]
            word = words[position]
            idle = word.kind in (Kind.ADVERB, Kind.HELPER) or word.text in self._vocabulary.fillers
            # "숨이 목까지 차요", "생리가 2주 늦어요"
            idle |= word.particle.startswith(_ASIDES) or word.kind is Kind.NUMBER
            idle |= word.text in self._vocabulary.units or word.text in self._vocabulary.spans
            simile = any(each.text in (ABOUT_TO, AS_IF) for each in words[position : position + 2])
            light = word.text in ("하다", "거리다") or word.ending == "게" or simile
            if not (idle or light or word.text in NEGATIONS) or words[position - 1].pause >= Pause.COORDINATE:
                break
        return []

    def _in_morphemes(self, first: int) -> Iterator[tuple[str, int]]:
        words, lexicon, spelt = self._words, self._lexicon, ""
        for last in range(first, len(words)):
            word = words[last]
            # 따끔 is in 따끔거리다, but 머리 is not in 머리카락.
            for length in range(1, min(len(word.text), LONGEST_WORD)):
                begun = spelt + word.text[:length]
                own = begun in self._vocabulary.topic_words and word.text in lexicon.words
                if length > 1 and begun in lexicon.words and not own:
                    yield begun, last
            if last == first and word.is_verb and word.ending and last + 1 < len(words):
                # Kiwi finds 두꺼워지다 in one sentence, and 두껍다 with 지다 in another.
                compound = self._text[word.start : words[last + 1].start].strip() + words[last + 1].text
                yield from [(compound, last + 1)] * (compound in lexicon.words)
            if last == first and word.kind is Kind.NOUN and word.text not in lexicon.words:
                yield from ((head, last) for head in _heads(word.text) if head in lexicon.words)
            spelt += word.text
            # "10분 만에" holds no 분만.
            apart = last > first and (words[last - 1].particle or words[last - 1].end < word.start)
            counted = words[first].text in self._vocabulary.numerals
            if spelt in lexicon.words and (counted or not apart or len(spelt) > 2):
                yield spelt, last
            if spelt not in lexicon.beginnings or word.pause >= Pause.COORDINATE:
                return

    def _as_written(self, first: int) -> Iterator[tuple[str, int]]:
        words, lexicon, spelt, last = self._words, self._lexicon, "", first
        start = words[first].start
        if words[first].end == start:
            return
        for at in range(start, min(start + 2 * LONGEST_WORD, len(self._text))):
            if self._text[at] == " ":
                continue
            spelt += self._text[at]
            if spelt not in lexicon.beginnings:
                return
            while last + 1 < len(words) and words[last + 1].start <= at:
                last += 1
            spaced = at + 1 - start > len(spelt)
            known = words[first].text in lexicon.words and len(words[first].text) > len(spelt)
            if spelt in lexicon.words and len(spelt) > 1 + spaced and not known:
                yield spelt, last


def _heads(noun: str) -> list[str]:
    """What a compound may be a kind of, as 물설사 is of 설사."""
    return [] if noun.startswith(_OPPOSITES) else [noun[cut:] for cut in (1, 2) if len(noun) - cut > 1]
