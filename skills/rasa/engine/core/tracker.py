"""A conversation's bounded state, and how each event changes it.

Rasa replays a conversation's whole log to learn where it stands. Here each action leaves a `Move`, which
holds what the policies saw before it and what is needed to undo it, and old moves are dropped.
"""

import logging
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from dialogue.messages import Reply
from skills.rasa.engine.core.domain import LISTEN, SESSION_START, UNSET, Domain
from skills.rasa.engine.core.events import REJECTED, Event, executed
from skills.rasa.engine.nlu.parse import Parse

MAX_LOGGED_EVENTS = 200
MAX_LOGGED_CHARACTERS = 200_000
UNDOABLE_MOVES = 10
RECENT_INTENTS = 3


class Situation(NamedTuple):
    """All that the policies see of one moment."""

    previous: str = ""
    """The last action. It is empty at the start of a session."""
    intent: str = ""
    entities: tuple[str, ...] = ()
    slots: tuple[tuple[str, str], ...] = ()
    loop: str = ""


class Move(NamedTuple):
    action: str
    before: Situation
    hidden: bool
    """A rule chose it that no story uses, so stories are matched as if it hadn't happened."""
    was_rejected: bool
    overwritten: dict[str, Any]
    """The earlier values of the slots that were set between this action and the next."""
    derailed: bool
    """Between this action and the next, the loop ended or rejected a message."""


class Conversation(BaseModel):
    """What is stored between turns."""

    slots: dict[str, Any] = Field(default_factory=dict)
    """Those that have been set."""
    moves: list[Move] = Field(default_factory=list)
    heard: tuple[str, tuple[str, ...]] = ("", ())
    """The intent and entities that the policies see. A form's answers don't count."""
    loop: str = ""
    rejected: bool = False
    """The loop has refused a message, and hasn't run since."""
    checking: bool = False
    """The form waits for its answers to be checked, or for the one that is to be changed."""
    trigger: dict[str, Any] | None = None
    """The message that started the loop, for the action server."""
    paused: bool = False
    recent_intents: list[str] = Field(default_factory=list)
    last_message_at: float = 0
    log: list[Event] = Field(default_factory=list)
    """The latest events, kept only for an action server."""
    question: Reply | None = None
    """The open question, to ask again after a message that was not understood."""


