"""Writes a passage sentence by sentence: several candidates for each, of which the editor keeps one."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from skills.common.language import Completion, LanguageModel, Prompt, Sampling
from skills.common.language.model import OnText, ignore
from skills.novel.engine import prompts, prose
from skills.novel.engine.checks.agreement import Flaw
from skills.novel.engine.checks.continuity import Canon, deaths
from skills.novel.engine.checks.editor import Editor, Pick, Repair
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.checks.notes import plain_note
from skills.novel.engine.prompts import Scene
from skills.novel.engine.settings import Settings

FEWEST_SENTENCES = 2
MOST_SENTENCES = 5
MOST_NOTES = MOST_SENTENCES - 1
SENTENCE_TOKENS = 36
ATTEMPTS = 3
WORTH_ADDING = -1.7
"""The merit below which a sentence that the passage can do without is left off."""
CHECKED_SENTENCES = 6


@dataclass
class Draft:
    notes: list[Reading] = field(default_factory=list)
    """The writer's sentences, in the past tense and the active voice."""
    picks: list[Pick] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(pick.best.reading.text for pick in self.picks)

    @property
    def repair(self) -> Repair:
        return max((pick.repair for pick in self.picks), key=list(Repair).index, default=Repair.NONE)


@dataclass
class Author:
    """One passage's work. The listeners are called from other threads."""

    model: LanguageModel
    editor: Editor
    settings: Settings
    scene: Scene
    seed: int | None = None
    on_draft: OnText = ignore
    on_progress: OnText = ignore

    def __post_init__(self) -> None:
        self.dice = random.Random(self.seed)
        self.draft = Draft()

    async def write(self, instruction: str) -> Draft:
        """Tells each sentence of `instruction`, then carries on. The draft is empty if nothing would do."""
        draft = self.draft
        for sentence in prose.sentences(instruction):
            draft.notes.append(await asyncio.to_thread(plain_note, sentence, self.editor.reader))
        for note in draft.notes:
            draft.picks.append(await self.tell(note))
        # One sentence always follows the writer's, or a long note would come back merely reworded.
        least = max(FEWEST_SENTENCES, len(draft.notes) + 1)
        while len(draft.picks) < MOST_SENTENCES:
            needed = len(draft.picks) < least
            if not needed and len(draft.text.split()) >= self.settings.passage_words:
                break
            if (pick := await self.follow(ATTEMPTS if needed else 1)) is None:
                break
            if not needed and pick.best.merit < WORTH_ADDING:
                break
            draft.picks.append(pick)
        return draft

    async def tell(self, note: Reading) -> Pick:
        prompt = prompts.retelling(self.settings.wording, self.scene, note, self.dice)
        judge = self.editor.telling(note, await asyncio.to_thread(self.canon))
        samples = await self.sample(prompt, self.settings.candidates, 2 * len(note.words) + 16)
        pick = await asyncio.to_thread(self.editor.choose, samples, judge)
        if not pick.best.faults:
            return pick
        clause = note.text.removesuffix(".")
        endings = await self.sample(replace(prompt, opening=clause), 3, 16) if clause != note.text else []
        forced = [replace(each, text=clause + _joined(each.text)) for each in endings]
        forced.append(Completion(note.text, finished=True, log_probability=-10))
        best = (await asyncio.to_thread(self.editor.choose, forced, judge)).best
        if best.faults or not best.reading.text.startswith(clause):
            best = await asyncio.to_thread(judge, note.text, 0)
        return Pick(best, Repair.VERBATIM, pick.rejected or [pick.best])

    async def follow(self, attempts: int) -> Pick | None:
        scene = self.scene
        earlier = prose.last_words(f"{scene.recent} {self.draft.text}", self.settings.context_words)
        lead = "" if earlier or scene.guidance else scene.genre.opening
        prompt = prompts.continuing(self.settings.wording, scene, earlier or lead)
        judge = self.editor.following(earlier, await asyncio.to_thread(self.canon))
        failed: list[Pick] = []
        for attempt in range(attempts):
            faults = [fault for pick in failed for fault, _ in pick.best.faults]
            avoid = [f" {fault.about}" for fault in faults if fault.flaw is Flaw.STRANGER]
            count = max(1, 2 * self.settings.candidates // 3)
            warmer = 0.2 * (attempt - 1)  # With no note to hold it, a cooler model makes less nonsense.
            samples = await self.sample(prompt, count, SENTENCE_TOKENS, warmer, avoid, lead)
            if lead:
                samples = [replace(each, text=lead + _joined(each.text)) for each in samples]
            pick = await asyncio.to_thread(self.editor.choose, samples, judge)
            if not pick.best.faults:
                if failed and pick.repair is Repair.NONE:
                    return Pick(pick.best, Repair.RERANKED, [failed[0].best])
                return pick
            failed.append(pick)
        return None

    def canon(self) -> Canon:
        scene, draft, read = self.scene, self.draft, self.editor.reader.read
        notes = [note.text for note in draft.notes]
        latest = [*prose.sentences(f"{scene.recent} {draft.text}")][-CHECKED_SENTENCES:]
        lore = [sentence for fact in scene.facts for sentence in prose.sentences(fact)]
        in_view = " ".join([*scene.cast, *scene.facts, scene.guidance, scene.recent, *notes, draft.text])
        return Canon(
            known=scene.names.union(prose.plain_words(in_view)),
            facts=[read(text) for text in dict.fromkeys([*lore, *scene.established, *notes, *latest])],
            dead=scene.dead.union(*(victim for note in draft.notes for victim in deaths(note))),
            open_cast=not (scene.names or scene.recent or notes or draft.picks),
        )

    async def sample(
        self,
        prompt: Prompt,
        count: int,
        max_tokens: int,
        warmer: float = 0,
        avoid: Sequence[str] = (),
        lead: str = "",
    ) -> list[Completion]:
        seed = None if self.seed is None else self.dice.getrandbits(31)
        temperature = max(self.settings.temperature + warmer, 0)
        sampling = Sampling(count, max_tokens, temperature, seed, prose.has_sentence, avoid)
        so_far = f"{self.draft.text} {lead}".strip()

        def show(text: str) -> None:
            if text.strip():
                self.on_draft(f"{so_far} {text.strip()}".strip())

        return await self.model.generate(prompt, sampling, on_draft=show, on_progress=self.on_progress)


def _joined(ending: str) -> str:
    """A chat model's reply has no space before it."""
    return f" {ending}" if ending[:1].isalnum() else ending
