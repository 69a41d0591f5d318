"""Concepts, links, names and groups of wikis that are small enough to work out by eye."""

import pyarrow.parquet as pq
import pytest

from tests.loader.graph.built import Built, parse, profile_of
from wikiweave.cypher import layout
from wikiweave.cypher.layout import Statistic
from wikiweave.errors import InputError
from wikiweave.loader.lexicons import read_lexicon

PAGES = {
    "Oslo": "'''Oslo''', once '''Kristiania''', is in [[Norway]]. See [[Christiania]]. "
    "[[Category:Capitals]] [[Category:Upkeep]] [[Category:Articles with bad links]] "
    "[[de:Oslo (Stadt)]] [[fr:Norvège#Oslo]] [[nb:Oslo]]",
    "Norway": "Norway has [[Oslo]], [[Christiania|its capital]] and [[Bergen]].\n\n"
    "[[Oslo]] is no [[Ping]], and no [[Mercury]]. {{Portal|Space}} [[Category:Countries]]",
    "Fram": "Fram left [[Old Oslo|its capital]] for [[Lost|Oslo]], under "
    f"[[Mercury (planet)|Mercury]]. [[Oslo|{'long ' * 60}]] [[Category:Deep]]",
    "Mercury (planet)": "A planet. Oslo is far from it, and so is oslo. [[Category:Planets]]",
    "Mercury (element)": "A metal. [[Category:Metals]]",
    "Hermes": "A god.",
    "Mercury": "Mercury may be:\n* [[Mercury (planet)]], seen from [[Norway]]\n"
    "* [[Hermes]] in Rome\n"
    "* A metal that is known to chemists as [[Mercury (element)|quicksilver]]\n{{disambiguation}}",
    "Merkur": "#REDIRECT [[Mercury]]",
    "List of cities": "Cities:\n* [[Oslo]]\n* [[Bergen]]",
    "Christiania": "#redirect[[Oslo]]",
    "Oslo (history)": "#REDIRECT [[Oslo#History]]",
    "Old Oslo": "#REDIRECT [[Christiania]]",
    "Ping": "#REDIRECT [[Pong]]",
    "Pong": "#REDIRECT [[Ping]]",
    "Lost": "#REDIRECT [[Atlantis]]",
    "Category:Capitals": "[[Category:Cities]]",
    "Category:Cities": "[[Category:Places]] [[Category:Capitals]]",
    "Category:Places": "[[Category:Things]]",
    "Category:Things": "[[Category:Everything]]",
    "Category:Upkeep": "__HIDDENCAT__",
    "Category:Planets": "[[Category:Bodies]]",
    "Category:Bodies": "[[Category:Sky]]",
    "Category:Deep": "[[Category:Planets]]",
    "Portal:Space": "Welcome.",
    "Portal:Space/Categories": "See [[:Category:Sky]].",
    "Portal:Metals": "Welcome.",
    "Portal:AC/DC": "Welcome.",
}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    lexicon = folder / "lexicon.tsv"
    rows = "Christiania\tChristiania\nNorwegen\tNorway\nA|B\tNorway\nNirgends\tNowhere\n"
    lexicon.write_text(rows, "utf-8")
    lexicons = [
        read_lexicon(pair, lexicon, folder / f"{pair}.parquet") for pair in ("de-en", "de-sv")
    ]
    return Built(folder, [parse(folder, PAGES)], lexicons)


@pytest.fixture(scope="module")
def partial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("partial")
    pages = PAGES | {"Hermes": "A god. {{Portal|Myths/Greek}}"}
    return Built(folder, [parse(folder, pages, partial=True)])


def test_tables_follow_the_layout(whole):
    assert [node[":ID"] for node in whole.nodes] == list(range(len(whole.nodes)))
    assert whole.report.build.counts == {name: len(rows) for name, rows in whole.tables.items()}
    for label, more in (("Concept", []), ("ConceptProfile", ["words_en"])):
        columns = pq.read_schema(next((whole.folder / "nodes" / label).iterdir())).names
        assert columns == [":ID", *layout.NODES[label], *more]
    assert layout.Build.model_validate_json(whole.nodes[-1]["data"]) == whole.report.build
    assert sorted(path.name for path in whole.folder.iterdir()) == ["nodes", "relationships"]


