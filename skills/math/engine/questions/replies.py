"""Finds the answer in a learner's reply, which may also hold chat and working."""

import re

from skills.math.engine.questions.problems import is_unsolved, read_question
from skills.math.engine.questions.sentences import tree_of, with_mixed_number
from skills.math.engine.reading.printing import show
from skills.math.engine.tree import variables


def answer_given(text: str, *, in_words: bool = False) -> str | None:
    """Its one formula, its values together, or the line that its working ends in."""
    sentence = read_question(text.rstrip("! "))[0]
    formulas = [formula for formula in sentence.formulas if not re.match(r"[*/]|\+(?!-|/)", formula)]
    if not formulas:
        return text if in_words and not sentence.formulas else None
    if len(formulas) == 1 and sentence.changes_meaning:
        return None
    if len(formulas) > 1:
        if all(map(_gives_a_value, formulas)) and len({formula[0] for formula in formulas}) == len(formulas):
            return ", ".join(formulas)
        last = len(sentence.formulas) - 1
        is_marked = sentence.formula_after("own") == last or sentence.gaps[last][-1:] in (
            (".",),
            (":",),
            ("so",),
        )
        if not (is_marked or re.search("[=<>]", formulas[-1])) or not sentence.stands_alone(last):
            return None
    return _last_line(re.sub(r"^([a-z]) (?=\d)", r"\1 = ", with_mixed_number(formulas[-1])))


def _gives_a_value(formula: str) -> bool:
    tree = tree_of(formula)
    return bool(tree and tree.text == "=" and variables(tree) and not is_unsolved(tree))


def _last_line(formula: str) -> str:
    """Of "3x = 15 and x = 5"."""
    tree = tree_of(formula)
    if tree and tree.op in ("and", "list") and len(variables(tree)) == 1 and is_unsolved(tree.args[0]):
        return show(tree.args[-1]) if all(each.text == "=" for each in tree.args) else formula
    return formula
