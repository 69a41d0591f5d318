"""The mentions of raw text: a tagger's names, the user's own, and on request common nouns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wikiweave.linker.knowledge.own import OwnEntities
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.spotting import Spot, without_overlaps
from wikiweave.linker.mentions.tags import Tag, log_probabilities

_AS_WRITTEN = 0.5  # an own name in another letter case stays below this keyphraseness
_COMMON_NOUN = log_probabilities("other", 0.9)


@dataclass(frozen=True)
class Detector:
    tag: Callable[[Sequence[Excerpt]], list[list[Tag]]]
    is_ordinary: Callable[[str, str], bool]  # of a word in a language
    own: OwnEntities | None
    common_nouns: bool

    def __call__(self, excerpts: Sequence[Excerpt], spots: Sequence[list[Spot]]) -> list[list[Tag]]:
        return list(map(self._completed, excerpts, self.tag(excerpts), spots))

    def _completed(self, excerpt: Excerpt, tags: list[Tag], spots: list[Spot]) -> list[Tag]:
        if self.own:
            tags = self._with_own_names(excerpt, tags, spots, self.own)
        if self.common_nouns:
            nouns = without_overlaps(spots, [excerpt.tokens_of(tag[:2]) for tag in tags])
            tags += [Tag(*excerpt.span(noun.first, noun.last), 1.0, _COMMON_NOUN) for noun in nouns]
        return sorted(tags, key=lambda tag: tag.start)

    def _with_own_names(
        self, excerpt: Excerpt, tags: list[Tag], spots: list[Spot], own: OwnEntities
    ) -> list[Tag]:
        """An own name is a mention whatever the tagger says, unless a longer name holds it."""
        bounds = [excerpt.tokens_of(tag[:2]) for tag in tags]
        around = {token: bound for bound in bounds for token in range(*bound)}
        word = 2 if excerpt.tagged else 1  # tokens
        claimed: set[int] = set()
        names = []
        for first, last, key, rate in without_overlaps(spots):
            if (
                key not in own.names
                or rate < _AS_WRITTEN
                or self._may_be_a_word(excerpt, first, last)
            ):
                continue
            if last - first > word or around.get(first, (first, last)) == (first, last):
                claimed.update(range(first, last))
                names.append(Tag(*excerpt.name_span(first, last)))
        kept = zip(tags, bounds, strict=True)
        return names + [tag for tag, bound in kept if claimed.isdisjoint(range(*bound))]

    def _may_be_a_word(self, excerpt: Excerpt, first: int, last: int) -> bool:
        """Like `Go` at the start of a sentence or in a headline."""
        strings = excerpt.tokens.strings
        if last - first > 1 or strings[first].islower():
            return False
        is_telling = (
            first and strings[first - 1].islower() and excerpt.gap_before(first) in (" ", ", ")
        )
        return not is_telling and self.is_ordinary(strings[first], excerpt.language)
