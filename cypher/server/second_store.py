"""A store beside the one that is served, in which the next graph is made ready."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import psutil

from wikiweave.cypher.server.java import is_disk_full
from wikiweave.cypher.server.local import LocalServer, State
from wikiweave.cypher.server.store import Store
from wikiweave.errors import DatabaseError, UnavailableError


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
