"""The explorer in Chromium."""

import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.service.browsing import GRAPH, click_node, link, nodes
from tests.service.serving import serving

MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>'


def test_from_home_to_a_concept_and_on_by_keyboard(page, address):
    page.goto(address)
    nodes(page, "United States")
    page.keyboard.press("/")
    page.keyboard.insert_text("koln")
    expect(page.get_by_role("listbox").get_by_role("option")).to_contain_text(["CologneKöln"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Cologne")
    expect(page).to_have_title("Cologne · wikiweave")
    expect(page.locator(".facts")).to_contain_text("科隆")

    before = nodes(page, "Berlin")
    page.locator(".canvas").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".node-card strong")).to_have_text(before[1])
    expect(page).to_have_url(re.compile("open="))
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Wikipedia")


def test_namesakes_stand_side_by_side(page, address):
    page.goto(f"{address}#/link")
    page.get_by_label("Search concepts").fill("華盛頓")
    page.keyboard.press("Enter")
    cards = page.locator("section", has_text="namesakes").locator(".card")
    expect(cards).to_have_count(3)
    assert len({card.bounding_box()["y"] for card in cards.all()}) == 1
    page.get_by_role("heading", name="George Washington").click()
    expect(page.locator("h1")).to_have_text("George Washington")
    page.get_by_role("link", name="List of").first.click()
    expect(page.locator("h1")).to_contain_text("List of")  # the last graph had Jefferson too
    assert "Abraham Lincoln" in nodes(page, "Thomas Jefferson")


def test_the_neighbourhood_expands_filters_translates_and_saves(page, address):
    page.goto(f"{address}#/concept?id=Seattle")
    assert "Oslo" not in nodes(page, "Norway")
    click_node(page, "Norway")
    expanded = nodes(page, "Oslo")
    page.reload()
    assert sorted(nodes(page, "Oslo")) == sorted(expanded)

    page.get_by_label("Language of labels").select_option("de")
    assert "Oslo" in nodes(page, "Norwegen")
    page.get_by_label("Places").uncheck()
    page.get_by_role("checkbox", name="Categories").check()
    category = page.locator('.facts .chip[data-kind="category"]').first.inner_text()
    assert {"Microsoft", "Norwegen"} & set(nodes(page, category)) == {"Microsoft"}
    page.get_by_label("Direction").select_option("in")
    page.wait_for_function(f"() => !{GRAPH}.$('[kind = \"category\"]').length")

    with page.expect_download() as saving:
        page.get_by_role("button", name="Save picture").click()
    assert saving.value.suggested_filename == "Seattle.png"
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_two_concepts_are_compared(page, address):
    page.goto(f"{address}#/concept?id=Oslo")
    page.get_by_role("link", name="Compare with").click()
    expect(page.get_by_text("Choose the other concept")).to_be_visible()
    page.get_by_label("The second concept").fill("Bergen")
    page.keyboard.press("Enter")
    assert nodes(page, "Bergen") == ["Oslo", "Bergen"]
    expect(page.get_by_text("1 link apart")).to_be_visible()
    expect(page.locator(".measures li")).to_have_count(5)
    page.get_by_role("link", name="Norway").click()
    expect(page.locator("h1")).to_have_text("Norway")


def test_cypher_is_shown_with_a_way_into_neo4j_browser(page, address, client):
    page.goto(f"{address}#/search?q=Oslo")
    page.get_by_text("Cypher").click()
    expect(page.locator("pre")).to_contain_text('STARTS WITH "oslo"')
    expect(page.get_by_text("wikiweave db browser")).to_be_visible()

    # Setting Browser up would restart the server that all tests share.
    health = client.get("/api/health").json() | {"browser": f"{address}browser/?dbms=bolt"}
    page.route("**/api/health", lambda route: route.fulfill(json=health))
    page.goto(f"{address}#/search?q=%26")
    expect(page.locator("h1")).to_have_text("“&”")
    page.get_by_text("Cypher").click()
    target = page.get_by_role("link", name="Open in Neo4j Browser").get_attribute("href")
    shown = page.locator("pre").text_content()
    assert parse_qs(urlsplit(target).query)["arg"] == [shown.replace('"&"', '"\\u0026"')]


