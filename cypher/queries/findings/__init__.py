"""Saved documents as readers see them. Nothing here writes, so format 1 is read as it is.

A document's key is its `wikiweave_key`, or Neo4j's element id while it has none.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from neo4j import READ_ACCESS

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.queries.own import OWN_FORMAT, check_format
from wikiweave.cypher.queries.saved import DEFAULT_COLLECTION


class Version(NamedTuple):
    """It changes with every write to the database, whoever makes it."""

    documents: int
    mentions: int
    bookmarks: frozenset[str]


class Outline(NamedTuple):
    """What is counted of a document."""

    key: str
    collection: str
    id: str
    language: str | None
    dates: list[str | None]  # the values of the properties that were asked for
    mentions: list[tuple[str, str | None]]  # the id of a concept or cluster, and the type


class Whole(NamedTuple):
    key: str
    collection: str
    properties: dict[str, Any]
    mentions: list[tuple[dict[str, Any], str | None]]  # with the id of a concept or cluster


class Named(NamedTuple):
    """A concept or a cluster."""

    name: str
    titles: list[str]
    type: str | None
    known: bool


def version(graph: Graph) -> Version:
    # The counts tell a restored backup from the database that had as many transactions.
    with graph.session(READ_ACCESS) as session:
        [(documents, mentions)] = list(session.run(statement(__file__, "sizes")))
        return Version(documents, mentions, session.last_bookmarks().raw_values)


def property_keys(graph: Graph) -> list[str]:
    return [key for [key] in graph.stream("CALL db.propertyKeys()")]


def cluster_ids(graph: Graph) -> set[str]:
    [[ids]] = graph.stream("MATCH (c:Wikiweave:Cluster) RETURN collect(c.id)")
    return set(ids)


def outlines(
    graph: Graph, date_keys: list[str], keys: Iterable[str] | None = None
) -> Iterator[Outline]:
    """Of the documents with these keys, or of all."""
    match = "MATCH (d:Wikiweave:Document)\n" if keys is None else statement(__file__, "by_key")
    query = match + statement(__file__, "outlines")
    [[retyping]] = graph.stream(
        "MATCH (c:Wikiweave:Correction {type: 'other'}) RETURN collect(c.number)"
    )
    parameters = {"dates": date_keys, "retyping": retyping, **_selecting(keys or ())}
    for found, *fields in graph.stream(query, **parameters):
        outline = Outline(*fields)
        if found != OWN_FORMAT:
            check_format(found, f"The saved document {outline.id}")
        yield outline


def wholes(graph: Graph, keys: Iterable[str]) -> dict[str, Whole]:
    """By the key that was asked for, which an upgrade may have changed since."""
    keys = set(keys)
    query = statement(__file__, "by_key") + statement(__file__, "wholes")
    found = {}
    for element, *fields in graph.read(query, **_selecting(keys)):
        whole = Whole(*fields)
        check_format(whole.properties.get("format"), f"The saved document {whole.key}")
        found[whole.key if whole.key in keys else element] = whole
    return found


def _selecting(keys: Iterable[str]) -> dict[str, Any]:
    elements = [key for key in keys if ":" in key]
    own_keys = [key for key in keys if ":" not in key]
    return {"keys": own_keys, "elements": elements, "default": DEFAULT_COLLECTION}


def names(graph: Graph, ids: Iterable[str]) -> dict[str, Named]:
    records = graph.read(statement(__file__, "names"), ids=list(set(ids)))
    return {id_: Named(*fields) for id_, *fields in records}


def attachments(graph: Graph, keys: Iterable[str]) -> dict[str, list[str]]:
    """In words, the corrections, labels and other relationships that users gave documents."""
    found = {}
    for key, labels, relationships, corrections in graph.read(
        statement(__file__, "attachments"), keys=list(keys)
    ):
        found[key] = [f"correction {number}" for number in corrections]
        found[key] += [f"the label {label}" for label in labels]
        for kind, incoming, their_labels, their_name in relationships:
            other = ":".join(their_labels) + (f" {their_name[:40]!r}" if their_name else "")
            found[key].append(f"the relationship {kind} {'from' if incoming else 'to'} (:{other})")
    return found


def listed(graph: Graph) -> list[tuple[str, str, str]]:
    """The collection, id and key of each document, which must have been upgraded."""
    return [tuple(record) for record in graph.stream(statement(__file__, "listed"))]
