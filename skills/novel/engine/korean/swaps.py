"""Finds a Korean sentence whose parties stand in each other's roles, and puts them back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from dialogue.text.korean import kiwi
from skills.novel.engine import prose
from skills.novel.engine.checks.agreement import SETTING
from skills.novel.engine.checks.events import Event, Participant, Reading, Role, Word
from skills.novel.engine.korean.labeller import RESTORED, read
from skills.novel.engine.korean.lexicon import lexicon, same_deed
from skills.novel.engine.korean.particles import attached
from skills.novel.engine.korean.words import morphemes

MOST_TRIES = 30
NOUNS = ("NOUN", "PROPN", "PRON")
_VAGUE = frozenset({"그", "그녀", "그들", "그것"})
_COPULA = re.compile("이었|였|이에요|예요")


class Mention(NamedTuple):
    """Somebody in a role: a participant, or the owner of one."""

    role: Role
    keys: frozenset[str]
    owners: frozenset[str]
    words: tuple[Word, ...]

    def is_(self, other: "Mention") -> bool:
        """김 형사 is 형사, and is not 박 형사."""
        is_named_alike = self.keys <= other.keys or other.keys <= self.keys
        return is_named_alike and (not (self.owners and other.owners) or bool(self.owners & other.owners))

    @property
    def text(self) -> str:
        return self.words[-1].text


class Swap(NamedTuple):
    """`found` stands where `wanted` should."""

    event: Event
    found: Mention
    wanted: Mention


def mentions(event: Event) -> list[Mention]:
    return [found for each in event.participants if each.role not in SETTING for found in _mentions(each)]


def _mentions(party: Participant) -> Iterator[Mention]:
    """To hit somebody's cheek is to hit them."""
    if not (party.owners and party.keys <= lexicon().body):
        yield Mention(party.role, party.keys, party.owners, party.phrase)
    if party.owners and (party.role is not Role.WHO or party.keys <= lexicon().body):
        last = max(at for at, word in enumerate(party.phrase) if word.lemma in party.owners)
        yield Mention(party.role, party.owners, frozenset(), party.phrase[: last + 1])


def _as_giving(event: Event) -> Event:
    """To get something from somebody is for them to give it."""
    if event.verb.lemma not in ("받", "건네받", "넘겨받") or not event.get(Role.WHOM):
        return event
    turned = {Role.WHO: Role.WHOM, Role.WHOM: Role.WHO}
    parties = tuple(replace(each, role=turned.get(each.role, each.role)) for each in event.participants)
    return replace(event, verb=event.verb._replace(lemma="주"), participants=parties)


def tells(wanted: Event, told: Event) -> bool:
    """Whether it is the same deed, with nobody out of place. A pronoun may be anybody."""
    wanted, told = _as_giving(wanted), _as_giving(told)
    if not same_deed(wanted.verb.lemma, told.verb.lemma) or wanted.negated != told.negated:
        return False
    found = mentions(told)

    def is_there(party: Mention) -> bool:
        alike = [each for each in found if (each.role is Role.WHO) == (party.role is Role.WHO)]
        is_left_out = not any(each.role is party.role for each in found) and party.role is Role.WHOM
        return is_left_out or any(each.is_(party) or each.keys <= _VAGUE for each in alike)

    needed = [each for each in mentions(wanted) if each.keys not in [p.owners for p in wanted.participants]]
    is_in_place = all(map(is_there, needed or mentions(wanted))) and not _swap(wanted, told, ())
    return is_in_place and told.hedged <= wanted.hedged


def swaps(plan: Sequence[Reading], sentence: Reading) -> list[Swap]:
    """Where the sentence tells a planned deed with the wrong party in a role."""
    events = [_as_giving(event) for each in plan for event in each.events]
    people = [each for event in events for each in mentions(event) if not each.keys <= lexicon().inert]
    found = []
    for told in map(_as_giving, sentence.events):
        alike = [each for each in events if same_deed(each.verb.lemma, told.verb.lemma)]
        if (
            all(word.start != told.verb.start for word in sentence.narrated) and told.hedged
        ):  # A character may lie.
            alike = [each for each in alike if each.hedged]
        if not any(tells(each, told) for each in alike):
            denied = (each for each in alike if each.negated == told.negated)
            found += [swap for each in denied if (swap := _swap(each, told, people))][:1]
    return found


