"""The acronyms that a text defines, as in `the Civil Aviation Authority (CAA)`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from wikiweave.language.folding import name_key
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.mentions.companies import is_company

_BRACKET = re.compile(r" ?[(（] ?[\"“]?(?:the )?([^()（）\n]{2,100}?)[\"”]? ?[)）]")
_APPOSITION = re.compile(r",? (?:or |(?:also )?known as (?:the )?)?")
_TICKER = re.compile(r"[A-Z]{2,5}")
_LONGEST = 10  # letters


def definitions(text: str, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[str, str]]:
    """Acronyms and their names. Wire services leave the brackets out, also around a ticker."""
    for (start, end), (next_start, next_end) in pairwise([*sorted(spans), (0, 0)]):
        name, following = text[start:end], text[next_start:next_end]
        if bracket := _BRACKET.match(text, end):
            short, long = sorted((name, bracket[1]), key=len)
            if abbreviates(short, long):
                yield short, long
        elif next_start and _stands_for(following, name, text[end:next_start]):
            yield following, name


def _stands_for(short: str, name: str, gap: str) -> bool:
    if gap == " " and _TICKER.fullmatch(short) and is_company(key := name_key(name)):
        return key[0] == short[0].lower()  # `Acme Corp CEO` has none
    return len(short) > 2 and bool(_APPOSITION.fullmatch(gap)) and abbreviates(short, name)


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
