"""Reads a message into a patient's chart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from dialogue.nlu.encoder import Encoder
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.lexicon import Lexicon, Sense
from skills.telemedicine.engine.reading.negation import Negation
from skills.telemedicine.engine.reading.numbers import Expected, NumberReader, Numbers
from skills.telemedicine.engine.reading.similar import Similar
from skills.telemedicine.engine.reading.subjects import FAMILY, WRITER, Subjects
from skills.telemedicine.engine.reading.typos import Typos
from skills.telemedicine.engine.reading.words import Splitter, Word, tokens
from skills.telemedicine.engine.schema import Person

MAX_GUESSES = 4
EXAMPLES_A_FINDING = 6
MOSTLY_UNREAD = 0.7
FEW_WORDS = 3
DECISIVE = ("temperature", "pain_score", "pregnancy_weeks")
"""One reading of these rules a finding in or out. A normal pulse doesn't rule out palpitations."""


@dataclass(frozen=True)
class Mention:
    key: str
    present: bool
    position: int


@dataclass(frozen=True)
class _Text:
    words: Sequence[Word]
    numbers: Numbers
    subjects: Sequence[str]
    findings: Sequence[Mention]
    conditions: Sequence[Mention]
    terms: Sequence[Mention]
    understood: set[int]
    denied: set[int]


