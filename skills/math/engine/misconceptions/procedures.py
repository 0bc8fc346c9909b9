"""Faulty procedures that work on digits or on lists, which no pattern can express."""

import math
import statistics
from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest

from skills.math.engine.questions.problems import OF_LISTS, Problem
from skills.math.engine.reading.parser import parse
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.systems import rows_of
from skills.math.engine.solving.terms import has_decimals, numeral, value_of
from skills.math.engine.tree import Node, contents, flattened, unsigned

Outcomes = Iterator[tuple[str, Node]]
"""Each misconception's name, with an answer that it leads to."""

MAX_PAIRS = 10**4


def outcomes(problem: Problem, solution: Solution) -> Outcomes:
    """Raises `UnsolvableError` where it runs out of cases."""
    if "factor_pair" in solution.keys:
        yield from _wrong_pairs(problem, solution)
    elif "split_middle" in solution.keys:
        values = solution.steps[solution.keys.index("split_middle")].values
        yield (
            "leading_coefficient_dropped",
            parse("{0}^2 + {sum}{0} + {product}".format(problem.unknown, **values)),
        )
    elif solution.start.op == "and":
        if solution.steps:
            first, second = (each.args[1] for each in solution.answer.args)
            yield "unknowns_swapped", Node("tuple", (second, first), "()")
        yield from _eliminations(solution.start)
    elif problem.task in OF_LISTS:
        yield from _of_list(problem.task, [value_of(member) for member in problem.tree.args])
    elif "convert" in solution.keys:
        given, right = (value_of(side.args[0]) for side in (solution.start, solution.lines[1]))
        yield "conversion_reversed", numeral(given * given / right)
        yield from (("conversion_factor", numeral(right * Fraction(10) ** n)) for n in (-3, -2, -1, 1, 2, 3))
    elif problem.task in ("evaluate", "simplify"):
        yield from _restated(problem, solution)
        yield from _in_columns(problem.tree)


