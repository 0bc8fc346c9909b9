"""Input that would take forever, fill the memory or run as code."""

import subprocess
import sys
from contextlib import closing

import pytest

from skills.math.engine.checker import Checker
from skills.math.engine.symbolic import Algebra

MONSTERS = {
    "tower": "9^9^9^9",
    "tower of variables": "x^" * 30 + "x",
    "factorial": "(10^9)!",
    "factorial of a factorial": "((9!)!)!",
    "many factorials": "*".join(["5000!"] * 600),
    "many fractions": "+".join(f"1/{n}^3000" for n in range(900, 1200)),
    "exponent": "1e999999999",
    "sine": "sin(10^10^9)",
    "degree": "x^1000000000 = 2",
    "brackets": "(" * 1900 + "2" + ")" * 1900,
    "roots": "sqrt(" * 600 + "2" + ")" * 600,
    "divisions": "1" + "/2" * 1900,
    "signs": "±1" * 1000,
    "derivatives": "d/dx(" * 25 + "tan(x)^x" + ")" * 25,
    "matrices": "[[1,2],[3,4]]" * 300,
    "length": "1+" * 100_000 + "1",
}

UNDER_A_CAP = """
import resource, sys
from skills.math.engine.checker import Checker
resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))
for line in sys.stdin:
    print(Checker().check("2", line.strip()).outcome)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_monsters_are_refused_under_a_memory_cap():
    lines = "\n".join(MONSTERS.values())
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP], input=lines, capture_output=True, encoding="utf-8", check=True
    )
    outcomes = dict(zip(MONSTERS, done.stdout.split(), strict=True))
    assert set(outcomes.values()) <= {"wrong", "undecided"}, outcomes


def test_a_limit_is_named(checker):
    assert checker.check("2", MONSTERS["brackets"]).cause == "too_deep"
    assert checker.check("2", MONSTERS["length"]).cause == "too_long"
    assert checker.check("2", MONSTERS["tower"]).cause == "too_large"


def test_large_but_honest_answers_are_marked(checker):
    assert checker.check("2", "(" * 50 + "2" + ")" * 50).correct
    assert checker.check("1000!/998!", "999000").correct
    assert checker.check("5050", "+".join(map(str, range(101)))).correct
    assert checker.check(", ".join(map(str, range(100))), ", ".join(map(str, range(99, -1, -1)))).correct


def test_sympy_is_stopped_and_starts_again():
    with closing(Checker(Algebra(seconds=0.2))) as checker:
        assert checker.check("2", r"\prod_{k=1}^{10^9} (k^k + 1)").outcome == "undecided"
        checker.algebra.seconds = 60
        assert checker.check("2", r"\int_0^2 1 dx").correct


def test_input_is_never_run(checker, tmp_path):
    target = tmp_path / "made"
    for code in (
        f"__import__('pathlib').Path('{target}').touch() or 3",
        f"open('{target}', 'w').write('abc')",
    ):
        assert not checker.check("3", code).correct
        assert not checker.check(r"\int_0^3 1 dx", rf"\int_0^1 {code} dx").correct
    assert not target.exists()
