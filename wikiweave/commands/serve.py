"""`wikiweave serve`"""

import sys
from typing import Annotated

import typer

from wikiweave.commands.job_options import Method, Model, Tagger
from wikiweave.commands.terminal import progress_bars, say


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=65535,
            help="The port to listen on.",
            show_default="8474, or any that is free",
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen here. Any but loopback needs a token.")
    ] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option(envvar="WIKIWEAVE_TOKEN", help="What callers must show.")
    ] = None,
    edit: Annotated[
        bool, typer.Option("--edit", help="Let those who have the token save and correct.")
    ] = False,
    method: Method = "full",
    model: Model = None,
    tagger: Tagger = None,
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", help="From a terminal, open the page too.")
    ] = True,
) -> None:
    """Serve the explorer and the HTTP API."""
    from wikiweave.api import connect
    from wikiweave.service import server

    with connect() as weave:
        server.serve(
            weave,
            host=host,
            port=port,
            token=token,
            edit=edit,
            method=method,
            model=model,
            tagger=tagger,
            open_browser=open_browser and sys.stderr.isatty(),
            progress=progress_bars(),
            announce=say,
        )
