"""Sentences and words, and the marks of text that is not a story's prose."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

WORD = re.compile(r"\w+(?=n['’]t\b)|n['’]t\b|can(?=not\b)|['’](?:s|d|m|re|ve|ll)\b|\w+|\S", re.IGNORECASE)
"""Splits as the labeller's corpus does: `did n't`, `Tom 's`."""
QUOTED = re.compile(r'"[^"]*"?|“[^”]*”?')

_BOUNDARY = re.compile(r"""[.!?…。]++["”’')*_]*+(?=\s+["“‘'(*_]?[^\sa-z]|\s*$)""")
_ABBREVIATION = re.compile(
    r"\b(?:Mr|Mrs|Ms|Dr|St|Prof|Capt|Lt|Sgt|Col|Gen|Rev|Mt|Jr|Sr|[A-HJ-Z]|[ap]\.m|[ap])\.$"
)
_CHATTER = re.compile(
    r"^(?:sure|certainly|of course|okay)[,!]|^here(?:'s|’s| is| are)\b|^(?:note|scene|chapter|title)\b"
    r"|\b(?:as an ai|language model|i hope (?:this|you)|let me know|would you like|feel free)\b"
    r"|\b(?:this|the) (?:sentence|passage|paragraph|novel|narrative|protagonist|reader|rewritten)\b"
    r"|\b(?:this (?:story|scene)|the (?:story|scene) (?:begins|ends|continues|opens|shifts|takes))\b"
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


def _quote_marks(text: str) -> int:
    return sum(map(text.count, '"“”'))


def is_whole(sentence: str) -> bool:
    closed = re.search(r"""[.!?…。]["”’']?$""", sentence) and _quote_marks(sentence) % 2 == 0
    return bool(closed) and not _ABBREVIATION.search(sentence[-6:])


def first_sentence(text: str) -> str:
    return next(sentences(text), "")


def has_sentence(text: str) -> bool:
    """Whether generation can stop. After a closing quote, "she said" may be still to come."""
    first, *more = [*sentences(text)] or [""]
    return bool(more) or (is_whole(first) and not first.endswith(('?"', '!"', "?”", "!”")))


def as_sentence(text: str) -> str:
    text = capitalised(text.strip().rstrip(",;:"))
    return text if re.search(r"""[.!?…。]["”’']?$""", text) else f"{text}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def is_chatter(sentence: str) -> bool:
    """Whether the model spoke as an assistant, or in markup. Characters may say what they like."""
    return bool(_CHATTER.search(QUOTED.sub("…", sentence)))


def repeats(sentence: str, earlier: str = "") -> bool:
    """Whether it goes round in a loop, or says again what `earlier` said."""
    words = plain_words(sentence)
    triples = list(zip(words, words[1:], words[2:], strict=False))
    if len(set(triples)) < len(triples):
        return True
    return bool(words) and longest_run(sentence, earlier) >= min(5, len(words))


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
    kept: list[str] = []
    for sentence in reversed([*sentences(text[-count * 20 :])]):
        if (count := count - len(sentence.split())) < 0:
            return " ".join(reversed(kept)) or " ".join(sentence.split()[-count:])
        kept.append(sentence)
    return " ".join(reversed(kept))
