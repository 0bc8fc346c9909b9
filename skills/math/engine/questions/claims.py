"""Works out what a chat message claims or sets. What it can't account for is `Unclear`, never guessed."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from dialogue.text.words import sentences
from skills.math.engine.assumptions import read_assumptions
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.questions.problems import (
    OF_LISTS,
    Problem,
    Wanted,
    is_simple,
    is_unsolved,
    posed,
    read_question,
    task_in,
)
from skills.math.engine.questions.regrouping import regrouped
from skills.math.engine.questions.sentences import Sentence, formulas_in, tree_of, with_mixed_number
from skills.math.engine.reading.printing import show
from skills.math.engine.signature import signature
from skills.math.engine.solving.solver import draft
from skills.math.engine.tree import Node, contents, is_equation, substitute, variables, walk

MAX_STRANGE_WORDS = 6
MAX_SENTENCES = 8

_ASSUMING = re.compile(
    r"(?i),? \b(?:if|when|assuming(?: that)?|given that|for(?= positive| integer)) (.{1,80}?)\??$"
)
_REWRITING_TASKS = ("expand", "factorise", "simplify", "differentiate", "integrate")


class Answered(NamedTuple):
    """A problem, and somebody's answer to it."""

    problem: Problem
    answer: str


class Compared(NamedTuple):
    reference: str
    answer: str
    wanted: Wanted = Wanted()
    assume: str | None = None
    is_identity: bool = False
    """They are the sides of an equation, which might also be one to solve."""


class Stated(NamedTuple):
    """An inequality between numbers."""

    tree: Node


class Worked(NamedTuple):
    lines: tuple[str, ...]


class Sums(NamedTuple):
    """Separate calculations, each with somebody's result."""

    equations: tuple[Node, ...]


class Unclear(NamedTuple):
    word: str | None = None
    answer: str | None = None
    """What somebody is said to have answered."""
    formulas: int = 0
    is_story: bool = False


Claim = Problem | Answered | Compared | Stated | Worked | Sums | Unclear


def read_claim(text: str, *, checking: bool) -> Claim:
    """With `checking`, an equation between expressions is taken to say that they are always equal."""
    claim = _claim_of(text, checking)
    if isinstance(claim, Unclear) and claim.formulas > 1:
        # A plain question stands, whatever is said around it.
        questions = [
            _claim_of(each, checking) for each in sentences(text)[:MAX_SENTENCES] if each.endswith("?")
        ]
        clear = [each for each in questions if isinstance(each, Stated | Compared)]
        return clear[0] if len(clear) == 1 else claim
    return claim


def _claim_of(text: str, checking: bool) -> Claim:
    text, assume = _without_assumption(text)
    sentence, wanted = read_question(text)
    checking = checking or bool({"same", "verdict"} & set(sentence.cues("cues")))
    sentence = regrouped(sentence, checking=checking)
    formulas, own, key = sentence.formulas, sentence.formula_after("own"), sentence.formula_after("key")
    claim: Claim | None = _sums(sentence)
    if not claim and len(formulas) == 1 and not sentence.unclear_word:
        is_to_solve = _has_one_solution(formulas[0]) and not re.search(r"(?i)equal|same|always", text)
        claim = _about_one(sentence, wanted, checking and not is_to_solve)
    elif not claim and formulas and not sentence.unclear_word:
        claim = _about_several(sentence, wanted, own) or _with_method(sentence, wanted, own)
    if not claim and formulas and (last := tree_of(formulas[-1])) and last.op == "list":
        claim = worked if isinstance(worked := _about_members(sentence, last, wanted), Worked) else None
    if (
        not claim
        and own is not None
        and key is not None
        and own != key
        and all(map(sentence.stands_alone, (own, key)))
    ):
        claim = Compared(formulas[key], formulas[own])
    if isinstance(claim, Compared):
        return claim._replace(assume=assume)
    is_story = len(formulas) > 1 and len(sentence.strange_words) > 2
    return claim or Unclear(
        sentence.unclear_word, None if own is None else formulas[own], len(formulas), is_story
    )


