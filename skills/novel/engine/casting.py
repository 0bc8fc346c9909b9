"""Keeps a story's cast in step with its text: who has appeared, and who has died."""

import re
from collections import Counter
from collections.abc import Iterable

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import SETTING
from skills.novel.engine.checks.continuity import deaths
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.story import Bible, Character

MOST_CHARACTERS = 500
MOST_FOUND = 40
_ACTOR = re.compile(r"\b((?:[A-Z][a-z]+ )?[A-Z][a-z]+)(?=['’]s | (?:said|was|had|[a-z]{2,}ed)\b)")
_PLACING = ("in", "at", "into", "near", "through", "across", "toward", "towards", "of")


def find(bible: Bible, name: str) -> Character | None:
    """The name "Vale" finds Commander Vale, but "Jane Bennet" does not find Lydia Bennet."""
    keys = Character(name=name).keys
    exact = (each for each in bible.cast if each.name.casefold() == name.casefold())
    return next(exact, None) or next((c for c in bible.cast if keys <= c.keys or c.keys <= keys), None)


def enrol(bible: Bible, names: Iterable[str]) -> None:
    for name in names:
        if len(bible.cast) < MOST_CHARACTERS and not find(bible, name):
            bible.cast.append(Character(name=name))


def observe(bible: Bible, sentence: Reading) -> None:
    """Takes in a sentence that the writer stands behind. One in which the dead act brings them back."""
    parties = [each for event in sentence.events for each in event.participants]
    places = {
        w for each in parties if each.role in SETTING or each.words[0].lemma in _PLACING for w in each.phrase
    }
    enrol(bible, (sentence.quote(name) for name in sentence.names if name[-1] not in places))
    for event in sentence.events:
        if (doer := event.get(Role.WHO)) and event.verb.lemma not in lexicon.REPOSE and not event.negated:
            _mark(bible, doer.keys, dead=False)
    for victim in deaths(sentence):
        _mark(bible, victim, dead=True)


def retract(bible: Bible, sentence: Reading) -> None:
    """Those who died in a sentence that has been struck out are alive again."""
    for victim in deaths(sentence):
        _mark(bible, victim, dead=False)


def _mark(bible: Bible, keys: frozenset[str], *, dead: bool) -> None:
    for character in bible.cast:
        if keys and keys <= character.keys:
            character.dead = dead


def actors(text: str) -> list[str]:
    """The names that act most often in a text too long to label."""
    common = Counter(re.findall(r"\b[a-z]+\b", text))
    capital = Counter(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+\b", text))
    found: Counter[str] = Counter()
    for match in _ACTOR.finditer(text):
        words = [w for w in match[1].split() if capital[w] > common[w.lower()] or not common[w.lower()]]
        if words and match[1].endswith(words[-1]) and words[-1].lower() not in lexicon.PRONOUNS:
            found[" ".join(words)] += 1
    return [name for name, count in found.most_common(MOST_FOUND) if count > 1]
