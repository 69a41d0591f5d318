import duckdb
import pytest

from tests.loader.graph.built import Built, parse
from wikiweave.loader.graph.types import evidence
from wikiweave.loader.graph.types.seeds import read_patterns
from wikiweave.loader.lexicons import read_lexicon

PERSONS = ["Ola Berg", "Anna Lind", "Tom Hardy", "Mia Sato", "Ivan Petrov", "Lea Roth"]
PLACES = ["Oslo", "Bergen", "Lima", "Kyoto", "Dakar", "Turin"]
FIRMS = ["Acme", "Nokia", "Lego", "Fiat", "Sony", "Bosch"]
THINGS = ["Physics", "Jazz", "Law", "Chess", "Poetry", "Botany"]


def story(person, place, firm, thing):
    return (
        f"Later [[{person}]] was born in [[{place}]], worked for [[{firm}]] "
        f"and studied [[{thing.lower()}]] there."
    )


def english():
    pages = {}
    for person, place, firm, thing in zip(PERSONS, PLACES, FIRMS, THINGS, strict=True):
        pages[person] = f"'''{person}''' is a painter who lives abroad. [[Category:1950 births]]"
        pages[place] = f"{{{{Infobox settlement}}}}\n'''{place}''' is a town on the coast."
        pages[firm] = f"{{{{Infobox company}}}}\n'''{firm}''' is a maker of toys."
        pages[thing] = f"Many like {thing.lower()}. {story(person, place, firm, thing)}"
    return pages | {
        "Zell": "'''Zell''' is a town on the coast.",
        "Eva Paz": "A singer. [[Category:People from Quito]]",
        "Fiveways": "{{Infobox school}}{{coord|1|2}}\n'''Fiveways''' is a town's pride.",
        "List of towns": "{{Infobox settlement}}\n* [[Quito]]\n* [[Kim Roe (band)]]",
        "Rumour": "A rumour. " + story("Jens Okafor", "Bredstedt", "Varnco", "Zoology"),
        "Twin": "{{Infobox company}}\nA maker. [[de:Zwilling]]",
    }


GERMAN = {
    "Zwilling": "Eine Stadt. ",
    "Karl Kraus": "Ein Autor. [[Kategorie:Mann]]",
    "Aller": "{{Infobox Fluss}}\nEin Gewässer.",
}
CHINESE = {"魯迅": "作家。[[Category:1881年出生]]", "同濟大學": "位於上海。"}
# A wiki without patterns.
SWAHILI = {
    "Category:Waliozaliwa 1922": "[[en:Category:1922 births]]",
    "Nyerere": "Rais. [[Category:Waliozaliwa 1922]]",
    "Shaaban Robert": "'''Shaaban Robert''' (1909 – 1962) alikuwa mshairi.",
    "Tanga": "{{coord|5|39}}\nMji.",
    "Chuo Kikuu cha Dodoma": "Chuo. [[en:University of Dodoma]]",
    "Shirika la Afya Duniani": "'''Shirika la Afya Duniani''' (SAD) ni shirika.",
    "Yanga SC": "Timu.",
    "Juma Kaseja": "'''Juma Kaseja''' (amezaliwa 20 Aprili 1985) ni kipa.",
    "Ujerumani": "Nchi.",
    "Kijerumani": "Lugha.",
}


def types_of(folder, wikis):
    return {name: node["type"] for name, node in Built(folder, wikis).named("Concept").items()}


@pytest.fixture(scope="module")
def types(tmp_path_factory):
    folder = tmp_path_factory.mktemp("types")
    others = {"de": GERMAN, "zh": CHINESE, "sw": SWAHILI}
    wikis = [parse(folder, pages, wiki) for wiki, pages in others.items()]
    return types_of(folder, [parse(folder, english(), partial=True), *wikis])


@pytest.mark.parametrize(
    ("evidence", "name", "type"),
    [
        ("category", "Ola Berg", "person"),
        ("infobox", "Oslo", "place"),
        ("infobox over coordinates", "Fiveways", "organisation"),
        ("lower case", "Jazz", "other"),
        ("list", "List of towns", "other"),
        ("an opening like the seeds'", "Zell", "place"),
        ("named by a category", "Quito", "place"),
        ("qualifier", "Kim Roe (band)", "organisation"),
        ("links alone", "Jens Okafor", "person"),
        ("links alone", "Bredstedt", "place"),
        ("links alone", "Varnco", "organisation"),
        ("links alone", "Zoology", "other"),
        ("one of two articles", "Twin", "organisation"),
        ("German category", "Karl Kraus", "person"),
        ("German infobox", "Aller", "place"),
        ("Chinese category", "魯迅", "person"),
        ("traditional script", "同濟大學", "organisation"),
        ("a category's language link", "Nyerere", "person"),
        ("an article's language link", "Chuo Kikuu cha Dodoma", "organisation"),
        ("years of life", "Shaaban Robert", "person"),
        ("coordinates", "Tanga", "place"),
        ("initials", "Shirika la Afya Duniani", "organisation"),
        ("an international abbreviation", "Yanga SC", "organisation"),
        ("a date of birth", "Juma Kaseja", "person"),
        ("a country in the locale data", "Ujerumani", "place"),
        ("a language in the locale data", "Kijerumani", "other"),
    ],
)
def test_type(types, evidence, name, type):
    assert types[name] == type


def test_concepts_beyond_those_learnt_from_are_typed_in_batches(tmp_path, monkeypatch):
    # All seeds have more links than the rumour's names, which are left for later batches.
    pages = english()
    stories = map(story, PERSONS, PLACES, FIRMS, THINGS)
    pages["Digest"] = "A digest. " + " ".join(stories)
    sizes = {"most_linked": 24, "sampled": 0, "batch_size": 5}
    monkeypatch.setattr(evidence, "SIZES", evidence.SIZES | sizes)
    types = types_of(tmp_path, [parse(tmp_path, pages, partial=True)])
    chosen = [types[name] for name in ("Jens Okafor", "Bredstedt", "Varnco", "Zoology")]
    assert chosen == ["person", "place", "organisation", "other"]


def test_a_lexicon_types_a_concept_without_a_page(tmp_path):
    file = tmp_path / "names.tsv"
    file.write_text("瓦恩公司\tVarn\n延斯·奥卡福\tOkafor\n", "utf-8")
    lexicon = read_lexicon("zh-en", file, tmp_path / "names.parquet")
    wiki = parse(tmp_path, {"Aa": "Bb [[Varn]] and [[Okafor]]."}, partial=True)
    concepts = Built(tmp_path, [wiki], [lexicon]).named("Concept")
    assert (concepts["Varn"]["type"], concepts["Okafor"]["type"]) == ("organisation", "person")


def test_a_wiki_without_seeds_has_only_others(tmp_path):
    wiki = parse(tmp_path, {"Aa": "Bb [[Cc]]."}, "sw", partial=True)
    assert types_of(tmp_path, [wiki]) == {"Aa": "other", "Cc": "other"}


def test_no_pattern_matches_everything():
    rules = [rule for types in read_patterns().values() for rule in types.values()]
    assert {kind for rule in rules for kind in rule} == {
        "infobox",
        "category",
        "title",
        "qualifier",
        "named",
    }
    patterns = [pattern for rule in rules for patterns in rule.values() for pattern in patterns]
    query = "SELECT p FROM unnest(?) t(p) WHERE regexp_matches('Xyzzy', p)"
    assert duckdb.execute(query, [patterns]).fetchall() == []
