"""Users' own entities, given the counts, links and words that Wikipedia's concepts have.

They are numbered on from the build's concepts. Their profiles hold only the build's numbers.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import ARTICLE_WORDS, WINDOW_WORDS, Section, Source, Statistic
from wikiweave.cypher.packing import (
    PackedWords,
    counts_of,
    words_of,
)
from wikiweave.cypher.queries.own import Stored
from wikiweave.documents.entity_files import OwnEntity
from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.language.phrases import PhraseTable
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import words
from wikiweave.linker.knowledge.concepts import Concept, Name, Names, profile_of

if TYPE_CHECKING:
    from wikiweave.linker.knowledge.base import Knowledge

UNRIVALLED_LINKS = 50
"""An own name counts as linked this often, or else as often as its commonest rival."""

MOST_RELATED = 16
_BORROWED = 256  # of each section, from all related concepts together
_BORROWED_WORDS = 16
_DESCRIBED = 4  # how much more a word of the description counts than a borrowed one

Numbers = NDArray[np.uint32]


class OwnEntities:
    """Thread-safe. A concept is made when it is first a candidate in a language."""

    def __init__(self, knowledge: "Knowledge", stored: Stored) -> None:
        self._knowledge = knowledge
        self._built = stored.numbers
        degrees = knowledge.statistic(Statistic.DEGREES)
        self.degrees = np.concatenate((degrees, np.ones(len(stored.entities), degrees.dtype)))
        self._entities = dict(enumerate(stored.entities, len(degrees)))
        self.numbers = {entity.id: number for number, entity in self._entities.items()}
        names: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for number, entity in self._entities.items():
            for text in dict.fromkeys((*entity.names, without_qualifier(entity.name))):
                names[name_key(text)][text].append(number)
        self.names: Mapping[str, Mapping[str, list[int]]] = dict(names)  # by key, then by text
        self.phrases = PhraseTable.build(key.split(" ") for key in names)

    def concepts(self, numbers: Sequence[int], language: str) -> Iterator[Concept]:
        entities = {number: self._entities[number] for number in numbers}
        related = {number: self._related(entity) for number, entity in entities.items()}
        known = self._knowledge.concepts({n for ns in related.values() for n in ns}, language)
        for number, entity in entities.items():
            others = [known[other] for other in related[number]]
            profile, bags = _profile(others), self._words(entity, others, language)
            is_typed = entity.type != "other"  # which is the default
            yield Concept(
                number, entity.id, entity.name, entity.type, None, [], profile, bags, is_typed
            )

    def _own_related(self, entity: OwnEntity) -> list[OwnEntity]:
        numbers = (self.numbers[id_] for id_ in entity.related if id_ in self.numbers)
        return [self._entities[number] for number in numbers][:MOST_RELATED]

    def _related(self, entity: OwnEntity) -> list[int]:
        """Wikipedia's concepts that it is related to, itself or through another own entity."""
        ids = (id_ for each in (entity, *self._own_related(entity)) for id_ in each.related)
        numbers = dict.fromkeys(self._built[id_] for id_ in ids if id_ in self._built)
        return list(numbers)[:MOST_RELATED]

    def _words(self, entity: OwnEntity, related: list[Concept], language: str) -> bytes:
        vocabulary, wikis = self._knowledge.vocabulary(language), self._knowledge.wikis(language)

        def strongest(counts: Counter[int], limit: int) -> Counter[int]:
            ids = np.array(sorted(counts), np.uint32)
            weights = vocabulary.idf(ids) * np.array([counts[word] for word in ids.tolist()])
            order = np.argsort(-weights, kind="stable")[:limit]
            return Counter({word: counts[word] for word in ids[order[weights[order] > 0]].tolist()})

        borrowed: Counter[int] = Counter()
        for concept in related:
            entries = PackedWords.from_bytes(concept.words).article
            its = zip(words_of(entries).tolist(), counts_of(entries).tolist(), strict=True)
            borrowed.update(dict(its))
        counts = Counter(strongest(borrowed, _BORROWED_WORDS).keys())
        titles = [concept.title_in(wikis) for concept in related]
        others = [other.name for other in self._own_related(entity)]
        text = "\n".join((str(entity.description), *titles, *others))
        counts.update(words(text, tokenize(text), language).ids.tolist() * _DESCRIBED)
        article, windows = strongest(counts, ARTICLE_WORDS), strongest(counts, WINDOW_WORDS)
        return PackedWords.of_counts(article, windows).to_bytes()


def _profile(related: list[Concept]) -> bytes:
    """That of an article which links to the related concepts, and stands where they do."""
    parts: dict[Section, list[Numbers]] = {section: [] for section in Section}
    for concept in related:
        for section, members in concept.sections().items():
            # Evenly spaced, since the lowest numbers are in the sample of every hub.
            step = max(1, -(-len(members) * len(related) // _BORROWED))
            parts[section].append(members[::step])
    parts[Section.OUT_LINKS] = []
    themselves = np.array([concept.number for concept in related], np.uint32)
    parts[Section.IN_LINKS].append(themselves)
    parts[Section.OUT_LINKS].append(themselves)
    sections = {section: np.unique(np.concatenate(its)) for section, its in parts.items() if its}
    degree = len(sections[Section.IN_LINKS])
    return profile_of([degree, len(related), 1, degree], sections)


def with_own(names: Names, own: OwnEntities | None, language: str) -> Names:
    return Overlay(names, own, language) if own else names


@dataclass(frozen=True)
class Overlay(Mapping[str, list[Name]]):
    """Wikipedia's names with the own ones before them, which count as names in any language."""

    names: Mapping[str, list[Name]]
    own: OwnEntities
    language: str

    def __getitem__(self, key: str) -> list[Name]:
        names = self.names[key]
        if key not in self.own.names:
            return names
        rivals: Counter[int] = Counter()
        for name in names:
            if name.language == self.language:
                rivals.update({number: count for number, count, _ in name.meanings})
        count = max(1, *rivals.values()) if rivals else UNRIVALLED_LINKS
        own = []
        for text, numbers in self.own.names[key].items():
            meanings = [(number, count, int(Source.USER)) for number in numbers]
            links = count * len(numbers)
            own.append(Name(self.language, text, links, links, meanings))
        return own + names

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)
