"""Mends where a chat message's formulas begin and end."""

import re

from skills.math.engine.questions.problems import OF_LISTS, is_simple, task_in
from skills.math.engine.questions.sentences import Sentence, tree_of
from skills.math.engine.questions.vocabulary import Cue

_SEAM = re.compile(
    r"[)%] (?=\d)|(?:[/^] ?\d+|[a-z]\b(?<![a-z]{2})(?<!\d [a-z])) (?=\d)"
    r"|\d (?=\d)(?!\d+/\d|0\d)|(?<=\d)x (?=x)"
)


def regrouped(sentence: Sentence, *, checking: bool) -> Sentence:
    sentence = _with_denial(_without_stray_letters(sentence))
    first = next(iter(sentence.words), "")
    return _with_seam_cut(sentence, (checking or first == "is") and not first.startswith("wh"))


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


def _with_denial(sentence: Sentence) -> Sentence:
    """In "why is 2 + 3 not 6?", the "not" only says what the asker expected."""
    head = tree_of(sentence.formulas[0]) if len(sentence.formulas) == 2 else None
    if not head or is_simple(head) or sentence.gaps[1] not in (("not",), ("is", "not")):
        return sentence
    return sentence._replace(gaps=(sentence.gaps[0], ("is", Cue("cues", "denial")), sentence.gaps[2]))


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
