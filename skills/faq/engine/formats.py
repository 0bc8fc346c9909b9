"""Turns text, Markdown, HTML, Word and PDF into headings and paragraphs."""

import io
import logging
import re
import warnings
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from dialogue.errors import ParlourError
from skills.common.archives import word_as_markdown
from skills.common.decoding import decode
from skills.faq.engine.outline import QUESTION_LEVEL, Block

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

_NOT_CONTENT = "head, script, style, noscript, template, nav, svg, iframe, select, [hidden]"
_PARAGRAPHS = "p, div, section, article, header, footer, blockquote, pre, ul, ol, dd, table, details, hr"
_HEADINGS = {**{f"h{level}": level for level in range(1, 7)}, "dt": QUESTION_LEVEL, "summary": QUESTION_LEVEL}
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---\n", re.DOTALL)
# Private-use characters carry the structure through the collapsing of white space.
_PARAGRAPH, _LINE, _HEADING, _SPACE = "\ue000", "\ue001", "\ue002", "\ue003"


def _text_of(name: str, content: bytes) -> str:
    return io.StringIO(decode(name, content), newline=None).read()


def from_text(name: str, content: bytes) -> Iterator[Block]:
    return map(Block, re.split(r"\n\s*\n", _text_of(name, content)))


def from_markdown(name: str, content: bytes) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub("", _text_of(name, content))
    # A question in bold often has its answer on the very next line.
    text = re.sub(r"(?m)(?<=\?\*\*)[ \t]*$", "\n", text)
    return _from_markup(MarkdownIt().enable("table").render(text))


def from_html(name: str, content: bytes) -> Iterator[Block]:
    return _from_markup(_text_of(name, content))


def from_word(name: str, content: bytes) -> Iterator[Block]:
    for paragraph in word_as_markdown(name, content):
        marks, _, text = paragraph.partition(" ")
        yield Block(text, len(marks)) if marks in ("#", "##") else Block(paragraph)


def from_pdf(name: str, content: bytes) -> Iterator[Block]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]
    except Exception as error:  # A damaged file can fail anywhere in the library.
        raise ParlourError(f"{name}: is damaged or needs a password ({type(error).__name__})") from None
    if not any(map(str.strip, pages)):
        raise ParlourError(f"{name}: holds only pictures of text; run it through OCR")
    for number, page in enumerate(pages, 1):
        yield from (Block(paragraph, page=number) for paragraph in _reflowed(page).split("\n\n"))


def _reflowed(page: str) -> str:
    """A PDF knows only lines. A short one ends a paragraph, or else is a heading or an item."""
    lines = [" ".join(line.split()) for line in page.splitlines()]
    full = 0.75 * max([60, *map(len, lines)])

    def ending(line: str) -> str:
        if line.endswith("?"):
            return "\n"
        if len(line) < full:
            return "\n\n" if line.endswith((".", "!", "。")) else "\n"
        return "\n" if line.endswith(".") else " "

    return "".join(line + ending(line) for line in lines)


def _from_markup(html: str) -> Iterator[Block]:
    from bs4 import BeautifulSoup

    with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like XML or an address.
        page = BeautifulSoup(re.sub("[\ue000-\ue003]", " ", html), "html.parser")
    _mark_structure(page)
    for piece in " ".join(page.get_text().split()).split(_PARAGRAPH):
        piece = piece.strip()
        if piece.startswith(_HEADING):
            yield Block(piece[2:].strip(" ¶"), int(piece[1]))
        else:
            lines = (line.strip(" |").replace(_SPACE, " ") for line in piece.split(_LINE))
            yield Block("\n".join(filter(None, lines)))


def _mark_structure(page: "BeautifulSoup") -> None:
    for tag in page.select(_NOT_CONTENT):
        tag.extract()
    for tag in page.find_all(_HEADINGS):
        tag.replace_with(f"{_PARAGRAPH}{_HEADING}{_HEADINGS[tag.name]}{tag.get_text()}{_PARAGRAPH}")
    for tag in page.select('a[href^="http"], a[href^="mailto:"]'):
        if (address := str(tag["href"]).removeprefix("mailto:")) not in tag.get_text():
            tag.append(f" ({address})")
    for tag in page.select("pre"):
        tag.string = tag.get_text().replace("\n", _LINE).replace(" ", _SPACE)
    for tag in page.select(_PARAGRAPHS):
        border = " " if tag.find_parent(["li", "td", "th"]) else _PARAGRAPH
        tag.insert(0, border)
        tag.append(border)
    for tag in page.select("ol"):
        for number, item in enumerate(tag.find_all("li", recursive=False), 1):
            item["data-marker"] = f"{number}."
    for tag in page.select("li, tr, br, td, th"):
        marks = {"li": f"{_LINE}{tag.get('data-marker', '•')} ", "td": " | ", "th": " | "}
        tag.insert(0, marks.get(tag.name, _LINE))


READERS: dict[str, Callable[[str, bytes], Iterator[Block]]] = {
    **dict.fromkeys((".txt", ".rst"), from_text),
    **dict.fromkeys((".md", ".markdown"), from_markdown),
    **dict.fromkeys((".html", ".htm"), from_html),
    ".docx": from_word,
    ".pdf": from_pdf,
}
