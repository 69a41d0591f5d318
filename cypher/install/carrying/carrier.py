"""Carrying what users added over to a new build.

Between two stores, their nodes are copied. Within one database they stay, and only what joins
them to the old build moves. Every step may be repeated, so an interrupted move can be resumed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from neo4j import Record

from wikiweave.cypher.connection import Graph, escape, statement
from wikiweave.cypher.install.carrying.additions import (
    BASICS,
    BUILT_LABELS,
    LIVE,
    MARKS,
    NODE_KEYS,
    RELATIONSHIP_KEYS,
    RETIRED,
    Additions,
)
from wikiweave.cypher.layout import EDITABLE
from wikiweave.cypher.schema import await_indexes
from wikiweave.errors import DatabaseError, UnavailableError
from wikiweave.language.folding import name_key
from wikiweave.tasks import batched

BATCH = 2000
BATCH_CHARACTERS = 8_000_000
KEPT_LABELS = ("Wikiweave", "Own", "Dropped")
OF_ONE_BUILD = {"number", "degree", "size", *EDITABLE} - {*BASICS}
SUCCESSOR_QUERIES = {
    **{label: label for label in ("Concept", "Article", "Redirect", "Name")},
    **dict.fromkeys(("Category", "Portal", "List"), "Group"),
}

_MENTIONS = ("MENTIONS", "LINKED_BEFORE")
_MISSING = "RETURN [id IN $ids WHERE NOT EXISTS { (:Wikiweave:Concept {id: id}) }]"
_IDS = """UNWIND $pairs AS pair MATCH (new) WHERE elementId(new) = pair[1]
RETURN collect([pair[0], new.id])"""
_RESET_TYPES = (
    "MATCH (c:Concept), (p:ConceptProfile {number: c.number}) WHERE c.type <> p.type "
    "SET c.type = p.type"
)


@dataclass(frozen=True)
class OldNode:
    id: str
    kind: str | None  # its label in the layout, if a build made it
    built: dict[str, Any]  # the properties that the build gave it
    pages: list[dict[str, Any]]  # the articles of a concept
    labels: tuple[str, ...]  # those that users gave it
    properties: dict[str, Any]  # likewise
    edited: Sequence[str] = ()  # those of them that stand in place of the build's


class Carrier:
    def __init__(self, source: Graph, target: Graph, additions: Additions) -> None:
        self._additions = additions
        self._source = source
        self._target = target
        self._in_place = source is target
        self._old = RETIRED if self._in_place else LIVE
        self._successors: dict[str, str | None] = {}  # by element id
        self._carried: defaultdict[str, dict[str, Any]] = defaultdict(dict)  # by successor
        self._renamed: set[str] = set()
        self.lost: list[str] = []  # what the new graph cannot take

    def run(self) -> list[str]:
        """Carry the additions over, and return warnings for the user."""
        additions = self._additions
        of_types = self._keep_unsure_types() if additions.unsure_types else []
        for model in additions.models:
            self._carry_model(model)
        for ids in batched(additions.nodes, BATCH):
            self._carry_nodes(ids)
        surplus = additions.surplus.copy()
        describe = self._old.query("describe_relationships")
        for ids in batched(additions.relationships, BATCH):
            records = self._source.read(describe, ids=ids, keys=RELATIONSHIP_KEYS)
            surplus -= self._carry_relationships(records)
            surplus -= Counter(r["type"] for r in records if r["counted"] and not r["annotated"])
        warnings = [
            f"{number:,} {kind} added between Wikipedia's nodes could not be told from Wikipedia's "
            "own, and did not survive. Give such relationships a type or a property of your own."
            for kind, number in surplus.items()
        ]
        self._carry_schema(additions.schema)
        warnings += [f"The load discarded {what}." for what in self.lost]
        return [*warnings, *of_types, *self._report_renamed(), *self._report_dropped()]

    def _keep_unsure_types(self) -> list[str]:
        """Any of them may be a user's, so each one that the new build contradicts is kept."""
        kept = 0
        for records in batched(self._source.stream(self._old.query("unsure_types")), BATCH):
            moved = set(self._target.read(_MISSING, ids=[r["id"] for r in records])[0][0])
            new_ids = self._new_ids([r["old"] for r in records if r["id"] in moved])
            rows = [{"id": new_ids.get(r["old"], r["id"]), "type": r["type"]} for r in records]
            kept += self._target.write(statement(__file__, "keep_types"), rows=rows)[0][0]
        if not kept:
            return []
        return [
            f"Concepts that keep their type, though this load found another ({kept:,}): a graph "
            "of format 1 does not record which types you set. To take the new ones, run "
            f'`wikiweave db query "{_RESET_TYPES}"`.'
        ]

    def _new_ids(self, ids: Sequence[str]) -> dict[str, str]:
        """The ids that these concepts now have, by their element ids."""
        if not ids:
            return {}
        found = self._find_successors(self._describe(ids), "Concept", "Concept")
        return dict(self._target.read(_IDS, pairs=list(found.items()))[0][0])

    def _carry_model(self, id_: str) -> None:
        [[model]] = self._source.read(
            "MATCH (m) WHERE elementId(m) = $id RETURN properties(m)", id=id_
        )
        self._target.write(statement(__file__, "keep_model"), model=model)

    def _describe(self, ids: Sequence[str]) -> list[OldNode]:
        query = self._old.query("describe_nodes")
        records = self._source.read(query, ids=ids, editable=EDITABLE, basics=BASICS)
        return [self._old_node(record) for record in records]

    def _carry_nodes(self, ids: Iterable[str]) -> None:
        new_ids = [each for each in dict.fromkeys(ids) if each not in self._successors]
        if not new_ids:
            return
        nodes = self._describe(new_ids)
        for kind, name in SUCCESSOR_QUERIES.items():
            of_kind = [node for node in nodes if node.kind == kind]
            self._successors.update(self._find_successors(of_kind, kind, name))

        self._create([node for node in nodes if node.id not in self._successors])
        updates = defaultdict(list)
        for node in nodes:
            if node.kind in SUCCESSOR_QUERIES and (node.labels or node.properties):
                new = str(self._successors[node.id])
                row = {"old": node.id, "new": new, "edited": node.edited}
                updates[node.labels].append({**row, "properties": self._beside(new, node)})
        for labels, rows in updates.items():
            self._update(labels, rows)

    def _beside(self, successor: str, node: OldNode) -> dict[str, Any]:
        """Its properties, under other names where a node that it merges with has other values."""
        carried, properties = self._carried[successor], {}
        for key, value in node.properties.items():
            others = (f"{key}_{n}" for n in count(2) if f"{key}_{n}" not in node.properties)
            name = key
            while name in carried and carried[name] != value:
                name = next(others)
            carried[name] = properties[name] = value
            if name != key:
                self._renamed.add(name)
        return properties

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
                kept["wikiweave_edited"] = node.edited or None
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
        for key in ("wikiweave_edited", *self._additions.packed):
            properties.pop(key, None)
        edited = record["edited"]
        properties |= {key: built.get(key) for key in edited}
        return OldNode(
            record["id"], kind, built, record["pages"], tuple(sorted(labels)), properties, edited
        )

    def _find_successors(self, nodes: Sequence[OldNode], kind: str, name: str) -> dict[str, str]:
        found: dict[str, str] = {}
        rows = [
            {**node.built, "old": node.id, "pages": node.pages, "names": _names(node)}
            for node in nodes
        ]
        for part in statement(__file__, f"successors/{name}").split(";")[:-1]:
            if rows := [row for row in rows if row["old"] not in found]:
                for old, new in self._target.read(part.replace("LABEL", kind), rows=rows):
                    found.setdefault(old, new)
        return found

    def _update(self, labels: Sequence[str], rows: list[dict[str, Any]]) -> None:
        clauses = ["MATCH (new) WHERE elementId(new) = row.new"]
        if labels and self._in_place:
            # First, because a constraint may allow the label on only one of the two.
            clauses.append(
                f"MATCH (old) WHERE elementId(old) = row.old REMOVE old{_labels(labels)}"
            )
        if labels:
            clauses.append(f"SET new{_labels(labels)}")
        clauses += ["SET new += row.properties WITH row, new", statement(__file__, "edit")]
        self._write("\n".join(clauses), rows)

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
                lacking[kind] += sum(made for [made] in self._write("\n".join(clauses), rows))
            else:
                clauses.append(
                    f"CREATE (start)-[new:{escape(kind)}]->(end) SET new = row.properties"
                )
                if kind in _MENTIONS:
                    clauses.append(statement(__file__, "renamed"))
                self._write("\n".join(clauses), rows)
        return lacking

    def _carry_schema(self, schema: dict[str, str]) -> None:
        for name, definition in schema.items():
            try:
                self._target.write(definition)
            except UnavailableError:
                raise
            except DatabaseError as error:
                # A later release may make the very index that a user made.
                code = str(getattr(error.__cause__, "code", ""))
                if "CREATE CONSTRAINT" in definition or not code.endswith(".IndexAlreadyExists"):
                    self.lost.append(f"your {name}, which the new graph breaks: {definition}")
        if schema:
            await_indexes(self._target)

    def _report_renamed(self) -> list[str]:
        if not self._renamed:
            return []
        return [
            "Nodes to which you gave different values are now one. It has the further values as "
            f"{', '.join(sorted(self._renamed))}."
        ]

    def _report_dropped(self) -> list[str]:
        [(total, names)] = self._target.read(
            "MATCH (n:Wikiweave:Dropped:Concept) WITH n.name AS name ORDER BY name "
            "RETURN count(*), collect(name)[..5]"
        )
        if not total:
            return []
        return [
            f"Concepts that your data uses and no loaded wiki has any more ({total:,}): "
            f"{'; '.join(names)}{'; …' * (total > len(names))}. "
            "They are kept, with the labels Own and Dropped."
        ]


def _labels(labels: Iterable[str]) -> str:
    return "".join(f":{escape(label)}" for label in labels)


def _names(node: OldNode) -> list[dict[str, str]]:
    titles = (title.partition(":") for title in node.built.get("titles", ()))
    return [{"wiki": wiki, "title": title, "key": name_key(title)} for wiki, _, title in titles]
