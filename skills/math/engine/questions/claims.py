"""Works out what a chat message claims or sets. What it can't account for is `Unclear`, never guessed."""

import re
from contextlib import suppress
from typing import NamedTuple

from skills.math.engine.assumptions import read_assumptions
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.questions.problems import (
    OF_LISTS,
    Problem,
    Wanted,
    is_unsolved,
    posed,
    read_question,
    task_in,
)
from skills.math.engine.questions.sentences import Sentence, formulas_in, tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.signature import signature
from skills.math.engine.tree import Node, contents, unsigned, variables, walk

MAX_STRANGE_WORDS = 6

_ASSUMING = re.compile(
    r"(?i),? \b(?:if|when|assuming(?: that)?|given that|for(?= positive| integer)) (.{1,80}?)\??$"
)
_SEAM = re.compile(
    r"[)%] (?=\d)|(?:[/^] ?\d+|[a-z]\b(?<![a-z]{2})(?<!\d [a-z])) (?=\d)"
    r"|\d (?=\d)(?!\d+/\d|0\d)|(?<=\d)x (?=x)"
)
_MIXED = re.compile(r"^(\d+) and (\d+/\d+)$")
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
    is_story: bool = False


Claim = Problem | Answered | Compared | Stated | Worked | Unclear


def read_claim(text: str, *, checking: bool) -> Claim:
    """With `checking`, an equation between expressions is taken to say that they are always equal."""
    text, assume = _without_assumption(text)
    sentence, wanted = read_question(text)
    sentence = _without_stray_letters(sentence)
    checking = checking or bool({"same", "verdict"} & set(sentence.cues("cues")))
    first = next(iter(sentence.words), "")
    sentence = _with_seam_cut(sentence, (checking or first == "is") and not first.startswith("wh"))
    formulas, own, key = sentence.formulas, _formula_after(sentence, "own"), _formula_after(sentence, "key")
    claim: Claim | None = None
    if len(formulas) == 1 and not sentence.unclear_word:
        is_to_solve = _has_one_solution(formulas[0]) and not re.search(r"(?i)equal|same|always", text)
        claim = _about_one(sentence, wanted, checking and not is_to_solve)
    elif formulas and not sentence.unclear_word:
        claim = _about_several(sentence, wanted, own)
    if not claim and formulas and (last := tree_of(formulas[-1])) and last.op == "list":
        claim = worked if isinstance(worked := _about_members(sentence, last, wanted), Worked) else None
    if not claim and own is not None and key not in (None, own) and _stand_alone(sentence, own, key or 0):
        claim = Compared(formulas[key or 0], formulas[own])
    if isinstance(claim, Compared):
        return claim._replace(assume=assume)
    is_story = len(formulas) > 1 and len(sentence.strange_words) > 2
    return claim or Unclear(
        sentence.unclear_word, None if own is None else formulas[own], len(formulas), is_story
    )


def answer_given(text: str, *, in_words: bool = False) -> str | None:
    """The answer in a reply to a question: its one formula, or the line that its working ends in."""
    sentence = read_question(text.rstrip("! "))[0]
    formulas = sentence.formulas
    if not formulas:
        return text if in_words else None
    if len(formulas) > 1:
        ends_in_a_line = (
            re.search("[=<>]", formulas[-1]) or _formula_after(sentence, "own") == len(formulas) - 1
        )
        is_alone = _stand_alone(sentence, len(formulas) - 1) and "or" not in sentence.words
        return formulas[-1] if ends_in_a_line and is_alone else None
    answer = re.sub(r"^([a-z]) (?=\d)", r"\1 = ", _MIXED.sub(r"\1 \2", formulas[0]))
    return None if sentence.changes_meaning else answer


def _without_assumption(text: str) -> tuple[str, str | None]:
    """Only what restricts a letter, as "if x is positive" does. "When x = 4" gives it a value."""
    assuming = _ASSUMING.search(text)
    if assuming and not re.search(r"(?<![<>!])=", assuming[1]) and formulas_in(text[: assuming.start()]):
        with suppress(ValueError):
            read_assumptions(assuming[1])
            return text[: assuming.start()], assuming[1]
    return text, None


