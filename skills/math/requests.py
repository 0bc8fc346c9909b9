"""Works out what a chat message asks for."""

import re
from contextlib import suppress

from dialogue.skill import Fit
from skills.math.claims import count_words
from skills.math.engine.assumptions import read_assumptions
from skills.math.engine.comparing.shapes import solved
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import MAX_CHARACTERS, formulas_in, read
from skills.math.engine.reading.tokens import is_word
from skills.math.engine.tree import Node, contents, is_equation, variables, walk
from skills.math.engine.verdict import UndecidableError
from skills.math.engine.working import split_lines
from skills.math.state import Request

MAX_ANSWER_CHARACTERS = 300
"""Longer texts are not parsed on the event loop."""

_QUIZ = re.compile(
    r"(?i)\bquiz|\btest (?:me|my)\b|\bpracti[cs]e|\bdrill|\bexercises?\b|\bsome sums|퀴즈|문제\s*(?:좀\s*)?내"
    r"|\b(?:give|ask|set|throw|hit|want|need|try)\b.{0,60}\b"
    r"(?:questions|problems|an? \w* ?(?:question|problem))\b"
)
_WORKING = re.compile(r"(?i)\bworkings?\b|\bsteps?\b|\bmy work\b|\b(?:go|went) wrong|\bmistake|by line|풀이")
_SAMENESS = re.compile(r"(?i)\bsame\b|\bequi?[vl]|\bequals?\b|\bcompare|\bidentical|\bmatch|\bvs\b|versus|같")
_OWN_ANSWER = re.compile(r"(?i)\b(?:got|get|wrote|put|answered|mine|my answer)\b")
_ASKS_TRUTH = re.compile(r"(?i)^\W*(?:is|does|do)\b|\b(?:true|right|correct|check|verify|answer|always)\b|맞")
_ASKS_SOLVING = re.compile(r"(?i)\bsolv|\bfind\b|\broots?\b|풀어")
_ONE_SOLUTION = re.compile(r"(?i)\b(?:an?|one) (?:\w+ )?(?:solution|root)\b|\bsatisf")
_BETWEEN = re.compile(
    r"(?i)\s(?:is\s+)?(?:equals?(?: to)?|vs\.?|versus)\s(?<!or equal to )(?<!not equal to )"
    r"|(?<=\S)\s+(?:is\s+)?(?=(?:the|an) (?:derivative|integral|antiderivative) of)(?<!is )(?<!for )"
    r"|(?<=[\w)])(?:이?랑|하고|[과와])\s"
)
_SIDE_BY_SIDE = re.compile(r"(?i)is (.*[\w)]) (-?[\d.]\S*?)(?: or not)?\??")
_REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in {
        r" {2,}": " ",
        r"\bfor [a-z]\b(?=\s*[:,.?]|$| in\b)|\b(?:this|that|which) one\b|\b(?:question|problem) \d+:": " ",
        r"(?<=[\d)]) (?:bigger|larger|greater|more) than (?=[-\d(])": " > ",
        r"(?<=[\d)]) (?:smaller|less) than (?=[-\d(])": " < ",
        r"\bdifferentiat\w+": "the derivative of",
        r"\bintegrat(?:e|ed|ing)\b": "the integral of",
    }.items()
]
_ASSUMING = re.compile(
    r"(?i),? \b(?:if|when|assuming(?: that)?|given that|for(?= positive| integer)) (.{1,80}?)\??$"
)
_FORMS = {
    "factor": "factored",
    "expand": "expanded",
    "lowest terms": "lowest_terms",
    "reduce": "lowest_terms",
}
_NEW_QUESTION = re.compile(
    r"(?i)\s*(?:what(?! about)|how(?! about)|why|does|can|is(?! it| the answer)"
    r"|solve|simplify|expand|factor(?:i[sz]e)?)\b"
)
_WHY = re.compile(r"(?i)(?:why(?: not| is that)?|how come|(?:please )?explain(?: that| why)?)\W*")
_ANOTHER_TRY = re.compile(r"(?i)(?:ok,? )?(?:(?:and )?(?:what|how) about|and|or|is it) (.+?)(?: then)?\??")
_WORDS = re.compile(r"(?<![\\a-z])[a-z]{4,}")
_ANSWER_WORDS = frozenset({"answer", "think", "maybe", "equals", "about", "should"})


def answer_fit(text: str, *, in_words: bool = False) -> Fit:
    """Whether a text is a formula given as an answer, and not a remark or a request with a number in it."""
    words = [word for word in _WORDS.findall(text.lower()) if word not in _ANSWER_WORDS and is_word(word)]
    if _NEW_QUESTION.match(text):
        return Fit.NO
    if len(text) > MAX_ANSWER_CHARACTERS:
        return Fit.NO if len(words) > 10 else Fit.MAYBE
    tree = _tree(text)
    if tree is None:
        return Fit.NO if words else Fit.YES  # A formula with a typing slip is an attempt too.
    if tree.op == "word" or (re.fullmatch(r"[A-Za-z\s!.?,']+", text) and len(variables(tree)) > 1):
        return Fit.MAYBE if in_words else Fit.NO  # "lol" is no product.
    return Fit.YES if not words else Fit.MAYBE if len(words) < 4 else Fit.NO


def understand(text: str) -> Request:
    if len(text) > MAX_CHARACTERS:
        return Request("too_long")
    text, assume = _without_assumption(text)
    form = next((form for word, form in _FORMS.items() if word in text.lower()), "any")
    return _request(text)._replace(form=form, assume=assume)


