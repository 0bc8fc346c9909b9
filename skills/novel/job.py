"""The job: one passage for a story that comes with the request, and is not kept."""

import asyncio
from uuid import uuid4

from pydantic import BaseModel, Field

from dialogue.documents import Documents, Holdings, NothingStored
from dialogue.errors import ParlourError, did_you_mean
from skills.novel.engine import importing
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.generation import Generator, roles_of
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import Order
from skills.novel.engine.plan import LONGEST_INSTRUCTION
from skills.novel.engine.settings import MOST_WORDS
from skills.novel.engine.story import Bible, Correction, Roles, Story


class Commission(BaseModel):
    text: str = Field(default="", max_length=LONGEST_INSTRUCTION)
    """What happens next, or the scene to write. Empty means continue."""
    story: str = Field(default="", max_length=6 * importing.MOST_WORDS)
    """The story so far."""
    genre: str = ""
    words: int | None = Field(default=None, ge=1, le=MOST_WORDS)
    """The length, unless `text` gives one."""
    seed: int | None = None


class Written(BaseModel):
    passage: str
    roles: list[Roles]
    """The events of `text`, or those of the passage when `text` names none."""
    repair: Repair
    corrections: list[Correction]


async def loose_manuscript(generator: Generator, text: str, genre: str = "") -> Manuscript:
    """A manuscript that lives in memory."""
    settings = generator.settings
    chosen = settings.genre_in(genre) if genre.strip() else settings.genre
    if chosen is None:
        raise ParlourError(f'There is no genre "{genre[:40]}"{did_you_mean(genre[:40], settings.genres)}')
    story = Story(number=1, bible=Bible(title="", genre=chosen), encoder=generator.encoder.name)
    manuscript = Manuscript(Documents(Holdings(NothingStored(), uuid4().hex), ""), generator.encoder, story)
    passages = importing.passages_of(list(importing.paragraphs_of(text)))
    await manuscript.append(*passages)
    await generator.adopt(manuscript, passages)
    return manuscript


def run(generator: Generator, commission: Commission) -> Written:
    async def write() -> Written:
        note = commission.text.strip()
        manuscript = await loose_manuscript(generator, commission.story, commission.genre)
        passage = await generator.compose(
            manuscript, Order(note, words=commission.words, seed=commission.seed)
        )
        brief = await generator.brief(note, await generator.voice(manuscript, note=note))
        return Written(
            passage=passage.text,
            roles=[
                roles
                for each in brief.beats or await generator.read(passage.text)
                for roles in roles_of(each)
            ],
            repair=passage.repair or Repair.NONE,
            corrections=passage.corrections,
        )

    if not is_korean(commission.text or commission.story):
        generator.editor.get()
    return asyncio.run(write())