def _sums(sentence: Sentence) -> Sums | None:
    """Equations between numbers, none of which goes on from the one before."""
    pieces = [piece for formula in sentence.formulas for piece in re.split(r",? and |, ", formula)]
    sums = [
        tree for piece in pieces if (tree := tree_of(piece)) and is_equation(tree) and not variables(tree)
    ]
    if not 1 < len(sums) == len(pieces) or any(each.args[0].op == "percent" for each in sums):
        return None
    is_working = all(before.args[1] in walk(after.args[0]) for before, after in pairwise(sums))
    return None if is_working or sentence.changes_meaning else Sums(tuple(sums))


def _with_method(sentence: Sentence, wanted: Wanted, own: int | None) -> Claim | None:
    """Such as "x^2 = 5x, I divided by x and got 5"."""
    first, *middle, last = sentence.formulas
    problem = posed(task_in(sentence), (first,), wanted)
    is_told = own == len(middle) + 1 and not re.search("[=<>]", "".join(middle))
    return Answered(problem, last) if problem and problem.task == "solve" and is_told else None


def _without_assumption(text: str) -> tuple[str, str | None]:
    """Only what restricts a letter, as "if x is positive" does. "When x = 4" gives it a value."""
    assuming = _ASSUMING.search(text)
    if assuming and not re.search(r"(?<![<>!])=", assuming[1]) and formulas_in(text[: assuming.start()]):
        with suppress(ValueError):
            read_assumptions(assuming[1])
            return text[: assuming.start()], assuming[1]
    return text, None


def _has_one_solution(formula: str) -> bool:
    """Then even "can you check 5x - 4 = 2x + 11?" is about solving it."""
    tree = tree_of(formula)
    is_linear = tree and len(variables(tree)) == 1 and not contents(tree).ops & {"pow", "call"}
    return bool(tree and is_linear and isinstance(signature(tree), float))


def _about_one(sentence: Sentence, wanted: Wanted, checking: bool) -> Claim | None:
    (formula,), task = sentence.formulas, task_in(sentence)
    tree = tree_of(formula)
    claim: Claim | None = None
    if tree and tree.op in ("and", "list"):
        claim = _about_members(sentence, tree, wanted)
    elif tree and tree.op == "rel" and not variables(tree) and set(tree.text.split()) - {"=", "≈"}:
        claim = Stated(tree)
    elif tree and tree.op == "rel" and tree.text.startswith("= ="):
        claim = Worked((formula,))
    elif tree and tree.text in ("=", "≈") and task not in ("solve", "roots") and not wanted.subject:
        claim = _about_sides(task, formula, tree, wanted, checking)
    return claim or posed(task, (formula,), wanted)


def _about_sides(task: str, formula: str, tree: Node, wanted: Wanted, checking: bool) -> Claim | None:
    sides = re.split(r"\s*[=≈]+\s*", formula)
    left, right = sides if len(sides) == 2 else map(show, tree.args)
    if not variables(tree) or (task in _REWRITING_TASKS and not solved(tree)):
        is_backwards = not task and is_simple(tree.args[0]) and not is_simple(tree.args[1])
        return _answered(task, right, left, wanted) if is_backwards else _answered(task, left, right, wanted)
    of_expressions = all(map(variables, tree.args)) or contents(tree).ops & {"call", "derivative"}
    is_identity = checking and of_expressions and not solved(tree)
    return Compared(left, right, wanted, is_identity=True) if is_identity else None


def _about_members(sentence: Sentence, tree: Node, wanted: Wanted) -> Claim | None:
    """Such as "are 2x+4 and 2(x+2) equal", or "2x+1=7, x=3"."""
    members, task = tuple(map(show, tree.args)), task_in(sentence)
    if len(members) == 2 and not task and "same" in sentence.cues("cues"):
        return Compared(*members, wanted)
    if not all(each.op == "rel" for each in tree.args):
        return None
    problems = tuple(show(each) for each in tree.args if is_unsolved(each))
    answers = ", ".join(show(each) for each in tree.args if not is_unsolved(each))
    if problem := posed(task, problems, wanted) if problems else None:
        return Answered(problem, answers) if answers else None
    return Worked(members) if len(variables(tree)) < 2 and (problems or not variables(tree)) else None


