"""Cluster ids that mean something outside their job: the name, and what tells its bearers apart."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from xxhash import xxh3_64_hexdigest

from wikiweave.cypher.layout import Header
from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.language.tokens import HAS_HAN
from wikiweave.linker.clustering.sketches import ENTRY, Bag, Sketch
from wikiweave.linker.knowledge.base import Knowledge

_LONGEST_SLUG = 48
_DIGITS = 10
_MOST_READ = 50  # sketches of a cluster
_SHORTLIST = 8
_BETWEEN_HAN = re.compile(f"(?<={HAS_HAN.pattern}) (?={HAS_HAN.pattern})")


def cluster_id(key: str, mark: str = "") -> str:
    """From a `cluster_key`, and the mark of one among several bearers.

    >>> cluster_id("jens okafor"), cluster_id("john smith", "general motors")
    ('NIL-jens-okafor', 'NIL-john-smith.general-motors')
    """
    return f"NIL-{_slug(key)}.{_slug(mark)}" if mark else f"NIL-{_slug(key)}"


def _slug(key: str) -> str:
    """Where anything of the key is lost, a digest keeps two keys apart."""
    spaced = _BETWEEN_HAN.sub("", key)
    kept = re.sub(r"[\x00-\x1f!-/:-@\[-`{-\x7f]", "", spaced)[:_LONGEST_SLUG]
    slug = kept.replace(" ", "-")
    return slug if kept == spaced else f"{slug}_{_digest(key)}"


def _digest(text: str) -> str:
    return xxh3_64_hexdigest(text.encode())[:_DIGITS]


def place_mark(document: Document, mention: Mention) -> str:
    """The mark of a cluster that nothing else tells apart: where it is first mentioned."""
    around = document.text[max(mention.start - 1_000, 0) : mention.end + 1_000]
    return _digest(repr((document.id, mention.start, around)))


def telling_marks(
    sketches: Sequence[Sketch], leaders: Sequence[int], knowledge: Knowledge
) -> dict[int, str]:
    """By leader, a rare concept that is near the name in this cluster more than in any other."""
    weights: dict[int, Counter[int]] = {leader: Counter() for leader in leaders}
    read: Counter[int] = Counter()
    for sketch, leader in zip(sketches, leaders, strict=True):
        read[leader] += 1
        if read[leader] <= _MOST_READ:
            entries = np.frombuffer(sketch.surroundings, ENTRY)
            for _, number, weight in entries[entries["bag"] == Bag.NEAR_CONCEPTS].tolist():
                weights[leader][number] += weight
    shortlists = {leader: dict(its.most_common(_SHORTLIST)) for leader, its in weights.items()}
    numbers = {number for its in shortlists.values() for number in its}
    concepts = knowledge.concepts(numbers, knowledge.languages()[0])
    total = knowledge.build.linking_concepts + 2
    offers = [
        (-weight * np.log1p(total / (concepts[number].header()[Header.IN_DEGREE] + 1)), leader, key)
        for leader, its in shortlists.items()
        for number, weight in its.items()
        if (key := name_key(concepts[number].name))
    ]
    marks: dict[int, str] = {}
    taken = set()
    for _, leader, key in sorted(offers):
        if leader not in marks and key not in taken:
            marks[leader] = key
            taken.add(key)
    return marks
