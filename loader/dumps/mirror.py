"""HTTP to Wikimedia's dump server or a mirror of it, within their rules of access."""

import os
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any, TypeVar

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from wikiweave.errors import DownloadError, UsageError

T = TypeVar("T")

WIKIMEDIA = "https://dumps.wikimedia.org"
CONNECTIONS = 3  # Wikimedia allows no more from one address
ATTEMPTS = 6
FIRST_PAUSE = 1.0  # seconds; doubled for each further attempt
_LONGEST_PAUSE = 120


def mirror_url(mirror: str | None) -> str:
    url = mirror or os.environ.get("WIKIWEAVE_DUMP_MIRROR") or WIKIMEDIA
    if not url.startswith(("http://", "https://")):
        raise UsageError(f"The mirror {url} is no web address. Give one like {WIKIMEDIA}.")
    return url.rstrip("/")


def open_client() -> httpx.Client:
    contact = os.environ.get("WIKIWEAVE_CONTACT") or "loads dumps into a local concept graph"
    agent = f"wikiweave/{version('wikiweave')} ({contact}) httpx/{httpx.__version__}"
    return httpx.Client(
        headers={b"User-Agent": agent.encode(), b"Accept-Encoding": b"identity"},
        limits=httpx.Limits(max_connections=CONNECTIONS),
        timeout=httpx.Timeout(60, connect=15),
        follow_redirects=True,
    )


def retried(url: str, request: Callable[[], T], sleep: Callable[[float], Any] = time.sleep) -> T:
    """Calls `request` until it gets past a busy server or a broken connection."""
    attempts = Retrying(
        sleep, stop_after_attempt(ATTEMPTS), _pause, retry_if_exception(_passes), reraise=True
    )
    try:
        return attempts(request)
    except httpx.HTTPStatusError as error:
        status = error.response.status_code
        remedy = (
            "Set WIKIWEAVE_CONTACT to your e-mail address, which Wikimedia asks for"
            if status == httpx.codes.FORBIDDEN
            else "Run the same command again later"
        )
        raise DownloadError(
            f"{url} was answered with HTTP {status}. {remedy}, or use another --mirror."
        ) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DownloadError(
            f"{url} could not be fetched: {error or type(error).__name__}. "
            "Check the connection, and run the same command again to resume."
        ) from error


def fetch_text(client: httpx.Client, url: str) -> str | None:
    """None if there is no such page."""

    def request() -> str | None:
        response = client.get(url)
        return None if response.status_code in (404, 410) else response.raise_for_status().text

    return retried(url, request)


def fetch_size(client: httpx.Client, url: str) -> int:
    length: str = retried(url, lambda: client.head(url).raise_for_status()).headers.get(
        "Content-Length", ""
    )
    if not length.isdecimal():
        raise DownloadError(f"The server does not say how large {url} is. Use another --mirror.")
    return int(length)


def _passes(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code in (408, 429)
    return isinstance(error, httpx.TransportError)


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    if isinstance(error, httpx.HTTPStatusError):
        asked = error.response.headers.get("Retry-After", "")
        if asked.isdecimal():
            return min(int(asked), _LONGEST_PAUSE)
    return FIRST_PAUSE * 2.0 ** (state.attempt_number - 1)
