"""DBpedia Spotlight's routes under `/rest`."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Form, Header, Query, Response

from wikiweave.service.context import Serving
from wikiweave.service.spotlight.annotation import Annotation, Parameters, SpottedParameters
from wikiweave.service.spotlight.formats import resources, surface_forms

router = APIRouter(prefix="/rest", tags=["Protocols"])


def _add_routes(name: str, model: Any, respond: Callable[[Annotation, str], Response]) -> None:
    summary = f"DBpedia Spotlight's {name}"

    @router.get(f"/{name}", name=f"get_{name}", summary=summary)
    async def get(
        service: Serving,
        parameters: Annotated[model, Query()],
        accept: Annotated[str, Header()] = "",
    ) -> Response:
        return await service.in_turn(lambda: respond(Annotation(service, parameters), accept))

    @router.post(f"/{name}", name=f"post_{name}", summary=summary)
    async def post(
        service: Serving,
        parameters: Annotated[model, Form()],
        accept: Annotated[str, Header()] = "",
    ) -> Response:
        return await get(service, parameters, accept)


_add_routes("annotate", Parameters, resources)
_add_routes("disambiguate", SpottedParameters, resources)
_add_routes(
    "candidates", Parameters, lambda found, accept: surface_forms(found.candidates(), accept)
)
_add_routes("spot", Parameters, lambda found, accept: surface_forms(found.spots(), accept))
