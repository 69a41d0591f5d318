"""What the demo, the docs and other tests rely on the sample wiki to hold."""

import pytest


@pytest.mark.parametrize(
    ("language", "name"),
    [
        *((language, name) for language in ("en", "de") for name in ("Washington", "Victoria")),
        ("zh", "华盛顿"),
        ("zh", "维多利亚"),
    ],
)
def test_each_sense_is_linked_often_enough_to_learn_from(weave, language, name):
    counts = weave.graph.read(
        """
        MATCH (:Wikiweave:Name {language: $language, text: $name})-[means:MEANS]->()
        RETURN means.count
        """,
        language=language,
        name=name,
    )
    assert len(counts) == 3
    assert min(count for (count,) in counts) >= 4


def test_every_kind_of_page_and_relationship_is_there(weave):
    build = weave.graph.build()
    kinds = {"article", "redirect", "category", "portal", "list", "disambiguation"}
    assert {wiki.wiki: set(wiki.counts) for wiki in build.wikis} == dict.fromkeys(
        ["de", "en", "zh"], kinds
    )
    assert all(build.counts.values())


def test_the_hidden_category_is_left_out(weave):
    names = {
        name for (name,) in weave.graph.read("MATCH (c:Wikiweave:Category) RETURN c.titles[0]")
    }
    assert any("Hauptstadt" in name or "Capitals" in name for name in names)
    assert not any("Model" in name or "模型" in name for name in names)
