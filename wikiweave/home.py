"""Where wikiweave keeps its data."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from wikiweave.leases import Leases
from wikiweave.tasks import Progress


class Home:
    """The folder of one graph: its database, its wikis' tables and its caches."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().resolve()
        self.neo4j = self.path / "neo4j"
        self.wikis = self.path / "wikis"
        self.caches = self.path / "caches"  # a subfolder for each build id
        self.leases = Leases(self.path / "jobs")

    @classmethod
    def default(cls) -> "Home":
        chosen = os.environ.get("WIKIWEAVE_HOME")
        return cls(chosen or platformdirs.user_data_path("wikiweave", appauthor=False))

    @contextmanager
    def locked(self, progress: Progress) -> Iterator[None]:
        """Held while tables or stores are made, copied or deleted. A thread may take it twice.

        The system releases it when its holder dies, so it is never stale.
        """
        lock = FileLock(self.path / "loading.lock", is_singleton=True)
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            progress("Waiting for another load in this home", 0, None)
            held = lock.acquire()
        with held:
            yield

    def drop_caches(self, keep: str | None) -> None:
        """Delete the caches of all builds but one."""
        for cache in self.caches.glob("*/"):
            if cache.name != keep:
                # Windows refuses while a job has a file mapped. The next load gets it.
                shutil.rmtree(cache, ignore_errors=True)


def downloads_folder() -> Path:
    """Where dumps and Neo4j's jars are cached, for all homes."""
    chosen = os.environ.get("WIKIWEAVE_DOWNLOADS")
    default = platformdirs.user_cache_path("wikiweave", appauthor=False)
    return Path(chosen or default).expanduser().resolve()
