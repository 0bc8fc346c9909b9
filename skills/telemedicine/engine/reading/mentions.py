"""Proposes the findings that a text mentions, and decides which of them are true of the patient."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dialogue.text.frequencies import zipfs
from skills.telemedicine.engine.bayes import Vector, softmax
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.lexicon import Match, Sense, Span
from skills.telemedicine.engine.reading.numbers import Numbers
from skills.telemedicine.engine.reading.tagger import ANY_FINDING, FIRST_FINDING, Status, Tagger, Tags
from skills.telemedicine.engine.reading.words import Word

PROPOSED_FROM = -1.5
"""The encoder's output from which a finding is worth judging."""
COMMON = 4.5
"""On the Zipf scale."""
TRUSTED, BRIEF = 0.8, 30
"""With so few words around it, the encoder has no veto over a phrase that seldom means anything else."""
MAY_BE_PRESENT = 0.3
"""From this chance a finding is taken as present with a doubt, so that it is asked about."""
MOST_GAP = 3
MOST_LOGIT = 5


@dataclass(frozen=True)
class Parsed:
    """A text, and all that the rules and the encoder make of it."""

    text: str
    words: Sequence[Word]
    numbers: Numbers
    matches: Sequence[Match]
    subjects: Sequence[str]
    denied: set[int]
    bygone: set[int]
    foreign: set[int]
    tags: Tags | None

    @cached_property
    def hints(self) -> dict[str, list[Match]]:
        found: dict[str, list[Match]] = {}
        for match in self.matches:
            if match.sense is Sense.HINT:
                found.setdefault(match.key, []).append(match)
        return found

    @cached_property
    def questions(self) -> set[int]:
        """The sentences that end in a question mark."""
        last = {word.sentence: word for word in self.words}
        return {sentence for sentence, word in last.items() if "?" in self.text[word.end : word.end + 3]}


@dataclass(frozen=True)
class Mention:
    key: str
    span: Span
    match: Match | None = None
    """`None` for wording that the lexicon lacks."""
    meant: float = 1
    """The chance that the words mean this finding."""
    status: Status = Status.PRESENT
    certainty: float = 1
    """The chance that both the sense and the status are right."""

    @property
    def position(self) -> int:
        return self.span[-1]


