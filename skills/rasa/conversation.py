"""Passes a turn to the project's bot or to a Rasa server, and works out whether a question is open."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from dialogue.messages import Awaits
from dialogue.skill import Reply, Turn
from skills.rasa.engine.bot import Bot
from skills.rasa.engine.core.actions import Speaker
from skills.rasa.engine.core.domain import INTENT_ACTIONS
from skills.rasa.engine.core.tracker import Conversation
from skills.rasa.forms import OpenForm

if TYPE_CHECKING:
    from skills.rasa.engine.remote import RasaServer


class FinishedForm(BaseModel):
    form: str
    slots: dict[str, Any]


async def answer(turn: Turn, state: Conversation, bot: Bot, if_undone: str) -> list[Reply]:
    if turn.pressed or bot.interpreter.finds_entities:
        parse = await asyncio.to_thread(bot.understand, turn.text, state)
    else:  # The text has just been encoded, if it needs to be, so this costs less than a change of thread.
        parse = bot.understand(turn.text, state)
    in_a_form = state.loop in bot.domain.forms and not (state.paused or bot.has_expired(state))
    if (
        in_a_form
        and not (turn.text.startswith("/") and not state.checking)
        and parse.intent not in INTENT_ACTIONS
    ):
        exchange = await OpenForm(turn, state, bot, _speaker(turn)).answer(parse)
    else:
        exchange = await bot.answer(parse, state, _speaker(turn))
    if isinstance(exchange, list):
        return _waiting(exchange, state, expects_answer=bool(state.loop))
    for form, slots in exchange.finished:
        turn.notify("form", FinishedForm(form=form, slots=slots))
    replies = exchange.replies
    if turn.alone or state.paused:
        return _waiting(replies, state, expects_answer=bool(state.loop) and not state.paused)
    # Beside other skills, Rasa's silences would leave the person wondering who has the floor.
    if exchange.undone:
        replies = [*(replies or [turn.say(if_undone)]), *filter(None, [state.question])]
    mid_story = _asks(replies) and bot.policies.story_goes_on(exchange.tracker)
    return _waiting(replies, state, expects_answer=bool(state.loop) or mid_story)


async def relay(turn: Turn, state: Conversation, server: "RasaServer") -> list[Reply]:
    replies = await server.answer(turn.text, _speaker(turn).sender)
    return _waiting(replies, state, expects_answer=_asks(replies))


def _speaker(turn: Turn) -> Speaker:
    """An action server knows REST callers by their own ids. Other channels' ids keep their prefix."""
    message = turn.message
    return Speaker(message.conversation.removeprefix("rest:"), message.channel, message.id)


def _asks(replies: Sequence[Reply]) -> bool:
    return bool(replies) and (bool(replies[-1].choices) or replies[-1].text.rstrip().endswith(("?", "？")))


def _waiting(replies: list[Reply], state: Conversation, *, expects_answer: bool) -> list[Reply]:
    """Rasa has no notion of an open question, but one is needed to come back after an interruption."""
    state.question = None
    if replies and expects_answer:
        replies[-1].awaits = Awaits.ANSWER
        state.question = replies[-1]
    return replies
