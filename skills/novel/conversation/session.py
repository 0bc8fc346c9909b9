"""What every step of a turn works on."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.skill import Choice, Reply, Turn
from skills.novel.engine.author import ONE_PARAGRAPH
from skills.novel.engine.checks.agreement import Flaw
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.generation import Generator
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import Listeners, Order
from skills.novel.engine.story import Passage
from skills.novel.engine.voice import Person, is_told_in
from skills.novel.state import State


@dataclass
class Session:
    turn: Turn
    state: State
    generator: Generator
    manuscript: Manuscript
    shown: int | None = None
    """The position that the manuscript pane should show."""

    @property
    def listeners(self) -> Listeners:
        turn = self.turn
        return Listeners(lambda text: turn.draft(turn.phrases("draft", text=text)), turn.progress)

    async def compose(self, order: Order) -> Passage:
        return await self.generator.compose(self.manuscript, order, self.listeners)

    async def passage(self, number: int | None = None) -> tuple[int, Passage | None]:
        """The one with this number, or else the last, and its position. A heading is none."""
        position = len(self.manuscript) - 1 if number is None else number - 1
        found = await self.manuscript.passages(position, position + 1) if position >= 0 else []
        return position, next((each for each in found if not each.heading), None)

    def told(self, passage: Passage, person: Person | None = None) -> list[Reply]:
        """The passage, what it took to get it right, and whether it misses `person` or the story's own."""
        say, voice = self.turn.say, self.manuscript.bible.voice
        replies = [say("passage", passage=passage.text)]
        if (person := person or voice.person) and not is_told_in(person, passage.text):
            lacks_narrator = person == "first" and not voice.narrator
            replies.append(
                say("no_narrator" if lacks_narrator else "wrong_person", person=worded(self.turn, person))
            )
        if passage.corrections:
            flaws = dict.fromkeys(sorted((each.flaw for each in passage.corrections), key=list(Flaw).index))
            kinds = ", ".join(self.turn.phrases(f"kind_{flaw}") for flaw in flaws)
            replies.append(say("corrected", count=len(passage.corrections), kinds=kinds))
        is_little_more = passage.repair is Repair.VERBATIM and passage.words <= ONE_PARAGRAPH
        return [*replies, say("repair_verbatim")] if is_little_more else replies


def worded(turn: Turn, term: str | None) -> str:
    """A genre, a tense or a person, in the turn's language."""
    return turn.phrases(f"word_{term}") if f"word_{term}" in turn.phrases else term or ""


def picks(titles: Sequence[str]) -> list[Choice]:
    return [Choice(title=title, value=f"pick {number}") for number, title in enumerate(titles, 1)]
