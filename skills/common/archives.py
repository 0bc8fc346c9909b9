"""Opens zipped documents (DOCX, XLSX) within limits, since a small one can unpack to any size."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from xml.parsers import expat

from dialogue.errors import ParlourError

MAX_MEMBERS = 5000
MAX_UNPACKED_BYTES = 200 << 20
MAX_XML_BYTES = 64 << 20
MAX_XML_ELEMENTS = 1_500_000
"""About what Word writes for a million words."""
MAX_XML_DEPTH = 100

WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
WORD_BODY = "word/document.xml"
_WORD_SPACES = {f"{WORD}br": "\n", f"{WORD}tab": " ", f"{WORD}noBreakHyphen": "-"}


def open_archive(name: str, content: bytes, limit: int = MAX_UNPACKED_BYTES) -> zipfile.ZipFile:
    """Declared sizes can be trusted, since `zipfile` stops reading a member at its own."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _damaged(name) from None
    members = archive.infolist()
    # Other methods are unpacked whole before their size is checked, and no office program writes them.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise _damaged(name)
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
        raise ParlourError(
            f"{name}: unpacks to more than {limit >> 20:,} MB or {MAX_MEMBERS:,} parts; split it"
        )
    return archive


def read_member(name: str, archive: zipfile.ZipFile, member: str) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(archive.getinfo(member).file_size + 1)
    except (zipfile.BadZipFile, KeyError, RuntimeError, EOFError, ValueError, zlib.error):
        raise _damaged(name) from None


def read_xml(name: str, archive: zipfile.ZipFile, member: str) -> bytes:
    """A member that any parser can build a tree of: well formed, of limited size and depth, with no DTD."""
    too_large = ParlourError(f"{name}: is too large or too deeply nested; split it, or save it as plain text")
    if member in archive.NameToInfo and archive.getinfo(member).file_size > MAX_XML_BYTES:
        raise too_large
    content, depth = read_member(name, archive, member), 0
    if content.count(b"<") - content.count(b"</") > MAX_XML_ELEMENTS:
        raise too_large

    def start(*_: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_XML_DEPTH:
            raise too_large

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    def doctype(*_: object) -> None:
        raise _damaged(name)

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = start, end, doctype
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError):  # The last two are for an unknown encoding.
        raise _damaged(name) from None
    return content


def word_paragraphs(name: str, content: bytes) -> Iterator[list[Element]]:
    """The elements of each paragraph of a DOCX. A text box's paragraphs follow the one that holds it."""
    with open_archive(name, content) as archive:
        body = fromstring(read_xml(name, archive, WORD_BODY))
    for paragraph in body.iter(f"{WORD}p"):
        yield list(own_elements(paragraph))


def word_as_markdown(name: str, content: bytes) -> Iterator[str]:
    """The text of each paragraph that has any. The title starts with `# `, and a heading with `## `."""
    for elements in word_paragraphs(name, content):
        parts = (e.text or "" if e.tag == f"{WORD}t" else _WORD_SPACES.get(e.tag, "") for e in elements)
        kind = next((e.get(f"{WORD}val", "") for e in elements if e.tag == f"{WORD}pStyle"), "")
        if text := "".join(parts).strip():
            yield ("# " if kind == "Title" else "## " if kind.startswith("Heading") else "") + text


def own_elements(paragraph: Element) -> Iterator[Element]:
    """A paragraph's descendants in order, without those of the paragraphs inside it."""
    unread = list(reversed(paragraph))
    while unread:
        if (element := unread.pop()).tag != f"{WORD}p":
            yield element
            unread.extend(reversed(element))


def _damaged(name: str) -> ParlourError:
    return ParlourError(f"{name}: is damaged, locked, or not what its name says; save it again")
