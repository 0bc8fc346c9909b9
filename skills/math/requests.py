"""Works out what a chat message asks for."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from dialogue.skill import Fit
from skills.math.comparing.shapes import solved
from skills.math.reading.printing import show
from skills.math.reading.reader import MAX_CHARACTERS, formulas_in, read
from skills.math.reading.tokens import is_word
from skills.math.tree import Node, contents, is_equation, variables, walk
from skills.math.verdict import UndecidableError
from skills.math.working import split_lines

MAX_ANSWER_CHARACTERS = 300
"""Longer texts are not parsed on the event loop."""

Kind = Literal["compare", "solution", "statement", "problem", "working", "quiz", "too_long", "unclear"]

_QUIZ = re.compile(
    r"(?i)\bquiz|\btest (?:me|my)\b|\bpracti[cs]e|\bdrill|\bexercises?\b|퀴즈|문제\s*(?:좀\s*)?내"
    r"|\b(?:give|ask|set|throw|hit|want|need|try)\b.*\b(?:questions|problems|sums|an? \w*\s*(?:question|problem))\b"
)
_WORKING = re.compile(
    r"(?i)\bworkings?\b|\bsteps?\b|\bmy work\b|\bwent wrong|\bgo wrong|\bmistake|line by line|풀이"
)
_SAMENESS = re.compile(r"(?i)\bsame\b|\bequi?[vl]|\bequal\b|\bcompare|\bidentical|\bmatch|같")
_ASKS_TRUTH = re.compile(r"(?i)^\W*(?:is|does|do|true)\b|\b(?:true|right|correct|check|verify|always)\b|맞")
_ASKS_SOLVING = re.compile(r"(?i)\bsolv|\bfind\b|\broots?\b|풀어")
_BETWEEN = re.compile(
    r"(?i)\s(?:is\s+)?(?:equals?(?: to)?|vs\.?|versus)\s(?<!or equal to )(?<!not equal to )"
    r"|(?<=\S)\s+(?:is\s+)?(?=(?:the|an) (?:derivative|integral|antiderivative) of)(?<!is )(?<!for )"
    r"|(?<=[\w)])(?:이?랑|하고|[과와])\s"
)
_FILLER = re.compile(
    r"(?i)\b(?:solve )?for [a-z]\b(?=\s*[:,.?]|$| in\b)|\b(?:this|that|which) one\b|\b(?:question|problem|number) \d+:"
)
_OWN_ANSWER_FIRST = re.compile(
    r"(?i)^\W*(?:is|does|would|can|i (?:got|wrote|put|said|have|think)|my answer)\b"
)
_FORMS = {
    "factor": "factored",
    "expand": "expanded",
    "lowest terms": "lowest_terms",
    "reduce": "lowest_terms",
}
_CLAIMS = re.compile(
    r"\\(?:frac|sqrt|int)\b|(?<![A-Za-z]{2})[\dxyz)²³]\s*[=^≥≤]\s*[-\d(xyz]|\d[xyz]\s*[-+=]\s*\d|[\d)]\([\dxyz]+\s*[-+]"
    r"|\b(?:sqrt|sin|cos|tan|ln|log)\(|[xyz][²³]|√\d"
)
_WORDS = re.compile(r"(?<![\\a-z])[a-z]{4,}")
_ANSWER_WORDS = frozenset({"answer", "think", "maybe", "equals", "about", "should"})
_PROSE = re.compile(r"[A-Za-z]{3,}")


class Request(NamedTuple):
    kind: Kind
    formulas: tuple[str, ...] = ()
    """For a comparison or a solution, the reference or the problem comes first."""
    form: str = "any"


def looks_like_mathematics(text: str) -> bool:
    """A formula with few words around it, which no other skill could want."""
    return len(text) < 1000 and bool(_CLAIMS.search(text)) and len(_PROSE.findall(text)) < 16


def answer_fit(text: str, *, in_words: bool = False) -> Fit:
    """Whether a text is a formula given as an answer, and not a remark or a request with a number in it."""
    words = [word for word in _WORDS.findall(text.lower()) if word not in _ANSWER_WORDS and is_word(word)]
    if len(text) > MAX_ANSWER_CHARACTERS:
        return Fit.NO if len(words) > 10 else Fit.MAYBE
    tree = _tree(text)
    if tree is None:
        return Fit.NO if words else Fit.YES  # A formula with a typing slip is an attempt too.
    if tree.op == "word":
        return Fit.MAYBE if in_words else Fit.NO
    if not re.search(r"[^A-Za-z\s!.?,']", text) and len(variables(tree)) > 1:  # "lol" is no product.
        return Fit.MAYBE if in_words else Fit.NO
    return Fit.YES if not words else Fit.MAYBE if len(words) < 4 else Fit.NO


def understand(text: str) -> Request:
    if len(text) > MAX_CHARACTERS:
        return Request("too_long")
    formulas = [
        formula
        for part in _BETWEEN.split(_FILLER.sub(" ", re.sub(" {2,}", " ", text)))
        for formula in formulas_in(part)
    ]
    trees = [_tree(formula) for formula in formulas]
    if _QUIZ.search(text) and not any(tree and tree.args for tree in trees):
        return Request("quiz")
    if (lines := _working(text, trees)) is not None:
        return Request("working", tuple(lines))
    if len(trees) > 2:  # Bare numbers and letters are likely to be part of the words.
        formulas = [
            formula for formula, tree in zip(formulas, trees, strict=True) if not tree or tree.args
        ] or formulas
    if len(formulas) == 1:
        return _about_one(text, formulas[0])
    return about_two(text, *formulas) if len(formulas) == 2 else Request("unclear")


def about_two(text: str, first: str, second: str) -> Request:
    problems = [is_problem(first), is_problem(second)]
    if problems[0] != problems[1]:
        problem, claim = (first, second) if problems[0] else (second, first)
        return Request("compare" if _SAMENESS.search(text) else "solution", (problem, claim))
    own_first = _OWN_ANSWER_FIRST.search(text) and not _SAMENESS.search(text)
    return Request("compare", (second, first) if own_first else (first, second), _form(text))


def is_problem(formula: str) -> bool:
    """An equation, an inequality or a system that is still to be solved."""
    tree = _tree(formula)
    stated = [node for node in walk(tree) if node.op == "rel"] if tree else []
    return any(
        sum(bool(variables(side)) for side in each.args) > 1
        or (variables(each) and all(side.op != "var" for side in each.args))
        for each in stated
    )


def _tree(formula: str) -> Node | None:
    with suppress(UndecidableError, RecursionError):
        return read(formula).plain
    return None


def _working(text: str, trees: list[Node | None]) -> list[str] | None:
    lines = split_lines(text)
    if _WORKING.search(text):
        if len(lines) == 1 and trees[-1] and trees[-1].op == "list":
            return [show(line) for line in trees[-1].args]
        return lines
    bare = len(_PROSE.findall(text)) < 2 and bool(re.search(r"\n|=>|->|[→⇒]", text.strip()))
    chain = len(trees) == 1 and trees[0] and trees[0].text.startswith("= =")
    return lines if chain or (len(lines) > 2 and "\n" in text) or (bare and len(lines) > 1) else None


def _about_one(text: str, formula: str) -> Request:
    tree = _tree(formula)
    if tree and tree.op in ("and", "list") and len(tree.args) == 2:
        first, second = map(show, tree.args)
        if _SAMENESS.search(text) or (
            len(variables(tree)) == 1 and is_problem(first) and not is_problem(second)
        ):
            return about_two(text, first, second)
    if tree and tree.op == "rel" and not _ASKS_SOLVING.search(text):
        both_vary = all(map(variables, tree.args)) or "derivative" in contents(tree).ops
        asked = _ASKS_TRUTH.search(text) or text.rstrip().endswith("?")
        if not variables(tree) or (
            is_equation(tree) and not solved(tree) and asked and (both_vary or re.match("(?i)is|does", text))
        ):
            return Request("statement", (formula,))
    return Request("problem", (formula,), _form(text))


def _form(text: str) -> str:
    return next((form for word, form in _FORMS.items() if word in text.lower()), "any")
