"""Steps in the explorer that several tests take."""

from playwright.sync_api import expect

GRAPH = "document.querySelector('.canvas')?._cyreg?.cy"


def nodes(page, having, selector="node"):
    """The titles in the drawn graph, once that one is among them."""
    titles = f"""([title, selector]) => {GRAPH}?.nodes().some((n) => n.data('title') === title)
        && {GRAPH}.$(selector).map((n) => n.data('title'))"""
    return page.wait_for_function(titles, arg=[having, selector]).json_value()


def click_node(page, title):
    nodes(page, title)
    expect(page.locator('.stage[aria-busy="true"]')).to_have_count(0)
    page.locator(".canvas").scroll_into_view_if_needed()
    page.wait_for_function(
        f"() => !{GRAPH}.animated() && !{GRAPH}.nodes().some((n) => n.animated())"
    )
    # Cytoscape learns where it is from the scroll event, which comes with a later frame.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    where = f"(t) => {GRAPH}.nodes().filter((node) => node.data('title') === t).renderedPosition()"
    page.locator(".canvas").click(position=page.evaluate(where, title))


def link(page, address, text):
    page.goto(f"{address}#/link")
    page.get_by_label("Text to link").fill(text)
    page.keyboard.press("Control+Enter")
    return page.locator(".prose mark")


def picture(page, having):
    """Each node's title and position, once that one is drawn and nothing is loading."""
    nodes(page, having)
    page.wait_for_selector('.stage[aria-busy="false"]')
    places = f"{GRAPH}.nodes().map((n) => [n.data('title'), n.position('x'), n.position('y')])"
    return {title: (round(x), round(y)) for title, x, y in page.evaluate(places)}


def through_pages(page, name, selector):
    """The texts of a paged list's items, from the present page to the last."""
    pager = page.get_by_label(f"Pages of {name}")
    items = page.locator("section", has=pager).locator(selector)
    following = pager.get_by_role("button", name="Next")
    texts = []
    while True:
        place = pager.locator("span").inner_text()
        texts += items.all_inner_texts()
        if following.is_disabled():
            return texts
        following.click()
        expect(pager.locator("span")).not_to_have_text(place)
