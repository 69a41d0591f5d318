"""The API under `/api`."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field
from pydantic_core import from_json

from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import Document, EntityType
from wikiweave.errors import InputError
from wikiweave.explore import models
from wikiweave.explore.explorer import MOST_RESULTS
from wikiweave.service.context import RawBody, Service, Serving, check_count

router = APIRouter(prefix="/api")

_NAMED = "An id, title, address or name."
Named = Annotated[str, Query(max_length=1000, description=_NAMED, examples=["Oslo"])]
Other = Annotated[str, Query(max_length=1000, description=_NAMED, examples=["Seattle"])]
Offset = Annotated[int, Query(description="How many results to skip.")]
Language = Annotated[
    str | None, Query(max_length=20, description="Of titles and abstracts, where there are such.")
]
Kinds = Annotated[list[models.Kind] | None, Query(description="By default, all concepts.")]

_DOCUMENT = {"$ref": "#/components/schemas/Document"}
_DOCUMENTS = {
    "schema": {"anyOf": [_DOCUMENT, {"type": "array", "items": _DOCUMENT}]},
    "examples": {"text": {"value": {"text": "Jens Okafor moved from Oslo to Cologne."}}},
}


class LinkOptions(BaseModel, extra="forbid"):
    language: str | None = Field(None, max_length=20, description="Of documents that name none.")
    detect: bool = Field(False, description="Find mentions even where they are given.")
    concepts: bool = Field(False, description="Find common nouns too.")
    explain: bool = Field(False, description="Add candidates, reasons and cliques.")
    cluster: bool = Field(True, description="Group the request's NIL mentions.")
    include: list[Literal["abstract", "aliases", "candidates", "facts", "titles"]] = []
    type: list[EntityType] = Field([], serialization_alias="types", description="Keep only these.")


class Health(models.Overview):
    browser: str | None = Field(description="Neo4j Browser's address, once it is set up.")


@router.post(
    "/link",
    tags=["Link"],
    response_model=Document | list[Document],
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": _DOCUMENTS}}},
)
async def link(
    service: Serving, body: RawBody, options: Annotated[LinkOptions, Query()]
) -> Response:
    """Link one document or a list. Offsets count code points, and the end is exclusive."""
    return await service.in_turn(lambda: _link(service, body, options))


def _link(service: Service, body: bytes, options: LinkOptions) -> Response:
    value = _parse(body)
    is_list = isinstance(value, list)
    if is_list:
        check_count(len(value))
        documents = [to_document(item, f"Document {n}") for n, item in enumerate(value, 1)]
    else:
        documents = [to_document(value, "The document")]
    linked = service.link(documents, **options.model_dump(by_alias=True))
    joined = ",".join(document.to_json() for document in linked)
    return Response(f"[{joined}]" if is_list else joined, media_type="application/json")


def _parse(body: bytes) -> Any:
    try:
        return from_json(body.removeprefix(b"\xef\xbb\xbf"))
    except ValueError as error:
        raise InputError(
            f'The body is not JSON in UTF-8 ({error}). Send {{"text": "…"}}.'
        ) from error


@router.get("/search", tags=["Explore"])
def search(
    service: Serving,
    q: Annotated[str, Query(max_length=1000, examples=["merc"])] = "",
    language: Language = None,
    limit: int = 10,
    offset: Offset = 0,
    exact: Annotated[bool | None, Query(description="Only namesakes, or only others.")] = None,
    among: Annotated[
        models.Among, Query(description="Groups are categories and portals.")
    ] = "concepts",
) -> models.Search:
    """Concepts with a name like `q`, in any language or script; without it, the most linked."""
    return service.explorer.search(
        q, language=language, limit=limit, offset=offset, exact=exact, among=among
    )


@router.get("/concept", tags=["Explore"])
def concept(service: Serving, name: Named, language: Language = None) -> models.ConceptPage:
    """A concept's abstract, facts, titles, names, groups and saved documents."""
    return service.explorer.concept(name, language=language)


@router.get("/summaries", tags=["Explore"])
def summaries(
    service: Serving,
    ids: Annotated[list[str], Query(alias="id", max_length=MOST_RESULTS, examples=[["en:Oslo"]])],
    language: Language = None,
) -> dict[str, models.Summary]:
    """The titles and abstracts of many concepts, by id. Ids that the graph lacks are left out."""
    return service.explorer.summaries(ids, language=language)


@router.get("/listing", tags=["Explore"])
def listing(
    service: Serving,
    name: Named,
    part: Annotated[models.Part, Query(examples=["categories"])],
    language: Language = None,
    limit: int = 30,
    offset: Offset = 0,
) -> models.Listing:
    """A page of one of a concept's lists; or of a group's members, subcategories or parents."""
    return service.explorer.listing(name, part, language=language, limit=limit, offset=offset)


@router.get("/neighbours", tags=["Explore"])
def neighbours(
    service: Serving,
    name: Named,
    language: Language = None,
    kind: Kinds = None,
    direction: models.Direction = "both",
    properties: Annotated[
        list[str] | None,
        Query(alias="property", description="Follow only facts with one of these; `*` is any."),
    ] = None,
    limit: int = 24,
) -> models.Neighbourhood:
    """The most related of the concepts that a concept links to, or that link to it."""
    kinds = kind or models.CONCEPT_KINDS
    return service.explorer.neighbours(
        name,
        language=language,
        kinds=kinds,
        direction=direction,
        properties=properties or (),
        limit=limit,
    )


@router.get("/members", tags=["Explore"])
def members(
    service: Serving,
    group: Annotated[
        str, Query(max_length=1000, description="Its id.", examples=["en:Category:Cities"])
    ],
    language: Language = None,
    kind: Kinds = None,
    limit: int = 24,
) -> models.Neighbourhood:
    """The most linked concepts of a category, portal or list."""
    kinds = kind or models.CONCEPT_KINDS
    return service.explorer.members(group, language=language, kinds=kinds, limit=limit)


@router.get("/relatedness", tags=["Explore"])
def relatedness(
    service: Serving, first: Named, second: Other, language: Language = None
) -> models.Comparison:
    """Each measure of relatedness for two concepts, and the neighbours that they share."""
    return service.explorer.relatedness(first, second, language=language)


@router.get("/paths", tags=["Explore"])
def paths(
    service: Serving, first: Named, second: Other, language: Language = None, limit: int = 6
) -> models.Paths:
    """The shortest paths between two concepts."""
    return service.explorer.paths(first, second, language=language, limit=limit)


@router.get("/health", tags=["Explore"])
def health(service: Serving) -> Health:
    """What is loaded; or 503 while Neo4j or a graph is missing."""
    overview = service.explorer.overview()
    return Health(**dict(overview), browser=service.weave.database.browser_url())
