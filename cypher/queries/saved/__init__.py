"""Saved documents, their mentions, and the clusters of those that have no concept."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from neo4j import Record

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.queries.own import OWN_FORMAT, check_format
from wikiweave.cypher.schema import complete_indexes
from wikiweave.errors import NotFoundError
from wikiweave.tasks import batched

DEFAULT_COLLECTION: Final = "default"
CORRECTED: Final = "wikiweave_corrections"
"""On a mention, the numbers of the corrections that made it or set it aside."""
RENAMED: Final = "wikiweave_renamed"
"""On a mention, its concept's id before and after the loads that changed it."""

_BATCH = 1_000
_CLUSTER_KEYS = (
    "id", "name", "type", "keys", "format", "pending", "wikiweave_saved", "wikiweave_former_ids",
)  # fmt: skip


class SavedMention(NamedTuple):
    properties: dict[str, Any]
    target: str | None  # the id of a concept or cluster; None for a node of the user's
    former_ids: list[str]  # from before the target was promoted or removed
    target_type: str | None
    in_cluster: bool

    @property
    def span(self) -> tuple[int, int] | None:
        """A mention that a user made with Cypher may have none."""
        start, end = self.properties.get("start"), self.properties.get("end")
        return (start, end) if isinstance(start, int) and isinstance(end, int) else None


class SavedDocument(NamedTuple):
    key: str  # unique, which an id is not
    properties: dict[str, Any]
    record: dict[str, Any] | None  # of what the last save wrote; format 1 kept none
    attached: bool  # whether a user gave it a label or another kind of relationship
    mentions: list[SavedMention]
    set_aside: Sequence[SavedMention] = ()  # by corrections
    corrected: Sequence[tuple[int, int]] = ()  # the spans at which corrections were made

    @property
    def text(self) -> str:
        return str(self.properties.get("text", ""))

    def answers(self) -> list[SavedMention]:
        """The mentions as they would be without corrections."""
        return [*(m for m in self.mentions if CORRECTED not in m.properties), *self.set_aside]


class Cluster(NamedTuple):
    name: str
    type: str | None
    description: str | None
    keys: list[str]  # of its full names
    spellings: list[tuple[str, str | None]]  # with their languages, the commonest first
    related: list[str]  # by a user
    mentioned_with: list[str]


class Mentioning(NamedTuple):
    """A document that mentions some clusters."""

    language: str | None
    text: str
    spans: list[tuple[str, int, int]]  # a cluster's id, start and end
    concepts: list[tuple[int, str]]  # where each of its linked mentions starts, and the concept


def upgrade(graph: Graph) -> None:
    """Bring the saved documents to this release's format. It may be interrupted and repeated."""
    complete_indexes(graph, "Document")
    for version, id_ in graph.read(statement(__file__, "newest"), format=OWN_FORMAT):
        check_format(version, f"The saved document {id_}")
    graph.write(statement(__file__, "upgrade"), collection=DEFAULT_COLLECTION)


def is_outdated(graph: Graph) -> bool:
    return bool(graph.read("MATCH (d:Wikiweave:Document {format: 1}) RETURN 1 LIMIT 1"))


def no_collection(name: str) -> NotFoundError:
    return NotFoundError(
        f"No saved document is in a collection {name!r}. `wikiweave documents list` shows them."
    )


def check_collection(graph: Graph, name: str | None) -> None:
    """A misspelt one must not pass for one without findings."""
    query = "MATCH (d:Wikiweave:Document {collection: $name}) RETURN 1 LIMIT 1"
    if name is not None and not graph.read(query, name=name):
        raise no_collection(name)


def read_documents(graph: Graph, names: Iterable[tuple[str, str]]) -> Iterator[SavedDocument]:
    """All that have one of these collections and ids."""
    query = _reading("collection: row[0], id: row[1]")
    return _documents(graph.read(query, rows=list(map(list, names))))


def documents_from(graph: Graph, origins: Iterable[tuple[str, str]]) -> Iterator[SavedDocument]:
    """All that have one of these collections and origins."""
    query = _reading("collection: row[0], wikiweave_origin: row[1]")
    return _documents(graph.read(query, rows=list(map(list, origins))))


