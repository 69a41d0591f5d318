"""What the explorer keeps of what was typed, chosen and read, in Chromium."""

import re

from playwright.sync_api import expect

from tests.service.browsing import link, nodes


def test_an_edited_text_outlasts_a_language_a_visit_a_reload_and_an_example(page, address):
    page.goto(f"{address}#/search?q=Oslo")
    expect(link(page, address, "She left Cologne.")).to_have_text(["Cologne"])
    field, edited = page.get_by_label("Text to link"), "She left Cologne for Bergen."
    field.fill(edited)

    page.get_by_label("Language of labels").select_option("de")
    expect(page.locator(".inspector h3")).to_have_text("Köln")
    expect(page.locator(".candidates li").first).to_contain_text("Köln")
    assert nodes(page, "Köln", "node.chosen") == ["Köln"]
    expect(field).to_have_value(edited)

    page.go_back()
    expect(page.locator("h1")).to_have_text("“Oslo”")
    page.go_forward()
    expect(field).to_have_value(edited)
    page.reload()
    expect(field).to_have_value(edited)

    page.get_by_role("button", name="German").click()
    expect(page.locator(".prose")).to_contain_text("verließ")
    page.get_by_role("button", name="Back to your text").click()
    expect(field).to_have_value(edited)
    field.fill("Something else")
    page.go_back()
    expect(field).to_have_value(edited)


def test_back_to_search_results_keeps_place_query_and_language(page, address):
    page.set_viewport_size({"width": 700, "height": 400})
    page.goto(f"{address}#/search?q=Washington")
    card = page.locator(".card", has_text="Washington").last
    card.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    card.click()
    expect(page.locator("article h1")).to_be_visible()
    page.get_by_label("Language of labels").select_option("de")
    page.go_back()
    expect(page.locator(".cards").first).to_contain_text("Bundesstaat")
    expect(page.get_by_label("Search concepts")).to_have_value("Washington")
    expect(page.get_by_label("Language of labels")).to_have_value("de")
    assert place > 100
    page.wait_for_function(f"() => Math.abs(scrollY - {place}) < 2")


def test_compare_takes_what_both_fields_show(page, address):
    page.goto(f"{address}#/compare")
    for first, second in (("Oslo", "Bergen"), ("Seattle", "Microsoft")):
        page.get_by_label("The first concept").fill(first)
        page.get_by_label("The second concept").fill(second)
        page.keyboard.press("Enter")
        assert nodes(page, second) == [first, second]
    page.get_by_label("The second concept").fill("Berlin")
    page.get_by_label("The first concept").fill("Colog")
    page.get_by_role("option", name="Cologne").first.click()
    assert nodes(page, "Berlin") == ["Cologne", "Berlin"]


def test_only_current_suggestions_can_be_picked(page, address):
    page.goto(f"{address}#/compare")
    field = page.get_by_label("Search concepts")
    options = page.locator("#search").get_by_role("option")
    field.fill("Oslo")
    expect(options.first).to_contain_text("Oslo")
    page.route("**/api/search?q=Bergen*", lambda route: None, times=1)  # it never answers
    with page.expect_request("**/api/search?q=Bergen*"):
        field.fill("Bergen")
    assert options.count() == 0
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"search\?q=Bergen"))


def test_categories_portals_and_lists_are_found_with_their_members(page, address):
    members = page.locator("section", has=page.get_by_role("heading", name="Members"))
    for query, kind, member in (
        ("port cit", "category", "Bergen"),
        ("Portal:Europe", "portal", "Oslo"),
        ("List of presidents", "other", "Abraham Lincoln"),
    ):
        page.goto(f"{address}#/search?q={query}")
        page.locator(f'.card[data-kind="{kind}"]').first.click()
        expect(members).to_contain_text(member)
    page.get_by_label("Search concepts").fill("Liste der Präs")
    page.get_by_role("option", name="members").first.click()
    expect(page).to_have_url(re.compile("#/group"))
    expect(members).to_contain_text("Abraham Lincoln")
