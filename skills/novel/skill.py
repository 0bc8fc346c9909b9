"""The novel skill, as the platform sees it."""

from collections.abc import Sequence
from pathlib import Path

from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from skills.common.language import open_model
from skills.novel import job
from skills.novel.conversation import patterns as commands
from skills.novel.conversation.patterns import Command
from skills.novel.conversation.room import Place, Room
from skills.novel.engine import importing
from skills.novel.engine.generation import Studio
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.roles.labeller import ENGLISH, Card
from skills.novel.engine.settings import Settings
from skills.novel.job import Commission, Written
from skills.novel.training import sources as learning
from skills.novel.training.sources import Training


class Novel(Skill[Place]):
    """Writes a story with the person, and checks that each passage does what they said."""

    settings: Settings

    timeout = 3600  # First use downloads the models. Each request to one has a shorter limit of its own.
    never_blocks = True
    fiction = True
    file_types = importing.FILE_TYPES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        model = open_model(context.model(self.settings.model))
        self.studio = Studio(self.settings, model, context.encoder, self.phrases)

    async def respond(self, turn: Turn, state: Place) -> Replies:
        return await Room(turn, state, self.studio).respond()

    async def back(self, turn: Turn, state: Place) -> Replies | None:
        manuscript = await Manuscript.open(turn.documents, self.context.encoder, state.story)
        if manuscript is None or state.story is None or not (manuscript.story.steps or state.awaiting):
            return None
        command, state.awaiting = Command("keep" if state.awaiting else "undo"), None
        return await Room(turn, state, self.studio).carry_out(command, manuscript)

    def accepts(self, text: str, state: Place) -> Fit:
        if state.awaiting == "deletion" and (commands.agrees(text) or commands.declines(text)):
            return Fit.YES
        if state.awaiting == "start" and len(text.split()) <= 3 and self.settings.genre_in(text):
            return Fit.YES
        fit = commands.fit(text, state.names)
        return Fit.MAYBE if state.awaiting == "prose" and fit is Fit.NO else fit

    def claims(self, text: str) -> float:
        return 0.9 if commands.new_story(text[:300]) else 0

    def run(self, record: Commission) -> Written:
        return job.run(self.studio, record)

    def train(self, source: Path, options: Training) -> Row:
        return learning.train(self.context, self.settings, source, options)

    def evaluate(self, source: Path, options: Training) -> Row:
        return learning.evaluate(self.context, self.settings, source, options)

    def check(self) -> Sequence[str]:
        Card.read(self.settings.labeller or ENGLISH)
        return ()

    def fetch(self) -> None:
        self.studio.model.fetch()
        self.studio.editor.get()

    def close(self) -> None:
        self.studio.model.close()
