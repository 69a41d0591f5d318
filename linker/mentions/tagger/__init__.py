"""Find and type names with a small network that the wiki's own links have trained."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Final

import numpy as np

from wikiweave.linker.arrays import Arrays, Flags, Floats, Ints, ranges
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import Column
from wikiweave.linker.mentions.excerpts import Excerpt, Span
from wikiweave.linker.mentions.tagger.features import Evidence, Usage, encode
from wikiweave.linker.mentions.tagger.mending import (
    with_repeats,
    with_routes_parted,
    with_strange_ends,
)
from wikiweave.linker.mentions.tagger.network import Network, Pass
from wikiweave.linker.mentions.tagger.small import SMALL_WIKI, with_titles
from wikiweave.linker.mentions.tagger.spans import likely_spans
from wikiweave.linker.mentions.tagger.words import Gap, Words, spelling_of
from wikiweave.linker.mentions.tags import Tag, log_probabilities

STORED_AS: Final = "tagger"  # in the place of a method, on its `Model` node
TAGGER_FORMAT: Final = 2
"""Begins a tagger's id. One of another format is trained again."""

LEAST_PROBABILITY = 0.65
_WELL_LINKED = 3
_MARGIN = 24  # characters on each side of a given mention, about as far as the network sees


@dataclass(frozen=True)
class Tagger:
    network: Network
    usage: Usage
    knowledge: Knowledge

    def __call__(self, excerpts: Sequence[Excerpt]) -> list[list[Tag]]:
        tags: list[list[Tag]] = [[] for _ in excerpts]
        words = Words(excerpts)
        if len(words):
            evidence = Evidence.of(words, self.knowledge, self.usage)
            run, sentences = self._run(words, evidence)
            depths = words.before["brackets"].cumsum()
            spans = likely_spans(run.places, sentences, depths, LEAST_PROBABILITY)
            spans = with_strange_ends(spans, words, run.places, evidence.usage[:, 0])
            spans = with_routes_parted(spans, words, evidence.matches)
            spans = with_repeats(spans, words, run.places, evidence.frequencies)
            if self.knowledge.build.counts.get("Article", 0) < SMALL_WIKI:
                spans = with_titles(spans, words, evidence, LEAST_PROBABILITY)
            for first, last, probability in spans:
                excerpt = words.excerpt_of[first]
                tokens = words.first_tokens[[first, last]] - words.token_offsets[excerpt]
                start, end = excerpts[excerpt].name_span(*tokens.tolist())
                # Further digits depend on what else is in the batch.
                tags[excerpt].append(
                    Tag(start, end, round(probability, 2), _kinds(run, first, last))
                )
        return tags

    def kinds(
        self, excerpts: Sequence[Excerpt], spans: Sequence[Sequence[Span]]
    ) -> list[list[Floats]]:
        """Of the mentions that others have found, as in `Tag`."""
        cuts = [_surroundings(*its) for its in zip(excerpts, spans, strict=True)]
        words = Words([excerpt for excerpt, _ in cuts])
        run = None
        if len(words):
            run, _ = self._run(words, Evidence.of(words, self.knowledge, self.usage))
        bounds = [[words.covering(i, span) for span in its] for i, (_, its) in enumerate(cuts)]
        return [
            [
                _kinds(run, a, b) if run and b > a else log_probabilities("other", 0.5)
                for a, b in its
            ]
            for its in bounds
        ]

    def is_ordinary(self, word: str, language: str) -> bool:
        """Whether the wiki's text has the word more often in lower case than with a capital."""
        ((lower, capital, *_),) = self.usage.of(np.array([spelling_of(word, language)], np.uint32))
        return bool(lower > capital)

    def _run(self, words: Words, evidence: Evidence) -> tuple[Pass, Ints]:
        """With the number of each word's sentence."""
        symbols, numbers = encode(words, evidence)
        sentences = words.sentence_of + _follow_whole_words(words, evidence).cumsum()
        return self.network.run(self.network.rows(symbols), numbers, sentences), sentences


def _follow_whole_words(words: Words, evidence: Evidence) -> Flags:
    """After a period that ends no abbreviation, since the short word before it is whole."""
    firsts, lasts, entries = evidence.matches
    is_whole = evidence.usage[:, 0] > evidence.usage[:, 1] / 20
    is_whole[lasts[entries[:, Column.LINKED] >= _WELL_LINKED] - 1] = True
    # `Prof.` begins a name, while `Labs.` and `Grieg.` end one.
    is_in_name = words.capitals & np.roll(words.capitals, 1) & (words.before["kind"] == Gap.SPACE)
    is_whole |= is_in_name & (words.records["length"] > 3) & np.roll(words.capitals, -1)
    is_whole &= (words.records["length"] > 2) & (np.diff(words.first_tokens) == 1)
    follows: Flags = np.roll(is_whole, 1) & (words.before["kind"] == Gap.STOP)
    follows[ranges(firsts + 1, lasts - firsts - 1)] = False  # inside a known name
    return follows


@lru_cache(1)
def stored_tagger(knowledge: Knowledge, tagger_id: str) -> Tagger:
    """The graph's, which each process reads once."""

    def fetch() -> Arrays:
        with np.lib.npyio.NpzFile(io.BytesIO(knowledge.reader.model(STORED_AS))) as archive:
            return dict(archive)

    arrays = knowledge.cached(f"tagger-{tagger_id}", fetch)
    return Tagger(Network.from_arrays(arrays), Usage.from_arrays(arrays), knowledge)


def _kinds(run: Pass, first: int, last: int) -> Floats:
    kinds: Floats = (
        run.kinds[first]
        if last - first == 1
        else run.kinds[first:last].sum(axis=0) / (last - first)
    )
    return kinds


def _surroundings(excerpt: Excerpt, spans: Sequence[Span]) -> tuple[Excerpt, list[Span]]:
    """A line for each span with the whole words near it, and the spans in those lines."""
    lines, moved = [], []
    for start, end in spans:
        first, last = excerpt.tokens_of((max(start - _MARGIN, 0), end + _MARGIN))
        low, high = excerpt.span(first, last) if last > first else (start, end)
        low, high = min(low, start), max(high, end)
        lines.append(excerpt.text[low:high] + "\n")
        moved.append((start - low, end - low))
    offsets = accumulate(map(len, lines), initial=0)
    moved = [(a + offset, b + offset) for (a, b), offset in zip(moved, offsets, strict=False)]
    return Excerpt("".join(lines), excerpt.language, None), moved
