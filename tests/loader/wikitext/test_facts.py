"""What an article states of its subject. All wikitext here is model-written."""

import calendar
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.loader.wikitext.facts import conventions
from wikiweave.loader.wikitext.facts.descriptions import LONGEST
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.loader.wikitext.site import Site

LANGUAGES = sorted(f.name[:-5] for f in files(conventions).iterdir() if f.name.endswith(".toml"))


def parse(wikitext, language="en"):
    site = Site.create(f"{language}wiki", language, None, {}, "first-letter", None)
    return parse_page(site, 1, 0, "Subject", wikitext, None)


def facts(wikitext, language="en"):
    return [f"{f['property']}={f['target']}" for f in parse(wikitext, language)["facts"]]


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        (
            "birthplace = [[Ulm]], [[German Empire|Germany]]",
            "birth_place=Ulm;birth_place=German Empire",
        ),
        ("born = [[March 14]], [[1879]]<br>[[Ulm]]", "birth_place=Ulm"),
        ("spouse = {{marriage|[[Ada]]|1903}}<br />[[Bea]] (in [[Oslo]])", "spouse=Ada;spouse=Bea"),
        ("children = {{plainlist|\n* [[Ada]]\n* [[Bea]]}}", "child=Ada;child=Bea"),
        ("subdivision_type = [[Country]]|subdivision_name = {{flag|Peru}}", "country=Peru"),
        ("subdivision_name1 = [[File:Flag.svg|20px]] [[Cusco]]", "located_in=Cusco"),
        ("Doctoral advisor2 = [[Ada]]<ref>See [[Bea]]</ref>", "doctoral_advisor=Ada"),
        ("module = {{Infobox writer|embed=yes|genre=[[Satire]]}}", "genre=Satire"),
        (
            "occupation = [[Golf course]] architect, [[Poet]] and [[Spy]]",
            "occupation=Poet;occupation=Spy",
        ),
        ("key_people = [[Chair]]: [[Ada]]", "leader=Ada"),
        ("caption = [[Ada]]|image_flag = [[Bea]]|area_total = [[Cusco]]", ""),
        ("range2 = [[Ada]]|payload = 30 [[tonne]]s|cost = [[Dollar|$]]5", ""),
        ("relatives = nephew of [[Ada]]|seat = [[Subject]]|next = [[List of towns]]", ""),
        ("fate = Sold and later broken up after a storm had hit [[Oslo]] harbour", ""),
    ],
)
def test_which_links_are_facts(field, expected):
    assert ";".join(facts("{{Infobox person\n| " + field + "\n}}")) == expected


def test_a_fields_meaning_may_depend_on_its_box():
    assert facts("{{Infobox company|parent=[[A B]]}}") == ["parent_organisation=A B"]
    assert facts("{{Infobox senator|state=[[Ohio]]}}") == ["constituency=Ohio"]


def test_a_box_under_a_heading_is_about_something_else():
    assert facts("A film.\n== Music ==\n{{Infobox album|label=[[Disc]]}}") == []


@pytest.mark.parametrize(
    ("language", "wikitext"),
    [
        ("en", "{{Infobox person|birth_place=[[Ulm]]|birth_date={{birth date|df=y|1879|3|14}}}}"),
        ("de", "A.\n== B ==\n{{Personendaten|GEBURTSORT=[[Ulm]]|GEBURTSDATUM=14. März 1879}}"),
        ("fr", "{{Infobox X|lieu de naissance=[[Ulm]]|date de naissance={{date|14|mars|1879}}}}"),
        ("zh", "{{Infobox person|出生地點=[[Ulm]]|出生日期=1879年3月14日}}"),
        ("es", "{{Ficha de X|lugar de nacimiento=[[Ulm]]|nacimiento=14 de marzo de 1879}}"),
        ("pt", "{{Info/Biografia|nascimento_local=[[Ulm]]|nascimento_data={{dni|14|3|1879}}}}"),
        ("it", "{{Monarca|luogo di nascita=[[Ulm]]|data di nascita=[[14 marzo]] [[1879]]}}"),
        ("nl", "{{Infobox persoon|geboorteplaats=[[Ulm]]|geboortedatum=14 maart 1879}}"),
        ("pl", "{{Biogram infobox|miejsce urodzenia=[[Ulm]]|data urodzenia=14 marca 1879}}"),
        ("ru", "{{Персона|Место рождения=[[Ulm]]|Дата рождения=14.3.1879}}"),
        ("uk", "{{Особа|місце народження=[[Ulm]]|дата народження=14 березня 1879}}"),
        ("ja", "{{Infobox 人物|出生地=[[Ulm]]|生年月日={{生年月日と年齢|1879|3|14}}}}"),
        ("ar", "{{صندوق معلومات شخص|مكان الولادة=[[Ulm]]|تاريخ الولادة=14 مارس 1879}}"),
    ],
)
def test_one_name_in_all_languages(language, wikitext):
    assert facts(wikitext, language) == ["birth_place=Ulm"]
    assert parse(wikitext, language)["birth_date"] == "1879-03-14"


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("{{death date and age|1955|4|18|1879|3|14}}", "1955-04-18"),
        ("{{death year and age|1955|1879}}", "1955"),
        ("{{Death date|year=1955|month=4|day=18}}", "1955-04-18"),
        ("April 18th, 1955 (aged 76)", "1955-04-18"),
        ("April 1955", "1955-04"),
        ("31 April 1955", "1955-04"),
        ("[[Bern]] (18 April 1955)", "1955-04-18"),
        ("15 March 44 BC", "-0043-03-15"),
        *((vague, None) for vague in ("c. 1200", "{{circa}} 1200", "1200 or 1201", "1200/1")),
        *((vague, None) for vague in ("1200s", "12th century", "1200?", "18 April", "800 AH")),
    ],
)
def test_dates_are_as_exact_as_written(written, date):
    assert parse("{{Infobox person|death_date=" + written + "}}")["death_date"] == date


