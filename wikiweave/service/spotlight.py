"""DBpedia Spotlight's `/rest/annotate` and `/rest/candidates`, in JSON and XML."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Header, Query, Response
from fastapi.responses import JSONResponse
from lxml import etree
from pydantic import BaseModel, Field

from wikiweave.documents.model import Document, Mention
from wikiweave.documents.nif import address_of
from wikiweave.errors import UsageError
from wikiweave.explore.models import Summary
from wikiweave.service.context import Service, Serving
from wikiweave.service.gerbil import Turtle

router = APIRouter(prefix="/rest", tags=["Protocols"])

_TYPES = {
    "person": ("Schema:Person", "DBpedia:Person", "DBpedia:Agent"),
    "organisation": ("Schema:Organization", "DBpedia:Organisation", "DBpedia:Agent"),
    "place": ("Schema:Place", "DBpedia:Place", "DBpedia:Location"),
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Parameters(BaseModel):
    text: str | None = Field(None, examples=["Mercury is the closest planet to the Sun."])
    confidence: float = Field(0.5, ge=0, le=1)
    support: int = Field(0, description="The least number of incoming links.")
    types: str = Field("", description="Like `DBpedia:Person,Schema:Place`.")
    policy: Literal["whitelist", "blacklist"] = "whitelist"
    url: str = Field("", description="Refused: the service fetches nothing.")
    sparql: str = Field("", description="Refused.")

    def admits(self, concept: Summary) -> bool:
        asked = {each.strip().lower() for each in self.types.split(",")} - {""}
        listed = any(each.lower() in asked for each in _TYPES.get(concept.kind, ()))
        fits = not asked or listed == (self.policy == "whitelist")
        return fits and concept.degree >= self.support


class _Annotation:
    """A linked text, with only the mentions that the parameters let through."""

    def __init__(self, service: Service, parameters: Parameters) -> None:
        if parameters.url or parameters.sparql:
            raise UsageError("This service takes neither url nor sparql. Send the text itself.")
        if parameters.text is None:
            raise UsageError("There is no text. Send it in the parameter `text`.")
        self.parameters = parameters
        (self.document,) = service.link(
            [Document(text=parameters.text)], cluster=False, include=["candidates"]
        )
        mentions = self.document.mentions or []
        ids = (candidate.concept for mention in mentions for candidate in mention.candidates or ())
        self.concepts = service.explorer.summaries(ids, language="en")
        self.mentions = self.document.mentions = [
            mention
            for mention in mentions
            if mention.concept in self.concepts
            and (mention.confidence or 0) >= parameters.confidence
            and parameters.admits(self.concepts[mention.concept])
        ]

    def resources(self) -> dict[str, Any]:
        echoed = ("text", "confidence", "support", "types", "sparql", "policy")
        answer = _attributes(**{name: getattr(self.parameters, name) for name in echoed})
        resources = [
            _attributes(
                URI=address_of(mention, mention.text or ""),
                **self._facts(mention.concept or ""),
                surfaceForm=mention.text,
                offset=mention.start,
                similarityScore=mention.confidence,
                percentageOfSecondRank=next(_second_ranks(mention)),
            )
            for mention in self.mentions
        ]
        return answer | ({"Resources": resources} if resources else {})

    def candidates(self) -> dict[str, Any]:
        forms = [
            _attributes(name=mention.text, offset=mention.start)
            | _children("resource", list(self._candidates_of(mention)))
            for mention in self.mentions
        ]
        return _attributes(text=self.document.text) | _children("surfaceForm", forms)

    def _candidates_of(self, mention: Mention) -> Iterator[dict[str, Any]]:
        for candidate, rank in zip(mention.candidates or (), _second_ranks(mention), strict=True):
            concept = self.concepts.get(candidate.concept)
            if concept and self.parameters.admits(concept):
                yield _attributes(
                    label=concept.title,
                    uri=concept.title.replace(" ", "_"),
                    contextualScore=candidate.score,
                    percentageOfSecondRank=rank,
                    priorScore=candidate.prior,
                    finalScore=candidate.score,
                    **self._facts(concept.id),
                )

    def _facts(self, id_: str) -> dict[str, object]:
        concept = self.concepts[id_]
        return {"support": concept.degree, "types": ",".join(_TYPES.get(concept.kind, ()))}


def _second_ranks(mention: Mention) -> Iterator[float]:
    """For each candidate, the next one's score as a share of its own."""
    scores = [candidate.score for candidate in mention.candidates or ()]
    for score, following in zip(scores, [*scores[1:], 0], strict=True):
        yield round(following / score, 4) if score else 0.0


def _attributes(**values: object) -> dict[str, Any]:
    """Spotlight's JSON is made from its XML, so every value is a string."""
    return {f"@{name}": str(value) for name, value in values.items()}


def _children(tag: str, children: list[dict[str, Any]]) -> dict[str, Any]:
    """For the same reason none is no key, and one is no list."""
    return {tag: children[0] if len(children) == 1 else children} if children else {}


def _xml(tag: str, content: dict[str, Any]) -> Response:
    def element(tag: str, content: dict[str, Any]) -> etree._Element:
        parent = etree.Element(tag)
        for key, value in content.items():
            if key.startswith("@"):
                parent.set(key[1:], _NOT_XML.sub("\ufffd", value))
            else:
                parent.extend(element(key, v) for v in (value if type(value) is list else [value]))
        return parent

    markup = etree.tostring(element(tag, content), encoding="utf-8", xml_declaration=True)
    return Response(markup, media_type="text/xml")


def _wants_xml(accept: str) -> bool:
    return "xml" in accept and "json" not in accept


def _annotate(annotation: _Annotation, accept: str) -> Response:
    if "turtle" in accept:
        return Turtle([annotation.document])
    answer = annotation.resources()
    if not _wants_xml(accept):
        return JSONResponse(answer)
    if "Resources" in answer:
        answer["Resources"] = {"Resource": answer["Resources"]}
    return _xml("Annotation", answer)


def _candidates(annotation: _Annotation, accept: str) -> Response:
    answer = annotation.candidates()
    return (
        _xml("annotation", answer) if _wants_xml(accept) else JSONResponse({"annotation": answer})
    )


def _add_routes(name: str, respond: Callable[[_Annotation, str], Response]) -> None:
    summary = f"DBpedia Spotlight's {name}"

    @router.get(f"/{name}", name=f"get_{name}", summary=summary)
    async def get(
        service: Serving,
        parameters: Annotated[Parameters, Query()],
        accept: Annotated[str, Header()] = "",
    ) -> Response:
        return await service.in_turn(lambda: respond(_Annotation(service, parameters), accept))

    @router.post(f"/{name}", name=f"post_{name}", summary=summary)
    async def post(
        service: Serving,
        parameters: Annotated[Parameters, Form()],
        accept: Annotated[str, Header()] = "",
    ) -> Response:
        return await get(service, parameters, accept)


_add_routes("annotate", _annotate)
_add_routes("candidates", _candidates)
