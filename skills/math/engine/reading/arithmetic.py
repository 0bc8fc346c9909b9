"""The grammar of sums, products, powers and functions.

It is recursive descent, because implicit multiplication, `|x|` and `sin 2x` depend on context, and because
parsing is much of the time that a check takes.
"""

from abc import ABC, abstractmethod
from itertools import pairwise

from skills.math.engine.reading.tokens import CIRCULAR, END, Token
from skills.math.engine.tree import IMAGINARY, ONE, PI, Node, joined, negate, variable, variables
from skills.math.engine.verdict import UndecidableError

MAX_DEPTH = 60

_OPENS_OPERAND = frozenset(
    {"num", "var", "const", "function", "(", "[", "{", "⌊", "⌈", "frac", "choose", "begin", "accent", "bar"}
    | {"integral", "sum", "product", "limit", "partial"}
)
_POSTFIX = {"%": "percent", "°": "degree"}
DIFFERENTIALS = (Token("var", "d"), Token("partial"))
_TWO_ARGUMENTS = {"binom": (2, 2), "log": (1, 2)} | dict.fromkeys(("min", "max", "gcd", "lcm"), (2, 100))


def _is_integer(node: Node) -> bool:
    return node.op == "num" and node.text.isdigit()


class ArithmeticParser(ABC):
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = [*tokens, *[END] * 12]
        self.kinds = [token.kind for token in self.tokens]
        self.at = 0
        self.depth = 0
        self.open_bars = 0
        self.open_integrals = 0

    @abstractmethod
    def enclosed(self, opening: Token) -> Node:
        """What stands in brackets or in a LaTeX environment."""

    @abstractmethod
    def derivative(self, *, braces: bool) -> Node | None:
        """`None`, having taken no token, if what follows is not a derivative."""

    @abstractmethod
    def operator(self, kind: str) -> Node:
        """An integral, a limit, a sum or a product."""

    def take(self, kind: str) -> bool:
        found = self.kinds[self.at] == kind
        self.at += found
        return found

    def expect(self, *kinds: str) -> Token:
        token = self.tokens[self.at]
        if token.kind not in kinds:
            raise self.unexpected()
        self.at += 1
        return token

    def unexpected(self) -> UndecidableError:
        token = self.tokens[self.at]
        if token == END:
            return UndecidableError("unfinished")
        return UndecidableError("unexpected", found=token.text or token.kind)

    def sum(self) -> Node:
        terms = [self.product()]
        while (kind := self.kinds[self.at]) in ("+", "-", "±", "∓"):
            self.at += 1
            terms.append(self._with_sign(kind, self.product()))
        return joined("add", terms)

    def product(self) -> Node:
        """Left to right, so `1/2x` is half of x."""
        factors = [self.signed()]
        while True:
            kind = self.kinds[self.at]
            if kind == "*":
                self.at += 1
                factors.append(self.signed())
            elif kind == "/":
                self.at += 1
                factors = [Node("div", (joined("mul", factors), self.signed()))]
            elif kind == "radian":
                self.at += 1
                factors = [Node("radian", (joined("mul", factors),))]
            elif kind == "unit":
                return self._quantity(joined("mul", factors))
            elif self.operand_follows():
                factors.append(self.power())
            elif kind == "\\{" and len((group := self.power()).args) == 1:  # Braces as outer brackets.
                factors.append(group.args[0] if group.op == "set" else group)
            elif kind == "\\{":
                raise UndecidableError("unexpected", found="{")
            else:
                return joined("mul", factors)

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UndecidableError("too_deep", limit=str(MAX_DEPTH))
        if (kind := self.kinds[self.at]) in ("+", "-", "±", "∓"):
            self.at += 1
            node = self._with_sign(kind, self.signed())
        else:
            node = self.power()
        self.depth -= 1
        return node

    def power(self) -> Node:
        node = self.atom()
        while True:
            kind = self.kinds[self.at]
            if kind == "^":
                self.at += 1
                node = Node("pow", (node, self._exponent()))
            elif kind == "!":
                self.at += 1
                node = Node("call", (node,), "factorial2" if self.take("!") else "factorial")
            elif kind == "'" and len(names := variables(node)) == 1:
                self.at += 1
                node = Node("derivative", (node, variable(*names)))
            elif kind in _POSTFIX:
                self.at += 1
                node = Node(_POSTFIX[kind], (node,))
            else:
                return node

    def atom(self) -> Node:
        token = self.tokens[self.at]
        kind = token.kind
        if token in DIFFERENTIALS and (derivative := self.derivative(braces=False)):
            return derivative
        self.at += 1
        if kind == "num":
            return self._number(Node("num", (), token.text))
        if kind == "var":
            return self._variable(token.text)
        if kind == "const":
            return Node("const", (), token.text)
        if kind in ("(", "[", "{", "\\{", "⟨", "begin"):
            saved, self.open_bars = self.open_bars, 0
            node = self.enclosed(token)
            self.open_bars = saved
            return node
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UndecidableError("too_deep", limit=str(MAX_DEPTH))
        node = self._construct(token)
        self.depth -= 1
        return node

    def _construct(self, token: Token) -> Node:
        match token.kind:
            case "function":
                return self._call(token.text)
            case "frac":
                return self.derivative(braces=True) or Node("div", (self.argument(), self.argument()))
            case "choose":
                return Node("call", (self.argument(), self.argument()), "binom")
            case "|":
                self.open_bars += 1
                node = Node("call", (self.sum(),), "abs")
                self.open_bars -= 1
                self.expect("|")
                return node
            case "⌊" | "⌈":
                node = Node("call", (self.sum(),), "floor" if token.kind == "⌊" else "ceil")
                self.expect("⌋", "⌉")
                return node
            case "accent":
                return self.argument()
            case "bar":
                node = self.argument()
                return variable(node.text + "\u0304") if node.op == "var" else Node("call", (node,), "conj")
            case "integral" | "sum" | "product" | "limit":
                return self.operator(token.kind)
            case "reals" | "empty":
                return Node("reals" if token.kind == "reals" else "set")
        self.at -= 1
        raise self.unexpected()

    @staticmethod
    def _with_sign(sign: str, node: Node) -> Node:
        return node if sign == "+" else negate(node) if sign == "-" else Node("pm", (node,), sign)

    def operand_follows(self) -> bool:
        kind = self.kinds[self.at]
        if kind == "num" and self.kinds[self.at - 1] == "num" and not self.open_integrals:
            raise self.unexpected()
        if self.open_integrals and self.tokens[self.at] in DIFFERENTIALS and self.kinds[self.at + 1] == "var":
            return False
        return kind in _OPENS_OPERAND or (kind == "|" and not self.open_bars)

    def _exponent(self) -> Node:
        """In `x^2°` and `x^2 1/2` the exponent is just the 2."""
        if self.kinds[self.at] == "num" and self.kinds[self.at + 1] not in ("^", "!"):
            return Node("num", (), self.expect("num").text)
        return self.signed()

    def argument(self) -> Node:
        """One LaTeX argument: a group, or a single token."""
        if (token := self.tokens[self.at]).kind in ("num", "var"):
            self.at += 1
            return Node(token.kind, (), token.text)
        return negate(self.argument()) if self.take("-") else self.atom()

    def _number(self, whole: Node) -> Node:
        """A number, with the proper fraction that follows it in a mixed number."""
        if self.kinds[self.at] not in ("num", "frac") or not _is_integer(whole):
            return whole
        for shape in (["num", "/", "num"], ["frac", "{", "num", "}", "{", "num", "}"]):
            end = self.at + len(shape)
            if self.kinds[self.at : end] == shape:
                top, bottom = (Node("num", (), t.text) for t in self.tokens[self.at : end] if t.kind == "num")
                if _is_integer(top) and _is_integer(bottom) and int(top.text) < int(bottom.text):
                    self.at = end
                    return Node("mixed", (whole, Node("div", (top, bottom))))
        return whole

    def _quantity(self, value: Node) -> Node:
        """A value with its unit. "1 h 30 min" is a sum."""
        parts = [Node("quantity", (value,), self.expect("unit").text)]
        while self.kinds[self.at : self.at + 2] == ["num", "unit"]:
            parts.append(Node("quantity", (self.atom(),), self.expect("unit").text))
        return joined("add", parts)

    def _variable(self, name: str) -> Node:
        if name in ("∠", "Δ"):
            while self.kinds[self.at] == "var" and (name == "Δ" or name[0] == "∠"):
                name += self.expect("var").text
        while self.take("'"):
            name += "'"
        if self.kinds[self.at] == "(" and self._is_function(name):
            inner = self.atom()
            return Node("apply", inner.args if inner.op == "tuple" else (inner,), name)
        return variable(name)

    def _is_function(self, name: str) -> bool:
        """`f(x+1)`, `g(x)` and `P(A) = ...` are functions; `g(x+1)` and `x(2) = 6` are products."""
        if name[0] == "f" or name[-1] == "'":
            return True
        if self.kinds[self.at + 1] not in ("var", "num") or self.kinds[self.at + 2] not in (")", ","):
            return False
        argument = self.tokens[self.at + 1]
        opens_clause = self.at == 1 or self.kinds[self.at - 2] in (",", ";", "and", "or")
        defined = opens_clause and self.tokens[self.at + 3].text == "=" and argument.text != name
        is_label = defined and (argument.kind == "var" or argument.text == "0" or name[0].isupper())
        repeated = sum(pair == (Token("var", name), Token("(")) for pair in pairwise(self.tokens)) > 1
        usual = name in "gh" and (argument.text in "xyt" or (repeated and argument.kind == "num"))
        return is_label or usual or self.kinds[self.at + 2] == ","

    def _call(self, name: str) -> Node:
        index = base = exponent = None
        if name == "sqrt" and self.kinds[self.at] == "[":
            index = self.atom()
            if not self.operand_follows():  # Square brackets, not the index of a root.
                return Node("call", (index,), name)
        # The 10 is a base in log10(x), and the argument in log10.
        if (name == "log" and self.take("_")) or (
            self.take("base") and self.kinds[self.at + 1] in ("(", "{")
        ):
            base = self.argument()
        if self.take("^"):
            exponent = self.argument()
            if exponent == negate(ONE) and name in CIRCULAR:
                name, exponent = "a" + name, None
        arguments = self._arguments(name)
        least, most = _TWO_ARGUMENTS.get(name, (1, 1))
        if not arguments or not least <= len(arguments) + bool(base) <= most:
            raise UndecidableError("arguments", function=name)
        if index:
            node = Node("pow", (arguments[0], Node("div", (ONE, index))))
        elif name == "cis":
            node = Node("call", (Node("mul", (IMAGINARY, arguments[0])),), "exp")
        else:
            node = Node("call", (*arguments, base) if base else arguments, name)
        return Node("pow", (node, exponent)) if exponent else node

    def _arguments(self, name: str) -> tuple[Node, ...]:
        if self.kinds[self.at] in ("(", "[", "{", "\\{"):
            inner = self.atom()
            return inner.args if inner.op in ("tuple", "set") else (inner,)
        if name in ("sqrt", "cbrt"):
            return (self.argument(),)
        factors = [self.signed()]
        while self.kinds[self.at] in ("var", "const") and self.operand_follows():
            factors.append(self.power())
        argument = joined("mul", factors)
        if PI in factors and self.kinds[self.at : self.at + 2] == ["/", "num"]:
            self.at += 1
            argument = Node("div", (argument, self.atom()))
        return (argument,)
