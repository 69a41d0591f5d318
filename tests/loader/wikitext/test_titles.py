import gzip
import json
import pickle
from importlib.resources import files

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.shared import DATA, needs_data
from wikiweave.loader.wikitext.conventions import read_conventions
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import NORMAL_TITLE, Title, wiki_prefix


def site(dbname="enwiki", namespaces=None, case="first-letter", siteinfo=None):
    return Site.create(dbname, None, None, namespaces or {}, case, siteinfo)


@pytest.mark.parametrize(
    ("written", "title"),
    [
        (" oslo__Airport\xa0#Rail", Title(0, "Oslo Airport")),
        ("C%2B%2B+a", Title(0, "C+++a")),
        ("AT&amp;T &copy", Title(0, "AT&T &copy")),
        ("e\u0301\u200e", Title(0, "É")),
        ("\u0390", Title(0, "\u03aa\u0301")),  # its capital is three characters, of which two join
        ("ß", Title(0, "ß")),
        ("ǆa", Title(0, "ǅa")),
        ("თბილისი", Title(0, "თბილისი")),
        ("Drive C\\", Title(0, "Drive C\\")),
        ("Dune: Part Two", Title(0, "Dune: Part Two")),
        ("CATEGORY _: lakes", Title(14, "Lakes")),
        (":Category:Lakes", Title(14, "Lakes", escaped=True)),
        ("en:Category:Lakes", Title(14, "Lakes", escaped=True)),
        ("Wikipedia:About", Title(4, "About")),
        ("wikt:lake", Title(0, "lake", "wikt")),
        ("NB:oslo", Title(0, "oslo", "no")),
        ("#Section", Title(0, "")),
        ("é" * 127, Title(0, "É" + "é" * 126)),
    ],
)
def test_titles(written, title):
    assert site().title(written) == title


@pytest.mark.parametrize(
    "written",
    [
        *("", "_", "a<b", "a%7Cb", "a%2541", "a&bogus;", "a~~~", "../a", "a/./b", "::a"),
        *("Category:", "é" * 128, "%FF", "http://a.org"),
        "ɐ" + "a" * 253,  # its capital is a byte longer
    ],
)
def test_invalid_titles(written):
    assert site().title(written) is None


@settings(derandomize=True, max_examples=300)
@given(st.text("aiAßǆé北 _:#%2&;./\u200e\xa0", max_size=12))
def test_a_title_is_its_own_normal_form(written):
    title = site().title(written)
    if title and title.text and not title.interwiki:
        assert site().title(title.text) == Title(0, title.text)


@settings(derandomize=True, max_examples=100)
@given(st.from_regex(NORMAL_TITLE.replace("}+", "}"), fullmatch=True))
def test_the_short_cut_agrees_with_the_rules(written):
    assert (
        site().title(written + "_") == site().title(written) == Title(0, " ".join(written.split()))
    )


def test_first_letters_of_other_wikis():
    assert site("trwiki").title("istanbul").text == "İstanbul"
    assert site("jbowiki", case="case-sensitive").title("lojban").text == "lojban"


def test_prefix_language_and_address():
    simple = site("simplewiki")
    assert (simple.wiki, simple.language) == ("simple", "en")
    assert simple.url == "https://simple.wikipedia.org/wiki/"
    names = ["nb", "be_x_oldwiki", "zh_min_nanwiki"]
    assert [wiki_prefix(name) for name in names] == ["no", "be-tarask", "zh-min-nan"]


def test_a_dumps_title_is_split_but_not_normalised():
    friulian = site("furwiki", {0: "", 14: "Categorie"})
    assert friulian.place(None, "Categorie:lâts: A") == (14, "lâts: A")
    assert friulian.place(None, "Dune: Part Two") == (0, "Dune: Part Two")


def test_a_worker_gets_the_same_site_each_time():
    assert pickle.loads(pickle.dumps(site())) is site()


def test_siteinfo_teaches_an_unknown_wiki():
    query = {
        "general": {"lang": "xx", "linktrail": "/^([a-c\\x{0101}]+)(.*)$/sDu"},
        "namespacealiases": [{"id": 14, "alias": "Kat"}],
        "magicwords": [{"name": "redirect", "aliases": ["#GO"]}],
    }
    unknown = site("xxwiki", siteinfo={"query": query})
    row = parse_page(unknown, 1, 0, "P", "[[x]]aād [[kat:y]]", None)
    assert ([link["anchor"] for link in row["links"]], row["categories"]) == (["xaā"], ["Y"])
    assert parse_page(unknown, 1, 0, "P", "#go [[x]]", None)["redirect"] == "X"


def test_a_link_trail_that_python_cannot_read_gives_way_to_the_default():
    unknown = site("xxwiki", siteinfo={"general": {"linktrail": "/^(\\p{L}+)(.*)$/sDu"}})
    assert parse_page(unknown, 1, 0, "P", "[[x]]é", None)["links"][0]["anchor"] == "xé"


@needs_data
@pytest.mark.parametrize("wiki", ["en", "de", "fr", "zh"])
def test_conventional_link_trails_are_mediawikis(wiki):
    path = DATA / "dumps" / "siteinfo" / f"{wiki}wiki-siteinfo-namespaces.json.gz"
    informed = site(wiki, siteinfo=json.loads(gzip.decompress(path.read_bytes())))
    assert set(informed.link_trail) == set(site(wiki).link_trail)


def test_every_conventions_file_reads_and_its_title_patterns_suit_duckdb():
    names = {path.name for path in files("wikiweave.loader.wikitext.conventions").iterdir()}
    wikis = {name.removesuffix(".toml") for name in names if name.endswith(".toml")}
    for wiki in wikis - {"prefixes"}:
        conventions = read_conventions(wiki, wiki)
        patterns = conventions.lists + conventions.disambiguations + conventions.administrative
        found = duckdb.execute("SELECT regexp_matches('Oslo', ?, 'i')", ["|".join(patterns)])
        assert found.fetchone() == (False,)
        assert conventions.roles.keys() == read_conventions("xx", "xx").roles.keys()
