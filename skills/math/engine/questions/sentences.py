"""Splits a sentence into its formulas and the words between them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from skills.math.engine.questions.letters import is_prose
from skills.math.engine.questions.vocabulary import OPERAND, Cue, vocabulary
from skills.math.engine.reading.characters import normalise
from skills.math.engine.reading.reader import MAX_CHARACTERS, read
from skills.math.engine.reading.restating import is_of_kind, is_readable, restated
from skills.math.engine.reading.wording import words_to_signs
from skills.math.engine.tree import Node
from skills.math.engine.verdict import UndecidableError

_EQUALS = Cue("cues", "same")
_FIRST_MARK = 0xE000
"""While words become signs, each cue is kept out of their way as one character for private use."""
_MARKS = re.compile("[\ue000-\uf8ff]")
_PIECE = re.compile(
    r"(?<![\\A-Za-z_])(?<!_\{)(?<!n\{)(?<!d\{)[A-Za-z]+(?:'[a-z]{1,2}\b)?|[가-힣]+|[\ue000-\uf8ff]"
    r"|(?<!\.)[.?;](?=\s|$)|:(?=\s*[A-Za-z]{3})|(?<=[A-Za-z]{2}):|(?<!\s):(?=\s)|\n|[^\x00-\u2bff]"
)
_NUMBERING = re.compile(r"(?i)^\s*(?:\d{1,2}[a-h]?(?:\)|[.:] )|\(?[a-h]\)|\(\d{1,2}\)(?= [a-z]{3}))\s*")
_LEADING = re.compile(r"(?:[\s:,;?!=≈)\]\"']|\.(?!\d)|-\s|and\b|or\b)*")
_TRAILING = re.compile(r"(?:[\s:,;?=(\[\"'_□-]|!(?=!)|(?<=[\s!])!|(?<!\.\.)\.(?!\.)|\band|\bor){1,20}$")
_PART_OF = re.compile(rf"(?<![\w.])(\d+/\d+) of ({OPERAND})(?![\w/^])")
_NEGATIVE = re.compile(r"(?i)(?:\b(?<!plus or )(?:minus|negative)|^-) ")
_CROSS = re.compile(r"(?<=[\d)%])(?: [xX] (?=[-\d(])| ?[xX] ?(?=\d))")
_SQUARE = re.compile(r"(?:(?<![A-Za-z\d])(?<!\d )|(?=[xy][23] ?[-+] ?\d*[xy]\b))([xy])([23])(?![\d.])")
_SMILEY = re.compile(r"(?<=\s)[:;]-?[()DP/](?=\s|$)")
_NEXT_NUMBER = re.compile(r"(?<=\s)\d{1,2}\) ")
_HABITS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"(?:[?□]|_+)(?= ?[-+*/=] ?\d)|(?<=[-+*/] )(?:[?□]|_+)(?= ?=)": "n",
        r"(?<![\w.])(\d+\.\d) recurring": "\\1\u0305",
        # Nobody means radians by sin 30.
        r"(?<![a-z])(sin|cos|tan) ?"
        r"(?:\((\d{2,3})\)|(\d{2,3})(?![\w.°^(]| ?(?:°|deg|rad|pi|π|[a-z]\b)))": r"\1(\2\3°)",
        r"(?i)\b(?:integrate|integral of) (.{1,60}?)(?: dx)? (?:from|between) (\S{1,9}) (?:to|and) (\w+)": (
            r"∫_{\2}^{\3} (\1) dx"
        ),
        r"(?i)(\b(?:integrate|integrated|integral of) [^,;]{1,60}?) ?dx\b": r"\1",
        r"\bsqrt of\b": "sqrt",
        r"\bd/dx of\b": "derivative of",
    }.items()
]


class Sentence(NamedTuple):
    formulas: tuple[str, ...]
    gaps: tuple[tuple[str | Cue, ...], ...]
    """The words before each formula, and then those after the last. A stop is a word too."""

    def cues(self, group: str) -> list[str]:
        return [
            each.name for gap in self.gaps for each in gap if isinstance(each, Cue) and each.group == group
        ]

    def gap_of(self, *names: str) -> int | None:
        """Where the first of these cues stands: before the formula of that number."""
        found = (
            at
            for at, gap in enumerate(self.gaps)
            for each in gap
            if isinstance(each, Cue) and each.name in names
        )
        return next(found, None)

    def formula_after(self, cue: str) -> int | None:
        """The last one that the cue leads up to."""
        places = (at for at in reversed(range(len(self.formulas))) if Cue("cues", cue) in self.gaps[at][-3:])
        return next(places, None)

    def stands_alone(self, at: int) -> bool:
        """Whether a formula has no word right beside it that may change its value."""
        return not Sentence(("",), (self.gaps[at][-1:], self.gaps[at + 1][:1])).changes_meaning

    @property
    def words(self) -> list[str]:
        return [each for gap in self.gaps for each in gap if isinstance(each, str) and each[0].isalpha()]

    @property
    def strange_words(self) -> list[str]:
        return [each for each in self.words if is_readable(each) and each not in vocabulary().harmless]

    @property
    def unclear_word(self) -> str | None:
        """One that may change what a formula means, as "side" does in "a square of side 3"."""
        beside = [*map(_last_word, self.gaps[:-1]), *map(_first_word, self.gaps[1:])]
        unclear = (
            word
            for word in self.strange_words
            if _is_meaningful(word) or (word in beside and len(word) > 1 and not is_of_kind(word, "remark"))
        )
        return next(unclear, None)

    @property
    def changes_meaning(self) -> bool:
        is_denied = any(gap[-1:] == ("not",) for gap in self.gaps[:-1])
        return is_denied or any(map(_is_meaningful, self.words))


def _is_meaningful(word: str) -> bool:
    return word in vocabulary().meaningful or is_of_kind(word, "meaningful")


def _last_word(gap: tuple[str | Cue, ...]) -> str | Cue:
    """Before "of", as in "the determinant of", it is the word before that."""
    words = ("", *gap)
    return words[-2] if words[-1] == "of" else words[-1]


def _first_word(gap: tuple[str | Cue, ...]) -> str | Cue:
    """After "in" or "as a", as in "in radians", it is the word after that."""
    words = [word for word in (*gap, "") if word not in ("a", "an", "the")]
    return words[1] if words[0] in ("in", "as", "into") else words[0] if gap[:1] == tuple(words[:1]) else ""


def tree_of(formula: str) -> Node | None:
    """With units where they are likely. `None` if it can't be read."""
    with suppress(UndecidableError, RecursionError):
        reading = read(formula)
        return reading.measured if reading.measured and reading.likely_measured else reading.plain
    return None


