"""Derivatives, by the rules that are taught at school."""

from functools import cache

from skills.math.engine.numeric.limits import check_time
from skills.math.engine.reading.parser import parse
from skills.math.engine.reading.printing import show
from skills.math.engine.tree import ONE, ZERO, Node, joined, negate, substitute, variable, variables, walk
from skills.math.engine.verdict import UndecidableError

MAX_NODES = 20_000

# u and v are the operands, and U and V their derivatives.
_RULES = {
    "div": "(U v - u V)/v^2",
    "pow": "u^v (V ln(u) + v U/u)",
    "constant power": "v u^(v - 1) U",
    "log with base": "(U ln(v)/u - V ln(u)/v)/ln(v)^2",
    "percent": "U/100",
    "degree": "U pi/180",
    "radian": "U",
    "exp": "exp(u) U",
    "ln": "U/u",
    "log": "U/u",
    "lg": "U/(u ln(10))",
    "sqrt": "U/(2 sqrt(u))",
    "cbrt": "U/(3 cbrt(u)^2)",
    "abs": "U u/abs(u)",
    "sin": "cos(u) U",
    "cos": "-sin(u) U",
    "tan": "U/cos(u)^2",
    "cot": "-U/sin(u)^2",
    "sec": "sec(u) tan(u) U",
    "csc": "-csc(u) cot(u) U",
    "sinh": "cosh(u) U",
    "cosh": "sinh(u) U",
    "tanh": "U/cosh(u)^2",
    "coth": "-U/sinh(u)^2",
    "sech": "-sech(u) tanh(u) U",
    "csch": "-csch(u) coth(u) U",
    "asin": "U/sqrt(1 - u^2)",
    "acos": "-U/sqrt(1 - u^2)",
    "atan": "U/(1 + u^2)",
    "acot": "-U/(1 + u^2)",
    "asec": "U/(abs(u) sqrt(u^2 - 1))",
    "acsc": "-U/(abs(u) sqrt(u^2 - 1))",
    "asinh": "U/sqrt(u^2 + 1)",
    "acosh": "U/sqrt(u^2 - 1)",
    "atanh": "U/(1 - u^2)",
    "acoth": "U/(1 - u^2)",
}
_PLACEHOLDERS = [variable(name) for name in "uUvV"]


@cache
def _rule(name: str) -> Node:
    return parse(_RULES[name])


def derivative(node: Node, name: str) -> Node:
    result = _derivative(node, name)
    if len(walk(result)) > MAX_NODES:
        raise UndecidableError("too_large")
    return result


def _derivative(node: Node, name: str) -> Node:
    check_time()
    op, args, text = node
    if op == "integral" and args[1:] == (variable(name),):
        return args[0]
    if name not in variables(node):
        return ZERO
    if op == "var":
        return ONE
    slopes = [_derivative(arg, name) for arg in args]
    if op == "neg":
        return negate(slopes[0])
    if op == "add":
        return joined("add", [slope for slope in slopes if slope != ZERO] or [ZERO])
    if op == "mul":
        terms = [
            Node("mul", (*args[:at], slope, *args[at + 1 :]))
            for at, slope in enumerate(slopes)
            if slope != ZERO
        ]
        return joined("add", terms or [ZERO])
    if op == "apply" and len(args) == 1:
        return Node("mul", (node._replace(text=text + "'"), slopes[0]))
    rule = text if op == "call" else op
    if op == "pow" and slopes[1] == ZERO:
        rule = "constant power"
    if rule == "log" and len(args) == 2:
        rule = "log with base"
    if rule not in _RULES:
        raise UndecidableError("unsupported", part=show(node))
    operands = [each for pair in zip(args, slopes, strict=True) for each in pair]
    return substitute(_rule(rule), dict(zip(_PLACEHOLDERS, operands, strict=False)))
