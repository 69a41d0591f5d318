"""The little that clustering keeps of a document and of a name in it."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from sys import intern
from typing import NamedTuple

import numpy as np

from wikiweave.documents.model import Mention
from wikiweave.language.words import WINDOW, Words
from wikiweave.linker.arrays import Floats, Ints
from wikiweave.linker.candidates.occurrences import MOST_OCCURRENCES
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.name_index import token_terms
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.results import Linked


class Bag(IntEnum):
    CONCEPTS = 0
    WORDS = 1
    LOCAL_CONCEPTS = 2  # within the paper's window
    NEAR_CONCEPTS = 3  # the nearer to the name, the stronger
    NEAR_WORDS = 4
    NEAR_NAMES = 5  # capitalised tokens, which need no graph and often no translation
    BESIDE = 6  # the next tokens, each with its place


ENTRY = np.dtype([("bag", "u1"), ("member", "<u4"), ("weight", "<f2")])

_SIZES = {
    Bag.CONCEPTS: 48, Bag.WORDS: 96, Bag.LOCAL_CONCEPTS: 12, Bag.NEAR_CONCEPTS: 24,
    Bag.NEAR_WORDS: 40, Bag.NEAR_NAMES: 20, Bag.BESIDE: 12,
}  # fmt: skip
_MOST_CONCEPT_USES = 2_000  # so that a sketch does not cost the length of a book
_REACH = 100  # tokens on each side that count as near
_SURNAME_REACH = 2_000  # tokens after a full name
_HALF = 8  # the distance in tokens at which a weight is halved
_PLACES = np.array([-2, -1, 1, 2])


class Sketch(NamedTuple):
    """All mentions of one name in one document. The bytes are arrays of `ENTRY`."""

    document: bytes  # shared by the document's sketches
    surroundings: bytes
    language: str  # of its words; empty if it has none
    type: str | None
    marks: str  # the punctuation before and after the name, with a space for none
    # Where mentions are grouped without being linked, the concept that they probably mean.
    meaning: int = -1
    certainty: float = 0.0

    def without_words(self) -> "Sketch":
        """As if it were in a language of which the graph has no text."""
        entries = np.frombuffer(self.document + self.surroundings, ENTRY)
        kept = entries[~np.isin(entries["bag"], (Bag.WORDS, Bag.NEAR_WORDS, Bag.BESIDE))]
        return self._replace(document=b"", surroundings=kept.tobytes(), language="")


class Sketcher:
    def __init__(self, linked: Linked, knowledge: Knowledge) -> None:
        document = linked.document
        self._excerpt = excerpt = Excerpt(document.text, document.language or "", None)
        vocabulary = knowledge.vocabulary(excerpt.language)
        self._language = intern(excerpt.language) if vocabulary.articles else ""
        self._tokens = token_terms(excerpt.folded)
        self._capitalised = np.array([s[0].isupper() for s in excerpt.tokens.strings], bool)
        starts = excerpt.tokens.starts

        by_weight = sorted(linked.context, key=lambda entry: entry[3])
        self._meanings = {(a, b): (weight, number) for a, b, number, weight in by_weight}
        context = np.array(sorted(linked.context)).reshape(-1, 4)
        self._firsts, self._lasts = starts.searchsorted(context[:, :2]).T
        self._concepts, self._weights = context[:, 2].astype(np.uint32), context[:, 3]

        words = excerpt.words if self._language else Words(self._tokens[:0], starts[:0])
        self._words, self._word_places = words.ids, starts.searchsorted(words.starts)
        self._idf = vocabulary.idf(self._words)
        # A token that is a word here is as telling as that word; any other counts as rare.
        self._token_idf = np.full(len(starts) + 1, np.log(vocabulary.articles + 2))
        self._token_idf[self._word_places] = self._idf
        self._whole = _pack({Bag.WORDS: (self._words, self._idf)})
        self._by_weight = np.argsort(-self._weights, kind="stable")[:_MOST_CONCEPT_USES]

    def sketch(self, mentions: Sequence[Mention]) -> Sketch:
        spans = [(mention.start, mention.end) for mention in mentions[:MOST_OCCURRENCES]]
        longest = max(mentions, key=lambda mention: mention.end - mention.start)
        bounds = np.array(list(map(self._excerpt.tokens_of, spans)))
        if longest.type == "person":
            bounds = np.vstack((bounds, self._surnames(longest, bounds)))[:MOST_OCCURRENCES]
        concepts, distances = _around(bounds, self._firsts, self._lasts)
        local = concepts[distances <= WINDOW]
        words, word_distances = _around(bounds, self._word_places, self._word_places + 1)
        tokens = np.unique((bounds[:, :1] + np.arange(-_REACH, _REACH)).ravel())
        tokens = tokens[(tokens >= 0) & (tokens < len(self._tokens))]
        tokens = tokens[self._capitalised[tokens]]
        names, name_distances = _around(bounds, tokens, tokens + 1)
        names = tokens[names]
        beside = np.where(_PLACES < 0, bounds[:, :1], bounds[:, 1:] - 1) + _PLACES
        inside = (beside >= 0) & (beside < len(self._tokens))
        places = np.broadcast_to(_PLACES, beside.shape)[inside]
        beside = beside[inside]
        # What the name itself may mean is no evidence: all of its bearers would share it.
        uses = self._by_weight
        apart = (self._firsts[uses, None] >= bounds[:, 1]) | (
            self._lasts[uses, None] <= bounds[:, 0]
        )
        uses = uses[apart.all(axis=1)]
        bags = {
            Bag.CONCEPTS: (self._concepts[uses], self._weights[uses]),
            Bag.LOCAL_CONCEPTS: (self._concepts[local], self._weights[local]),
            Bag.NEAR_CONCEPTS: (
                self._concepts[concepts],
                self._weights[concepts] * _fade(distances),
            ),
            Bag.NEAR_WORDS: (self._words[words], self._idf[words] * _fade(word_distances)),
            Bag.NEAR_NAMES: (self._tokens[names], self._token_idf[names] * _fade(name_distances)),
            Bag.BESIDE: (
                self._tokens[beside] + places.astype(np.uint32),
                (1 + self._token_idf[beside]) / np.abs(places),
            ),
        }
        certainty, meaning = 0.0, -1
        if longest.confidence is None:  # else the linker has judged it to be none of these
            certainty, meaning = self._meanings.get((longest.start, longest.end), (0.0, -1))
        text, (start, end) = self._excerpt.text, spans[0]
        sides = (
            text[max(start - 2, 0) : start].rstrip(" ")[-1:],
            text[end : end + 2].lstrip(" ")[:1],
        )
        marks = intern("".join(" " if side.isalnum() else side or "\n" for side in sides))
        return Sketch(
            self._whole, _pack(bags), self._language, longest.type, marks, meaning, certainty
        )

    def _surnames(self, mention: Mention, bounds: Ints) -> Ints:
        """The token ranges at which a person is named again, whether or not these are mentions."""
        first, last = self._excerpt.tokens_of((mention.start, mention.end))
        if last - first < 2 or not self._capitalised[last - 1]:
            return bounds[:0]
        ahead = slice(last, last + _SURNAME_REACH)
        is_surname = (self._tokens[ahead] == self._tokens[last - 1]) & self._capitalised[ahead]
        places = np.setdiff1d(last + np.flatnonzero(is_surname), bounds[:, 1] - 1)
        is_full = self._tokens[places - 1] == self._tokens[first]
        return np.column_stack((places - is_full, places + 1))


def _around(bounds: Ints, firsts: Ints, lasts: Ints) -> tuple[Ints, Ints]:
    """Of sorted token ranges, those near the name but not on it, and how many tokens away."""
    lows, highs = firsts.searchsorted((bounds[:, 0] - _REACH, bounds[:, 1] + _REACH))
    near = np.unique(np.concatenate(list(map(np.arange, lows, highs))))
    gaps = np.maximum(firsts[near, None] - bounds[:, 1], bounds[:, 0] - lasts[near, None])
    distances = gaps.min(axis=1) + 1
    return near[distances > 0], distances[distances > 0]


def _fade(distances: Ints) -> Floats:
    return _HALF / (_HALF + distances - 1.0)


def _pack(bags: Mapping[Bag, tuple[Ints, Floats]]) -> bytes:
    """The strongest members of each bag. Repeats add up as squares, so that they count less."""
    parts = []
    for bag, (members, weights) in bags.items():
        distinct, inverse = np.unique(members, return_inverse=True)
        sums = np.sqrt(np.bincount(inverse, weights**2))
        best = np.argsort(-sums, kind="stable")[: min(_SIZES[bag], np.count_nonzero(sums))]
        entries = np.empty(len(best), ENTRY)
        entries["bag"], entries["member"], entries["weight"] = bag, distinct[best], sums[best]
        parts.append(entries.tobytes())
    return b"".join(parts)
