import random

import pytest

from tests.loader.graph.alignment_tables import connect
from tests.loader.graph.test_alignment import ids
from wikiweave.loader.graph.alignment import align

SURE = 400
SUBJECTS = SURE + 80
CLUES = ("external_links", "images", "foreign_names", "title")


def clue_of(subject):
    return CLUES[subject % len(CLUES)]


def titles(subject):
    english = f"Subject {subject}"
    return english, english if clue_of(subject) == "title" else f"Thema {subject}"


def wikis(sure=SURE):
    """Each subject has two articles that share one clue, and a stranger that shares one too."""
    draw = random.Random(0)
    pages = {}
    for subject in range(SUBJECTS):
        english, german = titles(subject)
        links, unrelated = draw.sample(range(SURE), 8), draw.sample(range(SURE), 8)
        shared = {
            "external_links": {"external_links": [f"https://example.org/{subject}"]},
            "images": {"images": [f"{subject}.jpg"]},
            "foreign_names": {"foreign_names": [{"language": "en", "text": english}]},
        }.get(clue_of(subject), {})
        pages[f"en:{english}"] = shared | {"links": [titles(n)[0] for n in links]}
        pages[f"de:{german}"] = shared | {
            "links": [titles(n)[1] for n in links],
            "langlinks": [f"en:{english}"] if subject < sure else [],
        }
        pages[f"de:Thema {subject} b"] = shared | {"links": [titles(n)[1] for n in unrelated]}
    return pages


@pytest.fixture(scope="module")
def guessed():
    pages = wikis()
    del pages[f"de:{titles(SURE)[1]}"]
    db = connect(pages)
    return pages, db, align(db)


@pytest.mark.parametrize("clue", CLUES)
def test_each_clue_finds_counterparts(guessed, clue):
    found = ids(guessed[1])
    pairs = [titles(n) for n in range(SURE + 1, SUBJECTS) if clue_of(n) == clue]
    assert [found[f"de:{german}"] for _, german in pairs] == [f"en:{en}" for en, _ in pairs]


def test_no_stranger_is_merged_even_where_the_counterpart_is_missing(guessed):
    assert all(id == name for name, id in ids(guessed[1]).items() if name.endswith(" b"))


def test_guesses_are_reported_and_marked(guessed):
    _, db, report = guessed
    english = next(coverage for coverage in report.coverage if coverage.wiki == "en")
    assert (english.direct, english.total) == (SURE, SUBJECTS - 1)
    assert report.classifier.precision == 1
    assert 0 < report.classifier.hidden < report.classifier.examples / 2
    count, lowest, highest = db.execute(
        "SELECT count(*), min(confidence), max(confidence) FROM interlanguage "
        "WHERE origin = 'classifier'"
    ).fetchone()
    assert count == 2 * report.classifier.merged == 2 * (SUBJECTS - SURE - 1)
    assert 0.95 <= lowest <= highest < 1


def test_the_order_of_loading_changes_nothing(guessed):
    pages, db, report = guessed
    other = connect(dict(reversed(pages.items())))
    assert align(other) == report
    assert ids(other) == ids(db)


def test_few_sure_pairs_allow_no_guess():
    report = align(connect(wikis(sure=100)))
    assert [coverage.total for coverage in report.coverage] == [100, 100]
    assert "No pairs were guessed" in report.lines()[-1]


def test_sure_pairs_that_look_like_strangers_teach_nothing():
    # Only the language link tells the twins apart, so a classifier that saw it would be perfect.
    pages = {}
    for subject in range(SUBJECTS):
        image = {"images": [f"{subject}.jpg"]}
        link = {"langlinks": [f"en:Subject {subject}"] if subject < SURE else []}
        pages[f"en:Subject {subject}"] = pages[f"de:Thema {subject} b"] = image
        pages[f"de:Thema {subject} a"] = image | link
    report = align(connect(pages)).classifier
    assert (report.examples, report.right, report.merged) == (SURE, 0, 0)
