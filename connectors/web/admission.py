"""Decides who a request is from, and whether they may make it."""

import re
import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address

from starlette.exceptions import HTTPException
from starlette.requests import Request

from dialogue.errors import BusyError
from dialogue.fairness import Asker

CHANNEL = "web"


class TooFastError(HTTPException):
    def __init__(self, retry_seconds: float) -> None:
        headers = {"Retry-After": str(int(retry_seconds) + 1)}
        super().__init__(429, "That is too much at once. Please try again shortly.", headers)


def new_token() -> str:
    return secrets.token_urlsafe(32)


@dataclass(frozen=True, slots=True)
class Visitor:
    person: str
    """A hash of their token, so any replica knows them, and the database can't be used to pose as them."""
    address: str

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        token = re.fullmatch(r"(?i:bearer) ([\w-]{43})", request.headers.get("authorization", ""), re.ASCII)
        if not token:
            cause = "This needs a token from POST /widget/visitors, as `Authorization: Bearer TOKEN`."
            raise HTTPException(401, cause, headers={"WWW-Authenticate": "Bearer"})
        person = f"{CHANNEL}:{sha256(token[1].encode()).hexdigest()[:32]}"
        return cls(person, _network(request.client.host if request.client else ""))

    @property
    def asker(self) -> Asker:
        return Asker.of(self.person, self.address)

    def conversation(self, name: str) -> str:
        if not re.fullmatch(r"[\w-]{1,64}", name, re.ASCII):
            raise HTTPException(400, "A conversation's name is at most 64 letters, digits and hyphens.")
        return f"{self.person}:{name}"


def require_origin(request: Request, allowed: Sequence[str]) -> None:
    """CORS only hides a response from another site. This keeps its request from taking effect."""
    headers = request.headers
    origin = headers.get("origin")
    # A proxy may rewrite Host, but the browser's own word gets through.
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return
    if origin.partition("://")[2] != headers.get("host") and origin not in allowed and "*" not in allowed:
        raise HTTPException(403, "This site is not listed under connectors.web.origins.")


class _Quota:
    """Tokens are free, so an address has a limit too, which is `crowd` times a visitor's."""

    def __init__(self, each: int, crowd: int) -> None:
        self._each, self._crowd = each, crowd
        self._used: Counter[str] = Counter()

    def _take(self, visitor: Visitor, retry_seconds: float) -> None:
        if (
            self._used[visitor.person] >= self._each
            or self._used[visitor.address] >= self._each * self._crowd
        ):
            raise TooFastError(retry_seconds)
        self._used.update((visitor.person, visitor.address))


class Rate(_Quota):
    """Requests in a fixed window of time."""

    def __init__(self, each: int, crowd: int, seconds: float) -> None:
        super().__init__(each, crowd)
        self._seconds, self._ends = seconds, 0.0

    def spend(self, visitor: Visitor) -> None:
        if (now := time.monotonic()) >= self._ends:
            self._used.clear()
            self._ends = now + self._seconds
        self._take(visitor, self._ends - now)


class Seats(_Quota):
    """Requests that are open at once."""

    def __init__(self, each: int, crowd: int, in_all: int) -> None:
        super().__init__(each, crowd)
        self._free = in_all

    @contextmanager
    def taken_by(self, visitor: Visitor) -> Iterator[None]:
        if not self._free:
            raise BusyError("Too many people are connected. Please try again shortly.")
        self._take(visitor, 5)
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
            for key in visitor.person, visitor.address:
                self._used[key] -= 1
                if not self._used[key]:
                    del self._used[key]


def _network(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host or "unknown"
    return str(getattr(address, "ipv4_mapped", address) or address.packed[:8].hex())
