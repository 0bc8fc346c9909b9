"""Rules, and the built-in ones: a form keeps the floor, and gets it back after a rule has answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skills.rasa.engine.core.domain import INTENT_ACTIONS, LISTEN, UNSET
from skills.rasa.engine.core.stories import ANYTHING, Stop
from skills.rasa.engine.core.tracker import Situation, Tracker
from skills.rasa.engine.nlu.parse import FALLBACK_INTENT

Pattern = tuple[Situation, ...]
"""The last situations of a conversation. What they leave empty can be anything."""


@dataclass(frozen=True)
class Ruling:
    action: str
    source: object
    """Identifies the rule, so that its turns can be hidden from stories that don't use it."""
    rule: int | None = None


class _Aside(NamedTuple):
    """A moment at which a story or a rule goes its own way while a form is active."""

    earlier_action: str
    situation: Situation
    resumes: bool
    """It goes back to the form after a message that is no answer. Otherwise it keeps the form waiting."""


class Rules:
    def __init__(self) -> None:
        self._by_previous: dict[str, dict[Pattern, Ruling]] = {}
        self._asides: dict[str, set[_Aside]] = {}
        self._answered: set[tuple[str, str]] = set()
        self.longest = 1

    def learn_rule(self, stop: Stop) -> None:
        history = stop.tracker.history()
        start = max((at + 1 for at, each in enumerate(history) if each.previous == ANYTHING), default=0)
        if (pattern := tuple(history[start:])) and pattern[-1].previous:
            ruling = Ruling(stop.action, pattern, stop.story)
            self._by_previous.setdefault(pattern[-1].previous, {}).setdefault(pattern, ruling)
            if (
                pattern[-1].previous == LISTEN
                and not pattern[-1].loop
                and stop.action not in stop.tracker.domain.forms
            ):
                self._answered.add(("", pattern[-1].intent))
            self.longest = max(self.longest, len(pattern))
            self.learn_aside(stop)

    def learn_aside(self, stop: Stop) -> None:
        now, moves = stop.tracker.situation, stop.tracker.state.moves
        if now.loop not in ("", UNSET, stop.action) and now.previous == LISTEN:
            self._answered.add((now.loop, now.intent))
        if now.loop not in ("", UNSET) and (now.previous == LISTEN) == (stop.action == now.loop):
            earlier = moves[-1].before.previous if moves else ""
            aside = _Aside("" if earlier == ANYTHING else earlier, now, now.previous == LISTEN)
            self._asides.setdefault(now.previous, set()).add(aside)

    def decide(self, tracker: Tracker) -> Ruling | None:
        loop, previous = tracker.state.loop.removeprefix(UNSET), tracker.previous
        if previous == LISTEN and (action := INTENT_ACTIONS.get(tracker.message.intent)):
            return Ruling(action, action)
        if loop and not tracker.state.rejected:
            return Ruling(LISTEN if previous == loop else loop, (loop, previous == loop))
        candidates = self._by_previous.get(previous)
        history = tracker.history() if candidates else []
        pattern = max((p for p in candidates or () if _ends_with(history, p)), key=_detail, default=None)
        if not candidates or pattern is None:
            return None
        ruling = candidates[pattern]
        if loop and ruling.action == LISTEN and pattern[-1].loop in ("", UNSET):
            return (
                None if self._is_aside(tracker, resumes=False) else Ruling(loop, ruling.source, ruling.rule)
            )
        return ruling

    def answers_in(self, loop: str, intent: str) -> bool:
        """Whether the project says what to do with this intent while the loop is active."""
        return intent != FALLBACK_INTENT and not self._answered.isdisjoint([(loop, intent), ("", intent)])

    def resumes_loop(self, tracker: Tracker) -> bool:
        """Whether a form that runs now should ask again, and not take the last message for an answer."""
        return tracker.state.rejected and self._is_aside(tracker, resumes=True)

    def _is_aside(self, tracker: Tracker, *, resumes: bool) -> bool:
        *_, earlier, now = Situation(), *tracker.history()
        return any(
            aside.resumes == resumes
            and aside.earlier_action in ("", earlier.previous)
            and _fits(now, aside.situation)
            for aside in self._asides.get(now.previous, ())
        )


def _ends_with(history: Sequence[Situation], pattern: Pattern) -> bool:
    return len(history) >= len(pattern) and all(map(_fits, reversed(history), reversed(pattern)))


def _fits(actual: Situation, wanted: Situation) -> bool:
    if actual.previous != wanted.previous or wanted.intent not in ("", actual.intent):
        return not actual.previous and not wanted.previous
    slots = dict(actual.slots)
    return not wanted.previous or (
        wanted.entities in ((), actual.entities)
        and wanted.loop in ("", actual.loop or UNSET)
        and all(slots.get(name, UNSET) == feature for name, feature in wanted.slots)
    )


def _detail(pattern: Pattern) -> int:
    """Of two rules that fit, the one that says more wins."""
    return sum(
        1 + bool(each.intent) + bool(each.loop) + len(each.entities) + len(each.slots) for each in pattern
    )
