"""Finds the events in a writer's instruction, and states each as a plain sentence in the story's voice."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest

from dialogue.text.numbers import spelt_numbers
from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import NOUNS, Reader, Reading, Role, Word
from skills.novel.engine.voice import Voice, finite_verbs, in_voice, named_voice

LONGEST_INSTRUCTION = 2000
"""In characters."""
MOST_BEATS = 12

_LENGTH = re.compile(
    r"(?:\b(?:in|of|for|to|about|around|roughly|approx\w{0,7}\.?|under|maybe|say"
    r"|at|least|most|up) |[~(]){0,3}"
    r"(?:\b(\d{1,4}) ?(?:-|–|to|or) ?)?\b(\d{1,3}(?:,\d{3})|\d{1,6})(?:-?ish)?[ -]?w(?:(?:or)?ds?)?\b"
    r"(?: (?:long|or so|or less|max|tops))?\)?",
    re.IGNORECASE,
)
_VOICE = re.compile(r"\b(?:\w{3,7}[ -](?:tense|person))\b", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"(?:(?:ok(?:ay)?|so|and|now|next|then|please|pls|yes|maybe"
    r"|what if|how about|but|i think|i['’]?m thinking"
    r"|in th(?:is|e next) (?:scene|one|part|bit|chapter))\b[,:]? +"
    r"|(?:hi|hey|hello|great|good|nice|right|first|no|nope|wait|sorry|actually|instead)[,.!] +"
    r"|(?:can|could|would|will) (?:you|u|ya|we) +|let['’]?s +){0,6}",
    re.IGNORECASE,
)
_WISH = re.compile(
    r"(?:what )?i(?: want| need| would like|['’]?d (?:like|love))\b(?! to (?!see|watch|hear|read|have))"
    r"|it['’]?s time for\b",
    re.IGNORECASE,
)
_LISTED = re.compile(r"(?:^|\s)(?:\(?\d{1,2}\)|•) |^ {0,8}(?:[-*]|\d{1,2}\.) ", re.MULTILINE)
_ARROW = re.compile(r" ?(?:[-=]{1,2}>|→) ?")
_MARKS = re.compile(r"(!)!+")
_UNCAPITALISED = re.compile(r"(?<=[a-z]{2}[.!] )(?<![MDmd]r\. )[a-z]")
# What the writer says to us, and not of the story: thanks, an opinion, or word of their own project.
_ASIDE = re.compile(
    r"^(?:(?:that|this)(?:['’]?s| is| was| sounds| looks| reads| works| one)|(?:much|far|way) better"
    r"|it(?:['’]?s| is) (?:a bit|too|much|getting|for)"
    r"|(?:i |we )?(?:really )?(?:like|love|hate|prefer)d? (?:it|that|this|how)"
    r"|thank|sorry|you(?:['’]?re|['’]ve| are| have| keep| got| did| wrote| said| forgot| made| missed))\b"
    r"|(?<!says )(?<!said )\bthank(?: you|s[,.!])|\b(?:main character|should be|is supposed to|is meant to)\b"
    r"|\b(?:i|we|you|u)\b[^.]{0,60}?\b(?:want|wanna|like|need|help|could|can|shall|have to|got to|must"
    r"|['’]?m)\b[^.]{0,60}?\b(?:writ(?:e|ing)|stor(?:y|ies)|novel|fiction)\b",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?<![, ])(?:,? (?:please|pls|plz|lol|haha|thanks|thx|ok)){1,3}(?=[.!?]*$)", re.IGNORECASE
)
_CLAUSE = re.compile(
    r"\b(?:where|in which|the moment(?! wh)"
    r"|(?:(?<=so )|(?<=reveal )|(?<=write )|(?<=show ))that|when|how|until)\b|[:–—;,]| - ",
    re.IGNORECASE,
)
_JOINT = re.compile(r"(?:[,;:]| [-–—]|—) ?(?:(?:and|but|so) )?(?:then )?| (?:and then|and|but|then) ")
_SHOULD = re.compile(r"\bshould (?!(?:be|not|have)\b)(?:now |then |finally )?([a-z]+)")
_ARRIVAL = re.compile(r"(?:add|introduce|bring in) (an? [^,:]+?)(?: (?:in)?to the \w+)?\.", re.IGNORECASE)
_CAUSING = ("have", "make", "let", "want", "need", "like", "get", "see", "watch", "hear", "for")
_SHOWING = ("show", "describe", "write", "of", "with", "on", "about", "has", "is")


@dataclass(frozen=True)
class Brief:
    """What an instruction asks for."""

    beats: Sequence[Reading] = ()
    """The events, in order."""
    requests: Sequence[str] = ()
    """The parts that speak of the writing, and not of the story."""
    words: int | None = None
    voice: Voice = field(default_factory=Voice)

    @property
    def speaks_of_writing(self) -> bool:
        """Whether it is plainly a request, and not the writer's own prose."""
        asked = plain_words(prose.narration(" ".join(self.requests)))
        return self.words is not None or bool({"write", *lexicon.WRITING}.intersection(asked))

    def scale(self, lengths: Mapping[str, float]) -> float | None:
        """How long it asks to be, as a multiple of a scene, by the words that `lengths` knows."""
        asked = plain_words(" ".join(self.requests))
        factors = [lengths[word] for word in dict.fromkeys(asked) if word in lengths]
        return max(factors, key=lambda factor: max(factor, 1 / factor)) if factors else None


