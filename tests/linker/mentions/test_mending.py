import numpy as np
import pytest

from wikiweave.cypher.layout import TYPES
from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import Matches
from wikiweave.linker.mentions.tagger.mending import with_repeats, with_routes_parted
from wikiweave.linker.mentions.tagger.network import Place
from wikiweave.linker.mentions.tagger.spans import Span, likely_spans
from wikiweave.linker.mentions.tagger.words import Words


def words_of(*texts):
    return Words([Excerpt(text, "en", None) for text in texts])


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([(0, 1), (1, 2)], [(0, 1), (1, 2)]),
        ([(0, 1)], [(0, 2)]),
        ([(0, 1), (1, 2), (0, 2)], [(0, 2)]),
    ],
)
def test_two_known_places_with_a_dash_are_parted_unless_they_are_one(places, expected):
    entries = np.zeros((len(places), SHARES.stop))
    entries[:, Column.LINKED], entries[:, SHARES.start + TYPES.index("place")] = 100, 1
    matches = Matches(*np.array(places).T, entries)
    parted = with_routes_parted([Span(0, 2, 0.9)], words_of("Oslo–Bergen"), matches)
    assert [span[:2] for span in parted] == expected


def test_a_doubtful_word_is_a_name_where_its_own_text_has_it_in_one():
    words = words_of("Ada Frost left. Frost and Snow stayed", "Frost came")
    doubt = np.log(np.full((len(words), len(Place)), 0.2))
    spans = with_repeats([Span(0, 2, 0.9)], words, doubt, np.zeros(len(words)))
    assert [span[:2] for span in spans] == [(0, 2), (3, 4)]


@pytest.mark.parametrize(
    ("text", "is_name"),
    [("Tamura (Australia) Ltd", True), ("(Tamura Australia) Ltd", False), ("A B (Ltd)", False)],
)
def test_a_name_closes_its_brackets(text, is_name):
    places = np.log(np.eye(len(Place))[[Place.FIRST, Place.INSIDE, Place.LAST]] + 1e-4)
    depths = words_of(text).before["brackets"].cumsum()
    assert len(likely_spans(places, np.zeros(3, np.int64), depths, 0.5)) == is_name