def with_mixed_number(formula: str) -> str:
    return re.sub(r"^(\d+) and (\d+/\d+)$", r"\1 \2", formula)


def plain_text(text: str) -> str:
    """In one spelling, without the question's number and other asides."""
    text = _SMILEY.sub("", text)
    if "(" not in text:
        text = _NEXT_NUMBER.sub("; ", text)
    if text.isupper() and re.search("[A-Z]{5}", text):
        text = text.lower()
    text = _NUMBERING.sub("", restated(normalise(_MARKS.sub("", text[:MAX_CHARACTERS]))))
    return re.sub(r"[^\S\n]+", " ", vocabulary().asides.sub(" ; ", text))


@lru_cache(maxsize=256)
def read_sentence(text: str) -> Sentence:
    return read_plain_sentence(plain_text(text))


def read_plain_sentence(text: str) -> Sentence:
    """Of what `plain_text` gave, which must not be restated again."""
    known = vocabulary()
    text = re.sub(r"[A-Za-z]{5,}", lambda word: known.mended(word[0]), text)
    if not re.search(r"[xy]1", text):  # Then x2 is a square, and not the second of a list.
        text = _SQUARE.sub(r"\1^\2", text)
    for pattern, plain in _HABITS:
        text = pattern.sub(plain, text)
    text = _with_operations(text)
    cues: list[Cue] = []

    def mark(phrase: re.Match[str]) -> str:
        cues.append(known.cues.get(phrase[0].lower(), Cue("cues", "verdict")))
        return f" {chr(_FIRST_MARK + len(cues) - 1)} "

    text = re.sub(" {2,}", " ", known.phrases.sub(mark, text))
    with suppress(UndecidableError):
        text = re.sub(" {2,}", " ", words_to_signs(_NEGATIVE.sub("-", text)))
        text = _with_operations(_PART_OF.sub(r"(\1) * \2", text))
    formulas: list[str] = []
    gaps: list[list[str | Cue]] = [[]]
    for stretch, word in _stretches(text):
        formula = _trimmed(stretch)
        if stretch.lstrip().startswith("=") or (not formula and "=" in stretch):
            gaps[-1].append(_EQUALS)
        if formula:
            gaps[-1] += [","] * stretch.lstrip().startswith(",")
            formulas.append(formula)
            gaps.append(
                [_EQUALS] if re.search(r"= ?$", stretch) else [","] * bool(re.search(r",\s*$", stretch))
            )
        elif "," in stretch:
            gaps[-1].append(",")
        if word:
            gaps[-1].append(cues[ord(word) - _FIRST_MARK] if _MARKS.match(word) else word.lower())
    return Sentence(tuple(formulas), tuple(map(tuple, gaps)))


def formulas_in(text: str) -> list[str]:
    return list(read_sentence(text).formulas)


def _with_operations(text: str) -> str:
    def written(means: str, match: re.Match[str]) -> str:
        operands = match.groupdict()
        means = means if operands.get("unit") else means.partition(" {unit}")[0]
        for name, operand in ((name, each) for name, each in operands.items() if each):
            bare = operand[0] == "(" or not {"/", "-"} & set(operand)
            means = means.replace(f"{{{name}}}", operand if bare else f"({operand})")
        return means

    if re.search(r"\d", text):
        for word, pattern, means in vocabulary().operations:
            if word in text.lower():
                text = pattern.sub(partial(written, means), text)
    return text


def _stretches(text: str) -> Iterator[tuple[str, str]]:
    """Each word, after whatever stands before it."""
    position = 0
    for piece in _PIECE.finditer(text):
        if not (piece[0].isascii() and piece[0][0].isalpha()) or is_prose(text, piece):
            yield text[position : piece.start()], piece[0]
            position = piece.end()
    yield text[position:], ""


def _trimmed(stretch: str) -> str:
    opening = _LEADING.match(stretch)
    formula = _TRAILING.sub("", stretch[opening.end() if opening else 0 :])
    if formula.count(")") == formula.count("(") + 1 and formula.endswith(")") and "[" not in formula:
        formula = formula[:-1]
    if formula.count("(") == formula.count(")") + 1 and formula.startswith("(") and "]" not in formula:
        formula = formula[1:]
    # Between numbers, and with no other letter about, x is a multiplication sign.
    if not re.search("[A-Za-z]", crossed := _CROSS.sub(" * ", formula)):
        formula = crossed
    return formula.strip() if re.search(r"[\w∅∞]", formula) else ""
