"""Tell repeated names from new ones, among more than should be kept in memory."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from wikiweave.errors import WikiweaveError


@contextmanager
def first_sightings() -> Iterator[Callable[[str], bool]]:
    """A function that is true the first time that it is given a name.

    Past 2 MB, SQLite moves a database without a name to a temporary file, which it deletes itself.
    """
    # A generator that holds this may be resumed by another thread, as in a streamed response.
    with closing(sqlite3.connect("", check_same_thread=False)) as db:
        db.execute("CREATE TABLE seen (name TEXT PRIMARY KEY) WITHOUT ROWID")

        def is_new(name: str) -> bool:
            try:
                return db.execute("INSERT OR IGNORE INTO seen VALUES (?)", [name]).rowcount == 1
            except sqlite3.OperationalError as error:
                raise WikiweaveError(
                    f"A temporary file cannot be written: {error}. Free some space, or name "
                    "another folder in TMPDIR."
                ) from error

        yield is_new
