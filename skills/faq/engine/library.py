"""Reads the operator's documents. One that can't be read is named, and skipped or kept as it was."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from dialogue.errors import ParlourError, Stale
from dialogue.training.progress import track
from skills.common.tables import EmptyError
from skills.faq.engine import sheets
from skills.faq.engine.cache import Cache
from skills.faq.engine.formats import READERS
from skills.faq.engine.outline import sections_of
from skills.faq.engine.sections import Section

MAX_FILE_MB = 200
READING_VERSION = 1
"""Raise it when a document would be read into other sections, so that saved ones are not used."""

_OTHER_DOCUMENTS = (".doc", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".epub", ".json")
_SECTIONS = TypeAdapter(list[Section])


@dataclass
class Library:
    sections: list[Section] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, sources: Sequence[Path], folder: Path) -> "Library":
        """`folder` is the skill's own. Neither it nor other skills' folders count as documents."""
        library = cls()
        files = {path: name for source in sources for path, name in _files(source, folder.parent)}
        with Cache(folder / "documents.db") as cache:
            for path, name in track(files.items(), "Reading documents"):
                library.sections += library._sections_or_last_good(path, name, cache)
        if not library.sections and not library.warnings:
            library.warnings.append(f"{', '.join(map(str, sources))}: holds nothing to answer from")
        return library

    def _sections_or_last_good(self, path: Path, name: str, cache: Cache) -> list[Section]:
        """A file that is emptied or deleted is withdrawn. One that an edit breaks goes on answering."""
        key = f"{READING_VERSION} {name} {_printable(str(path))}"
        digest, _, saved = (cache.get(key) or b"").partition(b" ")
        try:
            content = _content(path, name)
            fresh = hashlib.sha256(content).hexdigest().encode()
            # A sheet is quick to read again, and its rows have warnings of their own.
            if fresh == digest and path.suffix.lower() not in sheets.SUFFIXES:
                return _SECTIONS.validate_json(saved)
            sections = self._sections(name, content)
        except ParlourError as error:
            if saved and not isinstance(error, EmptyError):
                self.warnings.append(Stale(f"{error}. Its last good version is used."))
                return _SECTIONS.validate_json(saved)
            cache.put({key: b""})
            self._skip(str(error))
            return []
        if fresh != digest:
            cache.put({key: b"%s %s" % (fresh, _SECTIONS.dump_json(sections))})
        return sections

    def _sections(self, name: str, content: bytes) -> list[Section]:
        if (suffix := Path(name).suffix.lower()) in sheets.SUFFIXES:
            return list(sheets.read_sheet(name, content, self._skip))
        if not (sections := sections_of(name, READERS[suffix](name, content))):
            raise EmptyError(f"{name}: has no text")
        return sections

    def _skip(self, cause: str) -> None:
        self.warnings.append(f"Skipped {cause}")


def _content(path: Path, name: str) -> bytes:
    if path.suffix.lower() not in (*READERS, *sheets.SUFFIXES):
        raise ParlourError(f"{name}: is of a kind that I can't read; save it as DOCX, PDF, HTML, text or CSV")
    try:
        if path.stat().st_size > MAX_FILE_MB << 20:
            raise ParlourError(f"{name}: is larger than {MAX_FILE_MB} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise ParlourError(f"{name}: can't be read: {error.strerror}") from None


def _files(source: Path, excluded: Path) -> Iterator[tuple[Path, str]]:
    """Each file with the name that citations give it, which shows nothing of the server's own paths."""
    if not source.is_dir():
        yield source, _printable(source.name)
    for parent, folders, names in os.walk(source):
        folders[:] = sorted(f for f in folders if not f.startswith(".") and Path(parent, f) != excluded)
        # Office keeps a lock file, named with "~$", beside an open document.
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if path.suffix.lower() in (*READERS, *sheets.SUFFIXES, *_OTHER_DOCUMENTS):
                yield path, _printable(path.relative_to(source).as_posix())


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
