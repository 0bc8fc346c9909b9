"""The job: one passage for a story that comes with the request, and is not kept."""

import asyncio

from pydantic import BaseModel, Field

from dialogue.blocks import File
from dialogue.documents import Documents, Holdings
from dialogue.errors import ParlourError, did_you_mean
from skills.novel.conversation.writing import LONGEST_NOTE, is_note
from skills.novel.engine import importing
from skills.novel.engine.author import MOST_NOTES
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.generation import Studio, roles_of
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.story import Bible, Correction, Roles, Story


class Commission(BaseModel):
    text: str = ""
    """What happens next. Empty means continue."""
    story: str = Field(default="", max_length=6 * importing.MOST_WORDS)
    """The story so far."""
    genre: str = ""
    seed: int | None = None


class Written(BaseModel):
    passage: str
    roles: list[Roles]
    """The events of `text`, or those of the passage when `text` is empty."""
    repair: Repair
    corrections: list[Correction]


class _NoShelf:
    async def document(self, person: str, skill: str, name: str) -> bytes | None:
        return None

    async def document_names(self, person: str, skill: str, prefix: str) -> list[str]:
        return []

    async def file(self, person: str, file_id: str) -> tuple[File, bytes] | None:
        return None


async def loose_manuscript(studio: Studio, text: str, genre: str = "") -> Manuscript:
    """A manuscript that lives in memory."""
    settings = studio.settings
    chosen = settings.genre_in(genre) if genre.strip() else settings.genre
    if chosen is None:
        raise ParlourError(f'There is no genre "{genre[:40]}"{did_you_mean(genre[:40], settings.genres)}')
    story = Story(number=1, bible=Bible(title="", genre=chosen), encoder=studio.encoder.name)
    manuscript = Manuscript(Documents(Holdings(_NoShelf(), ""), ""), studio.encoder, story)
    passages = importing.passages_of(list(importing.paragraphs_of(text)))
    await manuscript.append(*passages)
    await studio.adopt(manuscript, passages)
    return manuscript


def run(studio: Studio, commission: Commission) -> Written:
    note = commission.text.strip()
    if not is_note(note):
        raise ParlourError(
            f"text: give at most {MOST_NOTES} sentences and {LONGEST_NOTE} words; put the rest in story"
        )

    async def write() -> Written:
        manuscript = await loose_manuscript(studio, commission.story, commission.genre)
        passage = await studio.compose(manuscript, note, seed=commission.seed)
        readings = await studio.read(passage.note or passage.text, as_note=bool(note))
        return Written(
            passage=passage.text,
            roles=[roles for reading in readings for roles in roles_of(reading)],
            repair=passage.repair or Repair.NONE,
            corrections=passage.corrections,
        )

    studio.editor.get()
    return asyncio.run(write())
