"""The pairwise measures of HITS 3.4.2, for all pairs at once by sparse products."""

import numpy as np

from wikiweave.cypher.layout import SECTION_SIZE, Header, Section
from wikiweave.linker.arrays import Floats, Ints, contains, divide, reduce_runs
from wikiweave.linker.knowledge.vectors import MOST_PROBES, Vectors

_SMOOTHING = 0.1  # links


def shared_links(vectors: Vectors) -> Floats:
    """For each two concepts, how many articles link to both.

    A hub's profile holds the lowest-numbered of its links, a uniform sample. Below the lower of
    two samples' ends both are complete, so the overlap there scales up to an unbiased estimate.
    Where few of the smaller concept's links lie below that end, its first ones are looked up in
    `Hubs` instead, which is exact for a concept of up to `MOST_PROBES` links.
    """
    shared = vectors.space(Section.IN_LINKS).products()
    degrees = vectors.headers[:, Header.IN_DEGREE].astype(np.float32)
    sizes = vectors.sizes[:, Section.IN_LINKS]
    is_hub = (degrees > sizes) & (sizes >= SECTION_SIZE - 1)
    if not is_hub.any():
        return shared
    sampled = np.where(is_hub, divide(sizes, degrees), 1).astype(np.float32)
    seen = np.minimum.outer(sampled, sampled)
    found = np.zeros_like(shared)
    found[:, is_hub] = vectors.probed_links(np.flatnonzero(is_hub))
    probed = np.minimum(MOST_PROBES / np.maximum(degrees, 1), 1)[:, None]
    better = is_hub & (probed > seen) & np.less.outer(degrees, degrees)
    estimates = np.where(better, found / probed, shared / seen)
    shared = np.where(better.T, estimates.T, estimates)
    return shared.clip(max=np.minimum.outer(degrees, degrees))


def link_distance(
    rows: Floats | Ints, columns: Floats | Ints, shared: Floats, total: int
) -> Floats:
    """Milne and Witten's distance between sets of those sizes, and 1 without a shared member."""
    left, right = (np.log(np.maximum(sizes, 1), dtype=np.float32) for sizes in (rows, columns))
    above = np.maximum.outer(left, right) - np.log(np.maximum(shared, 1))
    below = np.float32(np.log(max(total, 1))) - np.minimum.outer(left, right)
    return np.where(shared > 0, divide(above, below), np.float32(1))


def in_link_relatedness(vectors: Vectors, shared: Floats) -> Floats:
    """Measure a."""
    degrees, total = vectors.headers[:, Header.IN_DEGREE], vectors.knowledge.build.linking_concepts
    return np.clip(1 - link_distance(degrees, degrees, shared, total), 0, 1)


def lift(vectors: Vectors, shared: Floats) -> Floats:
    """The logarithm of how much more often two concepts are linked together than by chance.

    Unlike measure a, it gives a hub nothing for the links that it shares with everything, and it
    is negative for two well-linked concepts that never meet.
    """
    degrees = vectors.headers[:, Header.IN_DEGREE].astype(np.float32)
    expected = np.outer(degrees, degrees) / max(vectors.knowledge.build.linking_concepts, 1)
    logarithms: Floats = np.log((shared + _SMOOTHING) / (expected + _SMOOTHING))
    return logarithms


def cosines(vectors: Vectors, section: Section) -> Floats:
    """Measure b for OUT_LINKS and c for ANCESTORS: the cosine of idf-weighted vectors."""
    products = vectors.space(section).products(vectors.idf(section))
    norms = np.sqrt(products.diagonal())
    return divide(products, np.outer(norms, norms))


def preference(counts: Floats, offsets: Ints) -> Floats:
    """Measure d: how much the row's concept prefers the column's among that term's candidates."""
    by_term = reduce_runs(np.add, counts.T, offsets).T
    return divide(counts, np.repeat(by_term, np.diff(offsets), axis=1))


def cooccurrence(counts: Floats, offsets: Ints) -> Floats:
    """Measure e: a pair's share of its two terms' co-occurrences, against chance."""
    sizes = np.diff(offsets)
    totals = reduce_runs(np.add, reduce_runs(np.add, counts, offsets).T, offsets).T
    share = divide(counts, np.repeat(np.repeat(totals, sizes, axis=0), sizes, axis=1))
    chance = (1 / np.repeat(sizes, sizes)).astype(np.float32)
    probabilities: Floats = np.exp(share - np.outer(chance, chance) - 1)
    return probabilities


def direct_links(vectors: Vectors) -> Floats:
    """1 where the row's concept links to the column's."""
    sets = vectors.sets(Section.OUT_LINKS)
    order = np.argsort(vectors.numbers)
    numbers = vectors.numbers[order]
    inside = contains(numbers, sets.members)
    links: Floats = np.zeros((len(numbers), len(numbers)), np.float32)
    links[sets.owners[inside], order[numbers.searchsorted(sets.members[inside])]] = 1
    return links
