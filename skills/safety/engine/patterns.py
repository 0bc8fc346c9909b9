"""The pattern language of rule files, matched in one pass over the words of a text.

Patterns have no repetition, so the work for each word is bounded whatever an operator writes.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from dialogue.errors import did_you_mean

MAX_RANGE = 1000
MAX_NESTING = 30

Label = TypeVar("Label")

_PIECES = re.compile(r"<[^<>]*>|\d+-\d+|\.\.\.|[()|?<>]|\s+|(?:(?!\.\.\.)[^()|?<>\s])+")


@dataclass(frozen=True, eq=False)
class Choice:
    options: "tuple[Pattern, ...]"


Pattern = tuple[str | int | Choice, ...]
"""A string is a word, and a number is a gap of up to that many words."""


class Parser:
    """Reads `word`, `(one|other)`, `optional?`, `<term>`, `8-200` and `...`. A mistake is a ValueError."""

    def __init__(
        self, terms: Mapping[str, str], split: Callable[[str], Sequence[str]], gap: int, space: Pattern
    ) -> None:
        self.vocabulary: set[str] = set()
        self._terms = terms
        self._split = split
        self._gap = gap
        self._space = space
        self._parsed: dict[str, Pattern] = {}
        self._atoms: dict[str, Pattern] = {}

    def parse(self, source: str, depth: int = 0) -> Pattern:
        if source not in self._parsed:
            pieces = iter(_PIECES.findall(unicodedata.normalize("NFKC", source)))
            self._parsed[source] = (self._choice(pieces, depth, closing=False),)
        return self._parsed[source]

    def _choice(self, pieces: Iterator[str], depth: int, *, closing: bool) -> Choice:
        if depth > MAX_NESTING:
            raise ValueError("brackets or terms are nested too deeply; does a term use itself?")
        options: list[list[Pattern]] = [[]]
        for piece in pieces:
            parts = options[-1]
            if piece == ")":
                if not closing:
                    raise ValueError('a ")" has no "(" before it')
                closing = False
                break
            if piece == "|":
                options.append([])
            elif piece == "(":
                parts.append((self._choice(pieces, depth + 1, closing=True),))
            elif piece == "?":
                if not parts or parts[-1] is self._space:
                    raise ValueError('a "?" must directly follow what it makes optional')
                parts[-1] = (Choice((parts[-1], ())),)
            else:
                if piece not in self._atoms:
                    self._atoms[piece] = self._atom(piece, depth)
                parts.append(self._atoms[piece])
        if closing:
            raise ValueError('a "(" is never closed')
        return Choice(tuple(map(self._join, options)))

    def _join(self, parts: list[Pattern]) -> Pattern:
        inner = [at for at, part in enumerate(parts) if part is not self._space]
        if not inner:
            raise ValueError('has nothing on one side of a "|" or bracket; mark optional parts with "?"')
        return tuple(node for part in parts[inner[0] : inner[-1] + 1] for node in part)

    def _atom(self, piece: str, depth: int) -> Pattern:
        if piece.isspace():
            return self._space
        if piece == "...":
            return (self._gap,)
        if piece[0] in "<>":
            name = piece.strip("<>")
            if name not in self._terms:
                raise ValueError(f'there is no term "{piece}"{did_you_mean(name, self._terms)}')
            return self.parse(self._terms[name], depth + 1)
        if bounds := re.fullmatch(r"(\d+)-(\d+)", piece):
            numbers = range(int(bounds[1]), int(bounds[2]) + 1)
            if not 0 < len(numbers) <= MAX_RANGE:
                raise ValueError(f"a range goes upwards, over at most {MAX_RANGE:,} numbers")
            return (Choice(tuple((str(number),) for number in numbers)),)
        if stray := re.search(r"[^\w'.,-]", piece):
            raise ValueError(f'"{stray[0]}" is not part of the pattern syntax')
        words = self._split(piece)
        self.vocabulary.update(words)
        return tuple(words)


def needs_a_word(pattern: Pattern) -> bool:
    """False for a pattern that every text would match."""
    return any(
        all(map(needs_a_word, node.options)) if isinstance(node, Choice) else isinstance(node, str)
        for node in pattern
    )


class Span(NamedTuple, Generic[Label]):
    start: int
    end: int
    label: Label


@dataclass(eq=False, slots=True)
class _State(Generic[Label]):
    """Patterns that have been matched up to the same point. Its moves are worked out on the first visit."""

    rests: list[tuple[Pattern, Label]]
    moves: "dict[str, _State[Label]] | None" = None
    skip: "_State[Label] | None" = None
    complete: list[Label] = field(default_factory=list)


class Matcher(Generic[Label]):
    """Finds every match of many patterns. Fillers may stand anywhere, and no gap crosses a barrier."""

    def __init__(
        self, patterns: Sequence[tuple[Pattern, Label]], fillers: Collection[str], barriers: Collection[str]
    ) -> None:
        self._fillers = frozenset(fillers)
        self._barriers = frozenset(barriers)
        self._states: dict[frozenset[tuple[Pattern, Label]], _State[Label]] = {}
        self._openings = self._expand(_State(list(patterns)))

    def find(self, words: Sequence[str]) -> list[Span[Label]]:
        """Matches, in the order in which they end."""
        spans: list[Span[Label]] = []
        active: dict[_State[Label], int] = {}
        for position, word in enumerate(words):
            reached: dict[_State[Label], int] = {}
            filler, passable = word in self._fillers, word not in self._barriers
            for state, start in active.items():
                if state.moves and (following := state.moves.get(word)):
                    reached.setdefault(following, start)
                if filler:
                    reached.setdefault(state, start)
                if state.skip and passable:
                    reached.setdefault(state.skip, start)
            if opening := self._openings.get(word):
                reached.setdefault(opening, position)
            for state, start in reached.items():
                if state.moves is None:
                    self._expand(state)
                for label in state.complete:
                    spans.append(Span(start, position + 1, label))
            active = reached
        return spans

    def _expand(self, state: _State[Label]) -> dict[str, _State[Label]]:
        after: dict[str, list[tuple[Pattern, Label]]] = {}
        skipping, complete = [], []
        pending, seen = list(state.rests), set()
        while pending:
            rest, label = item = pending.pop()
            if item in seen:
                continue
            seen.add(item)
            if not rest:
                complete.append(label)
            elif isinstance(head := rest[0], str):
                after.setdefault(head, []).append((rest[1:], label))
            elif isinstance(head, Choice):
                pending += [(option + rest[1:], label) for option in head.options]
            else:
                pending.append((rest[1:], label))
                if head:
                    skipping.append(((head - 1, *rest[1:]), label))
        state.complete = complete
        state.skip = self._state(skipping) if skipping else None
        # Set last, since another thread takes it to mean that the state is ready.
        state.moves = {word: self._state(rests) for word, rests in after.items()}
        return state.moves

    def _state(self, rests: list[tuple[Pattern, Label]]) -> _State[Label]:
        return self._states.setdefault(frozenset(rests), _State(rests))
