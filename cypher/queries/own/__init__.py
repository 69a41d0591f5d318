"""Users' own entities in the graph. Each change gives the `Revision` node a new id."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from wikiweave.cypher.connection import NO_GRAPH, Graph, statement
from wikiweave.documents.entity_files import OwnEntity
from wikiweave.errors import FormatVersionError, NoGraphError
from wikiweave.language.folding import name_key
from wikiweave.tasks import batched

OWN_FORMAT: Final = 1
"""The `format` of own entities and their names, and of saved documents and clusters."""

_BATCH = 1_000


class Stored(NamedTuple):
    build: str
    revision: str | None
    entities: list[OwnEntity]  # in the order of their ids
    numbers: dict[str, int]  # of the related concepts that the build has


def check_format(found: int | None, what: str) -> None:
    if found is not None and found > OWN_FORMAT:
        raise FormatVersionError(
            f"{what} has format {found}, and this release reads format {OWN_FORMAT}. "
            "Upgrade wikiweave."
        )


def read_entities(graph: Graph) -> Stored:
    for build, revision, rows in graph.read(statement(__file__, "entities")):
        stored = Stored(build, revision, [], {})
        for version, id_, name, kind, description, names, related in rows:
            check_format(version, f"Your entity {id_}")
            name = name or id_
            aliases = tuple(alias for alias in names if alias != name)
            others = tuple(other for other, _ in related)
            stored.entities.append(
                OwnEntity(id_, name, kind or "other", aliases, description or "", others)
            )
            stored.numbers.update(pair for pair in related if pair[1] is not None)
        return stored
    raise NoGraphError(NO_GRAPH)


def write_entities(graph: Graph, entities: Sequence[OwnEntity], cluster: str | None = None) -> None:
    """Create or replace them; a single one may take over a `cluster` and its mentions."""
    for batch in batched(entities, _BATCH):
        rows = [
            {
                "id": entity.id,
                "name": entity.name,
                "type": entity.type,
                "description": entity.description or None,
                "names": entity.names,
                "keys": list(map(name_key, entity.names)),
            }
            for entity in batch
        ]
        graph.write(statement(__file__, "write"), rows=rows, cluster=cluster, format=OWN_FORMAT)
    # Relations come last, since they may lead to a later entity.
    for batch in batched(entities, _BATCH):
        graph.write(
            statement(__file__, "relate"), rows=[{"id": e.id, "related": e.related} for e in batch]
        )


def remove_entities(graph: Graph, clusters: Mapping[OwnEntity, str]) -> dict[str, str]:
    """Those that saved documents mention become the clusters given; these are returned."""
    rows = (
        {"id": entity.id, "cluster": cluster, "keys": sorted(set(map(name_key, entity.names)))}
        for entity, cluster in clusters.items()
    )
    batches = (
        graph.write(statement(__file__, "remove"), rows=batch) for batch in batched(rows, _BATCH)
    )
    return {id_: cluster for records in batches for id_, cluster in records[0][0]}
