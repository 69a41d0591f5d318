"""All words of the articles that Pilz's models learn from; other concepts keep the strongest."""

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import Statistic
from wikiweave.cypher.packing import Entries, PackedWords
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept


def article_entries(knowledge: Knowledge, concept: Concept, language: str) -> Entries:
    """As much of the concept's article as the graph has, as in `cypher.packing`."""
    whole = entries_in(knowledge.statistic(Statistic.whole_articles(language)), concept.number)
    return whole if len(whole) else PackedWords.from_bytes(concept.words).article


def entries_in(statistic: NDArray[np.uint32], number: int) -> Entries:
    """Empty for most concepts, and for all in a graph that was built without the statistic."""
    if not len(statistic):
        return statistic
    count = int(statistic[0])
    numbers, bounds, entries = np.split(statistic[1:], (count, 2 * count + 1))
    first, last = numbers.searchsorted(np.array((number, number + 1), np.uint32))
    found: Entries = entries[bounds[first] : bounds[last]]
    return found
