"""Saves what is slow to work out, under the hash of what it came from."""

import hashlib
import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_FAULTS = sqlite3.Error, OSError


class Cache:
    """Each `put` is saved at once, so an interrupted build resumes. A finished one drops what it didn't use.

    All of it can be rebuilt, so a damaged file is replaced, and a full disk costs only the saving.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unused: set[bytes] = set()
        try:
            self._database = self._open()
        except _FAULTS as error:
            logging.getLogger("parlour").warning("%s can't be saved: %s", path, error)
            self._database = self._connect(":memory:")

    def __enter__(self) -> "Cache":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with suppress(*_FAULTS), self._database:
            if failure is None:
                self._database.executemany("DELETE FROM saved WHERE key = ?", [(k,) for k in self._unused])
        self._database.close()

    def get(self, origin: str) -> bytes | None:
        self._unused.discard(key := _key(origin))
        with suppress(*_FAULTS):
            for (value,) in self._database.execute("SELECT value FROM saved WHERE key = ?", [key]).fetchall():
                return bytes(value)
        return None

    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [(_key(origin), value) for origin, value in values.items()]
        with suppress(*_FAULTS), self._database:
            self._database.executemany("REPLACE INTO saved VALUES (?, ?)", rows)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            return self._connect(self._path)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            self._path.unlink()
            return self._connect(self._path)

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        database = sqlite3.connect(path, timeout=30)
        try:
            database.execute("PRAGMA journal_mode=WAL")
            database.execute("PRAGMA synchronous=NORMAL")
            database.execute("CREATE TABLE IF NOT EXISTS saved (key BLOB PRIMARY KEY, value BLOB NOT NULL)")
            self._unused = {key for (key,) in database.execute("SELECT key FROM saved")}
        except sqlite3.Error:
            database.close()
            raise
        return database


def _key(origin: str) -> bytes:
    return hashlib.blake2b(origin.encode(), digest_size=16).digest()
