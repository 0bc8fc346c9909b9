"""The tense and the point of view of a story: read from its text, and given to a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import NOUNS, Reading, Role, Word
from skills.novel.engine.prose import as_sentence, narration

Tense = Literal["past", "present"]
Person = Literal["first", "second", "third"]

NARRATORS: dict[Person, re.Pattern[str]] = {
    "first": re.compile(r"\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur|us|나[는를의도]|내가?|내게|나에게|난|우리[는가를])\b"),
    "second": re.compile(r"\b(?:[Yy]our?|너[는를의]|네가|당신[은이을의])\b"),
}
_TENSES: dict[str, Tense] = {"past": "past", "present": "present"}
_PERSONS: dict[str, Person] = {"first": "first", "second": "second", "third": "third"}
_PERSONS |= {"1st": "first", "2nd": "second", "3rd": "third"}
_NAMED_PERSON = re.compile(
    rf"\b({'|'.join(_PERSONS)})[ -]person\b(?! (?:to|who)\b(?! (?:the )?\w+[ -]person))"
)
_PAST_OF = {"is": "was", "am": "was", "are": "were", "has": "had", "have": "had", "does": "did", "do": "did"}
_PAST_OF |= {"can": "could", "ca": "could", "wo": "would"}
_PAST_OF_SHORT = {"m": "was", "s": "was", "re": "were", "ve": "had", "ll": "would"}
_PLURAL = ("i", "you", "we", "they")


class Voice(BaseModel):
    """What is `None` follows the text."""

    tense: Tense | None = None
    person: Person | None = None
    narrator: str = ""
    """The character whose point of view it is."""

    def over(self, other: "Voice") -> "Voice":
        return other.model_copy(update=self.model_dump(exclude_defaults=True))


def named_voice(words: Sequence[str]) -> Voice:
    """The last that is named counts, as in "from the past to the present tense"."""
    tenses = [_TENSES[word] for word in words if word in _TENSES]
    persons = [_PERSONS[word] for word in words if word in _PERSONS]
    return Voice(tense=tenses[-1] if tenses else None, person=persons[-1] if persons else None)


def person_named(request: str) -> Person | None:
    """The last that is named, as in "from the third person to the first person"."""
    named = _NAMED_PERSON.findall(request.lower())
    return _PERSONS[named[-1]] if named else None


def is_told_in(person: Person, text: str) -> bool:
    """What the characters say doesn't count."""
    told = narration(text)
    marked = {each for each, mark in NARRATORS.items() if mark.search(told)}
    return person in marked if person in NARRATORS else not marked


def voice_of(sentences: Sequence[Reading]) -> Voice:
    tenses = Counter(filter(None, map(tense_of, sentences)))
    told = [narration(each.text) for each in sentences]
    counts = {person: sum(bool(mark.search(text)) for text in told) for person, mark in NARRATORS.items()}
    person = max(counts, key=counts.__getitem__)
    return Voice(
        tense=tenses.most_common(1)[0][0] if tenses else None,
        person=person if 6 * counts[person] > len(told) else "third" if told else None,
    )


def tense_of(sentence: Reading) -> Tense | None:
    """That of the narration's first verb to show one. Later clauses may look back."""
    for word, subject in finite_verbs(sentence):
        text = word.text.lower()
        past = text in lexicon.verb_forms(word.lemma, "VBD") or text in ("was", "were", "had", "did")
        present = text in _PAST_OF or text in lexicon.verb_forms(word.lemma, "VBZ")
        if (
            present := present or (text == word.lemma and word.part == "VERB" and _is_plural(subject))
        ) != past:
            return "present" if present else "past"
    return None


def finite_verbs(sentence: Reading) -> Iterator[tuple[Word, Sequence[Word]]]:
    """Each verb of the narration that carries a tense, with its subject."""
    leading: list[Word] = []
    subject: Sequence[Word] = ()
    infinitive = False
    for word in sentence.narrated:
        before = leading[-1] if leading else None
        if word.part in ("VERB", "AUX") and before and not is_participle(word):
            paired = before.part in ("CCONJ", "PUNCT") and bool(subject)
            own = subject if paired else _subject(sentence, word, leading)
            # After another verb, a bare form is an infinitive: "sees Tom fall", "to run and hide".
            bare = word.part == "VERB" and word.text == word.lemma
            governed = bare and (infinitive if paired else bool(subject) and not _opens_clause(own, leading))
            infinitive = before.part in ("AUX", "PART", "DET", "VERB") or governed
            if not infinitive:
                yield word, (subject := own)
        if word.part != "ADV" and word.lemma not in lexicon.NEGATIONS:
            leading.append(word)


