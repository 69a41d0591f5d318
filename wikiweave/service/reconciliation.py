"""The Reconciliation API 0.2, by which OpenRefine matches a column's cells to concepts."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Form, Query, Request
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from wikiweave.documents.model import LONGEST_MENTION, Document, Mention
from wikiweave.errors import InputError
from wikiweave.explore.models import CONCEPT_KINDS, Summary
from wikiweave.service.context import Service, Serving, check_count
from wikiweave.service.extension import LIMIT_SETTING, Extension, named, usual_properties

T = TypeVar("T")

router = APIRouter(prefix="/reconcile", tags=["Protocols"])

SURE = 0.8
"""From this confidence, a client may match a cell without asking."""

_TYPES = {kind: {"id": kind, "name": kind.capitalize()} for kind in CONCEPT_KINDS}
_SUGGESTIONS = 10


class _Entity(BaseModel):
    id: str
    name: str | None = None


_Value = str | bool | int | float | _Entity | None


class _Property(BaseModel):
    pid: str
    v: _Value | list[_Value]


class _Query(BaseModel):
    query: str = Field("", coerce_numbers_to_str=True)
    type: str | list[str] | None = None
    limit: float = Field(5, ge=0, allow_inf_nan=False)
    properties: list[_Property] = []

    def document(self) -> Document:
        """The cell as a mention, and whatever other cells come with it as its context."""
        name = self.query.strip()
        mentions = [Mention(start=0, end=len(name))] if 0 < len(name) <= LONGEST_MENTION else []
        return Document(text=", ".join([name, *self._context()]), mentions=mentions)

    def _context(self) -> Iterator[str]:
        for each in self.properties:
            for value in each.v if isinstance(each.v, list) else [each.v]:
                yield str((value.name if isinstance(value, _Entity) else value) or "")

    def results(self, mention: Mention, concepts: Mapping[str, Summary]) -> list[dict[str, Any]]:
        types = [self.type] if self.type and isinstance(self.type, str) else self.type
        sure = mention.concept if (mention.confidence or 0) >= SURE else None
        return [
            _entity(concept)
            | {
                "type": [_type(concept)],
                "score": round(100 * candidate.score, 1),
                "match": concept.id == sure,
            }
            for candidate in mention.candidates or ()
            if (concept := concepts.get(candidate.concept)) and (not types or concept.kind in types)
        ][: int(self.limit)]


_BATCH = TypeAdapter(dict[str, _Query])
_EXTENSION = TypeAdapter(Extension)
_EXAMPLES = {
    "queries": '{"q0": {"query": "Paris"}}',
    "extend": '{"ids": ["en:Oslo"], "properties": [{"id": "country"}]}',
}


@router.get("", summary="The Reconciliation API's manifest, a batch, or a data extension")
async def get_reconcile(
    service: Serving, request: Request, queries: str | None = None, extend: str | None = None
) -> dict[str, Any]:
    if extend is not None:
        extension = _parsed(_EXTENSION, "extend", extend)
        check_count(len(extension.ids))
        return await service.in_turn(lambda: extension.answer(service.weave.knowledge()))
    if queries is None:
        return _manifest(request)
    return await service.in_turn(lambda: _reconcile(service, queries))


@router.post("", summary="A batch or a data extension of the Reconciliation API")
async def post_reconcile(
    service: Serving,
    request: Request,
    queries: Annotated[str | None, Form(examples=[_EXAMPLES["queries"]])] = None,
    extend: Annotated[str | None, Form(description=f"Like `{_EXAMPLES['extend']}`.")] = None,
) -> dict[str, Any]:
    return await get_reconcile(service, request, queries, extend)


@router.get("/entities", summary="Suggest concepts")
def suggest_entities(
    service: Serving, prefix: Annotated[str, Query(max_length=1000)] = "", cursor: int = 0
) -> dict[str, Any]:
    cursor = min(max(cursor, 0), 10 * _SUGGESTIONS)
    hits = service.explorer.search(prefix, limit=cursor + _SUGGESTIONS).hits[cursor:]
    return {"result": [_entity(hit) | {"notable": [_type(hit)]} for hit in hits]}


@router.get("/types", summary="Suggest types")
def suggest_types(prefix: str = "") -> dict[str, Any]:
    return {"result": [_TYPES[kind] for kind in _TYPES if kind.startswith(prefix.lower())]}


@router.get("/properties", summary="Suggest properties")
def suggest_properties(
    service: Serving, prefix: Annotated[str, Query(max_length=1000)] = ""
) -> dict[str, Any]:
    """Those that can be fetched, then names for a column that is context, of which any serves."""
    typed = "_".join(prefix.lower().split())
    usual = usual_properties(service.weave.knowledge()) if typed else []
    found = [name for name in usual if f"_{typed}" in f"_{name}"][:_SUGGESTIONS]
    others = [
        name for name in dict.fromkeys(("context", prefix.strip())) if name not in ("", *found)
    ]
    description = "The column's cells help to tell namesakes apart."
    context = ({"id": name, "name": name, "description": description} for name in others)
    return {"result": [*map(named, found), *context]}


@router.get("/proposals", summary="Propose properties for a data extension")
def propose_properties(
    service: Serving,
    kind: Annotated[str, Query(alias="type", max_length=1000)] = "",
    limit: Annotated[int, Query(ge=0)] = 50,
) -> dict[str, Any]:
    names = usual_properties(service.weave.knowledge(), kind if kind in _TYPES else None)
    return {"type": kind, "limit": limit, "properties": list(map(named, names[:limit]))}


def _manifest(request: Request) -> dict[str, Any]:
    base = str(request.base_url)
    return {
        "versions": ["0.2"],
        "name": "wikiweave",
        "identifierSpace": "urn:wikiweave:concept:",
        "schemaSpace": "urn:wikiweave:type:",
        "defaultTypes": list(_TYPES.values()),
        "view": {"url": base + "#/concept?id={{id}}"},
        "suggest": {
            "entity": {"service_url": f"{base}reconcile", "service_path": "/entities"},
            "type": {"service_url": f"{base}reconcile", "service_path": "/types"},
            "property": {"service_url": f"{base}reconcile", "service_path": "/properties"},
        },
        "extend": {
            "propose_properties": {"service_url": f"{base}reconcile", "service_path": "/proposals"},
            "property_settings": [LIMIT_SETTING],
        },
    }


def _parsed(shape: TypeAdapter[T], parameter: str, value: str) -> T:
    try:
        return shape.validate_json(value)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, (parameter, *first["loc"])))
        raise InputError(f"{place}: {first['msg']}. Send {_EXAMPLES[parameter]}.") from error


def _reconcile(service: Service, queries: str) -> dict[str, Any]:
    batch = _parsed(_BATCH, "queries", queries)
    documents = [query.document() for query in batch.values()]
    linked = service.link(documents, cluster=False, include=["candidates"])
    mentions = [mention for document in linked for mention in document.mentions or ()]
    concepts = service.explorer.summaries(c.concept for m in mentions for c in m.candidates or ())
    return {
        key: {"result": query.results(document.mentions[0], concepts) if document.mentions else []}
        for (key, query), document in zip(batch.items(), linked, strict=True)
    }


def _entity(concept: Summary) -> dict[str, Any]:
    described = {"description": concept.abstract[:200]} if concept.abstract else {}
    return {"id": concept.id, "name": concept.title, **described}


def _type(concept: Summary) -> dict[str, str]:
    return _TYPES.get(concept.kind, _TYPES["other"])
