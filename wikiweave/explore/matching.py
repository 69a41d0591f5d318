"""What a typed name may mean, and how well each meaning fits."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.queries import explore
from wikiweave.explore.group_index import groups_like
from wikiweave.explore.models import Among
from wikiweave.explore.view import View
from wikiweave.language.folding import name_key

# A name that fits better wins against one that is used about e to this power times as much.
_EXACT, _BEGINNING, _WORDS, _SPELLING = 3.0, 0.0, -0.5, -20.0
_OWN = 8.0
_GROUP = -1.0
_OTHER_SIGNS = -20.0
_STRAY_LANGUAGE = -5.0  # one that only some language links are in
_MERE_USE = frozenset(["anchor", "disambiguation"])
_SIGNS = re.compile(r"[#+*!$%@=♭−]|(?<=\w)--(?!\w)")
_NAMESPACE = re.compile(r"(?i)\s*(category|portal)\s*:")

LONGEST_KEY = 300


class Match(NamedTuple):
    target: int | str | explore.Group  # a concept's number, the id of an own one, or a group
    score: float
    name: str
    language: str | None
    exact: bool
    prior: float | None = None


class _Name(NamedTuple):
    text: str
    language: str
    meanings: list[tuple[int, int, list[str]]]  # a concept's number, its count, its sources


def key_of(text: str) -> str:
    return name_key(text)[:LONGEST_KEY]


def _signs(name: str) -> str:
    """What tells `C`, `C#` and `C++` apart, which have one key."""
    return "".join(_SIGNS.findall(unicodedata.normalize("NFKC", name).replace("♯", "#")))


def matches(view: View, text: str, limit: int, among: Among) -> list[Match]:
    """All namesakes, and about `limit` others or more; the best first."""
    key, signs = key_of(text), _signs(text)
    found: list[Match] = []
    if among != "groups":
        found += [*_concepts(view, key, signs, limit), *_own(view, key, limit)]
    if among != "concepts":
        found += _groups(view, text, limit)
    # Someone who types `Yahoo` means `Yahoo!` if nothing is called just that.
    is_spelt = any(match.exact and _signs(match.name) == signs for match in found)
    for number, match in enumerate(found):
        own = _signs(match.name)
        if not own.startswith(signs) or (is_spelt and match.exact and own != signs):
            penalty = _OTHER_SIGNS if signs else -_EXACT
            exact = match.exact and not is_spelt
            found[number] = match._replace(score=match.score + penalty, exact=exact)
    return _best_of_each(found)


def _best_of_each(found: list[Match]) -> list[Match]:
    best: dict[object, Match] = {}
    for match in sorted(found, key=lambda match: -match.score):
        target = match.target[:2] if isinstance(match.target, explore.Group) else match.target
        first = best.setdefault(target, match)
        if match.exact and not first.exact:  # a namesake is one, whatever else it is called
            best[target] = match._replace(score=first.score)
    return sorted(best.values(), key=lambda match: (-match.score, str(match.target)))


def _concepts(view: View, key: str, signs: str, limit: int) -> Iterator[Match]:
    index = view.knowledge.index
    fits = dict.fromkeys(index.containing(key, np.empty(0, np.uint32), limit), _WORDS)
    fits |= dict.fromkeys(index.starting_with(f"{key} " if signs else key, 2 * limit), _BEGINNING)
    if not fits:
        fits = {near: _SPELLING * (1 - alike) for near, alike in index.spelled_like(key, limit)}
    fits[key] = _EXACT
    languages = {*view.knowledge.languages(), view.language}

    # The linker's cache keeps only the commonest meanings of a name, so this reads them itself.
    names = defaultdict(list)
    for found, language, text, _, _, meanings in view.knowledge.reader.names(list(fits)):
        names[found].append(_Name(text, language, meanings))
    for found, spellings in names.items():
        by_signs: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for name in spellings:
            by_signs[_signs(name.text)].update({number: n for number, n, _ in name.meanings})
        for name in spellings:
            links = by_signs[_signs(name.text)]
            total = links.total()
            for number, count, sources in name.meanings:
                # A title stands for all links to its concept, an anchor only for its own.
                is_title = not _MERE_USE.issuperset(sources)
                use = links[number] + (0.25 * (view.degrees[number] + 4) if is_title else 0)
                score = fits[found] + math.log(use + 0.5) - (0 if is_title else 2 / (count + 0.5))
                score += _STRAY_LANGUAGE * (name.language not in languages)
                # Of one concept's spellings, the reader's and the commonest is shown.
                score += 0.2 * (name.language == view.language) + 0.1 * count / (count + 1)
                prior = round(links[number] / total, 4) if total else None
                yield Match(number, score, name.text, name.language, found == key, prior)


def _own(view: View, key: str, limit: int) -> Iterator[Match]:
    for found, language, text, id_ in explore.own_names(view.graph, key, limit):
        yield Match(id_, _OWN + _EXACT * (found == key), text, language, found == key)


def _groups(view: View, text: str, limit: int) -> Iterator[Match]:
    """`Category:Rivers` asks for categories alone, and puts them before all concepts."""
    namespace = _NAMESPACE.match(text)
    if not (key := key_of(text[namespace.end() :] if namespace else text)):
        return
    languages = {wiki.wiki: wiki.language for wiki in view.knowledge.build.wikis}
    for group in groups_like(view.knowledge, key, limit):
        if namespace and namespace[1].lower() != group.kind:
            continue
        for wiki, _, title in (entry.partition(":") for entry in group.titles):
            if f" {key}" in f" {(found := name_key(title))}":
                fit = _EXACT if found == key else _BEGINNING if found.startswith(key) else _WORDS
                score = fit + math.log(0.25 * group.size + 1) + (_OWN if namespace else _GROUP)
                score += 0.2 * (wiki in view.wikis)
                yield Match(group, score, title, languages.get(wiki), found == key)
