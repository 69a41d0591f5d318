import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.linker.knowledge.cache import cached_arrays
from wikiweave.linker.knowledge.indexing import derive_name_index
from wikiweave.linker.knowledge.name_index import NameIndex, token_terms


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
