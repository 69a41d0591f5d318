"""Names and concepts as the linker holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import Header, Section, Source
from wikiweave.language.folding import name_key, without_qualifier

FIRST_SECTION = len(Header) + len(Section)

# Plain integers, since arithmetic on flags is slow and these are tested for every meaning.
TITLE = int(Source.TITLE)
TITLE_LIKE = int(Source.TITLE | Source.REDIRECT | Source.LANGLINK | Source.LEXICON | Source.USER)


class Name(NamedTuple):
    language: str
    text: str
    linked: int
    found: int
    meanings: list[tuple[int, int, int]]  # a concept's number, its count, its `Source` flags


Names: TypeAlias = Mapping[str, list[Name]]
"""By key."""


class Title(NamedTuple):
    text: str
    key: str  # without the qualifier
    tokens: list[str]  # folded, the qualifier's last
    qualifier: int  # how many tokens it has

    @classmethod
    def of(cls, text: str) -> "Title":
        bare = without_qualifier(text)
        key = name_key(bare)
        qualifier = name_key(text[len(bare) :]).split() if bare != text else []
        return cls(text, key, key.split(" ") + qualifier, len(qualifier))


@dataclass(slots=True)
class Concept:
    number: int
    id: str
    name: str
    type: str
    wikidata: str | None
    titles: list[str]  # like `de:Köln`
    profile: bytes  # as in `cypher.layout`
    words: bytes  # in one language
    has_users_type: bool = False
    disagreements: NDArray[np.float32] | None = None  # kept by `linker.ranking.pilz`
    kind: int | None = None  # kept by `linker.knowledge.kinds`
    _title: Title | None = field(default=None, repr=False)

    def titles_by_wiki(self) -> dict[str, str]:
        titles: dict[str, str] = {}
        for entry in self.titles:
            wiki, _, title = entry.partition(":")
            titles.setdefault(wiki, title)
        return titles

    def title_in(self, wikis: list[str]) -> str:
        """The title in the first of those wikis that has one, else the concept's name."""
        for wiki in wikis:
            for entry in self.titles:
                if entry.startswith(wiki) and entry[len(wiki)] == ":":
                    return entry[len(wiki) + 1 :]
        return self.name

    def title(self, wikis: list[str]) -> Title:
        """`title_in`, analysed. It is kept, as a concept is held for one language."""
        if self._title is None:
            self._title = Title.of(self.title_in(wikis))
        return self._title

    def header(self) -> list[int]:
        numbers: list[int] = np.frombuffer(self.profile, "<u4", len(Header)).tolist()
        return numbers

    def is_established(self) -> bool:
        """Whether an article or a translation vouches for it, and not just links."""
        return len(self.titles) > 1 or self.header()[Header.ARTICLES] > 0

    def sections(self) -> dict[Section, NDArray[np.uint32]]:
        numbers = np.frombuffer(self.profile, "<u4")
        ends = np.cumsum(numbers[len(Header) : FIRST_SECTION]).tolist()
        body = numbers[FIRST_SECTION:]
        return {
            section: body[start:end]
            for section, start, end in zip(Section, [0, *ends], ends, strict=False)
        }


def profile_of(header: list[int], sections: Mapping[Section, NDArray[np.uint32]]) -> bytes:
    """The inverse of `Concept.header` and `Concept.sections`; a missing section is empty."""
    parts = [sections.get(section, np.empty(0, np.uint32)) for section in Section]
    lengths = np.array([*header, *map(len, parts)], np.uint32)
    return np.concatenate([lengths, *parts]).astype("<u4").tobytes()
