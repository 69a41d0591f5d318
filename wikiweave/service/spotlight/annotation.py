"""A request's linked text, in the shapes of Spotlight's JSON."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, Field

from wikiweave.documents.model import Document, Mention
from wikiweave.documents.nif import address_of
from wikiweave.errors import UsageError
from wikiweave.explore.models import Summary
from wikiweave.service.context import Service
from wikiweave.service.spotlight import spots
from wikiweave.service.spotlight.types import DBPEDIA_TYPES, kinds_of

_GIVEN_SPOTS = ("SpotXmlParser", "WikiMarkupSpotter")


class Parameters(BaseModel):
    text: str | None = Field(None, examples=["Jens Okafor moved from Oslo to Cologne."])
    confidence: float = Field(0.5, ge=0, le=1)
    support: int = Field(0, description="The least number of incoming links.")
    types: str = Field("", description="Like `Person,DBpedia:Organisation,Schema:Place`.")
    policy: Literal["whitelist", "blacklist"] = "whitelist"
    spotter: str = Field("Default", description=f"{' or '.join(_GIVEN_SPOTS)} if `text` has spots.")
    url: str = Field("", description="Refused: the service fetches nothing.")
    sparql: str = Field("", description="Refused.")

    def document(self) -> tuple[Document, dict[int, int]]:
        """With the offsets by which the client knows the spots that it gave."""
        if self.url or self.sparql:
            raise UsageError("This service takes neither url nor sparql. Send the text itself.")
        if self.text is None:
            raise UsageError("There is no text. Send it in the parameter `text`.")
        if self.has_spots():
            return spots.read_spots(self.text)
        return Document(text=self.text), {}

    def has_spots(self) -> bool:
        return self.spotter in _GIVEN_SPOTS


class SpottedParameters(Parameters):
    text: str | None = Field(None, examples=[spots.EXAMPLE])

    def has_spots(self) -> bool:
        return True


class Annotation:
    """`document` has only the mentions that the parameters let through."""

    def __init__(self, service: Service, parameters: Parameters) -> None:
        self.parameters = parameters
        self._kinds = kinds_of(parameters.types)
        given, self._offsets = parameters.document()
        (self.document,) = service.link([given], cluster=False, include=["candidates"])
        self._spots = self.document.mentions or []
        ids = (candidate.concept for spot in self._spots for candidate in spot.candidates or ())
        self.concepts = service.explorer.summaries(ids, language="en")
        self.mentions = self.document.mentions = [
            mention
            for mention in self._spots
            if mention.concept in self.concepts
            and (mention.confidence or 0) >= parameters.confidence
            and self._admits(self.concepts[mention.concept])
        ]

    def spots(self) -> dict[str, Any]:
        """All names that were found, known or not."""
        forms = list(map(self._form, self._spots))
        return _attributes(text=self.document.text) | _children("surfaceForm", forms)

    def resources(self) -> dict[str, Any]:
        echoed = ("confidence", "support", "types", "sparql", "policy")
        answer = _attributes(text=self.document.text)
        answer |= _attributes(**{name: getattr(self.parameters, name) for name in echoed})
        resources = [
            _attributes(
                URI=address_of(mention, mention.text or ""),
                **self._facts(mention.concept or ""),
                surfaceForm=mention.text,
                offset=self._offset(mention),
                similarityScore=mention.confidence,
                percentageOfSecondRank=next(_second_ranks(mention)),
            )
            for mention in self.mentions
        ]
        return answer | ({"Resources": resources} if resources else {})

    def candidates(self) -> dict[str, Any]:
        forms = [
            self._form(mention) | _children("resource", list(self._candidates_of(mention)))
            for mention in self.mentions
        ]
        return _attributes(text=self.document.text) | _children("surfaceForm", forms)

    def _candidates_of(self, mention: Mention) -> Iterator[dict[str, Any]]:
        for candidate, rank in zip(mention.candidates or (), _second_ranks(mention), strict=True):
            concept = self.concepts.get(candidate.concept)
            if concept and self._admits(concept):
                yield _attributes(
                    label=concept.title,
                    uri=concept.title.replace(" ", "_"),
                    contextualScore=candidate.score,
                    percentageOfSecondRank=rank,
                    priorScore=candidate.prior,
                    finalScore=candidate.score,
                    **self._facts(concept.id),
                )

    def _admits(self, concept: Summary) -> bool:
        is_wanted = (concept.kind in self._kinds) == (self.parameters.policy == "whitelist")
        return (is_wanted or not self._kinds) and concept.degree >= self.parameters.support

    def _form(self, mention: Mention) -> dict[str, Any]:
        return _attributes(name=mention.text, offset=self._offset(mention))

    def _offset(self, mention: Mention) -> int:
        return self._offsets.get(mention.start, mention.start)

    def _facts(self, id_: str) -> dict[str, object]:
        concept = self.concepts[id_]
        return {"support": concept.degree, "types": ",".join(DBPEDIA_TYPES.get(concept.kind, ()))}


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
