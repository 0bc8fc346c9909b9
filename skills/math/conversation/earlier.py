"""Keeps an answer to an earlier problem from being marked against the one in hand."""

import re

from dialogue.languages import ENGLISH, current_language
from dialogue.skill import Choice, Reply, Turn
from dialogue.text.numbers import whole_number
from skills.math.engine.questions.problems import read_question
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.restating import restated
from skills.math.engine.translation import question_in_language
from skills.math.state import Exercise, MathState

MOST_KEPT = 4

_NUMBERED = r"(?:first|second|third|fourth|fifth|\d{1,2}(?:st|nd|rd|th))"
_PROBLEM = r"(?:one|problem|question|sum|exercise)"
_REFERENCE = re.compile(
    rf"\b(?:(?P<numbered>{_NUMBERED} {_PROBLEM}|(?:question|problem|q) ?\d{{1,2}}|for the {_NUMBERED})"
    rf"|(?:previous|earlier|other|last) {_PROBLEM}|{_PROBLEM} (?:before|from before|from earlier))\b",
    re.IGNORECASE,
)
_CHOICE = re.compile(rf"(?i)(?:the |problem |number |question )?({_NUMBERED}|\d)(?: {_PROBLEM})?\.?")


def remember(state: MathState, before: Exercise | None) -> None:
    """`before` was in hand when the turn began."""
    in_hand = state.exercise and _identity(state.exercise)
    if before and _identity(before) not in (in_hand, *map(_identity, state.earlier)):
        state.earlier.append(before)
    state.earlier = [each for each in state.earlier if _identity(each) != in_hand][-MOST_KEPT:]


def may_be_meant(text: str, state: MathState, exercise: Exercise) -> bool:
    """Whether the text points at a problem by its place, or by a task that only an earlier one has."""
    tasks = set(read_question(text)[0].cues("tasks")) - {exercise.task}
    return any(each.task in tasks for each in state.earlier) or bool(
        state.earlier and _REFERENCE.search(restated(text))
    )


def is_another_question(text: str, number: int) -> bool:
    """In a quiz, whose open question has this number."""
    found = _REFERENCE.search(restated(text))
    return bool(found and (whole_number(found[0]) != number if found["numbered"] else number > 1))


def ask_which(turn: Turn, answer: str, state: MathState, exercise: Exercise) -> Reply:
    state.unplaced = answer
    choices = [
        Choice(title=f"{number}. {_title(each)}", value=f"problem {number}")
        for number, each in enumerate([*state.earlier, exercise], 1)
    ]
    return turn.offer("answer_to_which", answer=answer, choices=choices)


def chosen(text: str, state: MathState) -> Exercise | None:
    """The problem that a reply to `ask_which` names."""
    found = _CHOICE.fullmatch(restated(text).rstrip(" ;")) if state.unplaced else None
    offered = dict(enumerate([*state.earlier, state.exercise], 1))
    return offered.get(whole_number(found[1]) or 0) if found else None


def _title(exercise: Exercise) -> str:
    if current_language() == ENGLISH:
        return f"{exercise.task} {exercise.formula}".strip()
    asking = vocabulary().asking.get(exercise.task)
    return question_in_language(f"{asking.format(exercise.formula)}.") if asking else exercise.formula


def _identity(exercise: Exercise) -> tuple[str, str]:
    return exercise.task, exercise.formula
