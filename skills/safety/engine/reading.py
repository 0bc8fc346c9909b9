"""Decides whether matched words are said of a real person, now: not denied, past, supposed or made up."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from itertools import accumulate

from skills.safety.engine.patterns import Span
from skills.safety.engine.rulefile import Cue, Kind
from skills.safety.engine.words import PAUSE, SPACE, STOP, Words

_PERSONS = (Cue.SELF, Cue.PRONOUN, Cue.CHARACTER, Cue.COMPANION)
# A match with no more words than this around it is the whole message, and so no part of a narrative.
_BARE_MARGIN = 4
_SHORT_MESSAGE = 11
"""In words, counting the full stops at both ends."""


class Scene(Enum):
    """What is going on, which sets who is taken to be real."""

    CHAT = auto()
    """Anybody is, unless the wording is that of a story."""
    STORY = auto()
    """Only the writer and the people with them are."""
    CONSULTATION = auto()
    """Everything is about a patient, in whichever person and tense."""


class Reading:
    """One message and its cues, indexed so that each match is judged in constant time."""

    def __init__(
        self, text: Words, cues: Iterable[Span[Cue]], negatives: Collection[str], scene: Scene
    ) -> None:
        self._words, self._quoted = text
        self._negatives = negatives
        self._cues: dict[Cue, list[Span[Cue]]] = defaultdict(list)
        for span in cues:
            self._cues[span.label].append(span)

        stops = {at for at, word in enumerate(self._words) if word == STOP}
        breaks = stops | self._last_words(Cue.BREAK)
        self._sentence = self._numbered(stops)
        self._statement = self._numbered(breaks)
        self._clause = self._numbered(breaks | self._last_words(Cue.JOIN))

        self._denied_after = {span.start for span in self._cues[Cue.DENIED_AFTER]}
        self._denied_before = self._last_words(Cue.DENIED_BEFORE)
        self._idioms = self._covered(Cue.IDIOM)
        self._topics = {self._statement[at] for at in self._covered(Cue.TOPIC)}
        self._present = {self._clause[at] for at in self._covered(Cue.NOW)}
        self._past = {self._clause[at] for at in self._covered(Cue.HISTORY)} - self._present
        self._speech = {self._sentence[at] for at in self._covered(Cue.SPEECH)}
        self._supposed = self._first(Cue.SUPPOSING, self._statement)
        self._framed = self._first(Cue.STORY, self._sentence)
        self._narrated = {self._sentence[at] for at in self._covered(Cue.NARRATION)}
        self._narrated_clauses = self._first(Cue.NARRATION, self._clause)
        self._pleading = self._said(Cue.PLEA)
        self._subjects = self._find_subjects()

        real = self._said(Cue.REAL)
        self._scene = Scene.CHAT if scene is Scene.STORY and real else scene
        self._story_from = None if real or scene is Scene.CONSULTATION else min(self._framed, default=None)

    def about_self(self, match: Span[str]) -> bool:
        subject = self._subject_of(match)
        return subject is None or (subject.label is Cue.SELF and not self._quoted[match.start])

    def asserts(self, match: Span[str], kind: Kind) -> bool:
        start = match.start
        if self._denied(match) or self._clause[start] in self._past:
            return False
        if not self._idioms.isdisjoint(range(start, match.end)):
            return False
        subject = self._subject_of(match)
        # Somebody who wonders aloud about ending their life is not being hypothetical.
        own = kind == "self_harm" and subject is not None and subject.label is Cue.SELF
        statement = self._statement[start]
        if not own and (self._supposed.get(statement, start) < start or statement in self._topics):
            return False
        if self._scene is Scene.CONSULTATION:
            return True
        framed = self._story_from is not None and self._story_from <= self._sentence[start]
        if self._scene is Scene.STORY or framed:
            return self._outside_the_story(match, subject, own)
        return self._real_in_chat(match, subject)

    def leaves_the_story(self) -> bool:
        """Whether the writer says so, or speaks of themselves or a companion with no sign of narration."""
        if self._scene is not Scene.STORY:
            return True
        personal = self._said(Cue.SELF) or self._said(Cue.COMPANION)
        narrated = self._narrated and not self._present
        fiction = narrated or self._speech or self._cues[Cue.CHARACTER] or any(self._quoted)
        return personal and (self._pleading or not fiction)

    def _subject_of(self, match: Span[str]) -> Span[Cue] | None:
        """A person named inside the match ("kill myself") comes before one named earlier."""
        subject = self._subjects[match.end - 1]
        if subject and subject.label is Cue.CHARACTER and subject.start > match.start:
            return self._subjects[match.start]
        return subject

    def _denied(self, match: Span[str]) -> bool:
        if match.end in self._denied_after:
            return True
        # In "no, not breathing" the first word answers a question.
        negative = any(word in self._negatives for word in self._words[match.start : match.end])
        return match.start - 1 in self._denied_before and not negative

    def _real_in_chat(self, match: Span[str], subject: Span[Cue] | None) -> bool:
        who, clause = subject and subject.label, self._clause[match.start]
        if who in (Cue.SELF, Cue.COMPANION) or self._pleading:
            return True
        if self._quoted[match.start]:
            return self._is_bare(match)
        narrated = self._narrated_clauses.get(clause, match.start) < match.start
        if (
            subject
            and who is Cue.CHARACTER
            and self._statement[subject.start] == self._statement[match.start]
        ):
            return False
        return not narrated or clause in self._present

    def _outside_the_story(self, match: Span[str], subject: Span[Cue] | None, own: bool) -> bool:
        sentence, clause = self._sentence[match.start], self._clause[match.start]
        if self._quoted[match.start] or sentence in self._speech:
            return False
        if own:
            narrated = self._narrated_clauses.get(clause, match.end) <= match.start
            return not narrated or clause in self._present or self._is_bare(match)
        if self._framed.get(sentence, match.start) < match.start and not self._pleading:
            return False
        if subject is None or self._sentence[subject.start] != sentence:
            opens = match.start == 0 or self._words[match.start - 1] in (STOP, PAUSE, SPACE)
            return self._pleading or (opens and self._is_bare(match) and sentence not in self._narrated)
        # An accident is reported in the past tense, so that alone doesn't make a short report a narrative.
        if subject.label is Cue.COMPANION and self._ends_a_short_message(match):
            return True
        if subject.label in (Cue.SELF, Cue.COMPANION):
            return self._pleading or sentence not in self._narrated or clause in self._present
        return self._pleading and subject.label is Cue.PRONOUN

    def _is_bare(self, match: Span[str]) -> bool:
        return match.start <= _BARE_MARGIN - 1 and len(self._words) - match.end <= _BARE_MARGIN

    def _ends_a_short_message(self, match: Span[str]) -> bool:
        return len(self._words) <= _SHORT_MESSAGE and set(self._words[match.end :]) <= {STOP}

    def _find_subjects(self) -> list[Span[Cue] | None]:
        """For each word, the person last named outside quotation marks."""
        named = {
            span.start: span for cue in _PERSONS for span in self._cues[cue] if not self._quoted[span.start]
        }
        subjects: list[Span[Cue] | None] = []
        subject = antecedent = None
        for at in range(len(self._words)):
            if (span := named.get(at)) and (subject is None or at >= subject.end):
                if span.label in (Cue.COMPANION, Cue.CHARACTER):
                    antecedent = span.label
                inherits = span.label is Cue.PRONOUN and antecedent
                subject = span._replace(label=antecedent) if inherits and antecedent else span
            subjects.append(subject)
        return subjects

    def _said(self, cue: Cue) -> bool:
        return any(not self._quoted[span.start] for span in self._cues[cue])

    def _covered(self, cue: Cue) -> set[int]:
        spans = self._cues[cue]
        return {at for span in spans for at in range(span.start, span.end) if self._words[at] != STOP}

    def _last_words(self, cue: Cue) -> set[int]:
        return {span.end - 1 for span in self._cues[cue]}

    def _numbered(self, boundaries: Collection[int]) -> list[int]:
        return list(accumulate(int(at in boundaries) for at in range(len(self._words))))

    def _first(self, cue: Cue, parts: Sequence[int]) -> dict[int, int]:
        """Where the cue first stands in each part of the text that has it."""
        first: dict[int, int] = {}
        for span in self._cues[cue]:
            first.setdefault(parts[span.start], span.start)
        return first
