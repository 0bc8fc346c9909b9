"""The exact readers: what is plainly a formula, an answer or a key. They leave all else to the classifier."""

import re

from dialogue.commands import Stop
from dialogue.skill import Command
from skills.math.commands import CheckAnswer, CheckWorking, GiveAnswer, GiveKey, Solve
from skills.math.conversation import earlier
from skills.math.engine.questions.problems import Wanted, is_unsolved, read_problem, read_question
from skills.math.engine.questions.sentences import Sentence, tree_of
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.restating import is_of_kind, is_readable, restated
from skills.math.engine.sheets.keys import typed_key
from skills.math.engine.tree import Node, unsigned, variables
from skills.math.engine.verdict import UndecidableError
from skills.math.state import Exercise, MathState

MAX_CHARACTERS = 1000

_PLAINLY_A_FORMULA = re.compile(
    r"\\(?:frac|sqrt|int)\b|(?<![A-Za-z]{2})[\da-z)%] ?[=^<>] ?=? ?[-\d(a-z]|(?<![A-Za-z])\d[a-z] ?[-+] ?\w|√"
    r"|[\d)]\(-?\w+ ?[-+]|\b(?:sqrt|sin|cos|tan|ln|log(?:_\d+)?)\(|[\d)%] ?[+*] ?[\d(]|\d ?/ ?\(\d"
)
"""As a date, a blood pressure or a telephone number is not."""
_ONLY_ASKING = frozenset({"actually", "please", "what", "is"})
"""What another language's particles and its words for "how much" are restated as."""
_OPERATIONS = ("add", "mul", "div", "pow")
_ANOTHER_SHARE = re.compile(r"(?i)[a-z ]{3,15}[\d.]{1,8} ?%\??")
_CLAUSE_END = re.compile(r"[,.;!?]| (?:and|so|but) ")
_STOPPING = re.compile(
    r"(?:(?:ok|okay|please|just|let'?s|can|could|shall|should|i|we|she|he|i'?m|we'?re|she'?s"
    r"|he'?s|we'll|i'll|i'd|that'?s|think|wants?|needs?|ha[sv]e?|had|like|to|better|wanna|gotta) ){0,6}"
    r"(?:stop|quit|enough|call it a day|no more questions"
    r"|(?:end|finish|done|finished)(?= (?:here|there|for)))"
    r"(?: (?:here|there|now|for|today|tonight|the|this|quiz|please|then)){0,4}"
)
_TO_BE_SHOWN = re.compile(
    r"(?i)answer|solu|solv|step|show|tell|reveal|give up|giving up|through|explain|work|method|should"
    r"|do (?:it|this|that)|what(?: is|'?s) it|done"
)


def claim(text: str) -> float | Command:
    sentence = _sentence(text)
    if sentence and restated(text) != text and _is_a_sum_set_apart(text, sentence):
        return CheckAnswer()
    if not sentence or len(sentence.strange_words) > 2 or text.lstrip().startswith("+"):
        return 0
    if _is_a_problem_and_its_answer(text, sentence):
        return CheckAnswer()
    if _is_a_problem_and_its_working(sentence):
        return CheckWorking()
    is_restated = restated(text) != text
    if is_restated and any("?" in gap for gap in sentence.gaps[1:-1]):
        return 0  # It may be two requests.
    if sentence.strange_words:
        return int(is_restated and not sentence.unclear_word and _is_an_equation(sentence.formulas[0]))
    has_task = bool(sentence.cues("tasks")) and read_problem(text) is not None
    is_plain = is_restated and _ONLY_ASKING.issuperset(sentence.words)
    if is_plain and read_question(text)[1] != Wanted() and read_problem(text):
        return Solve()
    if not (has_task or any(_PLAINLY_A_FORMULA.search(each) and tree_of(each) for each in sentence.formulas)):
        return 0
    return 1 if sentence.words and not is_plain else Solve()


def answer_in(text: str, state: MathState, *, waiting: bool) -> Command | None:
    """The command that a text is, if it is only a formula and a few words such as "I think"."""
    marking = state.marking
    if state.classroom and marking and marking.lines:
        entries = typed_key(text) if len(text) < MAX_CHARACTERS else []
        is_list = not marking.report and (sentence := _sentence(text)) and not sentence.strange_words
        has_key = entries and all(each.values and (each.item.number or is_list) for each in entries)
        return GiveKey() if has_key else None
    if earlier.chosen(text, state):
        return GiveAnswer()
    if state.quiz and _asks_to_stop(text):
        return Stop()
    exercise = state.exercise
    if exercise and not state.quiz and (_asks_for_another_form(text) or _goes_on(text, exercise)):
        return Solve()
    sentence = _sentence(text)
    is_open = state.working is None and (state.quiz or (exercise and not exercise.done))
    if sentence and is_open and _is_plainly_algebra(sentence):
        return GiveAnswer()
    if (
        not sentence
        or not _is_bare(sentence)
        or read_question(text)[1]._replace(places=None, figures=None) != Wanted()
    ):
        return None
    if state.working is not None:
        return GiveAnswer()
    if len(sentence.formulas) > 1 or not (state.quiz or state.exercise or state.unchecked):
        return None
    tree = tree_of(sentence.formulas[0])
    if tree is None:  # A formula with a typing slip is an attempt too.
        return GiveAnswer() if waiting else None
    if tree.op in ("var", "const") or (tree.op == "rel" and not variables(tree) and sentence.words):
        return None
    if state.quiz or state.unchecked or (state.exercise and not state.exercise.done and waiting):
        return GiveAnswer()
    # Once it is over, a bare number may be an answer to somebody else, and a calculation is a new question.
    is_retry = "retry" in sentence.cues("cues")
    return (
        GiveAnswer()
        if is_retry or (tree.op in ("rel", "or") and variables(tree) and not is_unsolved(tree))
        else None
    )


