"""Tell names by their capitals, where those are not due to grammar."""

import re
import tomllib
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from importlib.resources import files

import numpy as np

from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Flags
from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.spotting import Spot, without_overlaps
from wikiweave.linker.mentions.types import referent_type

CAPITALISE_NOUNS = frozenset({"de", "lb", "gsw", "bar", "nds", "ksh"})
LEAST_CERTAIN = 0.08
"""The keyphraseness that makes a name where capitals say nothing."""

_JOINS = re.compile(r"[ \xa0]|-| ?& ?")
_OPENS_SENTENCE = re.compile(r"[.!?:\n…•|\"“„«(]")
_PARTICLES = frozenset({
    "van", "van der", "van den", "von", "von der", "de", "da", "del", "di", "bin", "al", "el", "la",
    "le",
})  # fmt: skip
_COMPLEMENTS = frozenset({" of ", " of the ", " for ", " de ", " du ", " des ", " de la "})
_WORDS = tomllib.loads(files(__package__).joinpath("not_names.toml").read_text("utf-8"))
_TITLES, _DATES, _OPENERS = (
    {language: frozenset(name_key(words).split()) for language, words in _WORDS[kind].items()}
    for kind in ("titles", "dates", "openers")
)
_COMMON_SHARE = 0.02
_NAMING_RATIO = 0.008


class Capitals:
    """What one excerpt's capitals say."""

    def __init__(self, excerpt: Excerpt, vocabulary: Vocabulary, index: NameIndex) -> None:
        self._excerpt = excerpt
        self._strings = strings = excerpt.tokens.strings
        self._nouns = excerpt.language in CAPITALISE_NOUNS
        self._titles = _TITLES.get(excerpt.language, ())
        self._dates = _DATES.get(excerpt.language, ())
        self._common = _common_words(excerpt, vocabulary, index)
        self._runs = _with_complements(excerpt, capitalised_runs(excerpt))
        self._lower = {token for token in strings if token.islower()}
        # Words whose capital cannot be due to their place in the sentence.
        self._proper = {strings[i] for run in self._runs for i in range(*run) if not self._opens(i)}

    def names(self, spots: Sequence[Spot]) -> list[Spot]:
        """The spots that are names, then the runs that Wikipedia lacks. The two may overlap."""
        known = without_overlaps(filter(self._is_name, spots))
        covering = {token: found for found in known for token in range(found.first, found.last)}
        runs = (self._trimmed(*run, covering) for run in self._runs)
        return known + [
            Spot(*run, self._excerpt.key(*run), 0.0)
            for run in runs
            if self._is_unknown_name(*run, covering)
        ]

    def _is_name(self, found: Spot) -> bool:
        own = self._strings[found.first : found.last]
        if all(token.isalpha() and token.lower() == token.upper() for token in own):
            return found.keyphraseness >= LEAST_CERTAIN  # a script without capitals
        if own[0].islower() or own[-1].islower() or not any(token[0].isupper() for token in own):
            return False
        is_date = all(token in self._dates or token.isdigit() for token in found.key.split(" "))
        if is_date or found.key in self._titles:
            return False
        if found.key in _OPENERS.get(self._excerpt.language, ()) and own[0].istitle():
            return False
        doubtful = self._nouns or (self._opens(found.first) and own[0] not in self._proper)
        return not doubtful or found.keyphraseness >= LEAST_CERTAIN

    def _trimmed(self, first: int, last: int, covering: Mapping[int, Spot]) -> tuple[int, int]:
        folded = self._excerpt.folded
        # What comes before a title belongs to it: `Finance Minister Anna Berg`.
        first = max((i for i in range(first, last - 1) if folded[i] in self._titles), default=first)
        while first < last and self._is_ordinary(first, last, covering.get(first)):
            first += 1
        while first < last and folded[last - 1] in self._dates:
            last -= 1
        return first, last

    def _is_ordinary(self, token: int, last: int, known: Spot | None) -> bool:
        """Whether a word at the head of a run is no part of the name."""
        word, folded = self._strings[token], self._excerpt.folded[token]
        common = bool(self._common[token])
        if known:
            return self._nouns and common and known.last == token + 1 < last
        if word == "The" or folded in self._titles or folded in self._dates:
            return True
        if self._opens(token) and word not in self._proper and not word[1:].isupper():
            return last - token == 1 or common or word.lower() in self._lower
        return self._nouns and common and last - token > 2

    def _is_unknown_name(self, first: int, last: int, covering: Mapping[int, Spot]) -> bool:
        free = any(i not in covering and len(self._strings[i]) > 1 for i in range(first, last))
        parts = {covering[i] for i in range(first, last) if i in covering}
        if any(part.first < first or part.last > last for part in parts):
            return False
        if last - first == 1:
            return free and not (self._nouns or self._common[first])
        # Known words make a new name, like `Paris Hilton`; longer known names only stand together.
        return free or (
            1 < len(parts) == last - first
            and not any("&" in self._excerpt.gap_before(i) for i in range(first + 1, last))
        )

    def _opens(self, token: int) -> bool:
        if not token:
            return True
        gap = self._excerpt.gap_before(token)
        # The period of `Mr.` ends no sentence.
        titled = gap == ". " and self._excerpt.folded[token - 1] in self._titles
        return not titled and bool(_OPENS_SENTENCE.search(gap))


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
