"""The contract of a job that needs a whole file at once, such as a class's sheet or a document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol, Self, runtime_checkable

from dialogue.contracts.job import Row
from dialogue.errors import ParlourError


class Source(NamedTuple):
    name: str
    content: bytes

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(str(path), path.read_bytes())
        except OSError as error:
            raise ParlourError(f"{path}: can't be read: {error.strerror}") from None


@dataclass(frozen=True)
class FileRequest:
    """What `parlour batch` was given."""

    file: Source
    out: Path | None = None
    key: Source | None = None
    """A second file that the first is read against."""
    columns: Mapping[str, str] = field(default_factory=dict)
    defaults: Row = field(default_factory=dict)
    language: str = ""
    """That of `--language`. If it is empty, the file's own may be used."""


@dataclass
class FileResult:
    """Either rows, which are written as any job's are, or finished files."""

    rows: Sequence[Row] = ()
    summaries: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    files: Mapping[Path, bytes] = field(default_factory=dict)
    notes: Sequence[str] = ()
    """What the user should know, such as a column that was left out."""


@runtime_checkable
class ReadsWholeFiles(Protocol):
    def run_file(self, request: FileRequest) -> FileResult | None:
        """`None` leaves the file to be run a row at a time. It may block."""
        ...
