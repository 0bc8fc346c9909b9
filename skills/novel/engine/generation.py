"""Writes the next passage of a manuscript: gathers what bears on it, and hands that to the author."""

import asyncio
import random
import re
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from weakref import WeakKeyDictionary

from dialogue.errors import ParlourError
from dialogue.languages import current_language
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from skills.common.language import LanguageModel, Traits
from skills.common.language.local import LocalModel
from skills.common.language.model import OnText, ignore
from skills.common.lazy import Lazy
from skills.novel.engine import casting, context, prompts, prose
from skills.novel.engine.author import ONE_PARAGRAPH, Author
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.editor import Editor
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.events import Reader, Reading
from skills.novel.engine.director import Director
from skills.novel.engine.drafting import Drafter
from skills.novel.engine.korean import labeller, plan, telling
from skills.novel.engine.korean.author import KoreanAuthor
from skills.novel.engine.korean.particles import KOREAN, is_korean
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import NOBODY, Listeners, Order
from skills.novel.engine.plan import Brief, read_brief
from skills.novel.engine.prompts import Scene
from skills.novel.engine.roles.labeller import ENGLISH
from skills.novel.engine.settings import MOST_WORDS, TOKENS_A_WORD, Settings, Wording
from skills.novel.engine.story import Passage, Roles
from skills.novel.engine.voice import NARRATORS, Voice, is_told_in, voice_of

SENTENCES_OBSERVED = 40
PASSAGES_AT_ONCE = 3
"""On a local model. More would push each other's prompts out of its memory at every sentence."""
NOTES_HELD = 6
PROMPT_TOKENS = 450
"""Set aside for the cast, the lore and the wording."""
LONGEST_LEAD = 40

_NEWCOMER = re.compile(r"\b(?:introduce|new|names?|named)\b", re.IGNORECASE)


