"""What users added to a graph, as against what its build put there."""

from collections import Counter
from dataclasses import dataclass

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.layout import EDITABLE, NODES, RELATIONSHIPS, Build
from wikiweave.cypher.schema import added_schema

NODE_KEYS = {label: [column.split(":")[0] for column in each] for label, each in NODES.items()}
RELATIONSHIP_KEYS = {
    kind: [column.split(":")[0] for column in each] for kind, each in RELATIONSHIPS.items()
}
BUILT_LABELS = (*NODES, "Model")
MARKS = ("Wikiweave", "WikiweaveRetired", "Own", "Dropped")
BASICS = ("id", "name", "type", "wikidata", "titles")  # what is kept of a concept that is dropped


@dataclass(frozen=True)
class Additions:
    """Nodes and relationships are element ids: of users' own, and of built ones they marked."""

    nodes: list[str]
    relationships: list[str]
    surplus: Counter[str]  # how many more relationships of each type there are than the build made
    schema: dict[str, str]
    models: list[str]  # those that a load could not train again
    unsure_types: bool  # the graph was migrated, and does not know which types its build gave
    packed: list[str]  # the properties that hold a concept's numbers and words

    def __bool__(self) -> bool:
        found = (self.nodes, self.relationships, self.surplus, self.schema, self.models)
        return any(found) or self.unsure_types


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
        text = text.replace("JOINS", self.joins).replace("EDITS", statement(__file__, "edits"))
        text = text.replace("PREFIX", self.prefix)
        return text.replace("BUILT", self.built).replace("COUNTED", self.label)

    def additions(self, graph: Graph) -> Additions:
        """Search the whole graph. Carrying what is found costs only as much as there is of it."""
        keys = {self.prefix + label: NODE_KEYS.get(label) for label in BUILT_LABELS}
        records = graph.read(f"MATCH (build:Wikiweave:{self.prefix}Build) RETURN build.data")
        build = Build.model_validate_json(records[0][0]) if records else None
        keys[f"{self.prefix}ConceptProfile"] = None
        # Format 1 comes here only in a cutover that an earlier release left unfinished.
        packed = build.packed_keys if build and build.format == 1 else []
        keys[f"{self.prefix}Concept"] = [*NODE_KEYS["Concept"], *packed]
        nodes = graph.stream(
            self.query("added_nodes"), keys=keys, labels=MARKS, editable=EDITABLE, basics=BASICS
        )
        models = f"MATCH (m:Wikiweave:{self.prefix}Model {{own: true}}) RETURN elementId(m)"
        relationships = graph.stream(self.query("added_relationships"), keys=RELATIONSHIP_KEYS)
        return Additions(
            nodes=list(dict.fromkeys(record["id"] for record in nodes)),
            relationships=list(dict.fromkeys(record["id"] for record in relationships)),
            surplus=self._counts(graph) - Counter(build.counts) if build else Counter(),
            schema=added_schema(graph) if self is LIVE else {},  # in place, it stays
            models=[model for [model] in graph.read(models)],
            unsure_types=build is not None and build.migrated,
            packed=packed,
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