class Reader:
    def __init__(self, knowledge: Knowledge, encoder: Encoder, terms: Sequence[str] = ()) -> None:
        language = knowledge.language
        self._knowledge = knowledge
        self._splitter = Splitter(language)
        self._lexicon = Lexicon(knowledge, self._splitter, terms)
        others = [*language.same_as, *language.people, *language.units, *language.times, *language.negations]
        vocabulary = self._lexicon.vocabulary.union(*map(tokens, others), language.cues.temperature)
        self._typos = Typos(vocabulary, self._splitter.stem, language.code)
        self._negation = Negation(language)
        self._numbers = NumberReader(language)
        self._subjects = Subjects(language)
        self._similar = Similar(list(self._examples()), encoder)

    def read(self, message: str, chart: Chart, expected: Expected = None) -> str:
        """Adds the message to the chart, over what was said before. Returns what it affirms."""
        text = self._parse(message, expected)
        if chart.person is None:
            chart.person = self._patient(text)
        patient = chart.person or WRITER
        # Somebody who asks for their son goes on with "the rash is worse" as often as with "he".
        about = [subject == patient or (subject == WRITER and not self._is_first_person(text, position))
                 for position, subject in enumerate(text.subjects)]  # fmt: skip
        self._note_patient(text, about, chart)
        self._note_findings(text, about, chart)
        for mention in text.conditions:
            names = chart.named if about[mention.position] else chart.in_family
            if mention.present and mention.key not in names:
                names.append(mention.key)
        chart.terms.update(
            {mention.key: mention.present for mention in text.terms if about[mention.position]}
        )
        # "A rash since yesterday" adds to an illness, and a bare "three days" corrects its length.
        if (hours := self._duration(text, about)) is not None and (chart.hours is None or not text.findings):
            chart.hours = hours
        self._guess(text, about, chart)
        chart.unread = chart.unread or _is_mostly_unread(text)
        denying = {text.words[position].piece for position in text.denied}
        return " ".join(w.text for p, w in enumerate(text.words) if about[p] and w.piece not in denying)

    def example(self, finding: str) -> str:
        """The plainest way to say a finding."""
        return " ".join(map(self._lexicon.example, self._knowledge.findings[finding].phrases[:1]))

    def meaning(self, term: str) -> list[str]:
        """The findings that a name amounts to. None, unless every word of it is understood."""
        text = self._parse(term)
        whole = all(word.filler or position in text.understood for position, word in enumerate(text.words))
        return [mention.key for mention in text.findings if mention.present and whole]

    def _parse(self, message: str, expected: Expected = None) -> _Text:
        words = self._splitter.split(message, self._typos.mend)
        numbers = self._numbers.read(words, expected)
        matches = self._lexicon.find(words, numbers.used)
        denied = self._negation.denied(words, {p for m in matches if not m.is_name for p in m.span})
        found: dict[Sense, list[Mention]] = {sense: [] for sense in Sense}
        subjects = self._subjects.of(words, numbers.ages)
        spans = {match.span for match in matches if match.sense is Sense.FINDING}
        longest = Counter({p: len(span) for span in sorted(spans, key=len) for p in span})
        for match in matches:
            # The writer's "constipation" is a finding before it is a diagnosis, and must not count twice.
            if match.sense is Sense.CONDITION and match.span in spans and subjects[match.span[0]] == WRITER:
                continue
            present = match.span[-1] not in denied
            # "No chest pain" denies that one pain, and not the "pain" inside it.
            if present or match.is_name or any(longest[p] <= len(match.span) for p in match.span):
                found[match.sense].append(Mention(match.key, present, match.span[-1]))
        denials = [replace(mention, present=False) for mention in found[Sense.DENIAL] if mention.present]
        findings = [*found[Sense.FINDING], *denials, *self._measured(numbers, denied)]
        over = self._subjects.bygone(words)
        current = [m for m in findings if m.position not in over or self._kind(m) == "history"]
        # With nothing else wrong, "I hurt my knee a year ago" is the complaint.
        if any(mention.present and self._kind(mention) == "symptom" for mention in current):
            findings, denied = current, denied | over
        understood = {p for m in matches if m.sense is not Sense.TERM for p in m.span}.union(
            numbers.used, numbers.ages, numbers.durations, numbers.measures
        )
        return _Text(
            words, numbers, subjects, findings, found[Sense.CONDITION], found[Sense.TERM], understood, denied
        )

    def _kind(self, mention: Mention) -> str:
        return self._knowledge.findings[mention.key].kind

    def _measured(self, numbers: Numbers, denied: set[int]) -> Iterator[Mention]:
        for position, (measure, value) in numbers.measures.items():
            for key, finding in self._knowledge.findings.items():
                span = finding.measured.get(measure)
                if span and position not in denied and (span.holds(value) or measure in DECISIVE):
                    yield Mention(key, span.holds(value), position)

    def _patient(self, text: _Text) -> str | None:
        """Whoever has the most symptoms. Somebody else's past illness is no complaint."""
        findings, past = self._knowledge.findings, self._knowledge.language.past
        bygone = {(text.subjects[p], word.sentence) for p, word in enumerate(text.words) if word.text in past}
        scores: Counter[str] = Counter()
        for mention in text.findings:
            finding, subject = findings[mention.key], text.subjects[mention.position]
            if mention.present and finding.kind == "symptom":
                over = subject != WRITER and (subject, text.words[mention.position].sentence) in bygone
                scores[WRITER if finding.involves_others else subject] += 1 if over else 5 if subject else 4
        if scores:
            return max(scores, key=lambda subject: (subject != FAMILY, scores[subject]))
        return next((subject for subject in text.subjects if subject not in (WRITER, FAMILY)), None)

    def _is_first_person(self, text: _Text, position: int) -> bool:
        language, word = self._knowledge.language, text.words[position]
        earlier = text.words[max(position - 8, 0) : position + 1]
        return any(
            w.piece == word.piece and (w.text in language.myself or w.text in language.my) for w in earlier
        )

    def _note_patient(self, text: _Text, about: Sequence[bool], chart: Chart) -> None:
        language = self._knowledge.language
        own = [word.text for position, word in enumerate(text.words) if about[position]]
        person = language.people.get(chart.person or "")
        if person is None:
            # "Baby has a rash", with no "my".
            person = next((language.people[w] for w in own[:2] if w in language.people), Person())
        chart.guessed_age = chart.guessed_age or person.age
        ages = [age for position, age in text.numbers.ages.items() if about[position]]
        if ages:
            chart.age = ages[0]
        said = text.numbers.sex if ages else None
        pronouns = (language.third_person.get(word) for word in own)
        words = (language.sexes.get(word) for word in own if len(word) > 1)
        chart.sex = said or chart.sex or person.sex or next(filter(None, [*words, *pronouns]), None)
        for position, (measure, value) in text.numbers.measures.items():
            if measure == "temperature" and about[position]:
                chart.temperature = value

    def _note_findings(self, text: _Text, about: Sequence[bool], chart: Chart) -> None:
        findings = self._knowledge.findings
        own = [m for m in text.findings if about[m.position] or findings[m.key].involves_others]
        present = {mention.key for mention in own if mention.present}
        implied = present.union(*map(self._knowledge.broader, present))
        for mention in own:
            # "No pain on swallowing" and "a sore knee" can both be true, so a denial is never the last word.
            if chart.could_have(findings[mention.key]) and (mention.present or mention.key not in implied):
                chart.record(mention.key, mention.present, self._knowledge)

    def _duration(self, text: _Text, about: Sequence[bool]) -> float | None:
        """The first that is told of a symptom. "A smoker for 30 years" is told of something else."""
        findings = [m for m in text.findings if m.present]
        for position, hours in text.numbers.durations.items():
            sentence = text.words[position].sentence
            nearby = [m for m in findings if text.words[m.position].sentence == sentence]
            nearest = min(nearby, key=lambda mention: abs(mention.position - position), default=None)
            of_history = (
                nearest
                and self._kind(nearest) == "history"
                and abs(text.words[nearest.position].place - text.words[position].place) <= FEW_WORDS
            )
            if about[position] and position not in text.denied and not of_history:
                return hours
        return None

    def _guess(self, text: _Text, about: Sequence[bool], chart: Chart) -> None:
        """Tries the pieces with no known phrase, unless they are denied: embeddings don't see negation."""
        guesses = 0
        for _, group in groupby(range(len(text.words)), key=lambda position: text.words[position].piece):
            piece = list(group)
            content = [p for p in piece if not text.words[p].filler and text.words[p].text.isalpha()]
            if not content or not text.understood.isdisjoint(piece) or not text.denied.isdisjoint(piece):
                continue
            # A word on its own says too little to guess from, unless it is badly mistyped.
            if len(content) == 1 and self._typos.is_known(text.words[content[0]].text):
                continue
            if about[content[0]] and guesses < MAX_GUESSES:
                guesses += 1
                guess = self._similar.guess(
                    " ".join(text.words[p].text for p in piece if not text.words[p].joins)
                )
                new = guess and guess.finding not in chart.findings and guess.finding not in chart.unsure
                if guess and new and chart.could_have(self._knowledge.findings[guess.finding]):
                    chart.unsure.append(guess.finding)

    def _examples(self) -> Iterator[tuple[str, str]]:
        for key, finding in self._knowledge.findings.items():
            if finding.ask and finding.kind == "symptom":
                said = [finding.name, *map(self._lexicon.example, finding.phrases[:EXAMPLES_A_FINDING])]
                yield from ((key, text) for text in dict.fromkeys(said))


def _is_mostly_unread(text: _Text) -> bool:
    content = {position for position, word in enumerate(text.words) if not word.filler} - text.denied
    unread = len(content - text.understood)
    return unread > FEW_WORDS + 1 and unread > len(content) * MOSTLY_UNREAD
