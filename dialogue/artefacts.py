"""Writes fitted files so that a reader finds the old one or the new one, never half of either."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
