"""Brings the many ways to give several values down to a few shapes.

| Shape | Stands for |
|---|---|
| set | alternatives in any order: `x = 1 or 2`, `±3`, `{1, 2}` |
| list | values between commas, which may be a set or a tuple without its brackets |
| record | `x = 1, y = 2` |
| and, or | a system of equations, or conditions |
"""

from itertools import pairwise, product

from skills.math.engine.tree import (
    INFINITY,
    STRUCTURES,
    Node,
    contents,
    flattened,
    is_equation,
    joined,
    negate,
    relation,
    unsigned,
    variable,
    variables,
    walk,
)
from skills.math.engine.verdict import UndecidableError

MAX_PLUS_MINUS = 5

_SET_ALGEBRA = frozenset({"union", "intersect", "without", "reals", "builder", "in"})
_SHAPED = STRUCTURES | {"pm"}


def is_value(node: Node) -> bool:
    return node.op not in STRUCTURES


def is_interval(node: Node) -> bool:
    """A pair that can't be a point."""
    if node.op != "tuple" or len(node.args) != 2:
        return False
    return node.text in ("[)", "(]") or any(unsigned(end) == INFINITY for end in node.args)


def is_condition(node: Node) -> bool:
    """An inequality or a range, as against a finite number of answers."""
    if node.op in ("and", "or", "list"):
        return any(map(is_condition, node.args))
    return node.op in _SET_ALGEBRA or is_interval(node) or (node.op == "rel" and node.text != "=")


def solved(node: Node) -> tuple[Node, Node] | None:
    """The subject and the value of an equation such as `x = 3`, `3 = x` or `f(x) = x^2`."""
    if is_equation(node):
        for subject, value in (node.args, node.args[::-1]):
            if subject.op == "var" and subject.text not in variables(value):
                return subject, value
            if subject.op == "apply" and all(each.text != subject.text for each in walk(value)):
                return subject, value
    return None


def shape(node: Node) -> Node:
    if node.op == "apply" and node.text.isupper() and len(node.args) > 1:  # The point P(1, 2).
        return Node("tuple", node.args, "()")
    if not contents(node).ops & _SHAPED:
        return node
    if node.op in ("list", "and", "or", "set"):
        return _collection(node.op, [shape(member) for member in node.args])
    if "pm" in contents(node).ops and node.op not in _SET_ALGEBRA:
        variants = [shape(variant) for variant in _both_signs(node)]
        return _collection("and" if node.text == "!=" else "or", variants)
    if node.op == "rel":
        return _relation(node)
    if node.op == "in" and node.args[1].op == "set" and node.args[1].args:
        members = shape(node.args[1]).args
        return Node("set", tuple(_relation(relation(node.args[0], "=", member)) for member in members))
    if node.op == "tuple" and all(map(solved, node.args)):
        return _collection("list", list(node.args))
    if node.op in _SET_ALGEBRA or node.op in ("tuple", "matrix"):
        return node._replace(args=tuple(map(shape, node.args)))
    return node


def split_chain(node: Node) -> Node:
    """`1 < x < 2` as two relations."""
    if node.op != "rel":
        return node
    links = zip(pairwise(node.args), node.text.replace("≈", "=").split(), strict=True)
    return joined("and", [relation(left, sign, right) for (left, right), sign in links])


def _relation(node: Node) -> Node:
    if not set(node.text.split()) <= {"=", "≈"}:
        return split_chain(node)
    first, *others = node.args
    if first.op == "var" and "," in first.text:  # The roots x_{1,2}.
        first = variable(first.text.partition("_")[0])
    if len(others) > 1 and all(side.op == "var" for side in node.args[:-1]):
        return Node("record", tuple(relation(name, "=", others[-1]) for name in node.args[:-1]))
    if first.op not in ("var", "apply") and (len(others) > 1 or (node.text == "≈" and not variables(node))):
        return Node("same", node.args)
    value = joined("same", others)
    if first.op == value.op == "tuple" and len(first.args) == len(value.args):
        pairs = [relation(name, "=", each) for name, each in zip(first.args, value.args, strict=True)]
        return _collection("and", pairs)
    if first.op in ("var", "apply") and not is_value(value):
        return shape(value)  # The name of a set, a point or a matrix is no part of the answer.
    return relation(first, "=", value)


def _collection(op: str, members: list[Node]) -> Node:
    if op != "set" and any(map(is_condition, members)):
        if op == "list" and all(member.op == "tuple" for member in members):
            return Node("or", tuple(members))
        if members[0].text == "!=":  # x ≠ 2, 3
            return Node(
                "and", tuple(relation(members[0].args[0], "!=", m) if is_value(m) else m for m in members)
            )
        return Node(op, tuple(members))
    if op == "set":  # Only ± spreads into a set; a set inside a set stays one member.
        return Node("set", tuple(each for m in members for each in (m.args if m.text == "±" else (m,))))
    spread = any(member.op in ("set", "list") for member in members)
    members = [each for member in members for each in flattened(member, "set", "list")]
    subjects = [parts[0] if (parts := solved(member)) else None for member in members]
    names = list(dict.fromkeys(filter(None, subjects)))
    if op != "or" and all(subjects) and len(names) > 1:
        return _records(members, subjects, names)
    if op != "or" and not all(subjects) and all(map(is_equation, members)):
        return Node("and", tuple(members))
    if len(names) == 1:
        members = [relation(names[0], "=", m) if is_value(m) else m for m in members]
    if op == "or" or names or spread:
        return Node("set", tuple(members), "±")
    return Node("list", tuple(members))


def _records(members: list[Node], subjects: list[Node | None], names: list[Node]) -> Node:
    size = len(names)
    if subjects != names * (len(subjects) // size):
        return Node("set", tuple(members))
    return joined(
        "set", [Node("record", tuple(members[at : at + size])) for at in range(0, len(members), size)]
    )


def _both_signs(node: Node) -> list[Node]:
    """Each ± goes its own way, unless a ∓ shows that they go together."""
    marks = [each.text for each in walk(node) if each.op == "pm"]
    if len(marks) > MAX_PLUS_MINUS:
        raise UndecidableError("too_large")

    def choose(tree: Node, flips: list[bool]) -> Node:
        args = tuple(choose(arg, flips) for arg in tree.args)
        if tree.op != "pm":
            return tree._replace(args=args)
        return negate(args[0]) if flips.pop() != (tree.text == "∓") else args[0]

    choices = product((False, True), repeat=len(marks))
    return [choose(node, list(flips)) for flips in choices if "∓" not in marks or len(set(flips)) == 1]