def is_calculation(tree: Node) -> bool:
    return unsigned(tree).op in ("add", "mul", "pow") and not variables(tree)


def asks_to_be_shown(text: str) -> bool:
    """Showing a quiz's answer costs its mark, so the classifier's word alone is not enough."""
    return bool(_TO_BE_SHOWN.search(text)) or is_of_kind(text[:MAX_CHARACTERS], "showing")


def _asks_to_stop(text: str) -> bool:
    """In a clause of its own, whatever else is said, unless that may be an answer."""
    clauses = _CLAUSE_END.split(text[:MAX_CHARACTERS].lower().replace("’", "'"))
    return any(
        _STOPPING.fullmatch(each) or is_of_kind(each, "stopping") for each in map(str.strip, clauses)
    ) and not _sentence(text)


def _sentence(text: str) -> Sentence | None:
    if len(text) > MAX_CHARACTERS:
        return None
    try:
        sentence = read_question(text)[0]
    except UndecidableError:
        return None
    return sentence if sentence.formulas else None


def _asks_for_another_form(text: str) -> bool:
    """As "as a decimal?" and "in km" do."""
    if len(text) > MAX_CHARACTERS or "\\" in text:
        return False
    sentence, wanted = read_question(text)
    return (
        wanted != Wanted()
        and not sentence.formulas
        and len(sentence.words) < 6
        and not sentence.strange_words
    )


def _goes_on(text: str, exercise: Exercise) -> bool:
    """As "and 35%?" and "double that" do, after 15% of 80."""
    if not exercise.done or len(text) > 60 or "\\" in text:
        return False
    text = restated(text)
    filled, count = vocabulary().the_last_value.subn("7", text, count=1)
    is_operand = (
        count
        and not read_problem(text)
        and (problem := read_problem(filled))
        and problem.tree.op in _OPERATIONS
    )
    return bool(is_operand or ("%" in exercise.formula and _ANOTHER_SHARE.fullmatch(text)))


def _is_a_problem_and_its_answer(text: str, sentence: Sentence) -> bool:
    """It is one request, even in two sentences."""
    has_answer = sentence.formula_after("own") or sentence.formula_after("retry")
    if not has_answer or "\n" in text or not _PLAINLY_A_FORMULA.search(sentence.formulas[0]):
        return False
    from skills.math.engine.questions.claims import Answered, Compared, read_claim

    return isinstance(read_claim(text, checking=True), Answered | Compared)


def _is_a_sum_set_apart(text: str, sentence: Sentence) -> bool:
    """A calculation with its result, as a sentence of its own after remarks that don't bear on it."""
    remarks, _, last = text.rpartition(". ")
    tree = tree_of(last) if remarks and len(sentence.formulas) == 1 and "=" in last else None
    is_sum = tree and tree.op == "rel" and not variables(tree) and is_calculation(tree.args[0])
    return bool(is_sum) and not sentence.unclear_word


def _is_a_problem_and_its_working(sentence: Sentence) -> bool:
    """Taken a sentence at a time, somebody's wrong line would pass for a problem of its own."""
    trees = [tree for formula in sentence.formulas if (tree := tree_of(formula)) and tree.op == "rel"]
    is_chain = len(trees) == len(sentence.formulas) > 2 and is_unsolved(trees[0])
    return is_chain and sentence.formula_after("own") == 1 and len(variables(Node("and", tuple(trees)))) == 1


def _is_plainly_algebra(sentence: Sentence) -> bool:
    """A formula in letters, with a remark that asks nothing."""
    tree = tree_of(sentence.formulas[-1])
    if (
        not tree
        or not tree.args
        or not variables(tree)
        or not _PLAINLY_A_FORMULA.search(sentence.formulas[-1])
    ):
        return False
    asks = (
        sentence.cues("tasks")
        or {"same", "withhold", "do_it"} & set(sentence.cues("cues"))
        or len(sentence.strange_words) > 3
    )
    return not (asks or sentence.changes_meaning or vocabulary().questioning.intersection(sentence.words))


def _is_an_equation(formula: str) -> bool:
    tree = tree_of(formula)
    return bool(tree and is_unsolved(tree) and _PLAINLY_A_FORMULA.search(formula))


def _is_bare(sentence: Sentence) -> bool:
    allowed = set(sentence.cues("cues")) <= {"own", "key", "retry", "verdict"} and not sentence.cues("tasks")
    return allowed and all(word in vocabulary().answering or not is_readable(word) for word in sentence.words)
