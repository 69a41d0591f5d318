"""Training sees the graph as if the training article had never been written."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import wikiweave
from wikiweave.builds import load
from wikiweave.cypher.layout import WINDOW_WORDS, Header, Section
from wikiweave.cypher.packing import (
    PackedWords,
    counts_of,
    words_of,
)
from wikiweave.language.folding import name_key
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.methods import METHODS
from wikiweave.linker.training import augmentation
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.held_out import HeldOut
from wikiweave.sample import SAMPLE_DUMPS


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
            assert windows(after).items() <= (windows(before) - Counter(words)).items()
            removed += windows(before).total() - windows(after).total()
    assert removed


def test_a_hidden_namesake_leaves_no_trace(weave, seattle):
    knowledge = weave.knowledge()
    (state,) = knowledge.numbers(["en:Washington (state)"])

    def usage(hidden):
        generator = CandidateGenerator(
            knowledge, HeldOut(knowledge, seattle, hidden), METHODS["hits2"]
        )
        (table,) = generator.marked_up([Excerpt("Washington", "en", [(0, 10)])])
        return table.usage[0]

    before, after = usage([]), usage([state])
    assert after.meanings == before.meanings - 1
    assert 0 < after.links < before.links
    assert after.red_links == 0


def test_a_word_that_only_the_article_lifted_over_the_cut_goes(weave, seattle):
    knowledge = weave.knowledge()
    target, own = next((t, w) for x, _, t, w in seattle.contributions if x == "en" and w and t >= 0)
    vocabulary = knowledge.vocabulary("en")
    lifted = min(own, key=lambda word: vocabulary.frequency(np.array([word]))[0])
    assert vocabulary.idf(np.array([lifted])) > 0
    others = dict.fromkeys(range(1, WINDOW_WORDS), 2)
    words = PackedWords.of_counts({}, others | {lifted: 2}).to_bytes()
    concept = replace(knowledge.concepts([target], "en")[target], words=words)
    left = PackedWords.from_bytes(HeldOut(knowledge, seattle).without_article(concept).words)
    assert words_of(left.windows).tolist() == list(others)


def test_holding_out_equals_a_graph_built_without_the_article(weave, seattle, tmp_path, home):
    for dump in SAMPLE_DUMPS:
        pages = re.split(r"(?=<page>)", dump.read_text("utf-8"))
        kept = (page for page in pages if not re.search("<title>(Seattle|西雅圖)<", page))
        (tmp_path / dump.name).write_text("".join(kept), "utf-8")
    anchors = {name_key(anchor) for _, anchor, _, _ in seattle.contributions} - {"seattle"}
    with wikiweave.connect(home=home) as other:
        load(other.database, [tmp_path / dump.name for dump in SAMPLE_DUMPS], train=False)
        rebuilt = seen_by(other.knowledge(), other.knowledge(), anchors)
    knowledge = weave.knowledge()
    assert seen_by(knowledge, HeldOut(knowledge, seattle), anchors) == rebuilt
    assert seen_by(knowledge, knowledge, anchors) != rebuilt


def seen_by(knowledge, lookup, keys):
    """The names of those keys and their concepts, with ids for numbers."""
    ids = [id_ for page in knowledge.reader.ids("Concept", 10_000) for id_ in page]
    names = [name for its in lookup.names(keys).values() for name in its]
    numbers = {number for name in names for number, _, _ in name.meanings}
    found = {
        (name.language, name.text): (name.linked, {(ids[n], c) for n, c, _ in name.meanings})
        for name in names
    }
    vocabulary = knowledge.vocabulary("en")
    for number, concept in lookup.concepts(numbers, "en").items():
        sections = concept.sections()
        links = [{ids[n] for n in sections[its]} for its in (Section.IN_LINKS, Section.OUT_LINKS)]
        windows = PackedWords.from_bytes(concept.words).windows
        # With one article less, a frequent word may become a stop word.
        rare = windows[vocabulary.frequency(words_of(windows)) < vocabulary.articles / 4]
        found[concept.id] = (lookup.degrees()[number], concept.header()[Header.IN_DEGREE], links)
        if concept.header()[Header.IN_DEGREE] < 5:  # its windows are not cut
            found[concept.id, "windows"] = set(rare.tolist())
    return found


TEXT = "Ada King met the Royal Statistical Society. Later, King wrote to the RSS on King Street."
LABELLED = Labelled(TEXT, [(0, 8, 1), (17, 42, 2)])
TYPES = {1: "person", 2: "organisation"}


def anchors(labelled):
    return [(labelled.text[a:b], target) for a, b, target in labelled.links]


def test_later_short_forms_become_mentions():
    later = augmentation.with_later_mentions(LABELLED, "en", TYPES)
    assert anchors(later)[2:] == [("King", 1), ("RSS", 2)]


def test_a_clipped_link_leaves_its_word_in_the_text():
    clipped = augmentation.clipped(LABELLED, 1.0, Random(0))
    assert clipped.text == TEXT
    (first, _), (second, _) = anchors(clipped)
    assert first in ("Ada", "King") and second in ("Royal Statistical", "Statistical Society")


def test_renamed_links_keep_their_offsets():
    short = augmentation.renamed(LABELLED, lambda name, target: name.split()[-1])
    assert short.text.startswith("King met the Society. Later")
    assert anchors(short) == [("King", 1), ("Society", 2)]
