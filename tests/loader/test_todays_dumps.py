"""What Wikimedia publishes today: all namespaces, templates, and tables of other dates."""

import bz2

import pytest

from tests.dumps import dump_xml
from tests.loader.dumps.samples import export, page, revision, sql_dump
from tests.loader.graph.built import Built
from tests.loader.test_parsing import rows
from wikiweave.builds import LoadReport
from wikiweave.commands.build_report import report_lines
from wikiweave.errors import DumpError
from wikiweave.loader.dumps import reader
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.parsing import parse_wiki


def parse(folder, files):
    (folder / "dumps").mkdir()
    for name, data in files.items():
        (folder / "dumps" / name).write_bytes(data)
    [source] = recognise([folder / "dumps"]).wikis
    return parse_wiki(source, folder / "tables", partial=False)


def head(page_id, namespace=0):
    return f"<ns>{namespace}</ns><id>{page_id}</id>"


@pytest.mark.parametrize(("title", "namespace"), [("User:Ola", 2), ("Quotes", 0)])
def test_the_largest_legal_page_of_escaped_characters(tmp_path, title, namespace):
    quotes = page(title, revision("&quot;" * 2**21), head=head(2, namespace))
    xml = export(quotes, page("Oslo", revision("Cold.")))
    assert parse(tmp_path, {"a": bz2.compress(xml)}).info.pages == {"article": 1 + (not namespace)}


def test_unused_namespaces_are_not_read_as_xml(tmp_path):
    xml = export(page("Talk:A", revision("&broken;"), head=head(2, 1)), page("A", revision("a")))
    info = parse(tmp_path, {"a": xml}).info
    assert (info.pages, info.skipped) == ({"article": 1}, {"other namespace": 1})


def test_an_unused_page_without_its_end_hides_no_article(tmp_path):
    talk = page("Talk:A", revision("a"), head=head(2, 1)).removesuffix("</page>")
    with pytest.raises(DumpError, match="faulty XML"):
        parse(tmp_path, {"a": export(talk, page("A", revision("a")))})


@pytest.mark.parametrize("kept", [0, reader.LEAST_ROOM])
def test_templates_count_wherever_they_stand(tmp_path, monkeypatch, kept):
    monkeypatch.setattr(reader, "LEAST_ROOM", kept)
    monkeypatch.setattr("wikiweave.loader.parsing._SHARE_KEPT", 0)
    articles = {"Oslo": "{{Ort}} liegt {{Weit|12|km}} weit.", "Bank": "{{Mehrdeutig}}"}
    templates = {
        "Vorlage:Weit": "#WEITERLEITUNG [[Vorlage:Convert]]",
        "Vorlage:Ort": "'''{{PAGENAME}}'''<noinclude>Anleitung</noinclude>",
        "Vorlage:Mehrdeutig": "<div>Mehrere Dinge</div>__DISAMBIG__",
    }
    files = {"1": dump_xml(articles, "de").encode(), "2": dump_xml(templates, "de").encode()}
    assert rows(parse(tmp_path, files), "pages", "kind", "text") == [
        ("article", "Oslo liegt 12 km weit."),
        ("disambiguation", ""),
    ]


def test_spanish_lists_have_a_namespace_of_their_own(tmp_path):
    pages = {"Ebro": "Véase [[anexo:ríos]].", "Anexo:Ríos": "* [[Ebro]]", "Anexo:Río": "{{x}}"}
    xml = dump_xml(pages, "es").replace("</namespaces>", '<namespace key="104">Anexo</namespace>@')
    xml = xml.replace("@", "</namespaces>").replace(
        "Ríos</title>\n    <ns>0", "Ríos</title><ns>104"
    )
    files = {
        "a": xml.encode(),
        "b": sql_dump("redirect", [(3, 104, "Ríos", "", "")], wiki="eswiki"),
        "c": sql_dump("langlinks", [(2, "en", "List of rivers")], wiki="eswiki"),
    }
    built = Built(tmp_path, [parse(tmp_path, files)])
    assert built.edges("LISTS") == [("Anexo:Ríos", "Ebro")]
    assert built.edges("LINKS_TO") == [("Ebro", "Anexo:Ríos")]
    assert built.edges("REDIRECTS_TO") == [("Anexo:Río", "Anexo:Ríos")]
    assert "Anexo:Ríos" in built.meanings("List of rivers")


def of_two_dates(folder, pages_date, tables_date):
    """Oslo and Mercury were edited in 2026, and the others long before."""
    xml = export(
        page("Oslo", revision("A city. [[Category:Written]]", 2026), head=head(1)),
        page("Bergen", revision("A city. [[Category:Written]]"), head=head(2)),
        page("Mercury", revision("A planet.", 2026), head=head(3)),
        page("Bjørgvin", revision("A name."), head=head(4)),
    )
    tables = {
        "categorylinks": [(1, "", "page", 7), (2, "", "page", 7)],
        "linktarget": [(7, 14, "Listed")],
        "page_props": [(3, "disambiguation", "", None), (1, "wikibase_item", "Q585", None)],
        "redirect": [(4, 0, "Bergen", "", "")],
    }
    files = {f"enwiki-{tables_date}-{name}.sql": sql_dump(name, it) for name, it in tables.items()}
    parsed = parse(folder, files | {f"enwiki-{pages_date}-pages-articles.xml": xml})
    built = Built(folder, [parsed])
    return built, LoadReport.of(built.report, [parsed])


def test_older_tables_hold_only_for_pages_that_were_not_edited_since(tmp_path):
    built, report = of_two_dates(tmp_path, "20260201", "20251201")
    assert built.edges("IN_CATEGORY") == [
        ("Bergen", "Listed"),
        ("Bergen", "Written"),
        ("Oslo", "Written"),
    ]
    assert built.named("Concept").keys() == {"Oslo", "Bergen", "Mercury", "Bjørgvin"}
    assert built.named("Concept")["Oslo"]["id"] == "Q585"
    assert "of 2026-02-01, and its tables of 2025-12-01" in report.warnings[0]
    heading, loss, *_ = report_lines(report)
    assert heading == "Wiki en of 2026-02-01, with tables of 2025-12-01"
    assert loss.startswith("  Without langlinks, articles get no names")


def test_newer_tables_overrule_the_xml(tmp_path):
    built, report = of_two_dates(tmp_path, "20260201", "20260301")
    assert built.edges("IN_CATEGORY") == [("Bergen", "Listed"), ("Oslo", "Listed")]
    assert built.named("Concept").keys() == {"Oslo", "Bergen"}
    assert built.edges("REDIRECTS_TO") == [("Bjørgvin", "Bergen")]
    assert "its tables of 2026-03-01" in report.warnings[0]


def test_tables_of_the_same_run_add_to_the_xml(tmp_path):
    built, report = of_two_dates(tmp_path, "20260201", "20260201")
    assert (len(built.edges("IN_CATEGORY")), report.warnings) == (4, [])


def test_a_table_without_a_date_in_its_name_tells_it_in_its_last_line(tmp_path):
    files = {
        "a": export(page("A", revision("a", 2027))),
        "b": sql_dump("langlinks", [(1, "de", "B")]),
    }
    assert parse(tmp_path, files).info.other_dates == ["2026-11-01"]
