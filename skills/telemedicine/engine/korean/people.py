"""Works out whom each word is about. Korean leaves the subject out, so one holds until the next."""

from collections.abc import Iterator, Sequence

from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Kind, Pause, Word
from skills.telemedicine.engine.reading.subjects import WRITER
from skills.telemedicine.engine.schema import Sex

_SUBJECT = ("이", "가", "은", "는", "ᆫ", "도", "께서", "께서는", "께서도", "의", "")
_REPORTS = ("말", "말씀", "그러다", "보다", "권하다", "걱정")


def subjects_of(words: Sequence[Word], vocabulary: Vocabulary, complaints: set[int]) -> list[str | None]:
    """`None` where nobody has been named. `complaints` are the positions at which symptoms are told."""
    subjects: list[str | None] = []
    patient: str | None = None
    subject: str | None = None
    settled = also = aged = named = False
    for position, word in enumerate(words):
        # In "아이가 할머니 약을 먹었어요", she only owns the medicine.
        owns = named and word.particle in ("", "의")
        if not owns and (person := _named(words, position, vocabulary)) is not None:
            named = True
            same = settled and is_same(person, patient)
            subject, also, aged = patient if same else person, word.particle.endswith("도"), False
            aged = position > 0 and words[position - 1].text in ("살", "세", "대")
        aged |= word.text in ("살", "세")
        if position in complaints and not settled and not also:
            patient, settled = subject, True
        subjects.append(subject)
        closes = word.pause is Pause.SENTENCE or (word.pause is Pause.COORDINATE and word.ending != "고")
        named &= word.pause < Pause.COORDINATE
        # "엄마가 유방암이셨는데 멍울이 만져져요" is about the writer.
        if closes and (
            settled or also or (word.past and not aged and not _goes_on(words, position, subject))
        ):
            subject = patient
    return subjects


def is_same(person: str | None, other: str | None) -> bool:
    """ "우리 딸" may be "아이" in the next sentence."""
    children = {"son", "daughter", "boy", "girl", "grandson", "granddaughter", "child", "baby", "newborn"}
    general = {"child", "baby", "newborn"}
    pair = {person or WRITER, other or WRITER}
    return len(pair) == 1 or (pair <= children and bool(pair & general))


def sexes_in(
    text: str, words: Sequence[Word], about: Sequence[bool], vocabulary: Vocabulary
) -> Iterator[Sex]:
    """A lone 남 or 여 is a sex only beside an age, or as a whole answer."""
    for position, word in enumerate(words):
        name = word.text if word.kind is Kind.NOUN else text[word.start : word.end]
        near = words[max(position - 2, 0) : position + 2]
        plain = len(name) > 1 or len(words) <= 2 or any(each.kind is Kind.NUMBER for each in near)
        of_another = word.particle in ("처럼", "랑", "와", "과", "한테", "하고") or any(
            each.text in ("친구", "아니다", "의사", "선생", "호르몬")
            for each in words[position + 1 : position + 2]
        )
        if name in vocabulary.sexes and about[position] and plain and not of_another:
            yield vocabulary.sexes[name]


def _named(words: Sequence[Word], position: int, vocabulary: Vocabulary) -> str | None:
    word, following = words[position], words[position + 1 : position + 3]
    if word.kind is not Kind.NOUN:
        return None
    if following and following[0].text in ("님", "들") and not word.particle:
        word, following = Word(word.text, Kind.NOUN, 0, 0, following[0].particle), following[1:]
    if word.particle not in _SUBJECT or (following and following[0].text in _REPORTS):
        return None
    if word.text in vocabulary.myself:
        # In "저희 아이" and "제가 보기에", the writer is not the patient.
        return WRITER if word.particle not in ("", "의") or word.text in ("저", "나") else None
    if not word.particle and following and word.pause is Pause.NONE:
        after = following[0]
        # "아기 낳고" and "친구 집" name no patient.
        owned = after.particle.startswith(("에", "으로", "로")) or after.text in ("집", "결혼식", "차")
        if after.kind is Kind.VERB or (owned and after.text not in vocabulary.topic_words):
            return None
    if position and words[position - 1].text in vocabulary.person_of and not words[position - 1].particle:
        return WRITER if following and following[0].text == "이다" and word.text in ("엄마", "아빠") else None
    return vocabulary.person_of.get(word.text)


def _goes_on(words: Sequence[Word], position: int, subject: str | None) -> bool:
    """Only an elder's story is left behind, and not if the next clause honours its subject too."""
    if subject not in (
        "father",
        "mother",
        "parents",
        "grandfather",
        "grandmother",
        "aunt",
        "uncle",
        "sister",
        "brother",
    ):
        return True
    return any(word.honorific for word in words[position + 1 : position + 20])
