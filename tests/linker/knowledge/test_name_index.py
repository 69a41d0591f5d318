import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.linker.candidates.probes import further_probes
from wikiweave.linker.knowledge.cache import cached_arrays
from wikiweave.linker.knowledge.indexing import derive_name_index
from wikiweave.linker.knowledge.name_index import NameIndex, token_terms
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import METHODS


def index_of(popularity):
    keys = sorted(popularity)
    zeros = [0] * len(keys)
    return NameIndex(
        derive_name_index([[keys, zeros, zeros, [popularity[key] for key in keys], zeros]])
    )


INDEX = index_of(
    {
        "deutscher bundestag": 50,
        "deutscher bund": 60,
        "canadian federal election 2004": 5,
        "spanish general election 2004": 9,
        "election": 99,
        "the 2004 election": 0,
        "北 京 大 学": 7,
    }
)


KEYS = st.lists(st.sampled_from(["a", "b", "北"]), min_size=1, max_size=4).map(" ".join)


@given(st.sets(KEYS, min_size=1), st.sets(KEYS))
def test_the_index_knows_which_keys_there_are(keys, asked):
    too_long = " ".join("a" * 17)
    index = index_of(dict.fromkeys(keys, 1))
    assert index.known(asked) == keys & asked
    assert index.known([too_long]) == {too_long}


@pytest.mark.parametrize(
    ("counts", "routes"),
    [
        ([], {"LONGER_TITLE", "INFLECTION", "VARIANT", "NEAR_SPELLING"}),
        ([0], {"LONGER_TITLE", "INFLECTION"}),
        ([6, 4], set()),
    ],
)
def test_the_better_known_a_name_is_the_less_is_searched(counts, routes):
    term = Term("Bundestag", "bundestag", True, 1.0)
    index = index_of({"deutscher bundestag": 5, "bundestage": 1})
    probes = further_probes(term, counts, index, token_terms([]), METHODS["full"])
    assert {probe.route.name for probe in probes} == routes


def test_near_spellings():
    assert INDEX.spelled_like("deutschen bundestages", 1)[0][0] == "deutscher bundestag"
    assert INDEX.spelled_like("北 京 大", 1)[0][0] == "北 京 大 学"
    assert INDEX.spelled_like("xylophone", 3) == []


def test_the_context_chooses_among_longer_titles():
    def longer(*context):
        return INDEX.containing(
            "2004 election", np.sort(token_terms(["2004", "election", *context])), 5
        )

    assert longer() == ["spanish general election 2004", "canadian federal election 2004"]
    assert longer("canadian")[0] == "canadian federal election 2004"


@given(
    st.lists(st.text("abé北", min_size=1, max_size=4), unique=True), st.text("abé北", max_size=2)
)
def test_prefix_search_finds_what_a_scan_finds(keys, prefix):
    index = index_of({key: len(keys) - place for place, key in enumerate(keys)})
    assert index.starting_with(prefix, 3) == [key for key in keys if key.startswith(prefix)][:3]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-9] + b"x" * 9])
def test_a_damaged_cache_is_derived_again(tmp_path, damage):
    calls = []

    def derive():
        calls.append(1)
        return {"values": np.arange(1000)}

    for _ in range(2):
        cached_arrays(tmp_path / "cache", derive)
    assert len(calls) == 1
    file = tmp_path / "cache" / "values.npy"
    file.write_bytes(damage(file.read_bytes()))
    assert cached_arrays(tmp_path / "cache", derive)["values"].tolist() == list(range(1000))
