"""The manual's reference is current, and what its pages name exists."""

import re

import pytest
import typer

from docs.generate import current, leaf_commands
from tests.manual.pages import PAGES, ROOT, name_of
from wikiweave.cli import build_app

MANUAL = "\n".join(PAGES.values())
COMMANDS = dict(leaf_commands(typer.main.get_command(build_app())))
GENERATED = [page for page, text in PAGES.items() if "<!-- generated" in text]


def links_of(page):
    for target, fragment in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        yield (page.parent / target).resolve() if target else page, fragment


@pytest.mark.parametrize("page", GENERATED, ids=name_of)
def test_generated_tables_are_current(page):
    assert PAGES[page] == current(PAGES[page]), "Run `uv run python docs/generate.py`."


def test_the_reference_explains_each_command_option_and_call():
    for name in ("commands.md", "python.md"):
        page = PAGES[ROOT / "docs" / "reference" / name]
        assert re.findall(r"^\| `[^`]*` \| +(?:Default: .*)?\|$", page, re.MULTILINE) == []
    assert [name for name in COMMANDS if f"\n## {name}\n" not in MANUAL] == []


def test_commands_in_prose_and_tables_have_the_options_shown():
    shown = [" ".join(line.split()) for line in re.findall(r"`wikiweave ([^`]*)`", MANUAL)]
    lines = [
        (name, line) for line in shown for name in COMMANDS if f"{line} ".startswith(f"{name} ")
    ]
    assert len(lines) > 20
    for name, line in lines:
        known = {opt for each in COMMANDS[name].params for opt in each.opts + each.secondary_opts}
        assert set(re.findall(r"(?<=[ \[])--?[a-z-]+", line)) <= known, line


def test_the_readme_leads_to_every_page():
    linked = {path for path, _ in links_of(ROOT / "README.md")}
    assert {page for page in PAGES if page.is_relative_to(ROOT / "docs")} <= linked


@pytest.mark.parametrize(
    ("name", "base"), [("docs/architecture.md", "."), ("linker/README.md", "linker")]
)
def test_the_tables_of_steps_name_code_that_exists(name, base):
    rows = re.findall(r"^\|.*", PAGES[ROOT / name], re.MULTILINE)
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", "\n".join(rows))
    assert len(paths) > 10
    assert [path for path in paths if not (ROOT / base / path).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_pages_and_headings(page):
    for path, fragment in links_of(page):
        assert path.exists(), path
        if fragment:
            headings = re.findall(r"^#+ (.*)", PAGES[path].lower(), re.MULTILINE)
            assert fragment in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