def agrees(fact: Reading, sentence: Reading) -> bool:
    return any(tells(wanted, told) for wanted in fact.events for told in sentence.events)


def reverses(fact: Reading, sentence: Reading) -> bool:
    """Whether both parties are there, each in the other's role. 지영도 민수를 밀었다 is a deed in return."""
    is_in_return = any(word.part == "ADP" and word.text == "도" for word in sentence.words)
    found = (each for each in swaps([fact], sentence) if any(map(each.wanted.is_, mentions(each.event))))
    return not is_in_return and any(found)


def denies(fact: Reading, sentence: Reading) -> bool:
    opposites = (replace(each, negated=not each.negated) for each in fact.events if not each.hedged)
    return not agrees(fact, sentence) and any(tells(a, b) for a in opposites for b in sentence.events)


def _swap(wanted: Event, told: Event, people: Sequence[Mention]) -> Swap | None:
    asked, given = mentions(wanted), mentions(told)
    if _is_with(wanted) and not wanted.get(Role.WHAT):
        return None  # To fight with somebody is for them to fight with you.
    for right in asked:
        holders = [each for each in given if each.role is right.role]
        if not holders and right.role is not Role.WHO:
            holders = [each for each in given if each.role is not Role.WHO]
        if any(each.is_(right) for each in holders):
            continue
        elsewhere = [each for each in given if each.is_(right)]
        for holder in holders:
            belongs = [each for each in asked if each.is_(holder) and each.role is not holder.role]
            crosses = Role.WHO in (right.role, *(each.role for each in belongs)) or len(holders) == 1
            if elsewhere and crosses and (belongs or (holder.keys <= _VAGUE and right.role is Role.WHO)):
                return Swap(told, holder, right)
            rest = [each for each in given if each is not holder]
            is_otherwise_alike = all(any(each.is_(other) for other in asked) for each in rest)
            is_known = belongs or any(holder.is_(each) for each in people)
            if right.role is Role.WHO and is_known and is_otherwise_alike:
                return Swap(told, holder, right)
        other = next((each for each in asked if elsewhere and each.role is elsewhere[0].role), None)
        if not holders and other and right.role is Role.WHO:  # 민수를 밀었다, with no subject at all.
            return Swap(told, elsewhere[0], other)
    if not wanted.get(Role.WHO) or not asked[1:]:  # The plan names only one party, and it has changed sides.
        for right, holder in ((a, g) for a in asked for g in given if a.is_(g) and a.role is not g.role):
            rival = next((each for each in given if each.role is right.role), None)
            if rival and Role.WHO in (right.role, holder.role) and not rival.is_(right):
                return Swap(told, rival, right)
    return None


def _is_with(event: Event) -> bool:
    whom = event.get(Role.WHOM)
    return whom is not None and whom.words[-1].text in ("와", "과", "랑", "이랑", "하고") and not whom.owners


def mended(plan: Sequence[Reading], sentence: Reading, names: frozenset[str], before: str) -> str | None:
    """The sentence with the parties changed round. Each try is read again, and must agree with the plan."""
    found = swaps(plan, sentence)
    names |= {word.lemma for each in (*plan, sentence) for word in each.words if word.part == "PROPN"}
    wanted = [event for each in plan for event in each.events]
    planned = " ".join(each.text for each in plan)
    tries = []
    exchanges = (text for swap in found for text in _exchanges(sentence, swap))
    for text in dict.fromkeys(islice(exchanges, MOST_TRIES)):
        [reading, *_] = read(text, names, before)
        told = sum(any(tells(event, each) for each in reading.events) for event in wanted)
        if told and not swaps(plan, reading):
            tries.append((told, SequenceMatcher(None, planned, text, autojunk=False).ratio(), text))
    if not tries:
        return None
    best = max(tries)[2]
    return RESTORED.sub(lambda each: "" if each[0] in sentence.text else f"{each[1]} ", best)


