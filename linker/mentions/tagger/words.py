"""The words of many excerpts in one set of arrays."""

import re
import struct
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import chain, compress, pairwise
from typing import Final

import numpy as np
from xxhash import xxh32_intdigest

from wikiweave.language.folding import fold, simplify
from wikiweave.language.runs import run_starts
from wikiweave.language.segmentation import segment
from wikiweave.language.words import word_id
from wikiweave.linker.arrays import Flags, Ints, offsets_of
from wikiweave.linker.mentions.excerpts import Excerpt, Span


class Case(IntEnum):
    LOWER = 0
    DIGITS = 1
    NONE = 2  # its script has no capitals
    TITLE = 3  # this and the following begin with a capital
    LETTER = 4
    UPPER = 5
    MIXED = 6  # `McCoy`, `iPhone`


class Gap(IntEnum):
    """What stands between two words."""

    JOIN = 0  # a hyphen, an apostrophe or a period, without a space
    SPACE = 1
    SIGN = 2
    COMMA = 3
    OPENER = 4  # a quotation mark, bracket or colon, after which a capital may be due
    STOP = 5  # ends a sentence or an abbreviation
    BREAK = 6


WORD: Final = np.dtype([
    ("lower", "<u4"), ("prefix", "<u4"), ("ending", "<u4"), ("suffix", "<u4"), ("shape", "<u4"),
    ("term", "<u4"), ("stem", "<u4"), ("case", "<u2"), ("length", "<u2"),
])  # fmt: skip
GAP: Final = np.dtype([("hash", "<u4"), ("kind", "<u2"), ("brackets", "<i2")])

_MOST_CACHED = 1 << 17
_PROPER_TAGS = ("nr", "ns", "nt", "nz")
# All but the first letter of `U.S.` and `AT&T`, which are one word each.
_INITIALS = re.compile(r"\.(?<=\b[A-Z]\.)[A-Z]\b|&(?<=[A-Z]&)[A-Z]{1,2}\b")
_GAPS = (
    (Gap.BREAK, re.compile(r"[\n\t\r。！？|•]| {4}|[!?…].*\s")),
    (Gap.STOP, re.compile(r"\.\S*\s")),
    (Gap.OPENER, re.compile(r"[:\"“„«(\[（：]|\s['‘]|\s[-–—]+\s")),
    (Gap.COMMA, re.compile(r"[,;，、；)\]）”»]")),
    (Gap.SPACE, re.compile(r"^ *$")),
    (Gap.JOIN, re.compile(r"^[-'’.·・•‧]$")),
)
_TOKENISED = re.compile(r" (?=[,.;)](?:\s|$))|(?<=\() ")  # spaces that only a tokeniser leaves
_PLAIN_SIGNS = str.maketrans("’‘“”„«»–—•‧・", '\'\'"""""--···')


def hash_of(text: str) -> int:
    return xxh32_intdigest(text.encode("utf-8", "surrogatepass"))


DASH: Final = hash_of("gap -")
"""The hash of a gap that is a hyphen or dash alone."""


@lru_cache(1 << 12)
def term_of(word: str) -> int:
    """The same for all spellings."""
    return hash_of(fold(word))


def case_of(word: str) -> Case:
    if word.islower():
        return Case.DIGITS if word[0].isdigit() else Case.LOWER
    if word.isupper():
        return Case.UPPER if len(word) > 1 else Case.LETTER
    if word.istitle():
        return Case.TITLE
    if word.lower() != word:
        return Case.MIXED
    return Case.DIGITS if word[0].isdigit() else Case.NONE


class _WordRecords(dict[str, bytes]):
    """Analyses each distinct word once."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __missing__(self, word: str) -> bytes:
        if len(self) > _MOST_CACHED:
            self.clear()
        case, lower, language = case_of(word), simplify(word.lower()), self.language
        # A Chinese character says as much as a syllable.
        size = 1 if case == Case.NONE and len(word) < 5 else 2
        if case == Case.DIGITS:
            lower = re.sub(r"\d", "0", lower)
        parts = (lower, lower[: 2 * size - 1], lower[-size:], lower[-2 * size :])
        self[word] = record = struct.pack(
            "<7I2H",
            *(hash_of(f"{language} {n} {part}") for n, part in enumerate(parts)),
            hash_of(f"shape {case} {min(len(word), 5) if len(word) < 12 else 12} {word.isalpha()}"),
            term_of(word),
            word_id(word, language),
            case,
            min(len(word), 255),
        )
        return record


def spelling_of(word: str, language: str) -> int:
    """The word's `lower` hash."""
    return int.from_bytes(_word_records(language)[word][:4], "little")


class _GapRecords(dict[str, bytes]):
    def __missing__(self, gap: str) -> bytes:
        if len(self) > _MOST_CACHED or len(gap) > 100:
            self.clear()
        kind = next((kind for kind, pattern in _GAPS if pattern.search(gap[:100])), Gap.SIGN)
        plain = _TOKENISED.sub("", gap[:100].translate(_PLAIN_SIGNS))
        plain = re.sub(r"(.)\1+", r"\1", plain, flags=re.DOTALL)
        plain = re.sub(r"[^\x00-\xff·、。，（）《》]", "?", plain)
        plain = plain if len(plain) < 4 else plain[0] + plain[-2:]
        opened = sum(map(gap[:100].count, "([（")) - sum(map(gap[:100].count, ")]）"))
        self[gap] = record = struct.pack("<IHh", hash_of(f"gap {plain}"), kind, opened)
        return record


