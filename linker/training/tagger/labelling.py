"""Mark the names of an article: its links, their later mentions, and other well-known names.

Editors link a name once, and many never. So a capital that nothing explains is marked as unsure.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import SHARES, Fact
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import Evidence, Usage
from wikiweave.linker.mentions.tagger.words import Case, Gap, Words
from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.training.tagger.marks import (
    COMMON,
    ORGANISATION,
    OTHER,
    PERSON,
    PLACE,
    UNSURE,
    Known,
    Mark,
    Marked,
)

_LONGEST = 10  # words
_SURE_SHARE = 0.8  # of a name's links that go to one type
_LEAST_LINKS = 2
_NAMING_RATE = 0.25  # the keyphraseness that makes a name where capitals say nothing
_CALENDAR_RATE = 0.04  # that of the months and days, which have capitals but few links
_ATTRIBUTIVE_SHARE = 0.55
_POSSESSIVES = ("'s", "’s")


class Target(NamedTuple):
    title: str
    type: int  # UNSURE for a red link


class Article(NamedTuple):
    text: str
    language: str
    subject: Target
    links: list[tuple[int, int, Target]]


class _Name(NamedTuple):
    first: int
    last: int
    kind: int
    known: Known = Known.FULLY


def mark_names(articles: Sequence[Article], knowledge: Knowledge, usage: Usage) -> list[Marked]:
    words = Words([Excerpt(article.text, article.language, None) for article in articles])
    labeller = _Labeller(words, Evidence.of(words, knowledge, usage))
    return [labeller.mark(number, article) for number, article in enumerate(articles)]


class _Labeller:
    def __init__(self, words: Words, evidence: Evidence) -> None:
        self._words, self._strings = words, words.strings
        self._cases: list[int] = words.records["case"].tolist()
        self._terms: list[int] = words.records["term"].tolist()
        self._gaps: list[int] = [*words.before["kind"].tolist(), Gap.BREAK]
        self._capitals: list[bool] = words.capitals.tolist()
        self._opens: list[bool] = words.opens.tolist()

        lower, capital, alone, attributive = evidence.usage.T
        self._often_lower: list[bool] = (lower > 0.15 * capital + 1).tolist()
        self._mostly_lower: list[bool] = (lower > capital).tolist()
        is_attributive = attributive > _ATTRIBUTIVE_SHARE * alone + 1
        self._attributive: list[bool] = is_attributive.tolist()

        firsts, lasts, entries = evidence.matches
        linked, shares = entries[:, Fact.LINKED], entries[:, SHARES]
        rates = linked / (entries[:, Fact.FOUND] + 1)
        is_proper = (linked >= entries[:, Fact.LOWER_LINKED]) & (entries[:, Fact.NATIVE] > 0)
        is_sure = (
            is_proper & (shares.max(axis=1, initial=0) >= _SURE_SHARE) & (linked >= _LEAST_LINKS)
        )
        # What a name is of; then whether to trust that where nobody has linked it.
        self._entries = {
            (first, last): (kind if sure else UNSURE, proper, rate, title)
            for first, last, kind, sure, proper, rate, title in zip(
                firsts.tolist(), lasts.tolist(), shares.argmax(axis=1).tolist(), is_sure.tolist(),
                is_proper.tolist(), rates.tolist(), (entries[:, Fact.POPULARITY] > 0).tolist(),
                strict=True,
            )
        }  # fmt: skip
        is_calendar = (lasts - firsts == 1) & (rates < _CALENDAR_RATE) & (shares[:, OTHER] > 0.6)
        is_calendar &= (alone[firsts] > np.maximum(0.6 * capital[firsts], 100)) & ~is_attributive[
            firsts
        ]
        is_calendar &= words.records["case"][firsts] == Case.TITLE
        self._calendar = set(firsts[is_calendar].tolist())

    def mark(self, number: int, article: Article) -> Marked:
        low, high = self._words.offsets[number : number + 2].tolist()
        self._nouns = article.language in CAPITALISE_NOUNS
        self._aliases: dict[tuple[int, ...], _Name] = {}
        self._remember_subject(article)
        linked = []
        for start, end, target in article.links:
            first, last = self._words.covering(number, (start, end))
            if 0 < last - first <= _LONGEST:
                linked += self._link(first, last, target, article.text[start:end])
        for name in linked:
            self._remember(
                self._terms[name.first : name.last], name, self._strings[name.first : name.last]
            )
        names = self._with_unsure(list(self._spread(low, high, linked)))
        marks = [Mark(*self._words.span(first, last), *rest) for first, last, *rest in names]
        return Marked(article.text, article.language, marks)

    def _link(self, first: int, last: int, target: Target, anchor: str) -> list[_Name]:
        """The names in a link's anchor. One that is a mere phrase is left to the other rules."""
        title = name_key(without_qualifier(target.title)).split(" ")
        if anchor.endswith(_POSSESSIVES) and title[-1] != "s" and last - first > 1:
            last -= 1
        key = name_key(" ".join(self._strings[first:last])).split(" ")
        sure_kind, is_proper, rate, _ = self._entries.get((first, last), (UNSURE, True, 1.0, False))
        kind = target.type
        if self._cases[first] == Case.NONE:
            is_name = kind != OTHER or (rate >= _NAMING_RATE and not self._words.tags[first])
            return [
                _Name(
                    first,
                    last,
                    kind if is_name or self._capitals[first] else COMMON,
                    Known.BY_OTHERS,
                )
            ]
        if not any(self._capitals[first:last]):
            return [_Name(first, last, COMMON)] if kind == OTHER else []
        if self._is_date(first, last):
            return [_Name(first, last, COMMON)]
        is_title = key == title
        only_first = not any(self._capitals[first + 1 : last])
        if only_first and kind == OTHER and (self._nouns or not is_proper or last - first > 1):
            # `Steam engine` at the start of a sentence, or `French cuisine`
            return [_Name(first, last, COMMON)] if last - first == 1 else []
        ends_named = self._capitals[last - 1] or self._cases[last - 1] == Case.DIGITS
        if (kind == OTHER or not is_title) and not (self._capitals[first] and ends_named):
            return []
        if not is_title and sure_kind != UNSURE:
            kind = sure_kind  # `France` for the history of France
        if kind == PERSON:
            while last - first > 1 and self._is_title_word(first) and key.pop(0) not in title:
                first += 1
        if last - first == 1 and self._is_adjective(first, key[-1] in title and kind != OTHER):
            kind = ADJECTIVE
        if self._strings[first] == "The" and not is_title and last - first > 1:
            first += 1
        commas = [i for i in range(first + 1, last) if self._gaps[i] in (Gap.COMMA, Gap.OPENER)]
        if commas and kind == PLACE:
            bounds = zip([first, *commas], [*commas, last], strict=True)
            return [_Name(a, b, PLACE, Known.BY_OTHERS) for a, b in bounds]
        return [_Name(first, last, UNSURE if commas else kind, Known.BY_OTHERS)]

    def _is_date(self, first: int, last: int) -> bool:
        return all(i in self._calendar or not self._capitals[i] for i in range(first, last))

    def _is_title_word(self, word: int) -> bool:
        """Like `President` or `Dr.`"""
        abbreviated = self._gaps[word + 1] == Gap.STOP and 1 < len(self._strings[word]) <= 4
        return self._often_lower[word] or (abbreviated and self._cases[word] == Case.TITLE)

    def _is_adjective(self, word: int, is_title: bool) -> bool:
        return self._attributive[word] and self._cases[word] == Case.TITLE and not is_title

    def _remember_subject(self, article: Article) -> None:
        title = without_qualifier(article.subject.title)
        if article.subject.type == PLACE:
            title = title.partition(",")[0]
        words = Words([Excerpt(title, article.language, None)])
        if len(words) and (article.subject.type != OTHER or words.capitals[1:].any()):
            name = _Name(0, 0, article.subject.type, Known.BY_OTHERS)
            self._remember(words.records["term"].tolist(), name, words.strings)

    def _remember(self, terms: list[int], name: _Name, strings: list[str]) -> None:
        """A name, and the shorter forms in which it may come again."""
        if name.kind >= UNSURE:
            return
        self._aliases[tuple(terms)] = name
        short = name._replace(known=Known.FULLY)
        if name.kind == PERSON and 1 < len(terms) <= 4 and not strings[1].islower():
            for i in (0, -1):
                if len(strings[i]) > 2 and not strings[i].isupper():
                    self._aliases.setdefault((terms[i],), short)
        initials = "".join(string[0] for string in strings if string[0].isupper())
        if name.kind == ORGANISATION and len(initials) > 1:
            acronym = Words([Excerpt(initials, "", None)]).records["term"].tolist()
            self._aliases.setdefault(tuple(acronym), short)

    def _spread(self, low: int, high: int, linked: list[_Name]) -> Iterator[_Name]:
        """All names in order, with an unsure one for each capital that is left."""
        links = {name.first: name for name in linked}
        limits = iter([*sorted(links), high])
        limit, word = next(limits), low
        beginnings = {terms[0] for terms in self._aliases}
        while word < high:
            while limit < word:
                limit = next(limits)
            name = links.get(word)
            if name is None and (self._capitals[word] or self._cases[word] == Case.NONE):
                name = self._unlinked(word, limit, self._terms[word] in beginnings)
            if name:
                yield name
            word = name.last if name else word + 1

    def _unlinked(self, first: int, limit: int, may_recur: bool) -> _Name | None:
        is_ordinary = self._mostly_lower[first] and (
            self._opens[first] or self._cases[first] == Case.LETTER
        )
        has_case = self._cases[first] != Case.NONE
        for last in range(min(limit, first + _LONGEST), first, -1):
            if has_case and (not self._capitals[last - 1] and self._cases[last - 1] != Case.DIGITS):
                continue
            if last - first == 1 and (is_ordinary or first in self._calendar):
                return None
            if may_recur and (name := self._aliases.get(tuple(self._terms[first:last]))):
                if all(gap < Gap.COMMA or gap == Gap.STOP for gap in self._gaps[first + 1 : last]):
                    return name._replace(first=first, last=last)
            if (
                (entry := self._entries.get((first, last))) is None
                or self._is_date(first, last)
                and has_case
            ):
                continue
            kind, is_proper, rate, is_title = entry
            if (
                last - first == 1
                and is_proper
                and self._is_adjective(first, is_title and kind in (PERSON, ORGANISATION))
            ):
                return _Name(first, last, ADJECTIVE)
            if not has_case and not self._capitals[first]:
                is_name = (
                    rate >= _NAMING_RATE
                    if kind == OTHER
                    else rate >= _CALENDAR_RATE and last - first + len(self._strings[first]) > 2
                )
                if kind != UNSURE and is_name:
                    return _Name(first, last, kind)
            elif kind != UNSURE and (last - first > 1 or not self._often_lower[first]):
                if self._nouns and kind == OTHER and last - first == 1:
                    return None
                if is_title or not (self._mostly_lower[first] and self._opens[first]):
                    return _Name(first, last, kind)
        if not self._capitals[first] or (self._cases[first] == Case.LETTER and self._opens[first]):
            return None
        return _Name(first, first + 1, UNSURE)

    def _with_unsure(self, names: list[_Name]) -> Iterator[_Name]:
        """Where names stand together, they may be parts of one that nobody linked."""
        runs: defaultdict[int, list[_Name]] = defaultdict(list)
        start = 0
        for i, name in enumerate(names):
            if not i or not self._together(names[i - 1], name):
                start = i
            runs[start].append(name)
        for run in runs.values():
            yield from self._settled(run)

    def _together(self, left: _Name, right: _Name) -> bool:
        if COMMON in (left.kind, right.kind) or self._cases[right.first] == Case.NONE:
            return False
        if left.last == right.first:
            gap = self._gaps[right.first]
            return gap <= Gap.SPACE or (
                gap == Gap.STOP and len(self._strings[left.last - 1]) <= 3 and left.kind == UNSURE
            )
        # `Bank of Ruritania`
        between = self._strings[left.last : right.first] if right.first - left.last <= 2 else []
        return (
            left.kind == UNSURE
            and bool(between)
            and between[0] in ("of", "de", "for", "du", "von", "van")
        )

    def _settled(self, run: list[_Name]) -> Iterator[_Name]:
        last = run[-1]
        if len(run) == 1:
            is_noun = self._nouns and last.kind == UNSURE and self._attributive[last.first]
            if not is_noun:
                yield last
        elif (
            last.kind == PERSON
            and (last.last - last.first > 1 or last.known)
            and all(
                name.kind != PERSON
                and (name.kind < UNSURE or self._is_title_word(name.first) or self._nouns)
                for name in run[:-1]
            )
        ):
            # `British Prime Minister Tony Blair`
            for name in run[:-1]:
                is_title = name.kind == UNSURE or (
                    name.kind == OTHER and self._often_lower[name.last - 1]
                )
                if not is_title:
                    yield name
            yield last
        elif (
            last.kind == PERSON
            and len(run) == 2
            and run[0].kind == UNSURE
            and self._is_title_word(run[0].first)
        ):
            yield last
        elif (
            all(
                name.kind == PERSON or (name.kind == UNSURE and not self._often_lower[name.first])
                for name in run
            )
            and last.kind == PERSON
            and last.last - run[0].first <= 4
        ):
            yield _Name(run[0].first, last.last, PERSON)
        elif all(name.known and name.kind < UNSURE for name in run):
            yield from run
        elif run[0].kind == ADJECTIVE and len(run) == 2 and last.known and last.kind < UNSURE:
            yield from run
        else:
            yield _Name(run[0].first, last.last, UNSURE)