def read_brief(text: str, reader: Reader, voice: Voice, entrance: str = "{who}") -> Brief:
    """`entrance` is the event that "add a dragon" stands for."""
    text = _UNCAPITALISED.sub(lambda match: match[0].upper(), _LISTED.sub("\n", text[:LONGEST_INSTRUCTION]))
    text, words = _without_length(_MARKS.sub(r"\1", _ARROW.sub(", then ", text)))
    requests, clauses = list[str](), list[str]()
    for sentence in prose.sentences(text):
        request, clause = _parted(sentence, reader, entrance)
        requests.append(request)
        for part in _beats(clause, reader) if clause else ():
            (clauses if _is_event(reader.read(part)) else requests).append(part)
    asked = named_voice(plain_words(" ".join(_VOICE.findall(" ".join(requests)))))
    beats = [plain(clause, reader, asked.over(voice)) for clause in clauses[:MOST_BEATS]]
    return Brief(beats, [*filter(None, requests)], words, asked)


def plain(clause: str, reader: Reader, voice: Voice) -> Reading:
    """In the active voice, which small models follow best."""
    words = reader.read(clause).words
    for word, following in zip_longest(words, words[1:]):
        is_title = word.text in lexicon.HONORIFICS and following and following.part == "PROPN"
        if is_title or (word.part == "PROPN" and not lexicon.dictionary_parts(word.text)):
            clause = clause[: word.start] + prose.capitalised(word.text) + clause[word.end :]
    return reader.read(in_voice(reader.read(_active(reader.read(clause))), voice))


def _without_length(text: str) -> tuple[str, int | None]:
    for number in reversed(spelt_numbers(text)):
        if text[number.end : number.end + 5].lower() in (" word", "-word") and number.value >= 20:
            start = number.start - 2 * text[: number.start].lower().endswith(" a ")
            text = f"{text[:start]}{number.value:.0f}{text[number.end :]}"
    for match in _LENGTH.finditer(text):
        most = int(match[2].replace(",", ""))
        if most >= 10:
            before, after = text[: match.start()].rstrip(" ,;-–—"), text[match.end() :]
            opens = not before or before[-1] in ".!?"
            if not opens and after.startswith(",") and not _CLAUSE.match(after.lstrip(", ")):
                after = f". {prose.capitalised(after.lstrip(', '))}"  # It is a further wish.
            rest = f"{before} Write{after}" if opens and after.strip(" .") else before + after[opens:]
            return rest.strip(), (int(match[1] or most) + most) // 2
    return text, None


def _without_lead_in(text: str) -> str:
    rest = _LEAD_IN.sub("", text, count=1)
    return _SIGN_OFF.sub("", text if rest == text else rest.rstrip("?"))


