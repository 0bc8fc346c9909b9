"""What the HTTP channels share: bodies read within a limit, downloads, and errors as responses."""

from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from dialogue.errors import BusyError, ParlourError
from dialogue.manager import Manager, TooLargeError
from dialogue.yamlfile import explain

M = TypeVar("M", bound=BaseModel)

MAX_JSON_BYTES = 1 << 20


async def read_body(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    size, chunks = int(declared) if declared.isdecimal() else 0, []
    if size <= limit:
        size = 0
        async for chunk in request.stream():
            chunks.append(chunk)
            if (size := size + len(chunk)) > limit:
                break
    if size > limit:
        raise TooLargeError(f"The request is too large: the limit is {limit:,} bytes.")
    return b"".join(chunks)


async def read_json(request: Request, model: type[M], limit: int = MAX_JSON_BYTES) -> M:
    try:
        return model.model_validate_json(await read_body(request, limit))
    except ValidationError as error:
        causes = "; ".join(explain(problem, model) for problem in error.errors()[:3])
        raise ParlourError(f"The request's body is not as expected: {causes}") from None


async def download(manager: Manager, person: str, file_id: str) -> Response:
    """One of a person's files, which a browser saves and never renders."""
    stored = await manager.store.documents.file(person, file_id) if (person + file_id).isprintable() else None
    if stored is None:
        raise HTTPException(404, "There is no such file. It may have expired.")
    file, content = stored
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    return Response(content, media_type="application/octet-stream", headers=headers)


async def error_response(request: Request, error: Exception) -> Response:
    """Every refusal is `{"error": cause}`."""
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, BusyError):
        return JSONResponse({"error": str(error)}, 503, {"Retry-After": "1"})
    return JSONResponse({"error": str(error)}, 413 if isinstance(error, TooLargeError) else 400)


EXCEPTION_HANDLERS = dict.fromkeys((HTTPException, ParlourError, ClientDisconnect), error_response)
