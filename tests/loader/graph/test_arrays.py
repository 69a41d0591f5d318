"""The array code, against the same done an item at a time."""

from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.cypher import packing
from wikiweave.language.phrases import token_hashes
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import word_ids
from wikiweave.loader.graph.pairs import Lists, cheapest, gather, pack_each, pair, spill
from wikiweave.loader.graph.tokens import batch_word_ids, tokenize_batch

ITEMS = st.sets(st.tuples(st.integers(0, 5), st.integers(0, 2**32 - 1))).map(sorted)


def columns(items):
    return np.array(items, np.int64).reshape(-1, 2).T


@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("aé \n中の.\u0301")))
def test_a_batch_has_the_tokens_of_tokenize(text):
    batch, tokens = tokenize_batch(text), tokenize(text)
    assert [batch.distinct[index] for index in batch.indices] == tokens.strings
    assert batch.starts.tolist() == tokens.starts.tolist()


@given(st.lists(st.lists(st.text("abé", min_size=1, max_size=2) | st.just("Cities"), unique=True)))
def test_batches_get_the_word_ids_however_their_tokens_share_slots(batches):
    with patch("wikiweave.loader.graph.tokens._slots", return_value=np.zeros(3, np.uint64)):
        for tokens in batches:
            ids = batch_word_ids(tokens, token_hashes(tokens), "en")
            assert ids.tolist() == word_ids(tokens, "en")


@given(ITEMS, st.integers(1, 3), st.randoms())
def test_cheapest_marks_the_lowest_costs_of_each_owner(items, most, generator):
    items = sorted(items, key=lambda item: (item[0], generator.random()))
    cheaper = [sum(o == owner and c < cost for o, c in items) for owner, cost in items]
    assert cheapest(*columns(items), most).tolist() == [count < most for count in cheaper]


@given(ITEMS, ITEMS)
def test_spilled_pairs_come_back_by_range(tmp_path_factory, first, second):
    folder = tmp_path_factory.mktemp("spills")
    paths = [folder / "first", folder / "second"]
    for path, items in zip(paths, (first, second), strict=True):
        spill(path, pair(*columns(items[::-1])))
    wanted = [(owner - 2) << 32 | value for owner, value in first + second if 2 <= owner < 5]
    assert gather(paths, range(2, 5)).tolist() == sorted(wanted)


@given(ITEMS, ITEMS)
def test_lists_are_packed_as_the_layout_says(first, second):
    parts = [Lists.of(pair(*columns(items)), 6) for items in (first, second)]
    for owner, packed in enumerate(pack_each(parts)):
        assert packed.decode() == packing.pack([v for o, v in first + second if o == owner])
