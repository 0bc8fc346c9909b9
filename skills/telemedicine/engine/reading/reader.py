"""Reads a message into a patient's chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from skills.telemedicine.engine.bayes import Vector
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading import patient
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.reading.mentions import Mention, Mentions, Parsed, tagged_status
from skills.telemedicine.engine.reading.numbers import Expected, Setting
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.subjects import WRITER
from skills.telemedicine.engine.reading.tagger import ANY_FINDING, Status, Tagger
from skills.telemedicine.engine.schema import ANY_AGE, Urgency

NOTED_FROM = 0.6
PARAPHRASE_NOTED_FROM = 0.7
BACKGROUND_NOTED_FROM = 0.75
"""For history and details, which are misread more often and missed less."""
ASKED_FROM = 0.3
"""A finding that is this likely, but not likely enough to note, is asked about."""
HINTED_FROM = 0.15
SOUNDS_ILL = 1
"""The encoder's output from which a word tells of some symptom, if only of one that the base lacks."""
MAX_GUESSES = 2
MOSTLY_UNREAD = 0.7
MOSTLY_FOREIGN = 0.3
FEW_WORDS = 4
CHILD = 10


@dataclass(frozen=True)
class Reading:
    affirmed: str
    """The text without what it denies, or tells of others."""
    levels: Vector | None
    """The chance of each urgency, from the wording alone."""


class Reads(Protocol):
    """What a consultation needs of a language's reader. `Reader` explains each part."""

    tagger: Tagger | None

    def read(
        self, message: str, chart: Chart, expected: Expected = None, *, corrects: bool = False
    ) -> Reading: ...
    def answer(self, finding: str, text: str) -> bool | None: ...
    def is_of_another(self, text: str, chart: Chart) -> bool: ...
    def without(self, message: str, findings: set[str]) -> str: ...
    def example(self, finding: str) -> str: ...
    def named(self, text: str, sense: Sense) -> list[str]: ...
    def meaning(self, term: str) -> list[str]: ...


