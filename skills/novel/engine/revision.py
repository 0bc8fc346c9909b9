"""Makes a new version of a passage: another try, in another manner, longer, shorter or more descriptive."""

import asyncio
from dataclasses import dataclass, replace

import numpy as np

from skills.novel.engine import digest, prompts, prose
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.checks.repair import shortened
from skills.novel.engine.generation import Generator
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import Listeners, Order
from skills.novel.engine.settings import MOST_WORDS
from skills.novel.engine.story import Passage
from skills.novel.engine.voice import Voice

LONGEST_REVISED = MOST_WORDS * 4 // 3
LONGER, SHORTER = 1.8, 0.6
FEWEST_ADDED = 30
DESCRIPTION_WORDS = 45
MOST_INSERTIONS = 3
WORDS_A_BEAT = 60


@dataclass
class Reviser:
    generator: Generator
    manuscript: Manuscript
    position: int
    old: Passage
    listeners: Listeners

    @property
    def length(self) -> int:
        return max(self.old.words, FEWEST_ADDED)

    async def retry(self) -> Passage:
        if self.old.repair is None:
            return await self.restyle("", None)
        return await self._compose(Order(self.old.note, words=self.old.words))

    async def restyle(self, wish: str, words: int | None) -> Passage:
        """The same events, told afresh. If the writer planned none, its weightiest sentences are kept."""
        old, say = self.old, prompts.phrases(self.generator.wording(self.old.text))
        plan = [beat.text for beat in (await self.generator.brief(old.note, Voice())).beats]
        if not plan:
            told = [each for each in await self._ranked() if prose.narration(each) == each]
            plan = sorted(told[: 1 + old.words // WORDS_A_BEAT], key=old.text.index)
        request = say("rewrite", wish=wish, passage=old.text)
        voice = (await self.generator.brief(f"Write {wish}", Voice())).voice
        new = await self._compose(Order(" ".join(plan), request, words or old.words, voice=voice))
        return new.model_copy(update={"note": old.note})

    async def expand(self, words: int | None) -> Passage:
        """Every old sentence stays, and new ones are written between them."""
        added = max((words or round(LONGER * self.old.words)) - self.old.words, FEWEST_ADDED)
        sentences = prose.spaced_sentences(self.old.text)
        count = min(len(sentences), MOST_INSERTIONS, added // FEWEST_ADDED)
        ends = [
            round(len(sentences) * (part + 1) / (count + (len(sentences) > count))) for part in range(count)
        ]
        return await self._inserting(sentences, ends, Order(words=added // count))

    async def describe(self, words: int | None) -> Passage:
        sentences = prose.spaced_sentences(self.old.text)
        request = prompts.phrases(self.generator.wording(self.old.text))("describe", passage=self.old.text)
        end = next((at for at, each in enumerate(sentences, 1) if prose.narration(each) == each), 1)
        return await self._inserting(
            sentences, [end], Order(request=request, words=words or DESCRIPTION_WORDS)
        )

    async def shorten(self, words: int | None) -> Passage:
        """Cuts the sentences that matter least, and then trailing clauses, so that nothing is invented."""
        most = words or round(SHORTER * self.old.words)
        korean = is_korean(self.old.text)
        if not korean and (await self.generator.model.traits(self.listeners.on_progress)).large:
            return await self.restyle(self.generator.settings.wording.shorter, most)
        ranked, kept = await self._ranked(), dict[str, str]()
        for sentence in ranked:
            left = most - sum(len(each.split()) for each in kept.values())
            forms = [sentence]
            if not korean:
                reader = (await self.generator.editor.wait()).reader
                forms += shortened(await asyncio.to_thread(reader.read, sentence))
            if form := next(
                (each for each in forms if len(each.split()) <= left), None if kept else forms[-1]
            ):
                kept[sentence] = form
        text, gap = "", ""
        for spaced in prose.spaced_sentences(self.old.text):
            gap = max(gap, spaced[: -len(spaced.lstrip())], key=lambda each: each.count("\n")) or " "
            if spaced.strip() in kept:
                text, gap = text + gap + kept.pop(spaced.strip()), ""
        return Passage(text=text.strip(), note=self.old.note, repair=self.old.repair and Repair.NONE)

    async def _ranked(self) -> list[str]:
        sentences = [(each.strip(), self.old.note) for each in prose.spaced_sentences(self.old.text)]
        scores, _ = await asyncio.to_thread(digest.importance, self.generator.encoder, sentences)
        return [sentences[row][0] for row in np.argsort(-scores)]

    async def _inserting(self, sentences: list[str], ends: list[int], order: Order) -> Passage:
        text, start, parts = "", 0, list[Passage]()
        for end in ends:
            text, start = text + "".join(sentences[start:end]), end
            parts.append(await self._compose(replace(order, after=text, before="".join(sentences[end:]))))
            text += f" {parts[-1].text}"
        return Passage(
            text=text + "".join(sentences[start:]),
            note=self.old.note,
            repair=max((each.repair or Repair.NONE for each in parts), key=list(Repair).index),
            corrections=[correction for each in parts for correction in each.corrections],
        )

    async def _compose(self, order: Order) -> Passage:
        return await self.generator.compose(
            self.manuscript, replace(order, position=self.position), self.listeners
        )
