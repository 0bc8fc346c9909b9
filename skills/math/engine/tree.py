"""The syntax tree that every stage shares.

| `op` | `args` | `text` |
|---|---|---|
| num, var, word | | as written |
| const | | pi, e, i or inf |
| add, mul, neg, div, pow, ratio, mixed, percent, degree, radian | operands | |
| pm | operand | ± or ∓ |
| call, apply | arguments | the name of a known or an unknown function |
| derivative, integral, limit, sum, product | body, variable, bounds | a limit's side |
| cases | value, condition, value, condition... | |
| quantity | value | the unit |
| rel | two or more sides | the signs between them, with spaces |
| and, or, list, set, union, intersect, without, reals | members | |
| in, builder | variable, then a set or a condition | |
| tuple | members | its two brackets; an interval is a tuple too |
| matrix | a tuple for each row | |
| record | solved equations for different names, as in `x = 1, y = 2` | |
| same | values given as equal, as in `1/3 ≈ 0.33` | |
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple


class Node(NamedTuple):
    op: str
    args: tuple[Node, ...] = ()
    text: str = ""


ZERO, ONE, TWO = (Node("num", (), digit) for digit in "012")
PI, EULER, IMAGINARY, INFINITY = (Node("const", (), name) for name in ("pi", "e", "i", "inf"))
EMPTY_SET, REALS = Node("set"), Node("reals")
UNNAMED = Node("var", (), "…")
"""The subject of a condition that names none, such as "at least 5"."""

CALCULUS = frozenset({"derivative", "integral", "limit", "sum", "product"})
STRUCTURES = frozenset(
    {"rel", "and", "or", "list", "set", "union", "intersect", "without", "reals", "in", "builder", "tuple"}
    | {"matrix", "word", "record"}
)
"""What has no single value."""


def number(value: object) -> Node:
    """The tree of an integer or a rational."""
    text = str(value)
    if text.startswith("-"):
        return negate(number(text[1:]))
    top, _, bottom = text.partition("/")
    return Node("div", (number(top), number(bottom))) if bottom else Node("num", (), top)


def variable(name: str) -> Node:
    return Node("var", (), name)


def negate(node: Node) -> Node:
    return Node("neg", (node,))


def subtract(left: Node, right: Node) -> Node:
    return Node("add", (left, negate(right)))


def relation(left: Node, sign: str, right: Node) -> Node:
    return Node("rel", (left, right), sign)


def joined(op: str, members: list[Node]) -> Node:
    return members[0] if len(members) == 1 else Node(op, tuple(members))


def is_equation(node: Node) -> bool:
    return node.op == "rel" and node.text == "="


def unsigned(node: Node) -> Node:
    return unsigned(node.args[0]) if node.op == "neg" else node


def walk(node: Node) -> list[Node]:
    """Every node of a tree, parents first."""
    nodes = [node]
    for each in nodes:
        nodes += each.args
    return nodes


class Contents(NamedTuple):
    variables: frozenset[str]
    ops: frozenset[str]


@lru_cache(maxsize=512)
def contents(node: Node) -> Contents:
    """Every stage asks what a tree holds, so it is walked once."""
    nodes = walk(node)
    return Contents(
        frozenset([each.text for each in nodes if each.op == "var"]), frozenset([each.op for each in nodes])
    )


def variables(node: Node) -> frozenset[str]:
    return contents(node).variables


def rewrite(node: Node, change: Callable[[Node], Node]) -> Node:
    """Applies `change` to every node, children first."""
    if node.args:
        node = Node(node.op, tuple([rewrite(arg, change) for arg in node.args]), node.text)
    return change(node)


def substitute(node: Node, replacements: Mapping[Node, Node]) -> Node:
    return rewrite(node, lambda each: replacements.get(each, each))


def flattened(node: Node, *ops: str) -> list[Node]:
    """The members of nested sums, products or lists."""
    return [leaf for arg in node.args for leaf in flattened(arg, *ops)] if node.op in ops else [node]


def in_order(node: Node) -> Node:
    """The same tree for any order of terms, of factors and of an equation's sides."""

    def sort(each: Node) -> Node:
        if each.op in ("add", "mul"):
            return Node(each.op, tuple(sorted(flattened(each, each.op))))
        return each._replace(args=tuple(sorted(each.args))) if is_equation(each) else each

    return rewrite(node, sort)
