"""A story in the person's documents: read page by page, and written back with the turn."""

import asyncio
from textwrap import shorten
from typing import Self

from dialogue.artefacts import content_hash
from dialogue.documents import Documents
from dialogue.nlu.encoder import Encoder
from skills.novel.engine import recall
from skills.novel.engine.story import Bible, Page, Passage, Shelf, Spine, Step, Story

PAGE_WORDS = 2500
MOST_STORIES = 200
MOST_STEPS = 30
OPENING_CHARACTERS = 70


async def read_shelf(documents: Documents) -> Shelf:
    return await documents.get("shelf", Shelf) or Shelf()


class Manuscript:
    """Passages are numbered from 0. Nothing reaches the documents before `save`."""

    def __init__(self, documents: Documents, encoder: Encoder, story: Story) -> None:
        self.documents, self.encoder, self.story = documents, encoder, story
        self._name = f"story/{story.number}/"
        self.thread = content_hash(documents.holdings.person, documents.skill, story.number)
        """Tells its prompts from those of other stories."""
        self._pages: dict[int, Page] = {}
        self._unchanged: dict[int, int] = {}
        """For each page that has changed, how many of its first passages have not."""
        self._step = Step(bible=story.bible.model_copy(deep=True), length=len(self))

    @classmethod
    async def open(cls, documents: Documents, encoder: Encoder, number: int | None = None) -> Self | None:
        """The story with this number, or else the one that the person last worked on."""
        number = number or (await read_shelf(documents)).current
        story = await documents.get(f"story/{number}/story", Story)
        return cls(documents, encoder, story) if story else None

    @classmethod
    async def create(cls, documents: Documents, encoder: Encoder, bible: Bible) -> Self | None:
        """`None` when the shelf is full."""
        shelf = await read_shelf(documents)
        story = Story(number=shelf.last_number + 1, bible=bible, encoder=encoder.name)
        return cls(documents, encoder, story) if len(shelf.stories) < MOST_STORIES else None

    @property
    def bible(self) -> Bible:
        return self.story.bible

    def __len__(self) -> int:
        return sum(self.story.pages)

    def __bool__(self) -> bool:
        return True

    async def page(self, number: int) -> Page:
        if number not in self._pages:
            self._pages[number] = await self.documents.get(f"{self._name}page/{number}", Page) or Page()
        return self._pages[number]

    async def passages(self, start: int = 0, end: int | None = None) -> list[Passage]:
        start, end = max(start, 0), len(self) if end is None else end
        found, first = [], 0
        for number, count in enumerate(self.story.pages):
            if first < end and start < first + count:
                found += (await self.page(number)).passages[max(start - first, 0) : end - first]
            first += count
        return found

    async def append(self, *passages: Passage) -> None:
        pages = self.story.pages
        filled = (
            sum(each.words for each in (await self.page(len(pages) - 1)).passages) if pages else PAGE_WORDS
        )
        for passage in passages:
            if filled >= PAGE_WORDS:
                pages.append(0)
                self._pages[len(pages) - 1], filled = Page(), 0
            await self._splice(len(pages) - 1, pages[-1], 0, [passage])
            filled += passage.words or 1

    async def replace(self, position: int, passage: Passage) -> None:
        number, place = self._locate(position)
        [old] = await self._splice(number, place, 1, [passage])
        if position < self._step.length:
            self._step.replaced.setdefault(position, old)

    async def remove(self, position: int) -> None:
        """A turn that removes a passage must change no other."""
        [self._step.removed[position]] = await self._splice(*self._locate(position), 1, [])

    async def undo(self) -> list[Passage] | None:
        """Takes back the last turn, and returns the passages that it had added."""
        if not self.story.steps:
            return None
        step, removed = self.story.steps.pop(), list[Passage]()
        for position, passage in step.removed.items():
            last = len(self.story.pages) - 1, self.story.pages[-1]
            await self._splice(*(self._locate(position) if position < len(self) else last), 0, [passage])
        while len(self) > step.length:
            removed[:0] = await self._splice(*self._locate(len(self) - 1), 1, [])
        for position, passage in step.replaced.items():
            await self.replace(position, passage)
        self.story.bible = step.bible or self.bible
        self.settle()
        return removed

    def settle(self) -> None:
        """Puts what has been done so far beyond the reach of undo."""
        self._step = Step(bible=self.bible.model_copy(deep=True), length=len(self))

    async def vectors(self) -> list[bytes]:
        """Each page's sentence vectors, as `recall.encode` gives them."""
        if self.story.encoder != self.encoder.name:
            self._unchanged = dict.fromkeys(range(len(self.story.pages)), 0)
            self.story.encoder = self.encoder.name
        await self._write_pages()
        names = (f"{self._name}vectors/{number}" for number in range(len(self.story.pages)))
        return [content or b"" for content in await asyncio.gather(*map(self.documents.get_bytes, names))]

    async def search(self, query: str, count: int, apart_from: str = "") -> list[recall.Found]:
        """The sentences that bear most on `query`."""
        vectors = await self.vectors()
        places = await asyncio.to_thread(
            recall.shortlist, self.encoder, vectors, query, recall.SHORTLIST + count
        )
        pages = {number: await self.page(number) for number, _ in places}

        def choose() -> list[recall.Found]:
            facts = {
                number: [
                    (fact, position)
                    for position, passage in enumerate(page.passages, sum(self.story.pages[:number]))
                    for fact in recall.facts_of([passage])
                ]
                for number, page in pages.items()
            }
            found = dict(facts[number][row] for number, row in places)
            best = recall.best(self.encoder, [f for f in found if f[-60:] not in apart_from], query, count)
            return [recall.Found(fact, found[fact], score) for score, fact in best]

        return await asyncio.to_thread(choose)

    @property
    def has_changed(self) -> bool:
        step = self._step
        return bool(step.bible != self.bible or step.replaced or step.length != len(self))

    async def save(self) -> None:
        story, step = self.story, self._step
        if self.has_changed:
            step.bible = None if step.bible == story.bible else step.bible
            story.steps = [*story.steps[1 - MOST_STEPS :], step]
        self.settle()
        await self._write_pages()
        self.documents.put(f"{self._name}story", story)
        shelf = await read_shelf(self.documents)
        opening = story.bible.premise or " ".join(each.text for each in await self.passages(0, 2))[:200]
        opening = shorten(opening, OPENING_CHARACTERS, placeholder="…")
        shelf.stories[story.number] = Spine(title=story.bible.title, words=story.words, opening=opening)
        shelf.current, shelf.last_number = story.number, max(shelf.last_number, story.number)
        self.documents.put("shelf", shelf)

    async def delete(self) -> None:
        for name in await self.documents.names(self._name):
            self.documents.delete(name)
        shelf = await read_shelf(self.documents)
        del shelf.stories[self.story.number]
        shelf.current = None
        self.documents.put("shelf", shelf)

    def _locate(self, position: int) -> tuple[int, int]:
        for number, count in enumerate(self.story.pages):
            if position < count:
                return number, position
            position -= count
        raise IndexError(position)

    async def _splice(self, number: int, place: int, count: int, new: list[Passage]) -> list[Passage]:
        passages = (await self.page(number)).passages
        old = passages[place : place + count]
        passages[place : place + count] = new
        self.story.pages[number] = len(passages)
        self.story.words += sum(each.words for each in new) - sum(each.words for each in old)
        self.story.chapters += sum(each.heading for each in new) - sum(each.heading for each in old)
        self._unchanged[number] = min(place, self._unchanged.get(number, place))
        return old

    async def _write_pages(self) -> None:
        for number, unchanged in self._unchanged.items():
            page, name = await self.page(number), f"{self._name}vectors/{number}"
            known = await self.documents.get_bytes(name) if unchanged else None
            if self.story.encoder == self.encoder.name:
                vectors = await asyncio.to_thread(recall.encode, self.encoder, page, unchanged, known or b"")
                self.documents.put(name, vectors)
            self.documents.put(f"{self._name}page/{number}", page)
        self._unchanged = {}
