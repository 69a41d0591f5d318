"""Saving, correcting and reviewing, under `/api`."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from wikiweave.cypher.queries import corrections
from wikiweave.cypher.queries.corrections import Action
from wikiweave.documents.model import Document, EntityType
from wikiweave.documents.writing import write_documents
from wikiweave.errors import UsageError
from wikiweave.language.folding import name_key
from wikiweave.own.corrections.editing import Where
from wikiweave.own.corrections.review import Review
from wikiweave.own.corrections.rules import digest_of
from wikiweave.service.context import Serving
from wikiweave.service.writing import check_writer, may_write

router = APIRouter(prefix="/api", tags=["Corrections"])

_WRITES = [Depends(check_writer)]
_MOST_CLUSTERS = 8
_ID_DIGITS = 12

Short = Annotated[str, Field(min_length=1, max_length=2000)]
InCollection = Annotated[str | None, Query(max_length=300)]


def _example(**value: object) -> Any:
    return Body(openapi_examples={"example": {"value": value}})


class Text(BaseModel, extra="forbid"):
    text: str = Field(min_length=1)
    id: Short | None = Field(None, description="By default, a hash of the text.")
    collection: Short = "pasted"
    concepts: bool = Field(False, description="Find common nouns too.")


class Saved(BaseModel):
    key: str
    collection: str
    id: str


class Change(BaseModel, extra="forbid"):
    """Without `document`, it holds wherever the name occurs."""

    action: Action
    name: Short = Field(description="As in the text; for `merge` and `split`, a cluster's id.")
    concept: Short | None = Field(None, description="For `alias` and `merge`: an id or a title.")
    type: EntityType | None = None
    document: Short | None = Field(None, description="A saved document's key or id.")
    collection: Short | None = None
    start: int | None = Field(None, ge=0, le=2**53)
    everywhere: bool = Field(False, description="In that place, and wherever else the name is.")
    instead_of: Short | None = Field(None, description="Only where this id is the answer.")

    def needed(self, field: str) -> str:
        if (value := getattr(self, field)) is None:
            raise UsageError(f"The action {self.action} needs a {field}.")
        return str(value)


class Undoing(BaseModel, extra="forbid"):
    numbers: list[int] = Field([], max_length=1000, description="By default, the last.")


@router.post("/save", dependencies=_WRITES)
async def save(
    service: Serving, body: Annotated[Text, _example(text="Jens Okafor moved to Oslo.")]
) -> Saved:
    """Link a text and save it. Saving it again duplicates nothing."""

    def work() -> Saved:
        id_ = body.id or digest_of(body.text)[:_ID_DIGITS]
        options = {"collection": body.collection, "concepts": body.concepts}
        [document] = service.link([Document(id=id_, text=body.text)], save=True, **options)
        collection = str(document.collection)
        key = service.weave.corrections.key_of(id_, collection, body.text)
        return Saved(key=key, collection=collection, id=id_)

    return await service.in_turn(work)


@router.post("/corrections", dependencies=_WRITES)
def correct(
    service: Serving,
    change: Annotated[Change, _example(action="alias", name="Christiania", concept="Oslo")],
) -> dict[str, Any]:
    """Correct the saved documents, and all later jobs."""
    editor, name = service.weave.corrections, change.name
    where = Where(
        document=change.document,
        collection=change.collection,
        start=change.start,
        everywhere=change.everywhere,
        instead_of=change.instead_of,
    )
    match change.action:
        case "alias":
            made = editor.alias(name, change.needed("concept"), type=change.type, **where)
        case "unknown":
            made = editor.unknown(name, type=change.type, **where)
        case "ignore":
            made = editor.ignore(name, **where)
        case "type":
            made = editor.retype(name, change.needed("type"), **where)
        case "merge":
            made = editor.merge(name, change.needed("concept"))
        case "split":
            made = editor.split(name, change.needed("document"), collection=change.collection)
    return made.to_dict()


@router.get("/corrections")
def list_corrections(
    service: Serving,
    request: Request,
    limit: Annotated[int, Query(ge=0, le=1000)] = 50,
    offset: Annotated[int, Query(ge=0, le=2**53)] = 0,
) -> dict[str, Any]:
    """The newest first; and whether this service takes new ones."""
    total, found = corrections.newest(service.weave.graph, offset, limit)
    page = [each.to_dict() for each in found]
    return {"writable": may_write(request), "total": total, "corrections": page}


@router.post("/corrections/undo", dependencies=_WRITES)
def undo(service: Serving, body: Annotated[Undoing, _example(numbers=[])]) -> list[dict[str, Any]]:
    """Take corrections back."""
    return [each.to_dict() for each in service.weave.corrections.undo(*body.numbers)]


@router.get("/corrections/review")
def review(service: Serving, collection: InCollection = None, limit: int = 20) -> Review:
    """Doubtful saved answers, those with the most mentions expected to be wrong first."""
    return service.weave.corrections.review(collection=collection or None, limit=limit)


@router.get("/corrections/clusters")
def find_clusters(
    service: Serving, q: Annotated[str, Query(max_length=1000, examples=["Okafor"])]
) -> list[dict[str, Any]]:
    """The most mentioned saved clusters that have `q` in a name."""
    key = name_key(q)
    return corrections.find_clusters(service.weave.graph, key, _MOST_CLUSTERS) if key else []


@router.get("/corrections/gold", response_class=StreamingResponse)
def gold(service: Serving, collection: InCollection = None) -> Response:
    """The corrected mentions of saved documents as JSON Lines, for `evaluate` and `train`."""
    documents = service.weave.corrections.gold(collection=collection or None)
    return StreamingResponse(write_documents(documents, "jsonl"), headers=_file("gold.jsonl"))


@router.post("/convert", response_class=Response)
def convert(
    document: Annotated[
        Document, _example(text="Oslo", mentions=[{"start": 0, "end": 4, "title": "Oslo"}])
    ],
    format: Literal["jsonl", "csv", "xlsx"] = "csv",
) -> Response:
    """A linked document as the file that `wikiweave link` would write."""
    content = b"".join(write_documents([document], format))
    return Response(content, headers=_file(f"linked.{format}"))


def _file(name: str) -> dict[str, str]:
    disposition = f'attachment; filename="{name}"'
    return {"Content-Type": "application/octet-stream", "Content-Disposition": disposition}
