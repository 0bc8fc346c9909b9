"""Works out what a chat message claims or sets. What it can't account for is `Unclear`, never guessed."""

import re
from contextlib import suppress
from typing import NamedTuple

from skills.math.engine.assumptions import read_assumptions
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.questions.problems import Problem, Wanted, is_unsolved, posed, read_question, task_in
from skills.math.engine.questions.sentences import Sentence, tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.tree import Node, contents, is_equation, unsigned, variables, walk

_ASSUMING = re.compile(
    r"(?i),? \b(?:if|when|assuming(?: that)?|given that|for(?= positive| integer)) (.{1,80}?)\??$"
)
_SIDE_BY_SIDE = re.compile(r"(.*[\w)]) (-?[\d.]\S*)")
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


class Unclear(NamedTuple):
    word: str | None = None
    answer: str | None = None
    """What somebody is said to have answered."""
    formulas: int = 0


Claim = Problem | Answered | Compared | Stated | Worked | Unclear


def read_claim(text: str, *, checking: bool) -> Claim:
    """With `checking`, an equation between expressions is taken to say that they are always equal."""
    text, assume = _without_assumption(text)
    sentence, wanted = read_question(text)
    own, key = (_formula_after(sentence, cue) for cue in ("own", "key"))
    formulas = sentence.formulas
    unclear = Unclear(sentence.unclear_word, None if own is None else formulas[own], len(formulas))
    claim: Claim | None = None
    if formulas and not unclear.word:
        checking = checking or bool({"same", "verdict"} & set(sentence.cues("cues")))
        claim = (
            _about_one(sentence, wanted, checking)
            if len(formulas) == 1
            else _about_several(sentence, wanted, own)
        )
    if (
        claim is None
        and own is not None
        and key is not None
        and own != key
        and _stand_alone(sentence, own, key)
    ):
        claim = Compared(formulas[key], formulas[own])
    return claim._replace(assume=assume) if isinstance(claim, Compared) else claim or unclear


def _without_assumption(text: str) -> tuple[str, str | None]:
    """Only what restricts a letter, as "if x is positive" does. "When x = 4" gives it a value."""
    assuming = _ASSUMING.search(text)
    if (
        assuming
        and not re.search(r"(?<![<>!])=", assuming[1])
        and read_question(text[: assuming.start()])[0].formulas
    ):
        with suppress(ValueError):
            read_assumptions(assuming[1])
            return text[: assuming.start()], assuming[1]
    return text, None


def _formula_after(sentence: Sentence, cue: str) -> int | None:
    """The last one that the cue leads up to."""
    for at in reversed(range(len(sentence.formulas))):
        if any(getattr(each, "name", None) == cue for each in sentence.gaps[at][-3:]):
            return at
    return None


def _stand_alone(sentence: Sentence, *places: int) -> bool:
    """Whether these formulas of a word problem have no word beside them that may change their value."""
    return not any(
        Sentence(("",), (sentence.gaps[at][-1:], sentence.gaps[at + 1][:1])).changes_meaning for at in places
    )


def _about_one(sentence: Sentence, wanted: Wanted, checking: bool) -> Claim | None:
    (formula,), task = sentence.formulas, task_in(sentence)
    tree = tree_of(formula)
    if tree is None:  # In "is 7*8 56?" only a space stands between the two.
        pair = _SIDE_BY_SIDE.fullmatch(formula)
        head = pair and tree_of(pair[1])
        return (
            _answered(task, pair[1], pair[2], wanted)
            if pair and head and head.args
            else posed(task, (formula,), wanted)
        )
    if tree.op in ("and", "list") and (claim := _about_members(sentence, tree, wanted)):
        return claim
    if tree.op == "rel" and not variables(tree) and set(tree.text.split()) - {"=", "≈"}:
        return Stated(tree)
    if tree.op == "rel" and tree.text.startswith("= ="):
        return Worked((formula,))
    if tree.op == "rel" and tree.text in ("=", "≈") and task not in ("solve", "roots") and not wanted.subject:
        left, right = (
            (side.strip() for side in re.split(r"[=≈]+", formula, maxsplit=1))
            if re.search("[=≈]", formula)
            else map(show, tree.args)
        )
        if not variables(tree) or (task in _REWRITING_TASKS and not solved(tree)):
            if not task and _is_simple(tree.args[0]) and not _is_simple(tree.args[1]):
                left, right = right, left
            return _answered(task, left, right, wanted)
        of_expressions = all(map(variables, tree.args)) or contents(tree).ops & {"call", "derivative"}
        if checking and of_expressions and not solved(tree):
            return Compared(left, right, wanted, is_identity=True)
    return posed(task, (formula,), wanted)


