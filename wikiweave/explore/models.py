"""What the explorer answers, in Python and over HTTP."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field

from wikiweave.documents.model import EntityType

Kind = Literal[EntityType, "category", "portal", "list", "document"]
Direction = Literal["both", "in", "out"]
Among = Literal["concepts", "groups", "all"]
Part = Literal[
    "categories", "portals", "lists", "documents", "related", "members", "subcategories", "parents"
]

CONCEPT_KINDS: tuple[str, ...] = get_args(EntityType)
KINDS: tuple[str, ...] = get_args(Kind)
ANY_PROPERTY = "*"

Cypher = Annotated[str, Field(description="A query that shows this in Neo4j Browser.")]
Prior = Annotated[
    float | None,
    Field(description="The share of the name's links that go here; null if it has none."),
]


class Node(BaseModel):
    """A concept, whose kind is its type; or a category, portal, list or saved document."""

    id: str = Field(description="A saved document's has the prefix `document:`.")
    title: str
    kind: str
    degree: int = Field(description="A concept's incoming links, or a group's members.")
    own: bool = Field(default=False, description="Whether it is the user's, and not Wikipedia's.")


class Summary(Node):
    abstract: str | None


class Hit(Summary):
    name: str = Field(description="The name that was found.")
    language: str | None
    exact: bool = Field(description="Whether that is the name asked for, however it is written.")
    prior: Prior


class Search(BaseModel):
    hits: list[Hit]
    namesakes: int = Field(description="How many have just the name asked for.")
    more: bool = Field(description="Whether a higher `offset` gives further hits.")
    cypher: Cypher


class Title(BaseModel):
    wiki: str
    title: str
    url: str


class Name(BaseModel):
    text: str
    language: str | None
    count: int = Field(description="The pages that link this name to the concept.")
    prior: Prior
    sources: list[str]


class Excerpt(BaseModel):
    """A saved document's first mention of a concept."""

    key: str = Field(description="For `/api/documents/document`.")
    document: str
    start: int | None
    before: str
    mention: str
    after: str


class Listing(BaseModel):
    total: int
    items: list[Node] | list[Excerpt]


class Statements(BaseModel):
    """The concepts at the other end of the facts with one property."""

    property: str
    concepts: list[Node]
    total: int = Field(description="Of which `concepts` are the most linked.")


class ConceptPage(Summary):
    wikidata: str | None
    description: str | None
    birth_date: str | None = Field(description="ISO 8601, and only as exact as is known.")
    death_date: str | None
    founding_date: str | None
    latitude: float | None
    longitude: float | None
    facts: list[Statements]
    incoming_facts: list[Statements] = Field(description="Those that have it as their value.")
    incoming_complete: bool = Field(description="False if only a part of those was counted.")
    links_out: int
    titles: list[Title]
    names: list[Name]
    categories: list[Node]
    portals: list[Node]
    lists: list[Node]
    documents: list[Excerpt]
    related: list[Node] = Field(description="By the user's own entities.")
    totals: dict[Part, int] = Field(
        description="The full lengths of the lists here; and `members`, if it is a list itself."
    )
    mentions: int = Field(description="In all saved documents.")
    cypher: Cypher


class Neighbour(Node):
    relatedness: float | None = Field(
        default=None, description="From 0 to 1, for Wikipedia's concepts."
    )
    direction: Direction = Field(description="`in` points to the centre, `out` away from it.")


class Edge(BaseModel):
    source: str
    target: str
    properties: list[str] = Field(
        default_factory=list, description="In a neighbourhood, of the facts that lead this way."
    )


class Neighbourhood(BaseModel):
    centre: Summary
    neighbours: list[Neighbour] = Field(description="The most related concept first.")
    edges: list[Edge] = Field(description="Among the neighbours too.")
    cypher: Cypher


class Measures(BaseModel):
    """The pairwise measures that the linker uses, each from 0 to 1."""

    in_links: float = Field(description="Milne and Witten's, from the articles that link to both.")
    out_links: float = Field(description="The cosine of their outgoing links.")
    categories: float = Field(description="The cosine of their categories and those above.")
    preference: float = Field(description="How much the first prefers the second to its namesakes.")
    cooccurrence: float = Field(description="The pair's share among all pairs of their namesakes.")


class Comparison(BaseModel):
    first: Summary
    second: Summary
    measures: Measures
    shared: list[Node] = Field(description="Neighbours of both, the most related first.")
    cypher: Cypher


class Paths(BaseModel):
    paths: list[list[Node]] = Field(description="Along links, whichever way they point.")
    edges: list[Edge]
    exhaustive: bool = Field(description="False if a shorter path may run through a hub.")
    cypher: Cypher


class Wiki(BaseModel):
    wiki: str = Field(description="Its prefix in ids and titles.")
    language: str
    url: str
    date: str | None = Field(description="Of its dump.")
    partial: bool


class Overview(BaseModel):
    build: str
    wikis: list[Wiki]
    languages: list[str]
    counts: dict[str, int] = Field(description="By label and by relationship type.")
