import pytest

from tests.support.receiver import Receiver


@pytest.fixture
def busy_staff():
    """They take no notification, so each stays in the store."""
    with Receiver() as receiver:
        receiver.status = 503
        yield receiver
