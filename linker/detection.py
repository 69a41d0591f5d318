"""Find the names in raw text, those that Wikipedia lacks too."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from wikiweave.linker.excerpts import Excerpt, Span
from wikiweave.linker.knowledge import Vocabulary
from wikiweave.linker.spotting import Spot, without_overlaps

CAPITALISE_NOUNS = frozenset({"de", "lb", "gsw", "bar", "nds", "ksh"})

_JOINS = re.compile(r"[ \xa0]|-| ?& ?")
_OPENS_SENTENCE = re.compile(r"[.!?:\n…•|\"“„«(]")
_PARTICLES = frozenset({"van", "von", "de", "da", "del", "di", "bin", "al", "el", "la", "le"})
_CHINESE_NAMES = ("nr", "ns", "nt", "nz")
_LEAST_CERTAIN = 0.08
_COMMON_SHARE = 0.004


def capitalised_runs(excerpt: Excerpt) -> Iterator[tuple[int, int]]:
    """Token ranges of capitalised words that stand together, as in `J. P. van Dam`."""
    strings = excerpt.tokens.strings
    first = last = -1
    for i in [i for i, token in enumerate(strings) if not token.islower() and token[0].isupper()]:
        particle = i == last + 1 and strings[last] in _PARTICLES and excerpt.gap_before(last) == " "
        if last > 0 and (i == last or particle):
            gap = excerpt.gap_before(i)
            initial = len(strings[i - 1]) == 1 and gap in (".", ". ", "'", "’")
            if initial or _JOINS.fullmatch(gap):
                last = i + 1
                continue
        if last > 0:
            yield first, last
        first, last = i, i + 1
    if last > 0:
        yield first, last


def find_mentions(
    excerpt: Excerpt, spots: Sequence[Spot], vocabulary: Vocabulary, *, concepts: bool
) -> list[Span]:
    """Names in text order, without overlaps; with `concepts`, common nouns too."""
    if excerpt.tagged:
        names = _chinese_names(excerpt, spots)
    elif excerpt.caseless or excerpt.text.lower() == excerpt.text:
        names = [found for found in spots if found.keyphraseness >= _LEAST_CERTAIN]
    else:
        names = _capitalised_names(excerpt, spots, vocabulary)
    chosen = without_overlaps(names)
    if concepts:
        chosen += without_overlaps(spots, [(found.first, found.last) for found in chosen])
    return [_with_final_period(excerpt, found) for found in sorted(chosen)]


def _capitalised_names(
    excerpt: Excerpt, spots: Sequence[Spot], vocabulary: Vocabulary
) -> list[Spot]:
    strings = excerpt.tokens.strings
    frequencies = vocabulary.frequency(excerpt.words.ids)
    common = frequencies > max(1, _COMMON_SHARE * vocabulary.articles)
    stop = vocabulary.idf(excerpt.words.ids) == 0
    nouns = excerpt.language in CAPITALISE_NOUNS
    runs = list(capitalised_runs(excerpt))
    lower = {token for token in strings if token.islower()}
    # Words whose capital cannot be due to their place in the sentence.
    proper = {
        strings[i] for first, last in runs for i in range(first, last) if not _opens(excerpt, i)
    }

    def is_name(found: Spot) -> bool:
        if strings[found.first].islower() or strings[found.last - 1].islower():
            return False
        if not any(token[0].isupper() for token in strings[found.first : found.last]):
            return False
        doubtful = nouns or (_opens(excerpt, found.first) and strings[found.first] not in proper)
        return not doubtful or found.keyphraseness >= _LEAST_CERTAIN

    known = without_overlaps(filter(is_name, spots))
    covering = {token: found for found in known for token in range(found.first, found.last)}
    unknown = []
    for first, last in runs:
        word = strings[first]
        doubtful = _opens(excerpt, first) and word not in proper and not word[1:].isupper()
        if doubtful and first not in covering:
            # An ordinary word that opens the sentence is no part of a name.
            first += last - first == 1 or common[first] or word.lower() in lower
        while first < last and stop[first] and first not in covering:
            first += 1
        free = [i for i in range(first, last) if i not in covering and len(strings[i]) > 1]
        parts = {covering[i] for i in range(first, last) if i in covering}
        if any(part.first < first or part.last > last for part in parts):
            continue
        if any(part.last - part.first > 1 for part in parts) and common[free].all():
            continue  # a known name with a title or the like beside it
        if last - first == 1 and (nouns or not free or common[first]):
            continue
        if nouns and (common[free].any() or not free):
            continue
        if last > first and (free or len(parts) > 1):
            unknown.append(Spot(first, last, excerpt.key(first, last), 0.0))
    return known + unknown


def _chinese_names(excerpt: Excerpt, spots: Sequence[Spot]) -> list[Spot]:
    named = np.zeros(len(excerpt.text), bool)
    spans: list[Span] = []
    for word in excerpt.tagged:
        if word.tag.startswith(_CHINESE_NAMES) or (word.tag == "eng" and word.text[0].isupper()):
            start, end = word.start, word.start + len(word.text)
            named[start:end] = True
            # The parts of a foreign name are joined by a dot, and a Chinese one is often split.
            if spans and (
                excerpt.text[spans[-1][1] : start] in ("·", "•", "‧", "・")
                or (spans[-1][1] == start and end - spans[-1][0] <= 3)
            ):
                start = spans.pop()[0]
            spans.append((start, end))
    names = [
        found
        for found in spots
        if named[slice(*excerpt.span(found.first, found.last))].any()
        or found.last - found.first > 3
    ]
    for span in spans:
        first, last = excerpt.tokens_of(span)
        if span[1] - span[0] > 1 and last > first:
            names.append(Spot(first, last, excerpt.key(first, last), 0.0))
    return names


def _opens(excerpt: Excerpt, token: int) -> bool:
    return not token or bool(_OPENS_SENTENCE.search(excerpt.gap_before(token)))


def _with_final_period(excerpt: Excerpt, found: Spot) -> Span:
    """`U.S.` keeps its last period."""
    start, end = excerpt.span(found.first, found.last)
    dotted = end - start > 2 and excerpt.text[end - 2] == "." and excerpt.text[end : end + 1] == "."
    return start, end + dotted