def _without_stray_letters(sentence: Sentence) -> Sentence:
    """A letter that stands alone, and is in no other formula, is a word such as the "w" of "help w this"."""
    if sentence.cues("tasks") and len(sentence.formulas) == 1:
        return sentence
    formulas, gaps = [], [sentence.gaps[0]]
    for formula, gap in zip(sentence.formulas, sentence.gaps[1:], strict=True):
        if (
            len(formula) == 1
            and formula.isalpha()
            and not any(formula in each != formula for each in sentence.formulas)
        ):
            gaps[-1] = (*gaps[-1], formula, *gap)
        else:
            formulas.append(formula)
            gaps.append(gap)
    return Sentence(tuple(formulas), tuple(gaps))


def _with_seam_cut(sentence: Sentence, checking: bool) -> Sentence:
    """In "is 7*8 56?" only a space stands between the two. It is no product, and no gap in a number."""
    if len(sentence.formulas) != 1 or task_in(sentence) in OF_LISTS:
        return sentence
    (formula,) = sentence.formulas
    seams = [] if re.search("[=<>]", formula) else list(_SEAM.finditer(formula))
    if not seams or (not checking and re.match(r"\d{3}\b", formula[seams[-1].end() :])):
        return sentence
    parts = formula[: seams[-1].end() - 1], formula[seams[-1].end() :]
    head = tree_of(parts[0])
    if not head or not head.args or head.text == "log":
        return sentence
    return Sentence(parts, (sentence.gaps[0], ("is",), sentence.gaps[1]))


def _has_one_solution(formula: str) -> bool:
    """Then even "can you check 5x - 4 = 2x + 11?" is about solving it."""
    tree = tree_of(formula)
    is_linear = tree and len(variables(tree)) == 1 and not contents(tree).ops & {"pow", "call"}
    return bool(tree and is_linear and isinstance(signature(tree), float))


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
        is_backwards = not task and _is_simple(tree.args[0]) and not _is_simple(tree.args[1])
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
    formulas = tuple(_MIXED.sub(r"\1 \2", formula) for formula in sentence.formulas)
    task, cues = task_in(sentence), sentence.cues("cues")
    trees = [tree for formula in formulas if (tree := tree_of(formula))]
    if (
        len(trees) == len(formulas) == 2
        and "same" in cues
        and not task
        and len(set(map(is_unsolved, trees))) == 1
    ):
        return Compared(formulas[own == 0], formulas[own != 0], wanted)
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


def _are_linked(sentence: Sentence, problem: Node, wanted: Wanted) -> bool:
    """Two numbers in a sentence may be a word problem, which is no question of whether they are equal."""
    cues, between = sentence.cues("cues"), sentence.gaps[1]
    if len(sentence.strange_words) > MAX_STRANGE_WORDS or not (cues or "is" in sentence.words):
        return False
    if not _is_simple(problem) or "key" in cues or (wanted != Wanted() and not sentence.strange_words):
        return True
    is_plain = between in (("is",), ("for",)) and len(sentence.strange_words) < 2
    return is_plain or ("verdict" in cues and not sentence.strange_words)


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
    return 0 if _is_simple(trees[0]) and not _is_simple(trees[1]) else 1


def _answered(task: str, formula: str, answer: str, wanted: Wanted) -> Claim | None:
    problem = posed(task, (formula,), wanted)
    if problem and (task or wanted.form or wanted.unit or problem.task in ("solve", "differentiate")):
        return Answered(problem, answer)
    return Compared(formula, answer, wanted) if tree_of(formula) and not (task or wanted.unit) else None


def _is_simple(tree: Node) -> bool:
    """A number, a fraction or a measurement, perhaps with its name."""
    value = parts[1] if (parts := solved(tree)) else tree
    if not is_value(value):
        return not is_unsolved(tree)
    ops = {node.op for node in walk(unsigned(value))}
    return ops <= {"num", "div", "mixed", "percent", "quantity", "degree", "ratio"}
