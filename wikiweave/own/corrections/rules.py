"""What a set of corrections does to the mentions of one text."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from xxhash import xxh3_128_hexdigest

from wikiweave.cypher.queries.corrections import Correction, Place, Target
from wikiweave.documents.model import Document
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.clustering.preclusters import cluster_key
from wikiweave.own.revisions import BLANK, Span

Placed = Sequence[tuple[Place, Correction]]

_LONGEST_ACRONYM = 3  # `US` and `WHO` are not `Us` and `Who`; `OSLO` is `Oslo`


class Answer(NamedTuple):
    """What the linker said of a mention."""

    target: str | None = None  # None for a NIL in a job without clusters
    is_nil: bool = True
    type: str | None = None


@dataclass
class Fix:
    """What is to be said instead."""

    numbers: list[int] = field(default_factory=list)  # of the corrections that made it
    removed: bool = False
    target: Target | None = None  # None keeps the answer
    type: str | None = None
    is_sure: bool = False  # whether a user has said what the mention means

    def type_for(self, answer: Answer | None) -> str:
        before, target = answer and answer.type, self.target
        if target and not target.is_cluster and target.id != (answer and answer.target):
            before = target.type
        return self.type or before or (target and target.type) or "other"


def spelling(name: str) -> str:
    """What the mentions of one name share. Unlike a `name_key`, it tells `C#` from `C`."""
    name = " ".join(name.split())
    return name if name.isupper() and len(name) <= _LONGEST_ACRONYM else name.lower()


def digest_of(text: str) -> str:
    return xxh3_128_hexdigest(text.encode())


class Finder:
    """Finds names as whole words, in time that does not grow with the number of names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)  # by their words
        self._sizes: defaultdict[str, set[int]] = defaultdict(set)  # in words, by the first
        for name in sorted(set(names), key=lambda name: (-len(name), name)):
            if words := tuple(word.lower() for word in TOKEN.findall(name)):
                self._names[words].append(name)
                self._sizes[words[0]].add(len(words))

    def __call__(self, text: str) -> Iterator[Span]:
        tokens = list(TOKEN.finditer(text)) if self._names else []
        words, done = [token[0].lower() for token in tokens], 0
        for at, word in enumerate(words):
            for size in sorted(self._sizes[word], reverse=True) if word in self._sizes else ():
                for name in self._names.get(tuple(words[at : at + size]), ()):
                    lead, pattern = _pattern_of(name)
                    start = tokens[at].start() - lead
                    found = pattern.match(text, start) if start >= done else None
                    if found and not _is_in_word(text, found.end()):
                        done = found.end()
                        yield found.span()


@lru_cache(20_000)
def _pattern_of(name: str) -> tuple[int, re.Pattern[str]]:
    """With the number of signs before its first word, as in `.NET`."""
    flags = re.IGNORECASE if " " in name else re.NOFLAG
    pattern = re.compile(r"\s+".join(map(re.escape, name.split())), flags)
    return next(TOKEN.finditer(name)).start(), pattern


def _is_in_word(text: str, offset: int) -> bool:
    token = TOKEN.match(text, offset - 1, offset + 1)
    return token is not None and token.end() > offset


