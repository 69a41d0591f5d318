"""Count how the wiki's text writes each word."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial

import numpy as np

from wikiweave.cypher.layout import STOP_WORD_SHARE
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.cleaning import CleanText
from wikiweave.linker.mentions.clitics import clitics
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import Usage
from wikiweave.linker.mentions.tagger.words import Case, Gap, Words
from wikiweave.linker.training.tagger.frames import ordinary_words
from wikiweave.tasks import batched, ordered_map

_BATCH = 500


def count_usage(
    knowledge: Knowledge, passages: Sequence[tuple[str, list[int]]], executor: Executor
) -> Usage:
    """From each language's passages with those ranks."""
    batches = [(language, some) for language, ranks in passages for some in batched(ranks, _BATCH)]
    parts = [Usage(np.empty(0, np.uint32), np.empty((0, 4), np.uint16))]
    for language, _ in passages:
        # A small wiki lacks even `go`.
        listed = Words([Excerpt(ordinary_words(language), language, None)]).records["lower"]
        parts.append(Usage(listed, np.tile(np.array([2, 0, 0, 0], np.uint16), (len(listed), 1))))
    parts += ordered_map(executor, partial(_count, knowledge), batches)
    return _summed(*map(np.concatenate, zip(*parts, strict=True)))


def _count(knowledge: Knowledge, batch: tuple[str, list[int]]) -> Usage:
    language, ranks = batch
    text = "\n".join(passage.text for passage in knowledge.reader.passages(ranks))
    text = CleanText(text).edited(clitics(text, language, knowledge.index)).text
    words = Words([Excerpt(text, language, None)])
    records, vocabulary = words.records, knowledge.vocabulary(language)
    lower, capital = records["case"] == Case.LOWER, words.capitals & ~words.opens
    is_content = vocabulary.frequency(records["stem"]) < 2 * STOP_WORD_SHARE * vocabulary.articles
    follows = np.roll(lower & is_content & (words.before["kind"] == Gap.SPACE), -1)
    # Beside another capital a word is part of a longer name, and says little about itself.
    joined = words.before["kind"] <= Gap.SPACE
    alone = capital & ~(np.roll(capital, 1) & joined) & ~np.roll(capital & joined, -1)
    return _summed(records["lower"], np.column_stack((lower, capital, alone, alone & follows)))


def _summed(words: np.ndarray, counts: np.ndarray) -> Usage:
    distinct, rows = np.unique(words, return_inverse=True)
    sums = np.column_stack([np.bincount(rows, column, len(distinct)) for column in counts.T])
    excess = np.maximum(sums.max(axis=1, keepdims=True, initial=0) / np.iinfo(np.uint16).max, 1)
    seen = sums.any(axis=1)
    return Usage(distinct[seen], (sums / excess)[seen].astype(np.uint16))
