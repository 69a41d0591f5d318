"""A new graph for the local server: made in a second store, and swapped in when whole."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import psutil

from wikiweave.cypher.additions import LIVE, Additions
from wikiweave.cypher.carry import Carrier
from wikiweave.cypher.connection import Graph
from wikiweave.cypher.java import is_disk_full
from wikiweave.cypher.schema import create_schema
from wikiweave.cypher.server import LocalServer, State, free_port
from wikiweave.cypher.store import LogState, Store
from wikiweave.cypher.tables import import_arguments, read_build
from wikiweave.errors import DatabaseError, UnavailableError
from wikiweave.tasks import Progress


def install(
    server: LocalServer, folder: Path | None, memory: int | None, progress: Progress
) -> list[str]:
    """Replace the build by the folder's, or by none, and return warnings for the user."""
    with second_store(server, memory) as new:
        store = server.store(new)
        if folder:
            store.run_import(import_arguments(folder), folder, progress)
            store.note_build(read_build(folder))
        progress("Building indexes", 0, None)
        staged = replace(new, bolt_port=free_port(), http_port=None)
        server.launch(staged, progress)
        with Graph(staged.address) as graph:
            create_schema(graph)
            with server.lock:
                if server.state() is None:  # the server that built the indexes simply stays up
                    server.save(staged)
                    server.keep(staged)
                    return []
                found, logs = _search_while_serving(server, progress)
                with server.paused(progress):
                    # Only now is it certain that nothing was written since the search began.
                    if server.store(server.loaded()).log_state() != logs:
                        found = None
                    warnings = _carry_over(server, graph, found, progress)
                    store.stop()
                    server.save(replace(server.loaded(), store=new.store, memory=new.memory))
                return warnings


@contextmanager
def second_store(server: LocalServer, memory: int | None) -> Iterator[State]:
    """The state of an empty store, for the holder of the home's lock. The loser is then deleted."""
    server.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        _delete_unused_stores(server)
        state = server.state() or State.first(psutil.virtual_memory().total // 2)
        name = f"store-{secrets.token_hex(4)}"
        state = replace(state, store=name, memory=memory or state.memory)
        store = server.store(state)
        store.create(state.password)
        with _explained(store):
            yield state
    finally:
        _delete_unused_stores(server)


@contextmanager
def _explained(store: Store) -> Iterator[None]:
    """What a query says of a server that has died does not name the cause."""
    try:
        yield
    except DatabaseError as error:
        if is_disk_full(store.path):
            raise DatabaseError(
                f"The disk of {store.path.parent} is full. Free some space and run it again."
            ) from error
        if isinstance(error, UnavailableError):
            raise DatabaseError(
                "Neo4j stopped before the new graph was whole, most often for lack of memory. "
                "The graph is unchanged. Run the command again."
            ) from error
        raise


def _delete_unused_stores(server: LocalServer) -> None:
    state = server.state()
    for path in server.folder.glob("store-*"):
        if state is None or path.name != state.store:
            Store(path, server.downloads, memory=0).delete()


def _search_while_serving(
    server: LocalServer, progress: Progress
) -> tuple[Additions | None, LogState]:
    """What users added, and the logs for which that holds. Nobody waits for this search."""
    progress("Looking for your own data", 0, None)
    state = server.start(progress)
    logs = server.store(state).log_state()
    with Graph(state.address) as old:
        # Another transaction might be in the log already, and not yet to be seen in the graph.
        alone = len(old.read("SHOW TRANSACTIONS YIELD transactionId")) == 1
        return LIVE.additions(old) if alone else None, logs


def _carry_over(
    server: LocalServer, new: Graph, found: Additions | None, progress: Progress
) -> list[str]:
    """Copy what users added from the stopped server, and search for it first if need be."""
    if found is not None and not found:
        return []
    progress("Carrying your own data over", 0, None)
    state = server.claim_ports(server.loaded())
    try:
        # Readers go on meanwhile. Writers are refused, and ours try again after the swap.
        server.launch(state, progress, read_only=True)
        with Graph(state.address) as old:
            return Carrier(old, new, found or LIVE.additions(old)).run()
    finally:
        server.store(state).stop()
