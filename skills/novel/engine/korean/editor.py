"""Holds a Korean draft to the writer's plan and to the story, a sentence at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from skills.novel.engine import prose
from skills.novel.engine.checks.agreement import Fault, Flaw
from skills.novel.engine.checks.editor import LEAKED_WORDS, Repair
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.korean import labeller, people, swaps, telling
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.korean.words import SPEECH
from skills.novel.engine.story import Correction, Passage

MOST_CORRECTIONS = 60
WORDS_BEFORE = 30
_CHATTER = re.compile(
    r"^(?:네|물론|알겠|좋아요|죄송)\w*[,.!]|^(?:다음은|아래는|요청하신|제목|참고)\b|드리겠습니다|드릴게요"
    r"|언어 모델|[A-Za-z]+ [a-z]+ [a-z]+"
)


@dataclass
class Editor:
    """One passage's checks. Its methods block."""

    beats: Sequence[Reading]
    established: Sequence[Reading]
    """The writer's earlier events."""
    names: frozenset[str]
    dead: frozenset[str]
    recent: str
    unsayable: str
    """The request and the prompt's own wording."""
    sentences: list[str] = field(default_factory=list)
    """Each with the space before it."""
    corrections: list[Correction] = field(default_factory=list)
    from_model: int = 0

    def __post_init__(self) -> None:
        self._told: dict[Reading, int] = {}
        """The place of the sentence that tells each event."""
        self._untold = {beat: list(beat.events) for beat in self.beats}
        self._repair = Repair.NONE

    @property
    def text(self) -> str:
        return "".join(self.sentences).strip()

    def open_with_the_plan(self) -> None:
        for beat in self.beats:
            self._accept(f" {labeller.written(beat.text)}")
        self._repair = Repair.VERBATIM if self.beats else Repair.NONE

    def take(self, draft: str, most_words: int) -> None:
        """Each sentence is kept, mended or set aside."""
        for spaced in prose.spaced_sentences(draft):
            text, gap = spaced.strip(), "\n\n" if "\n" in spaced[: -len(spaced.lstrip())] else " "
            if self.from_model and not self._untold and len(self.text.split()) >= most_words:
                return
            if not prose.is_whole(text) and draft.rstrip().endswith(text):
                return  # The model ran out of tokens.
            fault, fixed = self.fault(text), ""
            if fault and fault.flaw is Flaw.SWAPPED:
                fixed = swaps.mended([*self._untold], self._read(text), self.names, self._before()) or ""
                fixed = "" if not fixed or self.fault(fixed) else fixed
            if fault:
                self._note(
                    Correction(draft=text, flaw=fault.flaw, about=fault.about, fixed=fixed), Repair.EDITED
                )
            if fixed or not fault:
                self._accept(gap + (fixed or text))
                self.from_model += 1

    def fault(self, text: str) -> Fault | None:
        if not self._is_prose(text):
            return Fault(Flaw.NOT_PROSE)
        sentence = self._read(text)
        if any(self._tells(beat, sentence) for beat in self._untold) and not swaps.swaps(
            self.beats, sentence
        ):
            return None
        for swap in swaps.swaps([*self._untold], sentence):
            return Fault(Flaw.SWAPPED, f"{swap.found.text} / {swap.wanted.text}")
        for fact in (*self.established, *self.beats):
            if swaps.reverses(fact, sentence) and not any(swaps.agrees(b, sentence) for b in self.beats):
                return Fault(Flaw.REVERSED, labeller.written(fact.text))
        if denied := next((beat for beat in self.beats if swaps.denies(beat, sentence)), None):
            return Fault(Flaw.NEGATION, labeller.written(denied.text))
        if ghost := next((keys for keys in people.doers(sentence) if keys <= self.dead), None):
            return Fault(Flaw.DEAD, " ".join(sorted(ghost)))
        return Fault(Flaw.REPEATS) if prose.repeats(text, f"{self.recent} {self.text}") else None

    def passage(self, note: str) -> Passage:
        """An event that the draft left out is told in the writer's words, in its turn."""
        for beat in reversed([*self._untold]):
            later = [self._told[each] for each in self.beats[self.beats.index(beat) :] if each in self._told]
            earlier = [
                at + 1 for each, at in self._told.items() if self.beats.index(each) < self.beats.index(beat)
            ]
            place = self._told[beat] = min(later or [max(earlier, default=0)])
            text = labeller.RESTORED.sub(r"\1 ", beat.text)
            self.sentences.insert(place, f" {text}")
            self._note(Correction(draft="", flaw=Flaw.UNTOLD, about=text, fixed=text), Repair.VERBATIM)
        return Passage(text=self.text, note=note, repair=self._repair, corrections=self.corrections)

    def _is_prose(self, text: str) -> bool:
        told = SPEECH.sub("…", text)
        leaks = not set(prose.runs(text, LEAKED_WORDS)).isdisjoint(prose.runs(self.unsayable, LEAKED_WORDS))
        is_chatter = prose.is_chatter(text) or _CHATTER.search(told) or telling.is_order(text)
        return (
            is_korean(text)
            and prose.is_whole(text)
            and not is_chatter
            and (not leaks or telling.is_prose(text))
        )

    def _before(self) -> str:
        return prose.last_words(f"{self.recent} {self.text}", WORDS_BEFORE)

    def _read(self, text: str) -> Reading:
        return labeller.read(text.replace("\n", " "), self.names, self._before())[-1]

    def _tells(self, beat: Reading, sentence: Reading) -> bool:
        return any(swaps.tells(event, told) for event in self._untold[beat] for told in sentence.events)

    def _accept(self, spaced: str) -> None:
        sentence = self._read(spaced.strip())
        for beat, events in [*self._untold.items()]:
            left = [e for e in events if not any(swaps.tells(e, told) for told in sentence.events)]
            self._untold[beat] = left
            if beat.events[-1] not in left:  # Its other verbs only lead up to the last.
                del self._untold[beat]
                self._told[beat] = len(self.sentences)
                self.dead = self.dead.union(*people.deaths(beat))
        self.sentences.append(spaced)

    def _note(self, correction: Correction, repair: Repair) -> None:
        self._repair = max(self._repair, repair, key=list(Repair).index)
        self.corrections = [*self.corrections, correction][:MOST_CORRECTIONS]
