"""Turns intervals, sets and inequalities into one kind of thing: a condition on a variable."""

from flint import fmpq

from skills.math.engine.comparing.shapes import is_value
from skills.math.engine.numeric.evaluation import holds
from skills.math.engine.numeric.zeros import Solver, around
from skills.math.engine.tree import (
    INFINITY,
    UNNAMED,
    Node,
    flattened,
    joined,
    negate,
    relation,
    substitute,
    subtract,
    unsigned,
    variables,
    walk,
)

ALWAYS, NEVER = Node("and"), Node("or")

_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class NotConditionError(Exception):
    """A matrix, say, which no inequality can equal."""


def subject_of(*nodes: Node) -> Node:
    """The variable that an interval or a bare value is taken to be about."""
    for node in nodes:
        for op, args, _ in walk(node):
            if op == "builder":
                break
            if op in ("rel", "in"):
                names = [side for side in args if side.op == "var"] + [
                    n for n in walk(Node(op, args)) if n.op == "var"
                ]
                named = [name for name in names if name != UNNAMED]
                if named:
                    return next((name for name in named if name.text == "x"), named[0])
    return UNNAMED


def as_condition(node: Node, subject: Node) -> Node:
    """A tree of `and`, `or` and relations."""
    op, args, text = node
    if is_value(node):
        return _relation(subject, "=", node)
    if op == "rel":
        left, right = (subject if side == UNNAMED else side for side in args)
        return _relation(left, text, right)
    if op == "tuple" and len(args) == 2 and text != "⟨⟩":
        lower = _relation(args[0], "<=" if text[0] == "[" else "<", subject)
        return Node("and", (lower, _relation(subject, "<=" if text[1] == "]" else "<", args[1])))
    if op == "in":
        return as_condition(args[1], args[0])
    if op == "builder":
        return substitute(as_condition(args[1], args[0]), {args[0]: subject})
    if op == "reals":
        return ALWAYS
    if op in ("tuple", "matrix", "word") or (op == "set" and any(member.op == "tuple" for member in args)):
        raise NotConditionError
    parts = tuple(as_condition(arg, subject) for arg in args)
    if op == "without":
        return Node("and", (parts[0], _negated(parts[1])))
    together = Node("and", parts)
    if op in ("and", "intersect", "record") or (op == "list" and _satisfiable(together)):
        return together
    return joined("or", list(parts))


def relations(condition: Node) -> list[Node]:
    return flattened(condition, "and", "or")


def _relation(left: Node, sign: str, right: Node) -> Node:
    if not is_value(left) or not is_value(right):
        raise NotConditionError
    if INFINITY not in (unsigned(left), unsigned(right)):
        return relation(flattened(left, "same")[0], sign, flattened(right, "same")[0])
    ascending = right == INFINITY or left == negate(INFINITY)
    return ALWAYS if sign == "!=" or sign[0] == ("<" if ascending else ">") else NEVER


def _negated(condition: Node) -> Node:
    if condition.op == "rel":
        return condition._replace(text=_OPPOSITES[condition.text])
    return Node("or" if condition.op == "and" else "and", tuple(map(_negated, condition.args)))


def _satisfiable(condition: Node) -> bool:
    """A comma means "and" in `x > 1, x < 5`, and "or" in `x < 1, x > 5`."""
    names = variables(condition)
    if len(names) != 1:
        return bool(names)
    (name,) = names
    solver = Solver(name, {name: fmpq(0)})
    marks = [x for each in relations(condition) for x in solver.zeros(subtract(*each.args)).points]
    return any(holds(condition, {name: x}) for x in around(marks))