class Mentions:
    """Without a tagger, as in another language, every phrase counts and the rules give its status."""

    def __init__(self, knowledge: Knowledge, tagger: Tagger | None) -> None:
        self._knowledge = knowledge
        self._tagger = tagger
        self._frequencies = zipfs(knowledge.language.code) if tagger else {}

    def proposed(self, parsed: Parsed) -> list[Mention]:
        phrases = [Mention(m.key, m.span, m) for m in parsed.matches if m.sense is Sense.FINDING]
        return sorted([*phrases, *self._paraphrases(parsed, phrases)], key=lambda mention: mention.span)

    def judged(self, parsed: Parsed, proposed: Sequence[Mention], about: Sequence[bool]) -> list[Mention]:
        """Gives each its sense and status. `about` says which words are about the patient."""
        judged, plain = [], self._is_plain(parsed)
        for each in proposed:
            if plain and each.match and self._speaks_for_itself(parsed, each):
                meant, chances = 1.0, self._by_rules(parsed, each, about)
            else:
                meant, chances = self.meant(parsed, each), self.statuses(parsed, each, about)
            status = (
                Status.PRESENT if chances[Status.PRESENT] >= MAY_BE_PRESENT else Status(int(chances.argmax()))
            )
            judged.append(Mention(each.key, each.span, each.match, meant, status, meant * chances[status]))
        # "No chest pain" denies that one pain, and not the "pain" inside it.
        spans = sorted({each.span for each in judged if each.match}, key=len)
        longest = Counter({position: len(span) for span in spans for position in span})
        return [
            each
            for each in judged
            if each.status is not Status.ABSENT or any(longest[p] <= len(each.span) for p in each.span)
        ]

    def meant(self, parsed: Parsed, mention: Mention) -> float:
        # The encoder has never met an operator's own findings.
        if not self._tagger or mention.key not in self._tagger.columns:
            return 1
        judge = self._tagger.judges.phrase if mention.match else self._tagger.judges.paraphrase
        chance = float(judge.chances(self.sense_features(parsed, mention))[1])
        trusted = (
            mention.match and not mention.match.looseness and mention.key not in self._tagger.judges.ambiguous
        )
        return max(chance, TRUSTED) if trusted and len(parsed.words) <= BRIEF else chance

    def statuses(self, parsed: Parsed, mention: Mention, about: Sequence[bool]) -> Vector:
        if self._tagger and mention.key in self._tagger.columns:
            return self._tagger.judges.status.chances(self.status_features(parsed, mention, about))
        return self._by_rules(parsed, mention, about)

    def _is_plain(self, parsed: Parsed) -> bool:
        """A bare list of known phrases leaves the encoder no context to judge by, and needs none."""
        language = self._knowledge.language
        known = {
            position for match in parsed.matches if match.key and not match.is_name for position in match.span
        }
        linking = (*language.joiners, *language.negations, *language.short_negations)
        words = enumerate(parsed.words)
        return not parsed.questions and all(p in known or w.filler or w.text in linking for p, w in words)

    def _speaks_for_itself(self, parsed: Parsed, mention: Mention) -> bool:
        """Even in a plain text, history needs judging, and so does a phrase that a denial reaches into."""
        language, span = self._knowledge.language, mention.span
        if len(span) == len(parsed.words):
            return True
        between = {word.text for word in parsed.words[span[0] : span[-1] + 1]}
        parted = not between.isdisjoint({*language.joiners} & {*language.negation_ends})
        partly_denied = span[0] in parsed.denied and span[-1] not in parsed.denied and not parted
        negative = any(parsed.words[position].text in language.short_negations for position in span)
        return self._knowledge.findings[mention.key].kind != "history" and not partly_denied and not negative

    def _by_rules(self, parsed: Parsed, mention: Mention, about: Sequence[bool]) -> Vector:
        finding, position = self._knowledge.findings[mention.key], mention.position
        over = position in parsed.bygone and finding.kind != "history"
        aside = over or not (about[position] or finding.involves_others)
        status = Status.ASIDE if aside else Status.ABSENT if position in parsed.denied else Status.PRESENT
        return np.asarray(np.eye(len(Status))[status])

    def sense_features(self, parsed: Parsed, mention: Mention) -> list[float]:
        assert self._tagger
        assert parsed.tags
        finding, match = self._knowledge.findings[mention.key], mention.match
        content = [p for p in mention.span if not parsed.words[p].filler] or list(mention.span)
        rows = parsed.tags.words[content].clip(-MOST_LOGIT, MOST_LOGIT)
        column = self._tagger.columns[mention.key]
        own = rows[:, column]
        rarity = max(0, COMMON - min(self._frequencies.get(parsed.words[p].text, 0) for p in content))
        return [
            *(own.mean(), own.min(), own.max()),
            *(rows[:, ANY_FINDING].mean(), rows[:, ANY_FINDING].min()),
            rows[:, FIRST_FINDING:].mean(axis=0).max() - own.mean(),
            parsed.tags.peaks[column].clip(-MOST_LOGIT, MOST_LOGIT),
            *(min(len(content), 3), bool(finding.ask)),
            *((match.looseness, match.crosses, not match.looseness) if match else (0, 0, 0)),
            # A rare word has one sense, and the encoder has seldom met it.
            rarity,
            np.log(len(parsed.words)),
            *(finding.kind == "history", finding.kind == "detail"),
        ]

    def status_features(self, parsed: Parsed, mention: Mention, about: Sequence[bool]) -> list[float]:
        finding, position = self._knowledge.findings[mention.key], mention.position
        history = finding.kind == "history"
        return [
            *np.log(tagged_status(parsed, mention.span)).clip(-MOST_LOGIT),
            position in parsed.denied,
            position in parsed.bygone and not history,
            not about[position] and not finding.involves_others,
            parsed.words[position].sentence in parsed.questions,
            history,
        ]

    def _paraphrases(self, parsed: Parsed, phrases: Sequence[Mention]) -> Iterator[Mention]:
        """What the encoder sees where no phrase has it. A broad finding may outlast a narrow one."""
        if not self._tagger or not parsed.tags:
            return
        given = {(m.key, p) for m in phrases for p in m.span}
        outputs = parsed.tags.words[:, FIRST_FINDING:]
        found = []
        for column in np.flatnonzero((outputs > PROPOSED_FROM).any(axis=0)):
            key = self._tagger.judges.findings[column]
            if key not in self._knowledge.findings:
                continue
            seen = np.flatnonzero(outputs[:, column] > PROPOSED_FROM).tolist()
            found += [Mention(key, span) for span in _runs(seen, parsed.words)]
        measures = {measure for measure, _ in parsed.numbers.measures.values()}
        for mention in found:
            key, span = mention.key, set(mention.span)
            # Numbers say what a measurement shows, and a hint is known to be no more than a hint.
            measured = span & {*parsed.numbers.measures} or measures & {
                *self._knowledge.findings[key].measured
            }
            hinted = any(span.intersection(hint.span) for hint in parsed.hints.get(key, ()))
            wordy = any(not parsed.words[p].filler and parsed.words[p].number is None for p in span)
            if wordy and not (measured or hinted or any((key, p) in given for p in span)):
                yield mention


def _runs(positions: Sequence[int], words: Sequence[Word]) -> Iterator[Span]:
    """Words that stand near each other in a sentence tell of one thing."""
    run: list[int] = []
    for position in positions:
        if run and (position - run[-1] > MOST_GAP or words[position].sentence != words[run[-1]].sentence):
            yield tuple(run)
            run = []
        run.append(position)
    yield tuple(run)


def tagged_status(parsed: Parsed, span: Span) -> Vector:
    """The chance of each status, by the encoder alone."""
    if not parsed.tags:
        return np.asarray(np.eye(len(Status))[Status.ABSENT if span[-1] in parsed.denied else Status.PRESENT])
    return softmax(parsed.tags.words[span, : len(Status)].mean(axis=0).astype(np.float64))
