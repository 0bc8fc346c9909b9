"""Reads a manuscript that the writer brings: plain text, Markdown or Word."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple

from dialogue.errors import ParlourError
from skills.common.archives import word_as_markdown
from skills.common.decoding import decode
from skills.novel.engine.story import Passage

FILE_TYPES = (".txt", ".md", ".markdown", ".docx")
MOST_WORDS = 1_000_000
MOST_PARAGRAPHS = 100_000
WRAPPED_WIDTH = 100
LONGEST_PARAGRAPH = 20_000

_NUMBER = (
    r"(?:\d+|[IVXLC]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w{3,5}teen|\w{3,5}ty(?:-\w+)?)"
)
_CHAPTER = re.compile(
    rf"(?i:(?:chapter|part) {_NUMBER}(?:\s*[.:—–-].{{0,80}}| .{{0,60}}[^.!?])?|prologue|epilogue)|[IVXL]+\.?"
    r"|(?:제\s?)?\d{1,4}\s?[장화부](?:\s*[.:—–-].{0,80}|\s.{0,40}[^.!?])?|프롤로그|에필로그"
)
_MARKED = re.compile(r"(#{1,3})\s+(.+)")


class Imported(NamedTuple):
    title: str
    passages: list[Passage]


def read_manuscript(name: str, content: bytes) -> Imported:
    path = PurePath(name)
    text = (
        "\n\n".join(word_as_markdown(name, content))
        if path.suffix.lower() == ".docx"
        else decode(name, content)
    )
    if len(text.split()) > MOST_WORDS or text.count("\n") > 4 * MOST_PARAGRAPHS:
        raise ParlourError(
            f"{name}: is longer than {MOST_WORDS:,} words; send it in parts, as separate stories"
        )
    title, paragraphs = path.stem, list(paragraphs_of(text))
    # One top-level heading is the book's title. Several are its chapters.
    top = [each for each in paragraphs if each.startswith("# ")]
    if top and top == paragraphs[:1] and not _CHAPTER.fullmatch(top[0][2:]):
        title = paragraphs.pop(0)[2:]
    passages = passages_of(paragraphs)
    if not any(passage.words for passage in passages):
        raise ParlourError(f"{name}: has no text in it")
    return Imported(title[:200], passages)


def paragraphs_of(text: str) -> Iterator[str]:
    """Lines are joined only where a fixed width broke them."""
    for block in re.split(r"\n[^\S\n]*\n", "\n".join(text.lstrip("\ufeff").splitlines())):
        lines = [line.strip() for line in block.splitlines() if line.strip()]
        headings = list(takewhile(lambda line: _MARKED.match(line) or _CHAPTER.fullmatch(line), lines))
        yield from headings
        lines = lines[len(headings) :]
        broken = sum(40 < len(line) <= WRAPPED_WIDTH and line[-1] not in '.!?"”’' for line in lines[:-1])
        yield from [" ".join(lines)] if 2 * broken >= len(lines) - 1 and broken else lines


def passages_of(paragraphs: list[str]) -> list[Passage]:
    passages: list[Passage] = []
    for paragraph in paragraphs:
        numbered = (
            bool(passages) and passages[-1].heading and re.fullmatch(r"(\w+ )?\w+\.?", passages[-1].text)
        )
        if marked := _MARKED.fullmatch(paragraph):
            passages.append(Passage(text=marked[2], heading=True))
        elif _CHAPTER.fullmatch(paragraph):
            passages.append(Passage(text=paragraph, heading=True))
        elif numbered and re.fullmatch(r"[\w ,'’-]{0,58}\w", paragraph):
            passages[-1].text = f"{passages[-1].text.rstrip('.')}: {paragraph}"
        else:
            passages += [Passage(text=part) for part in _bounded(paragraph)]
    return passages


def _bounded(paragraph: str) -> Iterator[str]:
    """A file with no line breaks would otherwise be one passage, which every turn would read whole."""
    start = 0
    while len(paragraph) - start > LONGEST_PARAGRAPH:
        limit = start + LONGEST_PARAGRAPH
        end = paragraph.rfind(". ", start, limit) + 2
        end = end if end > start + 2 else paragraph.rfind(" ", start + 1, limit) + 1 or limit
        yield paragraph[start:end].strip()
        start = end
    yield paragraph[start:]
