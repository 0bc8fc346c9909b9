"""Takes the prose out of a file, and writes edits back with all else as it was.

Its two functions parse what users send, so a server calls them in a capped worker.
"""

from collections.abc import Sequence
from pathlib import PurePath

from dialogue.errors import ParlourError
from skills.spelling.engine.documents.prose import Document, Edit

SUFFIXES = (".docx", ".md", ".tex", ".txt")
MAX_CHARACTERS = 20_000_000


def read_prose(name: str, content: bytes) -> str:
    """Paragraphs are parted by empty lines, and code or a formula is one placeholder."""
    return open_document(name, content).prose.text


def write_edits(name: str, content: bytes, edits: Sequence[Edit]) -> bytes:
    """`edits` are to the text that `read_prose` gives."""
    return open_document(name, content).edited(edits)


def open_document(name: str, content: bytes) -> Document:
    from skills.spelling.engine.documents import latex, markdown, plain, word

    document: Document
    match PurePath(name).suffix.lower():
        case ".docx":
            document = word.WordDocument(name, content)
        case ".md":
            document = plain.TextDocument(name, content, markdown.prose_of)
        case ".tex":
            document = plain.TextDocument(name, content, latex.prose_of)
        case _:
            document = plain.TextDocument(name, content, plain.prose_of)
    if document.prose.length > MAX_CHARACTERS:
        raise ParlourError(f"{name}: has more than {MAX_CHARACTERS:,} characters; split it")
    return document
