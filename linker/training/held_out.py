"""The graph as it would be without one article, so that training on its links leaks nothing."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

import numpy as np

from wikiweave.cypher.layout import RED_LINK, WINDOW_WORDS, Header, Passage, Section, Source
from wikiweave.cypher.packing import (
    NO_WORDS,
    PackedWords,
    counts_of,
    entries_of,
    words_of,
)
from wikiweave.linker.arrays import contains
from wikiweave.linker.knowledge.base import Degrees, Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import TITLE, Concept, Name, profile_of
from wikiweave.linker.knowledge.kinds import NO_KINDS, Kinds

_ANCHOR = int(Source.ANCHOR)


class HeldOut:
    """Takes the article's concept out, with all that it gave to counts, links and words.

    A concept that only this article attests vanishes with its names, and so do the `hidden` ones:
    as if no page had ever linked to them.
    """

    def __init__(self, knowledge: Knowledge, passage: Passage, hidden: Iterable[int] = ()) -> None:
        self._knowledge = knowledge
        self._source = passage.concept
        self._language = language = passage.language
        self._anchors: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
        self._windows: dict[int, list[int]] = {}
        for its_language, anchor, target, words in passage.contributions:
            self._anchors[its_language, anchor].add(target)
            if target != RED_LINK:
                self._windows.setdefault(target, []).extend(
                    words if its_language == language else ()
                )
        self.targets = knowledge.concepts([self._source, *self._windows], language)
        # A short passage lists only its own links, and the profile has the article's others.
        others = self.targets.pop(self._source).sections()[Section.OUT_LINKS].tolist()
        self._linked = {*others, *self._windows}
        self._degrees = knowledge.degrees()
        self.hidden = {passage.concept, *hidden}
        self._unattested = {RED_LINK}
        for number, concept in self.targets.items():
            header = concept.header()
            if not header[Header.ARTICLES] and header[Header.REFERRERS] <= 1:
                self._unattested.add(number)
        self._reduced: dict[int, Concept] = {}

    @property
    def vanished(self) -> set[int]:
        return self.hidden | self._unattested

    def has_text(self, language: str) -> bool:
        return self._knowledge.has_text(language)

    def kinds(self, language: str) -> Kinds:
        return self._knowledge.kinds(language).without(self._source)

    def degrees(self) -> Degrees:
        return self

    def __getitem__(self, number: int) -> int:
        return max(self._degrees[number] - (number in self._linked), 0)

    def names(self, keys: Iterable[str]) -> dict[str, list[Name]]:
        vanished = self.vanished
        found = {}
        for key, names in self._knowledge.names(keys).items():
            reduced = (self._name(name, vanished) for name in names)
            found[key] = [name for name in reduced if name.meanings]
        return found

    def concepts(self, numbers: Iterable[int], language: str) -> dict[int, Concept]:
        concepts = self._knowledge.concepts(numbers, language)
        for number in concepts.keys() & self._linked:
            if number not in self._reduced:
                self._reduced[number] = self.without_article(concepts[number])
            concepts[number] = self._reduced[number]
        return concepts

    def _name(self, name: Name, vanished: set[int]) -> Name:
        language, text, linked, found, meanings = name
        if targets := self._anchors.get((language, text)):
            linked -= 1
            meanings = [
                (number, count - (number in targets), sources)
                for number, count, sources in meanings
                if number not in targets or count > 1 or sources != _ANCHOR
            ]
        if language == self._language or targets:
            found = max(found - 1, linked)
        kept = [meaning for meaning in meanings if meaning[0] not in vanished]
        if len(kept) < len(meanings):
            # Links that stayed would look red, and pages that stayed would lower the keyphraseness.
            lost = sum(count for number, count, _ in meanings if number in vanished)
            left = max(linked - lost, max((count for _, count, _ in kept), default=0))
            found = round((found + 1) * (left + 1) / (linked + 1)) - 1
            linked, found = left, max(found, left)
        return Name(language, text, linked, found, kept)

    def without_article(self, concept: Concept) -> Concept:
        header, sections = concept.header(), concept.sections()
        header[Header.IN_DEGREE] = self[concept.number]
        for section in (Section.IN_LINKS, Section.OUT_LINKS):
            sections[section] = sections[section][sections[section] != self._source]
        return replace(concept, profile=profile_of(header, sections), words=self._words(concept))

    def _words(self, concept: Concept) -> bytes:
        if not (own := self._windows.get(concept.number)):
            return concept.words
        article, windows = PackedWords.from_bytes(concept.words)
        words, before = words_of(windows), counts_of(windows)
        counts = before - contains(np.array(sorted(own), np.uint32), words)
        kept = counts > 0
        if len(windows) >= WINDOW_WORDS:
            # A word that only this article's window lifted over the cut falls below it again.
            idf = self._knowledge.vocabulary(self._language).idf(words)
            kept &= counts * idf >= (before * idf).min()
        return PackedWords(article, entries_of(words, counts)[kept]).to_bytes()


class NamesOnly:
    """The graph as a language sees it that has only a lexicon: titles, with no counts or words.

    Many a name is the same in both languages, so some keep their counts as another language's.
    """

    def __init__(self, lookup: Lookup, language: str) -> None:
        self._lookup = lookup
        self._language = language

    def has_text(self, language: str) -> bool:
        return False

    def kinds(self, language: str) -> Kinds:
        return NO_KINDS

    def degrees(self) -> Degrees:
        return self._lookup.degrees()

    def names(self, keys: Iterable[str]) -> dict[str, list[Name]]:
        found: dict[str, list[Name]] = {}
        for key, names in self._lookup.names(keys).items():
            found[key] = []
            shared = crc32(key.encode()) % 5 < 2
            for name in names:
                if name.language != self._language:
                    continue
                titles = [
                    (n, 0, int(Source.LEXICON))
                    for n, _, sources in name.meanings
                    if sources & TITLE
                ]
                if titles:
                    found[key].append(Name(name.language, name.text, 0, 0, titles))
                if shared:
                    found[key].append(name._replace(language=""))
        return found

    def concepts(self, numbers: Iterable[int], language: str) -> dict[int, Concept]:
        concepts = self._lookup.concepts(numbers, language)
        return {number: replace(concept, words=NO_WORDS) for number, concept in concepts.items()}
