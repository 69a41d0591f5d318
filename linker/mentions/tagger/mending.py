"""What a network that sees seven words gets wrong, and the rest of the text or the wiki knows."""

from itertools import pairwise
from math import log

import numpy as np

from wikiweave.cypher.layout import STOP_WORD_SHARE, TYPES
from wikiweave.linker.arrays import Floats, ranges
from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.tagger.features import Matches
from wikiweave.linker.mentions.tagger.network import Place
from wikiweave.linker.mentions.tagger.spans import Span
from wikiweave.linker.mentions.tagger.words import DASH, Gap, Words

_LEAST_FOR_REPEAT = log(0.03)
_LEAST_FOR_END = log(0.15)
_MENDED_PROBABILITY = 0.7
_WELL_KNOWN = 20  # links to a place


def with_repeats(
    spans: list[Span], words: Words, places: Floats, frequencies: Floats
) -> list[Span]:
    """Also the doubtful words that begin or end a name elsewhere in their excerpt."""
    if not spans:
        return spans
    firsts, lasts = np.array([span[:2] for span in spans]).T
    doubtful = words.capitals & (places[:, Place.ALONE] > _LEAST_FOR_REPEAT)
    doubtful &= (words.records["length"] > 2) & (frequencies < STOP_WORD_SHARE)
    doubtful[ranges(firsts, lasts - firsts)] = False
    spellings = words.excerpt_of << 32 | words.records["lower"]
    candidates = np.flatnonzero(doubtful)
    repeats = candidates[np.isin(spellings[candidates], spellings[np.append(firsts, lasts - 1)])]
    return sorted(spans + [Span(word, word + 1, _MENDED_PROBABILITY) for word in repeats.tolist()])


def with_strange_ends(spans: list[Span], words: Words, places: Floats, lower: Floats) -> list[Span]:
    """A name goes on into a doubtful capitalised word that the wiki never has in `lower` case."""
    goes_on = words.capitals & (lower == 0) & (places[:, Place.LAST] > _LEAST_FOR_END)
    goes_on &= words.before["kind"] == Gap.SPACE
    goes_on[[span.first for span in spans]] = False
    ends = set(np.flatnonzero(goes_on).tolist())
    return [
        Span(first, last + 1, min(probability, _MENDED_PROBABILITY))
        if last in ends
        else Span(first, last, probability)
        for first, last, probability in spans
    ]


def with_routes_parted(spans: list[Span], words: Words, matches: Matches) -> list[Span]:
    """`Paris-Berlin` is two places, unless the wiki knows it as one, like `Baden-Württemberg`."""
    dashes = np.flatnonzero((words.before["hash"] == DASH) & words.capitals).tolist()
    if not dashes:
        return spans
    firsts, lasts, entries = matches
    is_place = entries[:, SHARES].argmax(axis=1) == TYPES.index("place")
    is_place &= entries[:, Column.LINKED] >= _WELL_KNOWN
    bounds = zip(firsts.tolist(), lasts.tolist(), strict=True)
    known, after_dash = dict(zip(bounds, is_place.tolist(), strict=True)), set(dashes)
    parted = []
    for span in spans:
        first, last, probability = span
        cuts = [first, *sorted(after_dash.intersection(range(first + 1, last))), last]
        parts = list(pairwise(cuts))
        is_route = (first, last) not in known and all(map(known.get, parts))
        parted += [Span(*part, probability) for part in parts] if is_route else [span]
    return parted
