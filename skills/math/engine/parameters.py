"""The parameters of a question in a bank: their values, and the texts that they fill."""

import random
import re
from collections.abc import Mapping
from typing import Any

from pydantic import RootModel, field_validator

from skills.math.engine.comparing.shapes import split_chain
from skills.math.engine.numeric.evaluation import evaluate, holds
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.values import Value, display
from skills.math.engine.questions.vocabulary import entries
from skills.math.engine.reading.reader import read
from skills.math.engine.rules import Text
from skills.math.engine.tree import Node, variables
from skills.math.engine.verdict import UndecidableError

ATTEMPTS = 1000
CONDITIONS = "where"

_RANGE = re.compile(r"(-?\d{1,9}) ?\.\. ?(-?\d{1,9})")
_PLACE = re.compile(r"\{\{([^{}]+)\}\}")


class Parameters(RootModel[dict[str, Text]]):
    """Each letter has a range such as `2..9`, or a list of values. `where` has conditions such as `a > b`."""

    @staticmethod
    def listed(value: Any) -> Any:
        """A sheet's cell holds `a: 2..9; b: 1, 2, 5`."""
        if not isinstance(value, str):
            return value
        return {
            name.strip(): values for name, _, values in (each.partition(":") for each in value.split(";"))
        }

    @field_validator("root")
    @classmethod
    def _named_by_letters(cls, root: dict[str, str]) -> dict[str, str]:
        for name in root.keys() - {CONDITIONS}:
            if _tree(name).op != "var":
                raise ValueError(f'"{name}" can\'t be a parameter; use one letter other than e or i')
        return root

    def draw(self, generator: random.Random) -> dict[str, str]:
        conditions = [split_chain(_tree(each)) for each in _listed(self.root.get(CONDITIONS, ""))]
        for _ in range(ATTEMPTS):
            values = {
                name: _one_of(each, generator) for name, each in self.root.items() if name != CONDITIONS
            }
            if all(holds(each, _point(each, values)) for each in conditions):
                return values
        raise ValueError(f"no values that I tried meet {self.root[CONDITIONS]}; widen the ranges")


def filled(text: str, values: Mapping[str, str]) -> str:
    """Raises `ValueError` for a place that can't be worked out."""

    def value(place: re.Match[str]) -> str:
        tree = _tree(place[1])
        try:
            with TimeLimit():
                shown = display(evaluate(tree, _point(tree, values)))
        except (ArithmeticError, UndecidableError):
            raise ValueError(
                f"{place[0]} has no value for {dict(values)}; add a condition under where"
            ) from None
        follows_sign = text[: place.start()].rstrip()[-1:] in tuple("+-*/^×÷")
        is_base = text[place.end() :][:1] == "^"
        return f"({shown})" if not shown.replace(".", "").isdigit() and (follows_sign or is_base) else shown

    return _PLACE.sub(value, text)


def _listed(text: str) -> list[str]:
    return entries(text.replace(";", ","))


def _one_of(values: str, generator: random.Random) -> str:
    if bounds := _RANGE.fullmatch(values.strip()):
        return str(generator.randint(*sorted(map(int, bounds.groups()))))
    if not _listed(values):
        raise ValueError("a parameter needs a range such as 2..9, or a list of values")
    return generator.choice(_listed(values))


def _tree(text: str) -> Node:
    try:
        return read(text).plain
    except UndecidableError:
        raise ValueError(f'"{text}" can\'t be read as mathematics') from None


def _point(tree: Node, values: Mapping[str, str]) -> dict[str, Value]:
    if unknown := sorted(variables(tree) - values.keys()):
        raise ValueError(f'"{unknown[0]}" is not among the parameters')
    numbers = {name: _tree(values[name]) for name in variables(tree)}
    if any(map(variables, numbers.values())):
        raise ValueError("the values of a parameter must be numbers")
    return {name: evaluate(each, {}) for name, each in numbers.items()}
