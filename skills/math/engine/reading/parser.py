"""The grammar of whole answers: relations, lists, sets, intervals and matrices."""

from skills.math.engine.reading.analysis import AnalysisParser
from skills.math.engine.reading.arithmetic import MAX_DEPTH
from skills.math.engine.reading.tokens import Token, tokenise
from skills.math.engine.tree import EMPTY_SET, REALS, UNNAMED, Node, joined, relation, variable
from skills.math.engine.verdict import UndecidableError

_CLOSERS = {"(": (")", "]"), "[": ("]", ")"), "{": ("}",), "\\{": ("\\}",), "⟨": ("⟩",)}
_OTHERWISE = Token("var", "otherwise")


def parse(text: str) -> Node:
    """The tree of normalised text that has no prose in it."""
    parser = Parser(tokenise(text))
    node = parser.alternatives()
    while parser.take("implies") or parser.take("to"):
        following = parser.alternatives()
        # After a statement, the conclusion is the answer. After a value, "=>" is a turned ">=".
        is_sign = node.op == "var" and parser.kinds.count("rel") == 0 and "=>" in text
        if not is_sign and "rel" not in parser.kinds:
            raise UndecidableError("unexpected", found="→")
        node = relation(node, ">=", following) if is_sign else following
    parser.expect("eof")
    level = [node]
    for _ in range(2 * MAX_DEPTH if len(parser.tokens) > 2 * MAX_DEPTH else 0):
        level = [arg for each in level for arg in each.args]
    if level and level[0] is not node:  # 1/2/2/2... nests without brackets.
        raise UndecidableError("too_deep", limit=str(MAX_DEPTH))
    return node


class Parser(AnalysisParser):
    def alternatives(self) -> Node:
        members = [self._list()]
        while self.take("or"):
            members.append(self._list())
        return joined("or", members)

    def _list(self) -> Node:
        members, op = [self._relation()], "list"
        while (kind := self.kinds[self.at]) in (",", ";", "and"):
            self.at += 1
            if self.kinds[self.at] == "or":
                break
            if self.take("and") or kind == "and":
                op = "and"
            members.append(self._relation())
        return joined(op, members)

    def _relation(self) -> Node:
        unnamed = self.kinds[self.at] == "rel" and self.tokens[self.at].text[0] in "<>!"
        sides, signs = [UNNAMED if unnamed else self._sets()], []
        if self.take("in"):
            members = self._sets()
            return Node("in", (sides[0], REALS if members == variable("R") else members))
        while self.kinds[self.at] == "rel":
            signs.append(self.expect("rel").text)
            sides.append(self._sets())
        return Node("rel", tuple(sides), " ".join(signs)) if signs else sides[0]

    def _sets(self) -> Node:
        node = self.sum()
        if self.kinds[self.at] == ":":
            parts = [node]
            while self.take(":"):
                parts.append(self.sum())
            return Node("ratio", tuple(parts))
        while (kind := self.kinds[self.at]) in ("union", "intersect", "without"):
            self.at += 1
            node = Node(kind, (REALS if node == variable("R") else node, self.sum()))
        return node

    def enclosed(self, opening: Token) -> Node:
        if opening.kind == "begin":
            return self._environment(opening.text)
        closers = _CLOSERS[opening.kind]
        braces = opening.kind in ("{", "\\{")
        if braces and self.take(closers[0]):
            return EMPTY_SET
        if braces and (builder := self._builder()):
            self.expect(*closers)
            return builder
        start = self.at
        inner = self._relation()
        members = [inner]
        while self.take(",") or self.take(";"):
            members.append(self._relation())
        if len(members) == 1 and self.kinds[self.at] in ("and", "or"):
            kind = self.expect("and", "or").kind
            members = [Node(kind, (inner, self.alternatives()))]
        brackets = opening.kind + self.expect(*(closers if len(members) == 2 else closers[:1])).kind
        if opening.kind == "\\{" or (braces and len(members) > 1):
            return Node("set", tuple(members))
        if (
            brackets == "[]"
            and self.kinds[start] == "["
            and self.kinds[self.at - 2] == "]"
            and (members[1:] or inner.op == "tuple")
        ):
            return _matrix([list(row.args) if row.op == "tuple" else [row] for row in members])
        return members[0] if len(members) == 1 else Node("tuple", tuple(members), brackets)

    def _builder(self) -> Node | None:
        """`{x | x > 1}` and `{x ∈ ℝ : x > 1}`."""
        length = 3 if self.kinds[self.at + 1] == "in" and self.tokens[self.at + 2].text in ("R", "") else 1
        if self.kinds[self.at] != "var" or self.kinds[self.at + length] not in ("|", ":"):
            return None
        rest = self.kinds[self.at :]
        if "rel" not in rest and "in" not in rest:
            return None
        name = variable(self.tokens[self.at].text)
        self.at += length + 1
        return Node("builder", (name, self.alternatives()))

    def _environment(self, name: str) -> Node:
        rows: list[list[Node]] = []
        while not self.take("end"):
            rows.append([self._cell()])
            while self.take("&"):
                rows[-1].append(self._cell())
            if self.kinds[self.at] != "end":
                self.expect("\\\\")
        if name == "cases" and rows and all(len(row) == 1 for row in rows):
            return joined("and", [row[0] for row in rows])
        matrix = _matrix(rows)
        if name == "cases" and len(rows[0]) == 2:
            return Node("cases", tuple(cell for row in rows for cell in row))
        return Node("call", (matrix,), "det") if name == "vmatrix" else matrix

    def _cell(self) -> Node:
        if self.tokens[self.at] == _OTHERWISE:
            self.at += 1
            return Node("and")
        node = self._relation()
        self.take(",")
        return node


def _matrix(rows: list[list[Node]]) -> Node:
    if len({len(row) for row in rows}) != 1:
        raise UndecidableError("ragged_matrix")
    return Node("matrix", tuple(Node("tuple", tuple(row), "[]") for row in rows))
