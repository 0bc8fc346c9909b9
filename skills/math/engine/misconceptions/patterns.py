"""Applies a faulty rule, as rules.yml writes it, to a line of working."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, permutations
from typing import NamedTuple

from skills.math.engine.numeric.evaluation import ORIGIN, holds
from skills.math.engine.numeric.limits import check_time
from skills.math.engine.reading.parser import parse
from skills.math.engine.tree import ONE, Node, contents, flattened, joined, negate, rewrite, variables

MAX_OPERANDS = 8
MAX_MATCHES = 12

Bound = dict[str, Node]

_MINUS_ONE = negate(ONE)
_TURNED = str.maketrans("<>", "><")
_NUMBERS, _CONSTANTS, _VARIABLES, _ANYTHING = "abcdpq", "mn", "xy", "uvwz"


class Rule(NamedTuple):
    pattern: Node
    result: Node
    conditions: tuple[Node, ...]

    @classmethod
    def read(cls, text: str) -> "Rule":
        change, _, conditions = text.partition(" if ")
        pattern, result = change.split(" -> ")
        tests = flattened(parse(conditions), "list") if conditions else []
        return cls(regular(parse(pattern), _NUMBERS), parse(result), tuple(tests))

    def outcomes(self, line: Node) -> Iterator[Node]:
        """What a regular line becomes if the rule is followed in one place, or wherever it can be."""
        places = list(islice(self._once(line), MAX_MATCHES))
        if len(places) > 1:
            places.append(rewrite(line, self._throughout))
        return (rewrite(each, _without_mixed) for each in places)

    def _once(self, node: Node) -> Iterator[Node]:
        yield from self._here(node)
        for at, arg in enumerate(node.args):
            for changed in self._once(arg):
                yield node._replace(args=(*node.args[:at], changed, *node.args[at + 1 :]))

    def _throughout(self, node: Node) -> Node:
        for _ in range(len(node.args) if node.op == self.pattern.op == "add" else 1):
            node = regular(changed) if (changed := next(self._here(node), None)) else node
        return node

    def _here(self, node: Node) -> Iterator[Node]:
        """At the top of a pattern, a sum or a product may match only some operands of the node."""
        pattern = self.pattern
        if pattern.op != node.op and not (pattern.op == "mul" and node.op in ("pow", "call")):
            return
        if pattern.op in ("add", "mul") and node.op == pattern.op:
            found = _operands(pattern, node, {}, whole=False)
        else:
            found = ((bound, []) for bound in _matches(pattern, node, {}))
        for bound, rest in found:
            if all(holds(_filled(each, bound), ORIGIN) for each in self.conditions):
                result = _filled(self.result, bound)
                if pattern.op == "rel":
                    turns = pattern.text != self.result.text and self.result.op == "rel"
                    result = rewrite(result, partial(_signed, sign=node.text, turns=turns))
                yield joined(node.op, [result, *rest])


def regular(node: Node, numbers: str = "") -> Node:
    """One shape for each way to write a thing: flat sums and products, with each sign on a number.

    In a pattern, the letters `numbers` count as numbers.
    """
    return rewrite(node, lambda each: _regular(each, numbers))


def _regular(node: Node, numbers: str) -> Node:
    def is_number(part: Node) -> bool:
        return part.op == "num" or (part.op == "var" and part.text in numbers)

    op, args, _ = node
    if op == "mixed":
        return Node("apply", (args[0], *args[1].args), "M")
    if op in ("add", "mul"):
        return Node(op, tuple(flattened(node, op)))
    if op == "derivative" and args[0].op == "add":
        return Node("add", tuple(Node(op, (term, args[1])) for term in args[0].args))
    if op != "neg" or is_number(args[0]):
        return node
    inner = args[0]
    if inner.op in ("mul", "div") and is_number(inner.args[0]):
        return inner._replace(args=(negate(inner.args[0]), *inner.args[1:]))
    return Node("mul", (_MINUS_ONE, *flattened(inner, "mul")))


def _without_mixed(node: Node) -> Node:
    return (
        Node("add", (node.args[0], Node("div", node.args[1:])))
        if node.op == "apply" and node.text == "M"
        else node
    )


def _signed(node: Node, sign: str, turns: bool) -> Node:
    return node._replace(text=sign.translate(_TURNED) if turns else sign) if node.op == "rel" else node


def _filled(template: Node, bound: Bound) -> Node:
    return rewrite(template, lambda node: bound[node.text] if node.op == "var" else node)


def _fits(letter: str, node: Node) -> bool:
    if letter in _NUMBERS:
        return (node.args[0] if node.op == "neg" else node).op == "num"
    if letter in _CONSTANTS:
        return not variables(node) and "derivative" not in contents(node).ops
    return node.op == "var" or letter in _ANYTHING


def _matches(pattern: Node, node: Node, bound: Bound) -> Iterator[Bound]:
    op, args, text = pattern
    if op == "var":
        is_new = text not in bound and _fits(text, node)
        if is_new and text in _VARIABLES and any(bound.get(other) == node for other in _VARIABLES):
            return
        if is_new or bound.get(text) == node:
            yield bound | {text: node}
    elif op == "mul" or (op == "add" and node.op == "add"):
        operands = node if node.op == op else Node(op, (node,))
        yield from (each for each, _ in _operands(pattern, operands, bound, whole=True))
    elif op == "pow" and node.op == args[0].op == args[1].op == "var":
        yield from _all(args, (node, ONE), bound)
    elif op == node.op and len(args) == len(node.args) and _same_kind(pattern, node):
        yield from _all(args, node.args, bound)


def _same_kind(pattern: Node, node: Node) -> bool:
    if pattern.op == "rel":
        return pattern.text == "=" or node.text[0] in "<>"
    return pattern.text == node.text


def _all(patterns: tuple[Node, ...], nodes: tuple[Node, ...], bound: Bound) -> Iterator[Bound]:
    if not patterns:
        yield bound
        return
    for first in _matches(patterns[0], nodes[0], bound):
        yield from _all(patterns[1:], nodes[1:], first)


def _operands(pattern: Node, node: Node, bound: Bound, *, whole: bool) -> Iterator[tuple[Bound, list[Node]]]:
    """Ways to match a sum or a product, each with the operands that are left over."""
    if len(node.args) > MAX_OPERANDS:
        return
    for wanted, known in _with_unwritten_ones(pattern, node, bound):
        free = [at for at, each in enumerate(wanted) if each.op == "var" and each.text in _ANYTHING]
        for order in _orders(node, len(wanted), free):
            check_time()
            chosen = [node.args[at] for at in order]
            rest = [arg for at, arg in enumerate(node.args) if at not in order]
            if whole and rest and free and (not free[1:] or order[free[-1]] == max(order[at] for at in free)):
                chosen[free[-1]], rest = Node(node.op, (chosen[free[-1]], *rest)), []
            if not (whole and rest):
                yield from ((each, rest) for each in _all(tuple(wanted), tuple(chosen), known))


def _with_unwritten_ones(pattern: Node, node: Node, bound: Bound) -> Iterator[tuple[list[Node], Bound]]:
    """The pattern's operands; and then without its coefficients, if the node has fewer numbers."""
    yield list(pattern.args), bound
    letters = [
        each for each in pattern.args if each.op == "var" and each.text in _NUMBERS and each.text not in bound
    ]
    written = sum(_fits("a", arg) for arg in node.args)
    if (
        pattern.op == "mul"
        and written < len(letters)
        and variables(node)
        and len(letters) < len(pattern.args)
    ):
        unwritten = letters[written:]
        yield (
            [each for each in pattern.args if each not in unwritten],
            bound | {each.text: ONE for each in unwritten},
        )


def _orders(node: Node, count: int, free: list[int]) -> Iterator[tuple[int, ...]]:
    """Numbers are taken as they stand, side by side. Terms with letters are taken in any order."""
    size = len(node.args)
    if not variables(node):
        return (tuple(range(start, start + count)) for start in range(size - count + 1))
    return (
        order
        for order in permutations(range(size), count)
        if [order[at] for at in free] == sorted(order[at] for at in free)
    )
