"""Cuts a text into sentences of words, passing over doses, identifiers, addresses and code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skills.spelling.engine.context import END, START, Surroundings
from skills.spelling.engine.wordlists import key

MAX_SENTENCE_WORDS = 200

# Every branch either starts at the edge of a line or chunk, or stops at its own closer: a scan is linear.
_TOKEN = re.compile(
    r"""
    (?P<markup>\\(?:emph|text(?:bf|it|sl|sc)|underline|(?:sub)*section|chapter|paragraph|title|caption|footnote)\*?\{)
    | (?P<opaque>
        ```[\s\S]*?(?:```|\Z) | `[^`\n]*` | </?[A-Za-z][^<>\n]*> | \{[^{}\n]*\}
      | \\\((?:[^\\]|\\[^()])*+\\\) | \\\[(?:[^\\]|\\[^\[\]])*+\\\] | \$\$[^$]*+\$\$
      | \$(?![\s\d])[^$\n]*+(?<!\s)\$ | (?<=\])\[[^\[\]\n]*\] | ^[ ]{0,3}\[[^\[\]\n]*\]:
      | ^[ \t]*+ (?:
            (?:\$|>>>|\#include|sudo|git|pip|npm|SELECT(?=.*\ FROM\ ))\ .*
          | (?:import\ [\w.]+(?:\ as\ \w+)?|from\ [\w.]+\ import\ .*)[ \t\r]*$
          | (?:def|function|class)\ \w+[(:].*
          | (?:(?:let|var|const|int)\ )?[a-z_][\w.]*+\ [-+*]?=\ .*
          | .*(?:\);|\{)[ \t\r]*$
        )
      | (?<![^\s—–…]) (?=[^\s—–…]*? (?:[\d_@/\\=\#$%&+|~^\ufffc] | [a-zA-Z](?:\.|::?)[a-zA-Z] | [a-zA-Z][(\[]
                                       | (?<![^\s(])(?:--?|\.)[a-zA-Z]))
        [^\s—–…]*[^\s—–….,;:!?]
    )
    | (?:[^\W_]|[\u0300-\u036f\xad\u200b-\u200d\u2060])++ (?:['’][^\W_]++)*+
    """,
    re.VERBOSE | re.MULTILINE,
)
_SENTENCE_END = re.compile(r"[.!?:\t•]|\n\s*\n|\n\s*[-*]")


@dataclass(slots=True)
class Token:
    text: str
    key: str
    """The form to look up. Empty for what must be left alone."""
    start: int
    gap: str
    """What stands between it and the token before."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(slots=True)
class Sentence:
    tokens: list[Token]
    tail: str
    """What follows the last token."""

    def is_shouted(self) -> bool:
        """In capitals throughout, so that a capital tells nothing."""
        return all(token.text.isupper() for token in self.tokens if token.key)

    def gap_after(self, at: int) -> str:
        return self.tokens[at + 1].gap if at + 1 < len(self.tokens) else self.tail

    def around(self, first: int, last: int) -> Surroundings:
        """The neighbours of some tokens, as far as the nearest punctuation. The trigram model knows none."""
        before: list[str] = []
        for at in (first, first - 1):
            if at == 0:
                before.insert(0, START)
            if at == 0 or not (self.tokens[at].gap.isspace() or len(self.tokens[at - 1].key) == 1):
                break
            before.insert(0, self.tokens[at - 1].key)
        after: list[str] = []
        for at in (last + 1, last + 2):
            if at == len(self.tokens) and self.tail[:1] in (".", "!", "?"):
                after.append(END)
            if at == len(self.tokens) or not self.tokens[at].gap.isspace():
                break
            after.append(self.tokens[at].key)
        return Surroundings(before, after)


def sentences(text: str) -> Iterator[Sentence]:
    tokens: list[Token] = []
    position = 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "markup":
            continue
        word, start = match[0], match.start()
        gap, position = text[position:start], match.end()
        if tokens and ((gap != " " and _ends_sentence(tokens[-1], gap)) or len(tokens) == MAX_SENTENCE_WORDS):
            yield Sentence(tokens, gap)
            tokens = []
        plain = not match.lastgroup and (word.isalpha() or not any(map(str.isdigit, word)))
        tokens.append(Token(word, key(word) if plain else "", start, gap))
    if tokens:
        yield Sentence(tokens, text[position:])


def _ends_sentence(last: Token, gap: str) -> bool:
    """The point after a title or an initial ends nothing, so the name that follows is seen as one."""
    abbreviated = gap[:1] == "." and (last.key in TITLES or (len(last.text) == 1 and last.key != "i"))
    return not abbreviated and bool(_SENTENCE_END.search(gap))


TITLES = frozenset(
    ["dr", "mr", "mrs", "ms", "mx", "miss", "prof", "st", "mt", "rev", "capt", "sgt", "sr", "jr"]
)


def in_case_of(model: str, word: str) -> str:
    """`word` with the capitals and the apostrophe of `model`."""
    if "’" in model:
        word = word.replace("'", "’")
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if model[0].isupper() else word
