"""A skill whose state shows any message that was lost, repeated or reordered."""

import asyncio
import os
import time

import sqlalchemy as sa
from pydantic import BaseModel

from dialogue.skill import Fit, Skill
from dialogue.store import store
from dialogue.store.schema import conversations, messages
from skills.common.workers import Worker

if os.environ.get("WITHOUT_CONDITIONAL_COMMIT"):
    store._ANSWER = messages.update().where(messages.c.id == sa.bindparam("row"))
    store._ADVANCE = conversations.update().where(
        conversations.c.key == sa.bindparam("conversation"), sa.bindparam("previous", type_=sa.Integer) >= 0
    )


class Entries(BaseModel):
    numbers: list[int] = []


class Ledger(Skill[Entries]):
    """Writes down each number."""

    never_blocks = True

    def __init__(self, context):
        super().__init__(context)
        self.worker = Worker("ledger's worker")

    def accepts(self, text, state):
        return Fit.YES

    async def respond(self, turn, state):
        number = int(turn.text)
        state.numbers.append(number)
        # Time for a fault to strike between reading the state and committing it.
        await (self.worker.run(time.sleep, 0.2, timeout=20) if number % 25 == 0 else asyncio.sleep(0.1))
        return turn.ask("entered", number=number)

    def close(self):
        self.worker.close()
