"""Reads a message in the light of the problem in hand."""

import re

from skills.math.conversation.teaching import Teacher, problem_of
from skills.math.engine.checker import Checker
from skills.math.engine.comparing.rounding import written_number
from skills.math.engine.misconceptions.diagnosis import diagnose
from skills.math.engine.questions.claims import Answered, Claim, Compared, Unclear, read_claim
from skills.math.engine.questions.problems import (
    OF_LISTS,
    Problem,
    Wanted,
    is_simple,
    posed,
    read_problem,
    read_question,
    task_in,
)
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.restating import restated
from skills.math.engine.rules import Rules
from skills.math.engine.tree import contents, in_order, unsigned, variables, walk
from skills.math.state import Exercise

_PERCENTAGE = re.compile(r"[\d.]+ ?%")
_AND_THIS = re.compile(r"(?i)(?:and|(?:and )?(?:what|how) about) (.{1,30}?)\??")
_CHANGED_BY_A_SHARE = re.compile(r"([1-9][\d.]*) ?([-+]) ?([\d.]+ ?%)")
_ANY_FORM = Rules(form="any")


def in_context(text: str, claim: Claim, exercise: Exercise | None, teacher: Teacher) -> Claim:
    """For "as a decimal?", "and 35%?", "double that" and "what about x^3? I got 3x^2"."""
    sentence, wanted = read_question(text)
    text = restated(text)
    if isinstance(claim, Compared) and not claim.is_identity and "same" not in sentence.cues("cues"):
        return _with_task(claim, exercise.task if exercise else "", teacher.checker)
    if not exercise or not isinstance(claim, Unclear | Problem):
        return claim
    if not sentence.formulas and {exercise.task, task_in(sentence)} <= OF_LISTS:
        return posed(task_in(sentence), (exercise.formula,), wanted) or claim
    again = _restated(exercise, wanted) if wanted != Wanted() else None
    if again and not sentence.formulas:
        return again
    is_bare = (
        isinstance(claim, Problem) and is_simple(claim.tree) and not again and not sentence.cues("tasks")
    )
    is_offered = not exercise.done or {"own", "verdict"} <= set(sentence.cues("cues"))
    if is_bare and is_offered and vocabulary().questioning.isdisjoint(sentence.words):
        return Unclear(formulas=1)  # It is their answer.
    refers_back = vocabulary().the_last_value.search(text)
    if again and refers_back and isinstance(claim, Problem) and is_simple(claim.tree):
        return Answered(again, claim.formula)
    if isinstance(claim, Unclear) and len(sentence.formulas) == 1 and not claim.word and exercise.done:
        (formula,) = sentence.formulas
        if _PERCENTAGE.fullmatch(formula) and len(_PERCENTAGE.findall(exercise.formula)) == 1:
            return posed("", (_PERCENTAGE.sub(formula, exercise.formula),), wanted) or claim
    problem = problem_of(exercise)
    solution = teacher.solved(problem) if problem and exercise.done else None
    if isinstance(claim, Unclear) and refers_back and solution and is_simple(solution.answer):
        value = show(solution.answer.args[1] if solution.answer.op == "rel" else solution.answer)
        return read_problem(f"{text[: refers_back.start()]}{value}{text[refers_back.end() :]}") or claim
    return claim


def same_question(text: str, exercise: Exercise | None) -> Problem | None:
    """ "And 3/8?", once 2/5 has been given as a percentage."""
    asked = _AND_THIS.fullmatch(restated(text).strip())
    if not asked or not exercise or not exercise.done or not exercise.wanted.get("form"):
        return None
    trees = tree_of(asked[1]), tree_of(exercise.formula)
    is_alike = all(tree and is_simple(tree) and not variables(tree) for tree in trees)
    return posed(exercise.task, (asked[1],), Wanted(**exercise.wanted)) if is_alike else None


def as_on_a_calculator(problem: Problem) -> Problem:
    """Nobody who types 650 + 8% wants 650.08."""
    found = _CHANGED_BY_A_SHARE.fullmatch(problem.formula)
    return problem._replace(formula=found.expand(r"\1 \2 \3 * \1")) if found else problem


def sets_another(text: str, exercise: Exercise, checker: Checker) -> bool:
    """Whether a reply brings its own problem with its answer, as "x/4 - 2 = 3, I got 20" does."""
    claim = read_claim(text, checking=False)
    if not isinstance(claim, Answered | Compared):
        return False
    stated = claim.problem.formula if isinstance(claim, Answered) else claim.reference
    tree, problem = tree_of(stated), problem_of(exercise)
    if not tree or is_simple(tree) or checker.check(exercise.formula, stated, _ANY_FORM).correct:
        return False
    # "3x = 25" is likelier a wrong line on the way from 3x + 5 = 20.
    is_a_late_line = tree.op == "rel" and not contents(tree).ops & {"add", "pow"}
    return not (
        problem
        and problem.task == "solve"
        and not exercise.done
        and is_a_late_line
        and diagnose(problem, tree)
    )


def answer_with_question(text: str, problem: Problem | None) -> str | None:
    """The 84 of "12 x 7 is 84", if that is the question."""
    claim = read_claim(text, checking=False)
    if not problem or not isinstance(claim, Answered | Compared):
        return None
    stated = claim.problem.tree if isinstance(claim, Answered) else tree_of(claim.reference)
    return claim.answer if stated and in_order(stated) == in_order(problem.tree) else None


def is_unrelated(exercise: Exercise, answer: str, checker: Checker) -> bool:
    """A calculation of another value, an equation in place of an expression, or one in other letters."""
    tree, problem = tree_of(answer), tree_of(exercise.formula)
    if not tree or not problem:
        return False
    if tree == problem and not exercise.task:
        return True
    if tree.op != "rel":
        is_one_number = written_number(tree) or tree.op == "pow" or "call" in contents(tree).ops
        return not (
            is_one_number
            or exercise.task == "prime_factors"
            or checker.check(exercise.formula, answer).correct
        )
    if exercise.task != "solve":
        return not answer.replace(" ", "").startswith(exercise.formula.replace(" ", "") + "=")
    return not {name.lower() for name in variables(tree)} & {name.lower() for name in variables(problem)}


def continues(exercise: Exercise, problem: Problem, checker: Checker) -> bool:
    """Whether "I got to 3x = 15, what now?" is about the problem in hand."""
    return (
        exercise.task == problem.task == "solve" and checker.check(exercise.formula, problem.formula).correct
    )


def _restated(exercise: Exercise, wanted: Wanted) -> Problem | None:
    tree = tree_of(exercise.formula)
    wanted = wanted._replace(unit=wanted.unit or exercise.wanted.get("unit", ""))
    if tree and exercise.task and not variables(tree):
        return Problem(exercise.task, exercise.formula, wanted)
    return posed("", (exercise.formula,), wanted)


def _with_task(claim: Compared, earlier: str, checker: Checker) -> Claim:
    """Two expressions with no verb take the last problem's or the one that they suggest."""
    reference, answer = tree_of(claim.reference), tree_of(claim.answer)
    if not reference or not answer or not variables(reference):
        return claim
    if earlier != "factorise" and checker.check(*claim[:2], _ANY_FORM).correct:
        return claim
    has_brackets = [
        any(arg.op == "add" for node in walk(tree) for arg in node.args) for tree in (reference, answer)
    ]
    is_factorising = unsigned(reference).op == "add" and has_brackets == [False, True]
    task = earlier if earlier in ("differentiate", "integrate") else "factorise" if is_factorising else ""
    problem = posed(task, (claim.reference,), claim.wanted) if task else None
    return Answered(problem, claim.answer) if problem else claim
