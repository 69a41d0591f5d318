"""A long document is linked in parts, which its caller cannot see."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.documents.model import Mention
from wikiweave.linker import parts
from wikiweave.linker.results import Linked

FILLER = "It rained all day and nobody went out.\n" * 12
TEXT = (
    f"George Washington left Oslo for Paris.\n{FILLER}Bergen is in Norway.\n{FILLER}"
    f"Then Washington came to Cologne.\n{FILLER}Jens Okafor met the Seattle team in Berlin."
)


@pytest.fixture
def short_parts(monkeypatch):
    monkeypatch.setattr(parts, "MOST_CHARACTERS", 500)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("Ab é北🎉.\n", min_size=1, max_size=120), st.randoms(use_true_random=False))
def test_given_mentions_come_back_in_their_order(text, random):
    starts = [random.randrange(len(text)) for _ in range(8)]
    mentions = [
        Mention(start=start, end=random.randint(start + 1, len(text)), place=place)
        for place, start in enumerate(starts)
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "MOST_CHARACTERS", 15)
        cut = list(parts.cut(text, "en", mentions))
    assert all(text.startswith(part.document.text, part.offset) for part in cut)
    joined, _, _ = parts.join(((p.offset, Linked(p.document, [])) for p in cut), mentions)
    assert joined == mentions


def test_long_and_short_documents_keep_their_order_keys_and_offsets(weave, short_parts):
    documents = [{"id": n, "text": text, "tag": n} for n, text in enumerate(("Oslo", TEXT) * 2)]
    documents.append(documents[-1])
    linked = list(weave.link_many(documents))
    assert [(each.id, each.tag, each.text) for each in linked] == [
        (each["id"], each["tag"], each["text"]) for each in documents
    ]
    names = ["George Washington", "Oslo", "Paris", "Bergen", "Norway", "Washington", "Cologne"]
    for long in linked[1], linked[3], linked[4]:
        assert [TEXT[m.start : m.end] for m in long.mentions[:7]] == names


def test_a_full_name_reaches_later_parts(weave, short_parts):
    text = f"He fought in the American Revolutionary War.\n{FILLER * 3}It was the ARW."
    given = [{"start": len(text) - 4, "end": len(text) - 1}]
    [mention] = weave.link({"text": text, "mentions": given}, explain=True).mentions
    found = {candidate.title: candidate.found_by for candidate in mention.candidates}
    assert found["American Revolutionary War"] == "longer form"


def test_cliques_point_at_the_given_mentions(weave, short_parts):
    spans = [{"start": m.start, "end": m.end} for m in weave.link(TEXT).mentions]
    Random(1).shuffle(spans)
    linked = weave.link({"text": TEXT, "mentions": spans}, explain=True)
    assert [{"start": m.start, "end": m.end} for m in linked.mentions] == spans
    nodes = [node for clique in linked.cliques for node in clique.nodes]
    assert len({node.mention for node in nodes}) > 6
    for node in nodes:
        assert node.concept in {each.concept for each in linked.mentions[node.mention].candidates}
