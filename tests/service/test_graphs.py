"""The explorer's graphs in Chromium: by address, by mouse and by finger."""

import re

from playwright.sync_api import expect

from tests.service.browsing import GRAPH, click_node, link, nodes, picture


def test_an_address_gives_the_picture_that_it_was_taken_from(page, address):
    page.goto(f"{address}#/concept?id=United States")
    for title in ("Microsoft", "Seattle", "Microsoft", "Microsoft"):
        picture(page, title)
        click_node(page, title)
    clicked = picture(page, "Norway")
    page.reload()
    assert picture(page, "Norway") == clicked
    for width in (1024, 360):
        page.set_viewport_size({"width": width, "height": 800})
        page.reload()
        assert picture(page, "Norway").keys() == clicked.keys()
        assert sorted(nodes(page, "Norway", ".open")) == ["Microsoft", "Seattle", "United States"]


def test_a_node_opens_again_after_the_one_that_led_to_it_was_folded(page, address):
    page.goto(f"{address}#/concept?id=Seattle")
    for title in ("Norway", "Oslo", "Norway", "Norway"):
        picture(page, title)
        click_node(page, title)
    picture(page, "Oslo")
    assert "Oslo" not in nodes(page, "Oslo", ".open")
    click_node(page, "Oslo")
    picture(page, "Oslo")
    assert "Oslo" in nodes(page, "Oslo", ".open")


def test_a_swipe_scrolls_the_page_and_two_fingers_move_the_graph(browser, address):
    def drag(*fingers):
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
            points = [{"x": x, "y": 640 - 20 * step, "id": x} for x in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    phone = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
    with browser.new_page(reduced_motion="reduce", **phone) as page:
        screen = page.context.new_cdp_session(page)
        page.goto(f"{address}#/concept?id=Seattle")
        picture(page, "Norway")
        pan = f"Math.round({GRAPH}.pan().y)"
        fitted = page.evaluate(pan)
        drag(120, 260)
        page.wait_for_function(f"() => {pan} !== {fitted}")
        page.get_by_role("button", name="Fit").tap()
        page.wait_for_function(f"() => {pan} === {fitted}")

        norway = page.evaluate(f"{GRAPH}.$id('en:Norway').renderedPosition()")
        page.locator(".canvas").tap(position=norway)
        expect(page).to_have_url(re.compile("open=en%3ANorway"))
        picture(page, "Oslo")
        page.evaluate("scrollTo(0, 0)")
        before, opened = page.evaluate(pan), page.url
        drag(200)
        page.wait_for_function("() => scrollY > 50")
        assert (page.evaluate(pan), page.url) == (before, opened)


def test_the_candidates_show_the_answers_around_the_name_that_was_clicked(page, address, client):
    names = "Oslo Bergen Norway Cologne Berlin Germany London Paris Seattle Washington Victoria"
    text = ", ".join([*names.split(), "Beijing", "Shanghai", "Istanbul", "Oslo"]) + "."
    answers = [m["title"] for m in client.post("/api/link", json={"text": text}).json()["mentions"]]
    marks = link(page, address, text)
    for index in (7, 8, len(answers) - 1):
        marks.nth(index).click()
        heading = f"“{marks.nth(index).inner_text()}”"
        assert nodes(page, heading, ".own") == [heading]
        chosen = nodes(page, heading, "node.chosen")
        at = chosen.index(answers[index])
        assert chosen == answers[index - at :][: len(chosen)]
        assert at >= 2
        assert len(chosen) - at > 2 or index == len(answers) - 1
