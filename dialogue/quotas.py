"""How much a person, and an address, may have the store write."""

import shutil
from pathlib import Path

from pydantic import Field

from dialogue.errors import ParlourError
from dialogue.fairness import Asker, Usage
from dialogue.yamlfile import Strict

SMALL_BYTES = 16 << 10
"""An ordinary turn writes less, and is never refused."""
SPARE_DISK_BYTES = 200 << 20
DAY_SECONDS = 86_400


class QuotaError(ParlourError):
    """There is no room for what would be stored."""


class Quotas(Strict):
    stored_mb: int = Field(100, gt=0)
    """One person's documents and files. Their oldest files make way, and documents never do."""
    daily_mb: int = Field(300, gt=0)
    """What one person may add in about a day, in files, documents and long messages."""
    daily_mb_per_address: int = Field(1000, gt=0)
    """The same for all the web visitors at one network address."""


class Allowances:
    """Each replica counts for itself, in memory, since addresses are never stored. Use halves in a day."""

    def __init__(self, database_file: Path | None) -> None:
        self._usage = Usage(DAY_SECONDS)
        self._file = database_file

    def spend(self, who: Asker, size: int, quotas: Quotas) -> None:
        if size <= SMALL_BYTES:
            return
        by_address, by_person = self._usage.of(who)
        shared = not who.vouched and by_address + size > quotas.daily_mb_per_address << 20
        if shared or by_person + size > quotas.daily_mb << 20:
            whose = "Your network has" if shared else "You have"
            raise QuotaError(f"{whose} stored as much as I can take in a day. Short messages still work.")
        if self._file and shutil.disk_usage(self._file.parent).free < size + SPARE_DISK_BYTES:
            raise QuotaError("My disk is nearly full, so I can take only short messages now.")
        self._usage.add(who, size)
