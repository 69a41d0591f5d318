"""The application: routes, the page, and the guards around them."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from anyio import to_thread
from fastapi import FastAPI
from fastapi.middleware import Middleware
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from wikiweave.service import (
    corrections,
    documents,
    gerbil,
    guards,
    reconciliation,
    routes,
    spotlight,
)
from wikiweave.service.context import Service
from wikiweave.service.problems import RESPONSES, handle_problems

_STATIC = Path(__file__).with_name("static")
_ABOUT_TOKEN = "What `serve --token` was given, if anything. It may instead begin the path."
_THREADS = 8  # for the routes that do not link


def create_app(service: Service, token: str | None = None, edit: bool = False) -> FastAPI:
    app = FastAPI(
        title="wikiweave",
        description="Link text to the concepts of Wikipedia, and explore their graph.",
        version=version("wikiweave"),
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        responses=RESPONSES,
        form_limits={"max_part_size": guards.MOST_BYTES},
        generate_unique_id_function=lambda route: route.name,
        middleware=[
            Middleware(guards.SafeHeaders),
            Middleware(
                CORSMiddleware,
                allow_origin_regex=".*" if token else guards.LOOPBACK_ORIGIN,
                allow_methods=["GET", "POST"],
                allow_headers=["Authorization"],
            ),
            Middleware(guards.Admission, token),
            Middleware(guards.Limits),
        ],
    )
    app.state.service, app.state.token, app.state.edit = service, token, edit
    handle_problems(app)
    for module in (routes, documents, spotlight, gerbil, reconciliation, corrections):
        app.include_router(module.router)

    _declare_token(app, required=token is not None)

    # Windows takes this from its registry, where it is often wrong.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> FileResponse:
        return FileResponse(_STATIC / "docs.html")

    return app


def _declare_token(app: FastAPI, *, required: bool) -> None:
    """A guard checks it before any route, so no route's signature tells of it."""
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        description = describe()
        scheme = {"type": "http", "scheme": "bearer", "description": _ABOUT_TOKEN}
        description["components"]["securitySchemes"] = {"token": scheme}
        description["security"] = [{"token": []}] if required else [{}, {"token": []}]
        return description

    app.openapi = openapi  # type: ignore[method-assign]


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = _THREADS
    yield
