"""The saved documents' interface, which Python, the commands and the HTTP service share."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, get_args

from pydantic import ValidationError

from wikiweave.cypher.queries import findings, saved
from wikiweave.database import Database
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.errors import NotFoundError, UsageError
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.options import check_choice
from wikiweave.own.findings import housekeeping, models, reading
from wikiweave.own.findings.counter import Counter
from wikiweave.own.findings.dates import date_keys, read_dates
from wikiweave.own.findings.models import Page, Scope
from wikiweave.own.findings.view import View
from wikiweave.own.turns import turn
from wikiweave.resolving import resolve_entries

Kinds = str | Iterable[str] | None


class Documents:
    """Thread-safe. The keywords of `scope` are those of `Scope`, and a `limit` of None is all."""

    def __init__(self, database: Database, current: Callable[[], Knowledge]) -> None:
        self._database, self._current = database, current
        self.counter = Counter()

    def collections(self) -> list[models.Collection]:
        """All collections, with their sizes."""
        return self.summary().collections

    def summary(self, **scope: Any) -> models.Summary:
        """How many documents, mentions and entities there are."""
        return self.view(**scope).summary()

    def entities(
        self, kind: Kinds = None, *, limit: int | None = 10, offset: int = 0, **scope: Any
    ) -> Page[models.Entity]:
        """The most mentioned first. With an `entity`, these are who appears with it."""
        part = _part(offset, limit)
        view = self.view(**scope)
        columns = view.ranked(_kinds(kind))
        items = list(view.entities(columns[part]))
        return Page(items=items, total=len(columns), current=view.current)

    def timeline(
        self, kind: Kinds = None, *, unit: models.Unit | None = None, limit: int = 5, **scope: Any
    ) -> models.Timeline:
        """Documents over time, and the mentions of each `entity` and of the `limit` next ones."""
        check_choice("unit", frozenset([unit] if unit else ()), get_args(models.Unit))
        view = self.view(**scope)
        return view.timeline(view.ranked(_kinds(kind))[_part(0, limit)], unit)

    def network(
        self, kind: Kinds = None, *, limit: int | None = 30, **scope: Any
    ) -> models.Network:
        """Each `entity` and the most mentioned others, with the documents that each two share."""
        return self.view(**scope).network(_kinds(kind), _part(0, limit))

    def mentions(
        self, entity: str | Iterable[str], *, limit: int | None = 10, offset: int = 0, **scope: Any
    ) -> Page[models.Excerpt]:
        """An entity's mentions in context, the newest first. Of several entities, the first's."""
        view = self.view(entity=entity, **scope)
        items = list(view.excerpts(_part(offset, limit)))
        return Page(items=items, total=int(view.mention_counts().sum()), current=view.current)

    def find(
        self, *, limit: int | None = 10, offset: int = 0, **scope: Any
    ) -> Page[models.Preview]:
        """The documents, the newest first."""
        view = self.view(**scope)
        items = list(view.previews(_part(offset, limit)))
        return Page(items=items, total=len(view.selection.rows), current=view.current)

    def get(self, key: str, *, language: str | None = None) -> models.Whole:
        """A whole document, by the key that `find` or `mentions` gives."""
        graph = self._database.graph()
        if (whole := findings.wholes(graph, [key]).get(key)) is None:
            raise NotFoundError(f"No saved document has the key {key!r}. It may have been removed.")
        names = reading.Names(graph, (id_ for _, id_ in whole.mentions), self._wikis(language))
        mentions, unplaced = reading.mentions_of(whole, names)
        written_in = str(whole.properties.get("language", "")) or None
        dates = [str(whole.properties[name]) for name in date_keys(whole.properties)]
        [day], [is_open] = read_dates([(whole.collection, written_in, dates)])
        if is_open:  # its collection may settle it
            counts = self.counter.counted(graph, wait=False).counts
            day = counts.days[counts.keys.index(key)].item() if key in counts.keys else day
        return models.Whole(
            **reading.source(whole, day),
            language=written_in,
            text=reading.text_of(whole),
            properties=reading.other_keys(whole),
            mentions=mentions,
            unplaced=unplaced,
        )

    def export(self, *collections: str) -> Iterator[dict[str, Any]]:
        """All that is saved of these collections, or of all, as documents that `link` reads."""
        graph = self._database.graph()
        return housekeeping.exported(graph, housekeeping.choose(graph, set(collections)))

    def remove(
        self, *collections: str, ids: str | int | Iterable[str | int] | None = None,
        force: bool = False,
    ) -> int:  # fmt: skip
        """Remove these collections, or their documents with those `ids`, and say how many."""
        if not collections:
            raise UsageError("Name the collections to remove.")
        chosen = {str(id_) for id_ in ([ids] if isinstance(ids, str | int) else ids or ())}
        if ids is not None and not chosen:
            return 0
        with turn(self._database):
            graph = self._database.graph()
            keys = housekeeping.choose(graph, set(collections), chosen)
            housekeeping.remove(graph, keys, force=force)
        return len(keys)

    def view(self, **options: Any) -> View:
        """The documents of a scope at one moment, for reading long tables piece by piece."""
        scope = _scope(options)
        graph = self._database.graph()
        counts, _, current = self.counter.counted(graph, wait=scope.wait)
        if scope.collection is not None and scope.collection not in counts.collections:
            if not current:
                return self.view(**options | {"wait": True})
            raise saved.no_collection(scope.collection)
        ids = [name if name in counts.entities else self._id_of(name) for name in scope.entity]
        ids = list(dict.fromkeys(ids))
        selection = counts.select(scope.collection, ids, scope.since, scope.until)
        return View(graph, selection, ids, self._wikis(scope.language), current)

    def _id_of(self, name: str) -> str:
        graph = self._database.graph()
        if id_ := name if findings.names(graph, [name]) else resolve_entries(graph, [name])[name]:
            return id_
        raise NotFoundError(f"No concept or saved cluster has the id or title {name!r}.")

    def _wikis(self, language: str | None) -> list[str]:
        return self._current().wikis(language) if language else []


def _scope(options: dict[str, Any]) -> Scope:
    entity = options.get("entity") or []
    try:
        entities = [entity] if isinstance(entity, str) else entity
        return Scope.model_validate(options | {"entity": entities})
    except ValidationError as error:
        problem = error.errors()[0]
        raise UsageError(f"{problem['loc'][0]}: {problem['msg']}.") from error


def _kinds(kind: Kinds) -> frozenset[str]:
    kinds = frozenset([kind] if isinstance(kind, str) else kind or ENTITY_TYPES)
    check_choice("kind", kinds, (*ENTITY_TYPES, "unknown"))
    return kinds


def _part(offset: int, limit: int | None) -> slice:
    if offset < 0 or (limit or 0) < 0:
        raise UsageError("limit and offset cannot be negative.")
    return slice(offset, None if limit is None else offset + limit)
