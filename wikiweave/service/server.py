"""Run the service on a port."""

import errno
import ipaddress
import re
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

import uvicorn

from wikiweave.api import Weave
from wikiweave.documents.model import Document
from wikiweave.errors import UsageError
from wikiweave.linker.options import Options
from wikiweave.service.app import create_app
from wikiweave.service.context import Service
from wikiweave.tasks import Progress, silent

USUAL_PORT = 8474

_NO_BARS = nullcontext(silent)
_TOKEN = re.compile(r"[A-Za-z0-9_-]{16,}")
_MAKE_TOKEN = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe())"'


def serve(
    weave: Weave,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    token: str | None = None,
    edit: bool = False,
    method: str = "full",
    model: Path | None = None,
    tagger: str | None = None,
    open_browser: bool = False,
    progress: AbstractContextManager[Progress] = _NO_BARS,
    announce: Callable[[str], None],
) -> None:
    """Answer until interrupted. Without a port, it is the usual one, or any that is free."""
    with listen(host, port, token) as listener:
        with progress as report:
            weave.job(Options(method=method, model=model, tagger=tagger), report)
        service = Service(weave, method, model, tagger)
        _warm_up(service)

        # Whatever is no terminal may be a log, which is no place for the token.
        address = address_of(listener, token if sys.stderr.isatty() else token and "TOKEN")
        announce(f"The explorer is at {address} and the API's manual at {address}docs")
        announce("Press Ctrl-C to stop.")
        if open_browser:
            webbrowser.open(address_of(listener, token))
        with suppress(KeyboardInterrupt):
            server_for(service, token, edit).run([listener])


def _warm_up(service: Service) -> None:
    """Do what the first requests would wait for: read indexes, and have Neo4j plan queries."""
    service.weave.documents.counter.begin(service.weave.graph)
    for hit in service.explorer.search("", limit=1).hits:
        page = service.explorer.concept(hit.id)
        service.explorer.neighbours(hit.id)
        service.explorer.search(hit.title, among="all")
        service.link([Document(text=page.title), Document(text=page.abstract or "")])


def server_for(service: Service, token: str | None, edit: bool = False) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(service, token, edit),
        log_level="warning",  # an access log would hold tokens and users' text
        ws="none",
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int | None, token: str | None) -> socket.socket:
    if token is not None and not _TOKEN.fullmatch(token):
        raise UsageError(f"A token needs 16 or more letters, digits, - or _. {_MAKE_TOKEN}")
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError as error:
        raise UsageError(f"{host!r} is no IP address. Give one like 127.0.0.1.") from error
    if token is None and not address.is_loopback:
        raise UsageError(
            f"Other machines can reach {host}, so set WIKIWEAVE_TOKEN or --token. {_MAKE_TOKEN}"
        )
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server(
            (str(address), USUAL_PORT if port is None else port), family=family
        )
    except OSError as error:
        if port is None:
            return listen(host, 0, token)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise UsageError(
            f"Cannot listen on port {port} of {host}: {cause}. Choose another --port or --host."
        ) from error
    # asyncio leaves this unset on a socket that it is given, which delays each answer by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket, token: str | None) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/{f'{token}/' if token else ''}"
