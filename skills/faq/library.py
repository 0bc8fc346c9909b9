"""Finds and reads the operator's documents. One that can't be read is named and skipped."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from dialogue.errors import ParlourError
from dialogue.training.progress import track
from skills.faq import sheets
from skills.faq.cache import Cache
from skills.faq.formats import READERS
from skills.faq.outline import sections_of
from skills.faq.sections import Section

MAX_FILE_MB = 200
READING_VERSION = 1
"""Raise it when a document would be read into other sections, so that saved ones are not used."""

_OTHER_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".epub", ".json")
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
                try:
                    library.sections += library._sections(path, name, cache)
                except OSError as error:
                    library._skip(f"{name}: can't be read: {error.strerror}")
                except ParlourError as error:
                    library._skip(str(error))
        if not library.sections and not library.warnings:
            library.warnings.append(f"{', '.join(map(str, sources))}: holds nothing to answer from")
        return library

    def _sections(self, path: Path, name: str, cache: Cache) -> list[Section]:
        suffix = path.suffix.lower()
        if suffix not in (*READERS, *sheets.SUFFIXES):
            raise ParlourError(f"{name}: is of a kind that I can't read; save it as PDF, HTML, text or CSV")
        if path.stat().st_size > MAX_FILE_MB << 20:
            raise ParlourError(f"{name}: is larger than {MAX_FILE_MB} MB; split it")
        content = path.read_bytes()
        if suffix in sheets.SUFFIXES:
            return list(sheets.read_sheet(name, content, self._skip))
        key = f"{READING_VERSION} {name} {hashlib.sha256(content).hexdigest()}"
        if saved := cache.get(key):
            return _SECTIONS.validate_json(saved)
        if not (sections := sections_of(name, READERS[suffix](name, content))):
            raise ParlourError(f"{name}: has no text")
        cache.put({key: _SECTIONS.dump_json(sections)})
        return sections

    def _skip(self, cause: str) -> None:
        self.warnings.append(f"Skipped {cause}")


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
