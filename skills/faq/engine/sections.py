"""The unit that answers a question, and the passages by which it is found."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

PASSAGE_CHARACTERS = 300
EXCERPT_CHARACTERS = 1200
HEADING_SEPARATOR = " › "

Span = tuple[int, int]

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")


@dataclass(frozen=True, slots=True)
class Section:
    """A row of a sheet, or the text under a heading."""

    id: str
    text: str
    source: str
    """What a citation names: a file, or the row's own source."""
    title: str = ""
    """The heading, or the question."""
    is_answer: bool = False
    """Whether `title` is a question and `text` its answer."""
    topic: str = ""
    """The heading that a question stands under, which may be all that tells it from another."""
    rewordings: tuple[str, ...] = ()
    """Other ways to ask the question."""
    page: int | None = None
    url: str | None = None

    def passages(self) -> Iterator[tuple[str, Span]]:
        """A title and a span of the text, for each vector that stands for this section."""
        spans = spans_of(self.text, PASSAGE_CHARACTERS)
        yield from ((self.title, span) for span in spans)
        yield from ((question, spans[0]) for question in self.rewordings)

    def searched(self, title: str, span: Span) -> str:
        return "\n".join(filter(None, [self.topic, title, self.text[slice(*span)]])).strip()

    def excerpt(self, around: Span) -> str:
        """An answer is quoted whole. Of other long text, the part around the best passage is."""
        if self.is_answer or len(self.text) <= EXCERPT_CHARACTERS:
            return self.text
        spans = spans_of(self.text, PASSAGE_CHARACTERS)
        first = max(spans.index(around) - 1, 0)
        start = spans[first][0]
        end = max(end for _, end in spans[first:] if end - start <= EXCERPT_CHARACTERS)
        return ("… " if first else "") + self.text[start:end].strip() + (" …" if end < len(self.text) else "")


def is_question(text: str) -> bool:
    return text.endswith(("?", "？"))


def spans_of(text: str, limit: int) -> list[Span]:
    """Covers `text` with spans of at most `limit` characters, cut at sentence ends, or else at spaces."""
    spans, start = [], 0
    while len(text) - start > limit:
        ends = [match.end() for match in _SENTENCE_END.finditer(text, start + limit // 4, start + limit)]
        end = ends[-1] if ends else text.rfind(" ", start + limit // 4, start + limit) + 1 or start + limit
        spans.append((start, end))
        start = end
    return [*spans, (start, len(text))]
