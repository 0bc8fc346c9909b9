"""Reads who does what to whom in Korean. A passive's doer and a causative's causer are its `who`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from skills.novel.engine import prose
from skills.novel.engine.checks.events import Event, Participant, Reading, Role, Word
from skills.novel.engine.korean.clauses import Clause, clauses, is_passive_in_form, is_transitive
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.particles import Case, attached
from skills.novel.engine.korean.phrases import Link, Phrase, phrases
from skills.novel.engine.korean.words import SPEECH, Chunk, chunks, is_all_speech

RESTORED = re.compile(r"⟨([^⟨⟩]*)⟩ ")
"""A dropped subject or object, as it is put back in a reading's text."""

Roles = dict[Role, Phrase | None]


class Carried(NamedTuple):
    """Who the next sentence may leave unsaid."""

    subject: str = ""
    other: str = ""


def read(text: str, names: Iterable[str] = (), before: str = "") -> list[Reading]:
    """A sentence with no subject takes that of the last one to have had one, which may be in `before`."""
    known, carried, found = frozenset(names), Carried(), []
    earlier = [*prose.sentences(before)]
    for sentence in [*earlier, *prose.sentences(text)]:
        reading, carried = _read_sentence(sentence, known, carried)
        found.append(reading)
    return found[len(earlier) :]


@lru_cache(maxsize=1024)
def _read_sentence(sentence: str, names: frozenset[str], carried: Carried) -> tuple[Reading, Carried]:
    words, is_spoken = chunks(sentence, names), is_all_speech(sentence)
    found = clauses(phrases(words))
    if found and not is_spoken and (dropped := _dropped(found[-1], words, carried)):
        at = words[1].start if words[0].tags == ["MAJ"] and not SPEECH.match(sentence) else 0
        sentence = f"{sentence[:at]}{dropped}{sentence[at:]}"
        words = chunks(sentence, names | {*carried} - lexicon().pronouns)
        found = clauses(phrases(words))
    if found and not is_spoken and (main := found[-1]).subject and not main.predicate.complement:
        other = next((each for each in (main.object, main.party) if each and each.heads[-1].is_name), None)
        carried = Carried(_noun(main.subject) if main.subject.can_act else carried.subject, _noun(other))
    events = (_event(each) for each in found if not _only_describes(each))
    told = tuple(replace(each, hedged=True) if is_spoken else each for each in events)
    return Reading(sentence, tuple(word for each in words for word in _words(each)), told), carried


def _dropped(main: Clause, words: list[Chunk], carried: Carried) -> str:
    """The subject, and the object too if the sentence is no more than a verb that needs one."""
    nouns = [each.noun for each in words if each.noun]
    if main.subject or main.predicate.is_adjective or not carried.subject or carried.subject in nouns:
        return ""
    lacks_object = carried.other and not nouns and is_transitive(main.predicate)
    restored = [attached(carried.subject, "는"), attached(carried.other, "를") if lacks_object else ""]
    return "".join(f"⟨{each}⟩ " for each in restored if each)


def _noun(phrase: Phrase | None) -> str:
    return " ".join([*(each.text for each in phrase.heads[:-1]), phrase.heads[-1].noun]) if phrase else ""


def written(text: str) -> str:
    """A reading's text as its writer had it."""
    return RESTORED.sub("", text)


def _only_describes(clause: Clause) -> bool:
    verb = clause.predicate
    return verb.is_adjective and not verb.causative and verb.link is not Link.FINAL


def _event(clause: Clause) -> Event:
    verb = clause.predicate
    active = _active_stem(clause)
    stem, roles = (active, _passive_roles(clause, active)) if active else _active_roles(clause)
    for each in clause.others:
        if each.is_time:
            roles.setdefault(Role.WHEN, each)
        elif each.case is Case.WITH and not roles.get(Role.WHOM):
            roles[Role.WHOM] = each
        elif each not in roles.values() and (each.case in (Case.AT, Case.IN) or each.key in lexicon().places):
            roles.setdefault(Role.WHERE, each)
    start = verb.complement.words[-1].end if verb.complement else verb.words[0].start
    text = " ".join(each.text for each in verb.words)[start - verb.words[0].start :]
    part = "ADJ" if verb.is_adjective and not verb.causative else "VERB"
    return Event(
        Word(text, start, verb.words[-1].end, part, stem),
        tuple(_participant(role, phrase) for role, phrase in roles.items() if phrase),
        negated=verb.negated,
        hedged=not verb.negated and (verb.hedged or verb.link is Link.QUOTED),
        passive=bool(active),
    )


