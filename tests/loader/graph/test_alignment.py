from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.loader.graph.alignment_tables import connect
from tests.loader.graph.built import Built
from tests.shared import DATA, needs_data
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.graph.alignment import align
from wikiweave.loader.parsing import parse_wiki


def linking(*names, **columns):
    return {"langlinks": names, **columns}


def ids(db):
    return dict(
        db.execute(
            "SELECT wiki || ':' || title, id FROM things JOIN aligned USING (thing)"
        ).fetchall()
    )


def aligned(pages):
    db = connect(pages)
    align(db)
    return ids(db)


def merged(pages):
    found = aligned(pages)
    groups = [sorted(name for name in found if found[name] == id) for id in set(found.values())]
    return sorted(group for group in groups if len(group) > 1)


def test_one_wiki_keeps_its_own_ids():
    db = connect({"de:Köln": {"wikidata": "Q365"}, "de:Bonn": {}, "de:Category:Stadt": {}})
    assert align(db).lines() == []
    assert ids(db) == {"de:Köln": "Q365", "de:Bonn": "de:Bonn", "de:Stadt": "de:Category:Stadt"}


def test_an_id_is_wikidatas_or_else_the_english_title():
    assert aligned(
        {
            "de:Köln": {"wikidata": "Q365"},
            "fr:Cologne": {"wikidata": "Q365"},
            "en:Cologne": linking("fr:Cologne"),
            "de:Rhein": linking("en:Rhine"),
            "en:Rhine": {},
        }
    ) == {
        "de:Köln": "Q365",
        "fr:Cologne": "Q365",
        "en:Cologne": "Q365",
        "de:Rhein": "en:Rhine",
        "en:Rhine": "en:Rhine",
    }


def test_two_wikidata_ids_are_two_things():
    pages = {"en:A": linking("de:A", wikidata="Q1"), "de:A": linking("en:A", wikidata="Q2")}
    assert merged(pages) == []


def test_an_id_on_two_pages_of_a_wiki_does_not_merge_them():
    same = {"wikidata": "Q1"}
    assert aligned({"en:B": same, "en:A": same, "en:Category:C": same}) == {
        "en:A": "Q1",
        "en:B": "en:B",
        "en:C": "en:Category:C",
    }


def test_titles_in_links_are_normalised():
    pages = {"en:Oslo Airport": linking("de:flughafen_Oslo"), "de:Flughafen Oslo": {}}
    assert merged(pages) == [["de:Flughafen Oslo", "en:Oslo Airport"]]


def test_a_link_to_a_section_merges_nothing():
    pages = {
        "en:Oslo Metro": linking("de:Oslo#Verkehr", "it:Oslo#Trasporti"),
        "de:Oslo": linking("it:Oslo"),
    }
    assert merged(pages) == []


def test_a_link_follows_a_redirect():
    pages = {
        "en:Oslo": linking("de:Christiania"),
        "de:Christiania": {"redirect": "Oslo"},
        "de:Oslo": {},
    }
    assert merged(pages) == [["de:Oslo", "en:Oslo"]]


def test_a_redirect_to_a_broader_article_merges_nothing():
    pages = {
        "en:Bonnie Parker": linking("de:Bonnie Parker", "it:Bonnie Parker"),
        "de:Bonnie Parker": {"redirect": "Bonnie und Clyde"},
        "de:Bonnie und Clyde": linking("it:Bonnie e Clyde"),
    }
    assert merged(pages) == []


def test_two_articles_that_link_to_one_stay_apart():
    pages = {"en:Hill": linking("de:Berg"), "en:Mountain": linking("de:Berg"), "de:Berg": {}}
    assert merged(pages) == []


def test_a_mutual_link_beats_a_one_way_link():
    pages = {
        "en:Hill": linking("de:Berg"),
        "en:Mountain": linking("de:Berg"),
        "de:Berg": linking("en:Mountain"),
    }
    assert merged(pages) == [["de:Berg", "en:Mountain"]]


def test_a_chain_that_returns_to_another_article_merges_nothing():
    pages = {"en:A": linking("de:A"), "de:A": linking("fr:A"), "fr:A": linking("en:B"), "en:B": {}}
    assert merged(pages) == []


def test_triangulation_through_loaded_and_other_wikis():
    db = connect(
        {
            "en:Cologne": linking("de:Köln"),
            "de:Köln": linking("ja:ケルン"),
            "zh:科隆": linking("ja:ケルン"),
            "en:Bonn": {},
        }
    )
    report = align(db)
    assert Counter(ids(db).values()) == {"en:Cologne": 3, "en:Bonn": 1}
    assert db.execute(
        "SELECT title, origin, confidence FROM interlanguage JOIN things ON thing = target "
        "WHERE source = 0 ORDER BY ALL"
    ).fetchall() == [("Köln", "langlink", 1), ("科隆", "triangulation", 1)]
    assert (
        "en articles with a counterpart in zh: "
        "0.0% directly, 50.0% with triangulation, 50.0% in all"
    ) in report.lines()


def test_third_languages_that_disagree_merge_nothing():
    pages = {"en:A": linking("it:A", "ja:A", "ru:A"), "de:B": linking("it:A", "ja:B", "ru:B")}
    assert merged(pages) == []


def test_a_disambiguation_page_is_no_bridge():
    pages = {
        "en:Mercury (planet)": linking("fr:Mercure"),
        "de:Quecksilber": linking("fr:Mercure"),
        "fr:Mercure": {"kind": "disambiguation"},
    }
    assert merged(pages) == []


def test_categories_portals_and_link_targets_align_within_their_namespace():
    assert merged(
        {
            "en:Category:Rivers": linking("de:Kategorie:Fluss"),
            "de:Category:Fluss": {},
            "en:Portal:Law": linking("de:Portal:Recht"),
            "de:Portal:Recht": {},
            "en:Lake": linking("de:See"),
            "de:See": None,
            "en:Town": linking("de:Stadt"),
            "de:Category:Stadt": {},
        }
    ) == [["de:Fluss", "en:Rivers"], ["de:Recht", "en:Law"], ["de:See", "en:Lake"]]


NAMES = [f"{wiki}:{title}" for wiki in ("en", "de", "fr") for title in "ABC"]
PAGE = st.fixed_dictionaries(
    {
        "langlinks": st.lists(st.sampled_from([*NAMES, "it:A", "it:B"]), max_size=2),
        "wikidata": st.sampled_from([None, None, None, "Q1", "Q2"]),
    }
)


@settings(max_examples=10)
@given(st.fixed_dictionaries(dict.fromkeys(NAMES, PAGE)), st.permutations(NAMES))
def test_any_links_give_one_article_a_wiki_in_any_order(pages, order):
    found = aligned(pages)
    assert len({(name[:2], id) for name, id in found.items()}) == len(NAMES)
    assert aligned({name: pages[name] for name in order}) == found


@needs_data
def test_berlin_in_five_languages_is_one_concept(tmp_path):
    sources = recognise([DATA / "dumps" / "berlin"]).wikis
    wikis = [parse_wiki(source, tmp_path / source.wiki, partial=False) for source in sources]
    built = Built(tmp_path, wikis)
    described = [title for title, concept in built.edges("DESCRIBES") if concept == "Berlyn"]
    assert described == ["Berlin", "Berlin", "Berlyn", "ベルリン", "柏林"]
    assert built.named("Concept")["Berlyn"]["type"] == "place"
