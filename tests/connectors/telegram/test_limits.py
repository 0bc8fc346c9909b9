"""Lengths, flood limits and settings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from connectors.telegram import pacing
from connectors.telegram.parts import split
from connectors.telegram.settings import TelegramSettings


@given(st.text("ab .!\n😀한", max_size=200), st.integers(2, 40))
def test_pieces_fit_and_lose_nothing(text, limit):
    pieces = list(split(text, limit))
    assert all(0 < len(piece.encode("utf-16-le")) <= 2 * limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("chats", "seconds"), [([1] * 31, 30), ([-1] * 21, 60), (range(1, 62), 2), (range(1, 31), 0)]
)
async def test_messages_are_spread_out_to_the_flood_limits(monkeypatch, chats, seconds):
    class Clock:
        now = 1000.0

        def monotonic(self):
            return self.now

        async def sleep(self, delay):
            self.now += delay

    clock = Clock()
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(pacing, "asyncio", clock)
    pace = pacing.Pace()
    for chat in chats:
        await pace.wait(chat)
    assert clock.now - 1000 == seconds


@pytest.mark.parametrize(
    "settings",
    [{"allowed_users": ""}, {"allowed_users": ["Ann Lee"]}, {"token": "1:a b"}, {"api_url": "example.org"}],
)
def test_a_setting_that_cannot_work_is_refused(settings):
    with pytest.raises(ValidationError):
        TelegramSettings(**settings)


def test_allowed_users_can_come_from_one_variable():
    settings = TelegramSettings(allowed_users="12, @Ann")
    assert [settings.allows(12, None), settings.allows(1, "ann"), settings.allows(1, None)] == [
        True,
        True,
        False,
    ]
