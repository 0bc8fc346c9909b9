"""Takes a Korean text through the splitter, the lexicon and the rules of grammar."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.korean.lexicon import Lexicon, Match
from skills.telemedicine.engine.korean.numbers import LONG_AGO, NumberReader, Numbers
from skills.telemedicine.engine.korean.overlaps import meant
from skills.telemedicine.engine.korean.people import Clues, People
from skills.telemedicine.engine.korean.stance import Stance, Stances
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import AFTER, Pause, Splitter, Word
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.reading.numbers import Setting
from skills.telemedicine.engine.reading.parser import UNKNOWN

_FROM_THEN = ("부터", "보다", "처럼")


@dataclass(frozen=True)
class Parsed:
    text: str
    words: Sequence[Word]
    numbers: Numbers
    stances: dict[Match, Stance]
    bygone: set[int]
    subjects: Sequence[str | None]
    patient: str | None
    """Whoever the first symptom is told of, if anybody was named."""

    @cached_property
    def sentences(self) -> list[int]:
        return [0, *accumulate(word.pause is Pause.SENTENCE for word in self.words)]

    @cached_property
    def clauses(self) -> list[int]:
        return [0, *accumulate(word.pause >= Pause.COORDINATE for word in self.words)]

    def matches(self, sense: Sense) -> list[Match]:
        return [match for match in self.stances if match.sense is sense]


class Parser:
    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary, terms: Sequence[str] = ()) -> None:
        self._knowledge, self._vocabulary = knowledge, vocabulary
        self._splitter = Splitter(vocabulary)
        self._lexicon = Lexicon(knowledge, vocabulary, terms)

    def parse(self, message: str, setting: Setting = UNKNOWN) -> Parsed:
        vocabulary = self._vocabulary
        text = self._splitter.normal(message)
        words = self._splitter.split(text)
        numbers = NumberReader(text, words, vocabulary, setting).read()
        matches = self._lexicon.find(text, words, numbers.used)
        judge = Stances(words, matches, vocabulary)
        stances = meant({match: judge.of(match) for match in matches}, words, self._knowledge, vocabulary)
        bygone = self._bygone(text, words, numbers)
        subjects, patient = People(words, vocabulary, self._clues(stances, bygone, numbers)).read()
        return Parsed(text, words, numbers, stances, bygone, subjects, patient)

    def _clues(self, stances: dict[Match, Stance], bygone: set[int], numbers: Numbers) -> Clues:
        complaints, histories = {}, set()
        unborn = any(reading.measure == "pregnancy_weeks" for reading in numbers.readings.values())
        for match in (match for match, stance in stances.items() if stance is Stance.PRESENT):
            finding = self._knowledge.findings.get(match.key) if match.sense is Sense.FINDING else None
            position = match.span[-1]
            if (
                match.sense is Sense.CONDITION
                or position in bygone
                or (finding and finding.kind == "history")
            ):
                histories.add(position)
                unborn |= match.key == "pregnant"
            elif (
                finding and (finding.kind == "symptom" or match.key == "pain") and not finding.involves_others
            ):
                complaints[position] = match.key
        return Clues(complaints, histories, unborn)

    def _bygone(self, text: str, words: Sequence[Word], numbers: Numbers) -> set[int]:
        """From a word such as 작년에 to the end of its clause, and the clause before "적이 있다"."""
        marks = {each.first for each in numbers.lengths if each.hours >= LONG_AGO and not each.began}
        marks |= {
            position
            for position, word in enumerate(words)
            if text.startswith(tuple(self._vocabulary.bygone), word.start)
            and not any(each.particle.startswith(_FROM_THEN) for each in words[position : position + 2])
        }
        found: set[int] = set()
        inside, opening = False, 0
        for position, word in enumerate(words):
            inside |= position in marks
            if inside:
                found.add(position)
            if word.text == "적" and any(each.text == "있다" for each in words[position + 1 : position + 3]):
                found.update(range(opening, position))
                opening = position
            if word.pause >= Pause.COORDINATE or word.text in (AFTER, "뒤") or "부터" in word.particle:
                inside, opening = False, position + 1
        return found
