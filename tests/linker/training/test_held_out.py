"""Training sees the graph as if the training article had never been written."""

from collections import Counter

import numpy as np
import pytest

from wikiweave.cypher.layout import Header, Section
from wikiweave.cypher.packing import (
    counts_of,
    words_of,
)
from wikiweave.language.folding import name_key
from wikiweave.linker.training import augmentation
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.held_out import HeldOut


@pytest.fixture(scope="module")
def passages(weave):
    reader = weave.knowledge().reader
    return reader.passages(reader.passage_ranks("article", "en"))


@pytest.fixture(scope="module")
def seattle(passages):
    return next(passage for passage in passages if passage.text.startswith("Seattle"))


def test_counts_are_those_of_the_other_articles(weave, passages, seattle):
    others = [passage for passage in passages if passage is not seattle]
    links = {(p.concept, p.text[a:b], target) for p in others for a, b, target, _ in p.links}
    counts = Counter((anchor, target) for _, anchor, target in links)
    anchors = {seattle.text[a:b] for a, b, _, _ in seattle.links}
    keys = set(map(name_key, anchors))

    def meanings(lookup):
        names = (name for names in lookup.names(keys).values() for name in names)
        return {
            (name.text, number): count
            for name in names
            if name.language == "en" and name.text in anchors
            for number, count, _ in name.meanings
        }

    before, after = meanings(weave.knowledge()), meanings(HeldOut(weave.knowledge(), seattle))
    own = {(seattle.text[a:b], target) for a, b, target, _ in seattle.links}
    assert own & before.keys()
    for meaning, count in before.items():
        assert after.get(meaning, 0) == count - (meaning in own)
        assert after.get(meaning, 0) >= counts[meaning]


def test_the_article_is_no_candidate_link_or_window(weave, seattle):
    knowledge = weave.knowledge()
    held_out = HeldOut(knowledge, seattle)
    assert knowledge.names(["seattle"])["seattle"]
    assert held_out.names(["seattle"])["seattle"] == []

    def windows(concept):
        packed = np.frombuffer(concept.words, "<u4")
        return Counter({int(words_of(e)): int(counts_of(e)) for e in packed[packed[0] + 1 :]})

    removed = 0
    for language, _, target, words in seattle.contributions:
        if language == "en" and words and target >= 0:
            before, after = (its.concepts([target], "en")[target] for its in (knowledge, held_out))
            assert seattle.concept in before.sections()[Section.IN_LINKS]
            assert seattle.concept not in after.sections()[Section.IN_LINKS]
            assert after.header()[Header.IN_DEGREE] == before.header()[Header.IN_DEGREE] - 1
            assert windows(after) == windows(before) - Counter(words)
            removed += windows(before).total() - windows(after).total()
    assert removed


TEXT = "Ada King met the Royal Statistical Society. Later, King wrote to the RSS on King Street."
LABELLED = Labelled(TEXT, [(0, 8, 1), (17, 42, 2)])
TYPES = {1: "person", 2: "organisation"}


def anchors(labelled):
    return [(labelled.text[a:b], target) for a, b, target in labelled.links]


def test_later_short_forms_become_mentions():
    later = augmentation.with_later_mentions(LABELLED, "en", TYPES)
    assert anchors(later)[2:] == [("King", 1), ("RSS", 2)]


def test_renamed_links_keep_their_offsets():
    short = augmentation.renamed(LABELLED, lambda name, target: name.split()[-1])
    assert short.text.startswith("King met the Society. Later")
    assert anchors(short) == [("King", 1), ("Society", 2)]
