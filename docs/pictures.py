"""Retake the manual's pictures by following the tutorial: `uv run python docs/pictures.py`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

DOCS = Path(__file__).resolve().parent
PICTURES = DOCS / "tutorial"
WIKIWEAVE = [sys.executable, "-m", "wikiweave"]
WIDTH = 1440
TOP = {"x": 0, "y": 0, "width": WIDTH, "height": 624}
SETTLING = 2000  # milliseconds in which a graph is laid out


@contextmanager
def explorer() -> Iterator[Page]:
    command = [*WIKIWEAVE, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as service:
        try:
            said = next(line for line in service.stderr if "http://" in line)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                yield browser.new_page(
                    base_url=re.search(r"http://\S+", said)[0],
                    viewport={"width": WIDTH, "height": 820},
                    reduced_motion="reduce",
                )
        finally:
            service.terminate()


def visit(page: Page, address: str) -> None:
    page.goto("about:blank")  # or the last view's graph would pass for the next
    page.goto(address)
    page.wait_for_selector(".canvas canvas")
    page.wait_for_timeout(SETTLING)


def before_correcting(page: Page) -> None:
    visit(page, "#/concept?id=en:Edvard Grieg&open=en:Norway")
    page.screenshot(path=DOCS / "explorer.png")

    visit(page, "#/documents")
    page.screenshot(path=PICTURES / "documents.png", clip=TOP)

    items = page.request.get("api/documents", params={"entity": "NIL-ada-acheby"}).json()["items"]
    page.goto(f"#/document?key={items[0]['key']}")
    page.locator(".prose mark", has_text="Emerald City").click()
    page.get_by_label("Where the correction holds").select_option("name")
    page.get_by_role("combobox", name="Search a concept or cluster").fill("Seattle")
    page.get_by_role("option").filter(has_text="Seattle").first.wait_for()
    page.screenshot(path=PICTURES / "correcting.png", clip=TOP)


def after_correcting(page: Page) -> None:
    visit(page, "#/documents")
    network = page.locator(".beside", has=page.locator(".network"))
    network.screenshot(path=PICTURES / "network.png")


def follow_tutorial() -> None:
    shutil.copy(PICTURES / "news.csv", ".")
    tutorial = (DOCS / "tutorial.md").read_text("utf-8")
    for line in re.findall(r"^wikiweave (.*)", tutorial, re.MULTILINE):
        if line == "serve":
            with explorer() as page:
                before_correcting(page)
        else:
            subprocess.run([*WIKIWEAVE, *shlex.split(line)], check=True)
        if line == "demo":
            os.environ["WIKIWEAVE_HOME"] += "/demo"
    with explorer() as page:
        after_correcting(page)
    drawing = ["uv", "run", PICTURES / "map.py", "places.geojson", PICTURES / "map.png"]
    subprocess.run(drawing, check=True)


if __name__ == "__main__":
    os.environ.pop("NEO4J_URI", None)
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ["WIKIWEAVE_HOME"] = folder
        try:
            follow_tutorial()
        finally:
            subprocess.run([*WIKIWEAVE, "db", "stop"], check=True)