class Generator:
    """The models, which every writer shares."""

    def __init__(
        self,
        settings: Settings,
        model: LanguageModel,
        encoder: Encoder,
        phrases: Phrases,
        korean: LanguageModel | None = None,
    ) -> None:
        self.korean = KoreanAuthor(settings, korean, phrases)
        self.settings, self.model, self.encoder, self.phrases = settings, model, encoder, phrases
        self.editor = Lazy(self._load_editor)
        self._places = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore]()
        self._traits: Traits | None = None
        """Known once the model has been used. Until then, nothing is gained by loading it."""

    def _load_editor(self) -> Editor:
        lexicon.verb_forms(lexicon.lemma("wrote", "VERB"), "VBD")  # Reads the dictionaries.
        name = self.settings.entailment_model
        return Editor(Reader(self.settings.labeller or ENGLISH), Entailment(name) if name else None)

    async def _ready(self, on_progress: OnText = ignore) -> Editor:
        return await self.editor.wait(lambda: on_progress(self.phrases("loading")))

    def wording(self, text: str) -> Wording:
        """The prompts for work on this text."""
        return self.korean.wording if is_korean(text) else self.settings.wording

    async def is_korean(self, manuscript: Manuscript, note: str = "") -> bool:
        """Whether the next passage is to be. A story that has no words yet follows the conversation."""
        told = "".join(
            each.text for each in await manuscript.passages(len(manuscript) - 3) if not each.heading
        )
        text = told or note or manuscript.bible.premise
        return is_korean(note) or (is_korean(text) if text else current_language() == KOREAN)

    async def compose(self, manuscript: Manuscript, order: Order, listeners: Listeners = NOBODY) -> Passage:
        """It updates the cast, but the passage is not put in the text."""
        if await self.is_korean(manuscript, order.note):
            voice = order.voice.over(await self.voice(manuscript, order.position))
            passage = await self.korean.compose(manuscript, order, voice, listeners)
            for beat in (await self.brief(order.note, voice, manuscript.bible.names)).beats:
                casting.observe(manuscript.bible, beat)
            casting.enrol(manuscript.bible, await asyncio.to_thread(casting.actors, passage.text))
            return passage
        author = await self.author(manuscript, order, listeners)
        places = self._places.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(PASSAGES_AT_ONCE))
        async with places if author.drafter.traits.resumes else nullcontext():
            draft, bible = await author.write(), manuscript.bible
        if not draft.sentences:
            raise ParlourError(self.phrases("stuck"))
        for beat in author.canon.beats:
            casting.observe(bible, beat)
        if author.canon.open_cast:
            casting.enrol(bible, casting.actors(draft.text, least=1))
        return Passage(
            text=draft.text.strip(), note=order.note, repair=draft.repair, corrections=draft.corrections
        )

    async def length(self, brief: Brief) -> int | None:
        """In words, if the brief asks for one, in figures or otherwise."""
        scale = brief.scale(self.settings.lengths)
        if brief.words or not scale:
            return brief.words
        return max(round(scale * self.settings.sizes(await self.model.traits()).scene_words), 1)

    async def author(self, manuscript: Manuscript, order: Order, listeners: Listeners = NOBODY) -> Author:
        on_draft, on_progress = listeners
        editor, traits = await self._ready(on_progress), await self.model.traits(on_progress)
        self._traits = traits
        settings, sizes, note = self.settings, self.settings.sizes(traits), order.note
        for character in manuscript.bible.cast:
            note = character.spelt_in(note)
        voice = order.voice.over(await self.voice(manuscript, order.position, note))
        voice = await self._narrated(manuscript, note, voice)
        brief = await self.brief(note, voice)
        words = brief.words or order.words or await self.length(brief)
        room = int((traits.window - PROMPT_TOKENS) / TOKENS_A_WORD) - len((order.request or note).split())
        length = min(
            words or sizes.passage_words * max(len(brief.beats) + 1, 2) // 2, MOST_WORDS, room * 2 // 3
        )
        if isinstance(self.model, LocalModel) or not settings.context_words:  # A server's window is a guess.
            sizes = sizes._replace(context_words=max(min(sizes.context_words, room - length), 20))
        position = len(manuscript) if order.position is None else order.position
        notes = [each.note for each in await manuscript.passages(position - NOTES_HELD, position)]
        held = [beat for each in notes for beat in (await self.brief(each, voice)).beats][-NOTES_HELD:]
        scene = await context.gather(
            manuscript,
            settings,
            sizes,
            note,
            position,
            after=order.after,
            before=order.before,
            voice=voice,
            established=held,
        )
        prompt = prompts.writing(settings.wording, scene, order.request or note, length)
        if traits.resumes and not traits.large and not order.request:
            # A small model keeps the story's voice, and makes no preamble, if its reply has begun in it.
            prompt = replace(prompt, opening=prose.last_words(scene.recent.rpartition("\n")[2], LONGEST_LEAD))
        seed = random.getrandbits(31) if order.seed is None else order.seed % 2**31
        drafter = Drafter(
            self.model, traits, prompt, settings.temperature, seed, lambda t: on_draft(t.strip())
        )
        if traits.resumes and not (scene.recent or note or scene.guidance or order.request):
            drafter.turn_back(scene.genre.opening)
        elif voice.person in NARRATORS and not is_told_in(voice.person, prompt.opening):
            drafter.turn_back(f" {lexicon.NARRATING[voice.person]}")  # Or it would keep to the old voice.
        newcomers = traits.large or bool(_NEWCOMER.search(note))
        canon, referents = await asyncio.to_thread(
            context.canon, editor.reader, scene, brief, note, newcomers
        )
        at_once = not traits.large and (length <= ONE_PARAGRAPH or len(brief.beats) > 1 or not scene.recent)
        orders = (" ".join(request.split()[:4]) for request in brief.requests)
        unsayable = " ".join([prompts.own_words(settings.wording), *orders])
        parts = drafter, editor, settings, scene, canon, referents, length, at_once, unsayable
        if (
            settings.staging
            and traits.resumes
            and not traits.large
            and brief.beats
            and length > ONE_PARAGRAPH
        ):
            return Director(*parts, " ".join(brief.requests))
        return Author(*parts)

    async def _narrated(self, manuscript: Manuscript, note: str, voice: Voice) -> Voice:
        """The voice that the note asks for. The first person needs to know whose name becomes "I"."""
        brief = await self.brief(note, voice)
        voice = brief.voice.over(voice)
        if voice.person != "first" or voice.narrator:
            return voice
        has_an_i = is_told_in("first", " ".join(beat.text for beat in brief.beats))
        recent = await context.recent(manuscript, len(manuscript), context.WORDS_FOR_PRONOUNS)
        is_new = not (has_an_i or is_told_in("first", recent))
        narrator = casting.narrator(
            manuscript.bible, " ".join(brief.requests), brief.beats, recent, is_new=is_new
        )
        return voice.model_copy(update={"narrator": narrator})

    async def anticipate(self, manuscript: Manuscript) -> None:
        """Has the model read the story while the writer does, so that the next passage starts at once."""
        if self._traits and self._traits.resumes:
            most = self.settings.sizes(self._traits).context_words
            recent = await context.recent(manuscript, len(manuscript), most)
            scene = Scene(context.genre_of(manuscript, self.settings), recent, thread=manuscript.thread)
            self.model.anticipate(prompts.beginning(self.settings.wording, scene))

    async def voice(self, manuscript: Manuscript, position: int | None = None, note: str = "") -> Voice:
        """What the writer has set, else that of their own latest prose, else that of the story's end."""
        end = len(manuscript) if position is None else position + 1
        passages = [each for each in await manuscript.passages(end - 12, end) if not each.heading]
        own = [each for each in passages if each.repair is None]
        text = prose.last_words("\n".join(each.text for each in own or passages), 120)
        if is_korean(text):
            return manuscript.bible.voice.over(await asyncio.to_thread(telling.voice_of, text))
        found = voice_of(await self.read(text))
        if not text:  # A direction's present tense is a convention, but "I" is a choice of voice.
            found = voice_of(
                await self.read(" ".join(b.text for b in (await self.brief(note, Voice())).beats))
            )
            found.tense = voice_of(await self.read(note)).tense if found.person in NARRATORS else None
        return manuscript.bible.voice.over(found)

    async def brief(self, note: str, voice: Voice, names: Sequence[str] = ()) -> Brief:
        """`names` are the cast's, which in Korean can be taken for other words."""
        if not note:
            return Brief()
        if is_korean(note):
            return await asyncio.to_thread(plan.read_brief, note, voice, names)
        reader = (await self._ready()).reader
        return await asyncio.to_thread(read_brief, note, reader, voice, self.settings.wording.entrance)

    async def read(self, text: str, names: Sequence[str] = (), before: str = "") -> list[Reading]:
        """A Korean sentence may have left its subject in the text `before`."""
        if not text:
            return []
        if is_korean(text):
            sentences = "\n".join([*prose.sentences(text)][:SENTENCES_OBSERVED])
            return await asyncio.to_thread(labeller.read, sentences, names, before)
        reader = (await self._ready()).reader
        return await asyncio.to_thread(
            lambda: [*map(reader.read, [*prose.sentences(text)][:SENTENCES_OBSERVED])]
        )

    async def adopt(
        self, manuscript: Manuscript, passages: Sequence[Passage], on_progress: OnText = ignore
    ) -> None:
        """Learns the cast from the writer's own prose."""
        bible, text = manuscript.bible, "\n".join(each.text for each in passages if not each.heading)
        if text and not is_korean(text):
            await self._ready(on_progress)
        casting.enrol(bible, await asyncio.to_thread(casting.actors, text))
        ending = "\n".join([*prose.sentences(text[-20_000:])][-SENTENCES_OBSERVED:])
        sentences = await self.read(ending, bible.names)

        def learn() -> None:
            for sentence in sentences:
                casting.observe(bible, sentence)

        await asyncio.to_thread(learn)


def roles_of(reading: Reading) -> list[Roles]:
    return [
        Roles.model_validate(
            {"did": event.verb.text, "negated": event.negated}
            | {each.role.value: reading.quote(each.words) for each in reversed(event.participants)}
        )
        for event in reading.events
    ]
