"""Users' own entities: add, list and remove them, and make one of a saved cluster."""

import os
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from wikiweave.cypher.queries import own, saved
from wikiweave.cypher.queries.titles import concepts_by_id
from wikiweave.database import Database
from wikiweave.documents.entity_files import (
    OwnEntity,
    own_id,
    read_records,
    to_entities,
    to_entity,
)
from wikiweave.documents.frames import rows_of
from wikiweave.documents.jsonl import Record
from wikiweave.errors import NotFoundError, UsageError
from wikiweave.language.folding import name_key
from wikiweave.linker.mentions.references import is_reference
from wikiweave.own.saved_clusters import free_ids, keys_of
from wikiweave.own.turns import turn
from wikiweave.resolving import resolve_entries

_PROMOTED_RELATED = 8
_PROMOTED_ALIASES = 50
_MOST_NAMED = 10


class Added(NamedTuple):
    new: list[str]  # ids
    updated: list[str]
    unchanged: list[str]
    not_found: dict[str, list[str]]  # related concepts, with the entities that name them
    warnings: list[str]


class Entities:
    """A change is seen by the next job, in every process."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[OwnEntity]:
        """Your entities, with the other columns of their files in `extra`."""
        return own.read_entities(self._database.graph()).entities

    def add(
        self,
        source: str | os.PathLike[str] | Mapping[str, Any] | Iterable[Mapping[str, Any]],
        *,
        encoding: str | None = None,
        rename: bool = False,
        force: bool = False,
    ) -> Added:
        """Add a file's entities, or dictionaries like its rows: all of them, or none.

        A row changes only the fields that it has, and an entity's name only with `rename`.
        """
        if isinstance(source, str | os.PathLike):
            records = read_records(Path(source), encoding)
        else:
            rows = rows_of([source] if isinstance(source, Mapping) else source)
            records = ((f"Entity {n}", dict(record)) for n, record in enumerate(rows, 1))
        given = list(records)  # others need not wait for a slow source
        with turn(self._database):
            return self._add(given, rename=rename, force=force)

    def _add(self, records: list[Record], *, rename: bool, force: bool) -> Added:
        added = Added([], [], [], {}, [])
        before = {entity.id: entity for entity in self.all()}
        given = to_entities(records, added.warnings.append, before)
        if not rename:
            _check_clashes(given, before)
        added.warnings.extend(_twins(given, before))
        resolve = self._resolver(given, before)
        changed = []
        for entity in given:
            related = {entry: resolve(entry, entity) for entry in entity.related}
            for entry in [entry for entry, found in related.items() if found is None]:
                added.not_found.setdefault(entry, []).append(entity.id)
            ids = tuple(id_ for id_ in dict.fromkeys(related.values()) if id_ and id_ != entity.id)
            entity = replace(entity, related=ids)
            if entity == before.get(entity.id):
                added.unchanged.append(entity.id)
            else:
                (added.updated if entity.id in before else added.new).append(entity.id)
                changed.append(entity)
        if not force:
            self._check_attachments([e for e in changed if e.id in before], removed=False)
        if changed:
            own.write_entities(self._database.graph(), changed, before)
        return added

    def remove(self, *names: str, force: bool = False) -> dict[str, str | None]:
        """By id or name. For each id, the cluster that its saved mentions now form, if any."""
        with turn(self._database):
            return self._remove(names, force=force)

    def _remove(self, names: Iterable[str], *, force: bool) -> dict[str, str | None]:
        entities = {entity.id: entity for entity in self.all()}
        named = _ids_by_name(entities.values())
        leaving = {}
        for name in names:
            ids = [name] if name in entities else named.get(name) or [own_id(name)]
            if len(ids) > 1:
                raise UsageError(f"{name!r} names {' and '.join(ids[:5])}. Give one of these ids.")
            if ids[0] not in entities:
                raise NotFoundError(
                    f"You have no entity {name!r}, so nothing was removed. "
                    "`wikiweave entities list` shows the ids."
                )
            leaving[ids[0]] = entities[ids[0]].name, uuid.uuid4().hex
        clusters = {
            entities[id_]: (cluster, keys_of(*entities[id_].names))
            for id_, cluster in free_ids(self._database.graph(), leaving).items()
        }
        if not force:
            self._check_attachments(clusters, removed=True)
        formed = own.remove_entities(self._database.graph(), clusters)
        return {entity.id: formed.get(entity.id) for entity in clusters}

    def _check_attachments(self, entities: Iterable[OwnEntity], *, removed: bool) -> None:
        entities = list(entities)
        lost = list(own.attachments(self._database.graph(), entities, removed=removed))
        if removed:
            lost += _relations_to({entity.id for entity in entities}, self.all())
        if lost:
            raise UsageError(
                f"Nothing was changed, since it would delete what you added ({len(lost):,}): "
                f"{_listed(lost)}. To delete that too, pass --force (force=True in Python)."
            )

    def clusters(self) -> list[dict[str, Any]]:
        """The saved clusters, the most mentioned first."""
        return list(saved.list_clusters(self._database.graph()))

    def promote(
        self,
        cluster: str,
        *,
        name: str | None = None,
        description: str | None = None,
        type: str | None = None,
        id: str | None = None,
    ) -> OwnEntity:
        """Make an entity of a saved cluster and its mentions."""
        with turn(self._database):
            record = self._record_of(cluster)
            record |= {"name": name or record["name"], "type": type or record["type"]}
            record |= {"description": description or record["description"], "id": id}
            entity = to_entity(record, f"Cluster {cluster}")
            if concepts_by_id(self._database.graph(), [entity.id]):
                raise UsageError(f"You have an entity {entity.id} already. Give this another id.")
            own.write_entities(self._database.graph(), [entity], {}, cluster)
        return entity

    def _record_of(self, cluster: str) -> dict[str, Any]:
        if (
            found := saved.read_cluster(self._database.graph(), cluster, _PROMOTED_RELATED)
        ) is None:
            raise NotFoundError(
                f"There is no saved cluster {cluster!r}. `link --save` saves a job's clusters, "
                "and `wikiweave entities list --clusters` shows their ids."
            )
        # A surname stays with the full name in its own document, and is no name of the entity.
        names = [
            text
            for text, language in found.spellings
            if name_key(text) in found.keys and not is_reference(text, language or "")
        ]
        aliases = names[:_PROMOTED_ALIASES]
        return {
            "name": found.name,
            "type": found.type,
            "description": found.description,
            "aliases": aliases,
            "related": found.related + found.mentioned_with,
        }

    def _resolver(
        self, given: list[OwnEntity], before: Mapping[str, OwnEntity]
    ) -> Callable[[str, OwnEntity], str | None]:
        """An entry means another own entity, by its id or name; else one of Wikipedia's."""
        entities = {**before, **{entity.id: entity for entity in given}}
        named = _ids_by_name(entities.values())
        entries = {entry for entity in given for entry in entity.related}
        concepts = resolve_entries(self._database.graph(), entries - entities.keys())

        def resolve(entry: str, entity: OwnEntity) -> str | None:
            if entry in entities or (entity.id in before and entry in before[entity.id].related):
                return entry
            namesakes = [id_ for id_ in named.get(entry, ())[:3] if id_ != entity.id]
            if len(namesakes) == 1:
                return namesakes[0]
            # A namesake that came later does not take the relation over.
            earlier = before[entity.id].related if entity.id in before else ()
            for id_ in earlier:
                if id_ in entities and entities[id_].name == entry:
                    return id_
            return concepts[entry] or (own_id(entry) if own_id(entry) in entities else None)

        return resolve


