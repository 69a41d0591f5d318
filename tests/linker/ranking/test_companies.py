import pytest

from wikiweave.linker.knowledge.concepts import Concept, profile_of
from wikiweave.linker.ranking.companies import is_the_company


@pytest.mark.parametrize(
    ("key", "title", "kind", "articles", "expected"),
    [
        ("teradyne inc", "Teradyne", "organisation", 1, True),
        ("ford motor co", "Ford Motor Company", "organisation", 1, True),
        ("kidder peabody and co", "Kidder, Peabody & Co.", "organisation", 0, True),
        ("emerson radio corp", "Emerson Radio", "place", 0, True),
        ("avco financial services inc", "Avco", "organisation", 1, None),
        ("public service co", "Public service", "other", 0, None),
        ("bath spa", "Bath Spa railway station", "place", 1, None),
        ("canada ltd", "Canada", "place", 1, False),
    ],
)
def test_a_legal_form_names_an_organisation(key, title, kind, articles, expected):
    concept = Concept(1, "en:X", title, kind, None, [], profile_of([1, 0, articles, 1], {}), b"")
    assert is_the_company(key, concept) is expected
