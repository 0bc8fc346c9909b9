"""Keeps a story's cast in step with its text: who has appeared, and who has died."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from dialogue.text.words import plain_words
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import SETTING
from skills.novel.engine.checks.continuity import deaths
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.korean import people as korean
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.story import Bible, Character

MOST_CHARACTERS = 500
MOST_FOUND = 40
_ACTOR = re.compile(r"\b((?:[A-Z][a-z]+ )?[A-Z][a-z]+)(?=['’]s | (?:said|was|had|[a-z]{2,}ed)\b)")
_NAME = r"(?P<name>[A-Z][\w'’]{1,30}(?: [A-Z][\w'’]{1,30}){0,3})"
_DEFINED = re.compile(rf"{_NAME}(?: is| was|,| -|:) (?:the name of )?(?=(?P<kind>.{{1,80}}))")
_CALLED = re.compile(rf"\b(?P<kind>[a-z]{{3,12}})(?:,| is)? (?:called |named |of )?(?:the )?{_NAME}")
_ENDS_A_NOUN = r"not|that|which|who|where|whose|with|in|on|of|at|by|near|from|for|and|but"
_ENDS_A_NOUN += r"|(?<=\w{4} )\w{2,20}ed(?= (?:by|in|at|to|on|from|for))"
_VIEWPOINT = re.compile(
    r"\b(?:as|by|from|view of) \w{2,30}|\w{2,30}['’]s (?:point of view|pov|voice)", re.IGNORECASE
)
_NARRATOR = re.compile(r"(?:.{0,80}, )?(?:the |our )?narrator\b(?!['’])")
_PLACING = ("in", "at", "into", "near", "through", "across", "toward", "towards", "of")


def find(bible: Bible, name: str) -> Character | None:
    """The name "Vale" finds Commander Vale, but "Jane Bennet" does not find Lydia Bennet."""
    keys = Character(name=name).keys
    exact = (each for each in bible.cast if each.name.casefold() == name.casefold())
    return next(exact, None) or next((c for c in bible.cast if keys <= c.keys or c.keys <= keys), None)


def enrol(bible: Bible, names: Iterable[str]) -> None:
    for name in names:
        is_new = len(bible.cast) < MOST_CHARACTERS and not find(bible, name)
        if is_new and not Character(name=name).keys <= things(bible):
            bible.cast.append(Character(name=name))


def observe(bible: Bible, sentence: Reading) -> None:
    """Takes in a sentence that the writer stands behind. One in which the dead act brings them back."""
    if is_korean(sentence.text):
        enrol(bible, korean.named(sentence))
        for keys in korean.doers(sentence):
            _mark(bible, keys, dead=False)
        for keys in korean.deaths(sentence):
            _mark(bible, keys, dead=True)
        return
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
    for victim in korean.deaths(sentence) if is_korean(sentence.text) else deaths(sentence):
        _mark(bible, victim, dead=False)


def _mark(bible: Bible, keys: frozenset[str], *, dead: bool) -> None:
    for character in bible.cast:
        if keys and keys <= character.keys:
            character.dead = dead


def narrator(bible: Bible, wish: str, beats: Sequence[Reading], recent: str, *, is_new: bool) -> str:
    """Whom the wish or the cast names as "I". If the story has had no "I", else whoever acts first."""
    people = [each for each in bible.cast if not each.dead and not each.keys <= things(bible)]
    asked = set(plain_words(" ".join(_VIEWPOINT.findall(wish))))
    named = [each.name for each in people if each.keys & asked]
    named += [each.name for each in people if _NARRATOR.match(each.description)]
    if is_new:
        doers = [(beat, event.get(Role.WHO)) for beat in beats for event in beat.events]
        names = [b.quote(name) for b, doer in doers for name in b.names if doer and name[-1] in doer.phrase]
        named += [
            found.name if (found := find(bible, name)) else name
            for name in names
            if name.lower() not in things(bible)
        ]
        named += [each.name for word in plain_words(recent) for each in people if word in each.keys][:1]
    return next(iter(named), "")


def could_be_a_name(text: str) -> bool:
    words = plain_words(text)
    return 0 < len(words) <= 4 and words[0] not in lexicon.PRONOUNS


def described(remark: Sequence[Reading]) -> list[tuple[str, str]]:
    """Each name in a remark such as "Her brother Arun is a constable", with what is said of it."""
    found = []
    for sentence in remark:
        if is_korean(sentence.text):
            found += korean.described(sentence)
            continue
        words = sentence.words
        names = [name for name in sentence.names if not sentence.text.startswith(("'", "’"), name[-1].end)]
        copulas = (
            word for word in words if word.lemma == "be" or (word.text in ("'s", "’s") and word.part == "AUX")
        )
        if not names or sentence.text.endswith("?") or words[0].part == "AUX":
            continue
        name = names[0]
        copula = next((word for word in copulas if word.start >= name[-1].end), None)
        rest = sentence.text[copula.end if copula else name[-1].end :]
        if copula or rest.startswith((",", " -", ":")):
            found.append((sentence.quote(name), re.sub(r",? not an? .*", "", rest.strip(" ,-:"))))
        elif words[words.index(name[0]) - 1].lemma in ("call", "name", "him", "her", "add", "put"):
            found.append((sentence.quote(name), ""))
    return found


def things(bible: Bible) -> frozenset[str]:
    """The words of names that the cast or the lore gives to a boat, a town or the like."""
    statements = [*bible.lore, *(f"{each.name} is {each.description}" for each in bible.cast)]
    found: set[str] = set()
    for statement in statements:
        for match in _DEFINED.finditer(statement):
            kind = re.split(rf",|;|\.|\b(?:{_ENDS_A_NOUN})\b", match["kind"], maxsplit=1)[0]
            if set(plain_words(kind)[-1:]) & lexicon.THINGS:
                found.update(plain_words(match["name"]))
        for match in _CALLED.finditer(statement):
            if match["kind"] in lexicon.THINGS:
                found.update(plain_words(match["name"]))
    return frozenset(word for word in found - lexicon.TITLES - {"the"} if word not in lexicon.PRONOUNS)


def actors(text: str, least: int = 2) -> list[str]:
    """The names that act most often in a text too long to label."""
    if is_korean(text):
        return korean.actors(text, least)[:MOST_FOUND]
    common = Counter(re.findall(r"\b[a-z]+\b", text))
    capital = Counter(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+\b", text))
    found: Counter[str] = Counter()
    for match in _ACTOR.finditer(text):
        words = [w for w in match[1].split() if capital[w] > common[w.lower()] or not common[w.lower()]]
        if words and match[1].endswith(words[-1]) and words[-1].lower() not in lexicon.PRONOUNS:
            found[" ".join(words)] += 1
    return [name for name, count in found.most_common(MOST_FOUND) if count >= least]
