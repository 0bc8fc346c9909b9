"""The value of an expression, and the truth of a condition, at a point."""

import zlib
from collections.abc import Mapping

from flint import acb, arb, fmpq

from skills.math.engine.numeric.functions import call
from skills.math.engine.numeric.values import (
    UndefinedError,
    Value,
    divide,
    is_zero,
    literal,
    power,
    sign,
    total,
)
from skills.math.engine.reading.printing import show
from skills.math.engine.tree import EULER, Node
from skills.math.engine.verdict import UndecidableError

Point = Mapping[str, Value]

ORIGIN: Point = {}
"""Where constants are evaluated."""

_SIGNS_OF = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


def evaluate(node: Node, point: Point, real: bool = True) -> Value:
    """Raises `UndefinedError` outside the expression's domain, which is the real one unless `real` is off."""
    op, args, text = node
    if op == "var":
        return point[text]
    if op == "num":
        value = literal(text)
        return arb(text) if value is None else value
    if op == "mul":
        value = evaluate(args[0], point, real)
        for arg in args[1:]:
            value = value * evaluate(arg, point, real)
        return value
    if op == "add" or op == "mixed":
        return total([evaluate(arg, point, real) for arg in args])
    if op == "neg":
        return -evaluate(args[0], point, real)
    if op == "div" or (op == "ratio" and len(args) == 2):
        return divide(evaluate(args[0], point, real), evaluate(args[1], point, real))
    if op == "pow":
        if args[0] == EULER:
            return call("exp", [evaluate(args[1], point, real)], real)
        return power(evaluate(args[0], point, real), evaluate(args[1], point, real), real)
    if op == "call" and text != "det":
        return call(text, [evaluate(arg, point, real) for arg in args], real)
    return _evaluate_rare(node, point, real)


def _evaluate_rare(node: Node, point: Point, real: bool) -> Value:
    op, args, text = node
    match op:
        case "const" if text == "inf":
            raise UndefinedError
        case "const":
            return arb.pi() if text == "pi" else arb.const_e() if text == "e" else acb(0, 1)
        case "percent":
            return evaluate(args[0], point, real) / 100
        case "degree":
            return evaluate(args[0], point, real) * arb.pi() / 180
        case "radian":
            return evaluate(args[0], point, real)
        case "apply":
            return _arbitrary_function(text, [evaluate(arg, point, real) for arg in args])
        case "cases":
            for value, condition in zip(args[::2], args[1::2], strict=True):
                if holds(condition, point):
                    return evaluate(value, point, real)
            raise UndefinedError
    raise UndecidableError("unsupported", part=show(node))


def _arbitrary_function(name: str, arguments: list[Value]) -> Value:
    """Stands in for an unknown f: it is not linear, even, odd or symmetric."""
    value: Value = fmpq(zlib.crc32(name.encode()) % 997 + 3, 211)
    for argument in arguments:
        value = call("sin", [value * argument + value + 1], True) + argument / 7 + 2
    return value


def holds(condition: Node, point: Point, real: bool = True) -> bool:
    """A relation is false where a side of it is undefined."""
    if condition.op in ("and", "or"):
        return (all if condition.op == "and" else any)(holds(arg, point, real) for arg in condition.args)
    try:
        return relation_holds(condition, point, real)
    except UndefinedError:
        return False


def relation_holds(relation: Node, point: Point, real: bool = True) -> bool:
    if relation.op != "rel" or len(relation.args) != 2:
        raise UndecidableError("unsupported", part=show(relation))
    left, right = relation.args
    difference = total([evaluate(left, point, real), -evaluate(right, point, real)])
    if relation.text in _SIGNS_OF:
        return sign(difference) in _SIGNS_OF[relation.text]
    return is_zero(difference) == (relation.text != "!=")
