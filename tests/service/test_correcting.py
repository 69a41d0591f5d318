"""Correcting in the browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.own.test_saving import marked, mentions, save
from tests.service.serving import serving

pytestmark = pytest.mark.usefixtures("entities")

TEXT = "🎉 Ada Achebe left Oslo for the rainy town."
SELECT = """(words) => {
    const { childNodes } = document.querySelector(".prose");
    const node = [...childNodes].find((each) => each.data?.includes(words));
    const start = node.data.indexOf(words);
    getSelection().setBaseAndExtent(node, start - 1, node, start + words.length);
}"""


def mark(page, name):
    return page.locator(".prose mark", has_text=name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def search(page, text, option):
    page.get_by_role("combobox", name="Search a concept or cluster").fill(text)
    page.get_by_role("option").filter(has_text=option).first.click()


def test_the_link_view_corrects_saves_and_downloads(page, address, weave):
    page.goto(f"{address}#/link?text={TEXT}")
    mark(page, "Oslo").click()
    search(page, "Cologne", "Cologne")
    expect(mark(page, "Oslo")).to_have_attribute("title", "Cologne")
    press(page, "Undo")
    expect(mark(page, "Oslo")).to_have_attribute("title", "Oslo")
    press(page, "Not a name")
    expect(mark(page, "Oslo")).to_have_count(0)

    page.evaluate(SELECT, "the rainy town")
    expect(page.locator(".inspector h3")).to_have_text("the rainy town")
    page.get_by_label("Where the correction holds").select_option("name")
    search(page, "Bergen", "Bergen")
    expect(mark(page, "the rainy town")).to_have_attribute("title", "Bergen")
    assert mentions(weave) == {"Ada Achebe": "Ada Achebe", "the rainy town": "Bergen"}
    assert weave.link("We love the rainy town.").mentions[0].title == "Bergen"

    with page.expect_download() as download:
        press(page, "JSON")
    downloaded = json.loads(Path(download.value.path()).read_text("utf-8"))
    assert [mention["title"] for mention in downloaded["mentions"]] == [None, "Bergen"]
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
    press(page, "Save")
    page.get_by_role("link", name="Open it").click()
    expect(page.get_by_role("link", name="Saved documents")).to_be_visible()
    expect(page.locator(".prose mark")).to_have_text(["Ada Achebe", "the rainy town"])


def test_a_saved_document_is_retyped_merged_and_split(page, address, weave, entities):
    rows = ["[Ada Achebe=NIL1] sails.", "[Ada Zorblat=NIL2] sails to [Oslo=en:Oslo]."]
    second = save(weave, [marked(row, id=n) for n, row in enumerate(rows)])[1]
    key = weave.corrections.key_of("1", "default", second.text)
    page.goto(f"{address}#/document?key={key}")
    page.get_by_label("Type", exact=True).select_option("organisation")
    expect(mark(page, "Ada")).to_have_attribute("data-kind", "organisation")
    page.get_by_label("Where the correction holds").select_option("cluster")
    search(page, "Achebe", "NIL-ada-achebe")
    expect(page.locator(".inspector code")).to_have_text("NIL-ada-achebe")
    assert [cluster["mentions"] for cluster in entities.clusters()] == [2]
    press(page, "Split off")
    expect(page.locator(".inspector code")).to_contain_text("NIL-ada-zorblat.")
    assert [cluster["mentions"] for cluster in entities.clusters()] == [1, 1]


def test_the_queue_works_by_keyboard(page, address, weave):
    markup = "From [Washington=en:Norway] to [Oslo=en:Oslo], [Paris=en:Paris], [Bergen=en:Bergen]."
    document = marked(markup, id=1)
    for number, mention in enumerate(document.mentions):
        mention.confidence = 0.1 * number
    save(weave, [document])
    page.goto(f"{address}#/review")
    question = page.locator(".doubt h3")
    first = page.locator('.doubt [aria-keyshortcuts="1"] bdi').text_content()
    for key, then in [
        ("1", "Oslo"),
        ("x", "Paris"),
        ("z", "Oslo"),
        ("y", "Paris"),
        ("j", "Bergen"),
    ]:
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
        page.keyboard.press(key)
        expect(question).to_contain_text(f"{then} →")
    page.keyboard.type("sCologne\n")
    expect(page.locator(".made li")).to_have_count(3)
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
    page.keyboard.press("u")
    expect(page.get_by_text("Nothing is in doubt")).to_be_visible()
    assert mentions(weave) == {
        "Washington": first, "Oslo": "Oslo", "Paris": "Paris", "Bergen": "Cologne",
    }  # fmt: skip
    assert [each.action for each in weave.corrections.all()] == [*["alias"] * 3, "unknown"]


def test_the_queue_goes_on_and_drops_what_a_choice_has_settled(page, address, weave):
    others = " ".join(f"[Town{n:02}=en:Oslo]" for n in range(22))
    document = marked(f"[Ada Achebe=NIL1], [Achebe=NIL1] {others}", id=1)
    for number, mention in enumerate(document.mentions):
        mention.confidence = 0.01 * number
    save(weave, [document])
    page.goto(f"{address}#/review")
    question = page.locator(".doubt h3")
    expect(question).to_contain_text("Ada Achebe →")
    for number, key in enumerate("y" + "j" * 21):
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
        page.keyboard.press(key)
        expect(question).to_contain_text(f"Town{number:02} →")


def test_a_read_only_service_offers_no_changes(page, weave):
    with serving(weave, token := "a-token-of-16-letters") as client:
        page.goto(f"{client.base_url}{token}/#/link?text={TEXT}")
        expect(page.get_by_text("This service is read-only")).to_be_visible()
        expect(page.get_by_role("button", name="CSV")).to_be_visible()
        expect(page.get_by_role("button", name="Save")).to_have_count(0)