def _exchanges(sentence: Reading, swap: Swap) -> Iterator[str]:
    """Each party moves with the clause that describes it, with its adjectives, or at every mention."""
    first = swap.found.words
    others = (each for event in (swap.event, *sentence.events) for each in mentions(event))
    second = next((each.words for each in others if each.is_(swap.wanted)), None)
    if second is None or not (first[-1].end <= second[0].start or second[-1].end <= first[0].start):
        name = " ".join(word.text for word in swap.wanted.words if word.lemma in swap.wanted.keys)
        yield _rewritten(sentence, [(first, name)], swap.event)
        return
    names = {first[-1].lemma: second[-1].text, second[-1].lemma: first[-1].text}
    yield _rewritten(
        sentence,
        [((w,), names[w.lemma]) for w in sentence.words if w.part in NOUNS and w.lemma in names],
        swap.event,
    )
    for one in _extents(sentence, first, swap.found.keys):
        for other in _extents(sentence, second, swap.wanted.keys):
            if one[-1].end <= other[0].start or other[-1].end <= one[0].start:
                moves = [(one, spelt(sentence, other)), (other, spelt(sentence, one))]
                yield _rewritten(sentence, moves, swap.event)


def _extents(sentence: Reading, phrase: tuple[Word, ...], keys: frozenset[str]) -> Iterator[tuple[Word, ...]]:
    yield phrase
    nouns = [at for at, word in enumerate(phrase) if word.lemma in keys]
    yield phrase[nouns[0] :] if nouns else phrase
    for event in sentence.events:
        if event.verb.end + 1 == phrase[0].start and any(
            each.phrase == phrase for each in event.participants
        ):
            starts = {each.phrase[0].start for each in event.participants} | {event.verb.start}
            for start in sorted(each for each in starts if each < phrase[0].start):
                yield (*(w for w in sentence.words if start <= w.start < phrase[0].start), *phrase)


def spelt(sentence: Reading, phrase: tuple[Word, ...]) -> str:
    return sentence.text[phrase[0].start : phrase[-1].start] + phrase[-1].text


def _rewritten(sentence: Reading, moves: list[tuple[tuple[Word, ...], str]], event: Event) -> str:
    """With each phrase replaced, and the particle after it made to agree."""
    text, edits = sentence.text, []
    for phrase, new in moves:
        end, particle = phrase[-1].end, ""
        if after := next((w for w in sentence.words if w.start == end and w.part == "ADP"), None):
            end, particle = after.end, after.text
        elif copula := _COPULA.match(text, end):
            end, particle = copula.end(), copula[0]
        edits.append((phrase[0].start, end, attached(new, particle)))
        if particle.startswith("께서") and not any(
            phrase[0].start <= event.verb.start < e for _, e, _ in edits
        ):
            edits.append((event.verb.start, event.verb.end, _without_honour(sentence.quote([event.verb]))))
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _without_honour(verb: str) -> str:
    """The 시 of 주셨다 honoured the subject who has now been moved."""
    *before, last = verb.split(" ")
    plain = [(each.form, each.tag) for each in morphemes(last) if each.tag != "EP" or "시" not in each.form]
    return " ".join([*before, kiwi().join(plain)])


def corrected(plan: Sequence[Reading], text: str) -> str:
    """The text, with every swap mended that can be."""
    names = frozenset(word.lemma for each in plan for word in each.words if word.part == "PROPN")
    done = ""
    for sentence in prose.spaced_sentences(text):
        [reading, *_] = read(sentence, names, before=done)
        done += sentence.replace(sentence.strip(), mended(plan, reading, names, done) or sentence.strip())
    return done
