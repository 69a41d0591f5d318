"""Text as it comes, made into text as Wikipedia writes it, with a way back for every offset."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Ints, ranges
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.clitics import clitics
from wikiweave.linker.mentions.excerpts import Edit, Span
from wikiweave.linker.mentions.lines import wrapped_lines
from wikiweave.linker.mentions.posts import addresses_and_tags

_INVISIBLE = "\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_VOWEL_MARKS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670"
_COMPATIBLE = (
    "\xa0\u2000-\u200a\u202f\u205f\ufb00-\ufb06\ufb50-\ufdff\ufe70-\ufefc\uff03\uff06\uff07\uff0d-\uff19"
    "\uff20-\uff3a\uff41-\uff5a\uff65-\uff9d\U0001d400-\U0001d7ff"
)
_COMBINING = "\u0300-\u036f\u3099\u309a\uff9e\uff9f"
_ODD_CHARACTERS = re.compile(
    f"(?P<unseen>\xad\r?\n|[{_INVISIBLE}{_VOWEL_MARKS}]+)"
    f"|(?P<hyphen>[\u2010\u2011])|\\w[{_COMBINING}]{{1,4}}|[{_COMPATIBLE}]"
)
# Most texts have none, which one class tells faster than those alternatives.
_ANY_ODD_CHARACTER = re.compile(
    f"[{_INVISIBLE}{_VOWEL_MARKS}\u2010\u2011{_COMBINING}{_COMPATIBLE}]"
)
_TREEBANK = re.compile(r"-(?P<bracket>[LR])[RSC]B-|(?<=\w) (?=['’]s\b)|(?P<quote>`` ?| ''(?!\w))")
_SPACES = re.compile(r"  (?<=\S  )(?=\S)")


class CleanText(NamedTuple):
    """Character `i` comes from the original's `starts[i]:ends[i]`; None where nothing moved."""

    text: str
    starts: Ints | None = None
    ends: Ints | None = None

    def original(self, span: Span) -> Span:
        if self.starts is None or self.ends is None:
            return span
        return int(self.starts[span[0]]), int(self.ends[span[1] - 1])

    def cleaned(self, span: Span) -> Span:
        """At least one character, even for a span of which nothing is left."""
        if self.starts is None or self.ends is None:
            return span
        start = min(int(self.ends.searchsorted(span[0], "right")), len(self.text) - 1)
        return start, max(int(self.starts.searchsorted(span[1])), start + 1)

    def edited(self, edits: Iterable[Edit]) -> "CleanText":
        """The edits are in order and do not overlap."""
        pieces: list[str] = []
        done = 0
        moves: list[tuple[int, int, int]] = []
        for start, end, replacement in edits:
            pieces += (self.text[done:start], replacement)
            done = end
            if len(replacement) != end - start:
                moves.append((start, end, len(replacement)))
        text = "".join([*pieces, self.text[done:]])
        if not text:
            return self
        if not moves:
            return self._replace(text=text)
        return CleanText(text, *self._moved(*np.array(moves).T))

    def _moved(self, starts: Ints, ends: Ints, lengths: Ints) -> tuple[Ints, Ints]:
        """Each character of a replacement comes from all that it replaces."""
        size = len(self.text)
        old_starts = np.arange(size) if self.starts is None else self.starts
        old_ends = (np.arange(1, size + 1) if self.ends is None else self.ends).copy()
        old_ends[starts] = old_ends[ends - 1]
        copies = np.ones(size, np.int64)
        copies[ranges(starts, ends - starts)] = 0
        copies[starts] = lengths
        return old_starts.repeat(copies), old_ends.repeat(copies)


def clean(text: str, language: str, knowledge: Knowledge, *, raw: bool) -> CleanText:
    """Only `raw` text loses its addresses, since a mention that is given may be one."""
    steps: list[Callable[[str], Iterator[Edit]]] = [
        _characters,
        _treebank,
        _spaces,
        partial(wrapped_lines, language=language, knowledge=knowledge),
    ]
    if raw:
        steps.append(partial(addresses_and_tags, index=knowledge.index))
    steps.append(partial(clitics, language=language, index=knowledge.index))
    cleaned = CleanText(text)
    for step in steps:
        cleaned = cleaned.edited(step(cleaned.text))
    return cleaned


def _characters(text: str) -> Iterator[Edit]:
    if text.isascii() or not _ANY_ODD_CHARACTER.search(text):
        return
    for found in _ODD_CHARACTERS.finditer(text):
        plain = "" if found["unseen"] else "-" if found["hyphen"] else found[0]
        yield Edit(*found.span(), unicodedata.normalize("NFKC", plain))


def _treebank(text: str) -> Iterator[Edit]:
    """Brackets, quotation marks and `'s`, as the tools of the Penn Treebank spell them."""
    if not any(sign in text for sign in ("B-", " '", " ’s", "``")):
        return
    for found in _TREEBANK.finditer(text):
        bracket = {"L": "(", "R": ")"}.get(found["bracket"], "")
        yield Edit(*found.span(), '"' if found["quote"] else bracket)


def _spaces(text: str) -> Iterator[Edit]:
    if "  " in text:
        yield from (Edit(*found.span(), " ") for found in _SPACES.finditer(text))