def _active_stem(clause: Clause) -> str:
    """If the clause is passive, the stem of the verb that would tell it in the active voice."""
    verb, thing, known = clause.predicate, clause.object, lexicon()
    stem, has_doer = verb.stem, clause.party is not None and clause.party.case is Case.BY
    if verb.causative:
        return ""
    if thing and stem in known.suffering and (thing.key in known.deeds or stem == "당하"):
        return known.deed_verbs.get(thing.key, f"{thing.key}하")
    has_object = thing and thing.key not in known.body and stem not in known.deprivations and not has_doer
    is_active_too = stem in known.also_causative or (stem == "맞" and not clause.party) or stem.endswith("받")
    if has_object and is_active_too:
        return ""
    if stem in known.passives:
        return known.passives[stem]
    if made := re.fullmatch("(.{2,}?)(?:되|당하|받)", stem):
        is_deed = made[1] in known.deeds or not stem.endswith("받")
        return known.deed_verbs.get(made[1], f"{made[1]}하") if is_deed else ""
    is_derived = clause.party and not thing and stem.endswith(("히", "어지", "여지", "겨지", "려지", "워지"))
    return stem if has_doer or is_derived or (is_passive_in_form(verb) and verb.becomes) else ""


def _passive_roles(clause: Clause, stem: str) -> Roles:
    known, thing, doer = lexicon(), clause.object, clause.party
    for each in (each for each in clause.others if each.case is Case.AT and not doer):
        if each.owners and each.key not in known.places:  # 민수의 칼에 찔렸다.
            doer = Phrase(each.owners, Case.BY, each.owners)
        elif each.key in known.forces:
            doer = each
    is_deed = thing and known.deed_verbs.get(thing.key, f"{thing.key}하") == stem
    if thing and not is_deed and thing.key not in known.body:
        return {Role.WHO: doer, Role.WHAT: thing, Role.WHOM: clause.subject}
    return {Role.WHO: doer, Role.WHAT: clause.subject}


def _active_roles(clause: Clause) -> tuple[str, Roles]:
    verb, thing, party = clause.predicate, clause.object or clause.predicate.complement, clause.party
    stem = verb.stem
    if verb.causative:
        stem = f"{stem}게 하"
        thing, party = (thing, party) if thing else (party, None)
    elif stem == "하" and thing and not thing.owners:  # 인사를 하다 is 인사하다.
        stem, thing = f"{thing.key}하", None
    return stem, {Role.WHO: clause.subject, Role.WHAT: thing, Role.WHOM: party}


def _participant(role: Role, phrase: Phrase) -> Participant:
    words = tuple(word for each in phrase.words for word in _words(each))
    bare = words[:-1] if words[-1].part == "ADP" else words
    keys, owners = (frozenset(each.key for each in nouns) for nouns in (phrase.heads, phrase.owners))
    return Participant(role, bare if role in (Role.WHO, Role.WHAT) else words, bare, keys, owners)


def _words(chunk: Chunk) -> Iterator[Word]:
    """A noun and its particle are two. Where they have fused, as in 난, the particle has no width."""
    if not chunk.noun:
        stem = next((each.form for each in chunk.morphemes), chunk.text)
        part = "VERB" if chunk.is_verb else "ADV"
        yield Word(chunk.text, chunk.start, chunk.end, part, stem)
        return
    part = "PRON" if chunk.key in lexicon().pronouns else "PROPN" if chunk.is_name else "NOUN"
    end = min(chunk.start + len(chunk.noun), chunk.end)
    yield Word(chunk.noun, chunk.start, end, part, chunk.key)
    if particle := chunk.particle or "의" * (chunk.case is Case.OF):
        yield Word(particle, end, chunk.end, "ADP", particle)
