"""One turn of a form: take the answer, have it validated, and ask for what is still missing."""

from dataclasses import dataclass
from typing import Any

from skills.rasa.engine.core.checking_answers import AnswerCheck
from skills.rasa.engine.core.domain import LISTEN, REQUESTED_SLOT, Domain
from skills.rasa.engine.core.events import (
    Event,
    executed,
    has_rejection,
    loop_set,
    rejected,
    slot_set,
    slots_in,
)
from skills.rasa.engine.core.mappings import Perform, extract_slots, overruled
from skills.rasa.engine.core.tracker import Tracker


def question_for(form: str, slot: str, domain: Domain) -> str | None:
    names = (f"{kind}_ask_{subject}" for subject in (f"{form}_{slot}", slot) for kind in ("action", "utter"))
    return next((name for name in names if name in domain.actions), None)


@dataclass(frozen=True)
class FormTurn:
    name: str
    tracker: Tracker
    perform: Perform
    check: AnswerCheck

    async def run(self, *, resumed: bool) -> list[Event]:
        """`resumed` says that the last message was no answer, and that the form should just ask again."""
        if self.tracker.state.loop != self.name:
            events = await self._start()
        elif self.tracker.previous == LISTEN and not resumed:
            events = await self._take_answer()
        else:
            events = await self._validate({}, self.tracker)
        if has_rejection(events):
            return events
        ended = _is_over(events)
        events += [slot_set(REQUESTED_SLOT, None)] if ended else await self._ask(events)
        draft = self._draft(self.tracker, events)
        question = self.check.question(self.name, draft) if _is_over(events) and not ended else None
        self.tracker.state.checking = question is not None
        if question:
            return [*events, question]
        return [*events, loop_set(None)] if _is_over(events) else events

    @property
    def _required(self) -> list[str]:
        return self.tracker.domain.forms[self.name].required_slots

    async def _start(self) -> list[Event]:
        """The message is read again, for the mappings that apply only inside this form."""
        draft = self.tracker.after([loop_set(self.name)])
        extracted = [event for event in await extract_slots(draft, self.perform) if event["event"] == "slot"]
        draft.apply(extracted)
        given = {name: value for name in self._required if (value := draft.slots.get(name)) is not None}
        return [loop_set(self.name), *overruled(extracted, await self._validate(given, draft))]

    async def _take_answer(self) -> list[Event]:
        requested = self.tracker.slots[REQUESTED_SLOT]
        given = {n: value for n, value in self.tracker.just_set.items() if n in (*self._required, requested)}
        events = await self._validate(given, self.tracker)
        answered = given or slots_in(events).keys() - {REQUESTED_SLOT} or has_rejection(events)
        return events if answered or not requested else [rejected(self.name)]

    async def _validate(self, given: dict[str, Any], tracker: Tracker) -> list[Event]:
        if (validator := f"validate_{self.name}") not in tracker.domain.custom_actions:
            return self.check.refusals(given, tracker)
        return await self.perform(
            validator, self._draft(tracker, [slot_set(*pair) for pair in given.items()])
        )

    async def _ask(self, events: list[Event]) -> list[Event]:
        draft, asking = self._draft(self.tracker, events), []
        if not (slot := slots_in(events).get(REQUESTED_SLOT)):
            slot = next((name for name in self._required if draft.slots.get(name) is None), None)
            asking = [slot_set(REQUESTED_SLOT, slot)]
        question = question_for(self.name, slot, draft.domain) if slot else None
        return asking + (await self.perform(question, draft) if question else [])

    def _draft(self, tracker: Tracker, events: list[Event]) -> Tracker:
        """The SDK takes the slot events after the last action for those that it should validate."""
        requested = tracker.slots[REQUESTED_SLOT] if tracker.state.loop == self.name else None
        return tracker.after([slot_set(REQUESTED_SLOT, requested), executed(self.name), *events])


def _is_over(events: list[Event]) -> bool:
    loops = [event.get("name") for event in events if event["event"] == "active_loop"]
    return slots_in(events).get(REQUESTED_SLOT, True) is None or loops[-1:] == [None]