def test_articles_and_lists_are_the_concepts(whole):
    articles = ["Fram", "Hermes", "List of cities", "Mercury (element)", "Mercury (planet)"]
    assert whole.edges("DESCRIBES") == [(title, title) for title in [*articles, "Norway", "Oslo"]]
    assert len(whole.tables["Concept"]) == 7
    assert whole.named("Concept")["Oslo"]["id"] == "en:Oslo"


def test_redirects_reach_the_end_of_their_chain(whole):
    assert whole.edges("REDIRECTS_TO") == [
        ("Christiania", "Oslo"),
        ("Old Oslo", "Oslo"),
        ("Oslo (history)", "Oslo"),
    ]


def test_links_are_resolved_and_those_of_lists_kept_apart(whole):
    assert whole.edges("LINKS_TO") == [
        ("Fram", "Mercury (planet)"),
        ("Fram", "Oslo"),
        ("Norway", "Oslo"),
        ("Oslo", "Norway"),
    ]
    assert whole.edges("LISTS") == [("List of cities", "Oslo")]
    assert whole.report.build.linking_concepts == 3


def test_what_is_left_out_is_counted(whole):
    assert whole.report.skipped == {
        "administrative categories": 2,
        "lexicon entries for missing titles": 5,
        "links to disambiguation pages": 1,
        "links into a loop of redirects": 1,
        "red links": 3,
        "redirects in or into a loop": 2,
        "redirects to missing pages": 1,
    }
    [warning] = whole.report.warnings
    assert "lexicon de-sv names nothing" in warning


def test_partial_makes_concepts_of_missing_targets(whole, partial):
    concepts = partial.named("Concept")
    assert concepts.keys() - whole.named("Concept").keys() == {"Atlantis", "Bergen"}
    assert partial.meanings("Lost") == {"Atlantis": (0, "redirect")}
    assert partial.meanings("Bergen") == {"Bergen": (2, "title|anchor")}
    profile = profile_of(concepts["Atlantis"])
    assert (profile["articles"], profile["in_degree"], profile["referrers"]) == (0, 1, 2)
    assert concepts["Atlantis"]["words_en"]
    assert ("Hermes", "Myths") in partial.edges("IN_PORTAL")


def test_a_wiki_whose_links_mostly_miss_names_the_option(tmp_path):
    built = Built(tmp_path, [parse(tmp_path, {"A": "[[B]] [[C]] [[D]] [[E]]", "B": "Text."})])
    [warning] = built.report.warnings
    assert "75% of the links in en" in warning
    assert "--partial" in warning


@pytest.mark.parametrize(
    ("language", "text", "meanings"),
    [
        ("en", "Oslo", {"Oslo": (2, "title|redirect|anchor|bold")}),
        ("en", "its capital", {"Oslo": (2, "anchor")}),
        ("en", "Kristiania", {"Oslo": (0, "bold")}),
        ("en", "Christiania", {"Oslo": (0, "redirect")}),  # a page's link to itself is no anchor
        ("en", "quicksilver", {"Mercury (element)": (1, "anchor")}),
        ("en", "Mercury (planet)", {"Mercury (planet)": (1, "title|anchor")}),
        (
            "en",
            "Mercury",
            {
                "Mercury (planet)": (1, "title|disambiguation|anchor"),
                "Mercury (element)": (0, "title|disambiguation"),
                "Hermes": (0, "disambiguation"),
            },
        ),
        (
            "en",
            "Merkur",
            dict.fromkeys(
                ["Mercury (planet)", "Mercury (element)", "Hermes"], (0, "disambiguation")
            ),
        ),
        ("en", "Bergen", {}),
        ("en", "Ping", {}),
        ("de", "Oslo", {"Oslo": (0, "langlink")}),
        ("de", "Christiania", {"Oslo": (0, "lexicon")}),
        ("nb", "Oslo", {"Oslo": (0, "langlink")}),
    ],
)
def test_names(whole, language, text, meanings):
    assert whole.meanings(text, language) == meanings


