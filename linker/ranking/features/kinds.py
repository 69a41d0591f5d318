"""Whether a candidate is the kind of thing that the words around its mention announce."""

import numpy as np

from wikiweave.language.phrases import token_hashes
from wikiweave.language.words import WINDOW
from wikiweave.linker.arrays import Floats, lengths_of, offsets_of
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.kinds import NEIGHBOURS, is_named, neighbours
from wikiweave.linker.knowledge.vocabulary import word_hashes
from wikiweave.linker.ranking.features import Features

_MOST_OCCURRENCES = 3
_TEMPERATURE = 2.0  # cues repeat one another, so their sum overstates them


def evidence(table: CandidateTable) -> tuple[Floats, Floats]:
    """For each term and kind, what the term's neighbours say for it, and what its windows do."""
    of_terms = [term.spans[:_MOST_OCCURRENCES] for term in table.terms]
    offsets = offsets_of(lengths_of(of_terms))
    cues = [
        cue
        for excerpt, spans in zip(table.term_excerpts, of_terms, strict=True)
        for span in spans
        for cue in neighbours(excerpt.text, *span)
    ]
    terms, places = table.occurrences.windows(WINDOW, _MOST_OCCURRENCES)
    windows = word_hashes(table.occurrences.words[places])

    scale = np.sqrt(np.diff(offsets), dtype=np.float32)[:, None]
    return (
        table.kinds.evidence(token_hashes(cues), NEIGHBOURS * offsets) / scale,
        table.kinds.evidence(windows, terms.searchsorted(np.arange(len(offsets)))) / scale,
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
