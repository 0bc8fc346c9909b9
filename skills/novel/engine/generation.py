"""Writes the next passage of a manuscript: gathers what bears on it, and hands that to the author."""

import asyncio
from collections.abc import Sequence

from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from skills.common.language import LanguageModel
from skills.common.language.model import OnText, ignore
from skills.common.lazy import Lazy
from skills.novel.engine import casting, prose, recall
from skills.novel.engine.author import Author, Draft
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.editor import Editor
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.events import Reader, Reading
from skills.novel.engine.checks.notes import plain_note
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.prompts import Scene
from skills.novel.engine.roles.labeller import ENGLISH
from skills.novel.engine.settings import Settings
from skills.novel.engine.story import Bible, Character, Correction, Passage, Roles

RECENT_PASSAGES = 12
NOTES_HELD = 6
CAST_SHOWN = 5
SENTENCES_OBSERVED = 40


class Studio:
    """The models, which every writer shares."""

    def __init__(self, settings: Settings, model: LanguageModel, encoder: Encoder, phrases: Phrases) -> None:
        self.settings, self.model, self.encoder, self.phrases = settings, model, encoder, phrases
        self.editor = Lazy(self._load_editor)

    def _load_editor(self) -> Editor:
        lexicon.verb_forms(lexicon.lemma("wrote", "VERB"), "VBD")  # Reads the dictionaries.
        name = self.settings.entailment_model
        return Editor(Reader(self.settings.labeller or ENGLISH), Entailment(name) if name else None)

    async def _ready(self, on_progress: OnText) -> Editor:
        return await self.editor.wait(lambda: on_progress(self.phrases("loading")))

    async def compose(
        self,
        manuscript: Manuscript,
        note: str,
        *,
        position: int | None = None,
        manner: str = "",
        seed: int | None = None,
        on_draft: OnText = ignore,
        on_progress: OnText = ignore,
    ) -> Passage:
        """A passage for `position`, by default the end. It updates the cast, but is not put in the text."""
        editor = await self._ready(on_progress)
        bible = manuscript.bible
        for character in bible.cast:
            note = character.spelt_in(note)
        scene = await self.scene(manuscript, note, len(manuscript) if position is None else position, manner)
        draft = await Author(self.model, editor, self.settings, scene, seed, on_draft, on_progress).write(
            note
        )
        if not draft.picks:
            raise ParlourError(self.phrases("stuck"))
        for sentence in draft.notes:
            casting.observe(bible, sentence)
        if not scene.names:
            readings = (pick.best.reading for pick in draft.picks[len(draft.notes) :])
            casting.enrol(bible, (each.quote(name) for each in readings for name in each.names))
        return Passage(text=draft.text, note=note, repair=draft.repair, corrections=_corrections(draft))

    async def adopt(
        self, manuscript: Manuscript, passages: Sequence[Passage], on_progress: OnText = ignore
    ) -> None:
        """Learns the cast from the writer's own prose."""
        reader = (await self._ready(on_progress)).reader
        text = "\n".join(passage.text for passage in passages if not passage.heading)

        def learn() -> None:
            casting.enrol(manuscript.bible, casting.actors(text))
            for sentence in [*prose.sentences(text[-20_000:])][-SENTENCES_OBSERVED:]:
                casting.observe(manuscript.bible, reader.read(sentence))

        await asyncio.to_thread(learn)

    async def read(self, text: str, *, as_note: bool = False) -> list[Reading]:
        reader = (await self.editor.wait()).reader

        def label() -> list[Reading]:
            sentences = [*prose.sentences(text)][:SENTENCES_OBSERVED]
            return [plain_note(each, reader) if as_note else reader.read(each) for each in sentences]

        return await asyncio.to_thread(label)

    async def scene(self, manuscript: Manuscript, note: str, position: int, manner: str = "") -> Scene:
        settings, bible = self.settings, manuscript.bible
        passages = await manuscript.passages(position - RECENT_PASSAGES, position)
        text = "\n".join(passage.text for passage in passages if not passage.heading)
        recent = prose.last_words(text, settings.context_words)
        query = note or prose.last_words(recent, 30) or bible.premise
        lore = bible.lore
        if len(lore) > settings.recalled:
            lore = await asyncio.to_thread(recall.best, self.encoder, lore, query, settings.recalled)
        replaced = " ".join(each.text for each in await manuscript.passages(position, position + 1))
        memories = await self._remember(manuscript, query, f"{recent} {replaced}") if query and text else []
        cast = _in_view(bible, f"{recent} {note}")
        notes = " ".join(passage.note for passage in passages[-NOTES_HELD:] if passage.note)
        premise = self.settings.wording.premise.replace("{premise}", bible.premise) if bible.premise else ""
        return Scene(
            genre=settings.genres.get(bible.genre) or settings.genres[settings.genre],
            recent=recent,
            cast=[f"{each.name} ({each.description})" if each.description else each.name for each in cast],
            names=frozenset(word for each in bible.cast for word in prose.plain_words(each.name)),
            dead=frozenset(key for each in bible.cast if each.dead for key in each.keys)
            - {key for each in bible.cast if not each.dead for key in each.keys},
            facts=[*lore, *memories],
            established=[
                *(f"{each.name} is {each.description}." for each in cast if each.description),
                *(reading.text for reading in await self.read(notes, as_note=True)),
            ],
            guidance=" ".join(filter(None, [premise, bible.note, manner])),
        )

    async def _remember(self, manuscript: Manuscript, query: str, in_view: str) -> list[str]:
        vectors, wanted = await manuscript.vectors(), self.settings.recalled
        places = await asyncio.to_thread(
            recall.shortlist, self.encoder, vectors, query, recall.SHORTLIST + wanted
        )
        pages = {number: await manuscript.page(number) for number, _ in places}

        def choose() -> list[str]:
            facts = {number: recall.facts_of(page.passages) for number, page in pages.items()}
            unseen = [facts[number][row] for number, row in places if facts[number][row][-60:] not in in_view]
            return recall.best(self.encoder, unseen, query, wanted)

        return await asyncio.to_thread(choose)


def roles_of(reading: Reading) -> list[Roles]:
    return [
        Roles.model_validate(
            {"did": event.verb.text, "negated": event.negated}
            | {each.role.value: reading.quote(each.words) for each in reversed(event.participants)}
        )
        for event in reading.events
    ]


def _in_view(bible: Bible, text: str) -> list[Character]:
    words = set(prose.plain_words(text))
    present = [each for each in bible.cast if each.keys & words]
    return (present or [each for each in bible.cast if not each.dead])[:CAST_SHOWN]


def _corrections(draft: Draft) -> list[Correction]:
    return [
        Correction(draft=candidate.reading.text, flaw=fault.flaw, about=fault.about)
        for pick in draft.picks
        for candidate in pick.rejected
        for fault, _ in candidate.faults[:1]
    ]
