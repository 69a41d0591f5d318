"""One build's concepts, as a reader of one language sees them."""

from collections.abc import Iterable, Sequence
from itertools import count
from weakref import WeakKeyDictionary

import numpy as np

from wikiweave.cypher.layout import Header, Section, Statistic
from wikiweave.cypher.queries import explore, linking
from wikiweave.explore.models import Edge, Node, Summary
from wikiweave.linker.arrays import Ints
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept, profile_of
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.ranking.relatedness import direct_links

_WITHOUT_WORDS = ""  # no language has this code
_BEST_KNOWN = 2_000

_best_known: WeakKeyDictionary[Knowledge, Ints] = WeakKeyDictionary()


class View:
    """It serves one call. Users' own concepts get negative numbers, which hold for as long."""

    def __init__(self, knowledge: Knowledge, language: str | None) -> None:
        self.knowledge = knowledge
        self.graph = knowledge.graph
        self.language = language
        self.wikis = knowledge.wikis(language) if language else []
        self.degrees = knowledge.statistic(Statistic.DEGREES)
        self._own_numbers = count(-1, -1)

    def by_number(self, numbers: Iterable[int]) -> list[Concept]:
        return list(self.knowledge.concepts(map(int, numbers), _WITHOUT_WORDS).values())

    def by_id(self, ids: Iterable[str]) -> dict[str, Concept]:
        """Those of the concepts that the graph has."""
        ids = list(dict.fromkeys(ids))
        built = self.by_number(self.knowledge.reader.numbers(ids).values())
        found = {concept.id: concept for concept in built}
        for id_, name, kind, wikidata, titles, related in explore.own_concepts(
            self.graph, [id_ for id_ in ids if id_ not in found]
        ):
            outward = np.unique(np.array(related, np.uint32))
            profile = profile_of([0, len(outward), 0, 0], {Section.OUT_LINKS: outward})
            number = next(self._own_numbers)
            found[id_] = Concept(
                number, id_, name, kind or "other", wikidata, titles, profile, bytes(4)
            )
        return found

    def most_linked(self, numbers: Ints, limit: int) -> Ints:
        order = np.argsort(-self.degrees[numbers].astype(np.int64), kind="stable")
        return numbers[order[:limit]]

    def best_known(self) -> Ints:
        """The build's most linked concepts. They are kept, since finding them reads all degrees."""
        if self.knowledge not in _best_known:
            everyone = np.arange(len(self.degrees))
            if len(everyone) > _BEST_KNOWN:
                everyone = np.sort(np.argpartition(self.degrees, -_BEST_KNOWN)[-_BEST_KNOWN:])
            _best_known[self.knowledge] = self.most_linked(everyone, _BEST_KNOWN)
        return _best_known[self.knowledge]

    def node(self, concept: Concept) -> Node:
        return Node(
            id=concept.id,
            title=concept.title_in(self.wikis),
            kind=concept.type,
            degree=concept.header()[Header.IN_DEGREE],
            own=concept.number < 0,
        )

    def group(self, group: explore.Group) -> Node:
        titles = dict(entry.split(":", 1) for entry in group.titles)
        title = next((titles[wiki] for wiki in self.wikis if wiki in titles), group.name)
        return Node(id=group.id, title=title, kind=group.kind, degree=group.size)

    def page(self, concept: Concept) -> explore.Page:
        """With the groups first that the reader's wiki has, and that lead to other concepts."""
        page = explore.page(self.graph, concept.id)
        wikis = tuple(f"{wiki}:" for wiki in self.wikis or list(concept.titles_by_wiki())[:1])

        def rank(group: explore.Group) -> tuple[bool, bool]:
            return not any(title.startswith(wikis) for title in group.titles), group.size < 2

        page.groups.sort(key=rank)
        return page

    def summaries(self, concepts: Sequence[Concept]) -> list[Summary]:
        ids = [concept.id for concept in concepts]
        abstracts = linking.abstracts(self.graph, ids, self.language or "")
        return [Summary(**dict(self.node(c)), abstract=abstracts.get(c.id)) for c in concepts]

    def edges(self, concepts: Sequence[Concept]) -> list[Edge]:
        """The links among some concepts. Each is in its source's profile, or in its target's."""
        if not concepts:
            return []
        vectors = Vectors(concepts, self.knowledge)
        sources, targets = vectors.pairs.matrix(direct_links(vectors)).nonzero()
        pairs = set(zip(sources.tolist(), targets.tolist(), strict=True))
        numbers = np.array([concept.number for concept in concepts])
        for target, concept in enumerate(concepts):
            linking_in = np.isin(numbers, concept.sections()[Section.IN_LINKS])
            pairs.update((source, target) for source in np.flatnonzero(linking_in).tolist())
        return [Edge(source=concepts[a].id, target=concepts[b].id) for a, b in sorted(pairs)]


def linked_with(concept: Concept) -> Ints:
    """The numbers of the concepts that link to it or that it links to; of a hub, a sample."""
    sections = concept.sections()
    return np.union1d(sections[Section.IN_LINKS], sections[Section.OUT_LINKS])
