"""Context fit on the level of words (HITS 3.3, feature 3b; Pilz 4.1.1)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Header
from wikiweave.cypher.packing import MOST_COUNTED
from wikiweave.language.words import WINDOW
from wikiweave.linker.arrays import Floats, Ints, divide, ranges, reduce_runs
from wikiweave.linker.candidates.table import MOST_OCCURRENCES, CandidateTable
from wikiweave.linker.knowledge.vectors import Bags, Sets
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.ranking.features import Features

WIDE_WINDOW = 25
_WINDOWS_A_TEXT = 30  # about so many windows have as many distinct words as an article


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


def products(table: CandidateTable, words: Sets, weights: Floats, around: Contexts) -> Floats:
    """For each width, the dot product of each row's weighted words and its term's context."""
    if not len(around.words):
        return np.zeros((len(around.weights), len(table.concept_of)), np.float32)
    columns = np.minimum(around.words.searchsorted(words.members), len(around.words) - 1)
    present = np.flatnonzero(around.words[columns] == words.members)
    matches = Sets(present.searchsorted(words.offsets), present).take(table.concept_of)
    context = around.weights[:, table.term_of[matches.owners], columns[matches.members]]
    return reduce_runs(np.add, (context * weights[matches.members]).T, matches.offsets).T


def cosines(table: CandidateTable, bags: Bags, around: Contexts, vocabulary: Vocabulary) -> Floats:
    """For each width, the cosine of each row's bag of words and its term's context."""
    words = bags.words
    weights = np.sqrt(bags.counts, dtype=np.float32) * vocabulary.idf(words.members)
    norms = np.sqrt(reduce_runs(np.add, weights**2, words.offsets))[table.concept_of]
    return divide(products(table, words, weights, around), norms)


def gain(table: CandidateTable, around: Contexts, vocabulary: Vocabulary) -> Floats:
    """How much likelier the context's words are beside a link to the row's concept than anywhere.

    Unlike a cosine, this knows how many windows a word was missing from.
    """
    words, counts = table.vectors.window_words
    windows = np.minimum(table.vectors.headers[:, Header.IN_DEGREE], MOST_COUNTED)[words.owners]
    by_chance = vocabulary.frequency(words.members) / (vocabulary.articles + 1) / _WINDOWS_A_TEXT
    ratios = np.log1p(counts / (windows + 3) / by_chance).astype(np.float32)
    return products(table, words, ratios, around._replace(weights=np.sign(around.weights)))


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
    local = around._replace(weights=around.weights[-1:])
    return features | {"words.gain": np.sqrt(gain(table, local, vocabulary)[0])}
