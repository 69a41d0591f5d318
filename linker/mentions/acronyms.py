"""The acronyms that a text defines, as in `the Civil Aviation Authority (CAA)`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from wikiweave.language.tokens import TOKEN

_OPENS = re.compile(r" ?[(（][\"“]?(?:the )?")
_LONGEST = 10  # letters


def definitions(text: str, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[str, str]]:
    """Acronyms and their names, from the mentions that stand in brackets after another."""
    for (start, end), (next_start, next_end) in pairwise(sorted(spans)):
        if end < next_start and _OPENS.fullmatch(text, end, next_start):
            short, long = sorted((text[start:end], text[next_start:next_end]), key=len)
            if text[next_end : next_end + 1] in (")", "）", '"', "”") and abbreviates(short, long):
                yield short, long


def abbreviates(short: str, long: str) -> bool:
    """Its letters are in the name, in order, and most of them begin a word.

    >>> abbreviates("NASA", "National Aeronautics and Space Administration")
    True
    >>> abbreviates("CA", "Costa Mesa")
    False
    """
    letters = [letter for letter in short.lower() if letter.isalpha()]
    words = TOKEN.findall(long.lower())
    if not (2 <= len(letters) <= _LONGEST and sum(map(str.isupper, short)) > len(letters) / 2):
        return False
    remaining = iter("".join(words))
    if not all(letter in remaining for letter in letters):
        return False
    initials = [word[0] for word in words]
    return 2 * LCSseq.similarity(letters, initials) > len(letters) and letters[0] in initials
