"""One real checker for all of the speller's tests."""

from contextlib import closing

import pytest

from skills.spelling.engine.checker import Checker


@pytest.fixture(scope="package")
def checker():
    with closing(Checker()) as checker:
        yield checker
