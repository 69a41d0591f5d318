"""What the views of saved documents answer, in Python and over HTTP."""

import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, Field

from wikiweave.documents.model import EntityType

T = TypeVar("T")

Kind = Literal[EntityType, "unknown"]
Unit = Literal["day", "week", "month", "year"]
Key = Annotated[str, Field(description="Unique among all saved documents, which an id is not.")]


class Scope(BaseModel, extra="forbid"):
    """Which saved documents count; by default, all."""

    collection: str | None = Field(default=None, max_length=1000)
    entity: list[Annotated[str, Field(max_length=1000)]] = Field(
        default=[],
        max_length=10,
        description="Only those that mention all of these: ids of concepts or clusters, or titles.",
    )
    since: datetime.date | None = Field(default=None, description="The first day.")
    until: datetime.date | None = Field(default=None, description="The last day.")
    language: str | None = Field(default=None, max_length=20, description="Of concepts' titles.")
    wait: bool = Field(
        default=True,
        description="If false, many documents are counted again in the background after a write, "
        "and until then the answer has the last counts.",
    )


class Finding(BaseModel):
    current: bool = Field(description="False if it has the last counts while new ones are made.")


class Page(Finding, Generic[T]):
    items: list[T]
    total: int


class Entity(BaseModel):
    id: str
    title: str
    kind: str = Field(description="The type of most of its mentions.")
    known: bool = Field(description="False for a cluster of unknown names.")
    mentions: int
    documents: int


class Collection(BaseModel):
    name: str
    documents: int
    mentions: int
    first: datetime.date | None
    last: datetime.date | None


class Summary(Finding):
    documents: int
    mentions: int
    entities: int
    chosen: list[Entity] = Field(description="The entities that were asked for.")
    collections: list[Collection] = Field(description="All of them, each counted whole.")


class Series(Entity):
    counts: list[int] = Field(description="Its mentions in each period.")


class Timeline(Finding):
    unit: Unit
    periods: list[datetime.date] = Field(description="Their first days. Weeks begin on Monday.")
    documents: list[int]
    series: list[Series]
    undated: int = Field(description="The documents without a date that could be read.")
    guessed: int = Field(description="Those whose day and month could be the other way round.")


class Pair(BaseModel):
    source: str
    target: str
    documents: int = Field(description="How many mention both.")


class Network(Finding):
    nodes: list[Entity]
    edges: list[Pair] = Field(description="All pairs of the nodes, the most frequent first.")
    total: int = Field(description="How many entities there are, of which the nodes are the first.")


class DocumentInfo(BaseModel):
    """A saved document."""

    key: Key
    collection: str
    id: str
    title: str | None = Field(description="From its key `title`, `headline` or `subject`.")
    date: datetime.date | None


class Preview(DocumentInfo):
    mentions: int
    beginning: str


class Excerpt(DocumentInfo):
    start: int | None = Field(description="Null if a user gave the mention no place in the text.")
    end: int | None
    before: str
    mention: str
    after: str
    confidence: float | None


class Whole(DocumentInfo):
    language: str | None
    text: str
    properties: dict[str, Any] = Field(description="Its other keys.")
    mentions: list[dict[str, Any]] = Field(description="As `link` gives them, in the text's order.")
    unplaced: list[dict[str, Any]] = Field(description="Mentions that fit nowhere in the text.")