def _parted(sentence: str, reader: Reader, entrance: str) -> tuple[str, str]:
    """What the sentence says of the writing, and the clause that it wants told. Either may be empty."""
    rest = _without_lead_in(sentence)
    if not any(map(str.isalpha, rest)):
        return "", ""
    whole = reader.read(prose.as_sentence(rest))
    if not _is_request(whole):
        return "", _SHOULD.sub(lambda match: _past(match[1]), whole.text, count=1)
    found = [*_embedded(whole, reader)]
    for mark in islice(_CLAUSE.finditer(whole.text), MOST_BEATS):
        clause = _without_lead_in(whole.text[mark.end() :].strip(" ,"))
        if any(map(str.isalpha, clause)) and not _CLAUSE.match(clause):
            following = reader.read(prose.as_sentence(clause))
            # After "That's too gloomy," comes the reason, and no event unless it is flagged or has a name.
            is_reason = (
                mark[0] == "," and _ASIDE.search(whole.text) and whole.text.startswith(clause, mark.end() + 1)
            )
            if is_reason and following.words[0].part != "PROPN":
                continue
            if _is_event(reader.read(next(_beats(following.text, reader)))):
                found.append((mark.start(), following.text))
                break
    if found:
        start, clause = min(found)
        return whole.text[:start], clause
    arrival = _ARRIVAL.fullmatch(whole.text)
    if arrival and not lexicon.WRITING.intersection(plain_words(arrival[1])):
        return "", prose.as_sentence(entrance.replace("{who}", arrival[1]))
    return whole.text, ""


def _is_request(sentence: Reading) -> bool:
    """An order, a question, or a remark whose subject is the writing."""
    words, first = sentence.words, sentence.words[0]
    verb = next((verb for verb, _ in finite_verbs(sentence)), words[-1])
    is_name = len(words) > 1 and words[1] == verb and first.lemma not in lexicon.ORDERS
    orders = first.text.lower() in lexicon.ORDERS or (
        first.part == "VERB" and first.lemma == first.text.lower()
    )
    # "In a dry voice, have Tom…", or a question with no question mark.
    opening = next((at for at, word in enumerate(words) if word.part in ("VERB", "AUX")), 0)
    if opening and words[opening - 1].text == "," and words[opening].text in lexicon.ORDERS:
        return first.part in ("ADP", "ADV", "ADJ", "SCONJ")
    if first.part == "AUX" and [word.part for word in words[1:2]] == ["PRON"]:
        return True
    spoken_of = any(word.lemma in lexicon.WRITING for word in sentence.narrated if word.start <= verb.start)
    spoken_of |= any(a.lemma in ("this", "next") and b.lemma in lexicon.WRITING for a, b in pairwise(words))
    wishes = _WISH.match(sentence.text) or _ASIDE.search(prose.narration(sentence.text))
    asks = sentence.text.endswith("?") and first in sentence.narrated
    return bool(first in sentence.narrated and orders and not is_name) or spoken_of or bool(wishes) or asks


def _is_event(sentence: Reading) -> bool:
    """Not "a boy who can't spell", whose only verb is in a relative clause."""
    verbs = [verb for verb, _ in finite_verbs(sentence)]
    relatives = {b for a, b in pairwise(sentence.words) if a.lemma in ("who", "which", "that") and a.start}
    return not relatives.issuperset(verbs) and not _is_request(sentence)


def plot_of(wish: str) -> str:
    """The clause in "a story where…". The rest of a wish for a story speaks of the writer."""
    return "".join(re.split(r"\b(?:where|in which)\b", wish, maxsplit=1)[1:]).strip()


def _embedded(request: Reading, reader: Reader) -> Iterator[tuple[int, str]]:
    """The clause in "have Mara open it", "I want Ben to win" or "a scene of Joss walking home"."""
    words = request.words
    for at, opener in enumerate(words):
        causes = opener.text.lower() in _CAUSING
        if not causes and opener.text.lower() not in _SHOWING:
            continue
        end = at + 1
        while end < len(words) and _extends(words[at + 1 : end], words[end]):
            end += 1
        subject = words[at + 1 : end]
        end += causes and [word.lemma for word in words[end : end + 1]] == ["to"]
        if not subject or end >= len(words) or any(w.lemma in (*lexicon.WRITING, "it") for w in subject):
            continue
        verb, form = words[end], words[end].text
        lemma = lexicon.lemma(form, "VERB")
        fits = form.endswith("ing") or (
            causes and form == lemma and (verb.part != "NOUN" or subject[0].lemma != "a")
        )
        if fits and "VERB" in lexicon.dictionary_parts(form) and subject[-1].part in NOUNS:
            doer = request.quote(subject)
            tail = _like(request, verb, words[end + 1 :])
            yield (
                opener.start,
                prose.as_sentence(f"{lexicon.SUBJECT_OF.get(doer, doer)} {_past(lemma)}{tail}"),
            )
            return


