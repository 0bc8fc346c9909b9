"""Who work is done for, and how much each has had lately, so that a queue can serve the lightest first."""

import time
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from typing import NamedTuple

MAX_REMEMBERED = 50_000


class Asker(NamedTuple):
    """Tokens are free, so shares go first by address, and then by person within it."""

    address: str
    person: str

    @classmethod
    def of(cls, person: str, address: str = "") -> "Asker":
        """On a channel that vouches for its people, each is an address of their own."""
        return cls(f"at {address or person}", person)

    @property
    def vouched(self) -> bool:
        return self.address == f"at {self.person}"


OPERATOR = Asker.of("operator")
asker: ContextVar[Asker] = ContextVar("asker", default=OPERATOR)
"""Whose turn is running. It follows `await` and `asyncio.to_thread`."""


class Usage:
    """Amounts by address and by person, which halve in each `half_life` seconds. It is not thread-safe."""

    def __init__(self, half_life: float) -> None:
        self._half_life = half_life
        self._amounts: dict[str, tuple[float, float]] = {}

    def of(self, who: Asker) -> tuple[float, float]:
        return self.of_each([who])[who]

    def of_each(self, askers: Iterable[Asker]) -> dict[Asker, tuple[float, float]]:
        """At one moment, so that equal amounts compare equal."""
        now = time.monotonic()
        return {who: (self._left(who.address, now), self._left(who.person, now)) for who in askers}

    def add(self, who: Asker, amount: float) -> None:
        now = time.monotonic()
        for key in who:
            self._amounts[key] = self._left(key, now) + amount, now
        if len(self._amounts) > MAX_REMEMBERED:
            heaviest = sorted(self._amounts, key=lambda key: -self._left(key, now))[: MAX_REMEMBERED // 10]
            self._amounts = {key: self._amounts[key] for key in heaviest}

    def _left(self, key: str, now: float) -> float:
        amount, then = self._amounts.get(key, (0, now))
        return amount * float(0.5 ** ((now - then) / self._half_life))


def greediest(waiting: Iterable[Asker], newcomer: Asker) -> Asker:
    """Who should give up a place in a full queue. It is the newcomer, unless another holds more places."""
    askers = [newcomer, *waiting]
    places = Counter(key for who in askers for key in who)
    return max(askers, key=lambda who: (places[who.address], places[who.person]))
