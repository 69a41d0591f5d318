import csv
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.own.test_saving import save
from tests.saved_news import remove_saved, save_news, typed
from tests.service.browsing import click_node, nodes, through_pages
from wikiweave.own.findings import counter


@pytest.fixture
def news(weave):
    save_news(weave)
    yield
    remove_saved(weave)


def rows(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def panel(page, heading):
    return page.locator(".panel", has=page.get_by_role("heading", name=re.compile(f"^{heading}")))


def test_each_table_is_a_file_with_all_its_rows(client, news):
    def table(path, **values):
        answer = client.get(f"/api/documents{path}", params=values | {"format": "csv"})
        assert answer.headers["content-disposition"].startswith("attachment")
        return rows(answer.content)[1:]

    assert table("/entities", kind="place", limit=1, collection="news") == [
        ["en:Oslo", "Oslo", "place", "true", "4", "3"],
        ["en:Bergen", "Bergen", "place", "true", "1", "1"],
    ]
    assert table("/timeline", limit=1, unit="week") == [
        ["2026-01-19", "1", "1"],
        ["2026-01-26", "2", "2"],
    ]
    assert table("/network", collection="posts") == [
        ["en:Microsoft", "Microsoft", "en:Seattle", "Seattle", "1"]
    ]
    assert table("/summary")[1] == ["posts", "1", "2", "2026-01-26", "2026-01-26"]
    assert [row[7] for row in table("/mentions", entity="Oslo", limit=1)][:2] == [
        "'=",
        "'=Oslo and ",
    ]
    assert table("", limit=1)[0][-1].startswith("'=Oslo")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("?collection=old", 404), ("/mentions?entity=Zzyzx&format=csv", 404), ("/mentions", 400),
        ("/document?key=4:0:1", 404), ("/entities?since=soon", 400), ("/network?limit=999", 400),
        ("/timeline?colection=news", 400),
    ],
)  # fmt: skip
def test_a_bad_request_is_refused(client, path, status):
    assert client.get(f"/api/documents{path}").status_code == status


def test_without_documents_the_page_says_how_to_save_some(page, address):
    page.goto(address)
    page.get_by_role("link", name="Documents").click()
    expect(page.locator(".state code")).to_contain_text("--save")


def test_from_the_overview_to_a_mention_in_its_document(page, address, news):
    page.goto(f"{address}#/documents")
    expect(page.locator(".figures dd")).to_have_text(["4", "10", "5"])
    expect(panel(page, "Unknown").locator("td")).to_have_text(["Ada Achebe", "2", "2"])
    expect(page.locator(".timeline")).to_contain_text("1 document has no date")
    assert nodes(page, "Oslo", "node.unknown") == ["Ada Achebe"]
    with page.expect_download() as download:
        page.get_by_label("Download places as CSV").click()
    assert len(rows(download.value.path().read_bytes())) == 1 + 3

    click_node(page, "Oslo")
    expect(page.locator(".passage mark")).to_have_count(4)
    page.get_by_label("25 Jan 2026: 1 document").click()
    expect(page.locator(".passage p")).to_have_text(["🎉 Ada Achebe left Oslo for Bergen."])
    page.locator(".passage").click()
    expect(page.locator("h1")).to_have_text("<b>Moving</b>")
    expect(page.locator(".prose")).to_have_text("🎉 Ada Achebe left Oslo for Bergen.")
    expect(page.locator(".prose mark[aria-pressed=true]")).to_have_text("Oslo")
    page.locator(".prose mark").first.click()
    page.get_by_role("link", name="All its mentions").click()
    expect(page.locator(".passage mark")).to_have_text(["Ada Achebe"] * 2)


def test_long_lists_have_pages_and_fit_a_phone(page, address, weave, news):
    strangers = [typed(f"[Stranger {n}=NIL{n}] saw [Oslo=en:Oslo].", id=n) for n in range(23)]
    save(weave, strangers, collection="a&b #" + "x" * 200)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{address}#/documents")
    page.get_by_label("Collection", exact=True).select_option(index=1)
    expect(page.locator(".figures dd").first).to_have_text("23")
    assert len(set(through_pages(page, "unknown", ".entity"))) == 23
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".top nav").bounding_box()["height"] < 40


def test_the_page_follows_a_long_count(page, address, weave, news, monkeypatch):
    weave.documents.summary()
    may_count, keys_of = threading.Event(), counter.date_keys
    monkeypatch.setattr(counter, "QUICKLY_COUNTED", 0)
    monkeypatch.setattr(counter, "date_keys", lambda keys: may_count.wait() and keys_of(keys))
    weave.graph.write("MATCH (d:Document {collection: 'posts'}) DETACH DELETE d")
    try:
        page.goto(f"{address}#/documents")
        expect(page.get_by_text("Counting again")).to_be_visible()
        expect(page.locator(".figures dd").first).to_have_text("4")
    finally:
        may_count.set()
    expect(page.locator(".figures dd").first).to_have_text("3")
    expect(page.get_by_text("Counting again")).to_have_count(0)
