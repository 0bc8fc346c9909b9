"""Expands, factorises and simplifies expressions."""

import math
from fractions import Fraction
from functools import partial
from typing import Any

from flint import fmpz_mpoly_ctx

from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import (
    Term,
    UnsolvableError,
    collected,
    constant,
    descending,
    has_decimals,
    numeral,
    power_of,
    square_root,
    sum_of,
    terms_of,
    value_of,
)
from skills.math.engine.tree import (
    ONE,
    Node,
    flattened,
    joined,
    negate,
    number,
    rewrite,
    substitute,
    variable,
    variables,
    walk,
)

MAX_DEGREE = 12

_BASE = variable("…")


def expand(solution: Solution) -> None:
    decimals = has_decimals(solution.answer)
    solution.add("write_square", rewrite(solution.answer, _square_as_product))
    terms = terms_of(solution.answer)
    if any(base.op == "add" for term in terms for base, _ in term.powers):
        raise UnsolvableError
    if any(arg.op == "add" for node in walk(solution.answer) for arg in node.args):
        solution.add("expand", sum_of(terms, decimals))
    elif any(
        sum(bool(variables(arg)) for arg in node.args) > 1
        for node in walk(solution.answer)
        if node.op == "mul"
    ):
        solution.add("multiply_terms", sum_of(terms, decimals))
    solution.add("collect", sum_of(descending(collected(terms)), decimals))


def simplify(solution: Solution) -> None:
    line = solution.answer
    if not any(node.op == "add" and variables(node) for node in walk(line)):
        _apply_index_laws(solution)
    elif line.op == "div" and variables(line.args[1]):
        _cancel(solution)
    elif any(node.op == "div" and variables(node.args[1]) for node in walk(line)):
        raise UnsolvableError
    else:
        expand(solution)


def simplify_powers(solution: Solution) -> bool:
    """Writes powers of one number as a single power. False if the line is not that."""
    line = solution.answer
    powers = [node for node in walk(line) if node.op == "pow"]
    bases = {node.args[0] for node in powers if node.args[0].op == "num"}
    if len(bases) != 1 or len(powers) < 2 or any(node.op == "add" for node in walk(line)):
        return False
    (base,) = bases
    lettered = Solution(
        rewrite(
            line, lambda n: n._replace(args=(_BASE, n.args[1])) if n.op == "pow" and n.args[0] == base else n
        )
    )
    _apply_index_laws(lettered)
    for key, values, each in lettered.steps:
        solution.add(key, substitute(each, {_BASE: base}), **values)
    return True


def simplify_ratio(solution: Solution) -> None:
    parts = [value_of(part) for part in solution.answer.args]
    scale = math.lcm(*(part.denominator for part in parts))
    solution.add("scale_ratio", Node("ratio", tuple(numeral(part * scale) for part in parts)), by=scale)
    common = math.gcd(*(int(part * scale) for part in parts)) or 1
    solution.add("cancel_ratio", Node("ratio", tuple(numeral(p * scale / common) for p in parts)), by=common)


def factorise(solution: Solution) -> None:
    terms = collected(terms_of(solution.answer))
    if solution.answer.op == "add" and len(terms) < len(terms_of(solution.answer)):
        solution.add("collect", sum_of(descending(terms)))
    if len(terms) < 2:
        raise UnsolvableError
    common = _common_factor(terms)
    rest = [term.times(common.to_the(Fraction(-1))) for term in terms]

    def with_common(*factors: Node) -> Node:
        outside = [] if common == constant(1) else flattened(sum_of([common]), "mul")
        return joined("mul", [*outside, *(each for factor in factors for each in flattened(factor, "mul"))])

    if common != constant(1):
        solution.add("common_factor", with_common(sum_of(rest)))
    product = factors_of(rest)
    if product.op == "add":
        return
    a, b, c = _quadratic(rest) or (0, 0, 0)
    if len(rest) == 2 and all(n % 2 == 0 for term in rest for _, n in term.powers) and _are_squares(rest):
        solution.add("two_squares", with_common(product))
    elif a == 1:
        solution.add("factor_pair", with_common(product), product=c, sum=b)
    elif a > 1:
        unknown = power_of(variable(min(variables(product))))
        gap = square_root(Fraction(b * b - 4 * a * c)).coefficient
        middle = [unknown.scaled((b + gap) / 2), unknown.scaled((b - gap) / 2)]
        split = sum_of([unknown.times(unknown).scaled(a), *middle, constant(c)])
        solution.add("split_middle", with_common(split), product=a * c, sum=b)
        solution.add("factor_pairs", with_common(product))
    else:
        solution.add("factor_rest", with_common(product))


