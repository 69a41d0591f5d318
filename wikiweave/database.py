"""The database that commands work on: a home's own server, or the user's."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from wikiweave.cypher.connection import Address, Graph
from wikiweave.cypher.layout import Build
from wikiweave.cypher.server import LocalServer
from wikiweave.home import Home, downloads_folder
from wikiweave.tasks import Progress, silent


@dataclass(frozen=True)
class InstallReport:
    build: Build
    warnings: list[str] = field(default_factory=list)  # whole sentences, for the user


class Database:
    """Thread-safe. Without an address, it is the server that wikiweave runs in the home."""

    def __init__(self, home: Home, address: Address | None = None) -> None:
        self.home = home
        self.is_local = address is None
        self.server = LocalServer(home.neo4j, downloads_folder())
        self._address = address
        self._graph: Graph | None = None
        self._lock = threading.Lock()

    def graph(self, progress: Progress = silent) -> Graph:
        """The connection, which all callers share. The local server is started if need be."""
        with self._lock:
            if self._graph is None:
                if self._address:
                    self._graph = Graph(self._address)
                else:
                    self._graph = Graph(self.server.address(progress=progress), self.server.address)
            return self._graph

    def install(
        self,
        folder: Path,
        *,
        memory: int | None = None,
        progress: Progress = silent,
        confirm: Callable[[str], bool] | None = None,
    ) -> InstallReport:
        """Make a build's folder the graph, whole or not at all."""
        from wikiweave.cypher import swap, tables

        build = tables.read_build(folder)
        swap.install(self.server, folder, memory, progress)
        self.home.drop_caches(keep=build.id)
        return InstallReport(build)

    def close(self) -> None:
        """Close the connection. The server stays up."""
        with self._lock:
            if self._graph:
                self._graph.close()
            self._graph = None

    def stop(self) -> bool:
        """Stop the local server, and say whether it was running."""
        self.close()
        return self.is_local and self.server.stop()


def select_database(
    uri: str | None = None,
    auth: tuple[str, str] | None = None,
    database: str | None = None,
    home: Home | str | os.PathLike[str] | None = None,
) -> Database:
    """What the arguments name, else what the environment does.

    A `home` without a `uri` means that home's own server, whatever the environment says.
    """
    if home is None:
        uri = uri or os.environ.get("NEO4J_URI")
        home = Home.default()
    elif not isinstance(home, Home):
        home = Home(home)
    if not uri:
        return Database(home)
    username, password = auth or (
        os.environ.get("NEO4J_USERNAME") or "neo4j",
        os.environ.get("NEO4J_PASSWORD", ""),
    )
    database = database or os.environ.get("NEO4J_DATABASE") or None
    return Database(home, Address(uri, username, password, database))
