"""Checks an answer against a reference: read, match exactly, compare by arithmetic, then ask SymPy."""

import re
from contextlib import suppress

from skills.math.assumptions import read_assumptions
from skills.math.comparing.answers import compare
from skills.math.comparing.coefficients import alike
from skills.math.comparing.expressions import best
from skills.math.comparing.forms import check_form
from skills.math.comparing.retyping import retypes
from skills.math.comparing.scheme import Scheme
from skills.math.comparing.shapes import is_value, shape, solved
from skills.math.comparing.systems import matrix_arithmetic
from skills.math.numeric.calculus import derivative
from skills.math.numeric.limits import TimeLimit
from skills.math.numeric.sampling import Domain
from skills.math.reading.printing import show
from skills.math.reading.reader import Reading, read
from skills.math.reading.tokens import is_word, spelled_out
from skills.math.rules import UNIT_POLICIES, Rules, read_form
from skills.math.symbolic import Algebra
from skills.math.tree import (
    CALCULUS,
    EULER,
    IMAGINARY,
    Node,
    contents,
    is_equation,
    rewrite,
    substitute,
    variable,
    variables,
    walk,
)
from skills.math.verdict import Note, UndecidableError, Verdict, correct, undecided, wrong

DEFAULT_RULES = Rules()

_TO_WORK_OUT = CALCULUS | {"matrix", "tuple"}
_EXCLAIMED = re.compile(r"[A-Za-z']+ [A-Za-z']{2,} [^!]*!+\s*")
_DIGITS_AND_COMMA = re.compile(r"\d,\d")
_ONE_DECIMAL_COMMA = re.compile(r"[^,]*(?:\d,\d{1,2}|\b0,\d+|\d,\d{4,})(?![\d.])[^,]*")


class Checker:
    """Safe to use from several threads. `close` stops the SymPy worker, if it was ever needed."""

    def __init__(self, algebra: Algebra | None = None) -> None:
        self.algebra = algebra or Algebra()

    def check(
        self, reference: str, answer: str, rules: Rules = DEFAULT_RULES, question: str | None = None
    ) -> Verdict:
        try:
            expected = read(reference)
        except (UndecidableError, RecursionError) as error:
            return Verdict("undecided", (Note("bad_reference", {}), *_refusal(error).notes))
        try:
            with TimeLimit():
                expected, got = _with_commas_settled(expected, read(answer), reference, answer)
                verdict = self._check_readings(expected, got, rules, question)
                return (
                    verdict if verdict.correct else self._reread(verdict, reference, answer, rules, question)
                )
        except (UndecidableError, RecursionError) as error:
            verdict = _refusal(error)
            if verdict.cause == "blank":
                verdict = wrong("blank")
            return verdict._replace(
                reference=expected.measured if expected.likely_measured else expected.plain
            )

    def check_trees(
        self, reference: Node, answer: Node, rules: Rules, question: str | None = None
    ) -> Verdict:
        try:
            with TimeLimit():
                verdict = self._marked(reference, answer, rules, question)
        except (UndecidableError, RecursionError, ArithmeticError) as error:
            verdict = _refusal(error)
        return Verdict(verdict.outcome, verdict.notes, reference, answer)

    def close(self) -> None:
        self.algebra.close()

    def _reread(
        self, verdict: Verdict, reference: str, answer: str, rules: Rules, question: str | None
    ) -> Verdict:
        """A second look at words and punctuation, in the light of the other side."""
        expected, got = (
            variables(tree) if tree else frozenset() for tree in (verdict.reference, verdict.answer)
        )
        left, right = reference, answer
        if _EXCLAIMED.fullmatch(answer) and "!" not in reference:
            right = answer.rstrip("! ")
        words = sorted(name for name in got ^ expected if is_word(name))
        if words or verdict.cause == "words":
            left, right = spelled_out(left, got), spelled_out(right, expected)
        if (left, right) != (reference, answer):
            return self._check_readings(read(left), read(right), rules, question)
        if words and verdict.outcome == "wrong":  # It may be a label or a function that we don't know.
            return undecided("unclear_words", word=words[0])._replace(
                reference=verdict.reference, answer=verdict.answer
            )
        return verdict

    def _check_readings(self, expected: Reading, got: Reading, rules: Rules, question: str | None) -> Verdict:
        if expected.whole:  # The k and n of two general solutions are the same thing.
            rules = rules.model_copy(update={"assume": f"{expected.whole} integer; {rules.assume or ''}"})
            renamed = {variable(got.whole or ""): variable(expected.whole)}
            got = got._replace(plain=substitute(got.plain, renamed))
        likeliest, *others = _pairs_of_trees(expected, got, rules)
        verdict = self.check_trees(*likeliest, rules, question)
        for pair in others if not verdict.correct and verdict.cause != "retyped" else ():
            if (second := self.check_trees(*pair, rules, question)).correct:
                verdict = second
        doubt = None
        if (
            verdict.correct
            and expected.noun
            and got.noun
            and expected.noun[:4].lower() != got.noun[:4].lower()
        ):
            doubt = undecided("other_noun", expected=expected.noun, got=got.noun)
        if verdict.outcome == "wrong" and expected.whole and got.whole:
            doubt = undecided()  # The same family of solutions may be counted from elsewhere.
        return doubt._replace(reference=verdict.reference, answer=verdict.answer) if doubt else verdict

    def _marked(self, reference: Node, answer: Node, rules: Rules, question: str | None) -> Verdict:
        required = read_form(rules.form)
        if question and required.form != "any" and retypes(question, reference, answer):
            return wrong("retyped")
        rounded = rules.significant_figures or rules.decimal_places is not None
        if (
            reference == answer
            and required.form in ("auto", "any")
            and not rounded
            and rules.units in UNIT_POLICIES
        ):
            return correct("identical")
        scheme = Scheme(rules, read_assumptions(rules.assume) if rules.assume else Domain(), self.algebra)
        reference, answer = _with_subjects_as_variables(reference, answer)
        verdicts = []
        for left, right in _readings_of_log(reference, answer, rules):
            left, right = shape(self._worked_out(left)), shape(self._worked_out(right))
            verdicts.append(self._compared(left, right, scheme))
            if verdicts[-1].correct:
                return check_form(left, shape(answer), required) or verdicts[-1]
        return best(verdicts)

    def _compared(self, reference: Node, answer: Node, scheme: Scheme) -> Verdict:
        verdict = compare(reference, answer, scheme)
        rules = scheme.rules
        if verdict.correct and rules.units not in UNIT_POLICIES and "quantity" not in contents(answer).ops:
            return wrong("unit_missing")
        approximate = rules.tolerance or rules.significant_figures or rules.decimal_places is not None
        if not verdict.correct and approximate and variables(reference) and alike(reference, answer, scheme):
            return correct("within_tolerance")
        return verdict

    def _worked_out(self, tree: Node) -> Node:
        """With its derivatives, definite integrals, limits, sums and matrix arithmetic carried out."""

        def work_out(node: Node) -> Node:
            if node.op == "derivative":
                return derivative(node.args[0], node.args[1].text)
            if node.op in CALCULUS and len(node.args) > 2:
                if (result := self.algebra.worked_out(node)) is None:
                    raise UndecidableError("unsupported", part=show(node))
                return result
            return matrix_arithmetic(node)

        ops = contents(tree).ops
        return rewrite(tree, work_out) if ops & _TO_WORK_OUT else tree


