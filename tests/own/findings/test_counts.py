from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.cypher.queries.findings import Outline
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.errors import LimitError
from wikiweave.own.findings.counts import Counts
from wikiweave.own.findings.periods import periods_of

NAMES = st.lists(st.sampled_from("abcdef"), max_size=6)


def outlines(documents):
    for number, names in enumerate(documents):
        mentions = [(name, "person") for name in names]
        yield Outline(f"k{number}", "xy"[number % 2], str(-number), "en", [], mentions)


@given(st.lists(NAMES, min_size=1, max_size=8), NAMES)
def test_amended_counts_equal_plain_counting(documents, corrected):
    counts = Counts.of(outlines(documents), set()).amended(outlines([corrected]), set())
    documents = [corrected, *documents[1:]][::2]
    selection = counts.select("x")
    ranked = selection.ranked(ENTITY_TYPES)
    mentions = Counter(name for names in documents for name in names)
    assert {counts.ids[c]: selection.mentions[c] for c in ranked} == mentions
    assert list(selection.mentions[ranked]) == sorted(mentions.values(), reverse=True)
    pairs = Counter(frozenset(p) for names in documents for p in combinations(set(names), 2))
    found = {frozenset((counts.ids[a], counts.ids[b])): n for a, b, n in selection.pairs(ranked)}
    assert found == pairs


@pytest.mark.parametrize(
    ("days", "unit", "first", "totals"),
    [
        ("2026-01-03 2026-01-05 2026-01-05", "day", "2026-01-03", [1, 0, 2]),
        ("2026-01-04 2026-01-05 2026-04-12", "week", "2025-12-29", [1, 1, *[0] * 12, 1]),
        ("2026-01-01 2026-03-01", "month", "2026-01-01", [1, 0, 1]),
        ("2024-01-01 2025-01-01", "year", "2024-01-01", [1, 1]),
    ],
)
def test_the_unit_suits_the_dates(days, unit, first, totals):
    periods = periods_of(np.array(days.split(), "datetime64[D]"), None)
    assert (periods.unit, str(periods.starts[0]), periods.total()) == (unit, first, totals)


def test_too_many_periods_are_refused():
    with pytest.raises(LimitError, match="longer unit"):
        periods_of(np.array(["1026-01-01", "2026-01-01"], "datetime64[D]"), "day")
