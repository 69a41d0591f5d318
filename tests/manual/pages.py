"""The README, the docs and the notes beside the code, and their blocks of code."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
TUTORIAL = ROOT / "docs" / "tutorial.md"
_NOTES = {
    note.resolve()  # most folders are also reached through a symlink
    for folder in ("cypher", "docker", "documents", "linker", "loader", "wikiweave")
    for note in (ROOT / folder).rglob("README.md")
}
PAGES = {
    page: page.read_text("utf-8")
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *_NOTES])
}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


# Fenced, or indented after an empty line.
_BLOCK = re.compile(r"^ *```(\w*)\n((?s:.*?))^ *```|(?<=\n\n)((?:    .*\n)+)", re.MULTILINE)


class Block(NamedTuple):
    page: Path
    place: str
    language: str
    text: str


BLOCKS = [
    Block(page, f"{name_of(page)}-{n}", found[1] or "sh", dedent(found[2] or found[3]))
    for page, text in PAGES.items()
    for n, found in enumerate(_BLOCK.finditer(text), 1)
]
