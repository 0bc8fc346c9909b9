"""Asks the operator's chat model which command was meant, where the classifier is unsure."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import Field, ValidationError

from dialogue.errors import ParlourError
from dialogue.interpreter.requests import Doubt, Request
from dialogue.skill import Skill
from dialogue.yamlfile import Strict

UNSURE = "unsure"
QUOTED_CHARACTERS = 1000
INSTRUCTION = """\
A person is chatting with an assistant. Say which command their message is.

{commands}
- unsure: It is none of these, or could be either.

Reply with JSON alone, such as {{"command": "unsure"}}."""

Complete = Callable[[str, str, dict[str, Any]], Awaitable[str]]
"""Takes an instruction, a request and the JSON Schema that the answer must fit."""


class InterpreterSettings(Strict):
    model: str | None = None
    """A chat model, for turns that the classifier is unsure of. Without one, the person is asked."""
    confidential: bool = False
    """Whether the model may see a confidential exchange, such as a consultation."""
    seconds: float = Field(10, gt=0)
    """How long to wait for it before asking the person."""


class Advice(Strict):
    command: str


@dataclass(frozen=True)
class Adviser:
    """It only picks among what the person would have been offered, and never words a reply."""

    complete: Complete
    settings: InterpreterSettings
    close: Callable[[], None]

    async def choose(
        self, doubt: Doubt, prompt: str, skills: Mapping[str, Skill[Any]], *, confidential: bool
    ) -> Request | None:
        """`prompt` is what the assistant said last. `None` leaves the choice to the person."""
        if confidential and not self.settings.confidential:
            return None
        offers = {_name(offer): offer for offer in doubt.offers}
        schema = Advice.model_json_schema()
        schema["properties"]["command"]["enum"] = [*offers, UNSURE]
        commands = "\n".join(f"- {name}: {_meaning(offer, skills)}" for name, offer in offers.items())
        request = f"Assistant: {prompt[-QUOTED_CHARACTERS:]}\n" * bool(prompt)
        request += f"Person: {doubt.text[:QUOTED_CHARACTERS]}"
        try:
            async with asyncio.timeout(self.settings.seconds):
                said = await self.complete(INSTRUCTION.format(commands=commands), request, schema)
            chosen = offers.get(
                Advice.model_validate_json(said[said.find("{") : said.rfind("}") + 1]).command
            )
        except (ParlourError, TimeoutError, ValidationError):
            return None
        # To change something lasting, the model and the classifier must agree.
        lasting = chosen and chosen.command and chosen.command.lasting
        return None if lasting and chosen and chosen.option != doubt.scores.ranked[0][0] else chosen


def _name(offer: Request) -> str:
    return f"{offer.option.skill}.{offer.command.name}" if offer.command else offer.option.skill


def _meaning(offer: Request, skills: Mapping[str, Skill[Any]]) -> str:
    described = type(offer.command).__doc__ if offer.command else None
    return (described or skills[offer.option.skill].context.description).partition("\n")[0]
