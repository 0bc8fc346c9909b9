"""A project that is ready to talk: it takes a message, and runs actions until one of them listens."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from dialogue.messages import Reply
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from skills.rasa.engine.core.actions import Actions, Speaker
from skills.rasa.engine.core.checking_answers import AnswerCheck, is_complete
from skills.rasa.engine.core.domain import LISTEN, REQUESTED_SLOT, SESSION_START, Domain
from skills.rasa.engine.core.events import Event, has_rejection, slot_set
from skills.rasa.engine.core.mappings import extract_slots
from skills.rasa.engine.core.policies import Policies
from skills.rasa.engine.core.responses import replies_of
from skills.rasa.engine.core.tracker import Conversation, Tracker
from skills.rasa.engine.nlu.interpreter import Interpreter
from skills.rasa.engine.nlu.parse import Parse
from skills.rasa.engine.project import Project
from skills.rasa.engine.schema import Endpoint

MAX_ACTIONS = 10
"""In one turn, as in Rasa."""


@dataclass
class Exchange:
    """One message's work."""

    tracker: Tracker
    actions: Actions
    replies: list[Reply] = field(default_factory=list)
    undone: bool = False
    """The message was taken back, as the fallback does, so the conversation is where it was."""
    finished: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    """Each form that was completed, with its answers."""

    async def run(self, action: str, *, hidden: bool = False, resumed: bool = False) -> None:
        events = await self.actions.perform(action, self.tracker, resumed=resumed) if action != LISTEN else []
        if not has_rejection(events):
            self.tracker.act(action, hidden=hidden)
        self.apply(events)
        form, slots = self.tracker.domain.forms.get(action), self.tracker.slots
        if form and not self.tracker.state.loop and is_complete(action, self.tracker):
            self.finished.append((action, {name: slots[name] for name in form.required_slots}))
        if any(event["event"] == "user" for event in events):
            self.undone = False
            await self.fill_slots()

    async def fill_slots(self) -> None:
        self.apply(await extract_slots(self.tracker, self.actions.perform))

    def apply(self, events: list[Event]) -> None:
        self.tracker.apply(events)
        for event in events:
            self.undone |= event["event"] == "rewind"
            if event["event"] == "bot":
                self.replies += replies_of(event)

    def listen(self) -> None:
        if self.tracker.previous != LISTEN:
            self.tracker.act(LISTEN)


class Bot:
    def __init__(
        self,
        project: Project,
        domain: Domain,
        encoder: Encoder,
        phrases: Phrases,
        endpoint: Endpoint | None,
        seconds: float,
        cache: Path | None,
        check_answers: bool = False,
    ) -> None:
        self.domain, self._phrases = domain, phrases
        self.interpreter = Interpreter(project, domain, project.training, encoder, cache)
        self.policies = Policies(project, domain, cache)
        self.shows_answers = check_answers
        self._server, self._check = None, AnswerCheck(phrases, check_answers)
        self._callers = {}
        if calls := project.merged.calls:
            from skills.rasa.engine.core.calls import Caller

            self._callers = {name: Caller(name, call, seconds, phrases) for name, call in calls.items()}
        if endpoint and domain.custom_actions:
            from skills.rasa.engine.core.action_server import ActionServer

            self._server = ActionServer(endpoint, seconds, phrases)

    def understand(self, text: str, state: Conversation) -> Parse:
        asked = self.domain.slots.get(state.slots.get(REQUESTED_SLOT) or "") if state.loop else None
        kinds = {mapping.type for mapping in asked.mappings} if asked else set()
        return self.interpreter.parse(text, free_text="from_text" in kinds and "from_entity" not in kinds)

    async def drop_form(self, state: Conversation, speaker: Speaker) -> None:
        exchange = self._exchange(state, speaker, self._check)
        exchange.apply([slot_set(name, None) for name in self.domain.forms[state.loop].required_slots])
        await exchange.run("action_deactivate_loop", hidden=True)
        state.checking = False

    def has_expired(self, state: Conversation) -> bool:
        return (
            not state.moves
            or 0 < self.domain.session.session_expiration_time * 60 < time.time() - state.last_message_at
        )

    async def answer(
        self,
        message: Parse,
        state: Conversation,
        speaker: Speaker,
        slots: dict[str, Any] | None = None,
        *,
        confirmed: bool = False,
    ) -> Exchange:
        """With `slots`, the message gives the active form just those values, and the form goes on."""
        exchange = self._exchange(
            state, speaker, replace(self._check, shows_answers=False) if confirmed else self._check
        )
        tracker = exchange.tracker
        if self.has_expired(state):
            await exchange.run(SESSION_START)
        exchange.listen()
        state.last_message_at = time.time()
        tracker.hear(message, speaker.channel, speaker.message_id)
        if slots is None:
            await exchange.fill_slots()
        else:
            exchange.apply([slot_set(*pair) for pair in slots.items()])
            await exchange.run(state.loop, resumed=all(value is None for value in slots.values()))
        # A form that rejects the message has not acted, so it gets a round to spare.
        for _ in range(MAX_ACTIONS + bool(state.loop)):
            if state.paused and tracker.message.intent != "restart":
                break
            decision = self.policies.decide(tracker)
            resumed = self.policies.rules.resumes_loop(tracker)
            await exchange.run(decision.action, hidden=decision.hidden, resumed=resumed)
            if decision.action in (LISTEN, SESSION_START):
                break
        tracker.trim(self.policies.story_moves, self.policies.rules.longest)
        return exchange

    def _exchange(self, state: Conversation, speaker: Speaker, check: AnswerCheck) -> Exchange:
        tracker = Tracker(self.domain, state, logs=self._server is not None)
        return Exchange(tracker, Actions(self._server, self._phrases, speaker, self._callers, check))
