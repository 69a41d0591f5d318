from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.cypher.queries.corrections import Correction, Place, Target
from wikiweave.own.corrections.rules import Answer, Finder, Rules, spelling

X = Target("en:X", "X", "other", False)


def alias(name, number=1):
    return Correction("alias", name, target=X, finds=True, number=number)


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("C#", "in C, C# and C#m", ["C#", "C#"]),
        (".NET", "use .NET or NET", [".NET"]),
        ("big apple", "the Big\nApple, big apples", ["Big\nApple"]),
        ("Will", "I will ask Will or Willy", ["Will"]),
        ("峡湾", "在峡湾里", ["峡湾"]),
        ("a(b", "a(b)", ["a(b"]),
    ],
)
def test_names_are_found_as_whole_words(name, text, found):
    assert [text[a:b] for a, b in Finder([name])(text)] == found


def test_case_counts_only_in_short_acronyms():
    assert spelling("OSLO") == spelling("Oslo")
    assert spelling("WHO") != spelling("Who")


def test_a_found_name_replaces_its_parts_and_yields_to_longer_names():
    text = "Will saw Fjord Labs, Fjord Labs Arena and met Will."
    answers = {(9, 14): Answer("en:Fjord", False), (21, 37): Answer("NIL-arena")}
    fixes = Rules([alias("Fjord Labs"), alias("Will", 2)]).fixes(text, answers, ())
    assert {span: fix.removed for span, fix in fixes.items()} == {
        (9, 14): True, (9, 19): False, (46, 50): False,
    }  # fmt: skip


def test_a_merged_mention_takes_the_type_of_its_new_cluster():
    source = Target("NIL-acheby", "Acheby", "place", True)
    target = Target("NIL-achebe", "Achebe", "person", True)
    merge = Correction("merge", None, source=source, target=target, number=1)
    retyped = Correction("type", "Achebe", type="organisation", number=2)
    answer = Answer("NIL-acheby", True, "place")
    for corrections, kind in (([merge], "person"), ([merge, retyped], "organisation")):
        fixes = Rules(corrections).fixes("Acheby", {(0, 6): answer}, ())
        assert fixes[0, 6].type_for(answer) == kind


def test_a_surname_follows_but_a_city_does_not():
    text = "Paris Hilton, Hilton, Paris"
    answers = {(0, 12): Answer("a"), (14, 20): Answer("a"), (22, 27): Answer("en:Paris", False)}
    assert set(Rules([alias("Paris Hilton")]).fixes(text, answers, ())) == {(0, 12), (14, 20)}


def test_a_surname_still_follows_when_another_bearer_of_it_is_corrected():
    text, answers = "Ada Achebe, Achebe", {(0, 10): Answer("a"), (12, 18): Answer("a")}
    writer = Target("en:Chinua Achebe", "Chinua Achebe", "person", False)
    confirmed = Correction("alias", "Achebe", source=writer, target=writer, number=2)
    retyped = Correction("type", "Achebe", type="place", number=3)
    fix = Rules([alias("Ada Achebe"), confirmed, retyped]).fixes(text, answers, ())[12, 18]
    assert (fix.target, fix.type, fix.numbers) == (X, "place", [1, 3])


def test_the_longest_of_names_that_begin_alike_is_found():
    finder = Finder(["Bank of Oslo", "Bank", "Bank of Oslo Fjord", "Bank of Bergen"])
    assert list(finder("Bank of Oslo Fjord, Bank of Oslo, Bank of")) == [
        (0, 18),
        (20, 32),
        (34, 38),
    ]


_SPANS = st.tuples(st.integers(0, 9), st.integers(1, 3)).map(lambda s: (2 * s[0], 2 * sum(s) - 1))


@given(st.lists(st.sampled_from("abc"), min_size=12, max_size=12), st.lists(_SPANS), st.data())
def test_mentions_never_overlap(words, marked, data):
    text = " ".join(words)
    answers = {(2 * n, 2 * n + 1): Answer() for n in data.draw(st.sets(st.integers(0, 11)))}
    corrections = [alias("a b", 100), alias("b c", 101), alias("c", 102)]
    for number, (start, end) in enumerate(marked):
        place = Place("key", "", "", start, end, text[start:end])
        corrections.append(Correction("alias", places=[place], target=X, number=number))
    rules = Rules(corrections)
    fixes = rules.fixes(text, answers, rules.in_saved("key"))
    left = sorted(
        span for span in {*answers, *fixes} if span not in fixes or not fixes[span].removed
    )
    assert all(end <= start for (_, end), (start, _) in pairwise(left))
    assert not marked or marked[-1] in left
