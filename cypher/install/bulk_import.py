"""A new graph for the local server: imported into a second store, which is served when whole."""

from dataclasses import replace
from pathlib import Path

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.carrying.additions import LIVE, Additions
from wikiweave.cypher.install.carrying.carrier import Carrier
from wikiweave.cypher.install.losses import refuse
from wikiweave.cypher.install.safeguards import Safeguards
from wikiweave.cypher.schema import create_schema
from wikiweave.cypher.server.local import LocalServer, free_port
from wikiweave.cypher.server.second_store import second_store
from wikiweave.cypher.server.store import LogState
from wikiweave.cypher.tables import import_arguments, read_build
from wikiweave.tasks import Progress


def install(
    server: LocalServer,
    folder: Path | None,
    memory: int | None,
    safeguards: Safeguards,
    progress: Progress,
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
            with safeguards.turn(), server.lock:
                found, logs = _search_while_serving(server, safeguards, progress)
                with server.paused(progress):
                    # Only now is it certain that nothing was written since the search began.
                    if server.store(server.loaded()).log_state() != logs:
                        found = None
                    warnings = _carry_over(server, graph, found, safeguards, progress)
                    store.stop()
                    server.save(replace(server.loaded(), store=new.store, memory=new.memory))
                return warnings


def _search_while_serving(
    server: LocalServer, safeguards: Safeguards, progress: Progress
) -> tuple[Additions | None, LogState]:
    """What users added, and the logs for which that holds. Nobody waits for this search."""
    progress("Looking for your own data", 0, None)
    state = server.start(progress)
    logs = server.store(state).log_state()
    with Graph(state.address) as old:
        # Another transaction might be in the log already, and not yet to be seen in the graph.
        alone = len(old.read("SHOW TRANSACTIONS YIELD transactionId")) == 1
        safeguards.inspect(old)
        return LIVE.additions(old) if alone else None, logs


def _carry_over(
    server: LocalServer,
    new: Graph,
    found: Additions | None,
    safeguards: Safeguards,
    progress: Progress,
) -> list[str]:
    """Copy what users added from the stopped server, and search for it first if need be."""
    if found is not None and not found:
        return []
    progress("Carrying your own data over", 0, None)
    state = server.claim_ports(server.loaded())
    try:
        # Readers go on meanwhile. Writers are refused, and ours try again on the new store.
        server.launch(state, progress, read_only=True)
        with Graph(state.address) as old:
            if found is None:
                safeguards.inspect(old)
            carrier = Carrier(old, new, found or LIVE.additions(old))
            warnings = carrier.run()
            if not safeguards.force:
                refuse(carrier.lost)
            return warnings
    finally:
        server.store(state).stop()
