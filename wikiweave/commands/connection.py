"""The graph, for the commands that work on what users put into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wikiweave.commands.terminal import progress_bars

if TYPE_CHECKING:
    from wikiweave.api import Weave


@contextmanager
def connected() -> Iterator["Weave"]:
    """It shows the progress of starting the server."""
    from wikiweave.api import connect

    with connect() as weave:
        with progress_bars() as progress:
            weave.database.graph(progress)
        yield weave
