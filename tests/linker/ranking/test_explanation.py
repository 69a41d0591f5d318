"""An explanation never contradicts its answer."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from wikiweave.linker.ranking.reasons import adding_up

NAMES = [
    "Washington", "Victoria", "Paris", "Seattle", "Oslo", "Cologne", "Microsoft", "Potomac",
    "Mount Rainier", "British Columbia", "Melbourne", "Bergen", "Berlin", "Shanghai", "George",
    "Jens Okafor", "Paris Hilton", "Washington Redhawks", "Victoria Okafor", "Seatle", "Köln",
]  # fmt: skip
WORDS = ["and", "met", "lies in", "was president of", "sailed to", "the queen", "a river by", "."]


def documents(count):
    """Jumbles leave the linker in doubt, which is where explanations go wrong."""
    random = Random(0)
    for number in range(count):
        text, mentions = "", []
        for name in random.choices(NAMES, k=random.choice([1, 2, 4, 9, 25])):
            mentions.append({"start": len(text), "end": len(text) + len(name)})
            text += f"{name} {random.choice(WORDS)} "
        yield {"text": text, "language": "en"} | ({"mentions": mentions} if number % 2 else {})


def check_mention(mention, rejected):
    explanation, candidates = mention.explanation, mention.candidates
    scores = [candidate.score for candidate in candidates]
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) + explanation.nil <= 1.002
    if mention.concept:
        assert candidates[0].concept == mention.concept
        own, others = scores[0], {None: explanation.nil}
    else:
        own, others = explanation.nil, {None: 0}
    others |= {each.title: each.score for each in candidates[bool(mention.concept) :][::-1]}
    assert min(others.values()) >= 0
    assert own >= max(others.values())
    assert others[explanation.rival] >= max(others.values()) - 0.02

    weights = [reason.weight for reason in explanation.reasons]
    assert sum(weights) == approx(own - others[explanation.rival], abs=1e-3)
    assert weights[0] == max(weights) >= 0
    assert explanation.reasons[0].description in explanation.summary
    assert (mention.title or "Wikipedia lacks") in explanation.summary.partition(" rather than ")[0]
    assert {each.concept for each in explanation.support}.isdisjoint({*rejected, mention.concept})


def check_cliques(document):
    mentions, named = document.mentions, []
    for clique in document.cliques:
        chosen = [(node.mention, node.concept) for node in clique.nodes if node.chosen]
        partitions = {node.mention for node in clique.nodes}
        assert sorted(chosen) == sorted((index, mentions[index].concept) for index in partitions)
        named.append({concept for _, concept in chosen})
    linked = [mention.concept for mention in mentions if mention.concept]
    for (before, own), (_, after) in pairwise(pairwise(linked)):
        assert any({before, own, after} <= concepts for concepts in named)


def check(document):
    listed = {each.concept for mention in document.mentions for each in mention.candidates}
    rejected = listed - {mention.concept for mention in document.mentions}
    for mention in document.mentions:
        check_mention(mention, rejected)


def test_figures_reasons_support_and_cliques_agree_with_the_answers(weave):
    linked = list(weave.link_many(documents(120), explain=True, cluster=False))
    for document in linked:
        check(document)
        check_cliques(document)
    mentions = [mention for document in linked for mention in document.mentions]
    assert sum(bool(m.candidates and not m.concept) for m in mentions) > 10
    assert sum(bool(m.concept and m.confidence < 0.8) for m in mentions) > 10
    assert sum(bool(m.explanation.support) for m in mentions) > 100


@pytest.mark.parametrize("method", ["prior", "hits3", "word-link"])
def test_other_methods_agree_with_their_answers_too(weave, method):
    for document in weave.link_many(documents(30), explain=True, cluster=False, method=method):
        check(document)


@given(st.floats(0.01, 9), st.lists(st.floats(-9, 9), max_size=3), st.floats(0.001, 1))
def test_scaled_effects_keep_their_sides_and_add_up(best, others, total):
    effects = dict(enumerate([best, *others]))
    weights = adding_up(effects, total)
    assert sum(weights.values()) == approx(total, abs=2e-4)
    assert all(weights[key] * effect >= -1e-3 for key, effect in effects.items())
