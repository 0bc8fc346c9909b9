"""Writes a passage: the model drafts, and each sentence is held to the writer's plan and to the story."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dialogue.text.words import plain_words
from skills.common.language import Prompt, Sampling
from skills.novel.engine import bounds, prompts, prose
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import Fault, Flaw, tells
from skills.novel.engine.checks.continuity import Canon, deaths
from skills.novel.engine.checks.editor import Editor, Repair
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.checks.guard import Guard, Rules
from skills.novel.engine.checks.referents import Referents
from skills.novel.engine.checks.repair import closed, shortened, without_tic, worn_phrases
from skills.novel.engine.drafting import Drafter, Sentence
from skills.novel.engine.prompts import Scene
from skills.novel.engine.settings import Settings
from skills.novel.engine.story import Correction
from skills.novel.engine.voice import Voice, in_voice

ONLY_DUE, LAST_DUE = 0.25, 0.6
"""The shares of a scene by which its only event, or the last of several, must have been told."""
LONG_ENOUGH, TOO_LONG = 0.9, 1.1
SERVERS_LEAST, SERVERS_MOST = 0.7, 1.25
"""Shares of the length that was asked for."""
ONE_PARAGRAPH = 70
"""In words. A small model would break so short a passage into single lines."""
RETELLINGS = 2
"""Tries at an event in a scene."""
MOST_MENDS = 3
"""Requests to a server for single sentences, apart from the writer's events."""
WORDS_IN_COMMON = {False: 0.7, True: 0.3}
"""The share of an event's words that its telling has at least. A large model has more words of its own."""
NOT_AN_ENDING = (" and", " or", " who", " which")
"""After a clause that it didn't write, a small model loses the grammar of these."""
MOST_CORRECTIONS = 60
WORTH_MENDING = (Flaw.REVERSED, Flaw.CONTRADICTS)


@dataclass
class Draft:
    text: str = ""
    """With the gap that parts it from the story before."""
    sentences: list[Reading] = field(default_factory=list)
    repair: Repair = Repair.NONE
    corrections: list[Correction] = field(default_factory=list)

    @property
    def words(self) -> int:
        return len(self.text.split())


