"""A new graph for the local server: made in a second store, and swapped in when whole."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.schema import create_schema
from wikiweave.cypher.server import LocalServer, State, free_port
from wikiweave.cypher.store import Store, folder_size
from wikiweave.cypher.tables import import_arguments
from wikiweave.tasks import Progress


@contextmanager
def second_store(server: LocalServer, memory: int | None, progress: Progress) -> Iterator[State]:
    """The state of an empty store, for one process at a time. The loser is deleted afterwards."""
    with server.lock:
        lock = FileLock(server.folder / "load.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        progress("Waiting for another load", 0, None)
        lock.acquire()
    try:
        _delete_unused_stores(server)
        memory = memory or psutil.virtual_memory().total // 2
        state = server.state() or State.first(memory)
        state = replace(state, store=f"store-{secrets.token_hex(4)}", memory=memory)
        server.store(state).create(state.password)
        yield state
    finally:
        _delete_unused_stores(server)
        lock.release()


def _delete_unused_stores(server: LocalServer) -> None:
    state = server.state()
    for path in server.folder.glob("store-*"):
        if state is None or path.name != state.store:
            Store(path, server.downloads, 0).delete()


def install(server: LocalServer, folder: Path, memory: int | None, progress: Progress) -> None:
    with second_store(server, memory, progress) as new:
        store = server.store(new)
        progress("Importing into Neo4j", 0, None)
        arguments = [
            *import_arguments(folder),
            f"--max-off-heap-memory={new.memory // 4}",
            f"--report-file={store.path / 'import.report'}",
            f"--additional-config={store.path / 'conf' / 'neo4j.conf'}",
        ]
        store.admin(arguments, folder, folder_size(folder), progress)

        progress("Building indexes", 0, None)
        old = server.state()
        first = old is None or old.store is None
        staged = replace(new, bolt_port=free_port(new.bolt_port if first else 0))
        server.launch(staged, progress)
        with Graph(staged.address) as graph:
            create_schema(graph)
        with server.lock:
            if first:
                server.save(staged)
                server.keep(staged)
                return
            store.stop()
            server.stop()
            server.save(new)
            server.start(progress)
