"""Notices an answer that only repeats its question."""

from contextlib import suppress
from functools import lru_cache

from skills.math.engine.comparing.shapes import solved
from skills.math.engine.questions.sentences import formulas_in
from skills.math.engine.reading.reader import read
from skills.math.engine.tree import Node, in_order, unsigned
from skills.math.engine.verdict import UndecidableError


def retypes(question: str, reference: Node, answer: Node) -> bool:
    """Whether the answer is a formula of the question, and the reference is not."""
    asked, count = _formulas(question)
    given = _value(answer)
    if given.op in ("derivative", "integral") and in_order(given.args[0]) in asked:
        return reference.op != given.op
    # Among the numbers of a word problem, one may be the answer by chance.
    if not unsigned(given).args and (count > 1 or not unsigned(_value(reference)).args):
        return False
    return given in asked and _value(reference) not in asked


def _value(tree: Node) -> Node:
    parts = solved(tree)
    return in_order(parts[1] if parts else tree)


@lru_cache(maxsize=256)
def _formulas(question: str) -> tuple[frozenset[Node], int]:
    """Every reading of every formula, and how many formulas there are."""
    formulas = formulas_in(question)
    trees: set[Node] = set()
    for formula in formulas:
        with suppress(UndecidableError):
            reading = read(formula.rstrip("=?_ "))
            trees |= {_value(reading.plain), _value(reading.measured or reading.plain)}
    return frozenset(trees), len(formulas)
