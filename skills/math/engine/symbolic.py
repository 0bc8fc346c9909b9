"""The last stage: SymPy, in a worker that is killed when it runs out of time or memory.

Trees cross over through SymPy's constructors. No text is ever parsed or run there.
"""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from skills.common.workers import Worker, WorkerError
from skills.math.engine.numeric.values import literal
from skills.math.engine.tree import EULER, IMAGINARY, INFINITY, PI, Node, negate, number, variable
from skills.math.job import SYMPY_SECONDS

T = TypeVar("T")

START_SECONDS = 60
MEMORY_MB = 400

_RENAMED = {"abs": "Abs", "ln": "log", "ceil": "ceiling", "binom": "binomial", "min": "Min", "max": "Max"}
_RENAMED |= {"Re": "re", "Im": "im", "conj": "conjugate"}
_READ_BACK = {"Abs": "abs", "log": "ln", "ceiling": "ceil", "binomial": "binom"} | {
    name: name
    for name in [
        "exp",
        "sin",
        "cos",
        "tan",
        "asin",
        "acos",
        "atan",
        "sinh",
        "cosh",
        "tanh",
        "asinh",
        "acosh",
        "atanh",
        "factorial",
        "floor",
    ]
}


class Algebra:
    """Each method gives `None` or `False` when SymPy can't tell in time. Results are remembered."""

    def __init__(self, seconds: float = SYMPY_SECONDS) -> None:
        self.seconds = seconds
        self._worker = Worker("algebra worker", memory_mb=MEMORY_MB, nice=0)
        self._lock = threading.Lock()
        self._ask = lru_cache(maxsize=4096)(self._call)

    def worked_out(self, node: Node) -> Node | None:
        """A definite integral, limit, sum or product in closed form."""
        result: Node | None = self._ask(_worked_out, node)
        return result

    def zeros(self, node: Node, name: str, bounds: tuple[Node, ...]) -> tuple[Node, ...] | None:
        """Every real zero that meets the inequalities `bounds`, if they are finitely many."""
        result: tuple[Node, ...] | None = self._ask(_zeros, node, name, bounds)
        return result

    def same_zeros(self, left: Node, right: Node, name: str) -> bool:
        return bool(self._ask(_same_zeros, left, right, name))

    def is_zero(self, node: Node) -> bool:
        return bool(self._ask(_is_zero, node))

    def close(self) -> None:
        self._worker.close()

    def _call(self, function: Callable[..., object], *arguments: object) -> Any:
        with self._lock:
            try:
                if self._worker.pid is None:
                    self._worker.call(_warm_up, timeout=START_SECONDS)
                return self._worker.call(_guarded, function, *arguments, timeout=self.seconds)
            except WorkerError:
                return None


# What follows runs in the worker.


def _warm_up() -> None:
    """SymPy imports much of itself on first use, which must not count against a question."""
    x = variable("x")
    sine = Node("call", (x,), "sin")
    _worked_out(Node("integral", (Node("mul", (x, sine)), x, number(0), PI)))
    _worked_out(Node("limit", (Node("div", (sine, x)), x, number(0))))
    _zeros(Node("add", (Node("call", (x,), "sqrt"), x, number(-2))), "x")


def _guarded(function: Callable[..., T], *arguments: object) -> T | None:
    try:
        return function(*arguments)
    except Exception:  # SymPy gives up with errors of every kind.
        return None


def _worked_out(node: Node) -> Node:
    return _from_sympy(_to_sympy(node).doit())


def _solutions(node: Node, name: str, bounds: tuple[Node, ...] = ()) -> Any:
    import sympy

    ranges = (sympy.Rel(*map(_to_sympy, bound.args), bound.text).as_set() for bound in bounds)
    return sympy.solveset(
        _to_sympy(node), _to_sympy(variable(name)), sympy.Intersection(sympy.S.Reals, *ranges)
    )


def _zeros(node: Node, name: str, bounds: tuple[Node, ...] = ()) -> tuple[Node, ...] | None:
    solutions = _solutions(node, name, bounds)
    return tuple(map(_from_sympy, solutions)) if solutions.is_FiniteSet or solutions.is_empty else None


def _same_zeros(left: Node, right: Node, name: str) -> bool:
    import sympy

    first, second = (_solutions(node, name) for node in (left, right))
    return not first.has(sympy.ConditionSet) and bool(first.dummy_eq(second))


def _is_zero(node: Node) -> bool:
    import sympy

    return bool(sympy.simplify(_to_sympy(node)) == 0)


def _to_sympy(node: Node) -> Any:
    import sympy

    op, _, text = node
    args = [_to_sympy(arg) for arg in node.args]
    builders: dict[str, Callable[[], Any]] = {
        "num": lambda: sympy.Rational(*_exact(text)),
        "var": lambda: sympy.Symbol(text, real=True),
        "const": lambda: {"pi": sympy.pi, "e": sympy.E, "i": sympy.I, "inf": sympy.oo}[text],
        "add": lambda: sympy.Add(*args),
        "mixed": lambda: sympy.Add(*args),
        "mul": lambda: sympy.Mul(*args),
        "neg": lambda: -args[0],
        "div": lambda: args[0] / args[1],
        "pow": lambda: _power(*args),
        "percent": lambda: args[0] / 100,
        "degree": lambda: args[0] * sympy.pi / 180,
        "radian": lambda: args[0],
        "call": lambda: _function(text, args),
        "integral": lambda: sympy.Integral(args[0], tuple(args[1:])),
        "limit": lambda: sympy.Limit(*args, dir=text or ("+-" if args[2].is_finite else "+")),
        "sum": lambda: sympy.Sum(args[0], tuple(args[1:])),
        "product": lambda: sympy.Product(args[0], tuple(args[1:])),
    }
    return builders[op]()


def _exact(text: str) -> tuple[int, int]:
    value: Any = literal(text)
    return int(value.p), int(value.q)


def _power(base: Any, exponent: Any) -> Any:
    """SymPy's odd root of a negative number is complex, where ours is real."""
    import sympy

    if exponent.is_Rational and exponent.q > 1 and exponent.q % 2:
        return sympy.real_root(base, exponent.q) ** exponent.p
    return base**exponent


def _function(name: str, args: list[Any]) -> Any:
    import sympy

    if name == "cbrt":
        return _power(args[0], sympy.Rational(1, 3))
    if name in ("gcd", "lcm"):  # SymPy's are of polynomials.
        raise NotImplementedError
    return sympy.log(args[0], 10) if name == "lg" else getattr(sympy, _RENAMED.get(name, name))(*args)


def _from_sympy(expression: Any) -> Node:
    import sympy

    constants = {
        sympy.pi: PI,
        sympy.E: EULER,
        sympy.I: IMAGINARY,
        sympy.oo: INFINITY,
        -sympy.oo: negate(INFINITY),
    }
    if expression in constants:
        return constants[expression]
    if expression.is_Rational:
        return number(expression)
    if expression.is_Symbol:
        return variable(expression.name)
    args = tuple(map(_from_sympy, expression.args))
    kind = type(expression).__name__
    return Node(kind.lower(), args) if kind in ("Add", "Mul", "Pow") else Node("call", args, _READ_BACK[kind])
