import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.serving import serving


@pytest.fixture(scope="session")
def client(weave):
    weave.link("Oslo")  # trains the model, if no test has
    with serving(weave) as connected:
        yield connected


@pytest.fixture(scope="session")
def address(client):
    return str(client.base_url)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, so it must end before tests that start their own.
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        path = path or playwright.chromium.executable_path
        if not Path(path).exists() and not os.environ.get("CI"):
            pytest.skip("There is no Chromium. Run `playwright install chromium`.")
        expect.set_options(timeout=60_000)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """Fails its test if a script throws, the policy blocks something, or another host is asked."""
    tab = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    faults = []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
    local = ("http://127.0.0.1:", "blob:", "data:")
    tab.on("request", lambda asked: asked.url.startswith(local) or faults.append(asked.url))
    yield tab
    tab.close()
    assert not faults
