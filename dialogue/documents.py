"""What is kept for a person beyond one exchange. It is read on demand and written with the turn."""

from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import Protocol, TypeVar

from pydantic import BaseModel

from dialogue.blocks import File
from dialogue.errors import ParlourError

M = TypeVar("M", bound=BaseModel)

EXPORT_NAME = "my-data.zip"
"""A copy of all that is kept about a person. Only the latest is stored."""


class DocumentSource(Protocol):
    """The part of the store that a turn may read."""

    async def document(self, person: str, skill: str, name: str) -> bytes | None: ...

    async def document_names(self, person: str, skill: str, prefix: str) -> list[str]: ...

    async def file(self, person: str, file_id: str) -> tuple[File, bytes] | None: ...


def new_file(name: str, content: bytes) -> File:
    """Describes `content` under an unguessable id, and a name with no folder in it."""
    base = "".join(filter(str.isprintable, name.replace("\\", "/").rpartition("/")[2]))
    return File(id=token_urlsafe(16), name=base[-200:].lstrip(". ") or "file", size=len(content))


class NothingStored:
    """For a turn or a job that runs without the database."""

    async def document(self, person: str, skill: str, name: str) -> bytes | None:
        return None

    async def document_names(self, person: str, skill: str, prefix: str) -> list[str]:
        return []

    async def file(self, person: str, file_id: str) -> tuple[File, bytes] | None:
        return None


@dataclass
class Holdings:
    """One person's documents and files, with the changes that the running turn has made."""

    source: DocumentSource
    person: str
    documents: dict[tuple[str, str], bytes | None] = field(default_factory=dict)
    """By skill and name. `None` deletes."""
    seen: dict[tuple[str, str], bytes | None] = field(default_factory=dict)
    """What the turn read. It commits only if what it then changed is still as it was."""
    files: list[tuple[File, bytes]] = field(default_factory=list)
    erase: bool = False
    """The person has asked to be forgotten."""

    @property
    def growth(self) -> int:
        """How many bytes the turn adds, as far as it knows what it replaces."""
        old = (len(self.seen.get(key) or b"") for key in self.documents)
        new = (len(content or b"") for content in self.documents.values())
        return sum(new) - sum(old) + sum(len(content) for _, content in self.files)

    def attach(self, name: str, content: bytes) -> File:
        file = new_file(name, content)
        self.files.append((file, content))
        return file

    async def read(self, file: File) -> bytes:
        stored = await self.source.file(self.person, file.id)
        if stored is None:
            raise ParlourError(f"{file.name} is no longer stored. Please send it again.")
        return stored[1]


@dataclass
class Documents:
    """One skill's documents. Split what grows into several, so that a turn reads only what it needs."""

    holdings: Holdings
    skill: str

    async def get(self, name: str, model: type[M]) -> M | None:
        content = await self.get_bytes(name)
        return None if content is None else model.model_validate_json(content)

    async def get_bytes(self, name: str) -> bytes | None:
        holdings, key = self.holdings, (self.skill, name)
        if key in holdings.documents:
            return holdings.documents[key]
        if key not in holdings.seen:
            holdings.seen[key] = await holdings.source.document(holdings.person, *key)
        return holdings.seen[key]

    async def names(self, prefix: str = "") -> list[str]:
        """The names that start with `prefix`, sorted."""
        names = set(await self.holdings.source.document_names(self.holdings.person, self.skill, prefix))
        for (skill, name), content in self.holdings.documents.items():
            if skill == self.skill and name.startswith(prefix):
                (names.discard if content is None else names.add)(name)
        return sorted(names)

    def put(self, name: str, value: BaseModel | bytes) -> None:
        content = value if isinstance(value, bytes) else value.model_dump_json().encode()
        self.holdings.documents[self.skill, name] = content

    def delete(self, name: str) -> None:
        self.holdings.documents[self.skill, name] = None
