"""Find the names in raw text, those that Wikipedia lacks too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from wikiweave.language.folding import name_key
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS, LEAST_CERTAIN, Capitals
from wikiweave.linker.mentions.excerpts import Excerpt, Span
from wikiweave.linker.mentions.spotting import Spot, with_own_names, without_overlaps

NAME_DOTS = "·•‧・"

_CHINESE_NAMES = ("nr", "ns", "nt", "nz")


@dataclass(frozen=True)
class RuleFinder:
    knowledge: Knowledge
    concepts: bool

    def __call__(
        self, excerpts: Sequence[Excerpt], spots: Sequence[list[Spot]]
    ) -> list[Sequence[Span]]:
        return list(map(self._find, excerpts, spots))

    def _find(self, excerpt: Excerpt, spots: list[Spot]) -> Sequence[Span]:
        if excerpt.given is not None:
            return excerpt.given
        vocabulary, own = self.knowledge.vocabulary(excerpt.language), self.knowledge.own
        found = find_mentions(
            excerpt, spots, vocabulary, self.knowledge.index, concepts=self.concepts
        )
        return with_own_names(excerpt, found, spots, own) if own else found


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
        names = [found for found in spots if found.keyphraseness >= LEAST_CERTAIN]
    else:
        names = Capitals(excerpt, vocabulary, index).names(spots)
    chosen = without_overlaps(names)
    if concepts:
        chosen += without_overlaps(spots, [(found.first, found.last) for found in chosen])
    return [_with_final_period(excerpt, found) for found in sorted(chosen)]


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


def _with_final_period(excerpt: Excerpt, found: Spot) -> Span:
    """`U.S.` keeps its last period."""
    start, end = excerpt.span(found.first, found.last)
    dotted = end - start > 2 and excerpt.text[end - 2] == "." and excerpt.text[end : end + 1] == "."
    return start, end + dotted
