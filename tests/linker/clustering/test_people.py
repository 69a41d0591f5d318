from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import sigmoid
from wikiweave.linker.clustering import people
from wikiweave.linker.clustering.comparison import SAME_LANGUAGE, Cosine
from wikiweave.linker.clustering.ids import cluster_id
from wikiweave.linker.clustering.people import agglomerate, among_strangers, threshold_of
from wikiweave.linker.clustering.sketches import Sketch
from wikiweave.linker.clustering.splitter import Splitter
from wikiweave.linker.knowledge.commonness import commonness

CROWD = np.repeat(np.arange(20), [40, 15, 8, 4, 2, *[1] * 15])


def found(planted, within, between, commonness):
    noise = np.random.default_rng(0).normal(0, 0.3, (len(planted),) * 2)
    likeness = np.where(planted[:, None] == planted, within, between) + noise + noise.T
    labels = agglomerate(sigmoid(likeness - threshold_of(likeness, commonness)))
    return np.unique(labels, return_inverse=True)[1].tolist()


@pytest.mark.parametrize(("within", "between"), [(9, 3), (5, 0.8)], ids=["news", "articles"])
def test_a_crowd_is_split_however_alike_strangers_are(within, between):
    assert found(CROWD, within, between, 1.0) == CROWD.tolist()


def test_the_topics_of_one_person_stay_together():
    assert set(found(CROWD, 8, 5, 1.0)) == {0}


@pytest.mark.parametrize(
    ("strangers", "threshold"),
    [([1.5] * 40, 1.5), ([3] * 40, np.inf), ([1.5] * 25 + [3] * 15, np.inf), ([1] * 40, np.inf)],
    ids=["less alike", "as alike", "many of another kind of text", "all of another kind"],
)
def test_other_people_of_the_job_tell_one_person_from_a_crowd(strangers, threshold):
    likeness = np.where(CROWD[:, None] == CROWD, 9, 2.5)
    of_strangers = np.array(strangers)[:, None].repeat(len(CROWD), axis=1)
    assert among_strangers(likeness, of_strangers) == threshold


def test_strangers_do_not_split_a_person_by_language(monkeypatch):
    def compare(sketches, first, knowledge, hidden):
        languages, is_stranger = np.array(sketches).T
        same = languages[:, None] == languages[:first]
        features = np.zeros((len(sketches), first, 30))
        features[..., Cosine.LINKS] = np.where(is_stranger[:, None], 0.2, np.where(same, 1, 0.1))
        features[..., SAME_LANGUAGE] = same
        return features

    monkeypatch.setattr(people, "compare", compare)
    monkeypatch.setattr(people, "with_meanings", lambda edges, sketches, least: edges)
    judge = people.People(1.0, [(0, 1), (1, 1)] * 20, None, ())
    assert set(judge.cut([(0, 0), (1, 0)] * 5)) == {0}


def test_each_name_of_the_job_gives_strangers_from_other_documents():
    def chains(name, count, kind="person"):
        return [Sketch(b"%d" % n, name, "en", kind, "  ") for n in range(count)]

    own = chains(b"own", 6)
    job = [chains(b"often", 500), chains(b"firm", 50, "organisation"), own, chains(b"seldom", 9)]
    strangers = Splitter(None, None, ()).among(job)._strangers(own)
    assert Counter(each.surroundings for each in strangers) == {b"often": 45, b"seldom": 3}
    assert {each.document for each in strangers}.isdisjoint(each.document for each in own)


def test_a_rare_name_is_one_person_whatever_the_topics():
    assert set(found(CROWD, 9, 1, 0.0)) == {0}


def test_a_name_is_as_common_as_both_its_parts():
    class Index(list):
        def title_shares(self, tokens):
            return np.array([{"john": 8e-3, "smith": 1e-3}.get(token, 2e-5) for token in tokens])

    knowledge = SimpleNamespace(index=Index(range(1_000_000)))
    names = ("john smith", "john okafor", "jens okafor")
    common, middling, rare = (commonness(name, knowledge) for name in names)
    assert 1 == common > middling > rare == 0


@given(st.lists(st.text("ab1 .-_+é", min_size=1, max_size=70), min_size=4, max_size=4))
def test_ids_are_equal_only_for_equal_names_and_marks(texts):
    one, other = (tuple(map(name_key, pair)) for pair in (texts[:2], texts[2:]))
    assert (cluster_id(*one) == cluster_id(*other)) == (one == other)
    assert (cluster_id(one[0]) == cluster_id(other[0])) == (one[0] == other[0])


def test_long_names_differ_in_their_ids():
    one, other = (cluster_id("a" * 100 + end) for end in "xy")
    assert one != other
    assert len(one) < 70
