"""Context fit on the level of words (HITS 3.3, feature 3b; Pilz 4.1.1)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wikiweave.language.words import WINDOW
from wikiweave.linker.arrays import Floats, Ints, divide, offsets_of, ranges, reduce_runs
from wikiweave.linker.candidates.table import MOST_OCCURRENCES, CandidateTable
from wikiweave.linker.knowledge.vectors import Bags, Sets
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.ranking.features import Features

WIDE_WINDOW = 25


class Contexts(NamedTuple):
    """Unit tf-idf vectors of some contexts, as a matrix over the excerpt's distinct words."""

    words: Ints
    weights: Floats


def contexts(
    table: CandidateTable, vocabulary: Vocabulary, widths: Sequence[int | None]
) -> Contexts:
    """For each width and term, the words around the term; for None, all of the excerpt's."""
    ids, starts = table.excerpt.words
    distinct, columns = np.unique(ids, return_inverse=True)
    occurrences = np.array(
        [(t, *span) for t, term in enumerate(table.terms) for span in term.spans[:MOST_OCCURRENCES]]
    ).reshape(-1, 3)
    firsts, lasts = starts.searchsorted(occurrences[:, 1:]).T
    counts = np.zeros((len(widths), len(table.terms), len(distinct)), np.float32)
    for layer, width in zip(counts, widths, strict=True):
        if width is None:
            layer[:] = np.bincount(columns)
            continue
        begins = np.concatenate((np.maximum(firsts - width, 0), lasts))
        sizes = np.concatenate((firsts, np.minimum(lasts + width, len(ids)))) - begins
        terms = np.repeat(np.tile(occurrences[:, 0], 2), sizes)
        np.add.at(layer, (terms, columns[ranges(begins, sizes)]), np.float32(1))
    weights = np.sqrt(counts) * vocabulary.idf(distinct)
    return Contexts(distinct, divide(weights, np.linalg.norm(weights, axis=2, keepdims=True)))


def cosines(table: CandidateTable, bags: Bags, around: Contexts, vocabulary: Vocabulary) -> Floats:
    """For each width, the cosine of each row's bag of words and its term's context."""
    words = bags.words
    weights = np.sqrt(bags.counts, dtype=np.float32) * vocabulary.idf(words.members)
    norms = np.sqrt(reduce_runs(np.add, weights**2, words.offsets))[table.concept_of]
    if not len(around.words):
        return np.zeros((len(around.weights), len(norms)), np.float32)
    columns = np.minimum(around.words.searchsorted(words.members), len(around.words) - 1)
    present = np.flatnonzero(around.words[columns] == words.members)
    sizes = np.bincount(words.owners[present], minlength=len(words.sizes))
    matches = Sets(offsets_of(sizes), present).take(table.concept_of)
    context = around.weights[:, table.term_of[matches.owners], columns[matches.members]]
    products = reduce_runs(np.add, (context * weights[matches.members]).T, matches.offsets)
    return divide(products.T, norms)


def words(table: CandidateTable) -> Features:
    widths = {"text": None, "wide": WIDE_WINDOW, "local": WINDOW}
    vocabulary = table.vectors.knowledge.vocabulary(table.excerpt.language)
    around = contexts(table, vocabulary, list(widths.values()))
    features = {}
    for kind, bags in (
        ("article", table.vectors.article_words),
        ("windows", table.vectors.window_words),
    ):
        for width, values in zip(widths, cosines(table, bags, around, vocabulary), strict=True):
            features[f"words.{kind}_{width}"] = np.sqrt(values)
    return features
