"""Who is mentioned with whom: the same from saved documents, files and Python's objects."""

import pytest

from tests.saved_news import save_news, typed
from wikiweave.documents.writing import format_of, write_documents
from wikiweave.errors import InputError, LimitError

LINKED = [
    typed("[Ada Achebe=NIL1] left [Oslo=en:Oslo] for [Bergen=en:Bergen].", id="a"),
    typed("[Oslo=en:Oslo] and [Oslo=en:Oslo] again, said [Achebe=NIL1].", id="b"),
    typed("[Seattle=en:Seattle] stands alone.", id="c"),
]
for _mention in (mention for document in LINKED for mention in document.mentions):
    if _mention.concept:
        _mention.title = _mention.concept.removeprefix("en:")
        _mention.titles = {"en": _mention.title}
PAIRS = {("Ada Achebe", "Oslo"): 2, ("Ada Achebe", "Bergen"): 1, ("Bergen", "Oslo"): 1}


def weights(network):
    labels = network.nodes.data("label")
    return {tuple(sorted((labels[a], labels[b]))): n for a, b, n in network.edges.data("weight")}


def test_linked_documents(weave):
    found = weave.export(mentions=iter(LINKED))
    assert weights(found) == PAIRS
    oslo = found.nodes["en:Oslo"]
    assert (oslo["mentions"], oslo["documents"], round(oslo["latitude"])) == (3, 2, 60)
    assert (oslo["known"], found.nodes["NIL1"]["known"]) == (True, False)
    assert found.degree("en:Seattle") == 0
    assert weights(weave.export(mentions=LINKED, types="place")) == {("Bergen", "Oslo"): 1}
    with pytest.warns(UserWarning, match="only a part"):
        assert set(weave.export(mentions=LINKED, limit=2)) == {"en:Oslo", "NIL1"}


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "tsv", "xlsx", "ttl"])
def test_a_jobs_output(weave, tmp_path, suffix):
    path = tmp_path / f"linked.{suffix}"
    path.write_bytes(b"".join(write_documents(LINKED, format_of(path))))
    found = weave.export(mentions=path)
    assert weights(found) == PAIRS
    assert found.nodes["en:Oslo"]["mentions"] == 3


def test_a_table_that_was_sorted_by_another_column(weave, tmp_path):
    header, *rows = write_documents(LINKED, "csv")
    (tmp_path / "sorted.csv").write_bytes(header + b"".join(sorted(rows, key=lambda row: row[4:])))
    assert weights(weave.export(mentions=tmp_path / "sorted.csv")) == PAIRS


def test_saved_documents(changed):
    save_news(changed)
    news = PAIRS | {("Microsoft", "Oslo"): 1}
    assert weights(changed.export(mentions=True, collection="news")) == news
    assert weights(changed.export(mentions=True)) == news | {("Microsoft", "Seattle"): 1}


@pytest.mark.parametrize(
    ("name", "text"), [("a.jsonl", '{"text": "Oslo"}'), ("a.csv", "id,text\n1,Oslo")]
)
def test_input_that_was_not_linked_is_refused(weave, tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(InputError, match=f"{name} .* Give what `wikiweave link -o` wrote"):
        weave.export(mentions=tmp_path / name)


def test_the_strongest_edges_stay_and_too_many_pairs_are_refused(weave, monkeypatch):
    monkeypatch.setattr("wikiweave.export.mentions.MOST_EDGES", 1)
    with pytest.warns(UserWarning, match="only a part"):
        assert weights(weave.export(mentions=LINKED)) == {("Ada Achebe", "Oslo"): 2}
    monkeypatch.setattr("wikiweave.export.mentions.MOST_PAIRS", 2)
    with pytest.raises(LimitError, match="Lower the limit"):
        weave.export(mentions=LINKED)
