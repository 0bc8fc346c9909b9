"""How far a generated sentence tells the events of the writer's, role by role."""

from dataclasses import dataclass
from enum import StrEnum

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import Event, Participant, Reading, Role

SETTING = (Role.WHERE, Role.WHEN)


class Flaw(StrEnum):
    """What can be wrong with a sentence. Each has its wording in skill.yml, as `flaw_NAME`."""

    UNTOLD = "untold"
    SWAPPED = "swapped"
    MISSING = "missing"
    NEGATION = "negation"
    DOUBTFUL = "doubtful"
    STRANGER = "stranger"
    REVERSED = "reversed"
    CONTRADICTS = "contradicts"
    DEAD = "dead"
    THING = "thing"
    SELF = "self"
    PRONOUN = "pronoun"
    TENSE = "tense"
    VIEWPOINT = "viewpoint"
    REPEATS = "repeats"
    NOT_PROSE = "not_prose"


@dataclass(frozen=True)
class Fault:
    flaw: Flaw
    about: str = ""
    told: Event | None = None
    """The generated event that is at fault."""
    wanted: Participant | None = None
    """What the writer's event has, and the generated one lacks."""


def same(wanted: Participant, found: Participant) -> bool:
    """Whether both are one person or thing. To bite Tom's arm is to bite Tom."""
    if wanted.keys & found.keys:
        named = wanted.owners - lexicon.PRONOUNS.keys(), found.owners - lexicon.PRONOUNS.keys()
        sexes = {"he", "she"} <= wanted.owners ^ found.owners  # His partner is not hers.
        return not sexes and (not all(named) or bool(wanted.owners & found.owners))
    part = bool(found.keys & lexicon.BODY) or found.role in (Role.WHOM, Role.WHERE)
    return part and bool(wanted.keys & found.owners)


def exchanged(wanted: Event, told: Event) -> tuple[Participant, Participant] | None:
    """Two of `told`'s participants who stand in each other's roles."""
    cast = [each for each in wanted.participants if each.role not in SETTING]
    for first in cast:
        for second in cast:
            one, other = told.get(first.role), told.get(second.role)
            if one and other and not same(first, one) and same(first, other) and same(second, one):
                return one, other
    return None


def about_another_thing(wanted: Event, told: Event) -> bool:
    """To hand him a cup doesn't undo his giving her the keys."""
    one, other = wanted.get(Role.WHAT), told.get(Role.WHAT)
    if not (one and other and wanted.get(Role.WHOM)) or one.is_pronoun or other.is_pronoun:
        return False
    return not any(each.keys & other.keys for each in wanted.participants)


def reverses(wanted: Event, told: Event) -> bool:
    """Whether `told` is the same deed, but done by somebody else whom `wanted` names, or to its doer."""
    doer, found = wanted.get(Role.WHO), told.get(Role.WHO)
    if not (doer and found and lexicon.same_action(wanted.verb.lemma, told.verb.lemma)) or same(doer, found):
        return False
    others = (each for each in wanted.participants if each.role in (Role.WHAT, Role.WHOM))
    is_other_party = any(each.keys & found.keys - {"he", "she", "it", "they"} for each in others)
    return is_other_party and not about_another_thing(wanted, told)


def tells(wanted: Event, beat: Reading, sentence: Reading) -> bool:
    """Whether the sentence has the deed, its doer and its object. A scene may give the rest elsewhere."""
    return any(
        all(fault.wanted and fault.wanted.role not in (Role.WHO, Role.WHAT) for fault in faults)
        and not any(fault.wanted and fault.wanted.phrase[-1].part == "PROPN" for fault in faults)
        for told in sentence.happenings
        if lexicon.same_action(wanted.verb.lemma, told.verb.lemma)
        for faults in [_compare(beat, wanted, sentence, told)]
    )


def disagreements(note: Reading, sentence: Reading, *, paraphrase: bool = False) -> list[Fault]:
    """With `paraphrase`, the sentence is known to mean the same, so any verb with the right cast will do."""
    faults: list[Fault] = []
    for wanted in note.events:
        tellings = [e for e in sentence.events if lexicon.same_action(wanted.verb.lemma, e.verb.lemma)]
        if paraphrase and not tellings:
            tellings = list(sentence.events)
        untold = [Fault(Flaw.UNTOLD, wanted.verb.text)]
        compared = (_compare(note, wanted, sentence, told) for told in tellings)
        fewest = min(compared, key=len, default=untold)
        faults += fewest
    if faults or paraphrase:
        return faults
    # What no role covers, such as an adjective, or all of a note that has no verb.
    verbs = {event.verb.lemma for event in note.events}
    lost = sorted(note.content - verbs - {word.lemma for word in sentence.words})
    return [Fault(Flaw.UNTOLD, ", ".join(lost))] if len(lost) > len(note.content) / 4 else []


def _compare(note: Reading, wanted: Event, sentence: Reading, told: Event) -> list[Fault]:
    if (wanted.negated, wanted.hedged) != (told.negated, told.hedged):
        # Counted twice: no edit mends it, so any other telling of the event is a better start.
        return [Fault(Flaw.NEGATION, wanted.verb.text), Fault(Flaw.UNTOLD, wanted.verb.text)]
    if pair := exchanged(wanted, told):
        return [Fault(Flaw.SWAPPED, " / ".join(sentence.quote(each.phrase) for each in pair), told)]
    return [
        Fault(Flaw.MISSING, note.quote(each.words), told, each)
        for each in wanted.participants
        if not _present(each, sentence, told)
    ]


def _present(wanted: Participant, sentence: Reading, told: Event) -> bool:
    if wanted.role is Role.WHO:
        return any(same(wanted, each) for each in told.participants if each.role is Role.WHO)
    if wanted.role is Role.WHERE and all(word.part in ("ADV", "ADP") for word in wanted.words):
        return True  # "Ran away" and "fled" are one.
    if wanted.role in SETTING or any(word.part == "VERB" for word in wanted.words):
        # A place or a time holds for the whole sentence, and a clause is compared as an event of its own.
        return bool(wanted.keys & {lexicon.PRONOUNS.get(word.lemma, word.lemma) for word in sentence.words})
    # PropBank numbers the other roles verb by verb, so a synonym may give the same party another number.
    others = [each for each in told.participants if each.role is not Role.WHO]
    if any(same(wanted, each) and _is_source(wanted) == _is_source(each) for each in others):
        return True
    tails = ([word.lemma for word in each.words if word not in each.phrase] for each in others)
    # "A message to Nyx" goes to her, and "a message from Nyx" does not.
    trailing = {lemma for tail in tails if ("from" in tail) == _is_source(wanted) for lemma in tail}
    return wanted.role is Role.WHOM and bool(wanted.keys & trailing)


def _is_source(participant: Participant) -> bool:
    return participant.words[0].lemma in ("from", "off", "out")
