"""The document format: the same for input, output, gold and `extract`."""

from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

LONGEST_MENTION = 2_000

EntityType = Literal["person", "organisation", "place", "other"]
ENTITY_TYPES: tuple[EntityType, ...] = get_args(EntityType)


class Candidate(BaseModel):
    """A concept that a mention could mean."""

    concept: str
    title: str
    score: float = Field(description="The probability that the mention means this concept.")
    prior: float = Field(description="The share of the name's links that go to this concept.")
    found_by: str = Field(description="How the mention led to it: exact, variant, longer form…")


class Reason(BaseModel):
    """What one kind of evidence did for the answer against its rival."""

    feature: str
    description: str
    weight: float = Field(
        description="Positive speaks for the answer, negative for the rival. Together the weights "
        "are the answer's probability less the rival's."
    )


class Support(BaseModel):
    """Another concept of the document that is related to the chosen one."""

    concept: str
    title: str
    relatedness: float


class Explanation(BaseModel):
    summary: str | None = Field(None, description="The answer and its main reason, in a sentence.")
    nil: float | None = Field(None, description="The probability of NIL, beside the candidates'.")
    rival: str | None = Field(description="The title of the runner-up, or null for NIL.")
    reasons: list[Reason]
    support: list[Support]


class CliqueNode(BaseModel):
    mention: int = Field(description="The index in `mentions` of the partition's first mention.")
    concept: str
    title: str
    weight: float
    chosen: bool


class Clique(BaseModel):
    """An n-partite graph of neighbouring mentions, of which the chosen nodes are the answers."""

    nodes: list[CliqueNode]
    edges: list[tuple[int, int, float]] = Field(description="Two indices in `nodes`, a weight.")


class Fact(BaseModel):
    """What an infobox's field links to."""

    property: str
    concept: str
    title: str


class Facts(BaseModel, extra="forbid"):
    """What the graph states of a concept. Dates are ISO 8601, and only as exact as is known."""

    description: str | None
    birth_date: str | None
    death_date: str | None
    founding_date: str | None
    latitude: float | None
    longitude: float | None
    statements: list[Fact]


class Mention(BaseModel):
    """A span in code points, end exclusive. Once linked, `title` is null for NIL."""

    model_config = ConfigDict(extra="allow")

    start: int = Field(ge=0)
    end: int = Field(ge=1)
    text: str | None = None
    type: str | None = None
    concept: str | None = None
    wikidata: str | None = None
    title: str | None = None
    titles: dict[str, str] | None = None
    url: str | None = None
    cluster: str | None = None
    confidence: float | None = None
    abstract: str | None = None
    aliases: list[str] | None = None
    candidates: list[Candidate] | None = None
    explanation: Explanation | None = None
    facts: Facts | Any = Field(
        default=None, union_mode="left_to_right", description="Any other value passes through."
    )

    def other_keys(self) -> dict[str, Any]:
        """Those of the user's, who may have `facts` of their own."""
        extra = self.model_extra or {}
        if self.facts is None or isinstance(self.facts, Facts):
            return extra
        return extra | {"facts": self.facts}


class Document(BaseModel):
    """Only `text` is required; other keys pass through. Without `mentions`, they are found."""

    model_config = ConfigDict(extra="allow")

    id: str | int | None = None
    language: str | None = None
    text: str
    mentions: list[Mention] | None = None
    cliques: list[Clique] | None = None

    @model_validator(mode="after")
    def _check_offsets(self) -> Self:
        for mention in self.mentions or ():
            span = f"mention {mention.start}–{mention.end}"
            if not mention.start < mention.end <= len(self.text):
                raise ValueError(f"{span} is no span of a text of {len(self.text)} characters")
            if mention.end - mention.start > LONGEST_MENTION:
                raise ValueError(
                    f"{span} is longer than {LONGEST_MENTION} characters; mark only the name"
                )
            found = self.text[mention.start : mention.end]
            if mention.text not in (None, found):
                raise ValueError(
                    f"{span} covers {found[:80]!r}, not {mention.text!r}; "
                    "count offsets in code points, with the end exclusive"
                )
        return self

    @property
    def collection(self) -> str | None:
        """Where it is saved. It is one of the other keys, so that any value passes through."""
        name = (self.model_extra or {}).get("collection")
        return str(name).strip() or None if isinstance(name, str | int) else None

    @collection.setter
    def collection(self, name: str | None) -> None:
        self.__pydantic_extra__ = (self.model_extra or {}) | {"collection": name}

    def to_json(self) -> str:
        """One line of JSON, with the keys that were given or set."""
        return self.model_dump_json(exclude_unset=True)

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)
