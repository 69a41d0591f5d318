"""Text as it comes, on the sample wiki."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.linker.mentions.acronyms import abbreviates, definitions
from wikiweave.linker.mentions.cleaning import CleanText, clean
from wikiweave.linker.mentions.excerpts import Edit, Excerpt
from wikiweave.linker.mentions.spotting import known_ngrams


def found(weave, text, **options):
    return [(m.text, m.title) for m in weave.link(text, **{"language": "en"} | options).mentions]


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        (
            "He sailed to British\nColumbia in the spring.",
            "He sailed to British Columbia in the spring.",
        ),
        ("> he went to the\r\n> harbour", "> he went to the harbour"),
        ("Oslo\nBergen\nParis", "Oslo\nBergen\nParis"),
        ("Kind regards\nAda Achebe\nSales", "Kind regards\nAda Achebe\nSales"),
        ("in Wash-\nington and Co\xad\nlogne", "in Washington and Cologne"),
        ("by Anna-\nLena Berg", "by Anna-Lena Berg"),
        ("\ufeffBer\u200bgen and Ko\u0308ln", "Bergen and Köln"),
        ("Ｏｓｌｏ\xa0und  ﬁsch，ｶﾅﾀﾞ", "Oslo und fisch，カナダ"),
        ("see https://example.org/Oslo, or ada@oslo.example.", "see §, or §."),
        (
            "#BritishColumbia #britishcolumbia #oslo #GoodTimes",
            "#British Columbia #british columbia #oslo §",
        ),
        ("@Ada_Achebe and @xk42", "@Ada Achebe and §"),
        ("`` Ada 's boat , '' he said", '"Ada\'s boat ," he said'),
        ("Oslo -LRB- Norway -RRB-", "Oslo ( Norway )"),
        (
            "Talks resume in Berlin\nAda Achebe said it was over.",
            "Talks resume in Berlin\nAda Achebe said it was over.",
        ),
        ("He met Jens\nOkafor today.", "He met Jens Okafor today."),
        ("Nord-\nund Südkorea", "Nord- und Südkorea"),
        ("WWW.OSLO.COM, https://a.org/Île/Oslo, Ada.Berg@münchen.de", "§, §, §"),
        ("详见https://a.org/b北京", "详见§北京"),
        ("#Oslo2024 Ｕ．Ｓ．", "#Oslo 2024 U.S."),
        ("Oslo/Bergen and C#", "Oslo/Bergen and C#"),
    ],
)
def test_cleaning(weave, text, cleaned):
    assert clean(text, "en", weave.knowledge(), raw=True).text == cleaned


PIECES = [
    "Oslo",
    "Ber-\ngen",
    "#NewYork",
    "\xad",
    "ﬁ",
    "o\u0308",
    " ",
    "  ",
    "\n",
    "the",
    "www.a.no/b",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), st.booleans())
def test_every_offset_leads_back_in_order(weave, text, raw):
    cleaned = clean(text, "en", weave.knowledge(), raw=raw)
    spans = [cleaned.original((i, i + 1)) for i in range(len(cleaned.text))]
    assert spans == sorted(spans)
    for character, (start, end) in zip(cleaned.text, spans, strict=True):
        assert 0 <= start < end <= len(text)
        assert character in text[start:end] or character in " §fiö"
    for i in range(len(text)):
        start, end = cleaned.cleaned((i, i + 1))
        assert 0 <= start < end <= len(cleaned.text)


def test_edits_compose():
    once = CleanText("ab-cd ef").edited([Edit(2, 3, "")])
    twice = once.edited([Edit(0, 1, "XY"), Edit(4, 5, "")])
    assert twice.text == "XYbcdef"
    assert twice.original((2, 5)) == (1, 5)
    assert twice.cleaned((6, 8)) == (5, 7)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "She left British\nColumbia for Ber-\ngen.",
            [("British\nColumbia", "British Columbia"), ("Ber-\ngen", "Bergen")],
        ),
        ("STORM DELAYS FERRY FROM OSLO TO BERGEN", [("OSLO", "Oslo"), ("BERGEN", "Bergen")]),
        ("Oslo Backs New Rules After Talks In Berlin", [("Oslo", "Oslo"), ("Berlin", "Berlin")]),
        ("Rain again in #bergen, see www.example.org/Oslo/", [("bergen", "Bergen")]),
        ("He was in Oslo. Brandvold was not.", [("Oslo", "Oslo"), ("Brandvold", None)]),
        ("We met Ada Holm. Jens Okafor was away.", [("Ada Holm", None), ("Jens Okafor", None)]),
        ("Please send the file by Friday. Thanks!", []),
    ],
)
def test_names_are_found_however_they_are_written(weave, text, expected):
    assert found(weave, text) == expected


def test_a_name_too_long_for_a_mention_is_passed_over(weave):
    assert found(weave, f"He met Mr. O{'ka' * 1100} in Oslo.") == [("Oslo", "Oslo")]


def test_a_given_span_is_cleaned_too(weave):
    document = weave.link(
        {"text": "In Ber-\ngen.", "mentions": [{"start": 3, "end": 11}]}, language="en"
    )
    assert document.mentions[0].title == "Bergen"


def test_an_acronym_means_what_the_text_says(weave):
    text = "The Northern Yacht Union (NYU) met in Oslo. A spokesman for NYU declined to comment."
    assert found(weave, "A spokesman for NYU declined.") == [("NYU", "New York University")]
    unions = [m for m in weave.link(text).mentions if m.text != "Oslo"]
    assert [m.text for m in unions] == ["Northern Yacht Union", "NYU", "NYU"]
    assert len({(m.concept, m.cluster, m.type) for m in unions}) == 1
    assert unions[0].concept is None


@pytest.mark.parametrize(
    ("text", "is_defined"),
    [
        ("Northern Yacht Union, NYU", True),
        ("Northern Yacht Union, or NYU", True),
        ("Northern Yacht Union and NYU", False),
        ("Northwind Corp NYU", True),
        ("Acme Corp NYU", False),
    ],
)
def test_an_acronym_or_ticker_needs_no_brackets(text, is_defined):
    name = text[:-4].removesuffix(" or").removesuffix(" and").removesuffix(",")
    spans = [(0, len(name)), (len(text) - 3, len(text))]
    assert list(definitions(text, spans)) == [("NYU", name)] * is_defined


def test_no_known_name_runs_from_one_document_into_the_next(weave):
    excerpts = [Excerpt(text, "en", None) for text in ("In British", "", "Columbia and Oslo")]
    index = weave.knowledge().index
    together = known_ngrams(excerpts, index, None)
    assert together == [known_ngrams([excerpt], index, None)[0] for excerpt in excerpts]
    assert (2, 3, "oslo") in together[2]


@pytest.mark.parametrize(
    ("short", "long", "expected"),
    [
        ("NASA", "National Aeronautics and Space Administration", True),
        ("DoD", "Department of Defense", True),
        ("PSC", "Ruritanian Public Service Commission", True),
        ("CA", "Costa Mesa", False),
        ("Norway", "North Oslo Rail Way", False),
    ],
)
def test_what_is_an_acronym(short, long, expected):
    assert abbreviates(short, long) is expected
