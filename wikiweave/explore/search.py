"""Find concepts by the beginning of a name, by its words, or by what was meant."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Source
from wikiweave.cypher.queries import explore
from wikiweave.cypher.queries.titles import concepts_by_id, concepts_by_title
from wikiweave.documents.references import read_address
from wikiweave.errors import NotFoundError
from wikiweave.explore.models import Hit, Search
from wikiweave.explore.view import View
from wikiweave.language.folding import name_key
from wikiweave.linker.knowledge.concepts import Concept

# A name that fits better wins against one that is used about e to this power times as much.
_EXACT, _BEGINNING, _WORDS, _SPELLING = 3.0, 0.0, -0.5, -20.0
_OWN = 8.0
_STRAY_LANGUAGE = -5.0  # one that only some language links are in
_MERE_USE = Source.ANCHOR | Source.DISAMBIGUATION
_LONGEST_KEY = 300


class _Match(NamedTuple):
    score: float
    key: str
    name: str
    language: str | None
    prior: float | None


def search(view: View, text: str, limit: int) -> Search:
    key = name_key(text)[:_LONGEST_KEY]
    found = _matches(view, key, limit) if key else _most_linked(view, limit)
    summaries = view.summaries([concept for concept, _ in found])
    hits = [
        Hit(
            **dict(summary),
            name=match.name,
            language=match.language,
            exact=bool(key) and match.key == key,
            prior=match.prior,
        )
        for summary, (_, match) in zip(summaries, found, strict=True)
    ]
    return Search(hits=hits, cypher=explore.shown("search", key=key))


def resolve(view: View, name: str) -> Concept:
    """The concept with that id, address or title; else the commonest meaning of that name."""
    for id_ in _readings(view, name.strip()):
        if concept := view.by_id([id_]).get(id_):
            return concept
    hits = search(view, name, 20).hits if name.strip() else []
    if namesakes := [hit for hit in hits if hit.exact]:
        id_ = max(namesakes, key=lambda hit: hit.prior or 0).id
        return view.by_id([id_])[id_]
    remedy = "Check the spelling, or load a wiki that has it."
    if hits:
        remedy = f"Did you mean {' or '.join(repr(hit.title) for hit in hits[:3])}?"
    raise NotFoundError(f"The graph has no concept named {name[:_LONGEST_KEY]!r}. {remedy}")


def _readings(view: View, name: str) -> Iterator[str]:
    address = read_address(name)
    yield from concepts_by_id(view.graph, [address.get("wikidata", name)]).values()
    wiki, _, title = name.partition(":")
    for named, asked in ((address.get("wiki"), address.get("title", name)), (wiki, title)):
        targets = concepts_by_title(view.graph, [asked]).get(asked, []) if asked else []
        targets.sort(key=lambda target: target.wiki not in view.wikis)
        yield from (target.concept for target in targets if named in (None, target.wiki))


def _matches(view: View, key: str, limit: int) -> list[tuple[Concept, _Match]]:
    index = view.knowledge.index
    fits = dict.fromkeys(index.containing(key, np.empty(0, np.uint32), limit), _WORDS)
    fits |= dict.fromkeys(index.starting_with(key, 2 * limit), _BEGINNING)
    if not fits:
        fits = {near: _SPELLING * (1 - alike) for near, alike in index.spelled_like(key, limit)}
    fits[key] = _EXACT

    best: dict[int, _Match] = {}
    for number, match in _meanings(view, fits):
        if number not in best or match.score > best[number].score:
            best[number] = match
    numbers = sorted(best, key=lambda number: (-best[number].score, number))[:limit]
    found = [(concept, best[concept.number]) for concept in view.by_number(numbers)]

    if own := explore.own_names(view.graph, key, limit):
        concepts = view.by_id(id_ for *_, id_ in own)
        for own_key, language, text, id_ in own:
            score = _OWN + _EXACT * (own_key == key)
            if id_ in concepts:  # it may have been removed meanwhile
                found.append((concepts[id_], _Match(score, own_key, text, language, None)))
    found.sort(key=lambda pair: -pair[1].score)
    firsts: dict[str, tuple[Concept, _Match]] = {}
    for concept, match in found:
        firsts.setdefault(concept.id, (concept, match))
    return list(firsts.values())[:limit]


def _meanings(view: View, fits: dict[str, float]) -> Iterator[tuple[int, _Match]]:
    languages = {*view.knowledge.languages(), view.language}
    for key, names in view.knowledge.names(fits).items():
        links: Counter[int] = Counter()
        for name in names:
            for number, count, _ in name.meanings:
                links[number] += count
        total = links.total()
        for name in names:
            for number, count, sources in name.meanings:
                # A title stands for all links to its concept, an anchor only for its own.
                is_title = bool(sources & ~_MERE_USE)
                use = links[number] + (0.25 * (view.degrees[number] + 4) if is_title else 0)
                score = fits[key] + math.log(use + 0.5) - (0 if is_title else 2 / (count + 0.5))
                score += _STRAY_LANGUAGE * (name.language not in languages)
                # Of one concept's spellings, the reader's and the commonest is shown.
                score += 0.2 * (name.language == view.language) + 0.1 * count / (count + 1)
                prior = round(links[number] / total, 4) if total else None
                yield number, _Match(score, key, name.text, name.language, prior)


def _most_linked(view: View, limit: int) -> list[tuple[Concept, _Match]]:
    return [
        (concept, _Match(0, "", concept.title_in(view.wikis), view.language, None))
        for concept in view.by_number(view.best_known()[:limit])
    ]
