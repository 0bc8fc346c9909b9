"""Compares two answers of any shape, and hands each part to the comparison that suits it."""

from collections.abc import Sequence

from skills.math.engine.comparing.conditions import NotConditionError, as_condition, subject_of
from skills.math.engine.comparing.expressions import compare_values, first_unit, in_unit
from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.comparing.shapes import is_condition, is_value, solved
from skills.math.engine.comparing.solutions import compare_solutions
from skills.math.engine.comparing.systems import compare_systems
from skills.math.engine.numeric.limits import check_time
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.restating import is_of_kind
from skills.math.engine.tree import Node, is_equation, joined, variables
from skills.math.engine.verdict import Verdict, correct, undecided, wrong

_YES, _NO = {"yes", "true", "correct"}, {"no", "false"}
_COORDINATES = (set("xyz"), set("abcd"))
_SEVERAL = ("set", "list")
_SEQUENCES = ("tuple", "record", "matrix")


def compare(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    """Both trees have been through `shape`."""
    if is_value(reference) and is_value(answer):
        return compare_values(reference, answer, scheme)
    check_time()
    kinds = {reference.op, answer.op}
    if "word" in kinds:
        return _words(reference, answer)
    if is_condition(reference) or is_condition(answer):
        return _conditions(reference, answer, scheme)
    if "and" in kinds:
        return _systems(reference, answer, scheme)
    if kinds <= {*_SEQUENCES, "list"} and kinds != {"list"} and not _lists_points(reference, answer):
        return _sequences(reference, answer, scheme)
    if kinds & set(_SEVERAL):
        return _collections(reference, answer, scheme)
    if "record" in kinds and _are_roots(reference if reference.op == "record" else answer):
        return _collections(reference, answer, scheme)
    if kinds & set(_SEQUENCES):
        return wrong("kind")
    return _equations(reference, answer, scheme)


def _words(reference: Node, answer: Node) -> Verdict:
    pair = {
        "yes" if is_of_kind(text, "yes") else "no" if is_of_kind(text, "no") else text
        for text in (reference.text, answer.text)
    }
    if reference.op == answer.op and (len(pair) == 1 or pair <= _YES or pair <= _NO):
        return correct("identical")
    return wrong("different") if pair & _YES and pair & _NO else undecided("words")


def _conditions(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    if unit := first_unit(reference) or first_unit(answer):
        left, right = in_unit(reference, unit), in_unit(answer, unit)
        if left is None or right is None:
            return wrong("unit")
        reference, answer = left, right
    subject = subject_of(reference, answer)
    try:
        left, right = as_condition(reference, subject), as_condition(answer, subject)
    except NotConditionError:
        return wrong("kind")
    names = variables(left), variables(right)
    if all(names) and not names[0] & names[1]:
        return wrong("variable", expected=", ".join(sorted(names[0])), got=", ".join(sorted(names[1])))
    return compare_solutions(left, right, scheme)


def _equations(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    """At least one is an equation, and the other may be a value."""
    expected, got = solved(reference), solved(answer)
    if expected and got and _same_name(expected[0], got[0]):
        return compare_values(expected[1], got[1], scheme)
    if is_value(reference):
        if got and got[0].text not in variables(reference):
            return compare_values(reference, got[1], scheme)
        # "3 + 4 = 7" gives 7, with its working.
        verdict = compare_values(reference, Node("same", answer.args), scheme)
        return wrong("kind") if verdict.cause == "broken_chain" and variables(answer) else verdict
    if is_value(answer):
        if expected or not variables(reference):
            return compare_values(expected[1] if expected else reference.args[1], answer, scheme)
        if len(variables(reference)) > 1 or variables(answer):
            identity = compare_values(reference.args[0], reference.args[1], scheme).correct
            return compare_values(reference.args[1], answer, scheme) if identity else wrong("kind")
    if expected and got and "apply" in (expected[0].op, got[0].op):
        return wrong("variable", expected=show(expected[0]), got=show(got[0]))
    return _conditions(reference, answer, scheme)


def _same_name(left: Node, right: Node) -> bool:
    """`y` may stand for `f(x)`, and `y'` for `f'(x)`."""
    if {left.op, right.op} == {"var", "apply"} and left.text.count("'") == right.text.count("'"):
        plain, function = (left, right) if left.op == "var" else (right, left)
        return plain.text in (function.text, "y" + "'" * plain.text.count("'"))
    return left == right


def _systems(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    left, right = (_as_system(side, reference if side is answer else answer) for side in (reference, answer))
    if left is None or right is None:
        return undecided()
    if _members(left.args, right.args, scheme).correct:
        return correct("same_solutions")
    return compare_systems(left, right, scheme)


def _as_system(node: Node, other: Node) -> Node | None:
    names = sorted(variables(other))
    if node.op in ("tuple", "list") and len(node.args) == len(names) and all(map(is_value, node.args)):
        pairs = zip(names, node.args, strict=True)
        return Node(
            "record", tuple(Node("rel", (Node("var", (), name), value), "=") for name, value in pairs)
        )
    return node if node.op in ("and", "record") else Node("and", (node,)) if is_equation(node) else None


def _lists_points(reference: Node, answer: Node) -> bool:
    """`(1, 2), (3, 4)` is two answers, where `1, 2` may be one."""
    listed, other = (reference, answer) if reference.op == "list" else (answer, reference)
    return listed.op == "list" and (not all(map(is_value, listed.args)) or _are_roots(other))


def _are_roots(node: Node) -> bool:
    """`x_1 = 2, x_2 = 3`."""
    names = [name.text.partition("_") for name, _ in filter(None, map(solved, node.args))]
    return (
        node.op == "record"
        and len({name[0] for name in names}) == 1
        and all(name[2].isdigit() for name in names)
    )


def _entries(node: Node) -> list[Node]:
    if node.op == "matrix":
        return [cell for row in node.args for cell in row.args]
    if node.op != "record":
        return list(node.args)
    pairs = list(filter(None, map(solved, node.args)))
    if any({name.text for name, _ in pairs} <= letters for letters in _COORDINATES):
        pairs.sort()
    return [value for _, value in pairs]


def _sequences(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    if reference.op == answer.op == "record":
        return _records(reference, answer, scheme)
    if "matrix" in (reference.op, answer.op):
        reference, answer = (
            side._replace(op="matrix") if all(row.op == "tuple" for row in side.args) else side
            for side in (reference, answer)
        )
    sizes = [(len(side.args), len(side.args[0].args)) for side in (reference, answer) if side.op == "matrix"]
    expected, got = _entries(reference), _entries(answer)
    if len(expected) != len(got) or len(set(sizes)) > 1 or (len(sizes) == 1 and 1 not in sizes[0]):
        return wrong("size")
    for position, (left, right) in enumerate(zip(expected, got, strict=True), 1):
        verdict = compare(left, right, scheme)
        if verdict.outcome == "wrong" and _members(expected, got, scheme).correct:
            return wrong("order")
        if not verdict.correct:
            return verdict.showing("in_entry", position=str(position))
    brackets = {reference.text, answer.text}
    if len(got) == 2 and "[]" in brackets and len(brackets) > 1 and not sizes:  # [1, 2] is an interval.
        return wrong("boundary" if "()" in brackets else "kind")
    return correct()


def _records(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    expected, got = (dict(filter(None, map(solved, side.args))) for side in (reference, answer))
    if expected.keys() != got.keys():
        if any(variables(value) for value in expected.values()):
            return compare_systems(reference, answer, scheme)
        return wrong("variable", expected=", ".join(map(show, expected)), got=", ".join(map(show, got)))
    for name, value in expected.items():
        if not (verdict := compare(value, got[name], scheme)).correct:
            if _are_roots(reference) and _members(_entries(reference), _entries(answer), scheme).correct:
                return undecided("roots_or_unknowns")
            return verdict.showing("in_entry", position=show(name))
    return correct()


def _collections(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    expected, got = (
        list(side.args) if side.op in _SEVERAL else _entries(side) if _are_roots(side) else [side]
        for side in (reference, answer)
    )
    if any(is_equation(member) and not solved(member) for member in expected + got):
        return _conditions(joined("set", expected), joined("set", got), scheme)
    if scheme.rules.ordered:
        return _sequences(Node("list", tuple(expected)), Node("list", tuple(got)), scheme)
    if len(expected) == len(got) == 1:
        return compare(expected[0], got[0], scheme)
    return _members(expected, got, scheme, counted=reference.op == answer.op == "list")


def _members(
    expected: Sequence[Node], got: Sequence[Node], scheme: Scheme, *, counted: bool = False
) -> Verdict:
    """Compares in any order. Repeats matter only if they are `counted`."""
    doubts: list[Verdict] = []

    def matches(left: Node, right: Node) -> bool:
        verdict = compare(left, right, scheme)
        if verdict.outcome == "undecided":
            doubts.append(verdict)
        return verdict.correct

    missing, extra = [], list(got)
    for member in expected:
        likeliest = sorted(extra, key=lambda each: each != member)
        partner = next((each for each in likeliest if matches(member, each)), None)
        if partner:
            extra.remove(partner)
        else:
            missing.append(member)
    if not counted:
        missing = [member for member in missing if not any(matches(member, each) for each in got)]
        extra = [each for each in extra if not any(matches(member, each) for member in expected)]
    if not missing and not extra:
        return correct()
    if doubts:
        return doubts[0]
    if len(missing) == len(extra) == 1:
        return compare(missing[0], extra[0], scheme).showing("in_entry", position=show(extra[0]))
    if missing and not extra:
        return wrong("missing_root").showing("lacks", member=show(missing[0]))
    return wrong("different" if missing else "extra_root").showing("has_extra", member=show(extra[0]))
