"""Who appears in a Korean sentence, and who dies in it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from skills.novel.engine import prose
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.korean import labeller
from skills.novel.engine.korean.lexicon import same_deed
from skills.novel.engine.korean.particles import attached
from skills.novel.engine.korean.words import chunks

SENTENCES_SAMPLED = 200
COPULA = re.compile(r"(?<=[가-힣])(?:이?야|이에요|예요|입니다|이다)[.!]?$")
_INTRODUCED = re.compile(
    r"(?:(?:\w{1,6} )?이름은|\w{0,3} ?주인공은|[여남]주는) "
    r"(?P<before>.{1,80} )??(?P<name>[가-힣]{2,4}?)(?<!살)"
    r"(?:이?야|이에요|예요|입니다|이?고,? (?P<after>.{1,200}))"
)
_REPOSE = ("죽", "있", "눕", "쓰러지", "남", "이", "숨지", "사망하", "돌아가시")


def named(sentence: Reading, roles: Collection[Role] = (Role.WHO, Role.WHAT, Role.WHOM)) -> list[str]:
    """Names that do or undergo something. A lone syllable is a surname, and keeps its title."""
    found = []
    for party in (each for event in sentence.events for each in event.participants if each.role in roles):
        for word, following in zip(party.phrase, (*party.phrase[1:], None), strict=True):
            if word.part == "PROPN" and following and following.part == "PROPN" and len(word.lemma) > 1:
                continue  # 바리스타 한지우 is one person.
            if word.part == "PROPN" and len(word.lemma) > 1:
                found.append(word.lemma)
            elif word.part == "PROPN" and following and following.part == "NOUN":
                found.append(f"{word.lemma} {following.lemma}")
    return [*dict.fromkeys(found)]


def described(sentence: Reading) -> list[tuple[str, str]]:
    """A name and what is said of it, in a remark such as 민준은 의사야 or 주인공은 의사 민준이야."""
    text = labeller.written(sentence.text).rstrip(".! ")
    if found := _INTRODUCED.fullmatch(text):
        name, said = found["name"], found["after"] or found["before"] or ""
        if "이름은" in text or is_a_name(name):
            return [(name, COPULA.sub("", said).strip())]
    first, particle, *_ = *sentence.words, None, None
    is_topic = first and particle and first.part == "PROPN" and particle.text in ("은", "는")
    if (
        first
        and particle
        and is_topic
        and COPULA.search(text)
        and sentence.events[-1:]
        and sentence.events[-1].verb.lemma == "이"
    ):
        return [(first.lemma, COPULA.sub("", text[particle.end :]).strip())]
    return []


def is_a_name(noun: str) -> bool:
    return chunks(attached(noun, "를"))[0].is_name


def actors(text: str, least: int) -> list[str]:
    """The names that act most often, in sentences taken evenly from the text."""
    sentences = [*prose.sentences(text)]
    sample = labeller.read("\n".join(sentences[:: len(sentences) // SENTENCES_SAMPLED + 1]))
    counts = Counter(name for each in sample for name in named(each))
    return [name for name, count in counts.most_common() if count >= least]


def doers(sentence: Reading) -> Iterator[frozenset[str]]:
    """Those who do, in the main clause, what only the living can."""
    for event in sentence.happenings[-1:]:
        doer = event.get(Role.WHO)
        if doer and event.verb.part == "VERB" and event.verb.lemma not in _REPOSE and not event.negated:
            yield doer.keys


def deaths(sentence: Reading) -> Iterator[frozenset[str]]:
    for event in (each for each in sentence.events if not (each.negated or each.hedged)):
        for deed, role in (("죽이", Role.WHAT), ("죽", Role.WHO)):
            if same_deed(event.verb.lemma, deed) and (victim := event.get(role)):
                yield victim.keys
