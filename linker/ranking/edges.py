"""The weights of the n-partite graph's edges: what two candidates add to each other's log-odds."""

import numpy as np

from wikiweave.linker.arrays import Floats
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.features import Features
from wikiweave.linker.ranking.features.pairwise import PairMeasures


def ties(table: CandidateTable, pairs: PairMeasures, *, own: bool) -> Features:
    """The paper's measures, and with `own` ours: the same for both ends, and 0 if unrelated."""
    measures, mirrored = pairs.measures, table.pairs.mirrored
    found = {
        "in_links": measures["in_links"],
        "out_links": np.sqrt(measures["out_links"]),
        "categories": measures["categories"],
        "preference": measures["preference"] + measures["preference"].take(mirrored),
        "cooccurrence": measures["cooccurrence"] * (measures["shared"] > 0),
    }
    if not own:
        return found
    kinds = table.kind_of[table.concept_of]
    rarities = table.pairs.of_left(-np.log(table.kinds.shares[kinds]))
    return found | {
        "link": measures["link"] + measures["link"].take(mirrored),
        "lift": np.maximum(measures["lift"], 0),
        # Two clubs say more for each other than two people do.
        "kind": np.equal(*table.pairs.ends(kinds)) * rarities,
    }


def reaches(table: CandidateTable, pairs: PairMeasures) -> Features:
    """A tie counts once across the excerpt, and once more where the mentions are close.

    The more terms there are, the less it counts, so that a long text's edges do not drown its
    nodes.
    """
    counts = pairs.counts & pairs.counts.take(table.pairs.mirrored)
    near = pairs.nearness**2 * counts
    shares = (1 / np.diff(table.offsets)[table.term_of]).astype(np.float32)
    crowd = 1 / np.sqrt(1 + table.pairs.times(near, shares))
    terms = np.bincount(table.excerpt_of)[table.row_excerpts].astype(np.float32)
    return {
        "far": counts / table.pairs.of_left(np.sqrt(terms)),
        "near": near * np.multiply(*table.pairs.ends(crowd)),
    }


def edge_weights(table: CandidateTable, pairs: PairMeasures, model: Model) -> Floats:
    # An older model has none where the graph is too small to learn them.
    learned = model.arrays.get("ties.weights", np.zeros(0)).tolist()
    weights = dict(zip(model.info.features.get("ties", []), learned, strict=True))
    tied = ties(table, pairs, own=model.method.clique == "feature")
    edges = np.zeros(pairs.counts.shape, np.float32)
    for reach, scale in reaches(table, pairs).items():
        total = np.zeros_like(edges)
        for name, tie in tied.items():
            if weight := weights.get(f"{name}_{reach}"):
                total += weight * tie
        edges += scale * total
    return edges
