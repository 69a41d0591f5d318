"""Where the terms of some excerpts stand, and the words around them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wikiweave.linker.arrays import Ints, lengths_of, offsets_of, ranges
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.terms import Term

MOST_OCCURRENCES = 8
"""Of a term's occurrences, only the first ones give it a local context."""


class Occurrences:
    """Term by term. The excerpts' words are laid end to end, and no window crosses to the next."""

    def __init__(
        self, excerpts: Sequence[Excerpt], terms: Sequence[Term], excerpt_of: Ints
    ) -> None:
        of_terms = [term.spans[:MOST_OCCURRENCES] for term in terms]
        counts = lengths_of(of_terms)
        self._excerpts = excerpts
        self.spans = np.array([span for its in of_terms for span in its], np.int64).reshape(-1, 2)
        self.term_of = np.arange(len(terms)).repeat(counts)
        self.excerpt_of = excerpt_of[self.term_of]
        self._ordinals = ranges(np.zeros_like(counts), counts)

    @cached_property
    def words(self) -> Ints:
        return np.concatenate([excerpt.words.ids for excerpt in self._excerpts])

    @cached_property
    def word_counts(self) -> Ints:
        """Of each excerpt."""
        return lengths_of([excerpt.words.ids for excerpt in self._excerpts])

    def windows(self, width: int, most: int = MOST_OCCURRENCES) -> tuple[Ints, Ints]:
        """The words on both sides of each term's first occurrences: its index and theirs."""
        lowest, first, last, highest = self._bounds[:, self._ordinals < most]
        begins = np.column_stack((np.maximum(first - width, lowest), last)).ravel()
        sizes = np.column_stack((first, np.minimum(last + width, highest))).ravel() - begins
        return self.term_of[self._ordinals < most].repeat(2).repeat(sizes), ranges(begins, sizes)

    @cached_property
    def _bounds(self) -> Ints:
        """The first words of each one's excerpt and of itself, then the words after both."""
        shifts = offsets_of(lengths_of([excerpt.text for excerpt in self._excerpts]))
        starts = np.concatenate([excerpt.words.starts for excerpt in self._excerpts])
        starts += shifts[:-1].repeat(self.word_counts)
        first, last = starts.searchsorted(self.spans + shifts[self.excerpt_of, None]).T
        offsets = offsets_of(self.word_counts)
        return np.array((offsets[self.excerpt_of], first, last, offsets[self.excerpt_of + 1]))
