"""The Reconciliation API's data extension, by which OpenRefine adds columns of facts."""

from typing import Any

from pydantic import BaseModel, Field

from wikiweave.cypher.queries import facts
from wikiweave.cypher.queries.titles import concepts_by_id
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.base import Knowledge

MOST_PROPERTIES = 100

LIMIT_SETTING = {
    "name": "limit",
    "label": "Limit",
    "type": "number",
    "default": 0,
    "help_text": "The most values for a row, or 0 for all.",
}


class _Settings(BaseModel):
    limit: int | None = Field(default=None, ge=0)


class _Wanted(BaseModel):
    id: str
    settings: _Settings = _Settings()


class Extension(BaseModel):
    """A request for some properties of some concepts."""

    ids: list[str]
    properties: list[_Wanted] = Field(max_length=MOST_PROPERTIES)

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        """Every id gets a row, with empty cells if the graph lacks it."""
        concepts = concepts_by_id(knowledge.graph, self.ids)
        stated = facts.stated(knowledge.graph, concepts.values())
        rows = {}
        for id_ in self.ids:
            its = stated.get(concepts.get(id_, ""))
            rows[id_] = {
                wanted.id: _cells(its, wanted.id)[: wanted.settings.limit or None] if its else []
                for wanted in self.properties
            }
        return {"meta": [named(wanted.id) for wanted in self.properties], "rows": rows}


def named(id_: str) -> dict[str, str]:
    return {"id": id_, "name": id_.replace("_", " ")}


def usual_properties(knowledge: Knowledge, type_: str | None = None) -> list[str]:
    """Those of the best known concepts, the commonest first. Any other can be fetched too."""
    numbers = View(knowledge, None).best_known().tolist()
    return list(
        dict.fromkeys([*facts.LITERALS, *facts.properties(knowledge.graph, numbers, type_)])
    )


def _cells(stated: facts.Stated, name: str) -> list[dict[str, Any]]:
    # Dates are text, since the protocol's own must have a day and a time.
    if (value := stated.literals().get(name)) is not None:
        return [{"float" if isinstance(value, float) else "str": value}]
    return [{"id": f.concept, "name": f.name} for f in stated.facts if f.property == name]
