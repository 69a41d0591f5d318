"""Who may change the graph through the service."""

from fastapi import HTTPException, Request

_RELAYED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def may_write(request: Request) -> bool:
    """Without `--edit`, only this machine may: no token, so loopback, and no proxy before it."""
    state = request.app.state
    is_local = state.token is None and not any(name in request.headers for name in _RELAYED)
    return bool(state.edit or is_local)


async def check_writer(request: Request) -> None:
    """A site that points its name at loopback fails earlier, for its Host or for the token."""
    if not may_write(request):
        raise HTTPException(403, "This service is read-only. Start it with --edit to change that.")
    if not _is_own_page_or_none(request):
        raise HTTPException(403, "Only the explorer's own page may write, and not another site's.")
    # A browser sends this type to another site only after asking, and a form cannot send it.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "Send JSON, with the header Content-Type: application/json.")


def _is_own_page_or_none(request: Request) -> bool:
    """Another port of this machine is another site."""
    headers = request.headers
    if site := headers.get("sec-fetch-site"):  # it holds where a proxy has changed the Host
        return site == "same-origin"
    origin = headers.get("origin")
    return origin is None or origin.partition("://")[2].lower() == headers.get("host", "").lower()
