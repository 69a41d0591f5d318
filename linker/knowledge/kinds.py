"""Kinds of concepts, and the words that stand around a link to each kind.

A kind is a word that many titles of a wiki share, as in `Elephant (album)`, `Arsenal F.C.` and
`French language`; a concept without one has its type as its kind. One album has few links, but all
albums together have enough to show that `their debut …` announces one.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from wikiweave.cypher.layout import RED_LINK, Passage
from wikiweave.documents.model import EntityType
from wikiweave.language.hashes import LAST, Hashes, HashTable
from wikiweave.language.phrases import token_hashes
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.arrays import Arrays, Floats, Ints, distinct
from wikiweave.linker.knowledge.concepts import Concept, Title
from wikiweave.linker.knowledge.vocabulary import word_hashes

MOST_KINDS = 96
NEIGHBOURS = 6  # cues of a mention

_TYPES = {type_: kind for kind, type_ in enumerate(get_args(EntityType))}
_LEAST_CONCEPTS = 8  # of a kind
_LEAST_LINKS = 4  # of a cue
_SMOOTHING = 1.5  # links, added to those seen and to those expected
_STEPS = 16  # to a unit of the logarithms, which are kept in bytes
_REACH = 30  # characters
_PIECE = re.compile(rf"{TOKEN.pattern[1:-1]}|\S|\n")
_NUMBER = str.maketrans("123456789", "000000000")


def neighbours(text: str, start: int, end: int) -> list[str]:
    """The two words or marks on each side of a mention, alone and as pairs."""
    before = text[max(start - _REACH, 0) : start].lower().translate(_NUMBER)
    after = text[end : end + _REACH].lower().translate(_NUMBER)
    far_left, left = ["\n", "\n", *_PIECE.findall(before)][-2:]
    right, far_right = [*_PIECE.findall(after), "\n", "\n"][:2]
    return [
        f"{far_left} . _",
        f"{left} _",
        f"{far_left} {left} _",
        f"_ {right}",
        f"_ . {far_right}",
        f"_ {right} {far_right}",
    ]


def labels(title: Title, type_: str) -> list[str]:
    """The words of a title that may name its kind, the most telling first."""
    name = title.tokens[: len(title.tokens) - title.qualifier]
    found = title.tokens[-1:] if title.qualifier else []
    if len(name) > 1 and type_ != "person" and ", " not in title.text:
        found.append(name[-1])
        if title.text.partition(" ")[2][:1].islower():
            found.append(name[0])  # as in `Battle of Hastings`
    return [label for label in found if not label.isdigit()]


class Kinds:
    """One language's kinds, and by how much each cue raises the odds of each.

    Cues are counted apart in two halves of the articles. Linking takes the mean of both, and a
    training article the half that it is not in.
    """

    def __init__(self, arrays: Arrays, halves: Sequence[int] = (0, 1)) -> None:
        self._arrays = arrays
        self._halves = halves
        self._cues = HashTable(*(arrays[name] for name in HashTable._fields))
        self._kinds = {
            label: kind for kind, label in enumerate(arrays["labels"].tolist(), len(_TYPES))
        }
        self._without: dict[int, Kinds] = {}
        self.shares: Floats = arrays["shares"]  # of all links

    def without(self, article: int) -> "Kinds":
        other = 1 - article % 2
        if other not in self._without:
            self._without[other] = Kinds(self._arrays, [other])
        return self._without[other]

    def of(self, title: Title, type_: str) -> int:
        return _kind(labels(title, type_), type_, self._kinds)

    def of_concept(self, concept: Concept, title: Title) -> int:
        """It is kept, as a concept is held for one language."""
        if not self._kinds:
            return _TYPES[concept.type]
        if concept.kind is None:
            concept.kind = self.of(title, concept.type)
        return concept.kind

    def evidence(self, cues: Hashes, offsets: Ints) -> Floats:
        """For each run of cues and each kind, the sum of the logarithms of likelihood ratios."""
        known, rows = self._cues.look_up(cues)
        bounds, ratios = known.searchsorted(offsets), self._arrays["ratios"]
        used, columns = distinct(rows)
        runs = csr_array(
            (np.ones(len(rows), np.float32), columns, bounds), (len(bounds) - 1, len(used))
        )
        halves = [ratios[half].take(used, axis=0) for half in self._halves]
        sums: Floats = runs @ np.add.reduce(halves, dtype=np.float32)
        return sums / np.float32(_STEPS * len(halves))


def is_named(kinds: Ints) -> NDArray[np.bool_]:
    """Whether a title gave the kind, which otherwise is only a type."""
    return kinds >= len(_TYPES)


def derive_kinds(
    passages: Iterable[Passage], titled: Callable[[list[int]], Iterable[tuple[str, str]]]
) -> Arrays:
    """The arrays of `Kinds`, from one language's passages and a reader of titles and types."""
    cues, links = [np.empty(0, np.uint64)], []
    for passage in passages:
        for its, targets in _cues(passage):
            cues.append(its)
            links.append(2 * targets + passage.concept % 2)
    targets, halves = np.divmod(np.concatenate([np.empty(0, np.int64), *links]), 2)
    numbers, targets = np.unique(targets, return_inverse=True)
    labelled = [(labels(Title.of(text), type_), type_) for text, type_ in titled(numbers.tolist())]
    common = Counter(label for its, _ in labelled for label in its).most_common(MOST_KINDS)
    names = [label for label, concepts in common if concepts >= _LEAST_CONCEPTS]
    known = {label: kind for kind, label in enumerate(names, len(_TYPES))}
    kinds = np.array([_kind(its, type_, known) for its, type_ in labelled], np.int64)[targets]

    shares = np.bincount(kinds, minlength=len(_TYPES) + len(names)) + 1.0
    shares /= shares.sum()
    hashes, rows, counts = np.unique(np.concatenate(cues), return_inverse=True, return_counts=True)
    frequent = counts >= _LEAST_LINKS
    ratios = np.empty((2, frequent.sum(), len(shares)), np.int8)
    for half, inside in enumerate((halves == 0, halves == 1)):
        cells = np.ones(inside.sum(), np.float32), (rows[inside], kinds[inside])
        together = coo_array(cells, (len(hashes), len(shares))).tocsr()[frequent].toarray()
        expected = together.sum(axis=1, keepdims=True) * shares.astype(np.float32)
        logarithms = np.log((together + _SMOOTHING) / (expected + _SMOOTHING))
        ratios[half] = np.clip(np.rint(_STEPS * logarithms), -127, 127)
    hashes = np.append(hashes[frequent], LAST)
    table = HashTable.of(hashes, np.arange(len(hashes), dtype=np.uint32))
    return {
        "labels": np.array(names, str),
        "shares": shares.astype(np.float32),
        "ratios": ratios,
        **table._asdict(),
    }


def _kind(its: list[str], type_: str, kinds: dict[str, int]) -> int:
    return next((kinds[label] for label in its if label in kinds), _TYPES[type_])


def _cues(passage: Passage) -> Iterator[tuple[Hashes, Ints]]:
    """The neighbours of its links, then the words of their windows, each with its link's target."""
    links = [link for link in passage.links if link[2] != RED_LINK]
    targets = [target for _, _, target, _ in links]
    strings = [cue for start, end, _, _ in links for cue in neighbours(passage.text, start, end)]
    yield token_hashes(strings), np.repeat(np.array(targets, np.int64), NEIGHBOURS)
    linked = set(targets)
    windows = [
        (word, target)
        for language, _, target, words in passage.contributions
        if language == passage.language and target in linked
        for word in words
    ]
    words, owners = np.array(windows, np.int64).reshape(-1, 2).T
    yield word_hashes(words), owners


NO_KINDS = Kinds(derive_kinds([], lambda numbers: []))
