"""Comments, extension tags and HTML. They go first, since they hide other markup."""

import re
from functools import cache

from wikiweave.loader.wikitext.characters import GAP, escape
from wikiweave.loader.wikitext.findings import Findings

# The content of these is no wikitext of the page. Without a closing tag they hide nothing.
_OPAQUE_NAMES = (
    "categorytree ce charinsert chem gallery graph hiero imagemap includeonly indicator inputbox "
    "mapframe maplink math nowiki pre ref references score source syntaxhighlight templatedata "
    "timeline"
)
_OPAQUE = frozenset(_OPAQUE_NAMES.split())
_INLINE = (
    "abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q rb rp rt rtc ruby s samp "
    "section small span strike strong sub sup templatestyles time tt u var wbr"
)
_BLOCK = "blockquote center div dl h1 h2 h3 h4 h5 h6 hr ol p poem ul"
_REPLACEMENTS = (
    dict.fromkeys([*_INLINE.split(), *_OPAQUE], GAP)
    | dict.fromkeys(_BLOCK.split(), "\n\n")
    | dict.fromkeys(["br", "caption", "td", "th", "tr"], GAP + " ")
    | dict.fromkeys(["dd", "dt", "li"], "\n*")
    | dict.fromkeys(["noinclude", "onlyinclude"], "")
)
_REPLACEMENTS |= {"/" + name: text for name, text in _REPLACEMENTS.items()}
_REPLACEMENTS |= {"table": "\n{|\n", "/table": "\n|}\n"}

# Most tags are footnotes with no tag inside, which are quicker to take in one piece.
_FOOTNOTE = r"ref(?: [^<>]*+)?(?:(?<=/)>|>([^<]*+)</ref>)"
_TAG = re.compile(rf"<(?:{_FOOTNOTE}|(!--)|(/?[A-Za-z][A-Za-z0-9]*+)(?:[\s/][^<>]*+)?>)")
_REST_OF_LINE = re.compile(r"[ \t]*+\n")


def strip_tags(text: str, found: Findings) -> str:
    kept: list[str] = []
    unclosed: set[str] = set()  # so that the page is searched only once for each missing end
    position = 0
    while tag := _TAG.search(text, position):
        start, end = tag.span()
        kept.append(text[position:start])
        position = end
        footnote, comment, name = tag.groups()
        if not name:
            if comment:
                position = _comment_end(text, start)
            else:
                kept.append(GAP)
                found.footnotes.append(footnote or "")
            continue
        name = name.lower()
        if name in _OPAQUE and text[end - 2] != "/" and name not in unclosed:
            if closing := _closing_tag(name).search(text, end):
                kept.append(_content(name, text[end : closing.start()], found))
                position = closing.end()
                continue
            unclosed.add(name)
        found.open_divs += (name == "div") - (name == "/div")
        kept.append(_REPLACEMENTS.get(name, tag[0]))
    kept.append(text[position:])
    return "".join(kept)


@cache
def _closing_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"</(?i:{name})\s*+>")


def _comment_end(text: str, start: int) -> int:
    """An unclosed comment hides the rest; one on a line of its own takes the line with it."""
    end = text.find("-->", start + 4)
    if end < 0:
        return len(text)
    alone = text[start - 1 : start] == "\n" and _REST_OF_LINE.match(text, end + 3)
    return alone.end() if alone else end + 3


def _content(name: str, content: str, found: Findings) -> str:
    """What stands in the prose for an opaque tag."""
    if name in ("ref", "references"):
        found.footnotes.append(content)
    elif name == "nowiki":
        return GAP + escape(content) + GAP
    elif name == "includeonly":
        return ""
    elif name == "categorytree":
        return f"{{{{#categorytree:{content.strip()}}}}}"
    elif name == "gallery":
        # Each line is a file link without its brackets, and perhaps without its prefix.
        lines = strip_tags(content, found).split("\n")
        return "".join(f"[[File:{line}{GAP}]]" for line in lines if line.strip()) + GAP
    return GAP
