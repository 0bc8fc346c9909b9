"""Differentiates by the school rules, and integrates sums of powers."""

from fractions import Fraction

from skills.math.engine.numeric.calculus import derivative
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import (
    Term,
    UnsolvableError,
    collected,
    descending,
    has_decimals,
    numeral,
    power_of,
    sum_of,
    terms_of,
)
from skills.math.engine.tree import ONE, Node, flattened, joined, negate, unsigned, variable, variables, walk


def differentiate(solution: Solution) -> None:
    body, unknown = solution.start.args
    name, decimals = unknown.text, has_decimals(body)
    if _is_chain(body):
        outer, (inner, exponent) = body.args[:-1] if body.op == "mul" else (), flattened(body, "mul")[-1].args
        slope = sum_of(collected(terms_of(derivative(inner, name))))
        lowered = sum_of(collected(terms_of(Node("add", (exponent, negate(ONE))))))
        power = inner if lowered == ONE else Node("pow", (inner, lowered))
        solution.add("chain_rule", Node("mul", (*outer, exponent, power, slope)))
        front = sum_of(collected(terms_of(Node("mul", (*outer, exponent, slope)))))
        return solution.add("tidy", Node("mul", (front, power)))
    terms = collected(terms_of(body))
    if any(base.op != "var" and name in variables(base) for term in terms for base, _ in term.powers):
        result = collected(terms_of(derivative(body, name)))
        return solution.add(_rule_for(body, name), sum_of(result, decimals))
    if any(node.op in ("div", "call") or (node is not body and node.op == "add") for node in walk(body)):
        solution.add(
            "as_powers", solution.start._replace(args=(sum_of(descending(terms), decimals), unknown))
        )
    varying = [term for term in terms if term.degree(name)]
    lowered_terms = [term.times(power_of(unknown, -1)) for term in varying]
    if any(term.degree(name) != 1 and abs(term.coefficient) != 1 for term in varying):
        unmultiplied = [
            _times(old.degree(name), new, decimals) for old, new in zip(varying, lowered_terms, strict=True)
        ]
        solution.add("power_rule", joined("add", unmultiplied))
    result = [new.scaled(old.degree(name)) for old, new in zip(varying, lowered_terms, strict=True)]
    return solution.add("tidy" if "power_rule" in solution.keys else "power_rule", sum_of(result, decimals))


def integrate(solution: Solution) -> None:
    body, unknown = solution.start.args
    terms = descending(collected(terms_of(body)))
    if any(term.degree(unknown.text) == -1 for term in terms) or "C" in variables(body):
        raise UnsolvableError
    raised = [term.times(power_of(unknown)).scaled(1 / (term.degree(unknown.text) + 1)) for term in terms]
    solution.add("raise_powers", sum_of([*raised, power_of(variable("C"))], has_decimals(body)))


def _times(factor: Fraction, term: Term, decimals: bool) -> Node:
    size = sum_of([term._replace(coefficient=abs(term.coefficient))], decimals)
    node = size if factor == 1 else Node("mul", (numeral(factor), size))
    return negate(node) if term.coefficient < 0 else node


def _is_chain(body: Node) -> bool:
    """A number times a bracket to a power."""
    *front, last = flattened(body, "mul")
    is_power = last.op == "pow" and last.args[0].op == "add" and not variables(last.args[1])
    return is_power and len(front) < 2 and not any(map(variables, front))


def _rule_for(body: Node, name: str) -> str:
    parts = [unsigned(term) for term in flattened(body, "add")]
    if any(part.op == "div" and name in variables(part.args[1]) for part in parts):
        return "quotient_rule"
    if any(part.op == "mul" and sum(name in variables(arg) for arg in part.args) > 1 for part in parts):
        return "product_rule"
    insides = [node.args[-1] for node in walk(body) if node.op in ("call", "pow")]
    return (
        "chain_rule"
        if any(each.args and name in variables(each) for each in insides)
        else "standard_derivatives"
    )
