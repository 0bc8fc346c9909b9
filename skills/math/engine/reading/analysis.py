"""The grammar of derivatives, integrals, limits, sums and products."""

from skills.math.engine.reading.arithmetic import DIFFERENTIALS, ArithmeticParser
from skills.math.engine.reading.tokens import Token
from skills.math.engine.tree import ONE, Node, joined, number, variable

MAX_DERIVATIVE_ORDER = 10


class AnalysisParser(ArithmeticParser):
    def operator(self, kind: str) -> Node:
        return self._integral() if kind == "integral" else self._over_variable(kind)

    def derivative(self, *, braces: bool) -> Node | None:
        """`d/dx f`, `d^2/dx^2 f` and `dy/dx`, which is the variable `y'`."""
        start = self.at
        if (not braces or self.take("{")) and self.tokens[self.at] in DIFFERENTIALS:
            self.at += 1
            order = self._order()
            subject = self.expect("var").text if self.kinds[self.at] == "var" else None
            divided = self.take("}") and self.take("{") if braces else self.take("/")
            if divided and self.tokens[self.at] in DIFFERENTIALS and self.kinds[self.at + 1] == "var":
                self.at += 1
                name = variable(self.expect("var").text)
                if self._order() == order and (not braces or self.take("}")):
                    if subject:
                        return variable(
                            subject + "'" * order + ("" if name.text in "xt" else f"_{name.text}")
                        )
                    node = self.power() if self.kinds[self.at] in ("(", "[") else self.product()
                    for _ in range(order):
                        node = Node("derivative", (node, name))
                    return node
        self.at = start
        return None

    def _order(self) -> int:
        if self.kinds[self.at] != "^":
            return 1
        self.at += 1
        order = self.argument()
        return int(order.text) if order in map(number, range(1, MAX_DERIVATIVE_ORDER + 1)) else -self.at

    def _integral(self) -> Node:
        bounds: tuple[Node, ...] = ()
        if self.take("_"):
            lower = self.argument()
            self.expect("^")
            bounds = lower, self.argument()
        self.open_integrals += 1
        body = self.sum() if self.operand_follows() or self.kinds[self.at] == "-" else ONE
        self.open_integrals -= 1
        if self.tokens[self.at] in DIFFERENTIALS:
            self.at += 1
            return Node("integral", (body, variable(self.expect("var").text), *bounds))
        if body.op == "div":  # As in \int \frac{dx}{x}.
            top = body.args[0].args if body.args[0].op == "mul" else ()
            if len(top) > 1 and top[-2] == variable("d") and top[-1].op == "var":
                body = Node("div", (joined("mul", [*top[:-2]] or [ONE]), body.args[1]))
                return Node("integral", (body, top[-1], *bounds))
        raise self.unexpected()

    def _over_variable(self, op: str) -> Node:
        r"""`\sum_{k=1}^{n} body` and `\lim_{x \to 0^+} body`."""
        self.take("_")
        opened = self.take("{") or self.take("(")
        index = self.expect("var", "const")
        self.expect("to" if op == "limit" else "rel")
        bounds, side = [self.sum() if op != "limit" else self.argument()], ""
        if op == "limit" and self.take("/"):
            bounds = [Node("div", (bounds[0], self.argument()))]
        if op == "limit" and self.take("^"):
            braced = self.take("{")
            side = self.expect("+", "-").kind
            self.at += braced
        if opened:
            self.expect("}", ")")
        if op != "limit":
            self.expect("^")
            bounds.append(self.argument())
        # An index called i is no imaginary unit.
        for position in range(self.at, len(self.tokens)):
            if self.tokens[position] == index:
                self.tokens[position], self.kinds[position] = Token("var", index.text), "var"
        return Node(op, (self.product(), variable(index.text), *bounds), side)