def _wrong_pairs(problem: Problem, solution: Solution) -> Outcomes:
    values = solution.steps[solution.keys.index("factor_pair")].values
    product, total = int(values["product"]), int(values["sum"])

    def answer(first: int, second: int) -> Node:
        factors = f"({problem.unknown} + {first})({problem.unknown} + {second})"
        return parse(factors + " = 0" * (problem.task == "solve"))

    for first in range(
        -min(abs(product) + abs(total), MAX_PAIRS), min(abs(product) + abs(total), MAX_PAIRS) + 1
    ):
        if first and product % first == 0:
            yield "pair_misses_sum", answer(first, product // first)
        if first * (product - first) == total:
            yield "sum_and_product_swapped", answer(first, product - first)
        if abs(first) < abs(total) < 40:
            yield "pair_misses_product", answer(first, total - first)


def _eliminations(system: Node) -> Outcomes:
    names, (upper, lower) = rows_of(system)
    for gone, kept in ((1, 0), (0, 1)):
        ratio = abs(upper[gone] / lower[gone])
        up, down = ratio.denominator, ratio.numerator
        sign = -1 if upper[gone] * lower[gone] > 0 else 1
        left, right = (upper[at] * up + sign * lower[at] * down for at in (kept, 2))
        other_left, other_right = (upper[at] * up - sign * lower[at] * down for at in (kept, 2))
        slips = [
            ("elimination_sign", other_left, other_right),
            ("elimination_sign", left, other_right),
            ("elimination_sign", other_left, right),
            ("one_side_scaled", left, upper.total + sign * lower.total),
        ]
        for name, coefficient, total in slips:
            found = parse(f"{names[kept]} = {total / coefficient}") if coefficient else None
            yield from ((name, Node("and", (found, equation))) for equation in system.args if found)


def _of_list(task: str, values: list[Fraction]) -> Outcomes:
    averages = {"mean": statistics.mean(values), "median": statistics.median(values)}
    averages |= {"mode": statistics.mode(values)} if len(set(values)) < len(values) else {}
    if task == "mean":
        yield "total_not_divided", numeral(sum(values, Fraction(0)))
    if task == "median":
        yield (
            "median_unsorted",
            numeral(statistics.mean(values[(len(values) - 1) // 2 : len(values) // 2 + 1])),
        )
    if task in averages or task in ("mode", "range"):
        yield from (("averages_confused", numeral(value)) for value in averages.values())
    if task in ("hcf", "lcm"):
        yield "factors_and_multiples", numeral((math.lcm if task == "hcf" else math.gcd)(*map(int, values)))
    if task == "lcm":
        yield "multiple_not_lowest", numeral(math.prod(map(int, values)))


def _restated(problem: Problem, solution: Solution) -> Outcomes:
    tree, wanted = problem.tree, problem.wanted
    value = value_of(tree)
    if wanted.places is not None and wanted.places >= 0:
        yield "cut_short", numeral(Fraction(math.trunc(value * 10**wanted.places), 10**wanted.places))
    if (
        tree.op == "div"
        and all(arg.text.isdigit() for arg in tree.args)
        and wanted.form in ("decimal", "percent")
    ):
        top, bottom = (arg.text for arg in tree.args)
        guesses = (f"{top}.{bottom}", f"0.{top}{bottom}", f"0.{bottom}", f"0.{top}", f"{top}%", f"{bottom}%")
        yield "divides_upside_down", numeral(1 / value)
        yield from (("fraction_digits_copied", parse(guess)) for guess in guesses)
    if (
        wanted.form == "fraction"
        and (digits := unsigned(tree).text.partition(".")[2] or "".join(a.text for a in tree.args)).isdigit()
    ):
        yield "fraction_digits_copied", parse(f"1/{digits}")
    if wanted.form == "scientific":
        digits_part, power = solution.answer.args
        yield "exponent_sign", numeral(value_of(digits_part) / value_of(power))
    if tree.op == "mul" and "." in tree.args[0].text and tree.args[-1].text in ("10", "100", "1000"):
        yield "zero_appended", tree.args[0]
    if tree.op == "pow" and tree.args[1].text == "2" and tree.args[0].op == "num":
        yield from _in_columns(Node("mul", (tree.args[0], tree.args[0])))
    if wanted.form or (has_decimals(tree) and tree.op in ("mul", "div", "pow")):
        name = (
            "percent_place_value"
            if wanted.form == "percent" or "percent" in contents(tree).ops
            else "decimal_point"
        )
        yield from ((name, numeral(value * Fraction(10) ** n)) for n in (1, -1, 2, -2))


def _in_columns(tree: Node) -> Outcomes:
    terms = flattened(tree, "add", "mul")
    if (
        tree.op not in ("add", "mul")
        or len(terms) != 2
        or terms[0].op != "num"
        or unsigned(terms[1]).op != "num"
    ):
        return
    sign = -1 if terms[1].op == "neg" else 1
    (left, _, left_part), (right, _, right_part) = (unsigned(term).text.partition(".") for term in terms)
    if not (left + left_part + right + right_part).isdigit() or not (left and right):
        return
    places = max(len(left_part), len(right_part))
    if tree.op == "mul":
        if left_part and right_part:
            yield "decimal_parts_apart", parse(f"{int(left) * int(right)}.{int(left_part) * int(right_part)}")
        elif left_part or right_part:
            whole = int(right if left_part else left)
            yield (
                "decimal_parts_apart",
                parse(f"{int(left) * int(right)}.{int(left_part + right_part) * whole}"),
            )
        return
    rows = (left + left_part.ljust(places, "0"))[::-1], (right + right_part.ljust(places, "0"))[::-1]
    columns = [abs(int(top) + sign * int(bottom)) % 10 for top, bottom in zip_longest(*rows, fillvalue="0")]
    if len(columns) > 1 and value_of(tree) > 0:
        result = Fraction(sum(digit * 10**at for at, digit in enumerate(columns)), 10**places)
        yield "carry_dropped" if sign > 0 else "smaller_from_larger", numeral(result)
    if places:
        yield (
            "points_not_aligned",
            numeral(Fraction(int(left + left_part) + sign * int(right + right_part), 10**places)),
        )
        parts = abs(int(left_part or 0) + sign * int(right_part or 0))
        name = "decimal_parts_apart" if len(left_part) == len(right_part) else "points_not_aligned"
        yield name, parse(f"{int(left) + sign * int(right)}.{parts}")
