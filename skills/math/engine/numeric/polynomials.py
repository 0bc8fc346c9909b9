"""Expressions as exact fractions of polynomials, for the forms that a question may require."""

from typing import Any

from flint import fmpq_mpoly_ctx

from skills.math.engine.numeric.limits import check_time
from skills.math.engine.numeric.values import literal
from skills.math.engine.numeric.zeros import is_whole_literal
from skills.math.engine.tree import Node, unsigned
from skills.math.engine.verdict import UndecidableError

MAX_DEGREE = 60
MAX_TERMS = 2000

_ARITHMETIC = frozenset({"add", "mul", "neg", "div", "mixed"})


def as_fractions(*nodes: Node) -> list[tuple[Any, Any]]:
    """The numerator and denominator of each, uncancelled. Whatever is not rational acts as a variable."""
    atoms = list(dict.fromkeys(atom for node in nodes for atom in _atoms(node)))
    ring: Any = fmpq_mpoly_ctx.get(("x", max(len(atoms), 1)))
    generators = dict(zip(atoms, ring.gens(), strict=False))
    one = ring.constant(1)

    def fraction(node: Node) -> tuple[Any, Any]:
        if node in generators:
            return generators[node], one
        if node.op == "num":
            return ring.constant(literal(node.text)), one
        top, bottom = fraction(node.args[0])
        if node.op == "neg":
            return -top, bottom
        if node.op == "pow":
            result = one, one
            for _ in range(min(int(unsigned(node.args[1]).text), MAX_DEGREE + 1)):
                result = _times(result[0], top), _times(result[1], bottom)
            return result[::-1] if node.args[1].op == "neg" else result
        for above, below in map(fraction, node.args[1:]):
            if node.op == "div":
                above, below = below, above
            top = (
                _times(top, above)
                if node.op in ("mul", "div")
                else _times(top, below) + _times(above, bottom)
            )
            bottom = _times(bottom, below)
        return top, bottom

    return [fraction(node) for node in nodes]


def _atoms(node: Node) -> list[Node]:
    if node.op == "num" and literal(node.text) is not None:
        return []
    if node.op == "pow" and is_whole_literal(node.args[1]):
        return _atoms(node.args[0])
    return [atom for arg in node.args for atom in _atoms(arg)] if node.op in _ARITHMETIC else [node]


def _times(left: Any, right: Any) -> Any:
    check_time()
    product = left * right if len(left) * len(right) <= 50 * MAX_TERMS else None
    if product is None or len(product) > MAX_TERMS or product.total_degree() > MAX_DEGREE:
        raise UndecidableError("too_large")
    return product


def is_linear(node: Node) -> bool:
    ((top, bottom),) = as_fractions(node)
    return all(atom.op == "var" for atom in _atoms(node)) and bottom.is_constant() and top.total_degree() <= 1