class Rules:
    """A correction of a place comes before one of a name; else the later one wins."""

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self.standing = list(corrections)
        self._by_name: defaultdict[str, list[Correction]] = defaultdict(list)
        self._by_key: defaultdict[str, list[tuple[Place, Correction]]] = defaultdict(list)
        self._by_digest: defaultdict[str | None, list[tuple[Place, Correction]]] = defaultdict(list)
        self._merges: dict[str, Correction] = {}
        self._merged_names: dict[str, str] = {}
        for correction in self.standing:
            if correction.name is not None:
                self._by_name[spelling(correction.name)].append(correction)
            if correction.action == "merge" and (source := correction.source):
                self._merges[source.id] = correction
                self._merged_names |= dict.fromkeys(source.keys, source.id)
            for place in correction.places:
                self._by_key[place.key].append((place, correction))
                self._by_digest[place.digest].append((place, correction))
        self._finder = Finder(each.name for each in self.standing if each.finds and each.name)

    def in_saved(self, key: str) -> Placed:
        return self._by_key.get(key, ())

    def in_unsaved(self, document: Document) -> Placed:
        """Those of a saved document with this text, unless the id says that it is another."""
        if not self._by_digest:
            return ()
        name = PurePath(str(document.id)).name  # a file's path has many spellings
        return [
            (place, correction)
            for place, correction in self._by_digest.get(digest_of(document.text), ())
            if document.id in BLANK or PurePath(place.document).name == name
        ]

    def merges_from(self, id_: str | None) -> list[Correction]:
        """The merges that lead on from a concept or cluster, one after the other."""
        path: dict[str, Correction] = {}
        while id_ in self._merges and id_ not in path:
            path[id_] = merge = self._merges[id_]
            id_ = merge.target and merge.target.id
        return list(path.values())

    def merged(self, id_: str | None) -> str | None:
        merges = self.merges_from(id_)
        return merges[-1].target.id if merges and merges[-1].target else id_

    def fixes(
        self, text: str, answers: Mapping[Span, Answer], placed: Placed, *, adds: bool = True
    ) -> dict[Span, Fix]:
        """A span that is not among the answers is a mention to add."""
        local: defaultdict[Span, list[Correction]] = defaultdict(list)
        for place, correction in placed:
            if text[place.start : place.end] == place.text:
                local[place.start, place.end].append(correction)
        named = self._named(text, answers)
        fixes = {
            span: self._fix(text[slice(*span)], answer, named[span], local.get(span, ()))
            for span, answer in answers.items()
        }
        if adds:
            self._add_marked(text, fixes, local)
            self._add_found(text, fixes, local)
        return {span: fix for span, fix in fixes.items() if fix.numbers}

    def _of_name(self, name: str) -> list[Correction]:
        return self._by_name.get(spelling(name), [])

    def _named(self, text: str, answers: Mapping[Span, Answer]) -> dict[Span, list[Correction]]:
        """A surname follows the full name that the linker took it for."""
        named = {span: self._of_name(text[slice(*span)]) for span in answers}
        followed: dict[tuple[str | None, str], list[Correction]] = {}
        for span, corrections in named.items():
            answer = answers[span]
            if corrections and (answer.is_nil or answer.type == "person"):
                words = spelling(text[slice(*span)]).split()
                kept = [each for each in corrections if each.action != "ignore"]
                for n in range(1, len(words)):
                    for part in (words[:n], words[n:]):
                        followed[answer.target, " ".join(part)] = kept
        for span, answer in answers.items() if followed else ():
            short = spelling(text[slice(*span)])
            # Its own corrections come last and win, but may be meant for another answer.
            named[span] = [*followed.get((answer.target, short), ()), *named[span]]
        return named

    def _fix(
        self, name: str, answer: Answer, named: Sequence[Correction], local: Sequence[Correction]
    ) -> Fix:
        # A correction of a name counts at the place where it was made, until another follows it.
        here = [each for each in local if each.name is None]
        if named and here and any(each.number == named[-1].number for each in local):
            here, named = sorted([*here, named[-1]], key=lambda each: each.number), named[:-1]
        fix, present, is_nil = Fix(), answer.target, answer.is_nil
        for correction in (*named, *here):
            source, target = correction.source, correction.target
            if source and not self._is_answer(source, present, answer.target):
                continue
            fix.numbers.append(correction.number)
            fix.type = correction.type or fix.type
            if correction.action != "type":
                fix.removed, fix.is_sure = correction.action == "ignore", True
            keeps_cluster = correction.action == "unknown" and is_nil and present
            if target and not keeps_cluster:
                fix.target, present, is_nil = target, target.id, target.is_cluster
        if present is None and self._merged_names:
            present = self._merged_names.get(cluster_key(name))
        merges = self.merges_from(present)
        for merge in merges:
            fix.numbers.append(merge.number)
            fix.target = merge.target
            fix.is_sure |= merge.target is not None and not merge.target.is_cluster
        if merges and fix.target and fix.target.is_cluster:
            fix.type = fix.type or self._type_of(fix.target)
        return fix

    def _type_of(self, cluster: Target) -> str | None:
        """What was saved, unless its name has been given another since."""
        retyped = [each.type for each in self._of_name(cluster.name) if each.type]
        return retyped[-1] if retyped else cluster.type

    def _is_answer(self, source: Target, present: str | None, linkers: str | None) -> bool:
        if present is None:
            return source.is_cluster
        return self.merged(source.id) in (self.merged(present), self.merged(linkers))

    def _add_marked(
        self, text: str, fixes: dict[Span, Fix], local: Mapping[Span, list[Correction]]
    ) -> None:
        """A span that a user marked pushes out the mentions that it overlaps."""
        marked = {
            span: max(numbers)
            for span, its in local.items()
            if (numbers := [each.number for each in its if each.target])
        }
        for span in marked.keys() - fixes.keys():
            name = text[slice(*span)]
            fix = self._fix(name, Answer(), self._of_name(name), local[span])
            if fix.target and not fix.removed:
                fixes[span] = fix
        for span in sorted(marked, key=marked.__getitem__, reverse=True):
            if span in fixes and not fixes[span].removed:
                for other, fix in fixes.items():
                    if other != span and other[0] < span[1] and span[0] < other[1]:
                        fix.removed = True
                        fix.numbers.append(marked[span])

    def _add_found(
        self, text: str, fixes: dict[Span, Fix], local: Mapping[Span, list[Correction]]
    ) -> None:
        """A name takes the place of the mentions within it, and yields to any other."""
        found = [span for span in self._finder(text) if span not in fixes]
        kept = sorted(span for span, fix in fixes.items() if not fix.removed) if found else []
        starts, ends = [start for start, _ in kept], sorted(end for _, end in kept)
        for start, end in found:
            within = kept[bisect_right(ends, start) : bisect_left(starts, end)]
            if any(span in local or span[0] < start or span[1] > end for span in within):
                continue
            name = text[start:end]
            if _may_be_a_word(text, start, name):
                continue
            fix = self._fix(name, Answer(), self._of_name(name), local.get((start, end), ()))
            if fix.target and not fix.removed:
                fixes[start, end] = fix
                for span in within:
                    fixes[span] = Fix(list(fix.numbers), removed=True)


def _may_be_a_word(text: str, start: int, name: str) -> bool:
    """Like `Will`, where a sentence begins."""
    before = text[max(start - 3, 0) : start].rstrip(", ")[-1:]
    return name.isalpha() and name.istitle() and not before.islower()
