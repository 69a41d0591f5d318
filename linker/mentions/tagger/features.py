"""What the tagger sees of each word. Only the spelling's columns depend on the language."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import TYPES
from wikiweave.language.folding import fold
from wikiweave.language.hashes import Hashes
from wikiweave.language.phrases import token_hashes
from wikiweave.language.runs import run_starts
from wikiweave.linker.arrays import Arrays, Flags, Floats, Ints, contains, divide, ranges
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import SHARES, Column, Gazetteer
from wikiweave.linker.mentions.tagger.words import Case, Gap, Words, hash_of

SPELLING: Final = ("lower", "prefix", "ending", "suffix")
"""The first columns of `Features.symbols`; the language's follows them."""

NEVER_SEEN: Final = 1e-6
"""The frequency of a new word, since 0 says that the language has no text."""

SCALE: Final = 64
"""`Features.numbers` are stored in bytes, in units of one over this."""


class Features(NamedTuple):
    symbols: NDArray[np.uint32]  # hashes, each of which has an embedding
    numbers: NDArray[np.uint8]


class Usage(NamedTuple):
    """How the wiki's text writes each word, away from the start of a sentence."""

    words: NDArray[np.uint32]  # sorted
    counts: NDArray[np.uint16]  # in lower case; with a capital; so alone; so before a content word

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["words"], arrays["counts"])

    def of(self, words: NDArray[np.uint32]) -> Floats:
        counts = np.zeros((len(words), 4), np.float32)
        known = contains(self.words, words)
        counts[known] = self.counts[self.words.searchsorted(words[known])]
        return counts


class Matches(NamedTuple):
    """Runs of words that the gazetteer has, the shortest first."""

    firsts: Ints
    lasts: Ints  # the word after
    entries: Floats

    def where(self, kept: Flags | Ints) -> "Matches":
        return Matches(self.firsts[kept], self.lasts[kept], self.entries[kept])


@dataclass
class Evidence:
    """What the wiki knows of some words. Training takes a text's own share out of it."""

    matches: Matches
    stems: Matches  # of the capitalised words that are no name as they stand
    positions: Floats  # as in `Gazetteer.positions`
    usage: Floats  # as in `Usage`
    frequencies: Floats  # the share of articles that have the word; 0 without articles

    @classmethod
    def of(cls, words: Words, knowledge: Knowledge, usage: Usage) -> Self:
        records = words.records
        languages = np.array([excerpt.language for excerpt in words.excerpts])
        frequencies = np.zeros(len(words), np.float32)
        for language in set(languages.tolist()):
            if (vocabulary := knowledge.vocabulary(language)).articles:
                its = (languages == language)[words.excerpt_of]
                others = vocabulary.frequency(records["stem"][its]) - 1
                frequencies[its] = others / vocabulary.articles + NEVER_SEEN
        tokens = token_hashes(words.folded_tokens)
        matches = _matches(words, tokens, knowledge)
        positions = _positions_of(words, tokens, knowledge.gazetteer)
        return cls(
            matches,
            _stems(words, matches, knowledge),
            positions,
            usage.of(records["lower"]),
            frequencies,
        )


def _matches(words: Words, hashes: Hashes, knowledge: Knowledge) -> Matches:
    tokens, lengths, keys = knowledge.index.phrases.find(hashes)
    bounds = words.first_tokens
    firsts, lasts = bounds.searchsorted(tokens), bounds.searchsorted(tokens + lengths)
    aligned = (bounds[firsts] == tokens) & (bounds[lasts] == tokens + lengths)
    firsts, lasts, keys = firsts[aligned], lasts[aligned], keys[aligned]

    kinds = words.before["kind"]
    parted = (kinds == Gap.COMMA) | (kinds == Gap.OPENER)
    parted[words.sentences] = True
    clauses = parted.cumsum()
    whole = clauses[firsts] == clauses[lasts - 1]
    return _with_entries(words, firsts[whole], lasts[whole], keys[whole], knowledge)


