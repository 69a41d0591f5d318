"""GERBIL's web-service protocol: NIF in, NIF out."""

from collections.abc import Iterable

from fastapi import APIRouter, Response

from wikiweave.documents.model import Document
from wikiweave.documents.nif import read_nif, write_nif
from wikiweave.errors import InputError
from wikiweave.service.context import RawBody, Service, Serving

router = APIRouter(tags=["Protocols"])

TURTLE = "application/x-turtle"

_EXAMPLE = """\
@prefix nif: <http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#> .
<urn:example#char=0,14> a nif:Context ; nif:isString "She left Oslo." .
"""
_TEXT = {"schema": {"type": "string"}, "examples": {"text": {"value": _EXAMPLE}}}


class Turtle(Response):
    media_type = f"{TURTLE};charset=UTF-8"

    def render(self, content: Iterable[Document]) -> bytes:
        return "".join(write_nif(content)).encode()


@router.post(
    "/nif",
    summary="GERBIL's NIF service",
    response_class=Turtle,
    openapi_extra={"requestBody": {"content": dict.fromkeys(["text/turtle", TURTLE], _TEXT)}},
)
async def nif(service: Serving, body: RawBody) -> Turtle:
    """Link the spans that a document has, or find mentions if it has none."""
    return await service.in_turn(lambda: _link(service, body))


def _link(service: Service, body: bytes) -> Turtle:
    try:
        turtle = body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError("The request is not UTF-8. Turtle always is.") from error
    if not (documents := list(read_nif(turtle, "The request"))):
        raise InputError("The request is empty. Send a nif:Context with a nif:isString.")
    return Turtle(service.link(documents))
