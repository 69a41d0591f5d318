"""Context fit on the level of words (HITS 3.3, feature 3b; Pilz 4.1.1)."""

from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Header
from wikiweave.cypher.packing import MOST_COUNTED
from wikiweave.language.words import WINDOW
from wikiweave.linker.arrays import (
    Floats,
    Ints,
    distinct,
    divide,
    keyed,
    matches,
    offsets_of,
    reduce_runs,
    unkeyed,
)
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.vectors import Bags, Sets
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.ranking.features import Features

WIDE_WINDOW = 25
_WINDOWS_A_TEXT = 30  # about so many windows have as many distinct words as an article


class Shared(NamedTuple):
    """The words that each row's bag shares with its excerpt, row by row."""

    offsets: Ints
    rows: Ints
    entries: Ints  # in the bags
    columns: Ints  # among the excerpts' distinct words

    def sums(self, values: Floats) -> Floats:
        return reduce_runs(np.add, values, self.offsets)


class Contexts:
    """Unit tf-idf vectors of each excerpt, and of windows around each term."""

    def __init__(self, table: CandidateTable, vocabulary: Vocabulary) -> None:
        self._table, occurrences = table, table.occurrences
        excerpts = np.arange(len(table.excerpts)).repeat(occurrences.word_counts)
        self._keys, self._columns = distinct(keyed(excerpts, occurrences.words))
        groups, words = unkeyed(self._keys)
        self._idf = vocabulary.idf(words)
        self._text = Sets(offsets_of(occurrences.word_counts), self._columns)
        # Each term gets a cell for each distinct word of its excerpt.
        firsts = groups.searchsorted(np.arange(len(table.excerpts) + 1))
        cells = offsets_of(np.diff(firsts)[table.excerpt_of])
        self._cells, self._shifts = cells[-1], cells[:-1] - firsts[table.excerpt_of]

    def shared(self, bags: Bags) -> Shared:
        words, table = bags.words, self._table
        keys = keyed(table.vectors.groups.repeat(words.sizes), words.members)
        entries, columns = matches(self._keys, keys)
        by_concept = Sets(entries.searchsorted(words.offsets), np.arange(len(entries)))
        by_row = by_concept.take(table.concept_of)
        found = by_row.members
        return Shared(by_row.offsets, by_row.owners, entries[found], columns[found])

    def of_text(self, asked: list[Shared]) -> list[Floats]:
        """The weights of the shared words in the whole excerpt."""
        counts = np.bincount(self._columns)
        norms = self._norms(self._text)[self._table.row_excerpts]
        return [self._weights(counts[its.columns], its, norms) for its in asked]

    def of_windows(self, asked: list[Shared], width: int) -> list[Floats]:
        """The same in the windows around the row's term."""
        table = self._table
        terms, places = table.occurrences.windows(width)
        windows = Sets(terms.searchsorted(np.arange(len(table.terms) + 1)), self._columns[places])
        counts = np.zeros(self._cells, np.uint16)
        np.add.at(counts, self._shifts[terms] + windows.members, np.uint16(1))
        shifts, norms = self._shifts[table.term_of], self._norms(windows)[table.term_of]
        return [self._weights(counts[shifts[its.rows] + its.columns], its, norms) for its in asked]

    def _norms(self, contexts: Sets) -> Floats:
        # A weight is the root of the count times the idf, so each occurrence adds its idf squared.
        return np.sqrt(reduce_runs(np.add, self._idf[contexts.members] ** 2, contexts.offsets))

    def _weights(self, counts: Ints, shared: Shared, norms: Floats) -> Floats:
        weights = np.sqrt(counts, dtype=np.float32) * self._idf[shared.columns]
        return divide(weights, norms[shared.rows])


def unit_weights(
    table: CandidateTable, bags: Bags, shared: Shared, vocabulary: Vocabulary
) -> Floats:
    """The weights of the shared words in the unit tf-idf vector of each row's bag."""
    weights = np.sqrt(bags.counts, dtype=np.float32) * vocabulary.idf(bags.words.members)
    norms = np.sqrt(reduce_runs(np.add, weights**2, bags.words.offsets))[table.concept_of]
    return divide(weights[shared.entries], norms[shared.rows])


def gains(table: CandidateTable, shared: Shared, vocabulary: Vocabulary) -> Floats:
    """How much likelier the shared words are beside a link to the row's concept than anywhere.

    Unlike a cosine, this knows how many windows a word was missing from.
    """
    words, counts = table.vectors.window_words
    degrees = table.vectors.headers[table.concept_of, Header.IN_DEGREE]
    windows = np.minimum(degrees, MOST_COUNTED)[shared.rows]
    frequencies = vocabulary.frequency(words.members[shared.entries])
    by_chance = frequencies / (vocabulary.articles + 1) / _WINDOWS_A_TEXT
    ratios: Floats = np.log1p(counts[shared.entries] / (windows + 3) / by_chance)
    return ratios.astype(np.float32)


def words(table: CandidateTable) -> Features:
    vocabulary = table.vectors.knowledge.vocabulary(table.language)
    contexts = Contexts(table, vocabulary)
    bags = {"article": table.vectors.article_words, "windows": table.vectors.window_words}
    shared = list(map(contexts.shared, bags.values()))
    around = {
        "text": contexts.of_text(shared),
        "wide": contexts.of_windows(shared, WIDE_WINDOW),
        "local": contexts.of_windows(shared, WINDOW),
    }
    features = {}
    for index, (kind, its) in enumerate(zip(bags, shared, strict=True)):
        own = unit_weights(table, bags[kind], its, vocabulary)
        for width, weights in around.items():
            features[f"words.{kind}_{width}"] = np.sqrt(its.sums(own * weights[index]))
    in_windows, local = shared[-1], around["local"][-1]
    gain = in_windows.sums(gains(table, in_windows, vocabulary) * (local > 0))
    return features | {"words.gain": np.sqrt(gain)}
