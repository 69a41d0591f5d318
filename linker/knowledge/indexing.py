"""Derive the arrays of a `NameIndex` from a build's names, in little more than their memory."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wikiweave.language.phrases import PhraseTable
from wikiweave.linker.arrays import Arrays, Ints, offsets_of
from wikiweave.linker.knowledge.name_index import Postings, keyphraseness, token_terms, trigrams

MOST_SEARCHED = 8_000_000
"""Only this many of the most linked titles are found by their tokens or a near spelling."""

_CHUNK = 100_000


def derive_name_index(pages: Iterable[list[list[Any]]]) -> Arrays:
    """From `BuildReader.name_pages`."""
    arrays = _keys(pages)
    titles, text, offsets = arrays["titles"], arrays["text"].data, arrays["offsets"]

    def chunks(numbers: Ints | range) -> Iterator[tuple[int, list[str]]]:
        for first in range(0, len(numbers), _CHUNK):
            chunk = np.asarray(numbers[first : first + _CHUNK])
            bounds = zip(offsets[chunk].tolist(), offsets[chunk + 1].tolist(), strict=True)
            yield first, [str(text[start:end], "utf-8") for start, end in bounds]

    everything = chunks(range(len(offsets) - 1))
    arrays |= PhraseTable.build(key.split(" ") for _, keys in everything for key in keys)._asdict()

    tokens, counts = [np.empty(0, np.uint32)], [np.empty(0, np.int32)]

    def token_pairs() -> Iterator[tuple[NDArray[np.uint32], Ints]]:
        for first, keys in chunks(titles):
            split = [key.split(" ") for key in keys]
            tokens.append(token_terms(list(chain.from_iterable(split))))
            counts.append(np.fromiter(map(len, split), np.int32, len(split)))
            yield tokens[-1], np.arange(first, first + len(keys)).repeat(counts[-1])

    trigram_pairs = (
        (grams, first + owners)
        for first, keys in chunks(titles)
        for grams, owners in [trigrams(keys)]
    )
    for kind, pairs in (("trigram", trigram_pairs), ("token", token_pairs())):
        arrays |= {
            f"{kind}_{name}": array for name, array in Postings.build(pairs)._asdict().items()
        }
    return arrays | {
        "title_tokens": np.concatenate(tokens),
        "title_offsets": offsets_of(np.concatenate(counts)),
    }


def _keys(pages: Iterable[list[list[Any]]]) -> Arrays:
    """Each key once, with what its names have together; and which of them are titles."""
    text = bytearray()
    none = np.empty(0, np.uint32)
    columns: list[tuple[NDArray[Any], ...]] = [(none, np.empty((0, 2), np.float16), none, none)]
    for keys, *counts in pages:
        if not keys:
            continue
        linked, found, popularity, lower = np.array(counts, np.uint32)
        rates = keyphraseness(linked, found).astype(np.float32)
        firsts = np.array([i for i, key in enumerate(keys) if not i or key != keys[i - 1]])
        encoded = [keys[i].encode() for i in firsts.tolist()]
        text += b"".join(encoded)
        popularity = np.maximum.reduceat(popularity, firsts)
        columns.append(
            (
                np.fromiter(map(len, encoded), np.uint32, len(encoded)),
                np.maximum.reduceat(np.column_stack((rates, rates * lower)), firsts).astype(
                    np.float16
                ),
                np.maximum(np.add.reduceat(linked, firsts, dtype=np.uint32), popularity),
                popularity,
            )
        )
    lengths, rates, weights, popularity = map(np.concatenate, zip(*columns, strict=True))
    del columns
    titles = np.flatnonzero(popularity).astype(np.uint32)
    return {
        "text": np.frombuffer(text, np.uint8),
        "offsets": offsets_of(lengths),
        "keyphraseness": rates,
        "weights": weights,
        "titles": titles[np.argsort(~popularity[titles], kind="stable")[:MOST_SEARCHED]],
    }
