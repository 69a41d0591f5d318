"""Carrying what users added over to a new build.

Between two stores, their nodes are copied. Within one database they stay, and only what joins
them to the old build moves. Every step may be repeated, so an interrupted move can be resumed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from neo4j import Record

from wikiweave.cypher.connection import Graph, escape, statement
from wikiweave.cypher.install.carrying.additions import (
    BUILT_LABELS,
    LIVE,
    MARKS,
    NODE_KEYS,
    RELATIONSHIP_KEYS,
    RETIRED,
    Additions,
)
from wikiweave.cypher.schema import await_indexes
from wikiweave.errors import DatabaseError, UnavailableError
from wikiweave.language.folding import name_key
from wikiweave.tasks import batched

BATCH = 2000
BATCH_CHARACTERS = 8_000_000
KEPT_LABELS = ("Wikiweave", "Own", "Dropped")
OF_ONE_BUILD = ("number", "degree", "size")
SUCCESSOR_QUERIES = {
    **{label: label for label in ("Concept", "Article", "Redirect", "Name")},
    **dict.fromkeys(("Category", "Portal", "List"), "Group"),
}


@dataclass(frozen=True)
class OldNode:
    id: str
    kind: str | None  # its label in the layout, if a build made it
    built: dict[str, Any]  # the properties that the build gave it
    pages: list[dict[str, Any]]  # the articles of a concept
    labels: tuple[str, ...]  # those that users gave it
    properties: dict[str, Any]  # likewise


class Carrier:
    def __init__(self, source: Graph, target: Graph, additions: Additions) -> None:
        self._additions = additions
        self._source = source
        self._target = target
        self._in_place = source is target
        self._old = RETIRED if self._in_place else LIVE
        self._successors: dict[str, str | None] = {}  # by element id

    def run(self) -> list[str]:
        """Carry the additions over, and return warnings for the user."""
        additions = self._additions
        for ids in batched(additions.nodes, BATCH):
            self._carry_nodes(ids)
        surplus = additions.surplus.copy()
        describe = self._old.query("describe_relationships")
        for ids in batched(additions.relationships, BATCH):
            records = self._source.read(describe, ids=ids, keys=RELATIONSHIP_KEYS)
            surplus -= self._carry_relationships(records)
            surplus -= Counter(r["type"] for r in records if r["counted"] and not r["annotated"])
        warnings = [
            f"{count:,} {kind} added between Wikipedia's nodes could not be told from Wikipedia's "
            "own, and did not survive. Give such relationships a type or a property of your own."
            for kind, count in surplus.items()
        ]
        return [*warnings, *self._carry_schema(additions.schema), *self._report_dropped()]

    def _carry_nodes(self, ids: Iterable[str]) -> None:
        new_ids = [each for each in dict.fromkeys(ids) if each not in self._successors]
        if not new_ids:
            return
        packed = ["profile", *self._additions.words]
        records = self._source.read(self._old.query("describe_nodes"), ids=new_ids, packed=packed)
        nodes = [self._old_node(record) for record in records]
        for kind, name in SUCCESSOR_QUERIES.items():
            self._find_successors([node for node in nodes if node.kind == kind], kind, name)

        self._create([node for node in nodes if node.id not in self._successors])
        updates = defaultdict(list)
        for node in nodes:
            if node.kind in SUCCESSOR_QUERIES and (node.labels or node.properties):
                row = {"old": node.id, "new": self._successors[node.id]}
                updates[node.labels].append({**row, "properties": node.properties})
        for labels, rows in updates.items():
            self._update(labels, rows)

    def _create(self, nodes: Sequence[OldNode]) -> None:
        """Give a successor to each node that has none in the new build."""
        created = defaultdict(list)
        for node in nodes:
            if node.kind is None and self._in_place:
                self._successors[node.id] = node.id
            elif node.kind is None:
                created[node.labels].append({"old": node.id, "properties": node.properties})
            elif node.kind in SUCCESSOR_QUERIES:
                kept = {key: value for key, value in node.built.items() if key not in OF_ONE_BUILD}
                created[(*KEPT_LABELS, node.kind)].append({"old": node.id, "properties": kept})
            else:
                self._successors[node.id] = None  # passages, statistics and models end here
        for labels, rows in created.items():
            records = self._write(
                f"CREATE (new{_labels(labels)}) SET new = row.properties "
                "RETURN row.old, elementId(new)",
                rows,
            )
            self._successors.update((old, new) for old, new in records)

    def _write(self, clauses: str, rows: list[dict[str, Any]]) -> list[Record]:
        """Run the clauses for each row, in transactions that long documents cannot swell."""
        if len(rows) > 1 and len(repr(rows)) > BATCH_CHARACTERS:
            half = len(rows) // 2
            return self._write(clauses, rows[:half]) + self._write(clauses, rows[half:])
        return self._target.write(f"UNWIND $rows AS row {clauses}", rows=rows)

    def _old_node(self, record: Record) -> OldNode:
        labels, properties = set(record["labels"]), dict(record["properties"])
        if not record["built"]:
            return OldNode(record["id"], None, {}, [], tuple(sorted(labels)), properties)
        kind = next(label for label in BUILT_LABELS if self._old.prefix + label in labels)
        labels -= {self._old.prefix + kind, *MARKS}
        built = {key: properties.pop(key) for key in NODE_KEYS.get(kind, ()) if key in properties}
        return OldNode(
            record["id"], kind, built, record["pages"], tuple(sorted(labels)), properties
        )

    def _find_successors(self, nodes: Sequence[OldNode], kind: str, name: str) -> None:
        rows = [
            {**node.built, "old": node.id, "pages": node.pages, "names": _names(node)}
            for node in nodes
        ]
        for part in statement(__file__, f"successors/{name}").split(";")[:-1]:
            if rows := [row for row in rows if row["old"] not in self._successors]:
                for old, new in self._target.read(part.replace("LABEL", kind), rows=rows):
                    self._successors.setdefault(old, new)

    def _update(self, labels: Sequence[str], rows: list[dict[str, Any]]) -> None:
        clauses = ["MATCH (new) WHERE elementId(new) = row.new"]
        if labels and self._in_place:
            # First, because a constraint may allow the label on only one of the two.
            clauses.append(
                f"MATCH (old) WHERE elementId(old) = row.old REMOVE old{_labels(labels)}"
            )
        if labels:
            clauses.append(f"SET new{_labels(labels)}")
        self._write(" ".join([*clauses, "SET new += row.properties"]), rows)

    def _carry_relationships(self, records: Sequence[Record]) -> Counter[str]:
        """Returns how many of the annotated ones the new build lacked, by type."""
        self._carry_nodes(record[end] for record in records for end in ("start", "end"))
        groups = defaultdict(list)
        for record in records:
            start, end = self._successors.get(record["start"]), self._successors.get(record["end"])
            if start and end:
                row = {**dict(record), "start": start, "end": end}
                groups[record["type"], record["annotated"]].append(row)
        lacking: Counter[str] = Counter()
        for (kind, annotated), rows in groups.items():
            clauses = [
                "MATCH (start) WHERE elementId(start) = row.start",
                "MATCH (end) WHERE elementId(end) = row.end",
            ]
            if self._in_place:
                clauses.append("MATCH ()-[old]->() WHERE elementId(old) = row.id DELETE old")
                clauses.append("WITH row, start, end")
            if annotated:
                for row in rows:
                    row["ours"] = ours = RELATIONSHIP_KEYS[kind]
                    row["added"] = {k: v for k, v in row["properties"].items() if k not in ours}
                clauses.append(statement(__file__, "annotate").replace("TYPE", kind))
                lacking[kind] += sum(count for [count] in self._write("\n".join(clauses), rows))
            else:
                clauses.append(
                    f"CREATE (start)-[new:{escape(kind)}]->(end) SET new = row.properties"
                )
                self._write(" ".join(clauses), rows)
        return lacking

    def _carry_schema(self, schema: dict[str, str]) -> list[str]:
        warnings = []
        for name, definition in schema.items():
            try:
                self._target.write(definition)
            except UnavailableError:
                raise
            except DatabaseError:
                warnings.append(
                    f"Your {name} does not fit the new graph, and is gone: {definition}"
                )
        if schema:
            await_indexes(self._target)
        return warnings

    def _report_dropped(self) -> list[str]:
        [(count, names)] = self._target.read(
            "MATCH (n:Wikiweave:Dropped:Concept) WITH n.name AS name ORDER BY name "
            "RETURN count(*), collect(name)[..5]"
        )
        if not count:
            return []
        return [
            f"Concepts that your data uses and no loaded wiki has any more ({count:,}): "
            f"{'; '.join(names)}{'; …' * (count > len(names))}. "
            "They are kept, with the labels Own and Dropped."
        ]


def _labels(labels: Iterable[str]) -> str:
    return "".join(f":{escape(label)}" for label in labels)


def _names(node: OldNode) -> list[dict[str, str]]:
    titles = (title.partition(":") for title in node.built.get("titles", ()))
    return [{"wiki": wiki, "title": title, "key": name_key(title)} for wiki, _, title in titles]
