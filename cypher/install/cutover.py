"""Putting staged nodes in the place of the old build, on a server that the user runs.

A `WikiweaveSwitch` node names the step in hand, so any client can finish what a load has left:

    retire    the old build's nodes lose the labels by which readers find them
    promote   the staged nodes get those labels
    carry     what users added moves from the retired nodes to the new ones
"""

from collections.abc import Iterator
from contextlib import contextmanager

from neo4j import WRITE_ACCESS

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.carrying.additions import BUILT_LABELS, RETIRED
from wikiweave.cypher.install.carrying.carrier import Carrier
from wikiweave.cypher.schema import await_indexes
from wikiweave.tasks import Progress

TRANSACTION_NODES = 100_000
"""Old and new builds that have fewer nodes together take just one transaction."""

_INDEX = "wikiweave_retired"
_RETIRE = """MATCH (n:Wikiweave:LABEL) WHERE NOT n:Own OR n:Dropped WITH n LIMIT $limit
SET n:WikiweaveRetired:RetiredLABEL REMOVE n:LABEL:Own:Dropped RETURN count(*)"""
_PROMOTE = """MATCH (n:Wikiweave:StagedLABEL) WITH n LIMIT $limit
SET n:LABEL REMOVE n:WikiweaveStaged:StagedLABEL, n.wikiweave_row RETURN count(*)"""


@contextmanager
def locked(graph: Graph, name: str) -> Iterator[None]:
    """A lock that holds across machines, and that the server releases if its holder dies.

    It is a node that is never committed, under a constraint that makes the next taker wait.
    """
    graph.write(
        "CREATE CONSTRAINT wikiweave_lock IF NOT EXISTS "
        "FOR (n:WikiweaveLock) REQUIRE n.name IS UNIQUE"
    )
    with graph.session(WRITE_ACCESS) as session:
        transaction = session.begin_transaction(timeout=0)
        transaction.run("CREATE (:WikiweaveLock {name: $name})", name=name).consume()
        yield


def cut_over(graph: Graph, progress: Progress) -> list[str]:
    """Make the staged nodes the graph, and return warnings for the user."""
    with locked(graph, "switch"):
        return _run(graph, "retire", progress)


def finish_cutover(graph: Graph, progress: Progress) -> None:
    """Wait for a cutover that is under way, or finish one that was interrupted."""
    if _step(graph):
        progress("Switching to the new graph", 0, None)
        with locked(graph, "switch"):
            if step := _step(graph):
                _run(graph, step, progress)


def _step(graph: Graph) -> str | None:
    records = graph.read("MATCH (switch:Wikiweave:WikiweaveSwitch) RETURN switch.step")
    return records[0][0] if records else None


def _run(graph: Graph, step: str, progress: Progress) -> list[str]:
    # Readers ask for the Build node first, so it is the first to go and the last to come.
    labels = sorted(BUILT_LABELS, key=lambda label: label != "Build")
    work = [("retire", _RETIRE.replace("LABEL", label)) for label in labels if step == "retire"]
    if step != "carry":
        work += [("promote", _PROMOTE.replace("LABEL", label)) for label in reversed(labels)]
    done = 0
    while work:
        progress("Switching to the new graph", done, None)
        with graph.session(WRITE_ACCESS) as session, session.begin_transaction() as transaction:
            room = TRANSACTION_NODES
            while work and room:
                room -= transaction.run(work[0][1], limit=room).single(strict=True)[0]
                if room:
                    del work[0]
            transaction.run(
                "MERGE (switch:Wikiweave:WikiweaveSwitch) SET switch.step = $step",
                step=work[0][0] if work else "carry",
            )
        done += TRANSACTION_NODES
    progress("Carrying your own data over", 0, None)
    graph.write(f"CREATE INDEX {_INDEX} IF NOT EXISTS FOR (n:RetiredConceptProfile) ON (n.number)")
    await_indexes(graph)
    warnings = Carrier(graph, graph, RETIRED.additions(graph)).run()
    graph.write(f"DROP INDEX {_INDEX}")
    graph.write("MATCH (switch:Wikiweave:WikiweaveSwitch) DELETE switch")
    return warnings
