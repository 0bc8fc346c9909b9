"""Finds a conversation among the stories, exactly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from skills.rasa.engine.core.domain import LISTEN
from skills.rasa.engine.core.tracker import Move, Situation, Tracker

History = tuple[Situation, ...]


@dataclass
class StoryView:
    """Shows a conversation as stories tell it: without the turns, slots and forms that only rules know."""

    rule_slots: set[str] = field(default_factory=set)
    rule_loops: set[str] = field(default_factory=set)

    def of(self, tracker: Tracker) -> History:
        return self._visible(tracker.state.moves, tracker.history())

    def shortened(self, tracker: Tracker, most: int) -> Iterator[History]:
        """The conversation as if it had begun at each later action, with no memory of what came before."""
        moves, history = tracker.state.moves, tracker.history()
        initial = tracker.domain.slot_features(tracker.domain.initial_values)
        for start in range(max(len(moves) - 2 * most, 0), len(moves)):
            told, heard, looped = [Situation(slots=initial)], False, False
            changed: set[str] = set()
            for move, after in zip(moves[start:], history[start + 1 :], strict=True):
                heard |= move.action == LISTEN
                looped |= move.before.loop != after.loop
                changed |= move.overwritten.keys()
                values = (
                    dict(initial)
                    | dict.fromkeys(changed, "")
                    | {n: f for n, f in after.slots if n in changed}
                )
                slots = tuple((name, values[name]) for name in tracker.domain.influential if values.get(name))
                message = (after.intent, after.entities) if heard else ("", ())
                told.append(Situation(after.previous, *message, slots, after.loop if looped else ""))
            yield self._visible(moves[start:], told)

    def _visible(self, moves: Sequence[Move], history: Sequence[Situation]) -> History:
        shown: list[Situation] = []
        previous = None
        for at, now in enumerate(history):
            if 0 < at < len(moves) and moves[at].hidden:
                previous = now.previous if previous is None else previous
                continue
            if shown and now.previous != LISTEN and now[1:3] != shown[-1][1:3]:
                now = now._replace(intent=shown[-1].intent, entities=shown[-1].entities)
            if previous is not None:
                now, previous = now._replace(previous=previous), None
            if now.slots and self.rule_slots:
                now = now._replace(slots=tuple(pair for pair in now.slots if pair[0] not in self.rule_slots))
            shown.append(now._replace(loop="") if now.loop in self.rule_loops else now)
        return tuple(shown)


class Recall:
    """What the stories do after each run of at most `length` situations, where they all agree."""

    def __init__(self, length: int) -> None:
        self.length = length
        self._next: dict[History, str | None] = {}

    def learn(self, history: History, action: str) -> None:
        key = history[-self.length :]
        self._next[key] = action if self._next.get(key, action) == action else None

    def next_action(self, history: History) -> str | None:
        return self._next.get(history[-self.length :])