def test_overlong_names_are_dropped(whole):
    assert not [text for _, text in whole.names if text.startswith("long")]


def test_keyphraseness(whole):
    def numbers(language, text):
        name = whole.names[language, text]
        return [name[key] for key in ("key", "linked", "found", "keyphraseness", "popularity")]

    # Linked by Norway, the list and Fram, where it is red; only written in Oslo and the planet.
    assert numbers("en", "Oslo") == ["oslo", 3, 5, 0.6, 3]
    assert numbers("en", "Kristiania") == ["kristiania", 0, 1, 0, 0]
    assert numbers("de", "Oslo (Stadt)") == ["oslo stadt", 0, 0, 0, 3]


def test_a_concept_has_one_title_in_each_wiki(whole):
    concepts = whole.named("Concept")
    assert concepts["Oslo"]["titles:string[]"] == "en:Oslo|de:Oslo (Stadt)|no:Oslo"
    assert concepts["Norway"]["titles:string[]"] == "en:Norway|de:Norwegen"


def test_categories_survive_a_cycle_and_end_after_three_steps(whole):
    categories = [node["name"] for node in whole.tables["Category"]]
    profile = profile_of(whole.named("Concept")["Oslo"])
    assert [categories[n] for n in profile["categories"]] == ["Capitals"]
    ancestors = {categories[n] for n in profile["ancestors"]}
    assert ancestors == {"Capitals", "Cities", "Places", "Things"}
    assert {("Capitals", "Cities"), ("Cities", "Capitals")} < set(whole.edges("SUBCATEGORY_OF"))
    sizes = dict(zip(categories, whole.statistic(Statistic.CATEGORY_SIZES), strict=True))
    assert (sizes["Sky"], sizes["Things"], sizes["Everything"]) == (2, 1, 0)
    assert (whole.named("Category")["Planets"]["size"], sizes["Planets"]) == (1, 2)


def test_portals(whole):
    sizes = {name: node["size"] for name, node in whole.named("Portal").items()}
    assert sizes == {"AC/DC": 0, "Metals": 1, "Space": 2}
    assert whole.statistic(Statistic.PORTAL_SIZES) == [0, 1, 2]
    assert whole.edges("COVERS") == [("Metals", "Metals"), ("Space", "Sky")]
    # Fram is three levels under Sky.
    assert whole.edges("IN_PORTAL") == [
        ("Mercury (element)", "Metals"),
        ("Mercury (planet)", "Space"),
        ("Norway", "Space"),
    ]


def test_profile(whole):
    concepts = whole.named("Concept")
    profile = profile_of(concepts["Oslo"])
    assert profile["in_links"] == sorted(concepts[name]["number"] for name in ("Fram", "Norway"))
    assert profile["out_links"] == [concepts["Norway"]["number"]]
    # Two articles, a list and three redirects refer to it.
    assert (profile["articles"], profile["referrers"], profile["lists"]) == (1, 6, [0])
    assert profile_of(concepts["Norway"])["portals"] == [2]


