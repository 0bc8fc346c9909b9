"""Writes fitted files so that a reader finds the old one or the new one, never half of either."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dialogue.errors import ParlourError

Arrays = dict[str, NDArray[Any]]

MAX_CACHE_BYTES = 200 << 20


def content_hash(*parts: object) -> str:
    """A cache key for whatever is fitted from `parts`, which are JSON values."""
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:24]


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a path for a new file or folder. It takes the place of `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".new-", dir=target.parent))
    try:
        fresh = scratch / target.name
        yield fresh
        if fresh.is_dir() and target.is_dir():
            target.rename(scratch / ".previous")
        fresh.replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_file(path: Path, content: bytes) -> None:
    """Writes a file that the user has named."""
    try:
        with replacing(path) as fresh:
            fresh.write_bytes(content)
    except OSError as error:
        raise ParlourError(f"{path}: can't be written: {error.strerror}") from None


def cached_arrays(folder: Path | None, key: str, build: Callable[[], Arrays]) -> Arrays:
    """The arrays saved under `key`. If they are missing or damaged, they are built and saved."""
    if folder is None:
        return build()
    path = folder / f"{key}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file, np.load(file) as saved:
        path.touch()
        return dict(saved)
    arrays = build()
    with suppress(OSError), replacing(path) as fresh:  # A full disk costs only the saving.
        np.savez(fresh, allow_pickle=False, **arrays)
        _evict(folder)
    return arrays


def _evict(folder: Path) -> None:
    """Keeps the files that were used last, up to `MAX_CACHE_BYTES`."""
    files, size = {path: path.stat() for path in folder.glob("*.npz")}, 0
    for path in sorted(files, key=lambda path: -files[path].st_mtime):
        size += files[path].st_size
        if size > MAX_CACHE_BYTES:
            path.unlink(missing_ok=True)
