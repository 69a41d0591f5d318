"""From marked text to features and labels, with what the wiki knows of that text taken out.

Else the tagger would learn that it knows every word, and that every name is in the gazetteer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import TYPES
from wikiweave.linker.arrays import Flags, Ints, offsets_of, ranges
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import (
    NEVER_SEEN,
    SPELLING,
    Evidence,
    Matches,
    Usage,
    encode,
)
from wikiweave.linker.mentions.tagger.network import Place
from wikiweave.linker.mentions.tagger.small import SMALL_WIKI
from wikiweave.linker.mentions.tagger.words import Words
from wikiweave.linker.training.tagger.descent import UNLABELLED, Examples
from wikiweave.linker.training.tagger.marks import (
    COMMON,
    OTHER,
    UNSURE,
    UNTYPED,
    Known,
    Marked,
)

_NEW_WORDS = 0.02  # the share of ordinary words that pass for ones that the wiki lacks
_MISTYPED = 0.2  # the share of the least linked names that get a random type
_NEW_WORDS_IF_SMALL = 0.25


class _Labels(NamedTuple):
    """For each word."""

    marks: Ints  # the number of its mark, or -1
    places: Ints
    kinds: Ints
    known: Ints


def examples_of(
    texts: Sequence[Marked], knowledge: Knowledge, usage: Usage, random: np.random.Generator
) -> Examples:
    """The texts are of one language."""
    words = Words([Excerpt(marked.text, marked.language, None) for marked in texts])
    labels, evidence = _labels(texts, words), Evidence.of(words, knowledge, usage)
    _hold_out_names(evidence, labels)
    is_small = knowledge.vocabulary(texts[0].language).articles < SMALL_WIKI
    if not is_small:
        _mistype(evidence.matches, random)
    one_case = np.array([marked.one_case for marked in texts])[words.excerpt_of]
    if any(words.tags):
        _pass_over_guesses(evidence, labels, words.capitals)
    elif is_small:
        _pass_over_guesses(evidence, labels, words.capitals & ~one_case)

    is_new = random.random(len(words)) < (_NEW_WORDS_IF_SMALL if is_small else _NEW_WORDS)
    may_have_capital = words.opens | (texts[0].language in CAPITALISE_NOUNS)
    may_have_capital &= ~np.roll(words.capitals, -1)
    is_new &= (labels.marks < 0) & (~words.capitals | may_have_capital | one_case)
    is_stranger = (labels.known == Known.NOT) & (evidence.usage[:, 0] == 0)
    _forget(evidence, is_stranger, is_new)
    names_only = np.array([marked.names_only for marked in texts])[words.excerpt_of]
    _leave_names_only(evidence, names_only)

    symbols, numbers = encode(words, evidence)
    symbols[is_new | is_stranger, 0] = 0
    if is_small:
        # A few names would teach that all others' beginnings and endings are those of no name.
        respelled = np.flatnonzero(is_stranger | (is_new & ~words.capitals))
        for column in range(1, len(SPELLING)):
            borrowed = random.choice(symbols[:, column], len(respelled))
            symbols[respelled, column] = borrowed * (random.random(len(respelled)) < 0.7)
    symbols[names_only, : len(SPELLING) + 1] = 0
    lengths = np.diff(words.sentences, append=len(words))
    places, kinds = labels.places.astype(np.int8), labels.kinds.astype(np.int8)
    return Examples(symbols, numbers, places, kinds, lengths)


def _labels(texts: Sequence[Marked], words: Words) -> _Labels:
    offsets = offsets_of(np.array([len(marked.text) for marked in texts]))
    marks = np.array([mark for marked in texts for mark in marked.marks], np.int64).reshape(-1, 4)
    marks[:, :2] += offsets[:-1].repeat([len(marked.marks) for marked in texts])[:, None]
    starts, ends = (bounds + offsets[words.excerpt_of] for bounds in (words.starts, words.ends))
    firsts, lasts = ends.searchsorted(marks[:, 0], "right"), starts.searchsorted(marks[:, 1])
    marks, firsts, lasts = (column[lasts > firsts] for column in (marks, firsts, lasts))
    cuts_a_word = (starts[firsts] < marks[:, 0]) | (ends[lasts - 1] > marks[:, 1])
    marks[cuts_a_word, 2] = UNSURE

    mark_of = np.full(len(words), -1)
    mark_of[ranges(firsts, lasts - firsts)] = np.arange(len(marks)).repeat(lasts - firsts)
    kinds, known = np.vstack((marks[:, 2:], (UNLABELLED, Known.FULLY)))[mark_of].T
    places = np.where(mark_of >= 0, Place.INSIDE, Place.OUTSIDE)
    places[firsts], places[lasts - 1] = Place.FIRST, Place.LAST
    places[firsts[lasts - firsts == 1]] = Place.ALONE
    places[kinds == COMMON], kinds[kinds == COMMON] = Place.OUTSIDE, OTHER
    places[kinds == UNSURE] = UNLABELLED
    kinds[kinds >= UNTYPED] = UNLABELLED
    return _Labels(mark_of, places, kinds, known)


def _hold_out_names(evidence: Evidence, labels: _Labels) -> None:
    marks, places, kinds, known = labels
    firsts, lasts, entries = evidence.matches
    is_inside = marks[firsts] == marks[lasts - 1]
    is_mark = _are_marks(evidence.matches, labels)
    is_own_link = is_mark & (known[firsts] == Known.BY_OTHERS)
    for column in (Column.LINKED, Column.FOUND):
        entries[is_own_link, column] = np.maximum(entries[is_own_link, column] - 1, 0)
    is_only_link = (
        is_own_link & (entries[:, Column.LINKED] < 1) & (entries[:, Column.POPULARITY] <= 2)
    )

    # The parts of an unknown name may be known, but nothing that holds it or reaches into it.
    def touching(flags: Flags) -> Flags:
        before = offsets_of(flags)
        touched: Flags = before[lasts] > before[firsts]
        return touched

    is_hidden = touching(known >= Known.BY_ITS_WORDS) & (is_mark | ~is_inside)
    evidence.matches = evidence.matches.where(~(is_only_link | is_hidden))

    is_typed = (kinds >= 0) & (kinds < len(TYPES))
    in_title = np.flatnonzero((places >= Place.FIRST) & (places <= Place.LAST) & is_typed)
    cells = in_title, kinds[in_title], places[in_title] - Place.FIRST
    evidence.positions[cells] = np.maximum(evidence.positions[cells] - 1, 0)


def _mistype(matches: Matches, random: np.random.Generator) -> None:
    """Labels and gazetteer share their mistakes, which would hide that it makes any."""
    entries = matches.entries
    wrong = random.random(len(entries)) < _MISTYPED / (1 + entries[:, Column.LINKED] / 10)
    entries[wrong, SHARES] = np.eye(len(TYPES))[random.integers(len(TYPES), size=wrong.sum())]


def _pass_over_guesses(evidence: Evidence, labels: _Labels, telling: Flags) -> None:
    """Leave out the names that neither the gazetteer nor a telling word gives away."""
    known = evidence.matches.firsts[_are_marks(evidence.matches, labels)]
    given_away = np.concatenate((labels.marks[known], labels.marks[telling]))
    labels.places[(labels.marks >= 0) & ~np.isin(labels.marks, given_away)] = UNLABELLED


def _are_marks(matches: Matches, labels: _Labels) -> Flags:
    first, last = labels.places[matches.firsts], labels.places[matches.lasts - 1]
    is_closed = (first == Place.ALONE) | ((first == Place.FIRST) & (last == Place.LAST))
    are_marks: Flags = is_closed & (labels.marks[matches.firsts] == labels.marks[matches.lasts - 1])
    return are_marks


def _forget(evidence: Evidence, strangers: Flags, new_words: Flags) -> None:
    unseen = strangers | new_words
    evidence.usage[unseen] = 0
    evidence.frequencies[unseen] = np.minimum(evidence.frequencies[unseen], NEVER_SEEN)
    evidence.positions[strangers] = 0
    evidence.matches = evidence.matches.where(~strangers[evidence.matches.firsts])


def _leave_names_only(evidence: Evidence, names_only: Flags) -> None:
    """A lexicon has titles, with no counts."""
    evidence.usage[names_only] = evidence.frequencies[names_only] = 0
    firsts, _, entries = evidence.matches
    from_lexicon = names_only[firsts]
    entries[from_lexicon, : Column.POPULARITY] = 0
    evidence.matches = evidence.matches.where(~from_lexicon | (entries[:, Column.POPULARITY] > 0))