def follow_up(text: str, checked: Request | None) -> Request | None:
    """What "why?" or "what about 2x+6?" asks, after a verdict."""
    if not checked or len(text) > MAX_ANSWER_CHARACTERS:
        return None
    if _WHY.fullmatch(text):
        return checked
    another = _ANOTHER_TRY.fullmatch(text)
    if not another or len(_formulas(another[1])) != 1 or answer_fit(another[1]) is not Fit.YES:
        return None
    pair = checked.formulas[0], another[1]
    # After two plain values, "and 3+4=7?" is a question of its own.
    unlike = checked.kind == "compare" and _is_compound(pair[1]) and not _is_compound(pair[0])
    return None if unlike else checked._replace(formulas=pair)


def _is_compound(formula: str) -> bool:
    tree = _tree(formula)
    return tree is not None and tree.op in ("rel", "and", "list")


def is_problem(formula: str) -> bool:
    """An equation, an inequality or a system that is still to be solved."""

    def unsolved(stated: Node) -> bool:
        varying = [side for side in stated.args if variables(side)]
        return len(varying) > 1 or any(side.op != "var" for side in varying)

    tree = _tree(formula)
    return tree is not None and any(unsolved(node) for node in walk(tree) if node.op == "rel")


def _tree(formula: str) -> Node | None:
    with suppress(UndecidableError, RecursionError):
        return read(formula).plain
    return None


def _without_assumption(text: str) -> tuple[str, str | None]:
    if _SAMENESS.search(text) and (assuming := _ASSUMING.search(text)):
        with suppress(ValueError):
            read_assumptions(assuming[1])
            return text[: assuming.start()], assuming[1]
    return text, None


def _formulas(text: str) -> list[str]:
    for pattern, plain in _REWORDINGS:
        text = pattern.sub(plain, text)
    formulas = [formula for part in _BETWEEN.split(text) for formula in formulas_in(part)]
    # In "is 7*8 56?" only a space stands between the two.
    if len(formulas) == 1 and "=" not in formulas[0] and (parts := _SIDE_BY_SIDE.fullmatch(text)):
        head = formulas_in(parts[1])
        if (
            len(head) == 1
            and (tree := _tree(head[0]))
            and tree.args
            and not parts[1].endswith(("of", "times"))
        ):
            return [head[0], parts[2]]
    if len(formulas) > 2:  # Bare numbers and letters are likely to be part of the words.
        return [formula for formula in formulas if not (tree := _tree(formula)) or tree.args] or formulas
    return formulas


def _request(text: str) -> Request:
    formulas = _formulas(text)
    trees = [_tree(formula) for formula in formulas]
    if _QUIZ.search(text) and not any(tree and tree.args for tree in trees):
        return Request("quiz")
    if (lines := _working(text, trees)) is not None:
        return Request("working", tuple(lines))
    if len(formulas) == 1:
        return _about_one(text, formulas[0])
    return _about_two(text, *formulas) if len(formulas) == 2 else Request("unclear")


def _working(text: str, trees: list[Node | None]) -> list[str] | None:
    lines = split_lines(text)
    only = trees[0] if len(trees) == 1 else None
    if _WORKING.search(text):
        return [show(line) for line in only.args] if len(lines) == 1 and only and only.op == "list" else lines
    bare = count_words(text) < 2 and bool(re.search(r"\n|=>|->|[→⇒]", text.strip()))
    chain = only and only.text.startswith("= =")
    return lines if chain or (len(lines) > 2 and "\n" in text) or (bare and len(lines) > 1) else None


def _about_one(text: str, formula: str) -> Request:
    tree = _tree(formula)
    if tree and tree.op in ("and", "list") and len(tree.args) == 2:
        first, second = map(show, tree.args)
        if _SAMENESS.search(text) or (
            len(variables(tree)) == 1 and is_problem(first) and not is_problem(second)
        ):
            return _about_two(text, first, second)
    if tree and tree.op == "rel" and not _ASKS_SOLVING.search(text):
        asked = _ASKS_TRUTH.search(text) or text.rstrip().endswith("?")
        of_expressions = all(map(variables, tree.args)) or "derivative" in contents(tree).ops
        identity = is_equation(tree) and not solved(tree) and (of_expressions or "call" in contents(tree).ops)
        if not variables(tree) or (asked and identity):
            return Request("statement", (formula,))
    return Request("problem", (formula,))


def _about_two(text: str, first: str, second: str) -> Request:
    sameness, own = _SAMENESS.search(text), _OWN_ANSWER.search(text)
    if is_problem(first) != is_problem(second):
        pair = (first, second) if is_problem(first) else (second, first)
        return Request(
            "compare" if sameness else "one_solution" if _ONE_SOLUTION.search(text) else "solution", pair
        )
    # Two numbers in a sentence may be a word problem, which is not a question of whether they are equal.
    bare = not any(tree and tree.args for tree in (_tree(first), _tree(second)))
    if not (sameness or own or _ASKS_TRUTH.search(text)) or (
        bare and not sameness and "answer" not in text.lower()
    ):
        return Request("unclear")
    if own:
        own_first = not any(not formula.isalpha() for formula in formulas_in(text[: own.start()]))
    else:
        own_first = not sameness and bool(re.match(r"(?i)is (?!the)(?=.*[a-z]{3})", text))
    return Request("compare", (second, first) if own_first else (first, second))
