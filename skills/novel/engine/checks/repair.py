"""Edits a generated sentence, in the few ways that can't harm its grammar. Check the result again."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import Fault, Flaw, exchanged
from skills.novel.engine.checks.events import Participant, Reading, Role, Word
from skills.novel.engine.prose import QUOTED, as_sentence

SHORTEST_CLAUSE = 5
TIC_CHARACTERS = 800
TICS = ("voice", "eyes", "gaze", "heart", "tone", "expression", "words", "face", "mind")
_TIC = re.compile(rf", (?:his|her|my|their) ({'|'.join(TICS)}) [^,.\"“”]{{1,80}}(?=\.$|, [\"“])")
_JOINTS = (",", ";", "as", "while", "like")
_MAY_END = ("NOUN", "PROPN", "VERB", "ADV", "ADJ", "PRON")
_WORN = re.compile(
    r"\n[A-Z]\w{1,20}'s(?= (?:eyes|gaze|face|voice|jaw|heart|grip|smile|expression) )"
    r"|, (?:his|her|my) (?:voice|eyes)| barely above"
)
_OPEN_CLAUSE = re.compile(
    r"\b(and|but|yet|so) (as|when|while|now that|if|though|although|after|before|once)\b[^,]*$"
)


def mended(sentence: Reading, fault: Fault, beat: Reading) -> str | None:
    """The sentence with two parties exchanged, or with the time that it left out."""
    if fault.told and fault.flaw is Flaw.SWAPPED:
        pair = next(filter(None, (exchanged(event, fault.told) for event in beat.events)), None)
        return _swap(sentence, *pair) if pair else None
    wanted, opens_with_subject = fault.wanted, sentence.words[0].part in ("PROPN", "DET", "PRON")
    if wanted and wanted.role is Role.WHEN and wanted.words[0].part == "ADP" and opens_with_subject:
        return as_sentence(f"{beat.phrase(wanted.words)}, {sentence.phrase(sentence.words)}")
    return None


def without_tic(text: str, earlier: str) -> str | None:
    """The sentence without its ", her voice low", if it has one and the text has lately had the like."""
    tic = _TIC.search(text)
    if tic and re.search(rf", \w+ {tic[1]} ", earlier[-TIC_CHARACTERS:]):
        return text[: tic.start()] + text[tic.end() :]
    return None


def worn_phrases(earlier: str) -> list[str]:
    """The stock openings that the text has lately had, which a small model would go on using."""
    return [*dict.fromkeys(_WORN.findall(earlier[-TIC_CHARACTERS:]))]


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


def closed(begun: Reading) -> str | None:
    """What stands of a sentence that was broken off: its whole clauses, or its whole spoken sentences."""
    text = begun.text
    quotes = [*QUOTED.finditer(text)]
    if not quotes:
        words = begun.words
        joints = (at for at in range(len(words) - 1, SHORTEST_CLAUSE - 2, -1) if words[at].text in _JOINTS)
        cuts = (at for at in joints if _may_end(words[:at]) and _stands_alone(begun, at))
        return next((as_sentence(begun.quote(words[:at])) for at in cuts), None)
    last = quotes[-1]
    if last.end() < len(text) or not last[0].startswith('"'):
        ended = re.match(r" [\w ]{1,30}? (?:said|says?|ask\w*|repl\w+|whisper\w*)\b", text[last.end() :])
        if ended:
            return f"{text[: last.end() + ended.end()]}."
        return re.sub(r',"$', '."', text[: last.end()]) if len(quotes) == 1 else None
    if stops := [*re.finditer(r"(?<!\.)[.!?](?= |$)", last[0])]:
        return f'{text[: last.start() + stops[-1].end()]}"'
    if len(quotes) == 1 and re.fullmatch(r'"[^,]{2,20},.*', last[0]):  # As in "Please, I".
        return f'{text[: last.start() + last[0].index(",")]}."'
    before = text[: last.start()].rstrip()
    return as_sentence(before) if len(quotes) > 1 else None


def _may_end(words: Sequence[Word]) -> bool:
    """Not after "and for a moment", "she felt" or "his"."""
    joined = (at for at, (a, b) in enumerate(pairwise(words)) if a.text == "," and b.part == "CCONJ")
    if not any(word.part in ("VERB", "AUX") for word in words[max(joined, default=0) :]):
        return False
    *_, before, word = words
    if word.part == "ADJ" and before.part in ("DET", "ADP", "PRON", "PUNCT"):  # As in "a low, dry laugh".
        return False
    return word.part in _MAY_END and word.lemma not in ("feel", "seem", "look", "sound", "his", "my", "their")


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


def _swap(sentence: Reading, *pair: Participant) -> str | None:
    """Only plain noun phrases can: a pronoun, a plural or a trailing clause would have to follow."""
    pronouns = any(word.lemma in lexicon.PRONOUNS for word in sentence.words)
    numbers = {each.phrase[-1].part == "NOUN" and lexicon.is_plural(each.phrase[-1].text) for each in pair}
    if pronouns or len(numbers) > 1 or any(each.phrase[-1] != each.words[-1] for each in pair):
        return None
    first, second = sorted((each.phrase for each in pair), key=lambda phrase: phrase[0].start)
    text = sentence.text
    between = text[first[-1].end : second[0].start]
    middle = sentence.phrase(second) + between + sentence.phrase(first)
    return as_sentence(text[: first[0].start] + middle + text[second[-1].end :])
