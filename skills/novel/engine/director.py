"""Writes a small model's scene around the writer's events, which it would seldom reach unaided."""

import math
from dataclasses import dataclass, replace

from skills.common.language import Prompt, Sampling
from skills.novel.engine import prompts, steps
from skills.novel.engine.author import Author, Draft
from skills.novel.engine.bounds import Bounds
from skills.novel.engine.checks import lexicon, scenery
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.checks.guard import Guard
from skills.novel.engine.drafting import Sentence
from skills.novel.engine.staging import Stage
from skills.novel.engine.story import Correction

EARLY, MIDWAY, LATE = 0, 0.1, 0.55
"""The shares of a scene after which events are told. The last comes late, leaving little room to undo it."""
LONG_ENOUGH, TOO_LONG = 0.88, 1.05
MOST_FAILURES = 12
STUCK = 5
IMPATIENT = 3
"""Failures in a row. A model that finds no way on is usually making for the next event. If it is stuck
all the same, one sentence goes unbounded, or the scene would end far short."""
LIKELY = 0.45
NO_BREAK = ("\n", "\n\n")


@dataclass
class Director(Author):
    """The stage says who has the next sentence, and the model writes it within bounds."""

    wishes: str = ""
    """What the writer said of the writing."""

    def __post_init__(self) -> None:
        beats = [part for beat in self.canon.beats for part in steps.of(beat, self.editor.reader)]
        self.canon = replace(self.canon, beats=beats)
        super().__post_init__()
        self.stage = Stage(self.scene, self.referents, self.canon.beats, self.wishes, self._dice)
        self._cue, self._failures = "", 0
        self._unsettled = [each for each in self.stage.players if not each.narrates]
        self._bounds = Bounds(self.scene, self.stage, self.canon.beats, self.editor.reader)

    async def write(self) -> Draft:
        while self._untold or not (self._is_long_enough() or self._failures >= MOST_FAILURES):
            beat = next(iter(self._untold), None)
            if beat and (self._failures >= IMPATIENT or self._is_due(beat)):
                await self._place(beat)
                self._failures = 0
            else:
                await self._settle_pronouns()
                self._failures = 0 if await self._fill() else self._failures + 1
        return self.draft

    def _is_long_enough(self) -> bool:
        return self.draft.words >= self.words * (
            LONG_ENOUGH if self.stage.is_between_paragraphs else TOO_LONG
        )

    def _is_due(self, beat: Reading) -> bool:
        beats, stage = self.canon.beats, self.stage
        spread = [each for each in beats if each == beats[0] or not self._leans(each)]
        if beat not in spread or not (self.scene.recent or self.draft.text):
            return True
        first = (
            EARLY if len(spread) > 1 or stage.is_talk or len(stage.present) < len(stage.players) else MIDWAY
        )
        share = first + (LATE - first) * spread.index(beat) / max(len(spread) - 1, 1)
        return self.draft.words >= share * self.words and (stage.is_between_paragraphs or beat == beats[0])

    def _leans(self, beat: Reading) -> bool:
        """Whether it answers the event before, or has a pronoun that is clear only straight after that."""
        is_reply = any(event.verb.lemma in scenery.listed().replies for event in beat.events[:1])
        return is_reply or (beat.words[0].lemma in lexicon.THIRD_PERSONS and not self.stage.doer_of(beat))

    async def _settle_pronouns(self) -> None:
        """Asked apart from the story, the model knows most names. In a scene it copies the last pronoun."""
        say = prompts.phrases(self.settings.wording)
        while self._unsettled:
            player = self._unsettled.pop()
            if self.referents.sex(player.keys) is None:
                prompt = Prompt("-", "-", opening=say("gesture", who=player.called))
                [reply] = await self.drafter.model.generate(prompt, Sampling(max_tokens=1))
                if (reply.log_probability or 0) > math.log(LIKELY):
                    self.referents.suppose(player.keys, reply.text.strip())

    def _guard(self) -> Guard:
        if self._failures >= STUCK:
            return super()._guard()
        return self._bounds.guard(self.draft.sentences, [*self._untold], self._earlier())

    async def _fill(self) -> bool:
        """Adds a sentence of the model's, or what can be made of it. False if there is nothing to add."""
        stage, failures = self.stage, self._failures
        self._cue = stage.surer(self._cue) if failures % 2 else stage.cue(afresh=failures > 0) or ""
        if self._cue or failures:
            self.drafter.turn_back(self._cue)
        sentence, correction = await self._drafted(failures, NO_BREAK), None
        if sentence and (fault := await self._fault(sentence.text)):
            correction = Correction(draft=sentence.text, flaw=fault.flaw, about=fault.about)
            better = await self._mended(sentence.text, fault)
            sentence = sentence._replace(text=better) if better else None
            self.drafter.turn_back()
        if sentence is None:
            self._note(Repair.EDITED, correction)
            return False
        untold = [*self._untold]
        await self._accept(sentence, Repair.EDITED if correction else Repair.NONE, correction)
        self.stage.observe(
            self.draft.sentences[-1], sentence.gap, [b for b in untold if b not in self._untold]
        )
        return True

    async def _place(self, beat: Reading) -> None:
        """The writer's own clause. Retold out of the scene, it would bring details that the scene lacks."""
        spaced = self.stage.give_way(beat)
        text = spaced.lstrip()
        gap = spaced.removesuffix(text)
        self._untold.pop(beat)
        self.drafter.on_draft(self.draft.text + spaced)
        self.drafter.turn_back()
        await self._accept(Sentence(gap, text), Repair.VERBATIM, None)
        self.stage.observe(self.draft.sentences[-1], gap, [beat])
