"""Small skills that exercise the platform, loaded by file path as an operator's would be."""

import asyncio
import re
import time

from pydantic import BaseModel

from dialogue.commands import Command, Why
from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Fit, Skill


class Greeting(BaseModel):
    asked: bool = False


class Greet(Skill[Greeting]):
    """Asks for a name, then greets it."""

    async def respond(self, turn, state):
        if state.asked:
            return turn.say("hello", name=turn.text)
        state.asked = True
        return turn.ask("your_name", choices=["anonymous"])


class Added(BaseModel):
    numbers: list[int] = []


class Pair(BaseModel):
    left: int
    right: int


class Sum(BaseModel):
    total: int


class Tally(Skill[Added]):
    """Adds up numbers, and misbehaves on request."""

    def accepts(self, text, state):
        return Fit.YES if re.fullmatch(r"\d+( \w+)?", text) else Fit.NO

    async def respond(self, turn, state):
        number, _, mischief = turn.text.partition(" ")
        if number.isdigit():
            state.numbers.append(int(number))
        if mischief:
            turn.documents.put("numbers", state)
            turn.draft("working")
        match mischief:
            case "raise":
                raise ValueError(turn.text)
            case "hang":
                await asyncio.sleep(600)
            case "block":
                time.sleep(5)
            case "slowly":
                await asyncio.sleep(1.5)
        return turn.ask("total", total=sum(state.numbers))

    async def back(self, turn, state):
        if not state.numbers:
            return None
        state.numbers.pop()
        return turn.ask("total", total=sum(state.numbers))

    def run(self, record: Pair) -> Sum:
        if record.left < 0:
            raise ParlourError("left can't be negative")
        time.sleep(60 if record.left == 999 else 0)
        return Sum(total=record.left + record.right)


class Diary(Skill[Greeting]):
    """Adds each text to a document."""

    async def respond(self, turn, state):
        text = f"{(await turn.documents.get_bytes('page') or b'').decode()} {turn.text}".strip()
        turn.documents.put("page", text.encode())
        return Reply(text=text)


class AddItem(Command):
    """Wants something put in the basket."""

    opens = True
    item: str = "something"
    count: int = 1


class EmptyBasket(Command):
    """Wants everything taken out of the basket."""

    lasting = True


class Items(BaseModel):
    items: list[str] = []


class Basket(Skill[Items]):
    """Keeps a shopping basket."""

    commands = (AddItem, EmptyBasket)

    def expects(self, state):
        return AddItem, EmptyBasket, Why

    async def respond(self, turn, state):
        remarks = []
        match turn.command:
            case AddItem(item=item, count=count):
                state.items += [item] * count
            case EmptyBasket():
                state.items = []
            case Why():
                remarks.append(turn.say("because"))
        return [*remarks, turn.ask("holds", items=", ".join(state.items))]


class Careless(Skill[Greeting]):
    """Searches with a pattern that takes quadratic time."""

    async def respond(self, turn, state):
        re.search("[^§]+§", turn.text)
        return turn.ask("more")
