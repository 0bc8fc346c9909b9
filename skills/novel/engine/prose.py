"""Sentences and words, and the marks of text that is not a story's prose."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from dialogue.text.words import plain_words

WORD = re.compile(r"\w+(?=n['’]t\b)|n['’]t\b|can(?=not\b)|['’](?:s|d|m|re|ve|ll)\b|\w+|\S", re.IGNORECASE)
"""Splits as the labeller's corpus does: `did n't`, `Tom 's`."""
_IN_SINGLE_QUOTES = r"(?<![\w.,!?])['‘](?=[A-Z])(?:[^'’\n]|(?<=\w)['’](?=\w))*+"
QUOTED = re.compile(rf"""\"[^"]*"?|“[^”]*”?|{_IN_SINGLE_QUOTES}['’]?""")

_BOUNDARY = re.compile(r"""[.!?…。]++["”’')*_]*+(?=\s+["“‘'(*_]?[^\sa-z]|\s*$)""")
_ABBREVIATION = re.compile(
    r"\b(?:Mr|Mrs|Ms|Dr|St|Prof|Capt|Lt|Sgt|Col|Gen|Rev|Mt|Jr|Sr|[A-HJ-Z]|[ap]\.m|[ap])\.$"
)
REMARK_WORDS = 25
_ADDRESSING = {"i", "me", "my", "you", "we", "please", "story"}
_SPOKEN_END = re.compile(r"""[?!]["”'’]$""")
_SPEECH_TAGS = ("ask", "sa", "repl", "whisper", "shout", "cri", "call", "demand", "exclaim", "snap", "yell")
_CHATTER = re.compile(
    r"^(?:sure|certainly|of course|okay)[,!]|^here(?:'s|’s| is| are)\b|^(?:note|scene|chapter|title)\b"
    r"|\b(?:as an ai|language model|i hope (?:this|you)|let me know|would you like|feel free)\b"
    r"|\b(?:this|the) (?:sentence|passage|paragraph|novel|narrative|protagonist|reader|rewritten)\b"
    r"|\bthe (?:characters|dialogue|author|chapter)\b|^(?:the end|to be continued|end of|word count)\b|^\("
    r"|\b(?:this (?:story|scene|conversation)"
    r"|the (?:story|scene) (?:begins|began|ends|ended|continues|opens|shifts|takes|is|so far))\b"
    r"|^(?:[-•]|\d+[.)])\s|^\w+:|[*#_<>\[\]{}|`]",
    re.IGNORECASE,
)


def sentences(text: str) -> Iterator[str]:
    """A quotation stays in one sentence. The last of a paragraph may be unfinished."""
    for paragraph in text.splitlines():
        start, quotes, counted = 0, 0, 0
        for boundary in _BOUNDARY.finditer(paragraph):
            end = boundary.end()
            quotes, counted = quotes + _quote_marks(paragraph[counted:end]), end
            if quotes % 2 == 0 and not _ABBREVIATION.search(paragraph, max(start, end - 6), end):
                yield paragraph[start:end].strip()
                start = end
        if rest := paragraph[start:].strip():
            yield rest


def narration(text: str) -> str:
    return QUOTED.sub("…", text)


def _quote_marks(text: str) -> int:
    return sum(map(text.count, '"“”'))


def first_complete(text: str) -> str | None:
    """The first sentence of a text that is still being written, once what follows shows that it is over."""
    taken = ""
    for sentence in sentences(text):
        if taken:
            is_speaking = _has_open_single_quote(taken)
            gap = text[len(taken) :].partition(sentence)[0]
            if "\n" in gap or not (is_speaking or _SPOKEN_END.search(taken)):
                return taken
            following = plain_words(sentence)[1:3]
            if not is_speaking and not any(word.startswith(_SPEECH_TAGS) for word in following):
                return taken if len(sentence.split()) > 3 or is_whole(sentence) else None
        taken = text[: text.index(sentence, len(taken)) + len(sentence)]
    return None


def _has_open_single_quote(text: str) -> bool:
    quotes = QUOTED.findall(text)
    return bool(quotes) and quotes[-1][0] in "'‘" and quotes[-1][-1] not in "'’"


def is_over(text: str) -> bool:
    return first_complete(text) is not None


def spaced_sentences(text: str) -> list[str]:
    """Each with the space before it, and speech with its "she asked"."""
    found = []
    while text.strip():
        found.append(first_complete(text) or text)
        text = text[len(found[-1]) :]
    return found


def is_whole(sentence: str) -> bool:
    closed = re.search(r"""[.!?…。]["”’']?$""", sentence) and _quote_marks(sentence) % 2 == 0
    return bool(closed) and not _has_open_single_quote(sentence) and not _ABBREVIATION.search(sentence[-6:])


def as_sentence(text: str) -> str:
    text = capitalised(text.strip().rstrip(",;:"))
    return text if re.search(r"""[.!?…。]["”’']?$""", text) else f"{text}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_plainly_narrative(text: str) -> bool:
    """Too long for a remark, or a whole statement in which nobody speaks to us or of themselves."""
    spoken = plain_words(narration(text[:400]))
    is_statement = is_whole(text) and not text.endswith("?") and not text[0].islower()
    return len(spoken) > REMARK_WORDS or (is_statement and len(spoken) > 4 and not _ADDRESSING & {*spoken})


def is_chatter(sentence: str) -> bool:
    """Whether the model spoke as an assistant, or in markup. Characters may say what they like."""
    return bool(_CHATTER.search(narration(sentence)))


def runs(text: str, length: int) -> list[tuple[str, ...]]:
    words = plain_words(text)
    return [tuple(words[at : at + length]) for at in range(len(words) - length + 1)]


def repeats(sentence: str, earlier: str = "") -> bool:
    """Whether it goes round in a loop, says again what `earlier` said, or is the third to begin alike."""
    triples = runs(sentence, 3)
    if len(set(triples)) < 0.85 * len(triples) or set(runs(sentence, 8)).intersection(runs(earlier, 8)):
        return True
    openers = [plain_words(each)[:1] for each in [*sentences(earlier[-600:])][-2:]]
    if openers == 2 * [plain_words(sentence)[:1]] and sentence[0].isalpha() and not sentence.startswith("I "):
        return True
    said = set(runs(earlier, 3))
    return 2 * sum(each in said for each in triples) > len(triples) if triples else sentence in earlier[-200:]


def longest_run(text: str, other: str) -> int:
    """How many words of `text` stand unbroken in `other`."""
    return (
        SequenceMatcher(None, plain_words(text), plain_words(other), autojunk=False).find_longest_match().size
    )


def copies(passage: str, note: str) -> bool:
    """Whether the passage carries four fifths of the writer's sentence as one run."""
    return longest_run(note, passage) >= 0.8 * len(plain_words(note))


def last_words(text: str, count: int) -> str:
    """The closing sentences that fit in `count` words, or the end of the last one."""
    tail = text[-count * 20 :].rstrip()
    start, left = len(tail), count
    for sentence in reversed([*sentences(tail)]):
        if (left := left - len(sentence.split())) < 0:
            break
        start = tail.rindex(sentence, 0, start)
    return tail[start:] or " ".join(tail.split()[-count:])
