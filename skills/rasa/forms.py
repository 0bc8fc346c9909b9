"""Lets a form take the shared commands, wherever the project has no rule of its own for the message."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from dialogue import commands as shared
from dialogue.skill import Choice, Command, Reply, Turn
from dialogue.text.words import reads_as_question
from skills.rasa.engine.bot import Bot, Exchange
from skills.rasa.engine.core.actions import Speaker
from skills.rasa.engine.core.checking_answers import CHANGE, SEND, shown, spoken
from skills.rasa.engine.core.domain import REQUESTED_SLOT
from skills.rasa.engine.core.tracker import Conversation, Tracker
from skills.rasa.engine.corrections import corrected_slots, named_slots, without_denied
from skills.rasa.engine.nlu.parse import Parse

IN_A_FORM = (shared.Correct, shared.Stop, shared.Why, shared.Explain)
AGREEMENTS = (shared.Yes, shared.Acknowledgement, shared.Thanks)


def expected(state: Conversation) -> Collection[type[Command]]:
    if not state.loop or state.paused:
        return ()
    return (*IN_A_FORM, *AGREEMENTS, shared.No) if state.checking else IN_A_FORM


@dataclass
class OpenForm:
    turn: Turn
    state: Conversation
    bot: Bot
    speaker: Speaker

    def __post_init__(self) -> None:
        self._tracker = Tracker(self.bot.domain, self.state)
        self._required = self.bot.domain.forms[self.state.loop].required_slots
        self._before = self._tracker.slots

    async def answer(self, message: Parse) -> Exchange | list[Reply]:
        """Replies alone, if the form stays as it is."""
        turn, state = self.turn, self.state
        parse, denied = without_denied(
            message, lambda text: self.bot.interpreter.entities(text, message.intent)
        )
        changes = corrected_slots(parse, denied, self._tracker)
        has_rule = self.bot.policies.rules.answers_in(state.loop, parse.intent)
        if state.checking and turn.pressed and turn.text.startswith(f"{CHANGE}:"):
            return await self._change(parse, {turn.text.partition(":")[2]: None})
        if state.checking and not changes and (turn.text == SEND or isinstance(turn.command, AGREEMENTS)):
            on_show = bool(state.question and any(each.value == SEND for each in state.question.choices))
            return await self.bot.answer(parse, state, self.speaker, {}, confirmed=on_show)
        match turn.command:
            case shared.Stop() if not has_rule:
                return await self._stop()
            case shared.Why() | shared.Explain() if not (has_rule or changes) and state.question:
                return [turn.say("form_why"), state.question]
            case shared.Correct(meant=meant) if changes or not has_rule:
                return await self._change(parse, changes or self._unstated(meant))
        aside = reads_as_question(turn.text) and not (changes or named_slots(turn.text, self._required))
        if state.checking and state.question and aside and not has_rule:
            return [turn.say("not_understood"), state.question]
        if denied and not has_rule and (changes or not self._takes_text(self._before[REQUESTED_SLOT])):
            return await self._change(parse, changes, asks=False)
        if state.checking and (
            changes or turn.pressed or isinstance(turn.command, shared.No) or not has_rule
        ):
            return await self._change(parse, changes or self._unstated(""))
        exchange = await self.bot.answer(parse, state, self.speaker)
        return self._announced(exchange, changes) if self.bot.shows_answers else exchange

    def _unstated(self, meant: str) -> dict[str, Any]:
        """With no entity to go by: the slot that the text names, or else the free text just given."""
        given = [name for name in self._required if self._before.get(name) is not None]
        named = named_slots("" if self.turn.pressed else self.turn.text, given)
        if len(named) == 1:
            return {named[0]: meant if meant and self._takes_text(named[0]) else None}
        latest = given[-1] if given and not self.state.checking else None
        return {latest: meant} if latest and meant and self._takes_text(latest) else {}

    async def _change(
        self, parse: Parse, changes: dict[str, Any], *, asks: bool = True
    ) -> Exchange | list[Reply]:
        turn, state = self.turn, self.state
        given = [name for name in self._required if self._before.get(name) is not None]
        if not changes and asks and given:
            state.checking = True
            choices = [Choice(title=spoken(name).capitalize(), value=f"{CHANGE}:{name}") for name in given]
            return [
                turn.ask(
                    "form_which",
                    choices=[*choices, Choice(title=turn.phrases("form_nothing"), value=f"{CHANGE}:")],
                )
            ]
        changes = {name: value for name, value in changes.items() if name in self._required}
        return self._announced(await self.bot.answer(parse, state, self.speaker, changes), changes)

    def _announced(self, exchange: Exchange, changes: dict[str, Any]) -> Exchange:
        now, before = exchange.tracker.slots, self._before
        exchange.replies[:0] = [
            self.turn.say("form_changed", slot=spoken(name), value=shown(value))
            for name, value in changes.items()
            if None not in (value, before.get(name)) and now.get(name) == value != before[name]
        ]
        return exchange

    async def _stop(self) -> list[Reply]:
        await self.bot.drop_form(self.state, self.speaker)
        return [self.turn.say("form_stopped")]

    def _takes_text(self, slot: str | None) -> bool:
        declared = self.bot.domain.slots.get(slot or "")
        return declared is not None and any(mapping.type == "from_text" for mapping in declared.mappings)
