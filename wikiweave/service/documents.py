"""The views of saved documents, under `/api/documents`. Each table is also a CSV file."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.documents.spreadsheet import write_rows
from wikiweave.explore.explorer import MOST_RESULTS
from wikiweave.own.findings import models
from wikiweave.own.findings.models import Page, Scope
from wikiweave.service.context import Serving
from wikiweave.tasks import batched

router = APIRouter(prefix="/api/documents", tags=["Saved documents"])

_OR_CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
_ALL = slice(None)


class Table(Scope):
    format: Literal["json", "csv"] = Field("json", description="CSV has the rows of all pages.")

    def scope(self) -> dict[str, Any]:
        scope = self.model_dump(include=set(Scope.model_fields))
        return scope | {"wait": self.wait or self.format == "csv"}


class Paged(Table):
    limit: int = Field(10, ge=0, le=MOST_RESULTS)
    offset: int = Field(0, ge=0, le=2**53)


class OfKinds(Table):
    kind: list[models.Kind] = Field([], description="`unknown` adds clusters of every type.")


class EntityOptions(Paged, OfKinds):
    pass


class MentionOptions(Paged):
    entity: list[Annotated[str, Field(max_length=1000)]] = Field(
        min_length=1,
        max_length=10,
        description="The id or title of the entity, then of any that its documents must mention.",
        examples=[["Oslo"]],
    )


class TimelineOptions(OfKinds):
    unit: models.Unit | None = Field(None, description="By default, one that suits the dates.")
    limit: int = Field(5, ge=0, le=50, description="How many entities, beside each `entity`.")


class NetworkOptions(OfKinds):
    limit: int = Field(30, ge=0, le=MOST_RESULTS, description="How many, beside each `entity`.")


@router.get("", response_model=Page[models.Preview], responses=_OR_CSV)
def documents(service: Serving, options: Annotated[Paged, Query()]) -> Any:
    """The saved documents, the newest first."""
    saved, scope = service.weave.documents, options.scope()
    if options.format == "csv":
        return _csv("documents", models.Preview, saved.view(**scope).previews(_ALL))
    return saved.find(limit=options.limit, offset=options.offset, **scope)


@router.get("/summary", response_model=models.Summary, responses=_OR_CSV)
def documents_summary(service: Serving, options: Annotated[Table, Query()]) -> Any:
    """How many documents, mentions and entities there are; and the collections, which CSV has."""
    summary = service.weave.documents.summary(**options.scope())
    if options.format == "csv":
        return _csv("collections", models.Collection, summary.collections)
    return summary


@router.get("/entities", response_model=Page[models.Entity], responses=_OR_CSV)
def documents_entities(service: Serving, options: Annotated[EntityOptions, Query()]) -> Any:
    """The most mentioned first. With an `entity`, these are who appears with it."""
    saved, scope = service.weave.documents, options.scope()
    if options.format == "csv":
        view = saved.view(**scope)
        entities = view.entities(view.ranked(options.kind or ENTITY_TYPES))
        return _csv("-".join(dict.fromkeys(["entities", *options.kind])), models.Entity, entities)
    return saved.entities(options.kind, limit=options.limit, offset=options.offset, **scope)


@router.get("/timeline", response_model=models.Timeline, responses=_OR_CSV)
def documents_timeline(service: Serving, options: Annotated[TimelineOptions, Query()]) -> Any:
    """Documents over time, and the mentions of the most mentioned entities."""
    timeline = service.weave.documents.timeline(
        options.kind, unit=options.unit, limit=options.limit, **options.scope()
    )
    if options.format == "json":
        return timeline
    header = [timeline.unit, "documents", *(series.title for series in timeline.series)]
    columns = (timeline.documents, *(series.counts for series in timeline.series))
    rows = zip(map(str, timeline.periods), *columns, strict=True)
    return _download("timeline", header, map(list, rows))


@router.get("/network", response_model=models.Network, responses=_OR_CSV)
def documents_network(service: Serving, options: Annotated[NetworkOptions, Query()]) -> Any:
    """The most mentioned entities, and how many documents each two of them share."""
    network = service.weave.documents.network(options.kind, limit=options.limit, **options.scope())
    if options.format == "json":
        return network
    titles = {node.id: node.title for node in network.nodes}
    rows = (
        [pair.source, titles[pair.source], pair.target, titles[pair.target], pair.documents]
        for pair in network.edges
    )
    return _download(
        "pairs", ["source", "source_title", "target", "target_title", "documents"], rows
    )


@router.get("/mentions", response_model=Page[models.Excerpt], responses=_OR_CSV)
def documents_mentions(service: Serving, options: Annotated[MentionOptions, Query()]) -> Any:
    """An entity's mentions in context, the newest first."""
    saved, scope = service.weave.documents, options.scope()
    if options.format == "csv":
        return _csv("mentions", models.Excerpt, saved.view(**scope).excerpts(_ALL))
    return saved.mentions(limit=options.limit, offset=options.offset, **scope)


@router.get("/document")
def document(
    service: Serving,
    key: Annotated[str, Query(max_length=1000, description="From a list of documents.")],
    language: Annotated[str | None, Query(max_length=20, description="Of titles.")] = None,
) -> models.Whole:
    """A whole document with its mentions, as it is in the graph now."""
    return service.weave.documents.get(key, language=language)


def _csv(name: str, model: type[BaseModel], items: Iterable[BaseModel]) -> Response:
    rows = (list(item.model_dump(mode="json").values()) for item in items)
    return _download(name, list(model.model_fields), rows)


def _download(name: str, header: list[str], rows: Iterable[list[Any]]) -> Response:
    lines = write_rows(chain([header], rows), "csv", name)
    return StreamingResponse(
        map(b"".join, batched(lines, 1_000)),  # each piece costs a change of threads
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}.csv"'},
    )
