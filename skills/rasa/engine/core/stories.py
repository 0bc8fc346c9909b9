"""Walks rules and stories, through every `or` and checkpoint, stopping before each action."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from skills.rasa.engine.core.domain import LISTEN, UNSET, Domain
from skills.rasa.engine.core.events import loop_set, slot_set
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.nlu.examples import read_annotated
from skills.rasa.engine.nlu.parse import Entity, Parse, read_payload
from skills.rasa.engine.schema import Rule, Step, Story

ANYTHING = "..."
"""Stands before a rule's first step, for whatever came earlier."""
MAX_HISTORY = 40
MAX_BRANCHES = 500
"""How many different conversations are followed through any one step or checkpoint."""
MAX_VISITS = 2
"""How often one conversation may go round a cycle of checkpoints."""


@dataclass(frozen=True)
class Stop:
    """The conversation just before an action that a story calls for. The tracker moves on afterwards."""

    tracker: Tracker
    action: str
    story: int
    step: int


@dataclass(frozen=True)
class _Branch:
    tracker: Tracker
    visited: tuple[tuple[int, int], ...] = ()


def is_end_to_end(steps: Sequence[Step]) -> bool:
    """Whether the steps give bare text where an intent or an action should be."""
    return any(
        step.bot or (step.user and not step.intent) or is_end_to_end(step.alternatives) for step in steps
    )


def message_of(step: Step, domain: Domain) -> Parse:
    intent = (step.intent or "").strip().removeprefix("/")
    base = intent.partition("/")[0]
    said = read_annotated(intent, (step.user or "").strip())
    payload = read_payload(said.text, domain.intents, domain.entities)
    entities = (payload or said).entities if step.user else list(_listed_entities(step.entities))
    return Parse(
        text=said.text,
        intent=base,
        entities=entities,
        retrieved={base: (intent, 1)} if intent != base else {},
    )


def walk_rules(rules: Sequence[Rule], domain: Domain, visit: Callable[[Stop], None]) -> None:
    walker = _Walker(domain, visit, absent=UNSET)
    for position, rule in enumerate(rules):
        branches = [] if is_end_to_end(rule.steps) else [_Branch(Tracker(domain, initial_values={}))]
        for step in rule.condition:
            branches = walker.take(step, branches, position, 0)
        for branch in branches if not rule.conversation_start else ():
            branch.tracker.act(ANYTHING)
        for at, step in enumerate(rule.steps):
            branches = walker.take(step, branches, position, at)
        for branch in branches if rule.wait_for_user_input else ():
            walker.listen(branch.tracker, position, len(rule.steps) - 1)


def walk_stories(stories: Sequence[Story], domain: Domain, visit: Callable[[Stop], None]) -> None:
    """A checkpoint that opens a story is a way in. Any other is a way out, and the story also goes on."""
    walker = _Walker(domain, visit, absent=None)
    entries: dict[str, list[tuple[int, int]]] = {}
    pending: deque[tuple[int, int, list[_Branch]]] = deque()
    for position, story in enumerate(stories):
        opening = next((at for at, step in enumerate(story.steps) if not step.checkpoint), len(story.steps))
        for at, step in enumerate(story.steps[:opening]):
            entries.setdefault(str(step.checkpoint), []).append((position, at))
        if not opening and not is_end_to_end(story.steps):
            pending.append((position, 0, [_Branch(Tracker(domain))]))
    arrived: dict[tuple[int, int], set[object]] = {}
    while pending:
        position, start, branches = pending.popleft()
        steps, opened = stories[position].steps, False
        for at, step in enumerate(steps[start:], start):
            if not step.checkpoint:
                branches, opened = walker.take(step, branches, position, at), True
            for entry in entries.get(step.checkpoint or "", ()) if opened else ():
                gate = stories[entry[0]].steps[entry[1]]
                if admitted := _admit(branches, gate, entry, arrived.setdefault(entry, set())):
                    pending.append((*entry, admitted))
        for branch in branches if steps and not steps[-1].checkpoint else ():
            walker.listen(branch.tracker, position, len(steps) - 1)


def _admit(branches: list[_Branch], gate: Step, entry: tuple[int, int], seen: set[object]) -> list[_Branch]:
    wanted = {
        name: value for each in gate.slot_was_set if isinstance(each, dict) for name, value in each.items()
    }
    admitted = []
    for branch in branches:
        tracker, key = branch.tracker, tuple(branch.tracker.history()[-MAX_HISTORY:])
        fits = all(tracker.slots.get(name) == value for name, value in wanted.items())
        if fits and key not in seen and len(seen) < MAX_BRANCHES and branch.visited.count(entry) < MAX_VISITS:
            seen.add(key)
            admitted.append(_Branch(tracker.copy(), (*branch.visited, entry)))
    return admitted


@dataclass(frozen=True)
class _Walker:
    domain: Domain
    visit: Callable[[Stop], None]
    absent: str | None
    """What `null` means for a slot or a loop."""

    def take(self, step: Step, branches: list[_Branch], story: int, at: int) -> list[_Branch]:
        if step.alternatives:
            # Taken in turn, so that every alternative survives the limit.
            forks = [
                self.take(option, [_Branch(b.tracker.copy(), b.visited) for b in branches], story, at)
                for option in step.alternatives
            ]
            return [fork for each in zip(*forks, strict=False) for fork in each][:MAX_BRANCHES]
        for tracker in (branch.tracker for branch in branches):
            if step.intent:
                self.listen(tracker, story, at)
                tracker.hear(message_of(step, self.domain))
                tracker.apply(slot_set(*pair) for pair in self._filled_by(tracker.message.entities))
            elif step.action:
                self.visit(Stop(tracker, step.action, story, at))
                tracker.act(step.action)
            elif step.slot_was_set:
                tracker.apply(slot_set(*pair) for pair in self._listed_slots(step))
            elif "active_loop" in step.model_fields_set:
                tracker.apply([loop_set(step.active_loop or self.absent)])
        return branches

    def listen(self, tracker: Tracker, story: int, at: int) -> None:
        if tracker.previous != LISTEN:
            self.visit(Stop(tracker, LISTEN, story, at))
            tracker.act(LISTEN)

    def _listed_slots(self, step: Step) -> Iterator[tuple[str, Any]]:
        for each in step.slot_was_set:
            if isinstance(each, dict):
                yield from ((name, self.absent if value is None else value) for name, value in each.items())
            elif slot := self.domain.slots.get(each):
                yield each, "filled" if slot.type in ("text", "list") else self.absent

    def _filled_by(self, entities: list[Entity]) -> Iterator[tuple[str, Any]]:
        """In a story, an entity fills each slot that takes it outside a form."""
        for name, slot in self.domain.slots.items() if entities and self.domain.entities_fill_slots else ():
            values = [
                entity.value
                for mapping in slot.mappings
                if mapping.type == "from_entity"
                and not (mapping.conditions and mapping.conditions[0].active_loop)
                for entity in entities
                if (entity.entity, entity.role, entity.group) == (mapping.entity, mapping.role, mapping.group)
            ]
            if values:
                yield name, values if slot.type == "list" else values[-1]


def _listed_entities(listed: list[str | dict[str, Any]]) -> Iterator[Entity]:
    for each in listed:
        labels = {each: ""} if isinstance(each, str) else dict(each)
        role, group = (str(labels.pop(key)) if key in labels else None for key in ("role", "group"))
        for name, value in labels.items():
            yield Entity(entity=name, value=value, role=role, group=group)
