"""Works out what a question asks: its task, its formula, and the form of the answer."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dialogue.text.numbers import whole_number
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.questions.sentences import Sentence, plain_text, read_plain_sentence, tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.units import is_unit, read_unit
from skills.math.engine.tree import Node, contents, flattened, substitute, unsigned, variables, walk
from skills.math.engine.verdict import UndecidableError

OF_LISTS = frozenset(
    {"mean", "median", "mode", "range", "total", "hcf", "lcm", "largest", "smallest", "is_multiple"}
)
OF_INTEGERS = frozenset({"factors", "prime_factors", "is_prime", "is_square"})

_COUNT = r"(\d{1,2}|one|two|three|four|five)"
_PLACES = re.compile(
    rf"(?i)\(?\b(?:(?:correct |rounded )?to )?{_COUNT} ?(?:d\.? ?p\b\.?|decimal places?|decimals\b)\)?"
)
_FIGURES = re.compile(
    rf"(?i)\(?\b(?:(?:correct |rounded )?to )?{_COUNT} ?(?:s\.? ?f\b\.?|sig\w*\.? fig\w*)\)?"
)
_NEAREST = re.compile(
    r"(?i)\bto the nearest (whole number|integer|tenth|hundredth|thousandth|ten|hundred|thousand|10{1,6})\b"
)
_NEAREST_PLACES = {"tenth": 1, "hundredth": 2, "thousandth": 3, "ten": -1, "hundred": -2, "thousand": -3}
_SUBJECT = re.compile(
    r"(?i:\b(?:for|find|find the values? of|what is|what's|whats)) ([b-zA-HJ-Z])\b(?: and [a-z]\b)?"
    r"(?= ?[:,.?]| (?:if|when|in|given|where)\b|\s*$| (?![-+*/^=<>])[\d(])"
    r"|(?i:\bmake) ([A-Za-z]) the subject(?: of(?: the formula)?)?"
)
_TARGET_UNIT = re.compile(
    r"(?i:\b(?:in|to|into)) ([A-Za-z°μ][\w/^°]*(?: per \w+)?)(?=\s*(?:[?.,]|please|pls|$))"
)
_HOW_MANY = re.compile(r"(?i:\bhow many) ([A-Za-z][\w/]*)(?: (?:is|are))?(?: there)?(?: in\b)?")
_BARE_SCALE = re.compile(r"(?i)\bdegrees? (?=celsius|fahrenheit)")
_FACTOR = re.compile(r"(\* ?)(\d+/\d+)(?![\w.^(!/])")


class Wanted(NamedTuple):
    """How the answer is to be given."""

    form: str = ""
    subject: str = ""
    unit: str = ""
    places: int | None = None
    figures: int | None = None


class Problem(NamedTuple):
    task: str
    """A key of `tasks` in vocabulary.yml."""
    formula: str
    wanted: Wanted = Wanted()

    @property
    def tree(self) -> Node:
        tree = tree_of(self.formula)
        assert tree, "only a formula that can be read becomes a problem"
        return tree

    @property
    def unknown(self) -> str:
        names = variables(self.tree)
        return self.wanted.subject or ("x" if "x" in names else min(names, default="x"))


def is_unsolved(tree: Node) -> bool:
    """An equation, an inequality or a system that is still to be solved."""

    def unsolved(stated: Node) -> bool:
        varying = [side for side in stated.args if variables(side)]
        return len(varying) > 1 or any(side.op != "var" for side in varying)

    return any(unsolved(node) for node in walk(tree) if node.op == "rel")


def is_simple(tree: Node) -> bool:
    """A number, a fraction or a measurement, perhaps with its name."""
    value = parts[1] if (parts := solved(tree)) else tree
    if not is_value(value):
        return not is_unsolved(tree)
    ops = {node.op for node in walk(unsigned(value))}
    return ops <= {"num", "div", "mixed", "percent", "quantity", "degree", "ratio"}


@lru_cache(maxsize=512)
def read_question(text: str) -> tuple[Sentence, Wanted]:
    """What is wanted of the answer, and the rest of the sentence."""
    text = _BARE_SCALE.sub("", plain_text(text))
    wanted = Wanted()

    def cut(match: re.Match[str], instead: str = ";") -> str:
        return f"{text[: match.start()]} {instead} {text[match.end() :]}"

    if found := _PLACES.search(text):
        wanted, text = wanted._replace(places=_count(found[1])), cut(found)
    elif (found := _FIGURES.search(text)) and _count(found[1]):
        wanted, text = wanted._replace(figures=_count(found[1])), cut(found)
    elif found := _NEAREST.search(text):
        name = found[1].lower()
        places = 1 - len(name) if name.isdigit() else _NEAREST_PLACES.get(name, 0)
        wanted, text = wanted._replace(places=places), cut(found)
    if re.search("[=<>]", text) and (found := _SUBJECT.search(text)):
        wanted, text = wanted._replace(subject=found[1] or found[2]), cut(found, "solve")
    for pattern in (_TARGET_UNIT, _HOW_MANY):
        if (found := pattern.search(text)) and (unit := _unit(found[1])):
            wanted, text = wanted._replace(unit=unit), cut(found)
    sentence = read_plain_sentence(re.sub(" {2,}", " ", text).strip())
    forms = sentence.cues("forms")
    return sentence, wanted._replace(form=forms[0] if forms else "")


def read_problem(text: str) -> Problem | None:
    """The problem that is all of a question. `None` for a word problem, and for whatever is in doubt."""
    with suppress(UndecidableError):
        sentence, wanted = read_question(text)
        if not sentence.unclear_word and len(sentence.strange_words) < 4:
            return posed(task_in(sentence), sentence.formulas, wanted)
    return None


def task_in(sentence: Sentence) -> str:
    """The most telling one: in "work out the mean of" it is the mean."""
    return min(sentence.cues("tasks"), key=lambda task: task in ("evaluate", "simplify", "solve"), default="")


def posed(task: str, formulas: tuple[str, ...], wanted: Wanted) -> Problem | None:
    """`task` may be empty, or loosely meant: people "solve" 3 + 4."""
    task = "differentiate" if task == "gradient" else task
    if task == "total" and "+" in "".join(formulas):
        task = ""
    if task in OF_LISTS | OF_INTEGERS:
        return _about_numbers(task, formulas, wanted)
    trees = [tree for formula in formulas if (tree := tree_of(formula))]
    if not trees or len(trees) < len(formulas):
        return None
    if len(trees) > 1:
        return _from_several(task, formulas, trees, wanted)
    tree, formula = trees[0], _FACTOR.sub(r"\1(\2)", formulas[0])
    if task in ("differentiate", "integrate") and (parts := solved(tree)):
        tree, formula = parts[1], show(parts[1])
    if task == "roots" and is_value(tree):
        return posed("solve", (f"{formula} = 0",), wanted) if variables(tree) else None
    if tree.op == "derivative" or (tree.op == "integral" and len(tree.args) == 2):
        task = "differentiate" if tree.op == "derivative" else "integrate"
        return Problem(task, show(tree.args[0]), wanted._replace(subject=tree.args[1].text))
    if any(node.text.startswith("= =") for node in walk(tree)):
        return None
    if is_unsolved(tree):
        return Problem("solve", formula, wanted) if wanted.subject in ("", *variables(tree)) else None
    if not is_value(tree) or (wanted.unit and "quantity" not in contents(tree).ops):
        return None
    if task == "factorise" and tree.op == "num":
        return _about_numbers("prime_factors", formulas, wanted)
    if tree.op == "integral":
        return Problem("evaluate", formula, wanted)
    if task in ("", "solve", "evaluate"):
        task = "simplify" if variables(tree) else "evaluate"
    is_bare = not tree.args or (tree.op in ("neg", "quantity", "percent", "degree") and not tree.args[0].args)
    asks_nothing = is_bare and wanted == Wanted() and task not in ("differentiate", "integrate")
    return None if asks_nothing else Problem(task, formula, wanted)


def _from_several(task: str, formulas: tuple[str, ...], trees: list[Node], wanted: Wanted) -> Problem | None:
    """Simultaneous equations, or an expression and the values of its letters."""
    if all(is_unsolved(tree) and tree.op == "rel" for tree in trees):
        together = len(variables(Node("and", tuple(trees)))) == len(trees)
        return posed(task, (" and ".join(formulas),), wanted) if together else None
    expressions = [tree for tree in trees if is_value(tree)]
    given = [solved(each) for tree in trees if not is_value(tree) for each in flattened(tree, "and", "list")]
    if len(expressions) != 1 or not all(given) or task not in ("", "evaluate"):
        return None
    filled = substitute(expressions[0], dict(filter(None, given)))
    if variables(filled) or not variables(expressions[0]):
        return None
    return posed("evaluate", (show(filled),), wanted)


def _about_numbers(task: str, formulas: tuple[str, ...], wanted: Wanted) -> Problem | None:
    if len(formulas) > (2 if task in ("is_multiple", "largest", "smallest") else 1):
        return None
    text = " ".join(formulas).strip("(){}[]")
    pieces = [each for each in re.split(r"[,;]?\s+(?:and\s+|or\s+)?", text) if each]
    if task in OF_LISTS and (len(pieces) == 1 or not re.search(r"\d,\d{3}\b", text)):
        pieces = [each for piece in pieces for each in piece.split(",") if each]
    trees = [tree_of(piece) for piece in pieces]
    numbers = [tree for tree in trees if tree and is_value(tree) and not variables(tree)]
    if len(numbers) < len(pieces) or not numbers or (len(numbers) > 1) != (task in OF_LISTS):
        return None
    return Problem(task, ", ".join(map(show, numbers)), wanted)


def _count(text: str) -> int:
    return whole_number(text) or 0


def _unit(text: str) -> str | None:
    return read_unit(text) if is_unit(re.split(r"[/^ \d]", text)[0]) else None
