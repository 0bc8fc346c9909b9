"""Works out a calculation, one operation at a time and in the right order."""

import math
from fractions import Fraction

from skills.math.engine.solving.steps import MAX_STEPS, Solution
from skills.math.engine.solving.terms import (
    UnsolvableError,
    collected,
    has_decimals,
    numeral,
    sum_of,
    terms_of,
    value_of,
)
from skills.math.engine.tree import ONE, Node, contents, negate, number, rewrite, unsigned, walk

Operation = tuple[str, Node, dict[str, Node | int]]
"""A step's key, what a part of the line becomes, and the values in the step's sentence."""


def work_out(solution: Solution, *, decimals: bool) -> None:
    """With `decimals`, a result is written as a decimal if that ends."""
    solution.add("to_improper", rewrite(solution.answer, _improper))
    solution.add("percent_to_decimal", rewrite(solution.answer, _percent_as_decimal))
    while part := _next_part(solution.answer):
        if len(solution.steps) > MAX_STEPS:
            raise UnsolvableError
        key, result, values = _carried_out(part, decimals)
        line = _replaced_once(solution.answer, part, result)
        if line == solution.answer:
            break
        count = len(solution.steps)
        solution.add(key, line, **values)
        if count == len(solution.steps):  # Only the tree changed, and not how it is written.
            _retouch(solution, line)
    _finish(solution, decimals)


def _retouch(solution: Solution, line: Node) -> None:
    if solution.steps:
        solution.steps[-1] = solution.steps[-1]._replace(line=line)
    else:
        solution.start = line


def _finish(solution: Solution, decimals: bool) -> None:
    line = solution.answer
    if not _is_plain(line):
        solution.add("simplify_surds", sum_of(collected(terms_of(line))))
    elif unsigned(line).op == "div":
        top, bottom = _parts(line)
        result, common = numeral(value_of(line), decimals), math.gcd(top, bottom)
        if unsigned(result).op == "div" and common > 1:
            solution.add("cancel", result, by=common)
        else:
            solution.add("divide", result, part=line)


def _is_number(node: Node) -> bool:
    return (node.args[0] if node.op == "neg" else node).op == "num"


def _is_plain(node: Node) -> bool:
    """A number, or a fraction of whole numbers."""
    bare = node.args[0] if node.op == "neg" else node
    return bare.op == "num" or (
        bare.op == "div" and all(map(_is_number, bare.args)) and not has_decimals(bare)
    )


def _parts(node: Node) -> tuple[int, int]:
    """The top and the bottom of a plain number, uncancelled."""
    bare = unsigned(node)
    top, bottom = (
        (int(value_of(each)) for each in bare.args) if bare.args else value_of(bare).as_integer_ratio()
    )
    sign = -1 if (node.op == "neg") != (bottom < 0) else 1
    return sign * top, abs(bottom)


def _fraction(top: int, bottom: int) -> Node:
    node = Node("div", (number(abs(top)), number(bottom))) if bottom > 1 else number(abs(top))
    return negate(node) if top < 0 else node


def _improper(node: Node) -> Node:
    if node.op != "mixed":
        return node
    top, bottom = _parts(node.args[1])
    return _fraction(int(node.args[0].text) * bottom + top, bottom)


def _percent_as_decimal(node: Node) -> Node:
    return numeral(value_of(node), decimals=True) if node.op == "percent" else node


def _next_part(line: Node, *, whole: bool = True) -> Node | None:
    """The leftmost operation whose operands are plain numbers: powers and brackets before the rest."""
    if _is_plain(line):
        top, bottom = _parts(line) if unsigned(line).op == "div" else (1, 2)
        is_division = not whole and bottom and top % bottom == 0 and top != bottom
        return unsigned(line) if is_division else None
    is_sum_of_fractions = line.op == "add" and sum(unsigned(arg).op == "div" for arg in line.args) > 1
    for arg in sorted(line.args, key=lambda arg: not contents(arg).ops & {"pow", "call", "add"}):
        if part := _next_part(arg, whole=is_sum_of_fractions):
            return part
    if line.op == "add":
        return line if all(_is_plain(arg.args[0] if arg.op == "neg" else arg) for arg in line.args) else None
    if line.op == "call" and line.text == "sqrt" and _is_plain(line.args[0]):
        return None if terms_of(line)[0].powers else line
    return line if line.args and all(map(_is_plain, line.args)) else None


def _carried_out(part: Node, decimals: bool) -> Operation:
    op, args, text = part
    fractions = any(each.op == "div" for arg in args for each in walk(arg)) and not has_decimals(part)
    if op == "add" and any(arg.op == "neg" and arg.args[0].op == "neg" for arg in args):
        return "double_negative", part._replace(args=tuple(map(_one_sign, args))), {}
    if op == "add" and fractions:
        return _added(args)
    if op == "mul" and fractions:
        tops, bottoms = zip(*map(_parts, args), strict=True)
        return "multiply_fractions", _fraction(math.prod(tops), math.prod(bottoms)), {}
    if op == "div" and fractions and value_of(args[1]):
        return "flip_divisor", Node("mul", (args[0], numeral(1 / value_of(args[1])))), {}
    if op == "pow" and (exponent := value_of(args[1])) < 0:
        below = args[0] if exponent == -1 else Node("pow", (args[0], number(-exponent)))
        return "negative_power", Node("div", (ONE, below)), {}
    if op == "pow" and (exponent := value_of(args[1])).denominator > 1 and exponent.numerator > 1:
        root = Node("pow", (args[0], number(Fraction(1, exponent.denominator))))
        return "fractional_power", Node("pow", (root, number(exponent.numerator))), {}
    if op == "call" and text in ("cbrt", "abs"):
        inner = Node("pow", (args[0], number("1/3"))) if text == "cbrt" else unsigned(args[0])
        return "work_out", numeral(value_of(inner), decimals), {"part": part}
    return "work_out", numeral(value_of(part), decimals), {"part": part}


def _one_sign(term: Node) -> Node:
    return term.args[0].args[0] if term.op == "neg" and term.args[0].op == "neg" else term


def _added(terms: tuple[Node, ...]) -> Operation:
    parts = [_parts(term) for term in terms]
    common = math.lcm(*(bottom for _, bottom in parts))
    if not common:
        raise UnsolvableError
    if any(bottom != common for _, bottom in parts):
        alike = (_fraction(top * common // bottom, common) for top, bottom in parts)
        return "common_denominator", Node("add", tuple(alike)), {"denominator": common}
    return "combine_numerators", _fraction(sum(top for top, _ in parts), common), {}


def _replaced_once(line: Node, part: Node, result: Node) -> Node:
    if line == part:
        return result
    for at, arg in enumerate(line.args):
        if (new := _replaced_once(arg, part, result)) != arg:
            return line._replace(args=(*line.args[:at], new, *line.args[at + 1 :]))
    return line
