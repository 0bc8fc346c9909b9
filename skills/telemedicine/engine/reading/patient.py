"""Notes who the patient is, how long they have been ill, and on which side."""

from collections import defaultdict
from collections.abc import Sequence

from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.mentions import Mention, Parsed, tagged_status
from skills.telemedicine.engine.reading.numbers import Duration
from skills.telemedicine.engine.reading.subjects import FAMILY, WRITER
from skills.telemedicine.engine.reading.tagger import Status
from skills.telemedicine.engine.schema import Person

FEW_WORDS = 3
ADULT = 18


def whose(parsed: Parsed, proposed: Sequence[Mention], knowledge: Knowledge) -> str | None:
    """Whoever has the most symptoms. Somebody else's past illness is no complaint."""
    words, subjects = parsed.words, parsed.subjects
    past = {
        (subjects[p], word.sentence) for p, word in enumerate(words) if word.text in knowledge.language.past
    }
    scores: dict[str, float] = defaultdict(float)
    for mention in proposed:
        finding, subject = knowledge.findings[mention.key], subjects[mention.position]
        present = tagged_status(parsed, mention.span)[Status.PRESENT]
        if present > 0.2 and finding.kind == "symptom":
            over = subject != WRITER and (subject, words[mention.position].sentence) in past
            scores[WRITER if finding.involves_others else subject] += present * (
                1 if over else 5 if subject else 4
            )
    if scores:
        return max(scores, key=lambda subject: (subject != FAMILY, scores[subject]))
    return next((subject for subject in subjects if subject not in (WRITER, FAMILY)), None)


def words_about(person: str | None, parsed: Parsed, knowledge: Knowledge) -> list[bool]:
    """Somebody who asks for their son goes on with "the rash is worse" as often as with "he"."""
    language, about, mine = knowledge.language, [], None
    for word, subject in zip(parsed.words, parsed.subjects, strict=True):
        if word.text in language.myself or word.text in language.my:
            mine = word.piece
        about.append(subject == (person or WRITER) or (subject == WRITER and word.piece != mine))
    return about


def note_person(
    parsed: Parsed, about: Sequence[bool], chart: Chart, knowledge: Knowledge, *, asked: bool
) -> None:
    language = knowledge.language
    own = [word.text for position, word in enumerate(parsed.words) if about[position]]
    person = language.people.get(chart.person or "")
    if person is None:
        # "Baby has a rash", with no "my".
        person = next((language.people[w] for w in own[:2] if w in language.people), Person())
    chart.guessed_age = chart.guessed_age or person.age
    ages = [age for position, age in parsed.numbers.ages.items() if about[position]]
    if ages:
        chart.age = ages[0]
    said = parsed.numbers.sex if ages else None
    # In "I'm a woman" the word is about the patient, and in "I saw a lady doctor" it isn't.
    near_age = {p for position in parsed.numbers.ages for p in range(position - FEW_WORDS, position + 5)}
    introduced = [
        language.sexes.get(word.text)
        for p, word in enumerate(parsed.words)
        if about[p] and (len(word.text) > 1 or len(own) == 1) and (asked or word.place < 2 or p in near_age)
        if p not in parsed.denied
    ]
    # The "he" of a writer who speaks of themselves is their doctor.
    speaks = not chart.person and (
        chart.account or any(w in language.myself or w in language.my for w in own)
    )
    pronouns = [] if speaks else list(map(language.third_person.get, own))
    chart.sex = said or person.sex or next(filter(None, [*introduced, chart.sex, *pronouns]), None)


def other_person(
    parsed: Parsed, proposed: Sequence[Mention], chart: Chart, knowledge: Knowledge
) -> str | None:
    """Whom a text is about, if it is plainly not the chart's patient. "My baby" may be "my daughter"."""
    person, people = whose(parsed, proposed, knowledge), knowledge.language.people
    if person in (None, FAMILY, chart.person) or chart.person is None:
        return None
    if person == WRITER:
        about = words_about(chart.person, parsed, knowledge)
        return None if any(about[mention.position] for mention in proposed) else WRITER
    if chart.person == WRITER:
        return person
    told, known = people.get(str(person), Person()), people.get(chart.person, Person())
    ages = [age for age in (told.age, *parsed.numbers.ages.values()) if age is not None]
    same_sex = None in (told.sex, chart.sex) or told.sex == chart.sex
    same_generation = bool(ages) and (ages[-1] < ADULT) == (chart.years < ADULT)
    return None if same_sex and same_generation and not (told.sex and known.sex and told != known) else person


def duration(
    parsed: Parsed, present: Sequence[Mention], about: Sequence[bool], knowledge: Knowledge
) -> Duration | None:
    """The first that is told of a symptom. "A smoker for 30 years" is told of something else."""
    words, stray = parsed.words, None
    by_sentence: dict[int, list[Mention]] = {}
    for mention in present:
        by_sentence.setdefault(words[mention.position].sentence, []).append(mention)
    for position, each in parsed.numbers.durations.items():
        if not about[position] or position in parsed.denied:
            continue
        nearby = by_sentence.get(words[position].sentence, [])
        nearest = min(nearby, key=lambda mention: abs(mention.position - position), default=None)
        if nearest is None:
            # "It began a week ago" may stand alone, but so may "I moved here a year ago".
            stray = stray or (each if len(words) < 25 and position not in parsed.bygone else None)
            continue
        beside = abs(words[nearest.position].place - words[position].place) <= FEW_WORDS
        kinds = {knowledge.findings[mention.key].kind for mention in ([nearest] if beside else nearby)}
        if kinds != {"history"}:
            return each
    return stray


def quoted(found: Duration, parsed: Parsed, knowledge: Knowledge) -> str:
    """A duration in the words that were used, such as "since yesterday"."""
    words, beside, first, last = parsed.words, knowledge.language.cues.since, found.first, found.last
    while (
        first > max(found.first - FEW_WORDS, 0) and words[first - 1].text in beside and not words[first].mark
    ):
        first -= 1
    ends = last + 2 == len(words) or (last + 2 < len(words) and words[last + 2].piece != words[last].piece)
    last += last + 1 < len(words) and ends and words[last + 1].text in beside and not words[last + 1].filler
    return parsed.text[words[first].start : words[last].end]


def side(
    parsed: Parsed, positions: Sequence[int], body: set[str], knowledge: Knowledge, own: Sequence[int] = ()
) -> str | None:
    """The one side that these words name. "Right now" and "I left it" name none.

    If a finding's `own` words name a part of the body, the side of another part is not its side.
    """
    language, words, found = knowledge.language, parsed.words, set()
    parts = body.intersection(words[position].stem for position in own)
    for position in positions:
        word, following = words[position], words[position + 1 : position + 3]
        if word.text not in language.sides or position in parsed.denied:
            continue
        following = [each for each in following if each.clause == word.clause]
        if parts and any(each.stem in body - parts for each in following[:1]):
            continue
        placed = any(each.stem in body or each.text in language.side_words for each in following)
        ends = not following or following[0].joins or following[0].text in language.short_negations
        if placed or (ends and position > 0 and words[position - 1].text in language.side_openers):
            found.add(language.sides[word.text])
    return found.pop() if len(found) == 1 else None
