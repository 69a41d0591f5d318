"""`only` takes a file, a category, or ids, titles and addresses."""

import pytest

from wikiweave.errors import InputError, UsageError
from wikiweave.restriction import allowed_concepts

GERMAN = {"en:Berlin", "en:Cologne"}


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("en:Oslo", {"en:Oslo"}),
        ("Köln", {"en:Cologne"}),
        ("Cities in Germany", GERMAN),
        ("Norway", {"en:Norway", "en:Oslo", "en:Bergen", "en:Edvard Grieg"}),
        (["Norway"], {"en:Norway"}),
        (["de:Köln", "https://en.wikipedia.org/wiki/Berlin"], GERMAN),
        ({"Category:Cities in Germany", "Oslo"}, GERMAN | {"en:Oslo"}),
        ([], set()),
    ],
)
def test_what_is_allowed(weave, only, expected):
    assert allowed_concepts(weave.knowledge(), only, pytest.fail) == expected


def test_a_category_reaches_down_and_all_else_is_nil(weave):
    linked = weave.link("Edvard Grieg left Norway for Berlin.", only="Cities")
    assert [mention.concept for mention in linked.mentions] == [None, None, "en:Berlin"]


def test_a_file_by_its_name_or_path(weave, tmp_path):
    (path := tmp_path / "only.txt").write_text("Köln\nBerlin\nAtlantis\n", "utf-8")
    for only in (path, str(path)):
        notes = []
        assert allowed_concepts(weave.knowledge(), only, notes.append) == GERMAN
        assert notes == [f"{path}: the graph lacks 1, such as Atlantis."]


def test_a_tree_too_large_is_cut_and_told(weave, monkeypatch):
    monkeypatch.setattr("wikiweave.restriction.MOST_OF_A_TREE", 4)
    notes = []
    assert len(allowed_concepts(weave.knowledge(), "Capitals", notes.append)) == 3
    assert "nearest 3 concepts" in notes[0]


def test_what_names_nothing_is_refused(weave):
    with pytest.raises(InputError, match=r"mine\.txt does not exist.* no category named"):
        weave.link("Oslo", only="mine.txt")
    with pytest.raises(UsageError, match="names no concept"):
        weave.link("Oslo", only=["Atlantis"])
