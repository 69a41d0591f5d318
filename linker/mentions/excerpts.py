"""Cut a document into stretches that are linked one by one, so that its cost is linear."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple, TypeAlias

from wikiweave.language.folding import fold
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import TaggedWord, Words, tag_chinese, words

Span: TypeAlias = tuple[int, int]

MOST_CHARACTERS = 8_000
MOST_NAMES = 120
"""Distinct given mentions in an excerpt, whose pairs cost their square.

Where mentions are to be found, three capitalised words count as one.
"""

_WORD = re.compile(r"\w+")
_PRONOUN_I = re.compile(r"\bI\b")
_BREAKS = [re.compile(f"(?s).*{mark}") for mark in (r"\n", r"(?:[.!?]\s|[。！？])", r"\s")]


class Edit(NamedTuple):
    """Of at least one character."""

    start: int
    end: int
    replacement: str


class Excerpt:
    """Offsets count from the excerpt's start. `given` is None where mentions are to be found."""

    def __init__(
        self, text: str, language: str, given: Sequence[Span] | None, offset: int = 0
    ) -> None:
        self.text = text
        self.language = language
        self.given = given
        self.offset = offset
        self.tokens = tokenize(text)
        self.folded = list(map(fold, self.tokens.strings))
        self.starts: list[int] = self.tokens.starts.tolist()
        self.ends: list[int] = self.tokens.ends.tolist()

    @cached_property
    def words(self) -> Words:
        return words(self.text, self.tokens, self.language)

    @cached_property
    def tagged(self) -> list[TaggedWord]:
        """Empty where the language has no tagger."""
        return tag_chinese(self.text) if self.language == "zh" else []

    @cached_property
    def caseless(self) -> bool:
        """Whether capitals say nothing here, as all letters are of one case."""
        return not self.tagged and (_PRONOUN_I.sub("", self.text).islower() or self.text.isupper())

    def key(self, first: int, last: int) -> str:
        return " ".join(self.folded[first:last])

    def span(self, first: int, last: int) -> Span:
        return self.starts[first], self.ends[last - 1]

    def name_span(self, first: int, last: int) -> Span:
        """`U.S.` keeps its last period."""
        start, end = self.span(first, last)
        is_dotted = end - start > 2 and self.text[end - 2 : end + 1 : 2] == ".."
        return start, end + (is_dotted and self.text[end - 1].isalpha())

    def tokens_of(self, span: Span) -> tuple[int, int]:
        """The first token that a span touches, and the one after its last."""
        return bisect_left(self.ends, span[0] + 1), bisect_left(self.starts, span[1])

    def gap_before(self, token: int) -> str:
        return self.text[self.ends[token - 1] if token else 0 : self.starts[token]]


def split(text: str, language: str, given: Sequence[Span] | None) -> Iterator[Excerpt]:
    """Excerpts of even length that end at a paragraph or sentence.

    A mention belongs to the excerpt in which it starts, which runs on to that mention's end.
    """
    if given is None:
        spans, most = (
            [word.span() for word in _WORD.finditer(text) if word[0][0].isupper()],
            3 * MOST_NAMES,
        )
    else:
        spans, most = sorted(set(given)), MOST_NAMES
    starts = [start for start, _ in spans]
    start = first = 0
    while start < len(text):
        left = len(text) - start
        end = start + ceil(left / ceil(left / MOST_CHARACTERS))
        names = set()
        for i in range(first, bisect_left(starts, end)):
            names.add(text[slice(*spans[i])])
            if len(names) > most:
                end = starts[i] + 1
                break
        end = break_before(text, start, end)
        last = bisect_left(starts, end)
        if given is None:
            yield Excerpt(text[start:end], language, None, start)
        else:
            inside = [(a - start, b - start) for a, b in spans[first:last]]
            reach = max([end, *(start + b for _, b in inside)])
            yield Excerpt(text[start:reach], language, inside, start)
        start, first = end, last


def break_before(text: str, start: int, end: int) -> int:
    """The last end of a paragraph, else of a sentence or word, in the stretch's second half."""
    if end == len(text):
        return end
    breaks = (pattern.match(text, (start + end) // 2, end) for pattern in _BREAKS)
    return next((found.end() for found in breaks if found), end)
