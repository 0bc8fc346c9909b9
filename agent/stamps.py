"""Tells cheaply whether files have changed."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

Stamp = tuple[tuple[str, int, int, int], ...]

_OWN_DATA = ("parlour.db", "parlour.db-wal", "parlour.db-shm", "token", "skills")


def stamp(path: Path, data: Path | None = None) -> Stamp:
    """The name, inode, size and time of a file, or of each file in a folder.

    Hidden files don't count. Nor does what Parlour itself writes under `data`, which may be inside `path`.
    """
    entries = []
    for file in _files(path, data) if path.is_dir() else [str(path)]:
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116 - pathlib would triple the cost of a big folder.
            entries.append((file, status.st_ino, status.st_size, status.st_mtime_ns))
    return tuple(entries)


def paths_in(value: object) -> Iterator[Path]:
    """Every path among a skill's settings."""
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel | Mapping):
        yield from paths_in(list(dict(value).values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from paths_in(item)


def missing_paths(value: object, folder: Path) -> Iterator[Path]:
    """Each text among a config's values that could name a file, and doesn't yet."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from missing_paths(item, folder)
    elif isinstance(value, str) and value.isprintable():
        path = folder / os.path.expanduser(value)  # noqa: PTH111 - pathlib raises for an unknown user.
        with suppress(OSError):
            yield from () if path.exists() else [path]


def _files(top: Path, data: Path | None) -> Iterator[str]:
    for folder, folders, files in os.walk(top):
        skipped = ("__pycache__", *(_OWN_DATA if folder == str(data) else ()))
        for names in folders, files:
            names[:] = sorted(name for name in names if not name.startswith(".") and name not in skipped)
        yield from (f"{folder}{os.sep}{name}" for name in files)
