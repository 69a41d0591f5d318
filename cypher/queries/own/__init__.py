"""Users' own entities in the graph. Each change gives the `Revision` node a new id."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from neo4j import WRITE_ACCESS, Transaction

from wikiweave.cypher.connection import NO_GRAPH, Graph, statement
from wikiweave.cypher.layout import NODES
from wikiweave.cypher.queries.properties import to_properties, to_property
from wikiweave.documents.entity_files import OwnEntity, plain
from wikiweave.errors import DatabaseError, FormatVersionError, LimitError, NoGraphError
from wikiweave.language.folding import name_key
from wikiweave.tasks import batched

OWN_FORMAT: Final = 2
"""The `format` of own entities and their names, and of saved documents and clusters.

Format 2 adds collections, the types of mentions, and the record of what the input and the linker
gave, by which a user's changes are known. Entities and clusters of format 1 are read as they are.
"""

_BATCH = 1_000
_KEYS = ("id", "name", "type", "description", "format", "wikiweave_input", "wikiweave_former_ids")
_RESERVED = {*_KEYS, "keys", *(column.split(":")[0] for column in NODES["Concept"])}


class Stored(NamedTuple):
    build: str
    revision: str | None
    entities: list[OwnEntity]  # in the order of their ids
    numbers: dict[str, int]  # of the related concepts that the build has


def check_format(found: int | None, what: str, known: int = OWN_FORMAT) -> None:
    if found is not None and found > known:
        raise FormatVersionError(
            f"{what} has format {found}, and this release reads format {known}. Upgrade wikiweave."
        )


def read_entities(graph: Graph) -> Stored:
    for build, revision, rows in graph.read(statement(__file__, "entities")):
        stored = Stored(build, revision, [], {})
        for version, id_, name, kind, description, names, related, properties in rows:
            check_format(version, f"Your entity {id_}")
            name = name or id_
            aliases = tuple(alias for alias in names if alias != name)
            others = tuple(other for other, _ in related)
            extra = _extra(properties) if properties else {}
            stored.entities.append(
                OwnEntity(id_, name, kind or "other", aliases, description or "", others, extra)
            )
            stored.numbers.update(pair for pair in related if pair[1] is not None)
        return stored
    raise NoGraphError(NO_GRAPH)


def write_entities(
    graph: Graph,
    entities: Sequence[OwnEntity],
    before: Mapping[str, OwnEntity],
    cluster: str | None = None,
) -> None:
    """Create or replace all or none; a single one may take over a `cluster` and its mentions."""
    write, relate = statement(__file__, "write"), statement(__file__, "relate")
    with _revision(graph) as transaction:
        for batch in batched(entities, _BATCH):
            rows = [_row(entity, before.get(entity.id)) for entity in batch]
            transaction.run(write, rows=rows, cluster=cluster, format=OWN_FORMAT).consume()
        # Relations come last, since they may lead to a later entity.
        for batch in batched(entities, _BATCH):
            rows = [{"id": entity.id, "related": entity.related} for entity in batch]
            transaction.run(relate, rows=rows).consume()


def remove_entities(
    graph: Graph, clusters: Mapping[OwnEntity, tuple[str, list[str]]]
) -> dict[str, str]:
    """Those that saved documents mention become clusters, with the id and keys given."""
    rows = (
        {"id": entity.id, "cluster": cluster, "keys": keys}
        for entity, (cluster, keys) in clusters.items()
    )
    formed: dict[str, str] = {}
    with _revision(graph) as transaction:
        for batch in batched(rows, _BATCH):
            result = transaction.run(statement(__file__, "remove"), rows=batch)
            formed.update(result.single(strict=True)[0])
    return formed


def attachments(graph: Graph, entities: Iterable[OwnEntity], *, removed: bool) -> Iterator[str]:
    """In words, what users added with Cypher and would lose if these were written, or `removed`."""
    rows = (
        {
            "id": entity.id,
            "removed": removed,
            "names": () if removed else entity.names,
            "related": entity.related,
            "ours": [*_KEYS, *_properties(entity.extra)],
        }
        for entity in entities
    )
    for batch in batched(rows, _BATCH):
        records = graph.read(statement(__file__, "attachments"), rows=batch)
        for id_, name, keys, labels, relationships in records:
            owner = f"the name {name!r} of {id_}" if name else id_
            yield from (f"the property {key} of {owner}" for key in keys)
            yield from (f"the label {label} of {owner}" for label in labels)
            for kind, incoming, their_labels, their_name in relationships:
                other = (
                    f"(:{':'.join(their_labels)}{f' {their_name[:40]!r}' if their_name else ''})"
                )
                source, target = (other, owner) if incoming else (owner, other)
                yield f"the relationship {kind} from {source} to {target}"


@contextmanager
def _revision(graph: Graph) -> Iterator[Transaction]:
    try:
        with graph.session(WRITE_ACCESS) as session:
            transaction = session.begin_transaction(timeout=0)
            transaction.run(statement(__file__, "revise")).consume()
            yield transaction
            transaction.commit()
    except DatabaseError as error:
        if "Memory" not in (getattr(error.__cause__, "code", None) or ""):
            raise
        raise LimitError(
            "Neo4j has too little memory to change so many entities at once, so none was changed. "
            "Take them in parts of 20,000."
        ) from error


def _row(entity: OwnEntity, before: OwnEntity | None) -> dict[str, Any]:
    properties = {
        "name": entity.name,
        "type": entity.type,
        "description": entity.description or None,
    }
    earlier = before.extra if before else {}
    if entity.extra or earlier:
        old, new = _properties(earlier), _properties(entity.extra)
        properties |= {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
        properties["wikiweave_input"] = json.dumps(entity.extra) if entity.extra else None
    return {
        "id": entity.id,
        "properties": properties,
        "names": entity.names,
        "keys": list(map(name_key, entity.names)),
    }


def _properties(extra: Mapping[str, Any]) -> dict[str, Any]:
    return to_properties(extra, lambda key: key in _RESERVED or key.startswith("words_"))


def _extra(properties: Mapping[str, Any]) -> dict[str, Any]:
    """The other columns as they were given, or as a user has set them since."""
    extra: dict[str, Any] = json.loads(properties["wikiweave_input"])
    for name, key in _properties({key: key for key in extra}).items():
        if name in properties and properties[name] != to_property(extra[key]):
            extra[key] = plain(properties[name])
    return extra