def _check_clashes(given: Iterable[OwnEntity], before: Mapping[str, OwnEntity]) -> None:
    """Another name or type under a known id is most often another thing."""
    clashes = [
        f"{new.id} is {old.name!r} ({old.type}), not {new.name!r} ({new.type})"
        for new in given
        if (old := before.get(new.id))
        and (
            name_key(old.name) != name_key(new.name)
            or (old.type != new.type and "other" not in (old.type, new.type))
        )
    ]
    if clashes:
        raise UsageError(
            f"Nothing was added, since other entities have these ids ({len(clashes):,}): "
            f"{_listed(clashes)}. Give the new ones ids of their own. If they are the same "
            "things, pass --rename (rename=True in Python)."
        )


def _relations_to(leaving: Collection[str], entities: Iterable[OwnEntity]) -> list[str]:
    return [
        f"{other} among the related of {entity.id}"
        for entity in entities
        if entity.id not in leaving
        for other in entity.related
        if other in leaving
    ]


def _twins(given: Iterable[OwnEntity], before: Mapping[str, OwnEntity]) -> list[str]:
    """A row without an id updates no entity that has one, which its writer may have expected."""
    named = _ids_by_name(before.values())
    twins = [
        f"{entity.id} beside {named[entity.name][0]}"
        for entity in given
        if entity.id not in before and entity.id == own_id(entity.name) and entity.name in named
    ]
    if not twins:
        return []
    return [
        f"Rows without an id that made a second entity of a name ({len(twins):,}): "
        f"{_listed(twins)}. To update the first, give its id."
    ]


def _listed(items: list[str]) -> str:
    return "; ".join(items[:_MOST_NAMED]) + "; …" * (len(items) > _MOST_NAMED)


def _ids_by_name(entities: Iterable[OwnEntity]) -> dict[str, list[str]]:
    named = defaultdict(list)
    for entity in entities:
        named[entity.name].append(entity.id)
    return named
