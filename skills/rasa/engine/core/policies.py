"""Chooses the next action: by a rule, else a story that fits exactly, else the learned policy."""

from dataclasses import dataclass
from pathlib import Path

from skills.rasa.engine.core.domain import LISTEN, UNSET, Domain
from skills.rasa.engine.core.events import rejected
from skills.rasa.engine.core.learned import LearnedPolicy, Lesson
from skills.rasa.engine.core.recall import Recall, StoryView
from skills.rasa.engine.core.rules import Rules
from skills.rasa.engine.core.stories import ANYTHING, MAX_HISTORY, Stop, walk_rules, walk_stories
from skills.rasa.engine.core.tracker import Situation, Tracker
from skills.rasa.engine.project import Project, named

RECALLING = ("MemoizationPolicy", "AugmentedMemoizationPolicy")


@dataclass(frozen=True, slots=True)
class Decision:
    action: str
    reason: str
    hidden: bool = False


class Policies:
    def __init__(self, project: Project, domain: Domain, cache: Path | None) -> None:
        self._rule_options = named(project.policies, "RulePolicy")
        recalling, learning = named(project.policies, *RECALLING), named(project.policies, "TEDPolicy")
        self._forgets = named(project.policies, "AugmentedMemoizationPolicy") is not None
        self.rules, self._view = Rules(), StoryView()
        self._rules_in_stories: set[object] = set()
        self._lessons: list[Lesson] = []
        in_rules: list[Situation] = []

        def learn_rule(stop: Stop) -> None:
            self.rules.learn_rule(stop)
            in_rules.append(stop.tracker.situation)

        walk_rules(project.merged.rules if self._rule_options else [], domain, learn_rule)
        walk_stories(project.merged.stories, domain, self._learn_story)
        lessons = self._lessons
        in_stories = {situation for history, _ in lessons for situation in history}
        self._view.rule_slots = _slots(in_rules) - _slots(list(in_stories))
        self._view.rule_loops = {s.loop for s in in_rules} - {s.loop for s in in_stories} - {"", UNSET}
        longest = max((len(history) for history, _ in lessons), default=0)
        self._recall = Recall(min((recalling and recalling.max_history) or longest + 1, MAX_HISTORY))
        for history, action in lessons if recalling or learning else ():
            self._recall.learn(history, action)
        self._learned = LearnedPolicy(lessons, learning.max_history, cache) if learning and lessons else None
        self.story_moves = max(self._recall.length, self._learned.window if self._learned else 0)
        self._awaited = {h[-2][:2] for h, _ in lessons if len(h) > 2 and h[-1].previous == LISTEN}

    def decide(self, tracker: Tracker) -> Decision:
        if tracker.followup in tracker.domain.actions:
            return Decision(str(tracker.followup), "a follow-up action")
        barred, options = tracker.just_rejected, self._rule_options
        if options and (ruling := self.rules.decide(tracker)) and ruling.action != barred:
            return Decision(ruling.action, "a rule", ruling.source not in self._rules_in_stories)
        history = self._view.of(tracker)
        action = self._recall.next_action(history)
        if not action and self._forgets:
            recalled = map(self._recall.next_action, self._view.shortened(tracker, self._recall.length))
            action = next(filter(None, recalled), None)
        if action and action != barred:
            return Decision(action, "a story")
        falls_back = options is not None and options.enable_fallback_prediction
        for action, share in self._learned.ranking(history) if self._learned else ():
            if action != barred and share > (
                options.core_fallback_threshold if options and falls_back else 0
            ):
                return Decision(action, "the learned policy")
        return Decision(
            options.core_fallback_action_name if options and falls_back else LISTEN, "the fallback"
        )

    def story_goes_on(self, tracker: Tracker) -> bool:
        """Whether some story has the person speak again after what has just been said."""
        moves = tracker.state.moves
        return bool(moves) and moves[-1].before[:2] in self._awaited

    def _learn_story(self, stop: Stop) -> None:
        tracker = stop.tracker
        if tracker.smooth_run_of(stop.action) is not None or not tracker.previous:
            return
        self._lessons.append((tuple(tracker.history()[-MAX_HISTORY:]), stop.action))
        self.rules.learn_aside(stop)
        if ruling := self.rules.decide(as_if_rejected(tracker, stop.action)):
            self._rules_in_stories.add(ruling.source)


def contradictions(project: Project, domain: Domain) -> list[str]:
    """The rules and stories that a rule overrules. Rasa refuses to train with any."""
    rules, told, found = Rules(), project.merged, {}
    walk_rules(told.rules, domain, rules.learn_rule)

    def compare(stop: Stop, name: str) -> None:
        if stop.tracker.previous not in ("", ANYTHING):
            ruling = rules.decide(as_if_rejected(stop.tracker, stop.action))
            if ruling and ruling.rule is not None and ruling.action != stop.action:
                other = told.rules[ruling.rule].rule
                found[name] = (
                    f'{name} calls for {stop.action} where the rule "{other}" chooses {ruling.action}'
                )

    walk_rules(told.rules, domain, lambda stop: compare(stop, f'the rule "{told.rules[stop.story].rule}"'))
    walk_stories(
        told.stories, domain, lambda stop: compare(stop, f'the story "{told.stories[stop.story].story}"')
    )
    return list(found.values())


def as_if_rejected(tracker: Tracker, action: str) -> Tracker:
    """Stories don't spell out that a form rejects a message. They just go on with another action."""
    loop = tracker.state.loop
    if loop not in ("", UNSET, action) and tracker.previous != loop and not tracker.state.rejected:
        tracker.apply([rejected(loop)])
    return tracker


def _slots(situations: list[Situation]) -> set[str]:
    return {name for situation in situations for name, _ in situation.slots}
