"""Writes a tree as plain text, so that people can see how they were read."""

from skills.math.engine.tree import Node, is_equation

_LIST, _RELATION, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(7)
_INFIX = {
    "or": (" or ", _LIST),
    "and": (" and ", _LIST),
    "list": (", ", _LIST),
    "union": (" ∪ ", _RELATION),
    "intersect": (" ∩ ", _RELATION),
    "without": (" ∖ ", _RELATION),
    "in": (" ∈ ", _RELATION),
    "record": (", ", _LIST),
    "same": (" = ", _RELATION),
    "ratio": (" : ", _RELATION),
    "mixed": (" ", _SUM),
}
SUFFIXES = {"percent": "%", "degree": "°", "radian": " rad", "factorial": "!", "factorial2": "!!"}
SYMBOLS = {"pi": "π", "inf": "∞", "<=": "≤", ">=": "≥", "!=": "≠"}


def show(node: Node) -> str:
    return _written(node)[0]


def _at_least(level: int, node: Node) -> str:
    text, own = _written(node)
    return text if own >= level else f"({text})"


def _listed(nodes: tuple[Node, ...]) -> str:
    return ", ".join(map(show, nodes))


def _written(node: Node) -> tuple[str, int]:
    """The text, and how tightly it binds."""
    op, args, text = node
    if op in ("num", "var", "word"):
        name, _, subscript = text.partition("_")
        return (f"{name}_{{{subscript}}}" if len(subscript) > 1 else text), _ATOM
    if op == "add":
        terms = [
            f" {arg.text or '-'} {_at_least(_PRODUCT, arg.args[0])}"
            if arg.op in ("neg", "pm")
            else f" + {_at_least(_PRODUCT, arg)}"
            for arg in args[1:]
        ]
        return _at_least(_PRODUCT, args[0]) + "".join(terms), _SUM
    if op == "mul":
        return _product(args), _PRODUCT
    if op == "div":
        return (
            f"{_at_least(_PRODUCT + (args[0].op == 'div'), args[0])}/{_at_least(_POWER, args[1])}",
            _PRODUCT,
        )
    if op == "pow":
        return f"{_at_least(_ATOM, args[0])}^{_at_least(_ATOM, args[1])}", _POWER
    if op in ("neg", "pm"):
        return (text or "-") + _at_least(_POWER, args[0]), _SIGN
    if op == "rel":
        signs = ["", *(f" {SYMBOLS.get(sign, sign)} " for sign in text.split())]
        return "".join(
            sign + _at_least(_RELATION, arg) for sign, arg in zip(signs, args, strict=True)
        ), _RELATION
    if op in _INFIX:
        sign, level = _INFIX[op]
        if op == "or" and all(arg.op == "list" and all(map(is_equation, arg.args)) for arg in args):
            return sign.join(map(show, args)), level
        return sign.join(_at_least(level + 1, arg) for arg in args) or "otherwise", level
    if suffix := SUFFIXES.get(text if op == "call" else op):
        return _at_least(_ATOM, args[0]) + suffix, _POWER
    if op == "quantity":
        return f"{_at_least(_PRODUCT, args[0])} {text.replace('deg', '°')}", _PRODUCT
    return _enclosed(node), _PRODUCT if op in ("integral", "limit", "sum", "product") else _ATOM


def _product(factors: tuple[Node, ...]) -> str:
    first, *others = factors
    written = _at_least(_SIGN, first)
    for position, factor in enumerate(others):
        text = _at_least(_POWER, factor)
        after_number = position == 0 and written.lstrip("-").replace(".", "").isdigit() and "." not in written
        touches = (after_number and text[0] in "(πxyzabcnt") or (written[-1] == ")" and text[0] == "(")
        written += text if touches else "·" + text
    return written


def _enclosed(node: Node) -> str:
    op, args, text = node
    match op:
        case "const":
            return SYMBOLS.get(text, text)
        case "call" if text == "log" and len(args) == 2:
            return f"log_{{{show(args[1])}}}({show(args[0])})"
        case "call" | "apply":
            return f"{text}({_listed(args)})"
        case "tuple":
            return text[0] + _listed(args) + text[1]
        case "matrix":
            return f"[{_listed(args)}]"
        case "set":
            return f"{{{_listed(args)}}}" if args else "∅"
        case "builder":
            return f"{{{show(args[0])} | {show(args[1])}}}"
        case "derivative":
            return f"d/d{args[1].text}({show(args[0])})"
        case "integral":
            bounds = f"_{{{show(args[2])}}}^{{{show(args[3])}}}" if args[2:] else ""
            return f"∫{bounds} {_at_least(_PRODUCT, args[0])} d{args[1].text}"
        case "limit":
            approach = f"{args[1].text} → {show(args[2])}{text and '^' + text}"
            return f"lim_{{{approach}}} {_at_least(_PRODUCT, args[0])}"
        case "sum" | "product":
            bounds = f"_{{{args[1].text} = {show(args[2])}}}^{{{show(args[3])}}}"
            return f"{'∑' if op == 'sum' else '∏'}{bounds} {_at_least(_PRODUCT, args[0])}"
        case "cases":
            pieces = zip(args[::2], args[1::2], strict=True)
            return "{" + "; ".join(f"{show(value)}, {show(condition)}" for value, condition in pieces) + "}"
    return "ℝ"