@dataclass
class Author:
    """One passage's work."""

    drafter: Drafter
    editor: Editor
    settings: Settings
    scene: Scene
    canon: Canon
    referents: Referents
    words: int
    at_once: bool = False
    """The passage opens with the first event, and doesn't wait for the model to come to it."""
    unsayable: str = ""

    def __post_init__(self) -> None:
        self.draft, self._dice, self._mends = Draft(), random.Random(self.drafter.seed), 0
        self.canon = replace(self.canon, beats=[*map(self.referents.resolved, self.canon.beats)])
        self._untold = {beat: list(beat.events) for beat in self.canon.beats}

    async def write(self) -> Draft:
        """The draft is empty if nothing would do."""
        while self._untold or not self._is_long_enough():
            beat = next(iter(self._untold), None)
            if beat and self._is_due(beat):
                await self._tell_if_left_out(beat)
            elif not await self._go_on():
                if beat is None:
                    break
                await self._tell_if_left_out(beat)
        return self.draft

    def _is_long_enough(self) -> bool:
        """A sentence always follows the writer's events, or they would come back merely reworded."""
        draft, drafter = self.draft, self.drafter
        if len(draft.sentences) < max(2, len(self.canon.beats) + 1):
            return False
        if not drafter.traits.resumes:  # A server's own ending is worth waiting for.
            return draft.words >= self.words * (SERVERS_MOST if drafter.unchecked.strip() else SERVERS_LEAST)
        may_stop = drafter.gap() != " " or self.words <= ONE_PARAGRAPH
        return draft.words >= self.words * (LONG_ENOUGH if may_stop else TOO_LONG)

    def _is_due(self, beat: Reading) -> bool:
        beats = self.canon.beats
        first = 0 if self.at_once else ONLY_DUE
        share = first + (LAST_DUE - first) * beats.index(beat) / max(len(beats) - 1, 1)
        return self.draft.words >= share * self.words

    def _is_overtaken(self, text: str) -> bool:
        """Whether the sentence speaks of an event as if it had been told, or tells one out of turn."""
        if not self._untold or not self.drafter.traits.resumes:
            return False
        sentence, beats = self._read(text), [*self._untold]
        if any(tells(event, beats[0], sentence) for event in self._untold[beats[0]]):
            return False
        told = [beat for beat in self.canon.beats if beat not in self._untold]
        familiar = set(plain_words(self.scene.recent[-600:])).union(*(beat.content for beat in told))
        signs = {w.lemma for beat in beats for w in beat.words if w.part in ("NOUN", "VERB")} - familiar
        return bool(sentence.content & signs - lexicon.LIGHT)

    async def _go_on(self) -> bool:
        """Takes the model's next sentence, or what can be made of it. False if there is nothing to take."""
        drafter, first = self.drafter, None
        avoid = ["\n", "\n\n"] if self.words <= ONE_PARAGRAPH else []
        avoid += worn_phrases(self._earlier())
        for attempt in range(self.settings.candidates + 1):
            if (sentence := await self._drafted(attempt, avoid)) is None:
                if not drafter.traits.resumes:
                    break
                drafter.turn_back(self._fresh_start())
                continue
            fault = await self._fault(sentence.text)
            if fault is None and await asyncio.to_thread(self._is_overtaken, sentence.text):
                drafter.put_back(sentence)
                await self._tell_if_left_out(next(iter(self._untold)))
                return True
            if fault is None:
                await self._accept(sentence, Repair.RERANKED if first else Repair.NONE, first)
                return True
            correction = Correction(draft=sentence.text, flaw=fault.flaw, about=fault.about)
            first = first or correction
            beat = next(iter(self._untold), None)
            if beat and fault.flaw is Flaw.REVERSED and fault.about == beat.text:
                await self._tell(beat, correction, sentence.gap)
                return True
            if better := await self._mended(sentence.text, fault):
                await self._accept(sentence._replace(text=better), Repair.EDITED, correction)
                drafter.turn_back()
                return True
            if not drafter.traits.resumes:
                drafter.unchecked = sentence.gap + drafter.unchecked
                self._note(Repair.EDITED, correction)
                return True
            avoid += [f" {fault.about}"] if fault.flaw is Flaw.STRANGER else []
            drafter.turn_back(self._fresh_start() if attempt else "")
        self._note(Repair.EDITED, first)
        return False

    def _guard(self) -> Guard:
        return Guard(self._earlier(), Rules(barred=bounds.other_voices(self.scene, self.canon.beats)))

    async def _drafted(self, attempt: int, avoid: Sequence[str]) -> Sentence | None:
        """The model's next sentence. One that meets a dead end is closed at its last whole clause."""
        drafter, draft = self.drafter, self.draft
        guard = await asyncio.to_thread(self._guard) if drafter.traits.resumes else None
        sentence = await drafter.next(draft.text, self.words - draft.words, attempt, avoid, guard)
        if not (guard and sentence) or prose.is_whole(sentence.text) or drafter.unchecked:
            return sentence
        text = closed(await asyncio.to_thread(self._read, sentence.text))
        return sentence._replace(text=text) if text else None

    def _fresh_start(self) -> str:
        """A model that is stuck in a rut, or has begun to comment, is brought back by somebody's name."""
        voice = self.scene.voice
        names = [each.name for each in self.scene.cast if not each.dead and each.name != voice.narrator]
        names += [lexicon.NARRATING.get(voice.person or "", voice.narrator)]
        return self._break() + prose.capitalised(self._dice.choice([*filter(None, names), "the"]))

    def _break(self) -> str:
        return " " if self.words <= ONE_PARAGRAPH else "\n\n"

    async def _fault(self, text: str) -> Fault | None:
        def check() -> Fault | None:
            sentence = self._read(text)
            name = self.referents.miscalled(sentence)
            fault = self.editor.fault(sentence, self.canon, self._earlier(), self.unsayable)
            return fault or (Fault(Flaw.PRONOUN, name) if name else None)

        return await asyncio.to_thread(check)

    def _earlier(self) -> str:
        return f"{self.scene.sequel} {self.scene.recent} {self.draft.text}"

    def _read(self, text: str) -> Reading:
        return self.referents.resolved(self.editor.reader.read(text))

    async def _mended(self, text: str, fault: Fault) -> str | None:
        """The sentence without the trailing clause that was at fault, or as a server rewrites it."""
        cuts = [without_tic(text, self._earlier())]
        if fault.flaw not in (Flaw.NOT_PROSE, Flaw.REPEATS, Flaw.TENSE):
            cuts += [*shortened(self.editor.reader.read(text))][-1:]
        for cut in filter(None, cuts):
            if not await self._fault(cut):
                return cut
        if self.drafter.traits.resumes or fault.flaw not in WORTH_MENDING or self._mends >= MOST_MENDS:
            return None
        self._mends += 1
        order = prompts.phrases(self.settings.wording)("mend", fact=fault.about)
        new = await self._sentence(Prompt(order, text), 2 * len(text.split()) + 16)
        return None if await self._fault(new) else new

    async def _tell_if_left_out(self, beat: Reading) -> None:
        drafter, draft = self.drafter, self.draft
        upcoming = await asyncio.to_thread(self._upcoming)
        is_coming = any(tells(event, beat, each) for event in self._untold[beat] for each in upcoming)
        is_unasked = not (drafter.traits.resumes or drafter.requests or self.at_once)
        if (is_coming or is_unasked) and await self._go_on():
            return
        if await asyncio.to_thread(self._is_told_in_other_words, beat, [*draft.sentences, *upcoming]):
            del self._untold[beat]
        else:
            left_out = Correction(draft="", flaw=Flaw.UNTOLD, about=beat.text)
            had_a_chance = not self.at_once or (draft.text and self.words > ONE_PARAGRAPH)
            await self._tell(
                beat, left_out if had_a_chance else None, drafter.gap() if draft.text else self._break()
            )

    def _upcoming(self) -> list[Reading]:
        """The sentences of a server's draft that wait for their turn, and will pass."""
        sentences = map(self._read, self.drafter.upcoming())
        return [each for each in sentences if not self.editor.fault(each, self.canon)]

    def _is_told_in_other_words(self, beat: Reading, sentences: Sequence[Reading]) -> bool:
        windows = [sentences[max(end - 3, 0) : end] for end in range(1, len(sentences) + 1)]
        nearest = max(windows, key=lambda window: _shared(beat, window), default=[])
        text = " ".join(each.text for each in nearest)
        needed = len(beat.content) * WORDS_IN_COMMON[self.drafter.traits.large]
        return bool(nearest) and _shared(beat, nearest) >= needed and self.editor.implies(text, beat)

    async def _tell(self, beat: Reading, correction: Correction | None, gap: str) -> None:
        """Has the model retell the event in a sentence. The last resort is the writer's own clause."""
        prompt = await asyncio.to_thread(
            prompts.retelling, self.settings.wording, self.scene, beat, self._dice, self._in_tense
        )
        tries = self.settings.candidates if self.words <= ONE_PARAGRAPH else RETELLINGS
        if beat.words[0].lemma in ("he", "she", "they") and not self.drafter.traits.large:
            tries = 0  # Out of the scene, a small model gives a pronoun a name from its examples.
        told, repair, rejected = "", Repair.VERBATIM, None
        for _ in range(min(tries, self.settings.candidates)):
            text = await self._sentence(prompt, 2 * len(beat.words) + 16, gap)
            fault = await asyncio.to_thread(self.editor.unfaithful, text, beat, self.canon)
            edit = await asyncio.to_thread(self.editor.edited, text, fault, beat, self.canon)
            if fault and not rejected:
                rejected = Correction(draft=text, flaw=fault.flaw, about=fault.about)
            if edit or not fault:
                told, repair = edit or text, Repair.EDITED if fault else Repair.RERANKED
                if not prose.copies(told, beat.text):
                    break
        if not told:
            told = await self._finished(beat, gap)
        if correction and repair is not Repair.VERBATIM:
            repair = Repair.EDITED
        self._untold.pop(beat)
        await self._accept(Sentence(gap, told), repair, correction or rejected)
        self.drafter.turn_back()

    async def _finished(self, beat: Reading, gap: str) -> str:
        """The writer's clause, with an ending that the model gives it in the scene."""
        drafter = self.drafter
        if drafter.traits.resumes and beat.text.endswith("."):
            drafter.turn_back(f"{gap}{beat.text[:-1]},")
            sentence = await drafter.next(
                self.draft.text, 0, avoid=[*NOT_AN_ENDING, *worn_phrases(self._earlier())]
            )
            if sentence and not await self._fault(sentence.text):
                return sentence.text
        return beat.text

    def _in_tense(self, text: str) -> str:
        present = self.scene.voice.tense == "present"
        return in_voice(self.editor.reader.read(text), Voice(tense="present")) if present else text

    async def _sentence(self, prompt: Prompt, tokens: int, gap: str = " ") -> str:
        drafter, written = self.drafter, self.draft.text
        sampling = Sampling(1, tokens, drafter.temperature, self._dice.getrandbits(31), prose.is_over)
        [reply] = await drafter.model.generate(
            prompt, sampling, on_draft=lambda text: drafter.on_draft(written + gap + text)
        )
        return next(prose.sentences(reply.text), "")

    async def _accept(self, sentence: Sentence, repair: Repair, correction: Correction | None) -> None:
        reading = await asyncio.to_thread(self._read, sentence.text)
        self.draft.text += sentence.gap + sentence.text
        self.draft.sentences.append(reading)
        self.referents.observe(reading)
        for beat, events in [*self._untold.items()]:
            asked = self.referents.resolved(beat)
            pairs = zip(beat.events, asked.events, strict=True)
            told = [event for event, resolved in pairs if tells(resolved, asked, reading)]
            self._untold[beat] = [event for event in events if event not in told]
            if told and not self._untold[beat]:
                del self._untold[beat]
        told_beats: Sequence[Reading] = [beat for beat in self.canon.beats if beat not in self._untold]
        self.canon = replace(
            self.canon,
            known=self.canon.known.union(word.lemma for word in reading.words),
            dead=self.canon.dead.union(*(victim for beat in told_beats for victim in deaths(beat))),
        )
        self._note(repair, correction and correction.model_copy(update={"fixed": sentence.text}))

    def _note(self, repair: Repair, correction: Correction | None) -> None:
        draft = self.draft
        if correction:
            draft.repair = max(draft.repair, repair, key=list(Repair).index)
            draft.corrections = [*draft.corrections, correction][:MOST_CORRECTIONS]
        elif repair is Repair.VERBATIM:
            draft.repair = repair


def _shared(beat: Reading, sentences: Sequence[Reading]) -> int:
    return len(beat.content & frozenset().union(*(each.content for each in sentences)))