def _about_several(sentence: Sentence, wanted: Wanted, own: int | None) -> Claim | None:
    formulas = tuple(with_mixed_number(formula) for formula in sentence.formulas)
    task, cues = task_in(sentence), sentence.cues("cues")
    trees = [tree for formula in formulas if (tree := tree_of(formula))]
    if (
        len(trees) == len(formulas) == 2
        and "same" in cues
        and not task
        and len(set(map(is_unsolved, trees))) == 1
    ):
        return Compared(formulas[own == 0], formulas[own != 0], wanted)
    if task in ("gradient", "differentiate") and own is None and (slope := _gradient_at(formulas, wanted)):
        return slope
    if own is None and (whole := posed(task, formulas, wanted)):
        return whole
    if len(formulas) > 4 or (len(trees) < len(formulas) and task not in OF_LISTS):
        return None
    at = _answer_place(sentence, trees, own)
    rest, answer = (*formulas[:at], *formulas[at + 1 :]), formulas[at]
    if len(rest) > 1 or task:
        problem = posed(task, rest, wanted)
        return Answered(problem, answer) if problem else None
    if "one_solution" in cues and is_value(trees[1 - at]) and variables(trees[1 - at]):
        return _answered("roots", rest[0], answer, wanted)
    return _answered("", rest[0], answer, wanted) if _are_linked(sentence, trees[1 - at], wanted) else None


def _gradient_at(formulas: tuple[str, ...], wanted: Wanted) -> Problem | None:
    curve, place = posed("differentiate", formulas[:1], wanted), tree_of(formulas[-1])
    point, slope = place and solved(place), curve and draft(curve)
    if len(formulas) != 2 or not point or not slope or not curve or point[0].text != curve.unknown:
        return None
    return Problem("evaluate", show(substitute(slope.answer, {point[0]: point[1]})), wanted)


def _are_linked(sentence: Sentence, problem: Node, wanted: Wanted) -> bool:
    """Two numbers in a sentence may be a word problem, which is no question of whether they are equal."""
    cues, between = sentence.cues("cues"), sentence.gaps[1]
    if len(sentence.strange_words) > MAX_STRANGE_WORDS or not (cues or "is" in sentence.words):
        return False
    if "?" in between and "?" in sentence.gaps[2] and _is_a_sum(sentence.formulas[0]):
        return False  # The first was a whole question, and the second is another.
    if not is_simple(problem) or "key" in cues or (wanted != Wanted() and not sentence.strange_words):
        return True
    is_plain = between in (("is",), ("for",)) and len(sentence.strange_words) < 2
    return is_plain or ("verdict" in cues and not sentence.strange_words)


def _is_a_sum(formula: str) -> bool:
    tree = tree_of(formula)
    return bool(tree and is_equation(tree) and not variables(tree))


def _answer_place(sentence: Sentence, trees: list[Node], own: int | None) -> int:
    finished = [at for at, tree in enumerate(trees) if not is_unsolved(tree)]
    if len(finished) == 1 < len(trees):
        return finished[0]
    if own is not None:
        return own
    if len(sentence.formulas) > 2:
        return len(sentence.formulas) - 1
    if (gap := sentence.gap_of(task_in(sentence))) is not None:
        # The problem follows its verb, except in "does it factorise to".
        return int(gap == 0 or sentence.gaps[gap][-1] in ("to", "into", "as"))
    if (gap := sentence.gap_of("key")) is not None:
        return int(gap == 0)
    return 0 if is_simple(trees[0]) and not is_simple(trees[1]) else 1


def _answered(task: str, formula: str, answer: str, wanted: Wanted) -> Claim | None:
    problem = posed(task, (formula,), wanted)
    is_worked_out = wanted.form or wanted.unit or (wanted.places or 0) < 0
    if problem and (task or is_worked_out or problem.task in ("solve", "differentiate")):
        return Answered(problem, answer)
    return Compared(formula, answer, wanted) if tree_of(formula) and not (task or wanted.unit) else None
