"""Bringing a graph of format 1 to format 2, in place. Every step may be repeated."""

import json

from wikiweave.cypher.connection import Graph, escape, statement
from wikiweave.cypher.install.cutover import locked
from wikiweave.cypher.install.losses import census
from wikiweave.cypher.layout import GRAPH_FORMAT, TOTALLED, Build
from wikiweave.cypher.schema import create_schema
from wikiweave.tasks import Progress

BATCH = 5000
_STAGE = "Moving the graph to this release's format"


def migrate(graph: Graph, progress: Progress) -> Build | None:
    """Wait for a migration that is under way, or make it. Returns the build if it was old."""
    if _old_build(graph) is None:
        return None
    progress(_STAGE, 0, None)
    with locked(graph, "switch"):
        if build := _old_build(graph):
            _migrate(graph, build, progress)
    return graph.build()


def _old_build(graph: Graph) -> Build | None:
    for [data] in graph.read("MATCH (b:Wikiweave:Build) RETURN b.data"):
        if json.loads(data)["format"] < GRAPH_FORMAT:
            return Build.model_validate_json(data)
    return None


def _migrate(graph: Graph, build: Build, progress: Progress) -> None:
    # First, so that an earlier release says that it is too old, and reads no half-moved graph.
    graph.write("MATCH (b:Wikiweave:Build) SET b.format = $format", format=GRAPH_FORMAT)
    create_schema(graph, shared=True)
    # A user's fact must not pass for one of a wiki.
    graph.write(
        "MATCH (:Wikiweave)-[r:FACT]->(:Wikiweave) WHERE r.wiki IS NOT NULL "
        "AND all(key IN keys(r) WHERE key IN ['property', 'wiki']) SET r.own = true"
    )
    keys = list(map(escape, build.packed_keys))
    move = statement(__file__, "move_profiles")
    move = move.replace("COPIED", ", ".join(f"p.{key} = c.{key}" for key in keys))
    move = move.replace("REMOVED", ", ".join(f"c.{key}" for key in keys))
    concepts = build.counts["Concept"]
    for first in range(0, concepts, BATCH):
        progress(_STAGE, first, concepts)
        graph.write(move, first=first, last=first + BATCH)

    build.totals = {key: n for name in TOTALLED for key, n in census(graph, name).totals.items()}
    build.counts["ConceptProfile"] = concepts
    build.format, build.migrated = GRAPH_FORMAT, True
    graph.write("MATCH (b:Wikiweave:Build) SET b.data = $data", data=build.model_dump_json())
    progress(_STAGE, concepts, concepts)
