"""From each word's likely place in a name to the names, each with its probability."""

from collections import defaultdict
from math import exp, log
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Floats, Ints
from wikiweave.linker.mentions.tagger.network import Place

MOST_WORDS = 14
_LEAST_LOG = -4.5  # of each word's place, for a span to be considered


class Span(NamedTuple):
    first: int
    last: int  # the word after it
    probability: float


def likely_spans(places: Floats, sentences: Ints, depths: Ints, least: float) -> list[Span]:
    """The spans that have at least that probability, in order and without overlaps.

    `depths` says in how many brackets each word is: a name closes those that it opens.
    """
    spans: list[Span] = []
    group: list[tuple[int, int, float]] = []
    reach = 0
    for span in [*_lattice(places, sentences, depths), (len(places), 0, 0.0)]:
        if span[0] >= reach and group:
            spans += _chosen(_marginals(group), least)
            group = []
        group.append(span)
        reach = max(reach, span[1])
    return spans


def _lattice(places: Floats, sentences: Ints, depths: Ints) -> list[tuple[int, int, float]]:
    """All spans that are at all likely, each with its log-odds against no name there."""
    odds = (places - places[:, [Place.OUTSIDE]]).clip(-30, 30)
    possible = places > _LEAST_LOG
    alone = np.flatnonzero(possible[:, Place.ALONE])
    found = [(alone, alone + 1, odds[alone, Place.ALONE])]
    firsts = np.flatnonzero(possible[:, Place.FIRST])
    sums = odds[firsts, Place.FIRST]
    for step in range(1, MOST_WORDS):
        going = sentences.take(firsts + step, mode="clip") == sentences[firsts]
        going &= firsts + step < len(places)
        going &= depths.take(firsts + step, mode="clip") >= depths[firsts]
        firsts, sums = firsts[going], sums[going]
        if not len(firsts):
            break
        at = firsts + step
        ends, goes_on = possible[at, Place.LAST], possible[at, Place.INSIDE]
        ends &= depths[at] == depths[firsts]
        found.append((firsts[ends], at[ends] + 1, (sums + odds[at, Place.LAST])[ends]))
        firsts, sums = firsts[goes_on], (sums + odds[at, Place.INSIDE])[goes_on]
    columns = (np.concatenate(column).tolist() for column in zip(*found, strict=True))
    return sorted(zip(*columns, strict=True))


def _marginals(spans: list[tuple[int, int, float]]) -> list[Span]:
    """Forward and backward over overlapping spans: the share of all readings that have each."""
    if len(spans) == 1:
        ((first, last, odds),) = spans
        return [Span(first, last, 1 / (1 + exp(-odds)))]
    low = spans[0][0]
    size = max(last for _, last, _ in spans) - low
    forward = _sums([(first - low, last - low, odds) for first, last, odds in spans], size)
    mirrored = [(low + size - last, low + size - first, odds) for first, last, odds in spans]
    backward = _sums(mirrored, size)[::-1]
    return [
        Span(first, last, exp(forward[first - low] + odds + backward[last - low] - forward[-1]))
        for first, last, odds in spans
    ]


def _sums(spans: list[tuple[int, int, float]], size: int) -> list[float]:
    """For each boundary, the log of the summed odds of all readings of the words before it."""
    ending: list[list[tuple[int, float]]] = [[] for _ in range(size)]
    for first, last, odds in spans:
        ending[last - 1].append((first, odds))
    sums = [0.0]
    for its in ending:
        ways = [sums[-1], *(sums[first] + odds for first, odds in its)]
        best = max(ways)
        sums.append(best + log(sum(exp(way - best) for way in ways)))
    return sums


def _chosen(spans: list[Span], least: float) -> list[Span]:
    """The likeliest first. One whose bounds are in doubt stands if its rivals make up the rest."""
    chosen: list[Span] = []
    taken: set[int] = set()
    covered: defaultdict[int, float] = defaultdict(float)
    for span in spans:
        for word in range(span.first, span.last):
            covered[word] += span.probability
    for span in sorted(spans, key=lambda span: -span.probability):
        words = range(span.first, span.last)
        is_name = min(covered[word] for word in words) >= least
        if is_name and span.probability >= least / 2 and taken.isdisjoint(words):
            taken.update(words)
            chosen.append(span)
    return sorted(chosen)
