"""Reads a Korean message into a patient's chart."""

from collections.abc import Iterator, Sequence
from math import isclose

from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.korean.answers import Answers
from skills.telemedicine.engine.korean.lexicon import Match
from skills.telemedicine.engine.korean.numbers import LONG_AGO, Length
from skills.telemedicine.engine.korean.parser import Parsed, Parser
from skills.telemedicine.engine.korean.people import is_same, sexes_in
from skills.telemedicine.engine.korean.stance import Stance
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Kind
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.reading.numbers import HOURS_A_YEAR, Expected, Setting
from skills.telemedicine.engine.reading.reader import CHILD, MAX_GUESSES, Reading
from skills.telemedicine.engine.reading.subjects import WRITER
from skills.telemedicine.engine.reading.tagger import Tagger
from skills.telemedicine.engine.schema import ANY_AGE, Person

FEW_WORDS = 4
MOSTLY_UNREAD = 0.8
MANY_UNREAD = 10
_OF_TIME = ("되다", "넘다", "지나다", "이다", "아니다", "그렇다", "그러다", "같다", "하다", "있다")
_TAKING = ("먹다", "먹이다", "복용", "투여", "바르다", "넣다")


class KoreanReader:
    """The tagger reads only English, so the lexicon and the grammar decide, and a doubt is asked about."""

    tagger: Tagger | None = None

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary, terms: Sequence[str] = ()) -> None:
        self._knowledge, self._vocabulary = knowledge, vocabulary
        self.parse = Parser(knowledge, vocabulary, terms).parse
        self._answers = Answers(knowledge, vocabulary, self.parse)
        self._alarming = {
            key
            for flag in knowledge.red_flags
            if len(flag.parts) == 1 and flag.ages == ANY_AGE
            for key in flag.parts[0]
        }

    def read(
        self, message: str, chart: Chart, expected: Expected = None, *, corrects: bool = False
    ) -> Reading:
        """Adds the message to the chart, over what was said before."""
        knowledge = self._knowledge
        child = bool(chart.person) and chart.years < CHILD
        setting = Setting(expected, chart.temperature is not None or chart.has("fever"), child)
        parsed = self.parse(message, setting)
        if (withdrawn := parsed.numbers.withdrawn) is not None:
            # In "8개월이 아니라 8주", the second is what the first was, whatever is being asked.
            was_age = chart.age is not None and isclose(withdrawn, chart.age * HOURS_A_YEAR, rel_tol=0.01)
            parsed, corrects = (
                self.parse(message, setting._replace(expected="age" if was_age else None)),
                True,
            )
        if corrects and self._is_another(parsed, chart):
            chart.person, chart.age, chart.guessed_age, chart.sex = parsed.patient, None, None, None
        if chart.person is None and (parsed.patient is not None or parsed.matches(Sense.FINDING)):
            chart.person = parsed.patient or WRITER
        about = [subject is None or is_same(subject, chart.person) for subject in parsed.subjects]
        self._note_person(parsed, about, chart)
        told = dict(self._told(parsed, about, chart))
        present = [match for match, stance in told.items() if stance is Stance.PRESENT]
        answers = [
            (match.key, stance is Stance.PRESENT)
            for match, stance in told.items()
            if stance is not Stance.DOUBTFUL
        ]
        known = chart.symptoms(knowledge)
        chart.note(answers, knowledge)
        affirmed = {key for match in present for key in (match.key, *knowledge.broader(match.key))}
        latest = {each.measure: each for position, each in parsed.numbers.readings.items() if about[position]}
        for reading in latest.values():
            chart.measure(*reading, affirmed, knowledge)
        self._note_names(parsed, about, chart)
        self._note_course(parsed, about, present, chart, known, corrects)
        self._note_sides(parsed, present, chart, corrects)
        self._guess([match.key for match, stance in told.items() if stance is Stance.DOUBTFUL], chart)
        chart.unread = chart.unread or self._is_mostly_unread(parsed)
        # The resemblance of a text to a condition is measured by an encoder of English.
        return Reading("", None)

    def answer(self, finding: str, text: str) -> bool | None:
        return self._answers.to(finding, text)

    def is_of_another(self, text: str, chart: Chart) -> bool:
        return self._is_another(self.parse(text), chart)

    def without(self, message: str, findings: set[str]) -> str:
        """Only a tagger judges an account, so none is kept to be judged again."""
        return ""

    def example(self, finding: str) -> str:
        """A label, after which "오른쪽 아래요" says where."""
        return f"{self._vocabulary.labels.get(finding) or self._knowledge.findings[finding].name}:"

    def named(self, text: str, sense: Sense) -> list[str]:
        plain = (match for match in self.parse(text).matches(sense) if not match.phrase.doubtful)
        matches = sorted(plain, key=lambda match: -len(match.span))
        return list(dict.fromkeys(match.key for match in matches))

    def meaning(self, term: str) -> list[str]:
        parsed = self.parse(term)
        found = [m for m in parsed.matches(Sense.FINDING) if parsed.stances[m] is Stance.PRESENT]
        return [] if self._unread(parsed, found) else list(dict.fromkeys(match.key for match in found))

    def _is_another(self, parsed: Parsed, chart: Chart) -> bool:
        return None not in (parsed.patient, chart.person) and not is_same(parsed.patient, chart.person)

    def _told(self, parsed: Parsed, about: Sequence[bool], chart: Chart) -> Iterator[tuple[Match, Stance]]:
        """The findings that are present, absent or doubtful in the patient."""
        findings, vocabulary, bygone = self._knowledge.findings, self._vocabulary, parsed.bygone
        mentions = [
            (match, stance)
            for match, stance in parsed.stances.items()
            if match.sense in (Sense.FINDING, Sense.DENIAL) and stance is not Stance.ASIDE
            if about[match.span[-1]] or findings[match.key].involves_others
            if chart.could_have(findings[match.key])
        ]
        # With nothing else wrong, "작년에 무릎을 다쳤어요" is the complaint.
        current = chart.findings or any(
            stance is Stance.PRESENT and match.span[-1] not in bygone for match, stance in mentions
        )
        dosing = self._dosing(parsed)
        for match, stance in mentions:
            if all(parsed.clauses[p] in dosing and parsed.words[p].kind is Kind.ADVERB for p in match.span):
                continue
            lasting = findings[match.key].kind == "history" and match.key not in vocabulary.recent
            if current and match.span[-1] in bygone and not lasting:
                continue
            last = parsed.words[match.span[-1]]
            if (
                findings[match.key].kind == "symptom"
                and "약" in parsed.text[last.start + 1 : last.end + 1]
                and not last.is_verb
            ):
                yield match, Stance.DOUBTFUL  # 기침약 is a medicine.
            elif match.sense is Sense.DENIAL:
                if stance is Stance.PRESENT:
                    yield match, Stance.ABSENT
            elif stance is Stance.OVER:
                still = match.key in vocabulary.episodes or findings[match.key].kind != "symptom"
                yield match, Stance.PRESENT if still else Stance.ABSENT
            else:
                yield match, stance

    def _dosing(self, parsed: Parsed) -> set[int]:
        """Clauses that only tell of taking a medicine. Their "when" and "how often" are not the illness's."""
        medicines = self._vocabulary.groups.get("MEDICINE", ())
        words = list(zip(parsed.words, parsed.clauses, strict=False))
        named = {clause for word, clause in words if word.text in medicines or word.text.endswith("약")}
        taken = {clause for word, clause in words if word.text in _TAKING}
        ailing = {
            parsed.clauses[match.span[-1]]
            for match in parsed.matches(Sense.FINDING)
            if not match.phrase.doubtful and self._knowledge.findings[match.key].kind == "symptom"
        }
        return (named & taken) - ailing

    def _note_person(self, parsed: Parsed, about: Sequence[bool], chart: Chart) -> None:
        people = self._knowledge.language.people
        person = people.get(chart.person or "", Person())
        if chart.sex is None and parsed.patient in people and is_same(parsed.patient, chart.person):
            chart.sex = people[parsed.patient].sex  # The 아기 of before is now a 남자애.
        ages = [age for position, age in parsed.numbers.ages.items() if about[position]]
        rough = [age for position, age in parsed.numbers.rough_ages.items() if about[position]]
        chart.age = ages[0] if ages else chart.age
        chart.guessed_age = rough[0] if rough else chart.guessed_age or person.age
        chart.sex = person.sex or next(
            sexes_in(parsed.text, parsed.words, about, self._vocabulary.sexes), chart.sex
        )

    def _note_names(self, parsed: Parsed, about: Sequence[bool], chart: Chart) -> None:
        findings, conditions = self._knowledge.findings, self._knowledge.conditions
        told = {match.span: findings[match.key] for match in parsed.matches(Sense.FINDING)}
        bygone = parsed.bygone
        for match, stance in parsed.stances.items():
            position, denied = match.span[-1], stance in (Stance.ABSENT, Stance.OVER)
            if match.sense is Sense.TERM and about[position] and stance is not Stance.ASIDE:
                chart.terms[match.key] = not denied
            # "변비" is a finding before it is a diagnosis, and must not count twice.
            elif match.sense is Sense.CONDITION and not denied:
                same = told.get(match.span)
                twice = same and (same.kind == "history" or same.name in conditions[match.key].names)
                if not about[position]:
                    chart.in_family = list(dict.fromkeys([*chart.in_family, match.key]))
                elif not twice and position not in bygone:
                    chart.named = list(dict.fromkeys([*chart.named, match.key]))

    def _note_course(
        self,
        parsed: Parsed,
        about: Sequence[bool],
        present: Sequence[Match],
        chart: Chart,
        known: Sequence[str],
        corrects: bool,
    ) -> None:
        """`known` are the symptoms from before this message. An earlier start for one is the illness's."""
        findings, words = self._knowledge.findings, parsed.words
        by_sentence: dict[int, list[Match]] = {}
        for match in present:
            by_sentence.setdefault(parsed.sentences[match.span[-1]], []).append(match)
        fitting: list[tuple[bool, Length]] = []
        earlier: list[tuple[bool, Length]] = []
        # "약은 어제 먹었어요" dates something else that was done.
        busy = {
            parsed.clauses[position]
            for position, word in enumerate(words)
            if word.kind is Kind.VERB and word.text not in _OF_TIME
        }
        dosing = self._dosing(parsed)
        for length in parsed.numbers.lengths:
            if not about[length.first] or parsed.clauses[length.last] in dosing:
                continue
            nearby = by_sentence.get(parsed.sentences[length.first], [])
            clause = [m for m in nearby if parsed.clauses[m.span[-1]] == parsed.clauses[length.last]]
            # "10년째 당뇨" is told of something else.
            of_history = clause and all(findings[match.key].kind == "history" for match in clause)
            of_an_act = chart.hours is not None and not length.began and parsed.clauses[length.last] in busy
            if not of_history and not of_an_act and (length.began or length.hours < LONG_AGO):
                fitting.append((not clause, length))
                began_before = length.began and (chart.hours or 0) < length.hours < LONG_AGO
                if began_before and any(match.key in known for match in clause):
                    earlier.append((False, length))
            for key in {key for m in clause for key in (m.key, *self._knowledge.broader(m.key))}:
                longer, hours = self._vocabulary.lasting.get(key, ("", 0))
                if longer in findings and not of_history and length.began and length.hours >= hours:
                    chart.record(longer, True, self._knowledge)
        # "어제부터 발진" adds to an illness, and a bare "사흘이요" corrects its length.
        alone = not parsed.matches(Sense.FINDING) and (corrects or len(words) <= 2 * FEW_WORDS)
        if chart.hours is not None and not alone:
            # A correction may have a sentence to itself, beside an answer about something else.
            taken = {parsed.sentences[match.span[-1]] for match in parsed.matches(Sense.FINDING)}
            apart = [pair for pair in fitting if corrects and parsed.sentences[pair[1].first] not in taken]
            fitting = apart or earlier
        if fitting:
            # One that shares a clause with a symptom comes first: "디스크는 몇 년 됐고 오늘 힘이 빠져요".
            _, found = min(fitting, key=lambda pair: pair[0] and pair[1].hours >= LONG_AGO)
            last = words[found.last]
            end = last.start if last.is_verb else last.start + len(last.text)
            written = parsed.text[words[found.first].start : end].strip() + "부터" * ("부터" in last.particle)
            chart.hours, chart.lasted = found.hours, written

    def _note_sides(self, parsed: Parsed, present: Sequence[Match], chart: Chart, corrects: bool) -> None:
        words, vocabulary = parsed.words, self._vocabulary
        for match in present:
            place = next((p for p in match.span if words[p].text in vocabulary.topic_words), None)
            if place and self._knowledge.findings[match.key].kind == "symptom":
                side = words[place - 1]
                if side.text in vocabulary.sides and not side.pause:
                    chart.sides[match.key] = side.text
        if corrects and not present and (sides := [w.text for w in words if w.text in vocabulary.sides]):
            chart.sides = dict.fromkeys(chart.sides or chart.symptoms(self._knowledge)[:1], sides[-1])

    def _guess(self, doubts: Sequence[str], chart: Chart) -> None:
        findings = self._knowledge.findings
        open_ = [
            key
            for key in dict.fromkeys(doubts)
            if key not in chart.findings and chart.could_have(findings[key])
        ]
        askable = [key for key in open_ if findings[key].ask and findings[key].kind == "symptom"]
        chart.unsure = list(dict.fromkeys([*askable, *chart.unsure]))[:MAX_GUESSES]
        # With nobody to ask, a doubtful danger must not end in advice to stay at home.
        chart.unread |= not chart.can_be_asked and not self._alarming.isdisjoint(open_)
        chart.hinted = [key for key in dict.fromkeys([*chart.hinted, *open_]) if key not in chart.findings]

    def _unread(self, parsed: Parsed, matches: Sequence[Match]) -> set[int]:
        vocabulary = self._vocabulary
        idle = vocabulary.fillers | vocabulary.light | vocabulary.denying | vocabulary.person_of.keys()
        content = {
            position
            for position, word in enumerate(parsed.words)
            if word.kind in (Kind.NOUN, Kind.VERB)
            and word.text not in idle
            and word.text not in vocabulary.units
        }
        return content.difference(parsed.numbers.used, *(match.span for match in matches))

    def _is_mostly_unread(self, parsed: Parsed) -> bool:
        unread = self._unread(parsed, list(parsed.stances))
        return len(unread) > max(MANY_UNREAD, len(self._unread(parsed, ())) * MOSTLY_UNREAD)
