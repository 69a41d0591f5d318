"""Whether a candidate is the kind of thing that the words around its mention announce."""

import numpy as np

from wikiweave.language.phrases import token_hashes
from wikiweave.language.words import WINDOW
from wikiweave.linker.arrays import Floats, offsets_of, ranges
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.kinds import NEIGHBOURS, is_named, neighbours
from wikiweave.linker.knowledge.vocabulary import word_hashes
from wikiweave.linker.ranking.features import Features

_MOST_OCCURRENCES = 3
_TEMPERATURE = 2.0  # cues repeat one another, so their sum overstates them


def evidence(table: CandidateTable) -> tuple[Floats, Floats]:
    """For each term and kind, what the term's neighbours say for it, and what its windows do."""
    text, (words, starts) = table.excerpt.text, table.excerpt.words
    of_terms = [term.spans[:_MOST_OCCURRENCES] for term in table.terms]
    spans = [span for its in of_terms for span in its]
    offsets = offsets_of(np.array(list(map(len, of_terms)), np.int64))
    cues = token_hashes([cue for span in spans for cue in neighbours(text, *span)])

    firsts, lasts = starts.searchsorted(np.array(spans).reshape(-1, 2)).T
    begins = np.column_stack((np.maximum(firsts - WINDOW, 0), lasts)).ravel()
    sizes = np.column_stack((firsts, np.minimum(lasts + WINDOW, len(words)))).ravel() - begins
    windows = word_hashes(words[ranges(begins, sizes)])

    scale = np.sqrt(np.diff(offsets), dtype=np.float32)[:, None]
    return (
        table.kinds.evidence(cues, NEIGHBOURS * offsets) / scale,
        table.kinds.evidence(windows, offsets_of(sizes)[2 * offsets]) / scale,
    )


def kinds(table: CandidateTable) -> Features:
    by_neighbours, by_windows = evidence(table)
    both, shares = (by_neighbours + by_windows) / _TEMPERATURE, table.kinds.shares
    posterior = np.exp(both - both.max(axis=1, keepdims=True)) * shares
    posterior /= posterior.sum(axis=1, keepdims=True)
    ratios = np.log(posterior / shares + 1e-3)
    own = table.kind_of[table.concept_of]
    return {
        "kinds.ratio": ratios[table.term_of, own],
        "kinds.neighbours": by_neighbours[table.term_of, own],
        "kinds.certainty": (posterior * ratios).sum(axis=1)[table.term_of],
        "kinds.named": is_named(own).astype(np.float32),
    }