@given(st.dates().filter(lambda date: 100 <= date.year <= 2100))
def test_any_date_is_read_in_each_of_its_forms(date):
    year, month, day = date.year, calendar.month_name[date.month], date.day
    numbers = f"{{{{start date|{year}|{date.month}|{day}}}}}"
    for written in (f"{day} {month} {year}", f"[[{month} {day}]], [[{year}]]", numbers):
        assert parse("{{Infobox|founded=" + written + "}}")["founding_date"] == date.isoformat()


def test_a_category_gives_a_year_unless_another_contradicts_it():
    row = parse("[[Category:1879 births]][[Category:1955 deaths]][[Category:1950 deaths]]")
    assert (row["birth_date"], row["death_date"]) == ("1879", None)


@pytest.mark.parametrize(
    ("language", "wikitext", "location"),
    [
        (
            "en",
            "A.\n==B==\n{{Coord|33|51|0|S|70|30|36|W|type:city|display=title}}",
            (-33.85, -70.51),
        ),
        ("en", "{{Infobox river|coordinates={{coord|-0.5|10.25|region:GA}}}}", (-0.5, 10.25)),
        ("en", "{{Infobox town|latd=1|latm=30|latNS=S|longd=2|longm=15|longEW=E}}", (-1.5, 2.25)),
        ("de", "{{Coordinate|NS=52/30/0/N|EW=13/24//E|type=city}}", (52.5, 13.4)),
        ("fr", "{{Infobox Commune|latitude=48,5|longitude=-2,25}}", (48.5, -2.25)),
        ("en", "A.\n==B==\nIt sank at {{coord|10|20}}.", None),
        ("en", "{{Coord|10|20|globe:moon|display=title}}", None),
        ("en", "{{Infobox lunar crater|latitude=10|longitude=20}}", None),
        ("en", "{{Coord|95|20|display=title}}", None),
    ],
)
def test_locations(language, wikitext, location):
    row = parse(wikitext, language)
    assert (row["latitude"], row["longitude"]) == (location or (None, None))


@pytest.mark.parametrize(
    ("language", "wikitext", "description"),
    [
        ("en", "{{Short description|Town in Peru}}\nIt is a place.", "Town in Peru"),
        ("en", "{{short description|none}}\nAda (born 1900) was a [[poet]]. She died.", "poet"),
        ("en", "Ada grew up in Oslo, where she wrote.", "Ada grew up in Oslo, where she wrote"),
        ("de", "Ulm ist eine Stadt an der [[Donau]].", "Stadt an der Donau"),
        ("zh", "乌尔姆是一座德国城市。它很小。", "德国城市"),
        ("en", "", None),
    ],
)
def test_descriptions(language, wikitext, description):
    assert parse(wikitext, language)["description"] == description


MARKUP = [
    *"{}[]|=()/-. \n1²٣N年",
    "{{",
    "}}",
    "[[",
    "]]",
    "{{date|",
    "{{coord|",
    "1879",
    "May",
    "Ulm",
]


@given(
    st.sampled_from(LANGUAGES),
    st.sampled_from(["born", "founded", "coordinates", "latitude", "spouse", "short description"]),
    st.lists(st.sampled_from(MARKUP), max_size=25).map("".join),
)
def test_any_field_gives_values_that_the_graph_can_hold(language, field, value):
    row = parse(f"{{{{Infobox x|longitude=1|{field}={value}}}}}\n{value}", language)
    assert {fact["target"] for fact in row["facts"]} <= {link["target"] for link in row["links"]}
    assert abs(row["latitude"] or 0) <= 90
    assert len(row["description"] or "") <= LONGEST
    assert "\n" not in (row["description"] or "")
