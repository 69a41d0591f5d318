"""Every failure as a status, and a sentence with its cause."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from wikiweave.errors import InputError, LimitError, NotFoundError, UsageError, WikiweaveError

# Any other error of ours is about Neo4j, the graph or the model, and no fault of the caller.
_STATUS = ((LimitError, 413), (NotFoundError, 404), (InputError, 400), (UsageError, 400))


class Problem(BaseModel):
    detail: str


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "What is wrong with the request."},
    503: {"model": Problem, "description": "Too many requests, or Neo4j or a graph is missing."},
}


def problem(status: int, detail: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    # A message may quote input, with half of a surrogate pair in it.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(WikiweaveError)
    async def ours(_: Request, error: WikiweaveError) -> JSONResponse:
        status = next((status for kind, status in _STATUS if isinstance(error, kind)), 503)
        return problem(status, str(error))

    @app.exception_handler(ClientDisconnect)
    async def cut_off(_: Request, error: ClientDisconnect) -> JSONResponse:
        return problem(400, "The request was cut off.")

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return problem(400, f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}.")
