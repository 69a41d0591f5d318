"""The graph as it would be without one article, so that training on its links leaks nothing."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

import numpy as np

from wikiweave.cypher.layout import RED_LINK, Header, Passage, Section, Source
from wikiweave.cypher.packing import (
    NO_WORDS,
    PackedWords,
    counts_of,
    entries_of,
    words_of,
)
from wikiweave.linker.arrays import contains
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import TITLE, Concept, Name, profile_of

_ANCHOR = int(Source.ANCHOR)


class HeldOut:
    """Takes the article's concept out, with all that it gave to counts, links and words.

    A concept that only this article attests vanishes with its names, and so do the `hidden` ones.
    """

    def __init__(self, knowledge: Knowledge, passage: Passage, hidden: Iterable[int] = ()) -> None:
        self._knowledge = knowledge
        self._source = passage.concept
        self._language = passage.language
        self._anchors: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
        self._windows: dict[int, list[int]] = {}
        for language, anchor, target, words in passage.contributions:
            self._anchors[language, anchor].add(target)
            if target != RED_LINK:
                self._windows.setdefault(target, []).extend(
                    words if language == passage.language else ()
                )
        self.vanished = {RED_LINK, passage.concept, *hidden}
        self.targets = knowledge.concepts(self._windows, passage.language)
        for number, concept in self.targets.items():
            header = concept.header()
            if not header[Header.ARTICLES] and header[Header.REFERRERS] <= 1:
                self.vanished.add(number)
        self._reduced: dict[int, Concept] = {}

    def has_text(self, language: str) -> bool:
        return self._knowledge.has_text(language)

    def names(self, keys: Iterable[str]) -> dict[str, list[Name]]:
        return {
            key: [name for name in map(self._name, names) if name.meanings]
            for key, names in self._knowledge.names(keys).items()
        }

    def concepts(self, numbers: Iterable[int], language: str) -> dict[int, Concept]:
        concepts = self._knowledge.concepts(numbers, language)
        for number in concepts.keys() & self._windows.keys():
            if number not in self._reduced:
                self._reduced[number] = self._concept(concepts[number])
            concepts[number] = self._reduced[number]
        return concepts

    def _name(self, name: Name) -> Name:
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
        vanished = self.vanished
        return Name(language, text, linked, found, [m for m in meanings if m[0] not in vanished])

    def _concept(self, concept: Concept) -> Concept:
        header, sections = concept.header(), concept.sections()
        header[Header.IN_DEGREE] = max(header[Header.IN_DEGREE] - 1, 0)
        for section in (Section.IN_LINKS, Section.OUT_LINKS):
            sections[section] = sections[section][sections[section] != self._source]
        article, windows = PackedWords.from_bytes(concept.words)
        own = np.array(sorted(self._windows[concept.number]), np.uint32)
        counts = counts_of(windows) - contains(own, words_of(windows))
        words = PackedWords(article, entries_of(words_of(windows), counts)[counts > 0]).to_bytes()
        return replace(concept, profile=profile_of(header, sections), words=words)


class NamesOnly:
    """The graph as a language sees it that has only a lexicon: titles, with no counts or words.

    Many a name is the same in both languages, so some keep their counts as another language's.
    """

    def __init__(self, lookup: Lookup, language: str) -> None:
        self._lookup = lookup
        self._language = language

    def has_text(self, language: str) -> bool:
        return False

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
