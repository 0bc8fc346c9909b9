"""A manuscript as Markdown, or as an EPUB 3 book."""

import io
import re
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from html import escape
from uuid import uuid4

from skills.novel.engine.story import Passage

_XML = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)
_PACKAGE = (
    '<package version="3.0" xmlns="http://www.idpf.org/2007/opf" unique-identifier="id">'
    '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">{id}</dc:identifier>'
    "<dc:title>{title}</dc:title><dc:language>en</dc:language>"
    '<meta property="dcterms:modified">{now:%Y-%m-%dT%H:%M:%SZ}</meta></metadata>'
    '<manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>{items}'
    "</manifest><spine>{spine}</spine></package>"
)
_PAGE = (
    '<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
    "<head><title>{title}</title></head><body><h1>{title}</h1>\n{body}</body></html>"
)


def markdown(title: str, passages: Sequence[Passage]) -> bytes:
    """The writer's own emphasis is kept. Tags and a leading # are not allowed to become markup."""

    def literal(text: str) -> str:
        return re.sub(r"<(?=[\w/!?])|^#", r"\\\g<0>", text)

    blocks = [f"# {literal(title)}"]
    for passage in passages:
        blocks += [f"## {literal(passage.text)}"] if passage.heading else map(literal, _paragraphs(passage))
    return ("\n\n".join(blocks) + "\n").encode()


def epub(title: str, passages: Sequence[Passage]) -> bytes:
    chapters: list[tuple[str, list[str]]] = []
    for passage in passages:
        if passage.heading or not chapters:
            chapters.append((_text(passage.text if passage.heading else title), []))
        if not passage.heading:
            chapters[-1][1].extend(f"<p>{_text(paragraph)}</p>\n" for paragraph in _paragraphs(passage))
    numbered = list(enumerate(chapters, 1))
    links = "".join(f'<li><a href="{n}.xhtml">{heading}</a></li>' for n, (heading, _) in numbered)
    files = {
        "META-INF/container.xml": _CONTAINER,
        "book/package.opf": _PACKAGE.format(
            id=uuid4().urn,
            title=_text(title),
            now=datetime.now(UTC),
            items="".join(
                f'<item id="c{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n, _ in numbered
            ),
            spine="".join(f'<itemref idref="c{n}"/>' for n, _ in numbered),
        ),
        "book/nav.xhtml": _PAGE.format(
            title=_text(title), body=f'<nav epub:type="toc"><ol>{links}</ol></nav>'
        ),
        **{f"book/{n}.xhtml": _PAGE.format(title=head, body="".join(body)) for n, (head, body) in numbered},
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)  # First, and uncompressed.
        for name, text in files.items():
            book.writestr(name, _XML + text)
    return content.getvalue()


def _paragraphs(passage: Passage) -> list[str]:
    return [line.strip() for line in passage.text.splitlines() if line.strip()]


def _text(text: str) -> str:
    """XML has no way to write most control characters."""
    return escape(re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", text))
