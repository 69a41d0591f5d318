"""The features of pairs of sketches, each a matrix product (HITS 3.5.2)."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import partial

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array, hstack

from wikiweave.cypher.layout import Header, Section
from wikiweave.linker.arrays import Floats, divide, sigmoid
from wikiweave.linker.clustering.sketches import ENTRY, Bag, Sketch
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.vectors import Vectors


class Cosine(IntEnum):
    """The places of some among the features of `compare`."""

    LINKS = 1  # of the documents' concepts
    LOCAL_CONCEPTS = 5
    NEAR_LINKS = 11
    NEAR_WORDS = 18
    NEAR_NAMES = 19
    BESIDE = 20


SAME_LANGUAGE = -9
"""Among the features of `compare`, the one that says whether words can be compared."""

_MOST_DENSE = 1 << 16  # cells; below it, making sparse matrices costs more than they save
_CONCEPT_BAGS = (Bag.CONCEPTS, Bag.LOCAL_CONCEPTS, Bag.NEAR_CONCEPTS)
_TEXT_BAGS = (Bag.WORDS, Bag.NEAR_WORDS, Bag.NEAR_NAMES, Bag.BESIDE)


def compare(
    sketches: Sequence[Sketch], first: int, knowledge: Knowledge, hidden: Collection[int] = ()
) -> Floats:
    """Features by sketch, by each of the `first` sketches, and by feature.

    Links to and from `hidden` concepts do not count.
    """
    packed = [sketch.document + sketch.surroundings for sketch in sketches]
    entries = np.frombuffer(b"".join(packed), ENTRY)
    owners = np.repeat(np.arange(len(packed)), [len(each) // ENTRY.itemsize for each in packed])

    def matrices(bags: Sequence[Bag]) -> tuple[list[csr_array], list[int]]:
        chosen = np.isin(entries["bag"], bags)
        its, rows = entries[chosen], owners[chosen]
        members, columns = np.unique(its["member"], return_inverse=True)
        weights, shape = its["weight"].astype(np.float32), (len(packed), len(members))
        masks = (its["bag"] == bag for bag in bags)
        return [
            csr_array((weights[m], (rows[m], columns[m])), shape) for m in masks
        ], members.tolist()

    cosines = partial(_cosines, first=first)
    concept_bags, numbers = matrices(_CONCEPT_BAGS)
    concepts = knowledge.concepts(numbers, knowledge.languages()[0])
    spaces = _spaces(Vectors(list(concepts.values()), knowledge), hidden)
    features = [cosines(bag @ space) for bag in concept_bags for space in spaces]
    # Namesakes that share a topic often differ in place, and the other way round.
    is_place = np.array([concept.type == "place" for concept in concepts.values()], np.float32)
    places, rest = (concept_bags[2] @ diags_array(mask) for mask in (is_place, 1 - is_place))
    features += [cosines(bag @ spaces[1]) for bag in (places, rest)]
    features += [cosines(bag) for bag in matrices(_TEXT_BAGS)[0]]

    languages = np.array([sketch.language for sketch in sketches])[:, None]
    features.append((languages == languages[:first].T) & (languages != ""))
    for marks in np.array([list(sketch.marks) for sketch in sketches]).T:
        features.append(marks[:, None] == marks[:first])
    # Little context makes little likeness, which then says little.
    for bag in (*concept_bags[:2], places):
        features += _both(np.log1p(bag.sum(axis=1)), first)
    return np.stack(features, axis=-1, dtype=np.float32)


def in_company(scores: Floats) -> Floats:
    """Features of pairs from the log-odds of all pairs, laid out as by `compare`.

    Two mentions of a widely known thing may share nothing but being unlike the same others.
    """
    first = scores.shape[1]
    edges = sigmoid(scores)
    np.fill_diagonal(edges, 0)
    is_first = (np.arange(len(edges)) < first)[:, None]
    others = np.maximum(first - is_first, 1)
    strong = edges**3
    strong = divide(strong, np.linalg.norm(strong, axis=1, keepdims=True))
    squares = (edges**2).sum(axis=1)
    # Between the two rows, less the columns of the pair itself.
    distances = squares[:, None] + squares[:first] - 2 * edges @ edges[:first].T
    distances -= (1 + is_first) * edges**2
    features = [
        np.clip(scores, -5, 5),
        (strong @ strong[:first].T) ** 0.25,
        np.sqrt(np.maximum(distances, 0) / np.maximum(others - 1, 1)),
        *_both(edges.sum(axis=1) / others[:, 0], first),
        *_both(edges.max(axis=1), first),
        np.full(edges.shape, 1 / first),
    ]
    return np.stack(features, axis=-1, dtype=np.float32)


def _cosines(matrix: csr_array, first: int) -> Floats:
    """Their roots, which spread the many small ones."""
    if matrix.shape[0] * matrix.shape[1] > _MOST_DENSE:
        unit = _unit_rows(matrix)
        products: Floats = (unit @ unit[:first].T).toarray()
    else:
        dense = matrix.toarray()
        dense = divide(dense, np.linalg.norm(dense, axis=1, keepdims=True))
        products = dense @ dense[:first].T
    return np.sqrt(products)


def _both(values: Floats, first: int) -> list[Floats]:
    return [np.minimum.outer(values, values[:first]), np.maximum.outer(values, values[:first])]


def _spaces(vectors: Vectors, hidden: Collection[int]) -> list[csr_array]:
    """A row for each concept: itself, with its links, its categories, lists and portals."""
    degrees = vectors.headers[:, Header.IN_DEGREE]
    total = vectors.knowledge.build.linking_concepts + 2
    rarity = diags_array(np.log1p(total / (degrees + 1)).astype(np.float32))

    def section(which: Section) -> csr_array:
        space, weights = vectors.space(which), vectors.idf(which)
        if which in (Section.IN_LINKS, Section.OUT_LINKS):
            weights = weights * ~np.isin(space.dimensions, list(hidden))
        return _unit_rows(space.matrix(weights))

    itself = eye_array(len(degrees), dtype=np.float32, format="csr")
    links = hstack((section(Section.IN_LINKS), section(Section.OUT_LINKS)), "csr")
    groups = map(section, (Section.ANCESTORS, Section.LISTS, Section.PORTALS))
    return [csr_array(rarity @ space) for space in (itself, links, *groups)]


def _unit_rows(matrix: csr_array) -> csr_array:
    owners = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    norms = np.sqrt(np.bincount(owners, matrix.data**2, matrix.shape[0])).astype(np.float32)
    return csr_array(
        (divide(matrix.data, norms[owners]), matrix.indices, matrix.indptr), matrix.shape
    )