def _stems(words: Words, matches: Matches, knowledge: Knowledge) -> Matches:
    """A name without the word's ending or, failing that, the longest last part of a compound."""
    unknown = words.capitals & (words.records["length"] > 3)
    is_native = (matches.lasts - matches.firsts == 1) & (matches.entries[:, Column.NATIVE] > 0)
    unknown[matches.firsts[is_native]] = False
    owners, parts = [], []
    for word in np.flatnonzero(unknown).tolist():
        folded = fold(words.strings[word])
        its = [folded[:-1], folded[:-2]][: len(folded) - 3]
        if len(folded) > 7:
            for cut in range(3, min(len(folded) - 3, 16)):
                its += (folded[cut:], folded[cut:-1]) if len(folded) - cut > 4 else (folded[cut:],)
        owners += [word] * len(its)
        parts += its
    at, keys = knowledge.index.phrases.of_tokens(token_hashes(parts))
    firsts = np.array(owners, np.int64)[at]
    found = _with_entries(words, firsts, firsts + 1, keys, knowledge)
    ending = np.array(
        [fold(words.strings[owners[i]]).startswith(parts[i]) for i in at.tolist()], bool
    )
    found.entries[:, Column.PLAIN] = ending
    found = found.where((found.entries[:, Column.NATIVE] > 0) | ending)
    return found.where(run_starts(found.firsts))


def _positions_of(words: Words, tokens: Hashes, gazetteer: Gazetteer) -> Floats:
    """A word of several characters begins like its first and ends like its last."""
    positions, bounds = gazetteer.positions(tokens.astype(np.uint32)), words.first_tokens
    if len(tokens) == len(words):
        return positions
    of_words: Floats = positions[bounds[:-1]]
    of_words[:, :, -1] = positions[bounds[1:] - 1, :, -1]
    of_words[(np.diff(bounds) > 1) & (words.records["case"] != Case.NONE)] = 0
    return of_words


def _with_entries(
    words: Words, firsts: Ints, lasts: Ints, keys: Ints, knowledge: Knowledge
) -> Matches:
    gazetteer = knowledge.gazetteer
    languages = np.array([gazetteer.language_number(e.language) for e in words.excerpts])
    return Matches(firsts, lasts, gazetteer.entries(keys, languages[words.excerpt_of[firsts]]))


def encode(words: Words, evidence: Evidence) -> Features:
    blocks = (
        *_casing(words),
        *_usage(evidence),
        *_positions(evidence.positions),
        *_known_names(words, evidence.matches),
        _known_stems(words, evidence.stems),
    )
    numbers = np.concatenate(
        [block.reshape(len(words), -1) for block in blocks], 1, dtype=np.float32
    )
    numbers = numbers * SCALE + 0.5
    return Features(_symbols(words), numbers.clip(0, 255).astype(np.uint8))


def _symbols(words: Words) -> NDArray[np.uint32]:
    languages = np.array([hash_of(excerpt.language) for excerpt in words.excerpts], np.uint32)
    settings = languages[words.excerpt_of]
    if any(words.tags):
        tags = {tag: hash_of(tag) if tag else 0 for tag in set(words.tags)}
        settings ^= np.array([tags[tag] for tag in words.tags], np.uint32)
    columns = (
        *(words.records[name] for name in SPELLING),
        settings,
        words.records["shape"],
        words.before["hash"],
        ~words.after["hash"],
    )
    return np.column_stack(columns)


