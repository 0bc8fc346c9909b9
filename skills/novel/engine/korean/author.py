"""Writes Korean with the operator's model: passages, ideas and names."""

import asyncio
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dialogue.errors import ParlourError
from dialogue.phrases import Phrases
from skills.common.language import LanguageModel, Prompt, Sampling, Traits
from skills.common.language.model import OnText
from skills.novel.engine import context, prompts, prose
from skills.novel.engine.korean import search
from skills.novel.engine.korean.editor import Editor
from skills.novel.engine.korean.particles import KOREAN, is_korean
from skills.novel.engine.korean.plan import read_brief
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import Listeners, Order
from skills.novel.engine.plan import Brief
from skills.novel.engine.prompts import Scene
from skills.novel.engine.settings import MOST_WORDS, Settings, Wording
from skills.novel.engine.story import Passage
from skills.novel.engine.voice import Voice

TOKENS_A_WORD = 3.5
"""A Korean word is about two English ones, and most tokenizers cut it finely."""
PROMPT_TOKENS = 400
MOST_REQUESTS = 3
LONG_ENOUGH, TOO_LONG = 0.6, 1.25
NOTES_HELD = 6
REPETITION_PENALTY = 0.5
SUGGESTIONS, SUGGESTION_TOKENS, SUGGESTING_TEMPERATURE, LONGEST_NAME = 3, 80, 0.95, 30
_SCENE = re.compile("장면|씬|대화|결말|에필로그|프롤로그")


