"""The words beside links tell what kind of thing a mention is."""

import numpy as np
import pytest

from wikiweave.cypher.layout import Passage
from wikiweave.language.phrases import token_hashes
from wikiweave.linker.knowledge.concepts import Title
from wikiweave.linker.knowledge.kinds import NEIGHBOURS, Kinds, derive_kinds, neighbours

TITLES = [f"Thing{n} (album)" if n < 20 else f"Town{n} F.C." for n in range(40)]
ALBUM, CLUB = "Their debut X sold well.", "They beat X 2-1."


def passage(article, text, target):
    start = text.index("X")
    links = [(start, start + 1, target, TITLES[target])]
    return Passage(
        kind="article", wiki="en", language="en", concept=article, featured=False,
        text=text, links=links, contributions=[],
    )  # fmt: skip


@pytest.fixture(scope="module")
def kinds():
    passages = [passage(n, ALBUM if n < 20 else CLUB, n) for n in range(40)]
    passages += [passage(100, "A quirk: X, oddly.", 0)] * 5
    return Kinds(derive_kinds(passages, lambda numbers: [(TITLES[n], "other") for n in numbers]))


def evidence(kinds, text, title):
    cues = token_hashes(neighbours(text, text.index("X"), text.index("X") + 1))
    return kinds.evidence(cues, np.array([0, NEIGHBOURS]))[0, kinds.of(Title.of(title), "other")]


def test_a_sentence_announces_the_kind_of_an_unseen_title(kinds):
    assert evidence(kinds, "Her debut X flopped.", "Elephant (album)") > 0
    assert evidence(kinds, "Her debut X flopped.", "Arsenal F.C.") < 0
    assert evidence(kinds, "We beat X 4-0.", "Arsenal F.C.") > 0
    assert evidence(kinds, "We beat X 4-0.", "Elephant (album)") < 0


def test_a_title_without_a_common_word_has_its_type(kinds):
    mercury, venus = Title.of("Mercury (planet)"), Title.of("Venus")
    assert kinds.of(mercury, "place") == kinds.of(venus, "place") != kinds.of(venus, "person")


def test_an_article_does_not_see_its_own_cues(kinds):
    text = "A quirk: X, oddly"
    assert evidence(kinds.without(101), text, "Elephant (album)") > 0
    assert evidence(kinds.without(100), text, "Elephant (album)") == 0
