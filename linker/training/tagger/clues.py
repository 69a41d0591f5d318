"""What the wiki's statistics say of the words of some articles, for the rules that label them."""

from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, Floats
from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.tagger.features import Evidence, Usage
from wikiweave.linker.mentions.tagger.words import Case, Gap, Words, spelling_of
from wikiweave.linker.training.tagger.marks import OTHER, UNSURE, Known

NAMING_RATE = (
    0.25  # the keyphraseness that makes a name of type `other` where there are no capitals
)
LEAST_RATE = 0.04  # below it are the months and days, which have capitals but few links

_SURE_SHARE = 0.8  # of a name's links that go to one type
_LEAST_LINKS = 2
_ATTRIBUTIVE_SHARE = 0.55


class Name(NamedTuple):
    first: int
    last: int  # the word after it
    kind: int
    known: Known = Known.FULLY

    @property
    def size(self) -> int:
        return self.last - self.first


class Entry(NamedTuple):
    """A run of words as the gazetteer has it."""

    kind: int = UNSURE  # unless several links agree
    is_proper: bool = True  # linked with a capital more often than without
    keyphraseness: float = 1.0
    is_title: bool = False


def _is_attributive(usage: Floats) -> Flags:
    _, _, alone, before_content = usage.T
    is_attributive: Flags = before_content > _ATTRIBUTIVE_SHARE * alone + 1
    return is_attributive


class Clues:
    """Lists with an item for each word. The words are of one language."""

    def __init__(self, words: Words, evidence: Evidence, usage: Usage) -> None:
        self._usage, self._language = usage, words.excerpts[0].language
        self.strings, self.tags = words.strings, words.tags
        self.cases: list[int] = words.records["case"].tolist()
        self.terms: list[int] = words.records["term"].tolist()
        self.gaps: list[int] = [*words.before["kind"].tolist(), Gap.BREAK]
        self.capitals: list[bool] = words.capitals.tolist()
        self.opens: list[bool] = words.opens.tolist()

        lower, capital, alone, _ = evidence.usage.T
        is_attributive = _is_attributive(evidence.usage)
        self.often_lower: list[bool] = (lower > 0.15 * capital + 1).tolist()
        self.mostly_lower: list[bool] = (lower > capital).tolist()
        self.attributive: list[bool] = is_attributive.tolist()

        firsts, lasts, entries = evidence.matches
        linked, shares = entries[:, Column.LINKED], entries[:, SHARES]
        rates = linked / (entries[:, Column.FOUND] + 1)
        is_proper = (linked >= entries[:, Column.LOWER_LINKED]) & (entries[:, Column.NATIVE] > 0)
        is_sure = is_proper & (linked >= _LEAST_LINKS) & (shares.max(axis=1) >= _SURE_SHARE)
        kinds = np.where(is_sure, shares.argmax(axis=1), UNSURE)
        columns = (kinds, is_proper, rates, entries[:, Column.POPULARITY] > 0)
        spans = zip(firsts.tolist(), lasts.tolist(), strict=True)
        rows = map(Entry, *(column.tolist() for column in columns))
        self.entries = dict(zip(spans, rows, strict=True))

        stands_alone = (alone > np.maximum(0.6 * capital, 100)) & ~is_attributive
        may_be_calendar = stands_alone & (words.records["case"] == Case.TITLE)
        seldom_linked = (lasts - firsts == 1) & (rates < LEAST_RATE) & (shares[:, OTHER] > 0.6)
        self._calendar = set(firsts[seldom_linked & may_be_calendar[firsts]].tolist())

    def is_date(self, first: int, last: int) -> bool:
        capitals = [word for word in range(first, last) if self.capitals[word]]
        return bool(capitals) and self._calendar.issuperset(capitals)

    def is_honorific(self, word: int) -> bool:
        """Like `President` or `Dr.`, before a name."""
        is_abbreviated = self.gaps[word + 1] == Gap.STOP and len(self.strings[word]) <= 4
        return self.often_lower[word] or (is_abbreviated and self.cases[word] == Case.TITLE)

    def is_adjective(self, word: int) -> bool:
        """Like `Roman`, or `Romans`."""
        if self.cases[word] != Case.TITLE:
            return False
        if self.attributive[word] or not self.strings[word].endswith("s"):
            return self.attributive[word]
        singular = np.array([spelling_of(self.strings[word][:-1], self._language)], np.uint32)
        return bool(_is_attributive(self._usage.of(singular))[0])

    def may_end_a_name(self, word: int) -> bool:
        return self.capitals[word] or self.cases[word] in (Case.DIGITS, Case.NONE)
