"""Find the names in raw text, those that Wikipedia lacks too."""

import re
import tomllib
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from importlib.resources import files

import numpy as np

from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Flags
from wikiweave.linker.excerpts import Excerpt, Span
from wikiweave.linker.knowledge import Vocabulary
from wikiweave.linker.mention_types import referent_type
from wikiweave.linker.names import NameIndex
from wikiweave.linker.spotting import Spot, without_overlaps

CAPITALISE_NOUNS = frozenset({"de", "lb", "gsw", "bar", "nds", "ksh"})
NAME_DOTS = "·•‧・"

_JOINS = re.compile(r"[ \xa0]|-| ?& ?")
_OPENS_SENTENCE = re.compile(r"[.!?:\n…•|\"“„«(]")
_PARTICLES = frozenset(
    {
        "van",
        "van der",
        "van den",
        "von",
        "von der",
        "de",
        "da",
        "del",
        "di",
        "bin",
        "al",
        "el",
        "la",
        "le",
    }
)
_COMPLEMENTS = frozenset({" of ", " of the ", " for ", " de ", " du ", " des ", " de la "})
_WORDS = tomllib.loads(files(__package__).joinpath("not_names.toml").read_text("utf-8"))
_TITLES, _DATES, _OPENERS = (
    {language: frozenset(name_key(words).split()) for language, words in _WORDS[kind].items()}
    for kind in ("titles", "dates", "openers")
)
_CHINESE_NAMES = ("nr", "ns", "nt", "nz")
_LEAST_CERTAIN = 0.08
_COMMON_SHARE = 0.02
_NAMING_RATIO = 0.008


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


def find_mentions(
    excerpt: Excerpt,
    spots: Sequence[Spot],
    vocabulary: Vocabulary,
    index: NameIndex,
    *,
    concepts: bool,
) -> list[Span]:
    """Names in text order, without overlaps; with `concepts`, common nouns too."""
    if excerpt.language == "zh":
        names = _chinese_names(excerpt, spots)
    elif excerpt.caseless or excerpt.text.lower() == excerpt.text:
        names = [found for found in spots if found.keyphraseness >= _LEAST_CERTAIN]
    else:
        names = _capitalised_names(excerpt, spots, _common_words(excerpt, vocabulary, index))
    chosen = without_overlaps(names)
    if concepts:
        chosen += without_overlaps(spots, [(found.first, found.last) for found in chosen])
    return [_with_final_period(excerpt, found) for found in sorted(chosen)]


def _common_words(excerpt: Excerpt, vocabulary: Vocabulary, index: NameIndex) -> Flags:
    """The tokens that are frequent in text and rare in titles: `However`, but not `Peter`."""
    openers = _OPENERS.get(excerpt.language, ())
    listed = np.array([token in openers for token in excerpt.folded], bool)
    if not vocabulary.articles:
        return listed
    frequencies = vocabulary.frequency(excerpt.words.ids)
    shares = frequencies / vocabulary.articles
    naming = index.title_shares(excerpt.folded) > _NAMING_RATIO * shares
    common: Flags = listed | ((frequencies > 1) & (shares > _COMMON_SHARE) & ~naming)
    return common


