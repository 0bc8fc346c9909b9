"""A text file, which keeps its line ends, its byte order mark and its encoding."""

import codecs
from collections.abc import Callable, Sequence

from dialogue.errors import ParlourError
from skills.common.decoding import ENCODINGS, decode
from skills.spelling.engine.documents.prose import Edit, Prose, edited

_MARKED = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def prose_of(text: str) -> Prose[int]:
    prose = Prose[int]()
    prose.add(text, 0)
    return prose


class TextDocument:
    def __init__(self, name: str, content: bytes, parse: Callable[[str], Prose[int]]) -> None:
        """In what `parse` gives, a piece's source is its offset in the text."""
        self._name, self._content, self._text = name, content, decode(name, content)
        try:
            self.prose = parse(self._text)
        except ParlourError as error:
            raise ParlourError(f"{name}: {error}") from None

    def edited(self, edits: Sequence[Edit]) -> bytes:
        traced = (Edit(at + edit.start, at + edit.end, edit.text) for at, edit in self.prose.traced(edits))
        text = edited(self._text, traced)
        # The encoding to write is the one that gives the file back as it came.
        for mark, encoding in [*_MARKED.items(), *((b"", each) for each in (*ENCODINGS, *_MARKED.values()))]:
            try:
                if mark + self._text.encode(encoding) == self._content:
                    return mark + text.encode(encoding)
            except UnicodeEncodeError:
                continue
        raise ParlourError(f"{self._name}: can't be written back in its encoding; save it as UTF-8")
