"""Writes a tree as MathML, for channels that can draw formulas."""

from html import escape

from skills.math.engine.reading.printing import SYMBOLS, show
from skills.math.engine.translation import formula_in_language
from skills.math.engine.tree import Node

_LOOSE = ("add", "neg", "pm", "mixed", "rel", "ratio")
_LISTS = ("list", "or", "and")


def mathml(node: Node) -> str:
    return f'<math xmlns="http://www.w3.org/1998/Math/MathML">{_row(node)}</math>'


def _tag(name: str, *children: str) -> str:
    return f"<{name}>{''.join(children)}</{name}>"


def _sign(text: str) -> str:
    return _tag("mo", escape(SYMBOLS.get(text, text)))


def _fenced(inner: str, brackets: str = "()") -> str:
    return _tag("mrow", _sign(brackets[0]), inner, _sign(brackets[1]))


def _operand(node: Node, loose: tuple[str, ...] = _LOOSE) -> str:
    return _fenced(_row(node)) if node.op in loose else _row(node)


def _row(node: Node) -> str:
    return _tag("mrow", _element(node))


def _element(node: Node) -> str:
    op, args, text = node
    match op:
        case "num":
            return _tag("mn", escape(text))
        case "var" | "const":
            name, _, subscript = (escape(part) for part in SYMBOLS.get(text, text).partition("_"))
            return _tag("msub", _tag("mi", name), _tag("mi", subscript)) if subscript else _tag("mi", name)
        case "add":
            return _row(args[0]) + "".join(
                _element(arg) if arg.op in ("neg", "pm") else _sign("+") + _operand(arg) for arg in args[1:]
            )
        case "neg" | "pm":
            return _sign(text or "−") + _operand(args[0])
        case "mul":
            return _operand(args[0]) + "".join(
                ("" if arg.op in ("var", "const", "add") else _sign("·")) + _operand(arg) for arg in args[1:]
            )
        case "div":
            return _tag("mfrac", *map(_row, args))
        case "pow":
            return _tag("msup", _operand(args[0], (*_LOOSE, "mul", "div", "pow")), _row(args[1]))
        case "call" if text == "sqrt":
            return _tag("msqrt", _row(args[0]))
        case "call" | "apply" if len(args) == 1 and not text.startswith("factorial"):
            return _tag("mi", escape(text)) + _fenced(_row(args[0]))
        case "rel":
            return _row(args[0]) + "".join(
                _sign(s) + _row(arg) for s, arg in zip(text.split(), args[1:], strict=True)
            )
        case "matrix":
            rows = (_tag("mtr", *(_tag("mtd", _row(cell)) for cell in row.args)) for row in args)
            return _fenced(_tag("mtable", *rows), "[]")
        case "list" | "or" | "and" if all(arg.op not in _LISTS for arg in args):
            return (_sign(",") if op == "list" else _words(f" {op} ").replace(" ", "&#160;")).join(
                map(_row, args)
            )
    return _words(show(node))


def _words(text: str) -> str:
    return _tag("mtext", escape(formula_in_language(text)))
