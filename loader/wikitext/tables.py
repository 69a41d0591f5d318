"""Set tables aside: their links count, but their words are no prose."""

import re

from wikiweave.loader.wikitext.characters import GAP
from wikiweave.loader.wikitext.findings import Findings

_TABLE_EDGE = re.compile(rf"\n[ \t:{GAP}]*+(\{{\||\|\}})")
# Rows of a table that a template opened.
_STRAY_ROW = re.compile(r"(\n[|!][^\n]*+)")


def cut_tables(text: str, found: Findings) -> str:
    """The text must start with a line break."""
    tables: list[tuple[int, int]] = []
    starts: list[int] = []
    for edge in _TABLE_EDGE.finditer(text) if "{" in text else ():
        if edge[1] == "{|":
            starts.append(edge.start())
        elif starts:
            tables.append((starts.pop(), edge.end()))
    # A table that a template closes, or nothing, is taken to end with its section.
    end = 0
    for start in starts:
        if start >= end:
            end = text.find("\n=", start + 1) % (len(text) + 1)
            tables.append((start, end))

    kept = []
    position = 0
    for start, end in sorted(tables):
        if end > position:
            kept.append(text[position:start])
            found.asides.append(text[max(start, position) : end])
            position = end
    text = "\n\n".join([*kept, text[position:]])
    pieces = _STRAY_ROW.split(text)
    found.asides += pieces[1::2]
    return "\n".join(pieces[::2])