def test_a_mention_is_explained_and_leads_on(page, address):
    text = "Jens Okafor saw Seattle and Mount Rainier in Washington."
    marks = link(page, address, text)
    expect(marks).to_have_text(["Jens Okafor", "Seattle", "Mount Rainier", "Washington"])
    expect(page.locator(".prose mark[data-nil]")).to_have_text(["Jens Okafor"])
    marks.first.click()
    expect(page.locator(".inspector h3")).to_have_text("Not in Wikipedia")
    marks.last.press("Enter")
    expect(page.locator(".inspector h3")).to_have_text("Washington (state)")
    expect(page.locator(".candidates li").first).to_contain_text("Washington (state)")
    expect(page.locator(".candidates")).to_contain_text("Not in Wikipedia")
    expect(page.locator(".inspector .summary")).to_contain_text("Washington (state) rather than")
    expect(page.locator(".reasons li").first).to_be_visible()
    chosen = nodes(page, "Washington (state)", "node.chosen")
    assert chosen == ["Seattle", "Mount Rainier", "Washington (state)"]
    assert page.evaluate(f"{GRAPH}.$('edge.chosen').length") == 3
    assert nodes(page, "Seattle", "node.rival")

    page.get_by_label("Least confidence").fill("1")
    expect(page.locator("mark.doubtful").first).to_be_visible()
    page.get_by_role("link", name="Explore its neighbourhood").click()
    expect(page.locator("h1")).to_have_text("Washington (state)")
    page.go_back()
    expect(page.locator(".prose")).to_have_text(text)
    expect(page.locator("output")).to_have_text("100%")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("🎉🎉 Oslo won, and 👨‍👩‍👧 Bergen lost.", ["Oslo", "Bergen"]),
        ("İstanbul, große Straßen in Oslo", ["İstanbul", "Oslo"]),
        ("她从北京飞到上海。", ["北京", "上海"]),
        (f"{MARKUP} &amp; Oslo", ["Oslo"]),
    ],
    ids=["emoji", "folding", "Chinese", "markup"],
)
def test_marks_cover_their_names_and_the_text_stays_whole(page, address, text, names):
    expect(link(page, address, text)).to_have_text(names)
    assert page.locator(".prose").text_content() == text


def test_a_text_too_long_for_the_address_outlasts_a_visit_to_a_concept(page, address):
    text = "Oslo is cold" + " and wet" * 1300
    expect(link(page, address, text)).to_have_text(["Oslo"])
    page.get_by_role("link", name="Explore its neighbourhood").click()
    expect(page.locator("h1")).to_have_text("Oslo")
    page.go_back()
    expect(page.locator(".prose")).to_have_text(text)


def test_empty_loading_and_failed_states_say_what_to_do(page, address):
    link(page, address, "and so on")
    expect(page.get_by_text("Try a text that names people")).to_be_visible()
    page.goto(f"{address}#/search?q=qqqq")
    expect(page.get_by_text("Check the spelling")).to_be_visible()
    page.goto(f"{address}#/concept?id={quote(MARKUP)}")
    expect(page.get_by_role("alert")).to_contain_text(f"no concept named '{MARKUP}'")

    held = []
    page.route("**/api/concept?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/concept?*"):
        page.goto(f"{address}#/concept?id=Oslo")
    expect(page.get_by_role("status")).to_have_text("Loading…")
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("wikiweave serve")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("h1")).to_have_text("Oslo")


def test_each_view_fits_a_phone(page, address):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    for view, last in {
        "": ".canvas canvas",
        "search?q=Victoria": ".card",
        "concept?id=Victoria": ".canvas canvas",
        "compare?first=Oslo&second=Seattle": ".paths",
        "link?text=Seattle+is+in+Washington.": ".reading canvas",
    }.items():
        page.goto(f"{address}#/{view}")
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, view


def test_the_page_and_the_api_manual_work_under_a_token(page, weave):
    token = "0123456789abcdef"
    with serving(weave, token) as client:
        page.goto(f"{client.base_url}{token}")
        nodes(page, "United States")
        page.get_by_role("link", name="API").click()
        with page.expect_response("**/api/search*") as answered:
            page.locator("#search").get_by_role("button", name="try").click()
        assert answered.value.ok
        description = client.get(f"/{token}/openapi.json").json()
        assert description["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
        assert description["security"] == [{"token": []}]


@pytest.mark.usefixtures("entities")  # some save and correct
def test_every_example_of_the_api_manual_works(page, address, client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = [
        each["operationId"].replace("_", "-") for path in paths.values() for each in path.values()
    ]
    operations.remove("document")  # it has no example, as the sample has no saved document
    page.goto(f"{address}docs")
    failed = {}
    for operation in operations:
        with page.expect_response(re.compile("/(api|rest|nif|reconcile)")) as answered:
            page.locator(f"#{operation}").get_by_role("button", name="try").click()
        if not answered.value.ok:
            failed[operation] = answered.value.text()
    assert (failed, len(operations) > 20) == ({}, True)
