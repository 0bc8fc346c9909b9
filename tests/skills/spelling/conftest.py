"""One real checker for all of the speller's tests."""

import pytest

from skills.spelling.engine.checker import Checker


@pytest.fixture(scope="package")
def checker():
    return Checker()
