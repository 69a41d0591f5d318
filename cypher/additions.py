"""What users added to a graph, as against what its build put there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from neo4j import Record

from wikiweave.cypher.connection import Graph, query
from wikiweave.cypher.layout import NODES, RELATIONSHIPS, Build
from wikiweave.cypher.schema import added_schema

NODE_KEYS = {label: [column.split(":")[0] for column in each] for label, each in NODES.items()}
RELATIONSHIP_KEYS = {
    kind: [column.split(":")[0] for column in each] for kind, each in RELATIONSHIPS.items()
}
BUILT_LABELS = (*NODES, "Model")
MARKS = ("Wikiweave", "WikiweaveRetired", "Own", "Dropped")
QUICK_TO_SCAN = 1_000_000
"""A graph of up to this many nodes and relationships is searched even with no sign of additions."""


@dataclass(frozen=True)
class Generation:
    """The nodes of the build that is being replaced."""

    nodes: str  # a pattern for each node `n` to search
    edges: str  # one for each relationship `r` between `a` and `b`
    built: str  # a label expression for the build's nodes, and those kept of earlier builds
    label: str  # what they all have
    prefix: str  # before each of the layout's labels

    def query(self, name: str) -> str:
        text = query(f"database/{name}").replace("NODES", self.nodes).replace("EDGES", self.edges)
        return text.replace("BUILT", self.built).replace("COUNTED", self.label)

    def added_nodes(self, graph: Graph) -> Iterator[Record]:
        keys = {self.prefix + label: NODE_KEYS.get(label) for label in BUILT_LABELS}
        return graph.stream(self.query("added_nodes"), keys=keys, labels=MARKS)

    def added_relationships(self, graph: Graph) -> Iterator[Record]:
        return graph.stream(self.query("added_relationships"), keys=RELATIONSHIP_KEYS)

    def build(self, graph: Graph) -> Build | None:
        records = graph.read(f"MATCH (build:Wikiweave:{self.prefix}Build) RETURN build.data")
        return Build.model_validate_json(records[0][0]) if records else None


LIVE = Generation(
    nodes="(n)",
    edges="(a)-[r]->(b)",
    built=f"(Wikiweave&({'|'.join(BUILT_LABELS)})&(!Own|Dropped))",
    label="Wikiweave",
    prefix="",
)
RETIRED = Generation(
    nodes="(n:WikiweaveRetired)",
    edges="(a:WikiweaveRetired)-[r]-(b) WHERE startNode(r) = a OR NOT b:WikiweaveRetired",
    built="WikiweaveRetired",
    label="WikiweaveRetired",
    prefix="Retired",
)


def may_have_additions(graph: Graph) -> bool:
    """Whether a database of our own holds anything but its build and models."""
    [census] = graph.read(query("database/census"))
    build = LIVE.build(graph)
    counts = {**build.counts, "Build": 1} if build else {}
    keys = {*chain(*NODE_KEYS.values(), *RELATIONSHIP_KEYS.values(), census["model_keys"])}
    if (
        census["nodes"] - census["models"] != sum(counts.get(label, 0) for label in NODES)
        or census["relationships"] != sum(counts.get(kind, 0) for kind in RELATIONSHIPS)
        or not {*census["labels"]} <= {"Wikiweave", *BUILT_LABELS, "Document", "Cluster"}  # indexed
        or not {*census["types"]} <= RELATIONSHIPS.keys()
        or any(key not in keys and not key.startswith("words_") for key in census["keys"])
        or added_schema(graph)
    ):
        return True
    # What remains is a property under a name that the layout uses for another label.
    if census["nodes"] + census["relationships"] > QUICK_TO_SCAN:
        return False
    return bool([*LIVE.added_nodes(graph)] or [*LIVE.added_relationships(graph)])
