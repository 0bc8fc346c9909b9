"""Asks for a table in chat, and answers with its rows in words."""

import asyncio
from collections.abc import Callable

from pydantic import BaseModel

from dialogue.errors import ParlourError
from dialogue.skill import Reply, Row, Turn
from skills.describe.commands import DescribeTable
from skills.describe.engine.describer import Described
from skills.describe.engine.pasted import rows_in

SHOWN_ROWS = 20


class DescribeState(BaseModel):
    asked: bool = False
    """False once a table has been described, when a further one is only welcome."""


def holds_table(text: str) -> bool:
    try:
        return bool(rows_in(text))
    except ParlourError:  # A faulty table is one too, and its fault will be named.
        return True


async def respond(turn: Turn, state: DescribeState, describe: Callable[[Row], Described]) -> Reply:
    match turn.command:
        case DescribeTable(text=text, table=table):
            rows = rows_in(table) or rows_in(text)
        case _:
            rows = []
    state.asked = not rows
    if not rows:
        return turn.ask("table")
    texts = await asyncio.to_thread(lambda: [describe(row).description for row in rows])
    if len(texts) <= SHOWN_ROWS:
        return turn.offer("described", descriptions="\n\n".join(texts))
    file = turn.attach("descriptions.txt", "\n".join(texts).encode())
    shown = "\n\n".join(texts[:SHOWN_ROWS])
    return turn.offer("described_many", descriptions=shown, rows=len(texts), blocks=[file])