class Reader:
    def __init__(self, knowledge: Knowledge, tagger: Tagger | None, terms: Sequence[str] = ()) -> None:
        self._knowledge = knowledge
        self.tagger = tagger
        self.parser = Parser(knowledge, terms)
        self.mentions = Mentions(knowledge, tagger)
        alone = (
            flag for flag in knowledge.red_flags if flag.urgency is Urgency.EMERGENCY and len(flag.parts) == 1
        )
        self._alarming = {
            key
            for flag in alone
            if flag.ages == ANY_AGE
            for key in flag.parts[0]
            if knowledge.findings[key].ask
        }

    def read(
        self, message: str, chart: Chart, expected: Expected = None, *, corrects: bool = False
    ) -> Reading:
        """Adds the message to the chart, over what was said before."""
        knowledge = self._knowledge
        feverish = chart.temperature is not None or chart.has("fever")
        child = bool(chart.person) and (chart.years < CHILD or chart.sex is not None)
        parsed = self.parser.parse(message, self.tagger, Setting(expected, feverish, child))
        proposed = self.mentions.proposed(parsed)
        if corrects and (person := patient.other_person(parsed, proposed, chart, knowledge)) is not None:
            chart.person, chart.age, chart.guessed_age, chart.sex = person, None, None, None
        settled = chart.person is not None
        if not settled:
            chart.person = patient.whose(parsed, proposed, knowledge)
        about = patient.words_about(chart.person, parsed, knowledge)
        patient.note_person(parsed, about, chart, knowledge, asked=corrects or expected is not None)
        judged = self.mentions.judged(parsed, proposed, about)
        if settled:
            # The encoder sees one message, and can't know whom the consultation is about.
            judged = [m for m in judged if about[m.position] or knowledge.findings[m.key].involves_others]
        elif chart.person:
            # "I have asthma myself" is not the child's history.
            judged = [m for m in judged if about[m.position] or not _is_own_history(m, knowledge)]
        judged = [m for m in judged if chart.could_have(knowledge.findings[m.key])]
        if settled or any(m.status is Status.PRESENT and m.position not in parsed.bygone for m in judged):
            # With nothing else wrong, "I hurt my knee a year ago" is the complaint.
            judged = [
                m
                for m in judged
                if m.position not in parsed.bygone or knowledge.findings[m.key].kind == "history"
            ]
        noted = [m for m in judged if self._is_sure(m, chart)]
        present = [m for m in noted if m.status is Status.PRESENT]
        self._note_findings([*noted, *self._denials(parsed, about)], chart)
        self._note_measures(parsed, about, present, chart)
        self._note_names(parsed, about, chart)
        self._note_course(parsed, about, present, chart, corrects)
        self._guess(judged, chart)
        doubtful = [m for m in judged if m.match and m.meant >= HINTED_FROM]
        doubtful += [Mention(m.key, m.span, m) for m in parsed.matches if m.sense is Sense.HINT]
        hints = (m.key for m in doubtful if about[m.position] and m.position not in parsed.denied)
        chart.hinted = [key for key in dict.fromkeys([*chart.hinted, *hints]) if key not in chart.findings]
        chart.unread = chart.unread or _is_mostly_unread(parsed, noted)
        words = parsed.words
        if parsed.tags and len(words) > 2 * FEW_WORDS and not chart.unread:
            sounds_ill = parsed.tags.peaks[ANY_FINDING] > SOUNDS_ILL
            chart.discussed |= bool(sounds_ill or any(m.key for m in parsed.matches))
        denying = {words[m.position].piece for m in judged if m.status is Status.ABSENT}
        denying |= {words[position].piece for position in parsed.denied | parsed.bygone}
        affirmed = " ".join(w.text for p, w in enumerate(words) if about[p] and w.piece not in denying)
        return Reading(affirmed, parsed.tags.levels if parsed.tags else None)

    def answer(self, finding: str, text: str) -> bool | None:
        """What a text says only as an answer to the finding's question. In English the command tells."""
        return None

    def is_of_another(self, text: str, chart: Chart) -> bool:
        """Whether the symptoms in a text are plainly not those of this chart's patient."""
        parsed = self.parser.parse(text)
        return (
            patient.other_person(parsed, self.mentions.proposed(parsed), chart, self._knowledge) is not None
        )

    def without(self, message: str, findings: set[str]) -> str:
        """A message with the words for some findings left out."""
        parsed = self.parser.parse(message, self.tagger)
        mentions = self.mentions.proposed(parsed)
        told = [m for m in mentions if not findings.isdisjoint([m.key, *self._knowledge.broader(m.key)])]
        characters = list(parsed.text)
        for word in (parsed.words[position] for mention in told for position in mention.span):
            characters[word.start : word.end] = " " * (word.end - word.start)
        return " ".join("".join(characters).split())

    def example(self, finding: str) -> str:
        """The plainest way to say a finding."""
        return " ".join(map(self.parser.lexicon.example, self._knowledge.findings[finding].phrases[:1]))

    def named(self, text: str, sense: Sense) -> list[str]:
        """The findings or conditions that a text names, whatever it says of them. The longest come first."""
        matches = sorted(self.parser.parse(text).matches, key=lambda match: -len(match.span))
        return list(dict.fromkeys(match.key for match in matches if match.sense is sense))

    def meaning(self, term: str) -> list[str]:
        """The findings that a name amounts to. None, unless every word of it is understood."""
        parsed = self.parser.parse(term)
        if any(not word.filler and p not in _understood(parsed) for p, word in enumerate(parsed.words)):
            return []
        return [m.key for m in parsed.matches if m.sense is Sense.FINDING and m.span[-1] not in parsed.denied]

    def _is_sure(self, mention: Mention, chart: Chart) -> bool:
        """Wording that the lexicon lacks never makes an emergency by itself: it is asked about."""
        if (
            self._knowledge.findings[mention.key].kind != "symptom"
            and mention.certainty < BACKGROUND_NOTED_FROM
        ):
            return False
        if mention.match:
            return mention.certainty >= NOTED_FROM
        return mention.certainty >= PARAPHRASE_NOTED_FROM and not (
            chart.can_be_asked and mention.key in self._alarming
        )

    def _denials(self, parsed: Parsed, about: Sequence[bool]) -> Iterator[Mention]:
        for match in parsed.matches:
            if match.sense is Sense.DENIAL and about[match.span[-1]] and match.span[-1] not in parsed.denied:
                yield Mention(match.key, match.span, match, status=Status.ABSENT)

    def _note_findings(self, mentions: Sequence[Mention], chart: Chart) -> None:
        told = [(m.key, m.status is Status.PRESENT) for m in mentions if m.status is not Status.ASIDE]
        chart.note(told, self._knowledge)

    def _note_measures(
        self, parsed: Parsed, about: Sequence[bool], present: Sequence[Mention], chart: Chart
    ) -> None:
        """The last reading of each kind counts."""
        told = {key for m in present for key in (m.key, *self._knowledge.broader(m.key))}
        latest = {
            measure: (position, value)
            for position, (measure, value) in parsed.numbers.measures.items()
            if about[position]
            and position not in parsed.denied
            and tagged_status(parsed, (position,))[Status.ASIDE] < 0.9
        }
        for measure, (position, value) in latest.items():
            ratio = [word.text for word in parsed.words[position + 1 : position + 3]]
            written = parsed.words[position].text + ("".join(ratio) if ratio[:1] == ["/"] else "")
            chart.measure(measure, value, written, told, self._knowledge)

    def _note_names(self, parsed: Parsed, about: Sequence[bool], chart: Chart) -> None:
        spans = {match.span for match in parsed.matches if match.sense is Sense.FINDING}
        for match in parsed.matches:
            position = match.span[-1]
            if match.sense is Sense.TERM and about[position]:
                chart.terms[match.key] = position not in parsed.denied
            # The writer's "constipation" is a finding before it is a diagnosis, and must not count twice.
            elif match.sense is Sense.CONDITION and not (
                match.span in spans and parsed.subjects[position] == WRITER
            ):
                names = chart.named if about[position] else chart.in_family
                if position not in parsed.denied and match.key not in names:
                    names.append(match.key)

    def _note_course(
        self, parsed: Parsed, about: Sequence[bool], present: Sequence[Mention], chart: Chart, corrects: bool
    ) -> None:
        knowledge, words = self._knowledge, parsed.words
        # "A rash since yesterday" adds to an illness, and a bare "three days" corrects its length.
        found = patient.duration(parsed, present, about, knowledge)
        alone = not any(match.sense is Sense.FINDING for match in parsed.matches)
        if found and (chart.hours is None or (alone and (corrects or len(words) <= 2 * FEW_WORDS))):
            chart.hours, chart.lasted = found.hours, patient.quoted(found, parsed, knowledge)
        body = self.parser.lexicon.body
        for mention in present:
            near = range(
                max(mention.span[0] - FEW_WORDS, 0), min(mention.position + FEW_WORDS + 1, len(words))
            )
            clause = [
                p
                for p in near
                if words[mention.span[0]].piece <= words[p].piece <= words[mention.position].piece
            ]
            placed = knowledge.findings[mention.key].kind == "symptom" and any(
                words[p].stem in body for p in clause
            )
            if placed and (side := patient.side(parsed, clause, body, knowledge, mention.span)):
                chart.sides[mention.key] = side
        if corrects and not present and (side := patient.side(parsed, range(len(words)), body, knowledge)):
            chart.sides = dict.fromkeys(chart.sides or chart.symptoms(knowledge)[:1], side)

    def _guess(self, judged: Sequence[Mention], chart: Chart) -> None:
        likely = [m for m in judged if m.status is Status.PRESENT and m.certainty >= ASKED_FROM]
        doubts = [
            m.key
            for m in sorted(likely, key=lambda mention: -mention.certainty)
            if m.key not in chart.findings
            and (finding := self._knowledge.findings[m.key]).ask
            and finding.kind == "symptom"
        ]
        chart.unsure = list(dict.fromkeys([*doubts, *chart.unsure]))[:MAX_GUESSES]


def _is_own_history(mention: Mention, knowledge: Knowledge) -> bool:
    finding = knowledge.findings[mention.key]
    return finding.kind == "history" and not finding.involves_others


def _understood(parsed: Parsed) -> set[int]:
    numbers = parsed.numbers
    found = {p for match in parsed.matches if match.sense is not Sense.TERM for p in match.span}
    return found.union(numbers.used, numbers.ages, numbers.durations, numbers.measures)


def _is_mostly_unread(parsed: Parsed, noted: Sequence[Mention]) -> bool:
    """The encoder reads what the lexicon can't, so with it only foreign words are unread."""
    content = {position for position, word in enumerate(parsed.words) if not word.filler} - parsed.denied
    unread = content - _understood(parsed) - {position for mention in noted for position in mention.span}
    if parsed.tags:
        return len(unread & parsed.foreign) > max(2, len(content) * MOSTLY_FOREIGN)
    return len(unread) > max(FEW_WORDS, len(content) * MOSTLY_UNREAD)
