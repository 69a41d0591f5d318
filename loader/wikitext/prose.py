"""The last pass: emphasis, lists, headings, entities and white space become plain lines."""

import re

from wikiweave.loader.wikitext.characters import ANCHOR, GAP, HEADING, decode_entities

_QUOTES = re.compile("''+")
_EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:|mailto:|(?=//))[^\s\[\]]++ *+([^\[\]\n]*+)\]")
_SWITCH = re.compile(r"__[^\W_a-z0-9]++(?:_[^\W_a-z0-9]++)*+__")
_SPACES = re.compile("  +")
# What a pronunciation or a date leaves behind when its template prints nothing.
_HOLE_IN_BRACKETS = re.compile(rf"\([ ,;]*+{GAP}[ ,;{GAP}]*+(\)?)")


def plain_lines(text: str) -> str:
    """A line for each paragraph, list item and heading. Anchors and headings keep their marks."""
    text = _QUOTES.sub(_apostrophes, text)
    text = _EXTERNAL_LINK.sub(lambda link: link[1], text)
    text = _SWITCH.sub("", text)
    text = _HOLE_IN_BRACKETS.sub(lambda hole: "" if hole[1] else "(", text)
    lines: list[str] = []
    paragraph: list[str] = []
    for line in text.replace(GAP, "").split("\n"):
        line = line.strip()
        if line and line[0] not in "*#:;=-":
            paragraph.append(line)
            continue
        if paragraph:
            lines.append(" ".join(paragraph))
            paragraph = []
        if line.startswith("=") and line.endswith("="):
            lines.append(HEADING + line.strip("= "))
        elif line := line.lstrip("-" if line.startswith("----") else "*#:; "):
            lines.append(line)
    lines.append(" ".join(paragraph))
    text = decode_entities("\n".join(lines)).replace("\xa0", " ").replace("\t", " ")
    return _SPACES.sub(" ", text).strip()


def _apostrophes(quotes: re.Match[str]) -> str:
    count = len(quotes[0])
    return "'" if count == 4 else "'" * (count - 5)


def plain_phrase(text: str) -> str:
    """A short piece of wikitext, its links already marked, as plain words."""
    return " ".join(plain_lines(GAP + text).replace(ANCHOR, "").replace(HEADING, "").split())
