"""The pairwise measures of HITS 3.4.2, for all pairs at once by sparse products.

Each gives a value for each cell of its `Pairs`.
"""

import numpy as np

from wikiweave.cypher.layout import SECTION_SIZE, Header, Section
from wikiweave.language.runs import run_starts
from wikiweave.linker.arrays import Floats, Ints, divide, keyed, matches
from wikiweave.linker.knowledge.vectors import MOST_PROBES, Vectors
from wikiweave.linker.pairs import Pairs

_SMOOTHING = 0.1  # links


def shared_links(vectors: Vectors) -> Floats:
    """For each two concepts, how many articles link to both.

    A hub's profile holds the lowest-numbered of its links, a uniform sample. Below the lower of
    two samples' ends both are complete, so the overlap there scales up to an unbiased estimate.
    Where few of the smaller concept's links lie below that end, its first ones are looked up in
    `Hubs` instead, which is exact for a concept of up to `MOST_PROBES` links.
    """
    pairs = vectors.pairs
    shared = vectors.space(Section.IN_LINKS).products(pairs)
    degrees = vectors.headers[:, Header.IN_DEGREE].astype(np.float32)
    sizes = vectors.sizes[:, Section.IN_LINKS]
    is_hub = (degrees > sizes) & (sizes >= SECTION_SIZE - 1)
    if not is_hub.any():
        return shared
    sampled = np.where(is_hub, divide(sizes, degrees), 1).astype(np.float32)
    (cells,) = pairs.of_right(is_hub).nonzero()
    others, hubs = pairs.left[cells], pairs.right[cells]
    mirrored, most = pairs.at(hubs, others), np.minimum(degrees[others], degrees[hubs])
    seen = np.minimum(sampled[others], sampled[hubs])
    shared[cells] = shared[mirrored] = np.minimum(shared[cells] / seen, most)

    probed = np.minimum(MOST_PROBES / np.maximum(degrees[others], 1), 1)
    found = np.minimum(vectors.probed_links(np.flatnonzero(is_hub))[cells] / probed, most)
    better = (probed > seen) & (degrees[others] < degrees[hubs])
    shared[cells[better]] = shared[mirrored[better]] = found[better]
    return shared


def link_distance(one: Floats | Ints, other: Floats | Ints, shared: Floats, total: int) -> Floats:
    """Milne and Witten's distance between sets of those sizes, and 1 without a shared member."""
    left, right = (np.log(np.maximum(sizes, 1), dtype=np.float32) for sizes in (one, other))
    above = np.maximum(left, right) - np.log(np.maximum(shared, 1))
    below = np.float32(np.log(max(total, 1))) - np.minimum(left, right)
    return np.where(shared > 0, divide(above, below), np.float32(1))


def in_link_relatedness(vectors: Vectors, shared: Floats) -> Floats:
    """Measure a."""
    degrees = vectors.headers[:, Header.IN_DEGREE].astype(np.float32)
    total = vectors.knowledge.build.linking_concepts
    return np.clip(1 - link_distance(*vectors.pairs.ends(degrees), shared, total), 0, 1)


def lift(vectors: Vectors, shared: Floats) -> Floats:
    """The logarithm of how much more often two concepts are linked together than by chance.

    Unlike measure a, it gives a hub nothing for the links that it shares with everything, and it
    is negative for two well-linked concepts that never meet.
    """
    degrees = vectors.headers[:, Header.IN_DEGREE].astype(np.float32)
    total = max(vectors.knowledge.build.linking_concepts, 1)
    expected = np.multiply(*vectors.pairs.ends(degrees)) / total
    logarithms: Floats = np.log((shared + _SMOOTHING) / (expected + _SMOOTHING))
    return logarithms


def cosines(vectors: Vectors, section: Section) -> Floats:
    """Measure b for OUT_LINKS and c for ANCESTORS: the cosine of idf-weighted vectors."""
    pairs, rows = vectors.pairs, np.arange(len(vectors.numbers))
    products = vectors.space(section).products(pairs, vectors.idf(section))
    norms = np.sqrt(products[pairs.at(rows, rows)])
    return divide(products, np.multiply(*pairs.ends(norms)))


def preference(counts: Floats, between: Ints, pairs: Pairs) -> Floats:
    """Measure d: how much the left concept prefers the right one among that term's candidates.

    `between` numbers each pair's two terms.
    """
    firsts = run_starts(keyed(pairs.left, between))
    totals = np.add.reduceat(counts, firsts)
    return divide(counts, totals.repeat(np.diff(firsts, append=len(pairs))))


def cooccurrence(counts: Floats, between: Ints) -> Floats:
    """Measure e: a pair's share of its two terms' co-occurrences, against chance."""
    totals = np.bincount(between, counts).astype(np.float32)
    chances = divide(np.ones_like(totals), np.bincount(between).astype(np.float32))
    probabilities: Floats = np.exp(divide(counts, totals.take(between)) - chances.take(between) - 1)
    return probabilities


def direct_links(vectors: Vectors) -> Floats:
    """1 where the left concept links to the right one."""
    sets, keys = vectors.sets(Section.OUT_LINKS), keyed(vectors.groups, vectors.numbers)
    order, owners = np.argsort(keys), sets.owners
    found, targets = matches(keys[order], keyed(vectors.groups[owners], sets.members))
    links: Floats = np.zeros(len(vectors.pairs), np.float32)
    links[vectors.pairs.at(owners[found], order[targets])] = 1
    return links
