"""Where capitals show that a given mention is a part of a longer name, and where they do not."""

import re
from collections.abc import Container, Iterator

from wikiweave.linker.mentions.excerpts import Excerpt

CAPITALISE_NOUNS = frozenset({"de", "lb", "gsw", "bar", "nds", "ksh"})

_JOINS = re.compile(r"[ \xa0]|-| ?& ?")
_OPENING = re.compile(r"(?:^|(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\bMrs)[.!?:]\s|\n)[\s\"'“‘«(*]*$")
_LEAST_CAPITALS = 5  # of a headline
_LONGEST_MINOR_WORD = 4
_PARTICLES = frozenset({
    "van", "van der", "van den", "von", "von der", "de", "da", "del", "di", "bin", "al", "el", "la",
    "le",
})  # fmt: skip


def headline_tokens(excerpt: Excerpt) -> set[int]:
    """Those of the lines that capitalise all but their short words."""
    found: set[int] = set()
    for line in re.finditer(".+", excerpt.text):
        first, last = excerpt.tokens_of(line.span())
        words = excerpt.tokens.strings[first:last]
        if any(len(word) > _LONGEST_MINOR_WORD and word.islower() for word in words):
            continue
        capitalised = sum(word[0].isupper() for word in words)
        if capitalised >= _LEAST_CAPITALS and capitalised > len(words) / 2:
            found.update(range(first, last))
    return found


def opens_sentence(text: str, start: int) -> bool:
    return bool(_OPENING.search(text, max(start - 6, 0), start))


def capitalised_runs(excerpt: Excerpt) -> Iterator[tuple[int, int]]:
    """Token ranges of capitalised words that stand together, as in `J. P. van Dam`."""
    strings = excerpt.tokens.strings
    # After a capitalised noun, `von` is a genitive.
    particles = () if excerpt.language in CAPITALISE_NOUNS else _PARTICLES
    first = last = -1
    for i in [i for i, token in enumerate(strings) if not token.islower() and token[0].isupper()]:
        if last > 0 and _continues(excerpt, last, i, particles):
            last = i + 1
            continue
        if last > 0:
            yield first, last
        first, last = i, i + 1
    if last > 0:
        yield first, last


def _continues(excerpt: Excerpt, last: int, token: int, particles: Container[str]) -> bool:
    """Whether a capitalised token belongs to the run that ends before the token `last`."""
    strings, gap = excerpt.tokens.strings, excerpt.gap_before(last)
    if token > last and (token > last + 2 or " ".join(strings[last:token]) not in particles):
        return False
    initial = len(strings[last - 1]) == 1 and gap in (".", ". ", "'", "’")
    joined = initial or bool(_JOINS.fullmatch(gap))
    return joined and (token == last or excerpt.gap_before(token) in (" ", "-"))
