"""Who appears in a Korean sentence, and who dies in it."""

from collections import Counter
from collections.abc import Iterator

from skills.novel.engine import prose
from skills.novel.engine.checks.agreement import SETTING
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.korean import labeller
from skills.novel.engine.korean.lexicon import same_deed

SENTENCES_SAMPLED = 200
_REPOSE = ("죽", "있", "눕", "쓰러지", "남", "이", "숨지", "사망하", "돌아가시")


def named(sentence: Reading) -> list[str]:
    """Names that do or undergo something. A lone syllable is a surname, and keeps its title."""
    found = []
    for party in (
        each for event in sentence.events for each in event.participants if each.role not in SETTING
    ):
        for word, following in zip(party.phrase, (*party.phrase[1:], None), strict=True):
            if word.part == "PROPN" and len(word.lemma) > 1:
                found.append(word.lemma)
            elif word.part == "PROPN" and following and following.part == "NOUN":
                found.append(f"{word.lemma} {following.lemma}")
    return [*dict.fromkeys(found)]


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
