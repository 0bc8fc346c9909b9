"""Systems of equations, and matrices: the linear algebra of answers."""

from flint import fmpq, fmpq_mat

from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.comparing.shapes import solved
from skills.math.engine.comparing.slips import describe_point
from skills.math.engine.numeric.agreement import value_at
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate, holds
from skills.math.engine.numeric.polynomials import is_linear
from skills.math.engine.numeric.values import Value
from skills.math.engine.reading.printing import show
from skills.math.engine.tree import ONE, ZERO, Node, joined, negate, subtract, variable, variables
from skills.math.engine.verdict import UndecidableError, Verdict, correct, undecided, wrong

MAX_DETERMINANT = 5
MAX_PRODUCT_TERMS = 1000

Grid = list[list[Node]]


def compare_systems(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    """Each is a record, or equations joined by "and"."""
    names = sorted(variables(reference) | variables(answer))
    for given, other, evidence in ((answer, reference, "only_answer"), (reference, answer, "only_reference")):
        point = {
            parts[0].text: value_at(parts[1], ORIGIN, False)
            for parts in map(solved, given.args)
            if parts and not variables(parts[1])
        }
        is_point = sorted(point) == names and None not in point.values()
        if is_point and not all(holds(each, point, False) for each in other.args):
            return wrong("different_solutions").showing(evidence, point=describe_point(point))
    left, right = _reduced(reference, names), _reduced(answer, names)
    if left is None or right is None or scheme.domain.signs or scheme.domain.integers:
        return undecided("perhaps_incomplete" if answer.op == "record" else "unproven")
    return correct("same_solutions") if left == right else wrong("different_solutions")


def _reduced(system: Node, names: list[str]) -> list[list[Value]] | None:
    """The reduced row echelon form of a linear system with rational coefficients."""
    rows = []
    origin = dict.fromkeys(names, fmpq(0))
    for equation in system.args:
        difference = subtract(*equation.args)
        if not is_linear(difference):
            return None
        constant = value_at(difference, origin, True)
        if type(constant) is not fmpq:
            return None
        rows.append(
            [*(evaluate(difference, origin | {name: fmpq(1)}) - constant for name in names), constant]
        )
    echelon, rank = fmpq_mat(rows).rref()
    return list(echelon.tolist()[:rank])


def matrix_arithmetic(node: Node) -> Node:
    """Carries out one sum, product, power, transpose or determinant of matrices, entry by entry."""
    if node.op in ("add", "mul", "neg"):  # Points are added and scaled as columns are.
        columns = (_matrix([[each] for each in arg.args]) if arg.op == "tuple" else arg for arg in node.args)
        node = node._replace(args=tuple(columns))
    op, args, text = node
    if op in ("rel", "list", "set", "and", "or", "tuple") or all(arg.op != "matrix" for arg in args):
        return node
    first = _grid(args[0])
    if op == "call" and text == "det" and first and len(first) == len(first[0]) <= MAX_DETERMINANT:
        return _determinant(first)
    if op == "neg" and first:
        return _matrix([[negate(cell) for cell in row] for row in first])
    if op == "div" and first and args[1].op != "matrix":
        return _product(Node("div", (ONE, args[1])), args[0])
    if op == "mul":
        result = args[0]
        for factor in args[1:]:
            result = _product(result, factor)
        return result
    grids = [_grid(arg) for arg in args]
    if op == "add" and all(grids) and len({(len(grid), len(grid[0])) for grid in grids}) == 1:
        rows = zip(*grids, strict=True)
        return _matrix([[Node("add", cells) for cells in zip(*row, strict=True)] for row in rows])
    if op == "pow" and first and (result_ := _power(args[0], first, args[1])):
        return result_
    raise UndecidableError("unsupported", part=show(node))


def _grid(node: Node) -> Grid:
    return [list(row.args) for row in node.args] if node.op == "matrix" else []


def _matrix(grid: Grid) -> Node:
    return Node("matrix", tuple(Node("tuple", tuple(row), "[]") for row in grid))


def _product(left: Node, right: Node) -> Node:
    rows, others = _grid(left), _grid(right)
    if not rows and not others:
        return Node("mul", (left, right))
    if not rows or not others:
        return _matrix(
            [[Node("mul", (right if rows else left, cell)) for cell in row] for row in rows or others]
        )
    if len(rows[0]) != len(others):
        raise UndecidableError("unsupported", part=show(Node("mul", (left, right))))
    if sum(len(show(cell)) for row in rows + others for cell in row) > MAX_PRODUCT_TERMS:
        raise UndecidableError("too_large")
    columns = list(zip(*others, strict=True))
    return _matrix(
        [
            [
                joined("add", [Node("mul", pair) for pair in zip(row, column, strict=True)])
                for column in columns
            ]
            for row in rows
        ]
    )


def _power(matrix: Node, grid: Grid, exponent: Node) -> Node | None:
    if exponent == variable("T"):
        return _matrix([list(column) for column in zip(*grid, strict=True)])
    if exponent.op == "num" and exponent.text in ("2", "3"):
        return matrix_arithmetic(Node("mul", (matrix,) * int(exponent.text)))
    if exponent == negate(ONE) and len(grid) == len(grid[0]) < MAX_DETERMINANT:
        size, determinant = range(len(grid)), _determinant(grid)
        return _matrix([[Node("div", (_cofactor(grid, j, i), determinant)) for j in size] for i in size])
    return None


def _cofactor(grid: Grid, row: int, column: int) -> Node:
    minor = _determinant([cells[:column] + cells[column + 1 :] for at, cells in enumerate(grid) if at != row])
    return negate(minor) if (row + column) % 2 else minor


def _determinant(grid: Grid) -> Node:
    if not grid:
        return ONE
    terms = [Node("mul", (cell, _cofactor(grid, 0, at))) for at, cell in enumerate(grid[0]) if cell != ZERO]
    return joined("add", terms or [ZERO])
