"""Spot the n-grams that Wikipedia uses as names (HITS 3.3)."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wikiweave.language.folding import simplify
from wikiweave.language.phrases import token_hashes
from wikiweave.language.tokens import HAS_HAN, TOKEN
from wikiweave.linker.arrays import offsets_of
from wikiweave.linker.knowledge.base import Lookup
from wikiweave.linker.knowledge.concepts import Name
from wikiweave.linker.knowledge.name_index import NameIndex, keyphraseness
from wikiweave.linker.knowledge.own import OwnEntities, with_own
from wikiweave.linker.mentions.excerpts import Excerpt

LEAST_KEYPHRASENESS = 0.02

_RARE = 10
_CLAUSE_BREAK = re.compile(r"[\n\t,;:!?()\[\]\"“”，。；：！？、（）]|\w\w\. ")


class Ngram(NamedTuple):
    first: int
    last: int  # the token after it
    key: str


class Spot(NamedTuple):
    first: int
    last: int
    key: str
    keyphraseness: float


def spot_all(
    excerpts: Sequence[Excerpt], index: NameIndex, lookup: Lookup, own: OwnEntities | None
) -> list[list[Spot]]:
    """Each excerpt's spots, with one query for all."""
    ngrams = known_ngrams(excerpts, index, own)
    names = lookup.names({ngram.key for found in ngrams for ngram in found})
    return [
        spot(excerpt, found, with_own(names, own, excerpt.language))
        for excerpt, found in zip(excerpts, ngrams, strict=True)
    ]


def known_ngrams(
    excerpts: Sequence[Excerpt], index: NameIndex, own: OwnEntities | None
) -> list[list[Ngram]]:
    """Each excerpt's n-grams whose key some likely name has. They may overlap."""
    sizes = np.array([len(excerpt.folded) for excerpt in excerpts], np.int64)
    folded = [token for excerpt in excerpts for token in excerpt.folded]
    hashes, owners = token_hashes(folded), np.arange(len(excerpts)).repeat(sizes)
    firsts, lengths, keys = index.phrases.find(hashes)
    is_lower = [token.islower() for excerpt in excerpts for token in excerpt.tokens.strings]
    capitals = offsets_of(~np.array(is_lower, bool))
    is_cased = np.array([not excerpt.caseless for excerpt in excerpts], bool)
    lower = (capitals[firsts] == capitals[firsts + lengths]) & is_cased[owners[firsts]]
    likely = index.keyphraseness[keys, lower.astype(np.intp)] >= LEAST_KEYPHRASENESS
    firsts, lengths = firsts[likely], lengths[likely]
    if own:
        both = np.hstack(((lengths, firsts), own.phrases.find(hashes)[1::-1]))
        lengths, firsts = np.unique(both, axis=1)
    within = owners[firsts] == owners[firsts + lengths - 1]
    firsts, lasts = firsts[within], (firsts + lengths)[within]

    ngrams: list[list[Ngram]] = [[] for _ in excerpts]
    offsets = offsets_of(sizes).tolist()
    for owner, first, last in np.column_stack((owners[firsts], firsts, lasts)).tolist():
        offset = offsets[owner]
        ngrams[owner].append(Ngram(first - offset, last - offset, " ".join(folded[first:last])))
    return ngrams


def spot(excerpt: Excerpt, ngrams: Iterable[Ngram], names: Mapping[str, list[Name]]) -> list[Spot]:
    """The n-grams that are likely links as they are written."""
    boundaries = {word.start for word in excerpt.tagged} | {len(excerpt.text)}
    rates: dict[str, float] = {}
    spots = []
    for first, last, key in ngrams:
        start, end = excerpt.span(first, last)
        # Two Chinese characters are a name only where they are not pieces of other words.
        if excerpt.tagged and end - start < 3 and not {start, end} <= boundaries:
            continue
        surface = excerpt.text[start:end]
        if surface not in rates:
            rates[surface] = _keyphraseness(surface, names[key], excerpt)
        if rates[surface] >= LEAST_KEYPHRASENESS:
            spots.append(Spot(first, last, key, rates[surface]))
    return spots


def _keyphraseness(surface: str, names: list[Name], excerpt: Excerpt) -> float:
    """That of the name that is written the same; else, at a discount, that of a variant."""
    if len(surface) < 2 or surface.isdigit():
        return 0.0
    same = [name for name in names if name.text == surface and name.language == excerpt.language]
    if same and not same[0].meanings:
        return 0.0
    # A rare spelling, like `U.S` for `U.S.`, says nothing against the common one.
    if same and (surface.isalpha() or _RARE * same[0].linked >= max(n.linked for n in names)):
        return float(keyphraseness(same[0].linked, same[0].found))
    tokens = TOKEN.findall(simplify(surface))
    broken = _CLAUSE_BREAK.search(surface)
    best = 0.0
    for name in names:
        if not name.meanings or (broken and surface not in name.text):
            continue
        own = name.language == excerpt.language
        if TOKEN.findall(simplify(name.text)) == tokens:
            # A foreign word that one page has linked is more often a quotation than a name.
            discount = 1.0 if own else 0.5 * (not surface.islower() and name.linked != 1)
        elif own:
            discount = 0.4 * (excerpt.caseless or not surface.islower())
        else:
            discount = 0.0
        if not name.found and len(surface) < 4 and not HAS_HAN.match(surface):
            discount = 0.0  # without counts, nothing tells a short title from a function word
        best = max(best, discount * keyphraseness(name.linked, name.found))
    return best


def without_overlaps(spots: Iterable[Spot], taken: Iterable[tuple[int, int]] = ()) -> list[Spot]:
    """The longest spots that keep clear of each other and of the taken tokens, in text order."""
    used = {token for first, last in taken for token in range(first, last)}
    chosen = []
    for found in sorted(spots, key=lambda s: (s.first - s.last, -s.keyphraseness, s.first)):
        tokens = range(found.first, found.last)
        if used.isdisjoint(tokens):
            used.update(tokens)
            chosen.append(found)
    return sorted(chosen)
