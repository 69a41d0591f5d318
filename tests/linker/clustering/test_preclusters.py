import pytest

from wikiweave.documents.model import Mention
from wikiweave.linker.clustering.preclusters import Spelling, full_names, preclusters
from wikiweave.linker.mentions.references import is_reference


@pytest.mark.parametrize(
    ("types", "short", "expected"),
    [
        ({"person": ["Okafor", "Jens Okafor"]}, "Okafor", "Jens Okafor"),
        ({"person": ["Jens Okafor", "JENS OKAFOR", "Jens"]}, "Jens", "Jens Okafor"),
        ({"person": ["Jens Okafor", "Ada Okafor", "Okafor"]}, "Okafor", "Okafor"),
        ({"person": ["Mayor Jens Okafor", "Jens Okafor", "Okafor"]}, "Okafor", "Jens Okafor"),
        ({"organisation": ["Zorvex Tool Works", "ZTW"]}, "ZTW", "Zorvex Tool Works"),
        ({"organisation": ["Tarnby Rovers"], "place": ["Tarnby"]}, "Tarnby", "Tarnby"),
        ({"organisation": ["Zorvex Company", "company"]}, "company", "company"),
    ],
)
def test_short_forms_go_with_their_full_name(types, short, expected):
    mentions = [Mention(start=0, end=1, text=n, type=kind) for kind in types for n in types[kind]]
    assert full_names(mentions, "en")[short] == expected


def test_references_are_told_from_names():
    references = [("She", "en"), ("it", "en"), ("The company", "en"), ("Er", "de"), ("他們", "zh")]
    assert all(is_reference(*each) for each in references)
    assert not any(is_reference(name, "en") for name in ("US", "WHO", "Zorvex Company", "Er"))


@pytest.mark.parametrize(
    ("one", "other", "joined"),
    [
        ("en:Jens Okafor", "de:JENS OKAFOR", True),
        ("en:Zoë Brandt", "en:Zoe Brandt", True),
        ("zh:张国荣", "zh:張國榮", True),
        ("en:Zorvex", "en:Zorvex Inc.", True),
        ("en:Cologne", "de:Köln", True),
        ("en:Victoria", "zh:维多利亚", True),
        ("en:Zorvex of Cologne", "de:Köln Zorvex", True),
        ("de:Microsoft Norwegen", "zh:微软挪威", True),
        ("en:Zorvex of Cologne", "de:Zorvex Berlin", False),
        ("en:Jens Okafor", "en:Okafor Jens", False),
        ("en:Jens Okafor", "de:Ada Okafor", False),
    ],
)
def test_variants_and_translations_share_a_precluster(weave, one, other, joined):
    spellings = [Spelling(*each.split(":")) for each in (one, other)]
    assert preclusters(spellings, weave.knowledge(), translate=True) == [0, 0 if joined else 1]


def test_a_method_without_lexicons_does_not_translate(weave):
    spellings = [Spelling("en", "Cologne"), Spelling("de", "Köln")]
    assert preclusters(spellings, weave.knowledge(), translate=False) == [0, 1]
