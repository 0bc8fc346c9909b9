"""Checks an answer against a reference: read, match exactly, compare by arithmetic, then ask SymPy."""

import re

from skills.math.engine.ambiguities import (
    pairs_of_trees,
    readings_of_log,
    with_commas_settled,
    with_notation_matched,
    with_subjects_as_variables,
)
from skills.math.engine.assumptions import read_assumptions
from skills.math.engine.comparing.answers import compare
from skills.math.engine.comparing.coefficients import alike
from skills.math.engine.comparing.expressions import best, first_unit
from skills.math.engine.comparing.forms import check_form
from skills.math.engine.comparing.retyping import retypes
from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.comparing.shapes import shape
from skills.math.engine.comparing.systems import matrix_arithmetic
from skills.math.engine.numeric.calculus import derivative
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.sampling import Domain
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import Reading, read
from skills.math.engine.reading.tokens import is_word, spelled_out
from skills.math.engine.rules import UNIT_POLICIES, Rules, read_form
from skills.math.engine.symbolic import Algebra
from skills.math.engine.tree import (
    CALCULUS,
    Node,
    contents,
    rewrite,
    substitute,
    variable,
    variables,
)
from skills.math.engine.verdict import Note, UndecidableError, Verdict, correct, undecided, wrong

DEFAULT_RULES = Rules()

_TO_WORK_OUT = CALCULUS | {"matrix", "tuple"}
_SHORT_WORDS = re.compile(r"(?=.*[a-z][aeiou][a-z])[A-Za-z' ]+")
_LETTERS = re.compile(r"(?<![\w\\])[A-Za-z]{2,}(?![\w(^])")
_EXCLAIMED = re.compile(r"[A-Za-z']+ [A-Za-z']{2,} [^!]*!+\s*")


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
                expected, got = with_commas_settled(expected, read(answer), reference, answer)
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
        if len(got - expected) > 1 and _SHORT_WORDS.fullmatch(answer):
            return undecided("words").instead_of(verdict)
        # Letters that the reference lacks, run together, are likelier a word or a unit than a product.
        words += [run for run in _LETTERS.findall(answer) if len(set(run) & (got - expected)) > 1]
        if words and verdict.outcome == "wrong":  # It may be a label or a function that we don't know.
            return undecided("unclear_words", word=words[0]).instead_of(verdict)
        return verdict

    def _check_readings(self, expected: Reading, got: Reading, rules: Rules, question: str | None) -> Verdict:
        parameter = got.whole or (expected.whole and min(variables(got.plain) & set("kmn"), default=None))
        if expected.whole:  # The k and n of two general solutions are the same thing.
            rules = rules.model_copy(update={"assume": f"{expected.whole} integer; {rules.assume or ''}"})
            renamed = {variable(parameter or ""): variable(expected.whole)}
            got = got._replace(plain=substitute(got.plain, renamed))
        likeliest, *others = pairs_of_trees(expected, got, rules)
        verdict = self.check_trees(*likeliest, rules, question)
        for pair in others if not verdict.correct and verdict.cause != "retyped" else ():
            if (second := self.check_trees(*pair, rules, question)).correct:
                verdict = second
        nouns = expected.noun or _unit_beside(got, expected), got.noun or _unit_beside(expected, got)
        if verdict.correct and all(nouns) and len({noun[:4].lower() for noun in nouns}) > 1:
            return undecided("other_noun", expected=nouns[0], got=nouns[1]).instead_of(verdict)
        if verdict.outcome == "wrong" and expected.whole and parameter:
            return undecided().instead_of(verdict)  # The same solutions may be counted from elsewhere.
        return verdict

    def _marked(self, reference: Node, answer: Node, rules: Rules, question: str | None) -> Verdict:
        required = read_form(rules.form)
        if question and required.form != "any" and retypes(question, reference, answer):
            return wrong("retyped")
        any_writing = required.form in ("auto", "any") and not rules.rounded and rules.units in UNIT_POLICIES
        if reference == answer and any_writing:
            return correct("identical")
        scheme = Scheme(rules, read_assumptions(rules.assume) if rules.assume else Domain(), self.algebra)
        reference, answer = with_subjects_as_variables(*with_notation_matched(reference, answer))
        verdicts = []
        for left, right in readings_of_log(reference, answer, rules):
            left, right = shape(self.worked_out(left)), shape(self.worked_out(right))
            verdicts.append(self._compared(left, right, scheme))
            if verdicts[-1].correct:
                return check_form(left, shape(answer), required) or verdicts[-1]
        return best(verdicts)

    def _compared(self, reference: Node, answer: Node, scheme: Scheme) -> Verdict:
        verdict = compare(reference, answer, scheme)
        rules = scheme.rules
        if verdict.correct and rules.units not in UNIT_POLICIES and "quantity" not in contents(answer).ops:
            return wrong("unit_missing")
        approximate = rules.tolerance or rules.rounded
        if not verdict.correct and approximate and variables(reference) and alike(reference, answer, scheme):
            return correct("within_tolerance")
        return verdict

    def worked_out(self, tree: Node) -> Node:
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


def _unit_beside(other: Reading, side: Reading) -> str:
    """The unit of `side`, if the word that was passed over in `other` may be a unit too."""
    return (other.noun and side.measured and side.likely_measured and first_unit(side.measured)) or ""


def _refusal(error: Exception) -> Verdict:
    return error.verdict if isinstance(error, UndecidableError) else undecided("too_large")