class Tracker:
    def __init__(
        self,
        domain: Domain,
        state: Conversation | None = None,
        *,
        logs: bool = False,
        initial_values: Mapping[str, Any] | None = None,
    ) -> None:
        self.domain, self.state, self._logs = domain, state or Conversation(), logs
        self._initial = domain.initial_values if initial_values is None else initial_values
        self.message = Parse()
        self.followup: str | None = None
        self.just_rejected: str | None = None
        self.just_set: dict[str, Any] = {}
        """The slots that have been set since the last message."""

    def copy(self) -> "Tracker":
        state = self.state
        lists = {"slots": dict(state.slots), "moves": list(state.moves), "log": list(state.log)}
        twin = Tracker(self.domain)
        vars(twin).update(vars(self), state=state.model_copy(update=lists), just_set=dict(self.just_set))
        return twin

    def after(self, events: Iterable[Event]) -> "Tracker":
        twin = self.copy()
        twin.apply(events)
        return twin

    @property
    def slots(self) -> dict[str, Any]:
        return {**self._initial, **self.state.slots}

    @property
    def previous(self) -> str:
        return self.state.moves[-1].action if self.state.moves else ""

    @property
    def situation(self) -> Situation:
        state, domain = self.state, self.domain
        slots = domain.slot_features(self.slots) if domain.influential else ()
        return Situation(self.previous, *state.heard, slots, state.loop)

    def history(self) -> list[Situation]:
        return [*(move.before for move in self.state.moves), self.situation]

    def hear(self, message: Parse, channel: str | None = None, message_id: str | None = None) -> None:
        state = self.state
        self.message, self.followup, self.just_set = message, None, {}
        state.heard = message.intent, self.domain.entity_features(message.intent, message.entities)
        state.recent_intents = [*state.recent_intents, message.intent][-RECENT_INTENTS:]
        if self._logs:
            said: Event = {"event": "user", "text": message.text, "parse_data": message.in_rasa_shape()}
            self._log({**said, "input_channel": channel, "message_id": message_id, "metadata": {}})

    def act(self, action: str, *, hidden: bool = False) -> None:
        state = self.state
        self._log(executed(action))
        if (start := self.smooth_run_of(action)) is not None:
            self._fold_into(start)
        else:
            if state.moves and (self.followup or self.previous == state.loop):
                hidden = state.moves[-1].hidden
            state.moves.append(Move(action, self.situation, hidden, state.rejected, {}, False))
        self.followup = self.just_rejected = None
        if action == state.loop:
            state.rejected = False

    def smooth_run_of(self, action: str) -> int | None:
        """The move in which this loop last ran, if it has had every message since. Stories show it once."""
        moves = self.state.moves
        for at in reversed(range(len(moves) if action == self.state.loop else 0)):
            if moves[at].derailed:
                break
            if moves[at].action == action:
                return at
            if moves[at].before.previous == LISTEN:
                break
        return None

    def apply(self, events: Iterable[Event]) -> None:
        for event in events:
            if event["event"] == "action":
                self.act(str(event.get("name")))
            elif event["event"] == "user":
                self.hear(
                    Parse.from_rasa_shape({**(event.get("parse_data") or {}), "text": event.get("text")})
                )
            else:
                self._log(event)
                self._change(event)

    def trim(self, story_moves: int, rule_moves: int) -> None:
        """Drops what neither a policy nor `/back` can need."""
        state, recent = self.state, max(rule_moves, UNDOABLE_MOVES)
        older = [move for move in state.moves[:-recent] if not move.hidden]
        state.moves = older[max(len(older) - story_moves, 0) :] + state.moves[-recent:]
        del state.log[:-MAX_LOGGED_EVENTS]
        while sum(len(event.get("text") or "") for event in state.log) > MAX_LOGGED_CHARACTERS:
            del state.log[: len(state.log) // 2 + 1]

    def _change(self, event: Event) -> None:
        state, name = self.state, event.get("name") or ""
        match kind := event["event"]:
            case "slot":
                self._set(name, event.get("value"))
            case "active_loop" | "form":
                state.loop, state.rejected = name, False
                state.trigger = self.message.in_rasa_shape() if name and self._logs else None
                self._derail(not name)
            case "reset_slots":
                for slot in list(state.slots):
                    self._set(slot, self._initial.get(slot))
            case "followup":
                self.followup = name
            case "pause" | "resume":
                state.paused = kind == "pause"
            case "restart" | "session_started":
                self._start_again()
                self.followup = SESSION_START if kind == "restart" else None
            case "undo":
                self._undo_to(len(state.moves) - 1)
            case "rewind":
                self._undo_to(max((at for at, m in enumerate(state.moves) if m.action == LISTEN), default=0))
                self.message, self.followup = Parse(intent=state.heard[0]), LISTEN
                state.recent_intents = []
            case "reminder":
                logging.getLogger("parlour").warning("An action set a reminder, which Parlour can't do.")
            case _ if kind == REJECTED:
                self.just_rejected = name
                state.rejected |= name == state.loop
                self._derail(name == state.loop)

    def _set(self, name: str, value: Any) -> None:
        if name not in self.domain.slots:
            return
        if self.domain.slots[name].type == "list" and value and not isinstance(value, list):
            value = value if value == UNSET else [value]
        if moves := self.state.moves:
            moves[-1] = moves[-1]._replace(overwritten={name: self.slots.get(name), **moves[-1].overwritten})
        self.state.slots[name] = self.just_set[name] = value

    def _derail(self, derailed: bool) -> None:
        if derailed and (moves := self.state.moves):
            moves[-1] = moves[-1]._replace(derailed=True)

    def _fold_into(self, start: int) -> None:
        moves = self.state.moves
        overwritten = {
            name: old for move in reversed(moves[start:]) for name, old in move.overwritten.items()
        }
        moves[start:] = [moves[start]._replace(overwritten=overwritten)]
        self.state.heard = moves[start].before.intent, moves[start].before.entities

    def _undo_to(self, count: int) -> None:
        state = self.state
        while len(state.moves) > max(count, 0):
            move = state.moves.pop()
            state.slots |= move.overwritten
            state.heard = move.before.intent, move.before.entities
            state.loop, state.rejected = move.before.loop, move.was_rejected
        self.followup, self.just_set = None if state.moves else LISTEN, {}

    def _start_again(self) -> None:
        state = self.state
        vars(state).update(vars(Conversation(last_message_at=state.last_message_at, log=state.log[-2:])))
        self.message, self.just_set = Parse(), {}

    def _log(self, event: Event) -> None:
        if self._logs:
            self.state.log.append({**event, "timestamp": time.time()})
