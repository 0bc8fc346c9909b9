"""The commands that write: steering, continuing, the writer's own prose, and other versions of a passage."""

from dataclasses import dataclass

from dialogue.blocks import Block, Mark, MarkedText
from dialogue.messages import Choice, Reply
from dialogue.turn import Turn
from skills.novel.conversation.patterns import Command, names_a_thing
from skills.novel.engine import casting, prose
from skills.novel.engine.author import MOST_NOTES
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.generation import Studio
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.story import Passage

LONGEST_NOTE = 80
ALTERNATIVES = 3
MOST_VERSIONS = 8


def is_note(text: str) -> bool:
    """Whether `text` is short enough to be retold as one passage."""
    short = len(text) < 1000 and len(text.split()) <= LONGEST_NOTE
    return short and len([*prose.sentences(text)]) <= MOST_NOTES


@dataclass
class Writing:
    """Each public method takes the command of its name."""

    turn: Turn
    manuscript: Manuscript
    studio: Studio

    async def steer(self, command: Command) -> list[Reply]:
        """Dialogue and long texts are already prose: retelling them would lose the writer's words."""
        if not is_note(command.text) or command.text.startswith(('"', "“")):
            return await self.add(command)
        if command.text and not any(map(str.isalpha, command.text)):
            return [self.turn.say("no_words")]
        passage = await self._compose(command.text)
        await self.manuscript.append(passage)
        return self._shown(passage)

    async def add(self, command: Command) -> list[Reply]:
        passage = Passage(text=command.text)
        await self.studio.adopt(self.manuscript, [passage], self.turn.progress)
        await self.manuscript.append(passage)
        return [self.turn.say("added")]

    async def enter(self, command: Command) -> list[Reply]:
        return await self.steer(
            Command("steer", self.studio.settings.wording.entrance.replace("{who}", command.text))
        )

    async def direct(self, command: Command) -> list[Reply]:
        """Continues, with a wish about the telling that names no event to check."""
        passage = await self._compose("", manner=prose.as_sentence(command.text))
        await self.manuscript.append(passage)
        return self._shown(passage)

    async def instead(self, command: Command) -> list[Reply]:
        """Takes "no, Tom steals it" as a correction, unless the last passage is the writer's own."""
        _, last = await self._find(None)
        return await (self.rewrite(command) if last and last.repair else self.steer(command))

    async def retry(self, command: Command) -> list[Reply]:
        return await self.rewrite(command)

    async def restyle(self, command: Command) -> list[Reply]:
        return await self.rewrite(command)

    async def rewrite(self, command: Command) -> list[Reply]:
        """The text is what should happen instead, or else the manner in which to tell the same thing."""
        position, old = await self._find(command.number)
        if old is None or not is_note(command.text):
            return [self.turn.say("rewrite_too_long" if old else "no_passage")]
        readings = await self.studio.read(command.text, as_note=True)
        is_event = any(event.get(Role.WHO) or event.passive for each in readings for event in each.events)
        if not is_event and names_a_thing(command.text):
            return [self.turn.say("whole_event")]
        note = command.text if is_event else old.note
        if old.repair is None and not is_event:
            if not is_note(old.text):
                return [self.turn.say("rewrite_too_long")]
            note = old.text
        manner = "" if is_event or not command.text else self.turn.phrases("manner", manner=command.text)
        if is_event:
            await self._retract(old)
        passage = await self._compose(note, position, manner)
        await self._supersede(position, old, passage)
        return self._shown(passage)

    async def edit(self, command: Command) -> list[Reply]:
        position, old = await self._find(command.number)
        if old is None:
            return [self.turn.say("no_passage")]
        await self._retract(old)
        passage = Passage(text=command.text)
        await self.studio.adopt(self.manuscript, [passage], self.turn.progress)
        await self._supersede(position, old, passage)
        return [self.turn.say("edited", number=position + 1)]

    async def alternatives(self, command: Command) -> list[Reply]:
        turn = self.turn
        position, current = await self._find(None)
        if current is None or (current.repair is None and not current.versions):
            return [turn.say("no_alternatives")]
        others = list(current.versions)
        while len(others) < ALTERNATIVES - 1:
            others.append(await self._compose(current.note, position))
        if others != current.versions:
            await self.manuscript.replace(position, current.model_copy(update={"versions": others}))
        numbered = list(enumerate([current, *others], 1))
        lines = (turn.phrases("numbered", number=number, text=each.text) for number, each in numbered)
        choices = [Choice(title=str(number), value=f"pick {number}") for number, _ in numbered]
        return [turn.say("versions", text="\n\n".join(lines)), turn.ask("which_version", choices=choices)]

    async def pick(self, command: Command) -> list[Reply]:
        position, current = await self._find(None)
        number = command.number or 0
        if current is None or not 1 <= number <= len(current.versions) + 1:
            return [self.turn.say("no_version", number=number)]
        chosen = current if number == 1 else current.versions[number - 2]
        if chosen is not current:
            await self._supersede(position, current, chosen)
        return [self.turn.say("passage", passage=chosen.text)]

    async def roles(self, command: Command) -> list[Reply]:
        turn = self.turn
        _, passage = await self._find(None)
        if passage is None:
            return [turn.say("no_passage")]
        replies = []
        if passage.note:
            notes = await self.studio.read(passage.note, as_note=True)
            replies.append(turn.say("roles_of_note", blocks=self._marked(notes)))
        replies.append(
            turn.say("roles_of_passage", blocks=self._marked(await self.studio.read(passage.text)))
        )
        if passage.repair:
            lines = [
                turn.phrases(
                    "correction", draft=each.draft, why=turn.phrases(f"flaw_{each.flaw}", about=each.about)
                )
                for each in passage.corrections
            ]
            replies.append(Reply(text="\n".join([turn.phrases(f"repair_{passage.repair}"), *lines])))
        return replies

    def _marked(self, readings: list[Reading]) -> list[Block]:
        """One line for each event, since the roles of two events in a sentence overlap."""
        phrases, blocks = self.turn.phrases, list[Block]()
        for reading in readings[:5]:
            for event in reading.events[:3]:
                verb = phrases("role_did_not" if event.negated else "role_did")
                marks = [Mark(start=event.verb.start, end=event.verb.end, label=verb)] + [
                    Mark(
                        start=each.words[0].start, end=each.words[-1].end, label=phrases(f"role_{each.role}")
                    )
                    for each in event.participants
                ]
                blocks.append(MarkedText(text=reading.text, marks=sorted(marks, key=lambda mark: mark.start)))
        return blocks or [MarkedText(text=each.text, marks=[]) for each in readings[:5]]

    async def _compose(self, note: str, position: int | None = None, manner: str = "") -> Passage:
        turn = self.turn
        return await self.studio.compose(
            self.manuscript,
            note,
            position=position,
            manner=manner,
            on_draft=lambda text: turn.draft(turn.phrases("draft", text=text)),
            on_progress=turn.progress,
        )

    async def _retract(self, passage: Passage) -> None:
        for sentence in await self.studio.read(passage.note or passage.text):
            casting.retract(self.manuscript.bible, sentence)

    def _shown(self, passage: Passage) -> list[Reply]:
        replies = [self.turn.say("passage", passage=passage.text)]
        return [*replies, self.turn.say("repair_verbatim")] if passage.repair is Repair.VERBATIM else replies

    async def _find(self, number: int | None) -> tuple[int, Passage | None]:
        position = len(self.manuscript) - 1 if number is None else number - 1
        found = await self.manuscript.passages(position, position + 1) if position >= 0 else []
        return position, next((each for each in found if not each.heading), None)

    async def _supersede(self, position: int, old: Passage, new: Passage) -> None:
        kept = [each for each in old.versions if each is not new] + [old.model_copy(update={"versions": []})]
        await self.manuscript.replace(position, new.model_copy(update={"versions": kept[-MOST_VERSIONS:]}))