def _extends(phrase: Sequence[Word], word: Word) -> bool:
    """Whether a noun phrase goes on. A word that can be a verb ends one that has its noun."""
    if phrase and phrase[-1].part in NOUNS and phrase[-1].lemma not in ("his", "my", "their"):
        may_be_verb = word.text.islower() and "VERB" in lexicon.dictionary_parts(word.text)
        if may_be_verb and not (phrase[-1].lemma == "her" and word.part == "NOUN"):
            return False
        return word.part in ("NOUN", "PROPN", "CCONJ") or word.text in ("'s", "’s")
    return word.part in (*NOUNS, "DET", "ADJ", "NUM")


def _like(request: Reading, verb: Word, rest: Sequence[Word]) -> str:
    """The rest of a clause, with the verbs that are paired with `verb` put in the past as well."""
    text = request.text
    for before, word in reversed([*pairwise(rest)]):
        alike = word.text.endswith("ing") if verb.text.endswith("ing") else word.text == word.lemma
        aimed = any(other.text == "to" and other.part == "PART" for other in rest if other.start < word.start)
        if word.part == "VERB" and alike and before.lemma in ("and", "but", "then") and not aimed:
            text = text[: word.start] + _past(word.lemma) + text[word.end :]
    return text[verb.end :].rstrip("?")


def _past(lemma: str) -> str:
    return lexicon.verb_forms(lemma, "VBD")[0]


def _beats(clause: str, reader: Reader) -> Iterator[str]:
    """Cuts a sentence where a new subject begins, or a remark on the writing."""
    start, speech = 0, [quote.span() for quote in prose.QUOTED.finditer(clause)]
    for joint in islice(_JOINT.finditer(clause), 2 * MOST_BEATS):
        if joint.start() <= start or any(begin - 2 <= joint.start() <= end for begin, end in speech):
            continue
        after = _JOINT.split(clause[joint.end() :], maxsplit=1)[0]
        if not any(map(str.isalpha, after)):
            continue
        left = reader.read(prose.as_sentence(clause[start : joint.start()]))
        if _is_main(left) and _starts_afresh(reader.read(prose.as_sentence(after)), after, joint[0]):
            yield left.text
            start = joint.end()
    yield prose.as_sentence(clause[start:])


def _is_main(part: Reading) -> bool:
    opens = part.words[0].part != "SCONJ" and part.words[0].lemma not in ("when", "while", "as")
    return _is_request(part) or (any(finite_verbs(part)) and (opens or "," in part.text))


def _starts_afresh(part: Reading, as_written: str, joint: str) -> bool:
    first, lemmas = part.words[0], {word.lemma for word in part.narrated}
    if not any(finite_verbs(part)):
        ordered = first.text.lower() in ("keep", "make", "end", "please") and "," in joint
        return bool(lemmas & lexicon.WRITING or _VOICE.search(part.text)) or ordered
    is_verb = as_written[0].islower() and first.part not in ("PRON", "DET", "ADP", "ADV")
    return not is_verb and first.lemma not in ("who", "which", "whose", "that") and _is_main(part)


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
        doer, done_to = note.quote(agent.words[1:]), note.phrase(subject.words)
        if doer.startswith(("his ", "her ", "their ")):
            continue  # It would come before the one whom it refers to.
        clause = [
            note.text[: subject.words[0].start],
            lexicon.SUBJECT_OF.get(doer, doer),
            f"did not {event.verb.lemma}" if event.negated else _past(event.verb.lemma),
            lexicon.OBJECT_OF.get(done_to.lower(), done_to),
            note.text[event.verb.end : agent.words[0].start],
        ]
        return prose.as_sentence(" ".join(" ".join(clause).split()) + note.text[agent.words[-1].end :])
    return note.text
