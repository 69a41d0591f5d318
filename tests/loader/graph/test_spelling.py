import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.loader.graph.types.spelling import (
    CONTEXT,
    context_features,
    name_features,
)

TEXT = st.text(st.sampled_from("aB1 ,()\n\0北國İ🎉\ud800") | st.characters(), max_size=60)


def features(name, language="en"):
    return name_features([name], [language])[0].tolist()


@settings(max_examples=50)
@given(st.lists(TEXT, min_size=1, max_size=4))
def test_a_name_has_the_same_features_in_any_batch(names):
    assert name_features(names, ["en"] * len(names)).tolist() == list(map(features, names))


@settings(max_examples=50)
@given(TEXT, TEXT, TEXT)
def test_a_context_is_only_what_stands_near_the_span(before, name, after):
    text = before + name + after
    among_others = context_features(text, [0, len(before)], [0, len(before + name)])[1]
    before, after = before[-CONTEXT:], after[:CONTEXT]
    alone = context_features(f"{before}X{after}", [len(before)], [len(before) + 1])[0]
    assert among_others.tolist() == alone.tolist()


def test_scripts_and_digits_are_folded_but_capitals_count():
    assert features("臺灣大學", "zh") == features("台湾大学", "zh")
    assert features("Expo 1958") == features("Expo 2010")
    assert features("Turkey") != features("turkey")


def test_names_with_one_head_share_more_than_others():
    bank, other_bank, river = (
        features(name)
        for name in ("Bank of Norway", "Royal Bank of Canada", "Royal Lake of Canada")
    )
    assert len(np.intersect1d(bank, other_bank)) == len(np.intersect1d(bank, river)) + 2
