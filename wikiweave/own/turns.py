"""Those who change users' nodes take turns, on whatever machine they run."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock

from wikiweave.cypher.install.cutover import locked
from wikiweave.database import Database


@contextmanager
def turn(database: Database) -> Iterator[None]:
    """The ids of these nodes have no constraint, as other tools use the labels too."""
    # The home's own lock holds while a load restarts the server, which ends the server's locks.
    with FileLock(database.home.path / "save.lock"), locked(database.graph(), "own"):
        yield
