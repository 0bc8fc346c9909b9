"""Works out whom each word is about. Korean leaves the subject out, so one holds until the next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Kind, Pause, Word
from skills.telemedicine.engine.reading.subjects import WRITER
from skills.telemedicine.engine.schema import Sex

ANY_CHILD = {"child", "baby", "newborn"}
CHILDREN = {"son", "daughter", "boy", "girl", "grandson", "granddaughter", *ANY_CHILD}
HONOURED_WITHIN = 20
_SUBJECT = ("이", "가", "은", "는", "ᆫ", "도", "께서", "께서는", "께서도", "의", "만", "")
_REPORTS = ("말", "말씀", "그러다", "보다", "권하다", "걱정")
_ONES_OWN = ("얘기", "이야기", "증상")
_AGES = ("살", "세", "대")
_NOT_OF_THE_PATIENT = ("친구", "아니다", "의사", "선생", "호르몬")


@dataclass(frozen=True)
class Clues:
    complaints: Mapping[int, str]
    """The symptoms that are there now, by position."""
    histories: set[int]
    """Where an illness is named, or a symptom of long ago."""
    unborn: bool
    """Whether a pregnancy is told of, so that "the baby" is no patient."""


class People:
    def __init__(self, words: Sequence[Word], vocabulary: Vocabulary, clues: Clues) -> None:
        self._words, self._vocabulary, self._clues = words, vocabulary, clues

    def read(self) -> tuple[list[str | None], str | None]:
        """Each word's subject, and the patient: whoever the first symptom is told of. `None` is unnamed."""
        complaints, vocabulary = self._clues.complaints, self._vocabulary
        subjects = self._subjects(set(complaints))
        owners = [subjects[position] for position in sorted(complaints)]
        if not owners:
            return subjects, next(filter(None, subjects), None)
        if None in owners:
            # "열이 나는데 애가 처져요" names its patient late.
            late = (
                subjects[p]
                for p, key in complaints.items()
                if subjects[p] and (subjects[p] in CHILDREN or key in vocabulary.episodes)
            )
            shared = any(w.text in vocabulary.person_of and w.particle.endswith("도") for w in self._words)
            return subjects, None if shared or WRITER in subjects else next(late, None)
        own = {p for p, key in complaints.items() if subjects[p] == WRITER and key not in vocabulary.worries}
        grave = any(key in vocabulary.episodes for p, key in complaints.items() if subjects[p] != WRITER)
        # In "동생이 설사하는데 저도 배가 아파요", the other person is only how the writer caught it.
        if own and not grave and owners[0] not in CHILDREN:
            return self._subjects(own), WRITER
        return subjects, owners[0]

    def _subjects(self, complaints: set[int]) -> list[str | None]:
        subjects: list[str | None] = []
        patient: str | None = None
        subject: str | None = None
        settled = also = in_clause = False
        named_at = opening = 0
        for position, word in enumerate(self._words):
            # In "아이가 할머니 약을 먹었어요", she only owns the medicine.
            owns = in_clause and word.particle in ("", "의")
            if not owns and (person := self._named(position)) is not None:
                subject = patient if settled and is_same(person, patient) else person
                also, in_clause, named_at = word.particle.endswith("도"), True, position
                # What describes a person comes before them: "열나는 아기".
                if subject and any(
                    each.modifies for each in self._words[max(opening, position - 3) : position]
                ):
                    subjects[opening:] = [subject] * (position - opening)
                    if not also and complaints and opening <= min(complaints) < position:
                        patient = subject
            if position in complaints and not settled and not also:
                patient, settled = subject, True
            subjects.append(subject)
            if word.pause >= Pause.COORDINATE:
                in_clause, opening = False, position + 1
            elif word.pause is Pause.SUBORDINATE:
                opening = position + 1
            closes = word.pause is Pause.SENTENCE or (word.pause is Pause.COORDINATE and word.ending != "고")
            # After "언니는 …인데 저는", it is the writer from then on. A parent goes back to their child.
            stays = subject == WRITER and patient not in CHILDREN
            if (
                closes
                and subject != patient
                and not stays
                and (settled or also or self._is_family_history(named_at, position))
            ):
                subject = patient
        return subjects

    def _named(self, position: int) -> str | None:
        words, vocabulary = self._words, self._vocabulary
        word, following = words[position], words[position + 1 : position + 3]
        person = WRITER if word.text in vocabulary.myself else vocabulary.person_of.get(word.text)
        particle = word.particle
        if following and following[0].text in ("님", "들") and not particle:
            particle, following = following[0].particle, following[1:]
        after = following[0] if following else None
        if person is None or word.kind is not Kind.NOUN or particle not in _SUBJECT:
            return None
        if (after and after.text in _REPORTS) or (person == "baby" and self._clues.unborn):
            return None
        if person == WRITER:
            # In "제 아들", the writer is not the patient.
            own = word.text in ("저", "나") or (after is not None and after.text in _ONES_OWN)
            return WRITER if own or particle not in ("", "의") else None
        if after and not particle and not word.pause:
            # "아기 낳고" and "친구 집" name no patient.
            owned = after.particle.startswith(("에", "으로", "로")) or after.text in ("집", "결혼식", "차")
            if after.kind is Kind.VERB or (owned and after.text not in vocabulary.topic_words):
                return None
        if position and words[position - 1].text in vocabulary.person_of and not words[position - 1].particle:
            return WRITER if after and after.text == "이다" and word.text in ("엄마", "아빠") else None
        return person

    def _is_family_history(self, first: int, last: int) -> bool:
        """An elder's past illness leads to the writer's own, unless they get an age or are honoured again."""
        words = self._words
        if last - first > HONOURED_WITHIN or self._vocabulary.person_of.get(words[first].text) in CHILDREN:
            return False
        told = words[max(first - 1, 0) : last + 1]
        past = any(word.past or word.text == "적" for word in told)
        ill = not self._clues.histories.isdisjoint(range(first, last + 1))
        honoured = any(word.honorific for word in words[last + 1 : last + HONOURED_WITHIN])
        return past and ill and not honoured and not any(word.text in _AGES for word in told)


def is_same(person: str | None, other: str | None) -> bool:
    """ "우리 딸" may be "아이" in the next sentence."""
    pair = {person or WRITER, other or WRITER}
    return len(pair) == 1 or (pair <= CHILDREN and bool(pair & ANY_CHILD))


def sexes_in(
    text: str, words: Sequence[Word], about: Sequence[bool], sexes: Mapping[str, Sex]
) -> Iterator[Sex]:
    """A lone 남 or 여 is a sex only beside a number, or as a whole answer."""
    for position, word in enumerate(words):
        name = word.text if word.kind is Kind.NOUN else text[word.start : word.end]
        if (
            name not in sexes
            or not about[position]
            or word.particle in ("처럼", "랑", "와", "과", "한테", "하고")
        ):
            continue
        near, following = words[max(position - 2, 0) : position + 2], words[position + 1 : position + 2]
        plain = len(name) > 1 or len(words) <= 2 or any(each.kind is Kind.NUMBER for each in near)
        if plain and not any(each.text in _NOT_OF_THE_PATIENT for each in following):
            yield sexes[name]
