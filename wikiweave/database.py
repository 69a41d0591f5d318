"""The database that commands work on: a home's own server, or the user's."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from wikiweave.cypher.connection import Address, Graph
from wikiweave.cypher.server.browser import browser_url
from wikiweave.cypher.server.jars import provide_jars
from wikiweave.cypher.server.local import LocalServer
from wikiweave.cypher.server.store import LogState
from wikiweave.errors import DatabaseError, NoGraphError
from wikiweave.home import Home, downloads_folder
from wikiweave.leases import this_process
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
        self._harmless: LogState | None = None  # the local logs when `inspect` last found nothing
        self._lock = threading.Lock()

    def graph(self, progress: Progress = silent) -> Graph:
        """The connection, which all callers share. The local server is started if need be."""
        with self._lock:
            if self._graph is None:
                self._graph = self._connect(progress)
            return self._graph

    def _connect(self, progress: Progress) -> Graph:
        from wikiweave.cypher.install.cutover import finish_cutover
        from wikiweave.cypher.install.migration import migrate

        graph = Graph(self._address or self.server.address(progress=progress))
        try:
            if not self.is_local:
                finish_cutover(graph, progress)
            if (migrated := migrate(graph, progress)) and self.is_local:
                self.server.store(self.server.loaded()).note_build(migrated)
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

    def inspect(self, graph: Graph, progress: Progress = silent) -> None:
        """Refuse if the graph has work of its users that a load cannot carry over."""
        from wikiweave.cypher.install.losses import accounts, losses, refuse

        logs = self.server.store(self.server.loaded()).log_state() if self.is_local else None
        found = accounts(graph) if self.is_local else []
        if logs is None or logs != self._harmless:
            progress("Checking that nothing of yours would be lost", 0, None)
            found += losses(graph)
        refuse(found)
        self._harmless = logs

    def install(
        self,
        folder: Path | None,
        *,
        force: bool = False,
        memory: int | None = None,
        progress: Progress = silent,
        check: Callable[[], None] = lambda: None,
        before_cutover: Callable[[], None] = lambda: None,
    ) -> list[str]:
        """Make a build's folder the graph, whole or not at all; with none, remove the build.

        What users added stays, and the result is warnings for them; only `force` discards what
        cannot. `check` may refuse, at a moment from which no other load can come between.
        `before_cutover` runs once all long jobs have ended.
        """
        from wikiweave.cypher.install import bolt, bulk_import
        from wikiweave.cypher.install.safeguards import Safeguards
        from wikiweave.cypher.tables import read_build

        build_id = read_build(folder).id if folder else None

        @contextmanager
        def turn() -> Iterator[None]:
            with self.without_jobs(progress):
                before_cutover()
                yield
                self.home.drop_caches(keep=build_id)

        def inspect(graph: Graph) -> None:
            if not force:
                self.inspect(graph, progress)

        safeguards = Safeguards(force, inspect, turn)
        with self.home.locked(progress):
            if not self.is_local:
                return bolt.install(self.graph(progress), folder, check, safeguards, progress)
            if self.server.state():
                self.graph(progress)  # which migrates an old one
            check()
            return bulk_import.install(self.server, folder, memory, safeguards, progress)

    @contextmanager
    def leased(self, progress: Progress = silent) -> Iterator[None]:
        """For a long job: no load replaces the graph until the block ends."""
        from wikiweave.cypher.install.cutover import finish_cutover
        from wikiweave.cypher.install.safeguards import announced

        graph = self.graph(progress)
        with self.home.leases.held(progress):
            announcement = ExitStack()
            if not self.is_local:
                announcement.enter_context(announced(graph, this_process()))
            try:
                if not self.is_local:
                    finish_cutover(graph, progress)
                yield
            finally:
                with suppress(DatabaseError):  # a restart of the server has ended it already
                    announcement.close()

    @contextmanager
    def without_jobs(self, progress: Progress = silent) -> Iterator[None]:
        """Wait for the long jobs on this graph, and let no other begin until the block ends."""
        from wikiweave.cypher.install.safeguards import announced_jobs

        def elsewhere() -> list[str]:
            return [] if self.is_local else announced_jobs(self.graph())

        with self.home.leases.ended(progress, elsewhere):
            yield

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