@dataclass
class KoreanAuthor:
    settings: Settings
    model: LanguageModel | None
    """`None` if the operator has named none."""
    phrases: Phrases
    """In the turn's language."""

    @property
    def wording(self) -> Wording:
        """The prompts, which are the `prompt_` replies of the Korean locale."""
        known = self.phrases.into(KOREAN).templates
        worded = {key: known[f"prompt_{key}"] for key in Wording.model_fields if f"prompt_{key}" in known}
        return self.settings.wording.model_copy(update=worded)

    async def compose(
        self, manuscript: Manuscript, order: Order, voice: Voice, listeners: Listeners
    ) -> Passage:
        model = self._model()
        traits, names = await self._traits(listeners.on_progress), manuscript.bible.names
        brief = await asyncio.to_thread(read_brief, order.note, voice, names)
        words = self._length(brief, order, traits)
        scene = await self._scene(manuscript, order, brief.voice.over(voice), traits, words)
        editor = await self._editor(manuscript, order, scene, brief)
        if not traits.large:  # A small model follows no instruction, but it can go on from the events.
            await asyncio.to_thread(editor.open_with_the_plan)
        seed, wrote_korean = random.getrandbits(31) if order.seed is None else order.seed % 2**31, False
        for attempt in range(MOST_REQUESTS):
            done, left = editor.text, max(words - len(editor.text.split()), 10)
            sampling = Sampling(
                max_tokens=int(TOKENS_A_WORD * left) + 40,
                temperature=self.settings.temperature,
                seed=seed + attempt,
                repetition_penalty=REPETITION_PENALTY,
                may_end=traits.large,
            )
            [reply] = await model.generate(
                self._prompt(scene, order, traits, done, left),
                sampling,
                on_draft=lambda text, done=done: listeners.on_draft(f"{done} {text}".strip()),  # type: ignore[misc]
            )
            wrote_korean |= is_korean(reply.text)
            await asyncio.to_thread(editor.take, reply.text, int(TOO_LONG * words))
            if editor.from_model and len(editor.text.split()) >= LONG_ENOUGH * words:
                break
        if not wrote_korean:
            raise ParlourError(self.phrases("wrote_no_korean"))
        if not (passage := editor.passage(order.note)).text:
            raise ParlourError(self.phrases("stuck"))
        return passage

    async def ideas(self, manuscript: Manuscript, on_progress: OnText) -> list[str]:
        """Each is an event that agrees with the story."""
        scene, lines = await self._suggest(manuscript, self.wording.idea, on_progress)
        editor, names = await self._editor(manuscript, Order(), scene, Brief()), manuscript.bible.names

        def fits(idea: str) -> bool:
            return not editor.fault(idea) and bool(read_brief(idea, scene.voice, names).beats)

        ideas = dict.fromkeys(next(prose.sentences(line.strip('"“” \n')), "") for line in lines)
        return await asyncio.to_thread(lambda: [each for each in ideas if each and fits(each)][:SUGGESTIONS])

    async def names(self, manuscript: Manuscript, request: str, on_progress: OnText) -> list[str]:
        wish = prompts.phrases(self.wording)("name", request=request)
        _, lines = await self._suggest(manuscript, wish, on_progress)
        found = (
            (quoted[0] if (quoted := prose.QUOTED.search(line)) else line).strip('"“”*.,!? \n')
            for line in lines
        )
        taken = {*manuscript.bible.names, manuscript.bible.title}
        fresh = [each for each in dict.fromkeys(found) if each not in taken and len(each) <= LONGEST_NAME]
        return [*filter(is_korean, fresh)][:SUGGESTIONS]

    def _model(self) -> LanguageModel:
        if self.model is None:
            raise ParlourError(self.phrases("no_korean_model"))
        return self.model

    async def _traits(self, on_progress: OnText) -> Traits:
        say = self.phrases
        return await self._model().traits(
            lambda said: on_progress(say("fetching") if "fetching" in say else said)
        )

    async def _suggest(
        self, manuscript: Manuscript, wish: str, on_progress: OnText
    ) -> tuple[Scene, list[str]]:
        model = self._model()
        scene = await self._scene(manuscript, Order(), Voice(), await self._traits(on_progress), 30)
        sampling = Sampling(SUGGESTIONS + 2, SUGGESTION_TOKENS, SUGGESTING_TEMPERATURE, until=prose.is_over)
        replies = await model.generate(prompts.asking(self.wording, scene, wish), sampling)
        return scene, [each.text for each in replies]

    def _length(self, brief: Brief, order: Order, traits: Traits) -> int:
        """The settings count English words, of which it takes three to say two Korean ones."""
        sizes = self.settings.sizes(traits)
        is_scene = _SCENE.search(" ".join(brief.requests))
        usual = sizes.scene_words if is_scene else sizes.passage_words * max(len(brief.beats) + 1, 2) // 2
        words = brief.words or order.words or max(usual * 2 // 3, 1)
        return min(words, MOST_WORDS, max(_room(traits, order) * 2 // 3, 1))

    async def _scene(
        self, manuscript: Manuscript, order: Order, voice: Voice, traits: Traits, words: int
    ) -> Scene:
        bible, sizes, say = manuscript.bible, self.settings.sizes(traits), self.phrases.into(KOREAN)
        position = len(manuscript) if order.position is None else order.position
        most = max(min(sizes.context_words, _room(traits, order) - words), 20)
        if traits.large and self.settings.context_words:  # A server's window is a guess.
            most = sizes.context_words
        recent = prose.last_words(
            f"{await context.recent(manuscript, position, most)}\n\n{order.after}".strip(), most
        )
        wanted = await asyncio.to_thread(
            search.terms, order.note or prose.last_words(recent, 30), bible.names
        )
        earlier = await manuscript.passages(0, position) if manuscript.story.words > most else []
        found = await asyncio.to_thread(search.nearest, wanted, earlier, 4 * sizes.recalled)
        in_view = f"{order.note} {prose.last_words(recent, 150)}"
        style = say(f"style_{bible.genre}") if f"style_{bible.genre}" in say else None
        genre = context.genre_of(manuscript, self.settings)
        premise = prompts.phrases(self.wording)("premise", premise=bible.premise) if bible.premise else ""
        return Scene(
            genre=genre.model_copy(update={"style": style or genre.style}),
            recent=recent,
            cast=sorted(bible.cast, key=lambda each: each.name not in in_view)[: context.CAST_SHOWN],
            dead=frozenset(key for each in bible.cast if each.dead for key in each.keys),
            lore=sorted(bible.lore, key=lambda fact: -search.shared(wanted, fact))[: sizes.recalled],
            memories=[text for _, text in found if text not in recent][: sizes.recalled],
            guidance=f"{premise} {bible.note}".strip(),
            voice=voice,
            thread=manuscript.thread,
        )

    async def _editor(self, manuscript: Manuscript, order: Order, scene: Scene, brief: Brief) -> Editor:
        position = len(manuscript) if order.position is None else order.position
        held = await manuscript.passages(position - NOTES_HELD, position)
        notes = [*scene.lore, *(each.text if each.repair is None else each.note for each in held)]
        names = frozenset(manuscript.bible.names) | _names_in(brief)
        facts = await asyncio.to_thread(
            lambda: [beat for each in notes for beat in read_brief(each, scene.voice, names).beats]
        )
        raised = frozenset(word.lemma for beat in brief.beats for word in beat.words)
        unsayable = " ".join([prompts.own_words(self.wording), *brief.requests])
        return Editor(
            brief.beats, facts, names, scene.dead - raised, f"{order.before} {scene.recent}", unsayable
        )

    def _prompt(self, scene: Scene, order: Order, traits: Traits, done: str, words: int) -> Prompt:
        """What is written so far becomes the story's end, since few servers can go on from a reply."""
        story, say = f"{scene.recent}\n\n{done}".strip(), self.phrases.into(KOREAN)
        if not traits.large:
            prompt = prompts.asking(self.wording, replace(scene, recent=""), order.request)
            return replace(prompt, opening=story)
        voice, asked = scene.voice, prompts.phrases(self.wording)
        person, tense = (say(f"word_{each}") for each in (voice.person or "third", voice.tense or "past"))
        request: Sequence[str] = [
            asked("carry_on") if story or not (order.request or order.note) else "",
            asked("voice", person=person, tense=tense),
            asked("narrator", narrator=voice.narrator) if voice.narrator else "",
            asked("length", words=words),
            "" if done else f"\n{order.request or order.note}",
        ]
        return prompts.asking(
            self.wording, replace(scene, recent=story), " ".join(filter(None, request)).strip()
        )


def _room(traits: Traits, order: Order) -> int:
    """In words, for the story and the passage."""
    return int((traits.window - PROMPT_TOKENS) / TOKENS_A_WORD) - len((order.request or order.note).split())


def _names_in(brief: Brief) -> set[str]:
    return {word.lemma for beat in brief.beats for word in beat.words if word.part == "PROPN"}
