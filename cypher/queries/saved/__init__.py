"""Saved documents, their mentions, and the clusters of those that have no concept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.queries.own import OWN_FORMAT, check_format
from wikiweave.tasks import batched

_BATCH = 1_000


class SavedMention(NamedTuple):
    start: int
    end: int
    text: str
    target: str  # the id of a concept or cluster


class SavedDocument(NamedTuple):
    text: str
    input_keys: list[str]  # the properties that came from the input's other keys
    mentions: set[SavedMention]
    clusters: dict[tuple[int, int, str], str]  # by a mention's start, end and text


class Cluster(NamedTuple):
    name: str
    type: str | None
    keys: list[str]  # of its full names
    spellings: list[tuple[str, str | None]]  # with their languages, the commonest first
    related: list[str]


class Context(NamedTuple):
    """What stands around one mention."""

    language: str | None
    text: str
    concepts: list[str]


def read_documents(graph: Graph, ids: Sequence[str]) -> dict[str, SavedDocument]:
    documents = {}
    for version, id_, text, input_keys, rows in graph.read(
        statement(__file__, "documents"), ids=ids
    ):
        check_format(version, f"The saved document {id_}")
        documents[id_] = document = SavedDocument(text, input_keys, set(), {})
        for *fields, is_cluster, target_version in rows:
            document.mentions.add(mention := SavedMention(*fields))
            if is_cluster:
                check_format(target_version, f"The saved cluster {mention.target}")
                document.clusters[mention[:3]] = mention.target
    return documents


def write_documents(graph: Graph, rows: Sequence[dict[str, Any]]) -> int:
    """Rows of `id`, `properties`, new `mentions` and `kept` ones; how many new were made."""
    return int(
        graph.write(statement(__file__, "write_documents"), rows=rows, format=OWN_FORMAT)[0][0]
    )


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


def contexts(
    graph: Graph, ids: Iterable[str], limit: int, width: int
) -> Iterator[tuple[str, list[Context]]]:
    """For each cluster, `width` characters on both sides of up to `limit` mentions."""
    for batch in batched(ids, _BATCH):
        for id_, rows in graph.read(
            statement(__file__, "contexts"), ids=batch, limit=limit, width=width
        ):
            yield id_, [Context(*row) for row in rows]


def write_clusters(graph: Graph, rows: Iterable[dict[str, Any]]) -> None:
    """Rows of `id`, `name`, `type` and `keys`. A cluster that exists only gains the keys."""
    for batch in batched(rows, _BATCH):
        graph.write(statement(__file__, "write_clusters"), rows=batch, format=OWN_FORMAT)


def drop_unused_clusters(graph: Graph, settled: Iterable[str] = ()) -> None:
    """`settled` are the ids of new clusters whose mentions have been written."""
    for batch in batched(settled, _BATCH):
        graph.write(statement(__file__, "settle_clusters"), ids=batch)
    graph.write(statement(__file__, "drop_unused"), format=OWN_FORMAT)