def factors_of(terms: list[Term]) -> Node:
    """A polynomial with whole coefficients, as a product of factors that can't be split further."""
    bases = sorted({base for term in terms for base, _ in term.powers})
    exponents = [[dict(term.powers).get(base, Fraction(0)) for base in bases] for term in terms]
    numbers = [*(term.coefficient for term in terms), *(n for row in exponents for n in row)]
    if any(n.denominator > 1 for n in numbers) or not all(
        0 <= n <= MAX_DEGREE for row in exponents for n in row
    ):
        raise UnsolvableError
    ring: Any = fmpz_mpoly_ctx.get(("x", max(len(bases), 1)))
    polynomial = ring.from_dict(
        {
            tuple(map(int, row)) or (0,): int(term.coefficient)
            for row, term in zip(exponents, terms, strict=True)
        }
    )
    content, found = polynomial.factor()
    factors = []
    for factor, count in sorted(
        found, key=lambda each: (len(each[0]), -each[0].coeffs()[0], -each[0].coeffs()[-1])
    ):
        parts = [
            Term(
                Fraction(int(n)),
                tuple((b, Fraction(int(k))) for b, k in zip(bases, powers, strict=False) if k),
            )
            for powers, n in factor.terms()
        ]
        if content < 0 and count % 2 and parts[-1].coefficient < 0:  # 9 - x² is (3 + x)(3 - x).
            content, parts = -content, [part.scaled(-1) for part in parts[::-1]]
        factors.append(sum_of(parts) if count == 1 else Node("pow", (sum_of(parts), number(count))))
    product = joined("mul", [number(abs(content))] * (abs(content) != 1 or not factors) + factors)
    return negate(product) if content < 0 else product


def _square_as_product(node: Node) -> Node:
    is_square = node.op == "pow" and node.args[0].op == "add" and node.args[1].text == "2"
    return Node("mul", (node.args[0], node.args[0])) if is_square else node


def _apply_index_laws(solution: Solution) -> None:
    def combined(op: str, node: Node) -> Node:
        return sum_of(terms_of(node)) if node.op == op and variables(node) and _is_one_term(node) else node

    for op, key in (("pow", "power_of_power"), ("mul", "multiply_powers"), ("div", "divide_powers")):
        solution.add(key, rewrite(solution.answer, partial(combined, op)))
    solution.add("multiply_powers", sum_of(collected(terms_of(solution.answer))))


def _is_one_term(node: Node) -> bool:
    return len(terms_of(node)) == 1


def _cancel(solution: Solution) -> None:
    top, bottom = (factors_of(collected(terms_of(side))) for side in solution.answer.args)
    solution.add("factorise_both", Node("div", (top, bottom)))
    (above, top_number), (below, bottom_number) = _counted(top), _counted(bottom)
    for factor in list(above):
        if factor in below:
            above.remove(factor)
            below.remove(factor)
    scale = top_number / bottom_number
    numerator = joined(
        "mul", [number(abs(scale.numerator))] * (abs(scale.numerator) != 1 or not above) + above
    )
    denominator = joined("mul", [number(scale.denominator)] * (scale.denominator != 1 or not below) + below)
    result = numerator if denominator == ONE else Node("div", (numerator, denominator))
    solution.add("cancel_factors", negate(result) if scale < 0 else result)


def _counted(product: Node) -> tuple[list[Node], Fraction]:
    """Each factor as often as it occurs, and the number in front."""
    sign, bare = (-1, product.args[0]) if product.op == "neg" else (1, product)
    factors = flattened(bare, "mul")
    repeated = [
        each
        for f in factors
        if variables(f)
        for each in ([f.args[0]] * int(f.args[1].text) if f.op == "pow" else [f])
    ]
    scale = math.prod((value_of(f) for f in factors if not variables(f)), start=Fraction(sign))
    if not scale:
        raise UnsolvableError
    return repeated, scale


def _common_factor(terms: list[Term]) -> Term:
    if any(term.coefficient.denominator > 1 for term in terms):
        raise UnsolvableError
    sign = -1 if all(term.coefficient < 0 for term in terms) else 1
    common = constant(sign * math.gcd(*(int(term.coefficient) for term in terms)))
    for base, _ in terms[0].powers:
        common = common.times(power_of(base, min(dict(term.powers).get(base, 0) for term in terms)))
    return common


def _quadratic(terms: list[Term]) -> tuple[int, int, int] | None:
    """The coefficients of a trinomial in one variable."""
    names = variables(sum_of(terms))
    ordered = descending(terms)
    if len(names) != 1 or [sum(n for base, n in t.powers if base.op == "var") for t in ordered] != [2, 1, 0]:
        return None
    a, b, c = (int(term.coefficient) for term in ordered)
    return a, b, c


def _are_squares(terms: list[Term]) -> bool:
    return not any(square_root(abs(term.coefficient)).powers for term in terms)
