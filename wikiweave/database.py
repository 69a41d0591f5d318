"""The database that commands work on: a home's own server, or the user's."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wikiweave.cypher.connection import Address, Graph
from wikiweave.cypher.server.browser import browser_url
from wikiweave.cypher.server.jars import provide_jars
from wikiweave.cypher.server.local import LocalServer
from wikiweave.errors import NoGraphError
from wikiweave.home import Home, downloads_folder
from wikiweave.tasks import Progress, silent

Confirm = Callable[[str], bool]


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
                self._graph = self._connect(progress)
            return self._graph

    def _connect(self, progress: Progress) -> Graph:
        if self._address is None:
            return Graph(self.server.address(progress=progress))
        from wikiweave.cypher.install.cutover import finish_cutover

        graph = Graph(self._address)
        try:
            finish_cutover(graph, progress)
        except BaseException:
            graph.close()
            raise
        return graph

    def prepare(self, confirm: Confirm | None = None, progress: Progress = silent) -> None:
        """Meet now, before hours of parsing, whatever would stop `install` from beginning."""
        if self.is_local:
            provide_jars("server", self.server.downloads, progress)
        else:
            from wikiweave.cypher.install.bolt import ask_before_sharing

            ask_before_sharing(self.graph(progress), confirm)
        with suppress(NoGraphError):
            self.graph(progress).build()  # one of a newer format must not be replaced

    def install(
        self,
        folder: Path | None,
        *,
        memory: int | None = None,
        progress: Progress = silent,
        check: Callable[[], None] = lambda: None,
    ) -> list[str]:
        """Make a build's folder the graph, whole or not at all; with none, remove the build.

        What users added stays, and the result is warnings for them. `check` may refuse, at a
        moment from which no other load can come between.
        """
        from wikiweave.cypher.install import bolt, bulk_import
        from wikiweave.cypher.tables import read_build

        build_id = read_build(folder).id if folder else None
        with self.home.locked(progress):
            if self.is_local:
                check()
                warnings = bulk_import.install(self.server, folder, memory, progress)
            else:
                warnings = bolt.install(self.graph(progress), folder, check, progress)
            self.home.drop_caches(keep=build_id)
        return warnings

    def browser_url(self) -> str | None:
        """Where Neo4j Browser opens, or None if `db browser` has not set it up."""
        return browser_url(self.server) if self.is_local else None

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
