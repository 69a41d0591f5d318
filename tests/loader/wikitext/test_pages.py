import tomllib
from pathlib import Path

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.oracle import LANGUAGES, measure
from tests.shared import DATA, needs_data
from wikiweave.loader.tables import PAGES
from wikiweave.loader.wikitext.pages import SkippedPage, parse_page
from wikiweave.loader.wikitext.site import Site

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))
PIECES = [
    *("[[", "]]", "[", "]", "{{", "}}", "{", "}", "|", "=", ":", "#", "*", "\n", " ", "(", ")"),
    *("''", "'''", "<ref>", "</ref>", "<nowiki>", "</nowiki>", "<!--", "-->", "<br>", "<div>"),
    *("\n{|", "\n|}", "-{", "}-", "&nbsp;", "&#10;", "File:", "Category:", "[http://x", "__A__"),
    *("[[a]]", "[[a|", "{{nowrap|", "{{lang|de|", "{{dab}}", "{{x}}", "a", "B", "🎉", "北"),
]


def parse(wikitext, wiki="en", title="Page", namespace=0, redirect=None):
    site = Site.create(f"{wiki}wiki", None, None, {}, "first-letter", None)
    return parse_page(site, 1, namespace, title, wikitext, redirect)


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    expected = dict(CASES[name])
    page = {k: expected.pop(k) for k in ("wikitext", "wiki", "title", "namespace") if k in expected}
    row = parse(**page)
    assert pa.Table.from_pylist([row], PAGES).to_pylist() == [row]
    links = [(f"{link['anchor']} > {link['target']}", link["start"]) for link in row["links"]]
    row["links"] = [link for link, start in links if start >= 0]
    row["asides"] = [link for link, start in links if start < 0]
    assert {column: row[column] for column in expected} == expected


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(["en", "zh"]))
def test_anchors_stand_at_their_offsets_in_any_markup(wikitext, wiki):
    row = parse(wikitext, wiki)
    text = row["text"]
    assert not [character for character in text if character < " " and character != "\n"]
    for link in row["links"]:
        assert link["anchor"] == link["anchor"].strip() != ""
        assert link["start"] == -1 or text[link["start"] : link["stop"]] == link["anchor"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from([p for p in PIECES if "nowiki" not in p and p[0] != "&"])))
def test_nowiki_makes_no_links(pieces):
    row = parse(f"<nowiki>{''.join(pieces)}</nowiki> [[Oslo]]")
    assert [link["target"] for link in row["links"]] == ["Oslo"]


def test_the_dumps_note_of_a_redirect_needs_no_known_keyword():
    assert parse("#OHJAUS [[Oslo]]", "fi", redirect="Oslo")["redirect"] == "Oslo"


@pytest.mark.parametrize(
    ("target", "reason"),
    [("Category:Lakes", "another namespace"), ("wikt:lake", "another"), ("a<b", "invalid")],
)
def test_a_redirect_that_reaches_no_article_is_skipped(target, reason):
    with pytest.raises(SkippedPage, match=reason):
        parse(f"#REDIRECT [[{target}]]")


@pytest.mark.parametrize(
    ("opening", "closing"),
    [("{{", ""), ("<div>", ""), ("[[", ""), ("[[File:a|", ""), ("{{a|", "}}"), ("[[a|", "]]")],
)
def test_endless_unclosed_or_nested_markup_is_skipped(opening, closing):
    with pytest.raises(SkippedPage, match="unclosed"):
        parse(opening * 100_000 + closing * 100_000)


@pytest.mark.parametrize("markup", ["<ref>", "<nowiki>", "<a ", "[http://a ", "-{", "\n{|", "( "])
def test_other_endless_markup_spares_the_rest_of_the_page(markup):
    row = parse(f"[[Oslo]] {markup * 100_000}\n== A ==\n[[Bergen]]", "zh")
    assert [link["target"] for link in row["links"] if link["start"] >= 0] == ["Oslo", "Bergen"]


def test_a_call_too_costly_for_the_tokenizer_keeps_its_links():
    row = parse("{{nowrap|[[Oslo]]" + "[[a|" * 100_000 + "}}")
    assert (row["text"], [link["target"] for link in row["links"]]) == ("", ["Oslo"])


def test_nested_templates_cannot_multiply_a_page():
    row = parse("{{ill|" * 12 + "x" * 10_000 + "}}" * 12)
    assert len(row["text"]) < 30_000


@needs_data
@pytest.mark.parametrize("language", LANGUAGES)
def test_agreement_with_mediawiki(language):
    agreement = measure(DATA / "oracle", language)
    assert agreement.prose_links.missed <= 0.5
    assert agreement.placed_links.missed <= 1
    assert agreement.our_links.missed < 0.5
    assert agreement.categories.missed <= 0.5
    assert agreement.our_categories.missed <= 0.5
    assert not agreement.language_links.misses


@pytest.mark.parametrize(
    ("wikitext", "target"),
    [("#REDIRECT [[Bergen]]", "Bergen"), ("#OHJAUS [[Bergen]]", "Bergen"), ("[[Bergen]].", None)],
)
def test_the_wikitext_counts_before_the_dumps_note_of_a_redirect(wikitext, target):
    assert parse(wikitext, "fi", redirect="Oslo")["redirect"] == target
