"""Text with its names marked, and what the tagger learns from it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, offsets_of, ranges
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import Fact
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import SPELLING, Evidence, Usage, encode
from wikiweave.linker.mentions.tagger.network import Place
from wikiweave.linker.mentions.tagger.words import Case, Words
from wikiweave.linker.mentions.tags import KINDS
from wikiweave.linker.training.tagger.descent import UNLABELLED, Examples

OTHER, PERSON, ORGANISATION, PLACE = map(KINDS.index, ("other", "person", "organisation", "place"))
UNSURE = len(KINDS)
"""The kind of a stretch that may hold names, and so teaches nothing."""
COMMON = UNSURE + 1
"""That of a linked common noun, which is no name but has the type `other`."""


class Known(IntEnum):
    """What the tagger may see of a name in the gazetteer."""

    FULLY = 0
    BY_OTHERS = 1  # less this text's link
    NOT = 2


class Mark(NamedTuple):
    start: int
    end: int
    kind: int
    known: Known = Known.FULLY


class Marked(NamedTuple):
    text: str
    language: str
    marks: list[Mark]  # in order, without overlaps
    names_only: bool = False  # to be read as in a language of which the graph has no text


def examples_of(texts: Sequence[Marked], knowledge: Knowledge, usage: Usage) -> Examples:
    words = Words([Excerpt(marked.text, marked.language, None) for marked in texts])
    marks = [
        (start + offset, end + offset, kind, known)
        for offsets in [offsets_of(np.array([len(marked.text) for marked in texts]))]
        for marked, offset in zip(texts, offsets.tolist(), strict=False)
        for start, end, kind, known in marked.marks
    ]
    starts, ends, kinds, known = np.array(marks, np.int64).reshape(-1, 4).T
    shifts = offsets_of(np.array([len(marked.text) for marked in texts]))[words.excerpt_of]
    word_starts, word_ends = words.starts + shifts, words.ends + shifts
    firsts, lasts = word_ends.searchsorted(starts, "right"), word_starts.searchsorted(ends)
    firsts, lasts, starts, ends, kinds, known = (
        column[lasts > firsts] for column in (firsts, lasts, starts, ends, kinds, known)
    )
    cuts_a_word = (word_starts[firsts] < starts) | (word_ends[lasts - 1] > ends)
    kinds[cuts_a_word] = UNSURE

    def spread(values: np.ndarray, default: int) -> np.ndarray:
        """From the marks to their words."""
        of_words = np.full(len(words), default, np.int64)
        of_words[ranges(firsts, lasts - firsts)] = values.repeat(lasts - firsts)
        return of_words

    word_kinds, mark_of = spread(kinds, UNLABELLED), spread(np.arange(len(kinds)), -1)
    places = np.where(mark_of >= 0, Place.INSIDE, Place.OUTSIDE)
    places[firsts], places[lasts - 1] = Place.FIRST, Place.LAST
    places[firsts[lasts - firsts == 1]] = Place.ALONE
    places[word_kinds == COMMON], places[word_kinds == UNSURE] = Place.OUTSIDE, UNLABELLED
    word_kinds[word_kinds == COMMON], word_kinds[word_kinds == UNSURE] = OTHER, UNLABELLED

    evidence = Evidence.of(words, knowledge, usage)
    _hold_out(evidence, mark_of, spread(known, Known.FULLY), places, word_kinds)
    names_only: Flags = np.array([marked.names_only for marked in texts])[words.excerpt_of]
    _leave_names_only(evidence, names_only)
    symbols, numbers = encode(words, evidence)
    symbols[names_only, : len(SPELLING) + 1] = 0
    # Frames have few words, so real text will be full of new ones.
    is_new = (evidence.frequencies == 0) & (
        np.random.default_rng(len(words)).random(len(words)) < 0.3
    )
    symbols[is_new, 0] = 0
    symbols[is_new & (words.records["case"] != Case.TITLE), : len(SPELLING)] = 0
    lengths = np.diff(words.sentences, append=len(words))
    return Examples(symbols, numbers, places.astype(np.int8), word_kinds.astype(np.int8), lengths)


def _hold_out(
    evidence: Evidence,
    mark_of: np.ndarray,
    known: np.ndarray,
    places: np.ndarray,
    kinds: np.ndarray,
) -> None:
    """Else the tagger would learn that every name is in the gazetteer."""
    firsts, lasts, entries = evidence.matches
    is_mark = (mark_of[firsts] == mark_of[lasts - 1]) & (
        (places[firsts] == Place.ALONE)
        | ((places[firsts] == Place.FIRST) & (places[lasts - 1] == Place.LAST))
    )
    own_link = is_mark & (known[firsts] == Known.BY_OTHERS)
    for fact in (Fact.LINKED, Fact.FOUND):
        entries[own_link, fact] = np.maximum(entries[own_link, fact] - 1, 0)
    only_link = own_link & (entries[:, Fact.LINKED] < 1) & (entries[:, Fact.POPULARITY] <= 2)
    # An unknown name's parts may be known, but no longer name that holds it.
    is_hidden = (known == Known.NOT).cumsum()
    touches_hidden = is_hidden[lasts - 1] - is_hidden[firsts] + (known[firsts] == Known.NOT) > 0
    hidden = touches_hidden & (is_mark | (mark_of[firsts] != mark_of[lasts - 1]))
    evidence.matches = evidence.matches.where(~(only_link | hidden))

    in_title = np.flatnonzero((places >= Place.FIRST) & (places <= Place.LAST) & (kinds < 4))
    cells = in_title, kinds[in_title], places[in_title] - Place.FIRST
    evidence.positions[cells] = np.maximum(evidence.positions[cells] - 1, 0)
    # Half of the unknown names of one word are not even a word that the wiki has.
    strangers = (places == Place.ALONE) & (known == Known.NOT) & (mark_of % 2 == 0)
    strangers &= evidence.usage[:, 0] == 0
    evidence.positions[strangers] = evidence.usage[strangers] = 0
    evidence.frequencies[strangers] = np.minimum(evidence.frequencies[strangers], 1e-6)


def _leave_names_only(evidence: Evidence, names_only: Flags) -> None:
    """A lexicon has titles, with no counts."""
    evidence.usage[names_only] = evidence.frequencies[names_only] = 0
    firsts, _, entries = evidence.matches
    from_lexicon = names_only[firsts]
    entries[from_lexicon, : Fact.POPULARITY] = 0
    evidence.matches = evidence.matches.where(~from_lexicon | (entries[:, Fact.POPULARITY] > 0))
