"""Runs Rasa's test stories: each action must be the one predicted, and each text must be understood."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from dialogue.skill import Tested
from skills.rasa.engine.bot import Bot
from skills.rasa.engine.core.domain import Domain
from skills.rasa.engine.core.policies import as_if_rejected
from skills.rasa.engine.core.stories import Stop, is_end_to_end, message_of, walk_stories
from skills.rasa.engine.nlu.parse import Entity
from skills.rasa.engine.project import Source
from skills.rasa.engine.schema import Step, Story

Depth = Literal["actions", "intents", "entities"]


def run_stories(bot: Bot, files: Sequence[Path], depth: Depth) -> list[Tested]:
    """No action is run, so no action server is needed. A checkpoint may lead into another file."""
    started = time.perf_counter()
    sources = [Source.read(path) for path in files]
    placed = [(s.file, at, story) for s in sources for at, story in enumerate(s.document.stories)]
    stories = [story for _, _, story in placed]
    for story in stories:
        _move_retrieval_to_intents(story, bot.domain)
    faults: dict[int, tuple[int, str]] = {}
    reached: set[int] = set()

    def compare(stop: Stop) -> None:
        reached.add(stop.story)
        tracker = stop.tracker
        if not tracker.previous or stop.story in faults:
            return
        decision = bot.policies.decide(tracker)
        if decision.action != stop.action and decision.action == tracker.state.loop:
            decision = bot.policies.decide(as_if_rejected(tracker, stop.action))
        if decision.action != stop.action:
            faults[stop.story] = (
                stop.step,
                f"expected {stop.action}, but {decision.reason} chose {decision.action}",
            )

    walk_stories(stories, bot.domain, compare)
    for position, story in enumerate(stories):
        if is_end_to_end(story.steps):
            faults[position] = 0, "each `user` needs an `intent`, and `bot` steps are not supported"
        elif position not in reached:
            faults[position] = 0, "this story has no action, or no checkpoint leads to it"
        elif depth != "actions" and (fault := _misunderstanding(bot, story, depth)):
            faults[position] = min(fault, faults.get(position, fault))
    seconds = (time.perf_counter() - started) / max(len(stories), 1)
    results = []
    for position, (file, at, story) in enumerate(placed):
        step, cause = faults.get(position, (0, ""))
        failure = (
            f"{file.error(['stories', at, 'steps', step], cause)}{_transcript(story, step)}"
            if cause
            else None
        )
        results.append(Tested(story.story, file.path, failure, seconds))
    return results


def _move_retrieval_to_intents(story: Story, domain: Domain) -> None:
    """To expect `utter_faq/hours` is to expect `utter_faq`, after a message understood as `faq/hours`."""
    message = Step()
    for step in story.steps:
        message = step if step.intent else message
        intent = (step.action or "").removeprefix("utter_")
        base, slash, _ = intent.partition("/")
        if slash and base in domain.retrieval_intents and message.intent in (base, intent):
            step.action, message.intent = f"utter_{base}", intent


def _misunderstanding(bot: Bot, story: Story, depth: Depth) -> tuple[int, str] | None:
    said = [
        (at, each) for at, step in enumerate(story.steps) for each in (step, *step.alternatives) if each.user
    ]
    for at, step in said:
        meant = message_of(step, bot.domain)
        parse = bot.interpreter.parse(meant.text)
        if meant.full_intent not in (parse.intent, parse.full_intent):
            return at, f"expected the intent {meant.full_intent}, but understood {parse.full_intent}"
        if depth == "entities" and _listed(meant.entities) != _listed(parse.entities):
            return at, f"expected the entities {_listed(meant.entities)}, but found {_listed(parse.entities)}"
    return None


def _listed(entities: Sequence[Entity]) -> list[str]:
    return sorted({f"{entity.entity}={entity.value}" for entity in entities})


def _transcript(story: Story, failed: int) -> str:
    lines = [(at, _line(step)) for at, step in enumerate(story.steps[: failed + 1])]
    return "".join(f"\n  {'>' if at == failed else ' '} {line}" for at, line in lines)


def _line(step: Step) -> str:
    given = step.model_dump(exclude_unset=True, by_alias=True)
    return ", ".join(f"{key}: {str(value).strip()}" for key, value in given.items())
