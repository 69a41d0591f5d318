"""The graph's layout: what the loader writes, and the linker and the explorer read.

A build reaches Neo4j as a folder with `nodes/LABEL/*.parquet` and `relationships/TYPE/*.parquet`.
Columns are named as the bulk importer wants them. `:ID` counts from 0 through the labels in the
order of `NODES`; `:START_ID` and `:END_ID` refer to it. A `string[]` column is joined by
`ARRAY_DELIMITER`, and a `point` is like `{latitude:59.9,longitude:10.7}`. Every node also gets the
label `Wikiweave`.
"""

from enum import IntEnum, IntFlag
from typing import Final

from pydantic import BaseModel

GRAPH_FORMAT: Final = 2
ARRAY_DELIMITER: Final = "|"  # no title contains it

TYPES: Final = ("other", "person", "organisation", "place")
"""A concept's `type`, in the order of the loader's and the linker's arrays. The first wins ties."""

# What a build says of a concept, and a user may say otherwise. Dates are ISO 8601 strings, as
# exact as the article: `1879-03-14`, `1879-03` or `1879`.
_DESCRIBED: Final = (
    *("name", "type", "wikidata", "description"),
    *("birth_date", "death_date", "founding_date", "location:point"),
)
EDITABLE: Final = tuple(column.partition(":")[0] for column in _DESCRIBED)

NODES: Final = {
    # `number` equals `:ID`, and holds within one build. Concepts are numbered in the order of a
    # hash of their id, so the lowest numbers of any set are a uniform sample of it.
    # `titles` are like `de:Köln`: those of articles and link targets first, then those that
    # language links and lexicons give. `degree` counts incoming LINKS_TO.
    "Concept": ("id", "number", *_DESCRIBED, "titles:string[]", "degree"),
    # One for each concept, with its `number`. Each loaded language adds a column such as
    # `words_en`: see `cypher.packing`. The copies tell which of a concept's values users changed.
    "ConceptProfile": ("number", *_DESCRIBED, "profile"),
    "Article": ("wiki", "language", "title", "page_id", "abstract", "featured"),
    "Redirect": ("wiki", "title"),
    # Aligned across languages. `number` counts from 0 in each label; `size` counts members.
    "Category": ("id", "number", "name", "titles:string[]", "size"),
    "Portal": ("id", "number", "name", "titles:string[]", "size"),
    "List": ("id", "number", "name", "titles:string[]", "size"),
    # One for each language and exact text; `key` is its `name_key`. `linked` counts the pages
    # that use it as an anchor, red links included, and `found` also those that only have it in
    # their text. `popularity` is 1 more than the highest `degree` of a concept that has the name
    # from a title, redirect, language link or lexicon, and 0 if none has.
    "Name": ("language", "text", "key", "keyphraseness", "linked", "found", "popularity"),
    # Training text: `data` is a `Passage` as JSON. `rank` counts from 0, in random order.
    "Passage": ("rank", "kind", "language", "featured", "data"),
    # Long arrays in parts, which count from 0; see `Statistic`.
    "Statistic": ("name", "part", "values"),
    # One node; `data` is `Build` as JSON.
    "Build": ("id", "format", "data"),
}

RELATIONSHIPS: Final = {
    "DESCRIBES": (),
    "REDIRECTS_TO": (),
    "INTERLANGUAGE": ("source", "confidence"),
    "LINKS_TO": (),
    # A link in an infobox's field, once for each wiki that has it. Users' own have no `wiki`.
    "FACT": ("property", "wiki"),
    "IN_CATEGORY": (),
    "SUBCATEGORY_OF": (),
    "COVERS": (),
    "IN_PORTAL": (),
    "LISTS": (),
    # `count` is the number of pages that link the name to the concept, and 0 for a name that is
    # no anchor. `sources` are the lower-case names of `Source`.
    "MEANS": ("count", "sources:string[]"),
}

INTERNAL: Final = ("ConceptProfile", "Passage", "Statistic", "Build")
"""Nodes that serve the linker alone, and have no counterpart in the next build."""

TOTALLED: Final = {
    name: [column for column in columns if name != "Concept" or column not in _DESCRIBED]
    for name, columns in (NODES | RELATIONSHIPS).items()
    if name not in INTERNAL
}
"""The columns that `Build.totals` sums."""