_word_records = cache(_WordRecords)
_gap_records = _GapRecords()


class Words:
    """A word is a token; or a run of them, in initials and in a script without spaces.

    Arrays have a row for each word of all the excerpts.
    """

    def __init__(self, excerpts: Sequence[Excerpt]) -> None:
        self.excerpts = excerpts
        self.token_offsets = offsets_of(np.array([len(e.folded) for e in excerpts], np.int64))
        firsts, starts, ends, gaps_before, gaps_after = [], [], [], [], []
        records: list[bytes] = []
        self.strings: list[str] = []
        self.tags: list[str] = []
        for excerpt, offset in zip(excerpts, self.token_offsets.tolist(), strict=False):
            its_firsts, strings, tags = _words_of(excerpt)
            tokens, text = excerpt.tokens, excerpt.text
            firsts.append(its_firsts[:-1] + offset)
            starts.append(tokens.starts[its_firsts[:-1]])
            ends.append(tokens.ends[its_firsts[1:] - 1])
            bounds = zip([0, *ends[-1].tolist()], [*starts[-1].tolist(), len(text)], strict=True)
            gaps = [text[start:end] for start, end in bounds]
            gaps[0] = "\n" + gaps[0]
            gaps[-1] += "\n"
            gap_records = list(map(_gap_records.__getitem__, gaps))
            gaps_before += gap_records[:-1]
            gaps_after += gap_records[1:]
            records += map(_word_records(excerpt.language).__getitem__, strings)
            self.strings += strings
            self.tags += tags
        sizes = np.array(list(map(len, firsts)), np.int64)
        self.offsets = offsets_of(sizes)  # of each excerpt's words
        self.excerpt_of = np.arange(len(excerpts)).repeat(sizes)
        self.first_tokens = np.concatenate([*firsts, self.token_offsets[-1:]])
        self.starts, self.ends = np.concatenate(starts), np.concatenate(ends)
        self.records = np.frombuffer(b"".join(records), WORD)
        self.before = np.frombuffer(b"".join(gaps_before), GAP)
        self.after = np.frombuffer(b"".join(gaps_after), GAP)

    def __len__(self) -> int:
        return len(self.records)

    @cached_property
    def folded_tokens(self) -> list[str]:
        return list(chain.from_iterable(excerpt.folded for excerpt in self.excerpts))

    @cached_property
    def capitals(self) -> Flags:
        """Where a word begins with a capital, or its part of speech makes up for that."""
        capitals: Flags = self.records["case"] >= Case.TITLE
        if any(self.tags):
            capitals |= np.array([tag.startswith(_PROPER_TAGS) for tag in self.tags])
        return capitals

    @cached_property
    def opens(self) -> Flags:
        """Where a capital may be due to the word's place."""
        opens: Flags = self.before["kind"] >= Gap.OPENER
        return opens

    @cached_property
    def sentences(self) -> Ints:
        """Where each sentence starts. A period that may end an abbreviation ends none."""
        records, kinds = self.records, self.before["kind"]
        is_whole = np.where(self.capitals, records["length"] > 5, records["length"] > 2)
        starts = (kinds == Gap.BREAK) | ((kinds == Gap.STOP) & np.roll(is_whole, 1))
        return run_starts(starts.cumsum())

    @cached_property
    def sentence_of(self) -> Ints:
        return np.arange(len(self.sentences)).repeat(np.diff(self.sentences, append=len(self)))

    def span(self, first: int, last: int) -> Span:
        return int(self.starts[first]), int(self.ends[last - 1])

    def covering(self, excerpt: int, span: Span) -> tuple[int, int]:
        """The first word that a span of that excerpt touches, and the one after its last."""
        low, high = self.offsets[excerpt : excerpt + 2].tolist()
        first = self.ends[low:high].searchsorted(span[0], "right")
        return low + int(first), low + int(self.starts[low:high].searchsorted(span[1]))


def _words_of(excerpt: Excerpt) -> tuple[Ints, list[str], list[str]]:
    """Each word's first token and the end of the last, the words, and their parts of speech."""
    tokens = excerpt.tokens
    tags = {word.start: word.tag for word in excerpt.tagged}
    boundaries = list(tags) or segment(excerpt.text, excerpt.language)
    inner = [at for found in _INITIALS.finditer(excerpt.text) for at in range(*found.span())]
    if not boundaries and not inner:
        return np.arange(len(tokens.strings) + 1), tokens.strings, [""] * len(tokens.strings)
    begins = ~np.isin(tokens.starts, inner)
    if boundaries:
        begins &= (tokens.starts != np.roll(tokens.ends, 1)) | np.isin(tokens.starts, boundaries)
    firsts = np.append(np.flatnonzero(begins), len(tokens.strings))
    if not boundaries:
        strings = list(compress(tokens.strings, begins.tolist()))
        for word in np.flatnonzero(np.diff(firsts) > 1).tolist():
            strings[word] = excerpt.text[slice(*excerpt.span(firsts[word], firsts[word + 1]))]
        return firsts, strings, [""] * len(strings)
    spans = [excerpt.span(first, last) for first, last in pairwise(firsts.tolist())]
    strings = [excerpt.text[start:end] for start, end in spans]
    return firsts, strings, [tags.get(start, "") for start, _ in spans]
