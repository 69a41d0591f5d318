"""The last pass: emphasis, lists, headings, entities and white space become plain lines."""

import re
from collections.abc import Iterator
from itertools import accumulate, compress
from typing import TypedDict

from wikiweave.loader.wikitext.characters import ANCHOR, GAP, decode_entities

_QUOTES = re.compile("(''+)")
_ELISION = re.compile(r"(?<=\b\w)'''(?!')"), re.compile(r"(?<=[^\s'])'''(?!')")
_EXTERNAL_LINK = re.compile(
    rf"\[(?:https?:|ftp:|mailto:|(?=//))[^\s\[\]{ANCHOR}]++ *+([^\[\]\n]*+)\]"
)
_SWITCH = re.compile(r"__(?:[^\W_a-z0-9]++_?){1,6}(?<=_)_")
_SPACES = re.compile("   *")  # found sooner than "  +"
# What pronunciations and the like leave behind, since their templates print nothing.
_CLOSED = "\x03"  # empty brackets were here, and take the space before them along
_EMPTY = rf"(?:[ ,;{GAP}]|'')"
_HOLES = (
    (re.compile(rf"\((?=[ ,;']*+{GAP})(?>{_EMPTY}+)\)"), _CLOSED),
    (re.compile(rf"\[{GAP}++\]"), _CLOSED),
    (re.compile(rf"\((?=[ ,;']*+{GAP})[ {GAP}]*+(?:[,;][ {GAP}]*+)*"), "("),
)
_PLAIN = re.compile(rf"[^\n\['_&{GAP}]*+")
_BLANK = " \t\r\xa0" + GAP


class Link(TypedDict):
    target: str
    anchor: str
    start: int
    stop: int


def plain_lines(text: str) -> str:
    """A line for each paragraph, list item and heading. Anchors keep their marks."""
    if "[" in text:
        text = _EXTERNAL_LINK.sub(lambda link: link[1], text)
    if "_" in text:
        text = _SWITCH.sub("", text)
    for hole, mended in _HOLES if GAP in text else ():
        text = hole.sub(mended, text)
    lines = []
    in_paragraph = False
    for line in text.split("\n"):
        line = line.strip(_BLANK)
        continues, in_paragraph = in_paragraph, False
        if not line:
            continue
        if line[0] in "*#:;":
            line = line.lstrip("*#:;")
        elif line[0] == "=" == line[-1]:
            line = line.strip("=")
        elif line.startswith("----"):
            line = line.lstrip("-")
        else:
            in_paragraph = True
        if "''" in line:
            line = without_emphasis(line)
        lines.append((" " if continues and in_paragraph else "\n") + line)
    text = "".join(lines)
    if _CLOSED in text:
        text = text.replace(" " + _CLOSED, "").replace(_CLOSED, "")
    text = decode_entities(text.replace(GAP, ""))
    for blank in "\xa0\t\r":
        text = text.replace(blank, " ")
    return "\n".join(filter(None, map(str.strip, _SPACES.sub(" ", text).split("\n"))))


def plain_phrase(text: str) -> str:
    """A short piece of wikitext, its links already marked, as plain words."""
    if _PLAIN.fullmatch(text):
        return " ".join(text.replace(ANCHOR, "").split())
    return " ".join(plain_lines(ANCHOR + text).replace(ANCHOR, "").split())


def without_emphasis(line: str, bold: str = "") -> str:
    """The line without its runs of apostrophes. `bold` stands where bold type starts or ends."""
    if "'''" not in line:
        return line.replace("''", "")
    parts = _QUOTES.split(line)
    runs = [len(run) for run in parts[1::2]]
    # Where neither bold nor italics close, one ''' is an apostrophe and italics: l'''Équipe''.
    unclosed = sum(run > 2 for run in runs) % 2 and sum(run not in (3, 4) for run in runs) % 2
    if unclosed and (elision := _ELISION[0].search(line) or _ELISION[1].search(line)):
        parts = _QUOTES.split(f"{line[: elision.start()]}'{GAP}''{line[elision.end() :]}")
    parts[1::2] = (
        "" if len(run) == 2 else ("'" if len(run) == 4 else run[5:]) + bold for run in parts[1::2]
    )
    return "".join(parts)


def place_links(text: str, targets: list[str]) -> tuple[str, Iterator[tuple[str, str, int, int]]]:
    """Take the marks out of `plain_lines`, and give each target its anchor and offsets."""
    parts = text.split(ANCHOR)
    anchors = parts[1::2]
    if list(map(str.strip, anchors)) != anchors or "" in anchors:
        parts = _tighten(parts)
        anchors = parts[1::2]
    ends = list(accumulate(map(len, parts)))
    links = zip(targets, anchors, ends[:-1:2], ends[1::2], strict=True)
    return "".join(parts), compress(links, anchors)


def _tighten(parts: list[str]) -> list[str]:
    """Move the spaces at the ends of anchors out of them, where no space is there already."""
    for index in range(1, len(parts), 2):
        before, anchor, after = parts[index - 1 : index + 2]
        if anchor[:1].isspace() and before[-1:].strip():
            before += " "
        if anchor[-1:].isspace() and after[:1].strip():
            after = " " + after
        if not anchor.strip() and before[-1:] == " ":
            after = after.lstrip(" ")
        parts[index - 1 : index + 2] = before, anchor.strip(), after
    return parts
