"""What users added to a graph, as against what its build put there."""

from collections import Counter
from dataclasses import dataclass

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.layout import NODES, RELATIONSHIPS, Build
from wikiweave.cypher.schema import added_schema

NODE_KEYS = {label: [column.split(":")[0] for column in each] for label, each in NODES.items()}
RELATIONSHIP_KEYS = {
    kind: [column.split(":")[0] for column in each] for kind, each in RELATIONSHIPS.items()
}
BUILT_LABELS = (*NODES, "Model")
MARKS = ("Wikiweave", "WikiweaveRetired", "Own", "Dropped")


@dataclass(frozen=True)
class Additions:
    """Nodes and relationships are element ids: of users' own, and of built ones they marked."""

    nodes: list[str]
    relationships: list[str]
    surplus: Counter[str]  # how many more relationships of each type there are than the build made
    schema: dict[str, str]
    words: list[str]  # the build's own properties that hold a concept's words

    def __bool__(self) -> bool:
        return bool(self.nodes or self.relationships or self.surplus or self.schema)


@dataclass(frozen=True)
class Generation:
    """The nodes of the build that is being replaced."""

    nodes: str  # a pattern for each node `n` to search
    edges: str  # one for each relationship `r` to search
    joins: str  # clauses that find each `r` with an end that is not the build's
    built: str  # a label expression for the build's nodes, and those kept of earlier builds
    label: str  # what they all have
    prefix: str  # before each of the layout's labels

    def query(self, name: str) -> str:
        text = statement(__file__, name).replace("NODES", self.nodes).replace("EDGES", self.edges)
        text = text.replace("JOINS", self.joins)
        return text.replace("BUILT", self.built).replace("COUNTED", self.label)

    def additions(self, graph: Graph) -> Additions:
        """Search the whole graph. Carrying what is found costs only as much as there is of it."""
        keys = {self.prefix + label: NODE_KEYS.get(label) for label in BUILT_LABELS}
        records = graph.read(f"MATCH (build:Wikiweave:{self.prefix}Build) RETURN build.data")
        build = Build.model_validate_json(records[0][0]) if records else None
        words = [f"words_{wiki.language}" for wiki in build.wikis] if build else []
        keys[f"{self.prefix}Concept"] = [*NODE_KEYS["Concept"], *words]
        nodes = graph.stream(self.query("added_nodes"), keys=keys, labels=MARKS)
        relationships = graph.stream(self.query("added_relationships"), keys=RELATIONSHIP_KEYS)
        return Additions(
            nodes=[record["id"] for record in nodes],
            relationships=list(dict.fromkeys(record["id"] for record in relationships)),
            surplus=self._counts(graph) - Counter(build.counts) if build else Counter(),
            schema=added_schema(graph) if self is LIVE else {},  # in place, it stays
            words=words,
        )

    def _counts(self, graph: Graph) -> Counter[str]:
        counts = (f"COUNT {{ (:{self.label})-[:{t}]->() }} AS {t}" for t in RELATIONSHIPS)
        [present] = graph.read(f"RETURN {', '.join(counts)}")
        return Counter(present.data())


LIVE = Generation(
    nodes="(n)",
    edges="()-[r]->()",
    # The subquery keeps the planner from starting at the relationships.
    joins="MATCH (n) WHERE NOT n:BUILT CALL (n) { MATCH (n)-[r]-() RETURN r }",
    built=f"(Wikiweave&({'|'.join(BUILT_LABELS)})&(!Own|Dropped))",
    label="Wikiweave",
    prefix="",
)
RETIRED = Generation(
    nodes="(n:WikiweaveRetired)",
    edges="(:WikiweaveRetired)-[r]->()",
    joins="MATCH (:WikiweaveRetired)-[r]-(:!WikiweaveRetired)",
    built="WikiweaveRetired",
    label="WikiweaveRetired",
    prefix="Retired",
)
