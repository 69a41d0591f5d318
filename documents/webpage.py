"""The text of an HTML page, as a reader sees it."""

from collections.abc import Mapping
from typing import Any

from wikiweave.errors import LimitError

_MAX_DEPTH = 2_000
_UNSEEN = frozenset(["head", "script", "style", "template", "noscript", "svg", "nav", "select"])
_BLOCKS = frozenset([
    "address", "article", "aside", "blockquote", "br", "caption", "dd", "div", "dt", "figcaption",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "p", "pre",
    "section", "td", "th",
])  # fmt: skip
_BREAK = "\u2029"


def page_text(markup: str, name: str) -> str:
    """A line for each block, without scripts, styles and navigation."""
    from lxml import etree

    reader: Any = _Reader(name)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, target=reader)
    etree.fromstring(markup.encode(), parser)
    lines = (" ".join(line.split()) for line in "".join(reader.pieces).split(_BREAK))
    return "\n".join(filter(None, lines))


class _Reader:
    """Takes the parser's events. A tree would take quadratic time to build and to search."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._visible = [True]  # of each open element
        self.pieces: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._visible) > _MAX_DEPTH:
            raise LimitError(
                f"{self._name} nests its elements too deeply to be read. Save it as text."
            )
        if tag in _BLOCKS:
            self.data(_BREAK)
        self._visible.append(self._visible[-1] and not (tag in _UNSEEN or "hidden" in attributes))

    def end(self, tag: str) -> None:
        self._visible.pop()
        if tag in _BLOCKS:
            self.data(_BREAK)

    def data(self, text: str) -> None:
        if self._visible[-1]:
            self.pieces.append(text)

    def close(self) -> None:
        """The parser asks for it."""
