"""One checker for all the math tests, so that SymPy starts once."""

from contextlib import closing

import pytest

from skills.math.engine.checker import Checker
from skills.math.engine.symbolic import Algebra


@pytest.fixture(scope="package")
def checker():
    # The usual limit is wall-clock time, which a busy machine would use up.
    with closing(Checker(Algebra(seconds=60))) as opened:
        yield opened
