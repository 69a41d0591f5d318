"""Each language's patterns on titles as its wiki writes them, with no model to make up for them."""

import pytest

from tests.loader.graph.built import Built, parse
from wikiweave.loader.graph import types as concept_types

TYPES = ("person", "organisation", "place", "other")

# A category of a person, an organisation, a place and something else.
CATEGORIES = {
    "es": "Nacidos en 1950; Empresas de Chile; Localidades de Perú; Películas de 1990",
    "it": "Nati nel 1950; Aziende italiane; Comuni della provincia di Bari; Film del 1990",
    "pt": "Nascidos em 1950; Empresas do Brasil; Municípios da Bahia; Filmes de 1990",
    "nl": "Belgisch voetballer; Duits bedrijf; Plaats in Drenthe; Film uit 1990",
    "pl": "Urodzeni w 1950; Polskie zespoły rockowe; Miasta w Czechach; Polskie filmy z 1990 roku",
    "ru": "Родившиеся в 1950 году; Компании России; Города Франции; Фильмы 1990 года",
    "uk": "Народились 1950; Підприємства Києва; Села Львівської області; Фільми 1990",
    "ja": "1950年生; 日本の多国籍企業; 長野県の市町村; 1990年の映画",
    "ar": "مواليد 1950; شركات مصرية; مدن المغرب; أفلام إنتاج 1990",
}
TITLES = {
    "es": "Ana Ruiz (actriz); Universidad de Lugo; Provincia de Jaén; Batalla de Lepanto",
    "it": "Ugo Neri (pittore); Università di Pisa; Lago di Como; Battaglia di Canne",
    "pt": "Rui Dias (futebolista); Universidade do Porto; Ilha de Marajó; Batalha de Ourique",
    "nl": "Jan Smit (zanger); Universiteit Twente; Station Zwolle; Slag bij Nieuwpoort",
    "pl": "Jan Nowak (aktor); Politechnika Łódzka; Powiat tatrzański; Bitwa pod Grunwaldem",
    "ru": "Чехов, Антон Павлович; Томский университет; Тверская область; Шведский язык",
    "uk": "Франко Іван Якович; Львівський університет; Сумська область; Шведська мова",
    "ja": "山田太郎 (俳優); 京都大学; 長野県; 関ヶ原の戦い",
    "ar": "أحمد علي (ممثل); جامعة القاهرة; محافظة الجيزة; معركة حطين",
}
INFOBOXES = {
    "es": "Ficha de persona; Ficha de organización; Ficha de entidad subnacional; Ficha de libro",
    "pt": "Info/Biografia; Info/Empresa; Info/Município do Brasil; Info/Filme",
    "nl": "Infobox politicus; Infobox bedrijf; Infobox plaats in Nederland; Infobox boek",
    "pl": "Biogram infobox; Uczelnia infobox; Rzeka infobox; Książka infobox",
}
UNTYPED = "Xyzzy"


def pages_of(language):
    """Titles, with the text that should type them and the type."""
    for type, title in zip(TYPES, TITLES[language].split("; "), strict=True):
        yield title, "Aa.", type
    for n, category in enumerate(CATEGORIES[language].split("; ")):
        yield f"C{language}{n}", f"Aa. [[Category:{category}]]", TYPES[n]
    for n, infobox in enumerate(INFOBOXES[language].split("; ") if language in INFOBOXES else ()):
        yield f"I{language}{n}", f"{{{{{infobox}}}}}\nAa.", TYPES[n]


@pytest.fixture(scope="module")
def seeds(tmp_path_factory):
    """The type of each seed, by name."""
    folder = tmp_path_factory.mktemp("patterns")
    pages = {wiki: {title: text for title, text, _ in pages_of(wiki)} for wiki in TITLES}
    pages["es"][UNTYPED] = "Aa."
    wikis = [parse(folder, pages[wiki], wiki) for wiki in pages]
    found = {}

    def keep_seeds(db, types):
        names = db.sql("SELECT name, number FROM concepts").fetchall()
        found.update({name: concept_types.TYPES[types[n]] for name, n in names if types[n] >= 0})

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(concept_types, "_spread", keep_seeds)
        Built(folder, wikis)
    return found


@pytest.mark.parametrize("language", TITLES)
def test_patterns(seeds, language):
    expected = {title: type for title, _, type in pages_of(language)}
    assert {title: seeds.get(title) for title in expected} == expected


def test_a_page_without_evidence_is_no_seed(seeds):
    assert UNTYPED not in seeds