def _capitalised_names(excerpt: Excerpt, spots: Sequence[Spot], common: Flags) -> list[Spot]:
    strings, folded = excerpt.tokens.strings, excerpt.folded
    nouns = excerpt.language in CAPITALISE_NOUNS
    titles, dates = _TITLES.get(excerpt.language, ()), _DATES.get(excerpt.language, ())
    runs = list(_with_complements(excerpt, capitalised_runs(excerpt)))
    lower = {token for token in strings if token.islower()}
    # Words whose capital cannot be due to their place in the sentence.
    proper = {strings[i] for run in runs for i in range(*run) if not _opens(excerpt, i)}

    def is_name(found: Spot) -> bool:
        own = strings[found.first : found.last]
        if all(token.isalpha() and token.lower() == token.upper() for token in own):
            return found.keyphraseness >= _LEAST_CERTAIN  # a script without capitals
        if own[0].islower() or own[-1].islower() or not any(token[0].isupper() for token in own):
            return False
        if found.key in titles or all(t in dates or t.isdigit() for t in found.key.split(" ")):
            return False
        if found.key in _OPENERS.get(excerpt.language, ()) and own[0].istitle():
            return False
        doubtful = nouns or (_opens(excerpt, found.first) and own[0] not in proper)
        return not doubtful or found.keyphraseness >= _LEAST_CERTAIN

    known = without_overlaps(filter(is_name, spots))
    covering = {token: found for found in known for token in range(found.first, found.last)}

    def is_ordinary(token: int, last: int) -> bool:
        """Whether a word at the head of a run is no part of the name."""
        word = strings[token]
        if token in covering:
            return bool(nouns and common[token] and covering[token].last == token + 1 < last)
        if word == "The" or folded[token] in titles or folded[token] in dates:
            return True
        if _opens(excerpt, token) and word not in proper and not word[1:].isupper():
            return bool(last - token == 1 or common[token] or word.lower() in lower)
        return bool(nouns and common[token] and last - token > 2)

    unknown = []
    for first, last in runs:
        # What comes before a title belongs to it: `Finance Minister Anna Berg`.
        first = max((i for i in range(first, last - 1) if folded[i] in titles), default=first)
        while first < last and is_ordinary(first, last):
            first += 1
        while first < last and folded[last - 1] in dates:
            last -= 1
        free = [i for i in range(first, last) if i not in covering and len(strings[i]) > 1]
        parts = {covering[i] for i in range(first, last) if i in covering}
        if any(part.first < first or part.last > last for part in parts):
            continue
        if not free and (
            len(parts) < last - first
            or any("&" in excerpt.gap_before(i) for i in range(first + 1, last))
        ):
            continue  # known names side by side
        if last - first == 1 and (nouns or not free or common[first]):
            continue
        if free or len(parts) > 1:
            unknown.append(Spot(first, last, excerpt.key(first, last), 0.0))
    return known + unknown


def _with_complements(excerpt: Excerpt, runs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """`Bank of Ruritania` is one name, but `Smith of Chicago` is two."""
    joined: list[tuple[int, int]] = []
    for first, last in runs:
        if joined:
            head = joined[-1][1] - 1
            between = excerpt.text[excerpt.ends[head] : excerpt.starts[first]]
            if between in _COMPLEMENTS and referent_type(
                excerpt.tokens.strings[head].lower(), excerpt.language
            ):
                first = joined.pop()[0]
        joined.append((first, last))
    return joined


def is_common_noun(text: str, language: str, kind: str, titles: Mapping[str, str]) -> bool:
    """Where all nouns have capitals, a name is told by its type, or by staying untranslated."""
    if (
        language not in CAPITALISE_NOUNS
        or kind != "other"
        or not (text.isalpha() and text.istitle())
    ):
        return False
    others = (title for wiki, title in titles.items() if wiki != language)
    return not any(name_key(text) in name_key(title).split() for title in others)


def _chinese_names(excerpt: Excerpt, spots: Sequence[Spot]) -> list[Spot]:
    named = np.zeros(len(excerpt.text), bool)
    spans: list[Span] = []
    for word in excerpt.tagged:
        if word.tag.startswith(_CHINESE_NAMES) or (word.tag == "eng" and word.text[0].isupper()):
            start, end = word.start, word.start + len(word.text)
            named[start:end] = True
            # The parts of a foreign name are joined by a dot, and a Chinese one is often split.
            if spans and (
                excerpt.text[spans[-1][1] : start] in tuple(NAME_DOTS)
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
    if not token:
        return True
    gap = excerpt.gap_before(token)
    # The period of `Mr.` ends no sentence.
    titled = gap == ". " and excerpt.folded[token - 1] in _TITLES.get(excerpt.language, ())
    return not titled and bool(_OPENS_SENTENCE.search(gap))


def _with_final_period(excerpt: Excerpt, found: Spot) -> Span:
    """`U.S.` keeps its last period."""
    start, end = excerpt.span(found.first, found.last)
    dotted = end - start > 2 and excerpt.text[end - 2] == "." and excerpt.text[end : end + 1] == "."
    return start, end + dotted
