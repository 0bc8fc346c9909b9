"""A manuscript as a Word document, an EPUB 3 book, Markdown or plain text."""

import io
import re
import zipfile
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from html import escape
from typing import NamedTuple
from uuid import uuid4

from skills.novel.engine.korean.particles import KOREAN, is_korean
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
    "<dc:title>{title}</dc:title><dc:language>{language}</dc:language>"
    '<meta property="dcterms:modified">{now:%Y-%m-%dT%H:%M:%SZ}</meta></metadata>'
    '<manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>{items}'
    "</manifest><spine>{spine}</spine></package>"
)
_PAGE = (
    '<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
    "<head><title>{title}</title></head><body><h1>{title}</h1>\n{body}</body></html>"
)
_OFFICE = "http://schemas.openxmlformats.org"
_WORD = f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main"'
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_RELATIONSHIP = (
    f'<Relationships xmlns="{_OFFICE}/package/2006/relationships"><Relationship Id="r1" '
    f'Type="{_OFFICE}/officeDocument/2006/relationships/{{}}" Target="{{}}"/></Relationships>'
)
_WORD_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    f'<Override PartName="/word/document.xml" ContentType="{_WORD_TYPE}.document.main+xml"/>'
    f'<Override PartName="/word/styles.xml" ContentType="{_WORD_TYPE}.styles+xml"/></Types>',
    "_rels/.rels": _RELATIONSHIP.format("officeDocument", "word/document.xml"),
    "word/_rels/document.xml.rels": _RELATIONSHIP.format("styles", "styles.xml"),
    # The usual layout of a manuscript: 12 points, double-spaced, indented, each chapter on a new page.
    "word/styles.xml": f"<w:styles {_WORD}>"
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
    '<w:pPr><w:spacing w:after="0" w:line="480" w:lineRule="auto"/><w:ind w:firstLine="720"/></w:pPr>'
    '<w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/>'
    '<w:sz w:val="24"/></w:rPr></w:style>'
    '<w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/><w:basedOn w:val="Normal"/>'
    '<w:pPr><w:ind w:firstLine="0"/><w:jc w:val="center"/></w:pPr>'
    '<w:rPr><w:b/><w:sz w:val="36"/></w:rPr></w:style>'
    '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Title"/>'
    '<w:pPr><w:pageBreakBefore/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:sz w:val="28"/></w:rPr></w:style>'
    "</w:styles>",
}


def plain_text(title: str, passages: Sequence[Passage]) -> bytes:
    return ("\n\n".join([title, *(line for each in passages for line in _paragraphs(each))]) + "\n").encode()


def docx(title: str, passages: Sequence[Passage]) -> bytes:
    styled = [
        ("Heading1" if each.heading else "Normal", line) for each in passages for line in _paragraphs(each)
    ]
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
        f'<w:r><w:t xml:space="preserve">{_text(line)}</w:t></w:r></w:p>'
        for style, line in [("Title", title), *styled]
    )
    return _zipped(
        {**_WORD_PARTS, "word/document.xml": f"<w:document {_WORD}><w:body>{body}</w:body></w:document>"}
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
            language=KOREAN if is_korean(" ".join(each.text for each in passages[:20])) else "en",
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
    return _zipped(files, "application/epub+zip")


def _zipped(files: dict[str, str], mimetype: str = "") -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        if mimetype:
            archive.writestr("mimetype", mimetype, zipfile.ZIP_STORED)  # First, and uncompressed.
        for name, text in files.items():
            archive.writestr(name, _XML + text)
    return content.getvalue()


def _paragraphs(passage: Passage) -> list[str]:
    return [line.strip() for line in passage.text.splitlines() if line.strip()]


def _text(text: str) -> str:
    """XML has no way to write most control characters."""
    return escape(re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", text))


class Format(NamedTuple):
    suffix: str
    names: set[str]
    write: Callable[[str, Sequence[Passage]], bytes]


FORMATS = (
    Format("md", {"md", "markdown", "마크다운"}, markdown),
    Format("epub", {"epub", "ebook", "전자책", "이펍"}, epub),
    Format("docx", {"docx", "doc", "word", "워드"}, docx),
    Format("txt", {"txt", "plain", "텍스트", "메모장"}, plain_text),
)
LACKING = {"pdf", "rtf", "odt", "mobi", "azw", "azw3", "html", "latex", "tex", "scrivener", "fb2", "mp3"}
LACKING |= {"hwp", "hwpx", "한글"}
