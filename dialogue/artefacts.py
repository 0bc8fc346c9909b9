"""Writes fitted files so that a reader finds the old one or the new one, never half of either."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dialogue.errors import ParlourError

Arrays = dict[str, NDArray[Any]]

MAX_CACHE_BYTES = 200 << 20
SIZES = ".sizes.json"

_inputs: ContextVar[tuple[Path, ...]] = ContextVar("inputs", default=())


def content_hash(*parts: object) -> str:
    """A cache key for whatever is fitted from `parts`, which are JSON values."""
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:24]


@contextmanager
def protecting(*inputs: Path | None) -> Iterator[None]:
    """Within the block, nothing that is written through this module replaces one of `inputs`."""
    token = _inputs.set((*_inputs.get(), *filter(None, inputs)))
    try:
        yield
    finally:
        _inputs.reset(token)


def require_unprotected(target: Path) -> None:
    """Compares files and not names, since links and a disk that ignores case give one file several."""
    for given in _inputs.get() if target.exists() else ():
        if given.exists() and any(map(target.samefile, [given, *given.resolve().parents])):
            raise ParlourError(f"Writing {target} would overwrite the input {given}; choose another name.")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a path for a new file or folder. It takes the place of `target` if the block succeeds."""
    require_unprotected(target)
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


def sizes_in(folder: Path) -> dict[str, int]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != SIZES)
    return {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}


def has_sizes(folder: Path, sizes: dict[str, int]) -> bool:
    return all((folder / n).is_file() and (folder / n).stat().st_size == size for n, size in sizes.items())


def is_built(folder: Path) -> bool:
    """Whether `build_once` has made `folder`, and no file has been lost or cut short since."""
    try:
        return has_sizes(folder, json.loads((folder / SIZES).read_bytes()))
    except FileNotFoundError:  # Version 0.1.0 recorded no sizes.
        return folder.is_dir()
    except ValueError:
        return False


def locked(path: Path) -> AbstractContextManager[object]:
    """Against other threads and processes that would make the same thing."""
    from filelock import FileLock

    return FileLock(path.with_suffix(".lock"))


def build_once(folder: Path, build: Callable[[Path], object]) -> None:
    """Has `build` fill an empty folder that then becomes `folder`, unless that is there and whole."""
    if is_built(folder):
        return
    with locked(folder):
        if not is_built(folder):
            with replacing(folder) as fresh:
                fresh.mkdir()
                build(fresh)
                (fresh / SIZES).write_text(json.dumps(sizes_in(fresh)), "utf-8")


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
