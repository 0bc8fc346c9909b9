"""A worked solution: its steps, and how they are written."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from skills.math.engine.reading.printing import show
from skills.math.engine.reading.units import unit_label
from skills.math.engine.tree import Node, rewrite

MAX_STEPS = 16

_SCHOOL_SIGNS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"(?<=[\w)])·(?=[A-Za-df-z](?![a-z]))(?<!\^\d·)": "",
        r"(?<=[\w)])·(?=[a-z]|π)": " ",
        r"(?<=[a-z)])·(?=\([^()]*[a-z])|(?<=\^\d)·(?=\([^()]*[a-z])": "",
        r"·|(?<=\d\))(?=\([-\d ./]+\))|(?<=\d)(?=\(-?[\d ./]+\))": " × ",
        r"(?<=\d)\((\d+[a-z](?:\^\d+)?)\)(?!\^)": r" × \1",
        r"(?<=\d/\d\))/(?=[\d(])|(?<=/\d\d\))/(?=[\d(])|(?<=\d)/(?=\(-?\d+/\d+\))": " ÷ ",
        r"(?<![\w^/])\(((?:\d+ )?\d+/\d+)\)(?= [×÷])|(?<=[×÷] )\(((?:\d+ )?\d+/\d+)\)(?!\^)": r"\1\2",
        r"-\((\d*[a-z]?/\d+|\d+ sqrt\(\d+\))\)(?![\^!])": r"-\1",
        r"-\((\d*[a-z](?:\^\d+|\^\(-\d+\))?(?: ?[a-z](?:\^\d+)?)*)\)(?![\^!])": r"-\1",
        r"^([\d.]+) sterling$": r"£\1",
        r"^([\d.]+) dollar$": r"$\1",
        r"^([\d.]+) euro$": r"€\1",
        r"\^\((-\d+)\)": r"^\1",
    }.items()
]


class Step(NamedTuple):
    key: str
    """What to do, as `step_KEY` in skill.yml says it. It is also the hint."""
    values: Mapping[str, str]
    line: Node
    """What doing it leads to."""


class Solution:
    def __init__(self, start: Node) -> None:
        self.start = start
        self.steps: list[Step] = []

    @property
    def answer(self) -> Node:
        return self.steps[-1].line if self.steps else self.start

    @property
    def lines(self) -> list[Node]:
        return [self.start, *(step.line for step in self.steps)]

    @property
    def keys(self) -> list[str]:
        return [step.key for step in self.steps]

    def add(self, key: str, line: Node, /, **values: Node | int | str) -> None:
        """A step that changes nothing is left out."""
        if written(line) != written(self.answer):
            shown = {
                name: written(each) if isinstance(each, Node) else str(each) for name, each in values.items()
            }
            self.steps.append(Step(key, shown, line))


def written(node: Node) -> str:
    """As a school book would print it."""
    text = show(
        rewrite(
            node, lambda each: each._replace(text=unit_label(each.text)) if each.op == "quantity" else each
        )
    )
    for pattern, plain in _SCHOOL_SIGNS:
        text = pattern.sub(plain, text)
    return text
