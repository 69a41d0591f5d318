"""A new graph for the local server: made in a second store, and swapped in when whole."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import psutil

from wikiweave.cypher.additions import may_have_additions
from wikiweave.cypher.carry import Carrier
from wikiweave.cypher.connection import Graph
from wikiweave.cypher.java import is_disk_full
from wikiweave.cypher.schema import create_schema
from wikiweave.cypher.server import LocalServer, State, free_port
from wikiweave.cypher.store import Store
from wikiweave.cypher.tables import import_arguments, read_build
from wikiweave.errors import DatabaseError, UnavailableError
from wikiweave.tasks import Progress


def install(
    server: LocalServer, folder: Path | None, memory: int | None, progress: Progress
) -> list[str]:
    """Replace the build by the folder's, or by none, and return warnings for the user."""
    with second_store(server, memory, progress) as new:
        store = server.store(new)
        if folder:
            store.run_import(import_arguments(folder), folder, progress)
            store.note_build(read_build(folder))
        progress("Building indexes", 0, None)
        # With no graph to replace, the server that builds the indexes simply stays up.
        first = server.state() is None
        staged = replace(new, bolt_port=free_port(), http_port=None)
        server.launch(staged, progress)
        with Graph(staged.address) as graph:
            create_schema(graph)
            with server.lock:
                if first:
                    server.save(staged)
                    server.keep(staged)
                    return []
                pinned = server.is_pinned()
                warnings = _stop_and_carry_over(server, graph, progress)
                store.stop()
                server.save(replace(server.loaded(), store=new.store, memory=new.memory))
                server.start(progress, pinned=pinned)
                return warnings


@contextmanager
def second_store(server: LocalServer, memory: int | None, progress: Progress) -> Iterator[State]:
    """The state of an empty store, for one process at a time. The loser is deleted afterwards."""
    with server.loading(progress):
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


def _stop_and_carry_over(server: LocalServer, new: Graph, progress: Progress) -> list[str]:
    """Stop the old server, with all that users wrote to it until then copied to the new."""
    state = server.loaded()
    store = server.store(state)
    if server.is_running():
        before = store.log_state()
        with Graph(state.address) as old:
            untouched = not may_have_additions(old)
        # Only once it has stopped is it certain that nothing was written since we looked.
        store.stop()
        if untouched and store.log_state() == before:
            return []
    progress("Carrying your own data over", 0, None)
    store.stop()
    state = server.claim_ports(state)
    try:
        # Readers go on meanwhile. Writers are refused, and ours try again after the swap.
        server.launch(state, progress, read_only=True)
        with Graph(state.address) as old:
            return Carrier(old, new).run() if may_have_additions(old) else []
    finally:
        store.stop()
