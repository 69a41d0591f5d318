"""What linking hands on."""

from typing import NamedTuple

from wikiweave.documents.model import Document


class Linked(NamedTuple):
    """A linked document, and its concept representation, which clustering compares."""

    document: Document
    context: list[tuple[int, int, int, float]]  # start, end, a concept's number, its weight


class WeightedConcept(NamedTuple):
    """One dimension of a text's language-independent representation."""

    concept: str
    title: str
    weight: float