def documents_by_key(graph: Graph, keys: Iterable[str]) -> dict[str, SavedDocument]:
    records = graph.read(_reading("wikiweave_key: row"), rows=list(keys))
    return {document.key: document for document in _documents(records)}


def _reading(properties: str) -> str:
    return statement(__file__, "documents").replace("PROPERTIES", properties)


def _documents(records: Iterable[Record]) -> Iterator[SavedDocument]:
    for key, properties, attached, corrected, rows in records:
        mentions: list[SavedMention] = []
        set_aside: list[SavedMention] = []
        for *fields, version, stands in rows:
            (mentions if stands else set_aside).append(mention := SavedMention(*fields))
            if mention.in_cluster:
                check_format(version, f"The saved cluster {mention.target}")
        record = json.loads(properties.pop("wikiweave_saved", "null"))
        spans = [(start, end) for start, end in corrected]
        yield SavedDocument(key, properties, record, attached, mentions, set_aside, spans)


def write_documents(graph: Graph, rows: Sequence[dict[str, Any]]) -> None:
    """One transaction. Rows of `key`, `properties`, and `added` and `changed` mentions."""
    graph.write(statement(__file__, "write_documents"), rows=rows, format=OWN_FORMAT)


def delete_documents(graph: Graph, keys: Iterable[str]) -> None:
    for batch in batched(keys, _BATCH):
        graph.write(statement(__file__, "delete_documents"), keys=batch)


def missing_concepts(graph: Graph, ids: Iterable[str]) -> set[str]:
    return {id_ for [id_] in graph.read(statement(__file__, "missing"), ids=list(ids))}


def list_clusters(graph: Graph) -> Iterator[dict[str, Any]]:
    """Id, name, type and the number of mentions, the most mentioned first."""
    for record in graph.read(statement(__file__, "clusters")):
        check_format(record[0], f"The saved cluster {record['id']}")
        yield record.data("id", "name", "type", "mentions")


def read_cluster(graph: Graph, id_: str, most_related: int) -> Cluster | None:
    for version, *fields in graph.read(
        statement(__file__, "cluster"), id=id_, related=most_related
    ):
        check_format(version, f"The saved cluster {id_}")
        return Cluster(*fields)
    return None


def clusters_named(graph: Graph, keys: Iterable[str]) -> dict[str, set[str]]:
    """The ids of the clusters that have each key."""
    named = defaultdict(set)
    for batch in batched(keys, 100 * _BATCH):  # each query goes through all clusters
        for version, key, id_ in graph.read(statement(__file__, "named"), keys=batch):
            check_format(version, f"The saved cluster {id_}")
            named[key].add(id_)
    return named


def taken_ids(graph: Graph, ids: Iterable[str]) -> set[str]:
    """Those that a saved cluster has."""
    query = statement(__file__, "taken")
    return {id_ for some in batched(ids, 10 * _BATCH) for id_ in graph.read(query, ids=some)[0][0]}


def old_clusters(graph: Graph) -> dict[str, list[str]]:
    """The keys of each cluster of format 1."""
    return {row[0]: row[1] for row in graph.read(statement(__file__, "old_clusters"))}


def mentioning(graph: Graph, ids: Iterable[str], limit: int) -> Iterator[Mentioning]:
    """The documents that hold up to `limit` mentions of each cluster."""
    for record in graph.stream(statement(__file__, "contexts"), ids=list(ids), limit=limit):
        yield Mentioning(*record)


def write_clusters(graph: Graph, rows: Iterable[dict[str, Any]]) -> None:
    """Rows of `id`, `name`, `type` and `keys`. A cluster that exists only gains the keys."""
    for batch in batched(rows, _BATCH):
        graph.write(statement(__file__, "write_clusters"), rows=batch, format=OWN_FORMAT)


def drop_unused_clusters(graph: Graph) -> None:
    graph.write(statement(__file__, "drop_unused"), format=OWN_FORMAT, ours=_CLUSTER_KEYS)
