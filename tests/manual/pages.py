"""The README and the docs, and their blocks of code."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = {
    page: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}

# Fenced, or indented after an empty line.
_BLOCK = re.compile(r"^ *```(\w*)\n((?s:.*?))^ *```|(?<=\n\n)((?:    .*\n)+)", re.MULTILINE)


class Block(NamedTuple):
    place: str
    language: str
    text: str


BLOCKS = [
    Block(f"{page.name}-{n}", found[1] or "sh", dedent(found[2] or found[3]))
    for page, text in PAGES.items()
    for n, found in enumerate(_BLOCK.finditer(text), 1)
]
