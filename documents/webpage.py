"""The text of an HTML page, as a reader sees it."""

import re
from typing import Any

from wikiweave.errors import LimitError

_UNSEEN = "//head|//script|//style|//template|//noscript|//svg|//nav|//select|//*[@hidden]"
_BLOCKS = (
    "address", "article", "aside", "blockquote", "br", "caption", "dd", "div", "dt", "figcaption",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "p", "pre",
    "section", "td", "th",
)  # fmt: skip
_BREAK = "\u2029"


def page_text(markup: str, name: str) -> str:
    """A line for each block, without scripts, styles and navigation."""
    from lxml import etree, html

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    page: Any = etree.fromstring(markup.encode(), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise LimitError(f"{name} nests its elements too deeply to be read. Save it as text.")
    if page is None:
        return ""
    for unseen in page.xpath(_UNSEEN):
        unseen.clear(keep_tail=True)
    for block in page.iter(*_BLOCKS):
        block.text = _BREAK + (block.text or "")
        block.tail = _BREAK + (block.tail or "")
    lines = (re.sub(r"\s+", " ", line).strip() for line in page.text_content().split(_BREAK))
    return "\n".join(filter(None, lines))
