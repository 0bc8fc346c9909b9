"""The operator's token, which guards every route that is not public."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile

from starlette.exceptions import HTTPException
from starlette.requests import Request

VARIABLE = "PARLOUR_TOKEN"


@dataclass(frozen=True)
class OperatorToken:
    value: str = field(repr=False)
    source: str
    """Where the operator can find it."""

    @classmethod
    def load(cls, data: Path) -> "OperatorToken":
        if value := os.environ.get(VARIABLE, "").strip():
            return cls(value, f"${VARIABLE}")
        path = data / "token"
        if path.exists() and not path.read_bytes().strip():
            path.unlink()
        if not path.exists():
            # Linked into place whole, so that processes that start together agree on one token.
            with NamedTemporaryFile("w", dir=data) as fresh, suppress(FileExistsError):
                print(secrets.token_urlsafe(32), file=fresh, flush=True)
                os.link(fresh.name, path)
        return cls(path.read_text("utf-8").strip(), str(path))

    def require(self, request: Request, *, or_in_query: bool = False) -> None:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            given = request.query_params.get("token", "") if or_in_query else ""
        if not secrets.compare_digest(given.strip().encode(), self.value.encode()):
            raise HTTPException(
                401,
                "This needs the operator token, as `Authorization: Bearer TOKEN`.",
                headers={"WWW-Authenticate": "Bearer"},
            )
