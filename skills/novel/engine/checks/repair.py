"""Edits a generated sentence so that its roles are the writer's. The result must be checked again."""

import re
from collections.abc import Iterator, Sequence

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import SETTING, Fault, Flaw, exchanged, same
from skills.novel.engine.checks.events import Event, Participant, Reading, Role
from skills.novel.engine.checks.notes import phrase_of
from skills.novel.engine.prose import QUOTED, as_sentence

SHORTEST_CLAUSE = 5
_OPEN_CLAUSE = re.compile(
    r"\b(and|but|yet|so) (as|when|while|now that|if|though|although|after|before|once)\b[^,]*$"
)


def mended(sentence: Reading, fault: Fault, source: Reading) -> str | None:
    """The sentence without `fault`, which it has against the events of `source`."""
    if fault.told and fault.flaw in (Flaw.SWAPPED, Flaw.REVERSED):
        pair = next(filter(None, (exchanged(event, fault.told) for event in source.events)), None)
        return _swap(sentence, *pair) if pair else None
    if not (fault.told and fault.wanted):
        return None
    # Another verb may take other roles, and a party who is there already must not be named twice.
    same_verb = any(lexicon.same_action(event.verb.lemma, fault.told.verb.lemma) for event in source.events)
    named = fault.wanted.keys - lexicon.PRONOUNS.keys() & {word.lemma for word in sentence.words}
    return _supply(sentence, fault.told, fault.wanted, source) if same_verb and not named else None


def shortened(sentence: Reading) -> Iterator[str]:
    """The sentence without its trailing clauses, longest first. That is where a small model strays."""
    if QUOTED.search(sentence.text):
        return
    words = sentence.words
    for cut in range(len(words) - 2, SHORTEST_CLAUSE - 1, -1):
        joint, following = words[cut], words[cut + 1]
        trails = following.part in ("CCONJ", "PRON") or following.text.endswith("ing")
        breaks = joint.text in (";", "as", "while") or (joint.text == "," and trails)
        if breaks and words[cut - 1].part not in ("PUNCT", "CCONJ") and _stands_alone(sentence, cut):
            yield as_sentence(sentence.quote(words[:cut]))


def _stands_alone(sentence: Reading, cut: int) -> bool:
    """Whether the words before `cut` hold a main clause, and not only "As he turned" or "Tom, who ran"."""
    words = sentence.words[:cut]
    commas = [word.start for word in words if word.text == ","]
    start = commas[0] if commas and words[0].part not in ("PROPN", "PRON", "DET") else -1
    if (words[0].part == "SCONJ" and not commas) or any(w.lemma in ("who", "whose", "which") for w in words):
        return False
    if _OPEN_CLAUSE.search(sentence.quote(words)):
        return False
    verbs = (event.verb for event in sentence.events if event.get(Role.WHO))
    return any(start < verb.start <= words[-1].start and not verb.text.endswith("ing") for verb in verbs)


def _swap(sentence: Reading, one: Participant, other: Participant) -> str | None:
    if one.is_pronoun or other.is_pronoun:
        return None  # Whoever the pronoun stands for would have to move as well.
    edits = [(one, phrase_of(sentence, other.phrase)), (other, phrase_of(sentence, one.phrase))]
    return _replace(sentence, edits)


def _supply(sentence: Reading, told: Event, wanted: Participant, note: Reading) -> str | None:
    whole = phrase_of(note, wanted.words)
    if wanted.role in SETTING and wanted.words[-1].part != "ADP":
        if wanted.role is Role.WHEN and sentence.words[0].part in ("PROPN", "DET", "PRON"):
            return as_sentence(f"{whole}, {phrase_of(sentence, sentence.words)}")
        return _insert(sentence, told, whole)
    occupant = told.get(wanted.role)
    if occupant is None:
        return _insert(sentence, told, whole) if wanted.words[0].part == "ADP" else None
    others = [each for event in note.events for each in event.participants if each != wanted]
    if any(same(each, occupant) for each in others):
        return None
    return _replace(sentence, [(occupant, phrase_of(note, wanted.phrase))])


def _insert(sentence: Reading, told: Event, text: str) -> str:
    end = max(
        [told.verb.end, *(each.words[-1].end for each in told.participants if each.role not in SETTING)]
    )
    return f"{sentence.text[:end]} {text}{sentence.text[end:]}"


def _replace(sentence: Reading, edits: Sequence[tuple[Participant, str]]) -> str:
    text = sentence.text
    for place, new in sorted(edits, key=lambda edit: -edit[0].phrase[0].start):
        cases = lexicon.SUBJECT_OF if place.role is Role.WHO else lexicon.OBJECT_OF
        text = text[: place.phrase[0].start] + cases.get(new.lower(), new) + text[place.phrase[-1].end :]
    return as_sentence(text)
