"""A wiki of a few pages has too few links to teach the network that a title is a name."""

import numpy as np

from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.tagger.features import Evidence
from wikiweave.linker.mentions.tagger.spans import Span
from wikiweave.linker.mentions.tagger.words import Words

SMALL_WIKI = 500  # articles


def with_titles(
    spans: list[Span], words: Words, evidence: Evidence, probability: float
) -> list[Span]:
    """Also the titles between them that have capitals here, and that the wiki writes so too."""
    firsts, lasts, entries = evidence.matches
    lower, capital = evidence.usage[firsts, :2].T
    is_title = (entries[:, Column.POPULARITY] > 0) & (entries[:, Column.NATIVE] > 0)
    has_capitals = words.capitals[firsts] & words.capitals[lasts - 1]
    capitalises_nouns = np.array([each.language in CAPITALISE_NOUNS for each in words.excerpts])
    is_noun = capitalises_nouns[words.excerpt_of[firsts]] & (entries[:, SHARES].argmax(axis=1) == 0)
    is_word = (lasts - firsts == 1) & ((lower > capital) | is_noun)

    taken = {word for span in spans for word in range(span.first, span.last)}
    added = []
    for match in np.flatnonzero(is_title & has_capitals & ~is_word)[::-1].tolist():
        covered = range(firsts[match], lasts[match])
        if taken.isdisjoint(covered):
            taken.update(covered)
            added.append(Span(covered.start, covered.stop, probability))
    return sorted(spans + added)