def _casing(words: Words) -> list[Floats | Flags]:
    """The word's own, that of its sentence and excerpt, and its own elsewhere in the excerpt."""
    case, capitals, opens = words.records["case"], words.capitals, words.opens
    lower, inner = case == Case.LOWER, capitals & ~opens

    def share(marked: Flags, among: Flags, groups: Ints) -> Floats:
        return (np.bincount(groups, marked) / (np.bincount(groups, among) + 0.5))[groups]

    cased = inner | lower
    sizes = np.bincount(words.sentence_of)[words.sentence_of]
    repeated = words.excerpt_of << 32 | words.records["lower"]
    _, same = np.unique(repeated, return_inverse=True)
    sentence_share = share(inner, cased, words.sentence_of)
    telling = inner & (sentence_share < 0.6)
    return [
        capitals,
        opens,
        sentence_share,
        share(lower & (words.records["length"] > 4), cased, words.sentence_of)
        > 0,  # so no headline
        share(case == Case.UPPER, capitals | lower, words.sentence_of),
        share(inner, cased, words.excerpt_of) > 0,
        share(capitals & opens, opens, words.excerpt_of),
        1 / np.sqrt(sizes),
        np.bincount(same, lower)[same] > lower,
        np.bincount(same, telling)[same] > telling,
    ]


def _logged(counts: Floats) -> Floats:
    return np.log1p(counts) / np.float32(4)


def _usage(evidence: Evidence) -> list[Floats | Flags]:
    lower, capital, alone, attributive = evidence.usage.T
    has_text = evidence.frequencies > 0
    return [
        has_text,
        has_text * _logged(evidence.frequencies * 30_000),
        _logged(lower),
        _logged(capital),
        lower / (lower + capital + 0.5),
        capital / (lower + capital + 0.5),
        alone / (capital + 1),
        attributive / (alone + 2),
    ]


def _positions(counts: Floats) -> list[Floats]:
    by_type = counts[:, :, 0] + counts[:, :, 1] + counts[:, :, 2]
    shares = by_type / (by_type.sum(axis=1, keepdims=True) + 1)
    return [_logged(counts.reshape(len(counts), -1)), shares]


def _known_names(words: Words, matches: Matches) -> list[Floats]:
    """The word as a name of its own, and the longest name of several words over it."""
    firsts, lasts, entries = matches
    linked, lower_linked = entries[:, Column.LINKED], entries[:, Column.LOWER_LINKED]
    described = np.column_stack((
        np.ones(len(entries), np.float32),
        entries[:, Column.NATIVE],
        _logged(linked),
        _logged(entries[:, Column.POPULARITY]),
        np.sqrt(divide(linked, entries[:, Column.FOUND] + 1)),
        lower_linked / (linked + lower_linked + 0.5),
        entries[:, SHARES],
    ))  # fmt: skip
    lengths = lasts - firsts
    alone = np.zeros((len(words), described.shape[1]), np.float32)
    alone[firsts[lengths == 1]] = described[lengths == 1]

    # One link with that text is as often a turn of phrase as a name.
    is_name = (entries[:, Column.POPULARITY] > 0) | (linked > 1)
    longer = np.flatnonzero((lengths > 1) & is_name & (linked >= lower_linked))
    over = np.zeros((len(words), described.shape[1] + 3), np.float32)
    best = np.full(len(words), -1)
    covered = ranges(firsts[longer], lengths[longer])
    np.maximum.at(best, covered, longer.repeat(lengths[longer]))
    inside = np.flatnonzero(best >= 0)
    chosen = best[inside]
    over[inside] = np.column_stack((
        described[chosen],
        entries[chosen, Column.PLAIN],
        firsts[chosen] == inside,
        lasts[chosen] == inside + 1,
    ))  # fmt: skip

    # Shorter names show where a long one may be two.
    edges = np.zeros((len(words), 2), np.float32)
    np.maximum.at(edges[:, 0], firsts[longer], _logged(linked[longer] + 1))
    np.maximum.at(edges[:, 1], lasts[longer] - 1, _logged(linked[longer] + 1))
    return [alone, over, edges]


def _known_stems(words: Words, stems: Matches) -> Floats:
    """The types of an inflected name, then those of a compound's head."""
    columns = np.zeros((len(words), 2, len(TYPES) + 1), np.float32)
    popularity = _logged(stems.entries[:, Column.POPULARITY] + stems.entries[:, Column.LINKED])
    is_head = (stems.entries[:, Column.PLAIN] == 0).astype(np.intp)
    columns[stems.firsts, is_head] = np.column_stack((stems.entries[:, SHARES], popularity))
    return columns.reshape(len(words), -1)
