"""The saved answers that most need a look."""

from pydantic import BaseModel, Field

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import corrections
from wikiweave.documents.shortening import beginning, ending
from wikiweave.errors import UsageError

SURE = 0.9
MOST_DOUBTS = 1_000

_EXAMPLES = 3
_WIDTH = 120  # characters on each side


class Example(BaseModel):
    key: str
    collection: str
    document: str
    start: int
    end: int
    before: str
    after: str


class Doubt(BaseModel):
    """The saved mentions that have one name and one answer."""

    name: str
    answer: str = Field(description="The id of a concept or cluster.")
    title: str
    cluster: bool
    type: str | None
    mentions: int
    confidence: float = Field(description="Their mean.")
    examples: list[Example]


class Review(BaseModel):
    total: int
    doubts: list[Doubt]


def review(graph: Graph, collection: str | None, limit: int) -> Review:
    if not 0 < limit <= MOST_DOUBTS:
        raise UsageError(f"The limit must be from 1 to {MOST_DOUBTS:,}.")
    total, rows = corrections.doubts(
        graph, collection=collection, limit=limit, sure=SURE, examples=_EXAMPLES, width=_WIDTH + 1
    )
    for example in (example for row in rows for example in row["examples"]):
        example["before"] = ending(example["before"], _WIDTH)
        example["after"] = beginning(example["after"], _WIDTH)
    return Review(total=total, doubts=list(map(Doubt.model_validate, rows)))
