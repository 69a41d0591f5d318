"""The manual names every command and option, and its links lead somewhere."""

import re

import pytest
import typer

from tests.manual.pages import PAGES, ROOT
from wikiweave.cli import build_app

MANUAL = "\n".join(PAGES.values())


def commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(commands(typer.main.get_command(build_app())))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_is_documented(name):
    assert f"wikiweave {name}" in MANUAL
    options = [
        each.opts + each.secondary_opts
        for each in COMMANDS[name].params
        if each.opts[0].startswith("-")
    ]
    assert [opts for opts in options if not any(opt in MANUAL for opt in opts)] == []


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
    linked = re.findall(r"\]\(docs/([\w-]+\.md)", PAGES[ROOT / "README.md"])
    assert {page.name for page in PAGES} == {"README.md", *linked}


@pytest.mark.parametrize(("name", "base"), [("architecture.md", "."), ("method.md", "linker")])
def test_the_tables_of_steps_name_code_that_exists(name, base):
    rows = re.findall(r"^\|.*", PAGES[ROOT / "docs" / name], re.MULTILINE)
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", "\n".join(rows))
    assert len(paths) > 10
    assert [path for path in paths if not (ROOT / base / path).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings(page):
    for target, fragment in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        if fragment:
            headings = re.findall(r"^#+ (.*)", PAGES[path].lower(), re.MULTILINE)
            assert fragment in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
