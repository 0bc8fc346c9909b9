"""Puts the writer's sentence in the past tense and the active voice, which small models follow best."""

import re

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import Reader, Reading, Role, Word
from skills.novel.engine.prose import QUOTED, as_sentence

_LEAD_IN = re.compile(
    r"^(?:(?:ok(?:ay)?|so|and|now|next|then|please|what if)\b[,:]?\s+)*"
    r"(?:(?:can|could) you\s+)?"
    r"(?:(?:write|add|describe)\s+(?:that|how|a (?:scene|part|bit) (?:where|in which))\s+"
    r"|(?:have|make|let)\s+)?",
    re.IGNORECASE,
)
_PAST_AUXILIARY = {"is": "was", "am": "was", "are": "were", "has": "had", "have": "had", "does": "did"}
_PAST_AUXILIARY |= {"do": "did", "can": "could", "ca": "could", "wo": "would"}


def plain_note(text: str, reader: Reader) -> Reading:
    lead_in = _LEAD_IN.match(text)
    assert lead_in  # Every part of the pattern is optional.
    clause = text[lead_in.end() :] or text
    note = reader.read(as_sentence(clause.rstrip("?") if lead_in[0] else clause))
    return reader.read(_active(reader.read(_past(note))))


def _past(note: Reading) -> str:
    text, speech = note.text, [quote.span() for quote in QUOTED.finditer(note.text)]
    for position, word in reversed([*enumerate(note.words)]):
        if position and not any(start <= word.start < end for start, end in speech):
            fibs = word.part == "VERB" and re.match(r"lies (?:to|about)\b", text[word.start :])
            form = "lied" if fibs else _past_form(word, note.words[:position])
            text = text[: word.start] + form + text[word.end :]
    return text


def _past_form(word: Word, before: tuple[Word, ...]) -> str:
    leading = [other for other in before if other.part != "ADV" and other.lemma not in lexicon.NEGATIONS]
    if word.part not in ("VERB", "AUX") or not leading or leading[-1].part in ("AUX", "PART", "DET"):
        return word.text
    if word.text in _PAST_AUXILIARY:
        return _PAST_AUXILIARY[word.text]
    # After another verb, a bare form is an infinitive: "sees Tom fall", "to run and hide".
    bare = word.text == word.lemma and not any(other.part in ("VERB", "AUX") for other in before)
    paired = word.text == word.lemma and leading[-1].part == "CCONJ" and all(o.lemma != "to" for o in before)
    if word.part == "VERB" and (bare or paired or word.text in lexicon.verb_forms(word.lemma, "VBZ")):
        return lexicon.verb_forms(word.lemma, "VBD")[0]
    return word.text


def _active(note: Reading) -> str:
    for event in note.events:
        agent = event.get(Role.WHO)
        before = [each for each in event.participants if each.words[-1].end <= event.verb.start]
        subject = next((each for each in before if each.role in (Role.WHAT, Role.WHOM)), None)
        if not (agent and subject and agent.words[0].lemma == "by" and len(agent.words) > 1):
            continue
        lead = [w for w in note.words if subject.words[-1].end <= w.start < event.verb.start]
        if not lead or any(w.lemma not in ("be", "get", *lexicon.NEGATIONS) for w in lead):
            continue
        verb = lexicon.verb_forms(event.verb.lemma, "VBD")[0]
        doer, done_to = note.quote(agent.words[1:]), phrase_of(note, subject.words)
        clause = [
            note.text[: subject.words[0].start],
            lexicon.SUBJECT_OF.get(doer, doer),
            f"did not {event.verb.lemma}" if event.negated else verb,
            lexicon.OBJECT_OF.get(done_to.lower(), done_to),
            note.text[event.verb.end : agent.words[0].start],
        ]
        return as_sentence(" ".join(" ".join(clause).split()) + note.text[agent.words[-1].end :])
    return note.text


def phrase_of(reading: Reading, words: tuple[Word, ...]) -> str:
    """The words as they would stand in the middle of a sentence."""
    text = reading.quote(words)
    return text if words[0].part == "PROPN" or words[0].text == "I" else text[0].lower() + text[1:]