def _about_members(sentence: Sentence, tree: Node, wanted: Wanted) -> Claim | None:
    """Such as "are 2x+4 and 2(x+2) equal", or "2x+1=7, x=3"."""
    members, task = tuple(map(show, tree.args)), task_in(sentence)
    if len(members) == 2 and not task and ("same" in sentence.cues("cues") or sentence.says_equal):
        return Compared(*members, wanted)
    problems = tuple(show(each) for each in tree.args if is_unsolved(each))
    answers = ", ".join(show(each) for each in tree.args if not is_unsolved(each))
    problem = posed(task, problems, wanted) if problems else None
    if problem and answers and all(each.op == "rel" for each in tree.args):
        return Answered(problem, answers)
    return (
        Worked(members)
        if len(problems) > 1 and len(variables(tree)) == 1 and all(map(is_equation, tree.args))
        else None
    )


def _about_several(sentence: Sentence, wanted: Wanted, own: int | None) -> Claim | None:
    formulas, task, cues = sentence.formulas, task_in(sentence), sentence.cues("cues")
    trees = [tree for formula in formulas if (tree := tree_of(formula))]
    if (
        len(trees) == len(formulas) == 2
        and "same" in cues
        and not task
        and is_unsolved(trees[0]) == is_unsolved(trees[1])
    ):
        return Compared(formulas[own == 0], formulas[own != 0], wanted)
    if own is None and (whole := posed(task, formulas, wanted)):
        return whole
    if len(trees) < len(formulas) or len(formulas) > 4:
        return None
    at = _answer_place(sentence, trees, own)
    rest, answer = (*formulas[:at], *formulas[at + 1 :]), formulas[at]
    if trees[at].op == "var" and not any(trees[at] in walk(tree) for tree in trees if tree is not trees[at]):
        return None  # A stray letter is more likely a word.
    if len(rest) > 1:
        problem = posed(task, rest, wanted)
        return Answered(problem, answer) if problem else None
    is_asked = task or wanted != Wanted() or is_unsolved(trees[1 - at]) or not _is_simple(trees[1 - at])
    linked = cues or task or wanted != Wanted() or "is" in sentence.words
    # Two bare numbers in a sentence may be a word problem, which is no question of whether they are equal.
    if not linked or not (is_asked or "key" in cues or (not sentence.strange_words and "verdict" in cues)):
        return None
    return _answered(task, rest[0], answer, wanted)


def _answer_place(sentence: Sentence, trees: list[Node], own: int | None) -> int:
    finished = [at for at, tree in enumerate(trees) if not is_unsolved(tree)]
    if len(finished) == 1:
        return finished[0]
    if own is not None:
        return own
    if len(trees) > 2:
        return len(trees) - 1
    for cue in (task_in(sentence), "key"):
        if (gap := sentence.gap_of(cue)) is not None:
            return 1 - min(gap, 1)
    return 0 if _is_simple(trees[0]) and not _is_simple(trees[1]) else 1


def _answered(task: str, formula: str, answer: str, wanted: Wanted) -> Claim | None:
    problem, tree = posed(task, (formula,), wanted), tree_of(formula)
    if problem and (task or wanted.form or wanted.unit or problem.task in ("solve", "differentiate")):
        return Answered(problem, answer)
    return Compared(formula, answer, wanted) if tree and not task else None


def _is_simple(tree: Node) -> bool:
    """A number, a fraction or a measurement, perhaps with its name."""
    value = parts[1] if (parts := solved(tree)) else tree
    if not is_value(value):
        return not is_unsolved(tree)
    ops = {node.op for node in walk(unsigned(value))}
    return ops <= {"num", "div", "mixed", "percent", "quantity", "degree", "ratio"}
