"""Who may ask, and how much: the checks that come before any route."""

import re
import time
from secrets import compare_digest

import anyio
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wikiweave.service.problems import problem

MOST_BYTES = 10_000_000
MOST_REQUESTS = 64
PATIENCE = 10.0  # seconds that an upload, or the fetching of an answer, may stand still
SLOWEST = 10_000  # bytes a second that an upload must average beyond that

_LOOPBACK = r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?"
LOOPBACK_ORIGIN = f"https?://{_LOOPBACK}"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{}; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Admission:
    """Without a token, only this machine's own names and pages; with one, whoever has it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, app = Headers(scope=scope), self.app
        if self.token is None:
            # A web site can point its own name at 127.0.0.1, and can make a browser post here.
            if not re.fullmatch(_LOOPBACK, headers.get("host", ""), re.IGNORECASE):
                app = problem(400, "The Host header must be localhost, or serve with --token.")
            elif "origin" in headers and not re.fullmatch(LOOPBACK_ORIGIN, headers["origin"]):
                app = problem(403, "Pages of other sites may call only if you serve with --token.")
        # Many clients take an address and no header, so the token may also lead the path.
        elif self._is_token(scope["path"].removeprefix("/").partition("/")[0]):
            scope = {**scope, "root_path": f"/{self.token}"}
        elif not self._is_token(re.sub("(?i)^bearer +", "", headers.get("authorization", ""))):
            app = problem(
                401, "Send the token as `Authorization: Bearer TOKEN`, or begin the path with it."
            )
        return await app(scope, receive, send)

    def _is_token(self, given: str) -> bool:
        return compare_digest(given.encode(errors="replace"), (self.token or "").encode())


class Limits:
    """Refuses at once what is too large, or would wait behind too many; drops what stalls."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.pending = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if self.pending >= MOST_REQUESTS:
            return await problem(503, "The service is busy. Try again.")(scope, receive, send)
        size, waited, complete = 0, 0.0, False

        # Starlette has such a limit too, but its answer does not say what the limit is.
        async def receive_within_limit() -> Message:
            nonlocal size, waited, complete
            if complete:  # only the end of the connection is still to come
                return await receive()
            began = time.monotonic()
            try:
                with anyio.fail_after(min(PATIENCE, PATIENCE + size / SLOWEST - waited)):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(
                    408, "The request arrived too slowly. Send it again.", {"Connection": "close"}
                ) from None
            waited += time.monotonic() - began
            complete = not message.get("more_body")
            size += len(message.get("body", b""))
            if size > MOST_BYTES:
                raise HTTPException(
                    413, f"A request may have {MOST_BYTES // 10**6} MB. Send the text in parts."
                )
            return message

        async def send_in_time(message: Message) -> None:
            with anyio.move_on_after(PATIENCE) as wait:
                await send(message)
            if wait.cancelled_caught:
                request.cancel()

        self.pending += 1
        try:
            with anyio.CancelScope() as request:
                await self.app(scope, receive_within_limit, send_in_time)
        finally:
            self.pending -= 1


class SafeHeaders:
    """The browser loads nothing from elsewhere, runs no inline script, and names us to no one."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The viewer of the API's description styles its elements inline.
                inline = " 'unsafe-inline'" if scope["path"].endswith("/docs") else ""
                MutableHeaders(scope=message).update(
                    {
                        "Content-Security-Policy": _POLICY.format(inline),
                        "X-Content-Type-Options": "nosniff",
                        "Referrer-Policy": "no-referrer",
                        "Cache-Control": "no-cache",
                    }
                )
            await send(message)

        await self.app(scope, receive, send_with_headers)
