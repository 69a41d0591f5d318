"""Templates that print words: by family, unknown ones, and those that a dump defines."""

import json
import pickle

import pytest

from tests.loader.wikitext.test_pages import parse
from tests.shared import DATA, needs_data
from wikiweave.loader.wikitext.definitions import Definition, read_definition
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.loader.wikitext.site import Site


def links(row):
    return [(link["anchor"], link["target"]) for link in row["links"] if link["start"] >= 0]


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("1914{{en dash}}1918{{snd}}a{{mdash}}b{{nbhyph}}c{{shy}}d", "1914–1918 – a—b-cd"),
        ("{{dts|1974|May|3}}; {{Birth date|1950|03|4|df=y}}", "May 3, 1974; 4 March 1950"),
        ("{{start date|1950}}, {{as of|2010|5|lc=y}}", "1950, as of May 2010"),
        ("{{GBP|40}}, {{SEK|12}}, {{US$|3}}, {{currency|12|EUR}}", "£40, SEK 12, US$3, 12 EUR"),
        ("{{height|ft=6|in=2}}, {{val|1.2|e=3|u=m}}", "6 ft 2 in, 1.2×10^3 m"),
        ("{{reign|1558|1603}}, {{fl.|1590}}, {{circa}} 1600", "r. 1558–1603, fl. 1590, c. 1600"),
        ("A:\n{{quotation|We left.|Berg}}B", "A:\nWe left.\nB"),
        ("It {{clarify span|was old|date=May 2020}}.{{clarify|date=May}}", "It was old."),
        ("A:{{ubl|B|C}}{{hlist|D|E}}", "A:\nB\nC\nD · E"),
        ("{{Nihongo foot|'''Cart'''|カート|Kāto}} and {{tlit|ar|ALA|Rum}}", "Cart and Rum"),
        ("The vowel {{IPA|/a/}} in {{chem|H|2|O}}", "The vowel /a/ in H2O"),
        ("{{lang-zh|s=北京|p=Běijīng}}", "北京"),
    ],
)
def test_families(wikitext, text):
    assert parse(wikitext)["text"] == text


def test_links_made_by_templates():
    row = parse("{{w|Oslo|it}} {{rws|York}} {{uss|Iowa|BB-61|6}} {{sortname|Ola|Berg|dab=actor}}")
    assert links(row) == [
        ("it", "Oslo"),
        ("York", "York railway station"),
        ("USS Iowa", "USS Iowa (BB-61)"),
        ("Ola Berg", "Ola Berg (actor)"),
    ]


@needs_data
def test_the_shared_cases():
    for line in (DATA.parent / "cases" / "wikitext.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        row = parse(case["wikitext"], case["language"])
        assert [words for words in case["contains"] if words not in row["text"]] == []
        assert set(map(tuple, case["links"])) <= set(links(row))


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("1914{{x}}1918", "1914 1918"),
        ("[[Oslo]]{{x}}{{y|1}}''[[Bergen]]''", "Oslo Bergen"),
        ("One.<ref/>{{x}}Two{{x}}, {{x}}three ({{x}}four){{x}}", "One. Two, three (four)"),
        ("{{nowrap|1914{{x}}1918}}{{x}}{{nowrap|1939}}", "1914 1918 1939"),
        ("北京{{x}}是首都", "北京是首都"),
        ("{{x|ar|'''Rum'''|y}} is a valley.", "Rum is a valley."),
        ("{{x|name=The '''Rum'''}}{{efn|or '''Ramm'''}} is a valley.", "The Rum is a valley."),
        ("{{x|See '''Rum'''}}\nText", "Text"),
        ("{{x|See '''Rum'''}}'''Ramm''' is", "Ramm is"),
    ],
)
def test_unknown_templates(wikitext, text):
    assert parse(wikitext)["text"] == text


DEFINED = {
    "Cv": Definition(redirect="Conv"),
    "Conv": Definition(redirect="Convert"),
    "Loop": Definition(redirect="Loop"),
    "Boat": Definition(redirect="HMS"),
    "NOR": read_definition("{{flag|Norway|name={{{name|}}}}}<noinclude>{{doc}}</noinclude>"),
    "Span": read_definition("<includeonly>{{{1}}}–{{{to|{{{2|now}}}}}}</includeonly><!-- x -->"),
    "Tight": read_definition("Use it so. <onlyinclude>{{nowrap|{{{1}}}}}</onlyinclude>"),
    "Short": read_definition("''This article is short.''"),
    "Coded": read_definition("about {{#expr:{{{1}}}*2}}"),
    "Note": read_definition("<div>For other uses, see [[{{{1}}}]].</div>"),
    "Meanings": read_definition("{|\n| Several things\n|}{{#if:{{NAMESPACE}}||__DISAMBIG__}}"),
    "Places": read_definition("{{Meanings}}\n[[Category:Places]]"),
    "Maybe": read_definition("{{#if:{{{1|}}}|{{Meanings}}}}<noinclude>{{Meanings}}</noinclude>"),
    "Town": read_definition("{{Infobox\n|above={{{name}}}\n}}"),
    **{f"B{n}": read_definition(f"{{{{B{n + 1}}}}}" * 40) for n in range(4)},
    "B4": read_definition("x"),
}


def parse_defined(wikitext):
    site = Site.create("enwiki", None, None, {}, "first-letter", None).with_templates(DEFINED)
    return parse_page(pickle.loads(pickle.dumps(site)), 1, 0, "Page", wikitext, None)


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("It is {{cv|12|km|mi}}{{loop}} from {{Template:boat|Hood}}", "It is 12 km from HMS Hood"),
        ("In {{NOR}}, not {{Nor}}", "In Norway, not"),
        ("{{span|1914|1918}}, {{span|1939}}, {{tight|1=a=b}}", "1914–1918, 1939–now, a=b"),
        ("Text.\n{{short}}\n{{note|Oslo}}\nIt is {{coded|2}} old.", "Text.\nIt is old."),
    ],
)
def test_a_dumps_own_redirects_and_simple_bodies(wikitext, text):
    assert parse_defined(wikitext)["text"] == text


def test_roles_from_a_dumps_own_templates():
    kinds = [parse_defined(f"{{{{{name}}}}}")["kind"] for name in ("meanings", "places", "maybe")]
    assert kinds == ["disambiguation", "disambiguation", "article"]
    assert parse_defined("{{town|name=Oslo}}")["infobox"] == "town"


def test_bodies_that_call_bodies_cannot_multiply_a_page():
    assert len(parse_defined("a {{B0}} " * 100)["text"]) < 60_000
