"""Plain questions about numbers: averages, factors, units, and writing a value in another form."""

import math
import statistics
from fractions import Fraction

from flint import fmpq, fmpz

from skills.math.engine.comparing.expressions import first_unit, in_unit
from skills.math.engine.comparing.rounding import magnitude
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate
from skills.math.engine.numeric.functions import call
from skills.math.engine.numeric.values import sign
from skills.math.engine.questions.problems import Wanted
from skills.math.engine.reading.units import unit_label
from skills.math.engine.solving.arithmetic import work_out
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import UnsolvableError, decimal_text, has_decimals, numeral, value_of
from skills.math.engine.tree import Node, joined, negate, number, unsigned

MAX_FACTORISED = 10**15
MAX_DIVISORS = 200
MAX_PERIOD = 6

YES, NO = Node("word", (), "yes"), Node("word", (), "no")


def about_list(task: str, members: tuple[Node, ...]) -> Solution:
    values = [value_of(member) for member in members]
    decimals = task in ("mean", "median") or any(map(has_decimals, members))
    ordered = [members[values.index(value)] for value in sorted(values)]
    middle = ordered[(len(values) - 1) // 2 : len(values) // 2 + 1]
    match task:
        case "mean" | "median":
            parts = members if task == "mean" else tuple(middle)
            start = Node("div", (Node("add", parts), number(len(parts)))) if len(parts) > 1 else parts[0]
        case "total":
            start = Node("add", members)
        case "range":
            start = Node("add", (ordered[-1], negate(ordered[0])))
        case "largest" | "smallest" if len(set(values)) > 1:
            start = ordered[-1 if task == "largest" else 0]
        case "mode" if len(set(values)) < len(values):
            start = joined("list", [members[values.index(each)] for each in statistics.multimode(values)])
        case "is_multiple" if len(values) == 2 and values[1]:
            start = NO if values[0] % values[1] else YES
        case "hcf" | "lcm" if all(value.denominator == 1 for value in values):
            start = number((math.gcd if task == "hcf" else math.lcm)(*map(int, values)))
        case _:
            raise UnsolvableError
    solution = Solution(start)
    if task in ("mean", "median", "total", "range"):
        work_out(solution, decimals=decimals)
    return solution


def about_integer(task: str, node: Node) -> Solution:
    value = value_of(node)
    if value.denominator > 1 or not (task.startswith("is_") or value > 1) or abs(value) > MAX_FACTORISED:
        raise UnsolvableError
    count = int(value)
    if task == "is_square":
        return Solution(YES if count >= 0 and math.isqrt(count) ** 2 == count else NO)
    if task == "is_prime":
        return Solution(YES if count > 1 and fmpz(count).is_prime() else NO)
    if task == "prime_factors":
        return Solution(prime_factors(count))
    divisors = [1]
    for prime, times in fmpz(count).factor():
        divisors = [each * int(prime) ** n for each in divisors for n in range(times + 1)]
    if len(divisors) > MAX_DIVISORS:
        raise UnsolvableError
    return Solution(Node("list", tuple(map(number, sorted(divisors)))))


def prime_factors(count: int) -> Node:
    found = sorted(fmpz(count).factor())
    return joined("mul", [number(p) if n == 1 else Node("pow", (number(p), number(n))) for p, n in found])


def convert(solution: Solution, unit: str) -> None:
    unit = unit or first_unit(solution.start) or ""
    if (plain := in_unit(solution.start, unit)) is None:
        raise UnsolvableError
    solution.add(
        "convert",
        Node("quantity", (numeral(value_of(plain), decimals=True),), unit),
        unit=unit_label(unit).replace("deg", "°"),
    )


def restate(solution: Solution, form: str) -> None:
    """Writes the rational answer in the form that was asked for."""
    value = value_of(solution.answer)
    if form == "decimal":
        solution.add("to_decimal", _as_decimal(value) or solution.answer)
    elif form == "percent":
        solution.add("to_percent", Node("percent", (_as_decimal(100 * value) or numeral(100 * value),)))
    elif form == "mixed" and abs(value) > 1 and value.denominator > 1:
        mixed = Node("mixed", (number(int(abs(value))), number(abs(value) % 1)))
        solution.add("to_mixed", negate(mixed) if value < 0 else mixed)
    elif form == "scientific" and value:
        exponent = magnitude(fmpq(*value.as_integer_ratio()))
        digits = numeral(value / Fraction(10) ** exponent, decimals=True)
        solution.add("to_scientific", Node("mul", (digits, Node("pow", (number(10), number(exponent))))))
    elif form != "scientific" and unsigned(solution.answer).op == "num" and value.denominator > 1:
        below = 10 ** len(unsigned(solution.answer).text.partition(".")[2])
        solution.add("over_power_of_ten", Node("div", (numeral(value * below), number(below))), by=below)
        work_out(solution, decimals=False)


def rounded(node: Node, wanted: Wanted) -> Node:
    """Every value in an answer, rounded half up."""
    if node.op in ("or", "list", "rel", "quantity", "percent"):
        return node._replace(args=tuple(rounded(arg, wanted) for arg in node.args))
    if node.op in ("var", "set", "reals", "word"):
        return node
    value = evaluate(node, ORIGIN)
    places = wanted.figures - 1 - magnitude(value) if wanted.figures else wanted.places or 0
    count = int(call("floor", [abs(value) * fmpq(10) ** places + fmpq(1, 2)], True).p)
    digits = str(count * 10 ** max(-places, 0)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}" if places > 0 else digits
    return number("-" * (count > 0 and sign(value) < 0) + text)


def _as_decimal(value: Fraction) -> Node | None:
    """Exact: it ends, or it repeats with a short period."""
    if text := decimal_text(value):
        return number(text)
    for lead in range(4):
        for period in range(1, MAX_PERIOD + 1):
            if (value * 10**lead * (10**period - 1)).denominator == 1:
                places = lead + period * (3 if period == 1 else 2)
                digits = str(int(abs(value) * 10**places)).rjust(places + 1, "0")
                return number(f"{'-' * (value < 0)}{digits[:-places]}.{digits[-places:]}...")
    return None
