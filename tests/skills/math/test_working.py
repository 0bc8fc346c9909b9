"""Worked solutions, line by line."""

import pytest

from skills.math.engine.rules import Rules
from skills.math.engine.working import follow, split_lines


@pytest.mark.parametrize(
    ("working", "statuses"),
    [
        ("2x+3=11\n2x=8\nx=4", "follows follows follows"),
        ("2x+1=7; 2x=8; x=4", "follows broken"),
        ("1. x^2-5x+6=0\n2. (x-2)(x-3)=0\n3. x=2", "follows follows broken"),
        ("2(x+3)-4\n= 2x+6-4\n= 2x-2", "follows follows broken"),
        ("2(x+3) = 2x+3\n= 3+2x", "broken"),
        ("-2x>6 => x>-3", "follows broken"),
        ("-2x>6 => x<-3", "follows follows"),
        ("x^2=3x\nx=3", "follows broken"),
        ("3x=10\nx=3.33", "follows rounded"),
        ("3x=10\nx=3.5", "follows broken"),
        ("A = pi*3^2 = 28.27", "rounded"),
        ("3+4=7*2=14", "loose"),
        ("3+4=8*2=16", "broken"),
        ("3*4=12\n12+5=18", "follows broken"),
        ("sqrt(x+1)=x-1\nx+1=(x-1)^2\nx=0 or x=3\nx=3", "follows gains_root follows follows"),
        ("x+y=3\nx-y=1\n2x=4\nx=2\ny=1", "follows follows follows follows follows"),
        ("x+y=3, x-y=1\n2x=4\ny=2", "follows follows broken"),
        ("v = u + at\nv = 3 + 2*4\nv = 20", "follows unchecked broken"),
        ("2x+1=7\nsubtract 1 from both sides\n2x=6 (divide by 2)\nx=3", "follows follows follows"),
        ("2x+1=7\n2x=(6\nx=3", "follows unchecked follows"),
    ],
)
def test_each_line_is_judged_up_to_the_first_slip(checker, working, statuses):
    assert [step.status for step in follow(checker, split_lines(working), Rules())] == statuses.split()