def is_participle(verb: Word) -> bool:
    """Whether it can only be one, like "waking" and "woken"."""
    text, lemma = verb.text.lower(), verb.lemma
    finite = text == lemma or text in lexicon.verb_forms(lemma, "VBD")
    return not finite and (text.endswith("ing") or text in lexicon.verb_forms(lemma, "VBN"))


def _subject(sentence: Reading, verb: Word, leading: list[Word]) -> Sequence[Word]:
    doers = (event.get(Role.WHO) for event in sentence.events if event.verb == verb and not event.passive)
    if (doer := next(doers, None)) and doer.phrase[-1].end <= verb.start:
        return doer.phrase
    named = [word for word in leading if word.part in NOUNS or word.part == "NUM"]
    return leading[-3:] if len(leading) == 3 and leading[1].lemma == "and" else (named or leading)[-1:]


def _opens_clause(subject: Sequence[Word], leading: list[Word]) -> bool:
    before = [word for word in leading if subject and word.end <= subject[0].start]
    nominative = bool(subject) and subject[-1].lemma in ("i", "we", "they")
    return nominative or not before or before[-1].part in ("CCONJ", "SCONJ", "PUNCT")


def _is_plural(subject: Sequence[Word]) -> bool:
    """Whether it takes a verb with no "s"."""
    head = subject[-1]
    many = head.part == "NOUN" and lexicon.is_plural(head.text)
    return many or head.lemma in _PLURAL or any(word.lemma == "and" for word in subject)


def in_voice(sentence: Reading, voice: Voice) -> str:
    """The sentence in the voice's tense, and with its narrator as "I" if it is in the first person."""
    narrator = set(voice.narrator.lower().split()) if voice.person == "first" else set()
    edits: dict[Word, str] = {}
    subjects: set[Word] = set()
    is_present = tense_of(sentence) == "present"
    for verb, subject in finite_verbs(sentence):
        subjects.update(subject)
        if is_present and verb.text.endswith("ed"):  # "A girl called Leela", or a look back.
            continue
        as_i = subject[-1].lemma == "i" or (len(subject) <= len(narrator) and subject[-1].lemma in narrator)
        edits[verb] = _inflected(sentence, verb, voice.tense or "past", as_i or _is_plural(subject), as_i)
    for name in sentence.names:
        if {word.lemma for word in name} <= narrator and name[0] in sentence.narrated:
            owns = sentence.text[name[-1].end :].startswith(("'s", "’s"))
            whole = name[0]._replace(end=name[-1].end + 2 * owns)
            edits[whole] = "my" if owns else "I" if name[-1] in subjects else "me"
    text = sentence.text
    for word in sorted(edits, key=lambda word: -word.start):
        text = text[: word.start] + edits[word] + text[word.end :]
    return as_sentence(text)


def _inflected(sentence: Reading, verb: Word, tense: Tense, plural: bool, as_i: bool) -> str:
    text, lemma = verb.text, verb.lemma
    if tense == "past" and (short := _PAST_OF_SHORT.get(text[1:])) and not text[0].isalpha():
        return " had" if sentence.text[verb.end :].startswith((" been ", " got ")) else f" {short}"
    if not text.isalpha() or not text.islower():
        return text
    if lemma == "be":
        forms = {"past": ("was", "was", "were"), "present": ("am", "is", "are")}[tense]
        return forms[0 if as_i else 1 + plural]
    if verb.part == "AUX" and lemma not in ("have", "do", "get"):
        return _PAST_OF.get(text, text) if tense == "past" else text
    was_past = text in lexicon.verb_forms(lemma, "VBD")
    if tense == "present":
        is_passive = was_past and any(each.verb == verb and each.passive for each in sentence.events)
        return text if is_passive else lemma if plural else lexicon.verb_forms(lemma, "VBZ")[0]
    if lemma == "lie" and sentence.text[verb.end :].startswith((" to ", " about ", " that ")):
        return "lied"
    return text if was_past else lexicon.verb_forms(lemma, "VBD")[0]
