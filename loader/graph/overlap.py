"""Two stages of a build at once: one keeps the workers busy, and the other this process."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import TypeVar

from duckdb import DuckDBPyConnection

from wikiweave.tasks import Progress

T = TypeVar("T")


@contextmanager
def meanwhile(
    stage: Callable[[DuckDBPyConnection, Progress], T],
    db: DuckDBPyConnection,
    progress: Progress,
    *,
    overlapping: bool,
) -> Iterator[Callable[[], T]]:
    """A function that gives the stage's result. Unless `overlapping`, that call runs the stage.

    The stage sees the tables but not the variables of `db`. If the block ends before the stage,
    that stops in its query or at its next report of progress.
    """
    if not overlapping:
        yield partial(stage, db, progress)
        return
    abandoned = Event()

    def report(name: str, done: int, total: int | None) -> None:
        if abandoned.is_set():
            raise CancelledError
        progress(name, done, total)

    with db.cursor() as cursor, ThreadPoolExecutor(1) as thread:
        cursor.execute("SET enable_progress_bar = false")
        try:
            yield thread.submit(stage, cursor, report).result
        finally:
            abandoned.set()
            cursor.interrupt()