def test_sql_tables_correct_the_pages(tmp_path):
    wiki = parse(
        tmp_path,
        {
            "A": "[[B]] [[C]] [[D]] [[Category:X]]",
            "B": "[[A]], like [[E]]",
            "C": "#OMDIRIGERING [[E]]",  # a keyword that the parser does not know
            "E": "Text.",
        },
        properties=[
            (0, "A", "wikibase_item", "Q7"),
            (0, "A", "featured", ""),
            (0, "B", "disambiguation", ""),
            (14, "X", "hiddencat", ""),
        ],
        redirects=[(0, "C", "E"), (0, "D", "E")],
        categorylinks=[(0, "A", "Y"), (0, "C", "Y")],
        langlinks=[(0, "E", "de", "Eh"), (0, "E", "fr", "Lettres#E")],
    )
    built = Built(tmp_path, [wiki])
    titles = {node["id"]: node["titles:string[]"] for node in built.tables["Concept"]}
    assert titles == {"Q7": "en:A", "en:E": "en:E|de:Eh"}
    assert built.meanings("B") == {"A": (0, "disambiguation")}
    assert built.named("Article")["A"]["featured"]
    assert built.edges("REDIRECTS_TO") == [("C", "E"), ("D", "E")]
    assert built.edges("IN_CATEGORY") == [("A", "Y")]


def test_an_article_outranks_an_older_table_of_redirects(tmp_path):
    pages = {"Bislett": "'''Bislett''' is a part of [[Oslo]].", "Oslo": "A city."}
    built = Built(tmp_path, [parse(tmp_path, pages, redirects=[(0, "Bislett", "Oslo")])])
    assert built.edges("LINKS_TO") == [("Bislett", "Oslo")]
    assert built.edges("REDIRECTS_TO") == []


def test_chinese_links_resolve_across_scripts_but_exact_titles_first(tmp_path):
    pages = {
        "台湾": "[[中國]]的[[後]]和[[后]]，[[东京]]。[[Category:岛屿]]",
        "中国": "[[東京]]很大。[[Category:島嶼]]",
        "後": "中國很大。",
        "后": "中国很大。",
    }
    built = Built(tmp_path, [parse(tmp_path, pages, "zh", partial=True)])
    assert set(built.edges("LINKS_TO")) == {
        ("台湾", "中国"),
        ("台湾", "後"),
        ("台湾", "后"),
        ("台湾", "东京"),
        ("中国", "东京"),
    }
    assert [node["size"] for node in built.tables["Category"]] == [2]
    name = built.names["zh", "中國"]
    assert (name["key"], name["linked"], name["found"]) == ("中 国", 1, 3)


def test_wikis_of_one_language_count_a_concept_once(tmp_path):
    def pages(other):
        return {
            "Oslo": f"Lovely fjords in [[Norway]]. [[{other}:Oslo]]",
            "Norway": f"A country. [[{other}:Norway]]",
        }

    wikis = [
        parse(tmp_path, pages("simple")),
        parse(tmp_path, pages("en"), "simple", language="en"),
    ]
    built = Built(tmp_path, wikis)
    assert built.named("Concept")["Oslo"]["titles:string[]"] == "en:Oslo|simple:Oslo"
    assert built.edges("LINKS_TO") == [("Oslo", "Norway")]
    assert built.edges("INTERLANGUAGE") == [("Norway", "Norway")] * 2 + [("Oslo", "Oslo")] * 2
    assert built.meanings("Norway") == {"Norway": (1, "title|anchor|langlink")}
    assert built.names["en", "Norway"]["found"] == 1
    assert [len(passage.contributions) for passage in built.passages("article")] == [1]


@pytest.mark.parametrize("pages", [{"Category:A": "Text."}, {"A": "{{Unknown}}"}])
def test_a_wiki_with_next_to_nothing_in_an_odd_folder(tmp_path, pages):
    folder = tmp_path / "it's [a] 维基=1"
    built = Built(folder, [parse(folder, pages)])
    assert len(built.tables["Concept"]) == ("A" in pages)
    assert built.tables["Passage"] == []


def test_a_lexicon_with_its_columns_swapped_is_refused(tmp_path):
    file = tmp_path / "lexicon.tsv"
    file.write_text("Oslo\tOslo\nNorway\tNorwegen\nHermes\tHermes (Gott)\nFram\tDie Fram", "utf-8")
    lexicon = read_lexicon("de-en", file, tmp_path / "lexicon.parquet")
    with pytest.raises(InputError, match=r"de-en .* Swap the columns"):
        Built(tmp_path, [parse(tmp_path, PAGES)], [lexicon])
