"""A new graph for a server that the user runs, which may hold other tools' data too."""

from collections.abc import Callable
from pathlib import Path

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.carrying.additions import LIVE
from wikiweave.cypher.install.cutover import cut_over, finish_cutover, locked
from wikiweave.cypher.install.safeguards import Safeguards
from wikiweave.cypher.install.staging import stage
from wikiweave.cypher.layout import NODES
from wikiweave.cypher.schema import create_schema
from wikiweave.errors import DatabaseError, DataLossError
from wikiweave.tasks import Progress


def ask_before_sharing(graph: Graph, confirm: Callable[[str], bool] | None) -> None:
    """People have NEO4J_URI set for other tools, so a first load beside other data must ask."""
    [(nodes, ours)] = graph.read("RETURN COUNT { MATCH (n) }, COUNT { MATCH (n:Wikiweave) }")
    if nodes and not ours:
        facts = f"The database at {graph.address.uri} holds other data (nodes: {nodes:,})."
        if not (confirm and confirm(f"{facts} It stays as it is. Load Wikipedia beside it?")):
            raise DatabaseError(
                f"{facts} Nothing was loaded. Add --yes to load beside it, or unset NEO4J_URI "
                "to use a server of wikiweave's own."
            )


def install(
    graph: Graph,
    folder: Path | None,
    check: Callable[[], None],
    safeguards: Safeguards,
    progress: Progress,
) -> list[str]:
    """Replace the build by the folder's, or by none, and return warnings for the user."""
    progress("Waiting for the server", 0, None)
    with locked(graph, "load"):
        finish_cutover(graph, progress)
        check()
        _delete(graph, "WikiweaveStaged")
        _delete(graph, "WikiweaveRetired")
        if folder:
            stage(graph, folder, progress)
            if conflict := _conflict(graph):
                _delete(graph, "WikiweaveStaged")
                raise DatabaseError(
                    f"Nothing was loaded, because {conflict}. Load into another database, or "
                    "unset NEO4J_URI to use a server of wikiweave's own."
                )
            progress("Building indexes", 0, None)
            create_schema(graph, shared=True)
        with safeguards.turn():
            try:
                safeguards.inspect(graph)
            except DataLossError:
                _delete(graph, "WikiweaveStaged")
                raise
            warnings = cut_over(graph, progress)
        progress("Deleting the old graph", 0, None)
        _delete(graph, "WikiweaveRetired")
    return warnings


def _conflict(graph: Graph) -> str | None:
    """Why another tool's constraint would stop the cutover half way."""
    constraints = graph.read(
        "SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties "
        "WHERE entityType = 'NODE' AND labelsOrTypes[0] IN $labels",
        labels=list(NODES),
    )
    for name, kind, _, [label], keys in constraints:
        if "UNIQUENESS" not in kind:
            return f"the constraint {name} would bind wikiweave's {label} nodes too"
        if found := graph.read(LIVE.query("duplicates").replace("LABEL", label), keys=keys):
            return (
                f"the constraint {name} allows only one {label} with "
                + " and ".join(f"{k} {value!r}" for k, value in zip(keys, found[0][0], strict=True))
                + ", and Wikipedia would add another"
            )
    return None


def _delete(graph: Graph, label: str) -> None:
    if graph.read(f"MATCH (n:{label}) RETURN count(n)")[0][0]:
        batches = "IN TRANSACTIONS OF 10000 ROWS"
        # Relationships first, or a hub's would all be in one transaction.
        graph.write(f"MATCH (:Wikiweave:{label})-[r]->() CALL (r) {{ DELETE r }} {batches}")
        graph.write(f"MATCH (n:Wikiweave:{label}) CALL (n) {{ DETACH DELETE n }} {batches}")