def _refusal(error: Exception) -> Verdict:
    return error.verdict if isinstance(error, UndecidableError) else undecided("too_large")


def _with_commas_settled(
    expected: Reading, got: Reading, reference: str, answer: str
) -> tuple[Reading, Reading]:
    """1,500 or 2,5 is one number beside one number, and a list beside a list."""
    several = [
        bool(contents(side.plain).ops & {"list", "and", "or", "set", "pm"}) for side in (expected, got)
    ]
    if several[0] == several[1]:
        return expected, got
    one, many = (answer, reference) if several[0] else (reference, answer)
    with suppress(UndecidableError):
        if _DIGITS_AND_COMMA.search(one):
            listed = read(one, "list")
            return (expected, listed) if several[0] else (listed, got)
        # "2,5" as a reference may well be two roots, so only an answer is read with a decimal comma.
        if several[1] and _ONE_DECIMAL_COMMA.fullmatch(many):
            return expected, read(many, "decimal")
    return expected, got


def _pairs_of_trees(expected: Reading, got: Reading, rules: Rules) -> list[tuple[Node, Node]]:
    """`5 m` may be a length or a product. These are the readings worth trying, the likeliest first."""
    plain = expected.plain, got.plain
    if rules.units == "none" or not (expected.measured or got.measured):
        return [plain]
    measured = expected.measured or expected.plain, got.measured or got.plain
    if (
        rules.units not in UNIT_POLICIES
        or expected.surely_measured
        or (expected.measured and got.surely_measured)
    ):
        return [measured]
    if expected.measured and got.measured:
        return [measured, plain] if expected.likely_measured or got.likely_measured else [plain, measured]
    if expected.measured:
        return [measured, plain] if expected.likely_measured and not _has_unknown(got.plain) else [plain]
    return [measured, plain] if got.likely_measured and not _has_unknown(expected.plain) else [plain]


def _has_unknown(tree: Node) -> bool:
    parts = solved(tree)
    value = parts[1] if parts else tree
    return is_value(value) and bool(variables(value))


def _with_subjects_as_variables(reference: Node, answer: Node) -> tuple[Node, Node]:
    """The e of `e = N B A` is a variable, and so is the i of `i = V/R`. An engineer's j is i."""
    if "j" in variables(answer) - variables(reference) and IMAGINARY in set(walk(reference)) - set(
        walk(answer)
    ):
        answer = substitute(answer, {variable("j"): IMAGINARY})
    for side in (reference, answer):
        if is_equation(side) and (letter := side.args[0]) in (EULER, IMAGINARY):
            renamed = {letter: variable(letter.text)}
            return substitute(reference, renamed), substitute(answer, renamed)
    return reference, answer


def _readings_of_log(reference: Node, answer: Node, rules: Rules) -> list[tuple[Node, Node]]:
    def is_bare_log(node: Node) -> bool:
        return node.text == "log" and len(node.args) == 1

    def common(node: Node) -> Node:
        return node._replace(text="lg") if is_bare_log(node) else node

    pair = reference, answer
    if rules.log_base == "e" or not any(
        "call" in contents(side).ops and any(map(is_bare_log, walk(side))) for side in pair
    ):
        return [pair]
    base_ten = rewrite(reference, common), rewrite(answer, common)
    tells_apart = any(
        base_ten[at] != side and any(n.text == "ln" for n in walk(side)) for at, side in enumerate(pair)
    )
    return [base_ten] if rules.log_base == "10" or tells_apart else [pair, base_ten]