class Source(IntFlag):
    """Where a name comes from."""

    TITLE = 1  # also without its qualifier
    REDIRECT = 2
    DISAMBIGUATION = 4
    ANCHOR = 8
    BOLD = 16
    LANGLINK = 32
    LEXICON = 64
    USER = 128


class Header(IntEnum):
    """The first numbers of a `profile`. The length of each `Section` follows, then the sections."""

    IN_DEGREE = 0
    OUT_DEGREE = 1
    ARTICLES = 2  # 0 for a concept that only links attest
    REFERRERS = 3  # concepts, lists, disambiguation pages and redirects that point to it


class Section(IntEnum):
    """Sorted numbers, of which a profile keeps the lowest `SECTION_SIZE`, so hubs cost no more."""

    IN_LINKS = 0
    OUT_LINKS = 1
    CATEGORIES = 2  # its own
    ANCESTORS = 3  # its own, and those up to `ANCESTOR_STEPS` above; the smallest `MOST_ANCESTORS`
    LISTS = 4
    PORTALS = 5


SECTION_SIZE: Final = 1024
ANCESTOR_STEPS: Final = 3
MOST_ANCESTORS: Final = 128

# How many words a concept keeps in a language: the strongest by tf-idf.
ARTICLE_WORDS: Final = 96
WINDOW_WORDS: Final = 48


class Statistic:
    """Names of `Statistic` nodes, whose `values` are packed numbers."""

    # By number: a concept's incoming and outgoing links, and the concepts that have the category
    # among their ancestors, are on the list, or are in the portal.
    DEGREES: Final = "degrees"
    OUT_DEGREES: Final = "out_degrees"
    CATEGORY_SIZES: Final = "category_sizes"
    LIST_SIZES: Final = "list_sizes"
    PORTAL_SIZES: Final = "portal_sizes"

    @staticmethod
    def vocabulary(language: str) -> str:
        """How many articles were counted, then sorted word ids, then their document frequencies.

        A word that is absent counts as seen once.
        """
        return f"vocabulary_{language}"

    @staticmethod
    def whole_articles(language: str) -> str:
        """All words of the articles that `namesake` passages link to, which Pilz's models read.

        How many concepts there are, their sorted numbers, where the entries of each start and those
        of the last end, then the entries as in `cypher.packing`.
        """
        return f"whole_articles_{language}"


STOP_WORD_SHARE: Final = 0.35
"""A word in a larger share of the articles is a stop word, and describes nothing."""

RED_LINK: Final = -1


class Passage(BaseModel):
    """A stretch of an article with its links, and what that article gave to the statistics.

    `kind` is `article` for the beginning of a random article, `namesake` for the surroundings
    of a link whose name several things share, and `red` for those of a recurring red link.
    """

    kind: str
    wiki: str
    language: str
    concept: int  # the number of the article's own concept
    featured: bool
    text: str
    # Start, end, the target's number or RED_LINK, and its title after redirects.
    links: list[tuple[int, int, int, str]]
    focus: int | None = None  # the index of the link that a `namesake` or `red` passage is about
    # Language, anchor, target and the window words that were counted, once for each anchor and
    # target: all of the concept's articles for an `article` passage, else those of `links`.
    # A target has one window in a language, which goes with the first of its anchors.
    contributions: list[tuple[str, str, int, list[int]]]


class Wiki(BaseModel):
    """A loaded wiki."""

    wiki: str
    language: str
    url: str
    date: str | None
    partial: bool
    fingerprint: str
    counts: dict[str, int]


class Build(BaseModel):
    """One whole graph. Caches are keyed by its id, which only the input decides."""

    id: str
    format: int = GRAPH_FORMAT
    wikis: list[Wiki]
    lexicons: list[str]  # like `de-en`
    names: dict[str, int]  # by language, loaded or not
    counts: dict[str, int]  # by label and by relationship type
    linking_concepts: int  # those with outgoing links: |W| in the measures of relatedness
    # By a name like `Article.abstract`, a sum that shows whether users changed the property: of
    # lengths, a list's as if joined, of integers, of truths, or of whole thousandths.
    totals: dict[str, int] = {}
    migrated: bool = False  # from format 1, so it has no facts, and its profiles have no `type`

    @property
    def packed_keys(self) -> list[str]:
        """The properties of a `ConceptProfile` that hold packed numbers."""
        return ["profile", *dict.fromkeys(f"words_{wiki.language}" for wiki in self.wikis)]
