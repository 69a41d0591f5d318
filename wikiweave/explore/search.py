"""Find concepts by the beginning of a name, by its words, or by what was meant."""

from collections.abc import Iterator

from wikiweave.cypher.queries import explore
from wikiweave.cypher.queries.titles import concepts_by_id, concepts_by_title
from wikiweave.documents.references import read_address
from wikiweave.errors import NotFoundError
from wikiweave.explore.matching import LONGEST_KEY, Match, key_of, matches
from wikiweave.explore.models import Among, Hit, Search, Summary
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.concepts import Concept

_PAGED = 100  # names that are looked up for a list in pages, the same for each page


def search(
    view: View,
    text: str,
    limit: int,
    offset: int = 0,
    *,
    exact: bool | None = None,
    among: Among = "concepts",
) -> Search:
    if key := key_of(text):
        breadth = max(limit, _PAGED) if offset or exact is not None or among == "groups" else limit
        found = matches(view, text, breadth, among)
    else:
        best_known = [] if among == "groups" else view.best_known().tolist()
        found = [Match(number, 0, "", view.language, exact=False) for number in best_known]
    namesakes = sum(match.exact for match in found)
    found = [match for match in found if exact in (None, match.exact)]
    if exact:
        found.sort(key=lambda match: (not isinstance(match.target, str), -(match.prior or 0)))
    return Search(
        hits=list(_hits(view, found[offset : offset + limit], among != "concepts")),
        namesakes=namesakes,
        more=len(found) > offset + limit,
        cypher=explore.shown("search", key=key),
    )


def _hits(view: View, found: list[Match], groups: bool) -> Iterator[Hit]:
    targets = [match.target for match in found]
    concepts: dict[int | str, Concept] = {
        concept.number: concept for concept in view.by_number(t for t in targets if type(t) is int)
    }
    concepts.update(view.by_id(target for target in targets if isinstance(target, str)))
    summaries = dict(zip(concepts, view.summaries([*concepts.values()]), strict=True))
    ids = [summary.id for summary in summaries.values()]
    lists = {g.id: view.group(g) for g in explore.groups(view.graph, lists=ids)} if groups else {}
    for match in found:
        if isinstance(match.target, explore.Group):
            summary = Summary(**dict(view.group(match.target)), abstract=None)
        elif match.target in summaries:  # an own one may have been removed meanwhile
            summary = summaries[match.target]
            summary = summary.model_copy(update=dict(lists.get(summary.id, {})))
        else:
            continue
        yield Hit(
            **dict(summary),
            name=match.name or summary.title,
            language=match.language,
            exact=match.exact,
            prior=match.prior,
        )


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
    raise NotFoundError(f"The graph has no concept named {name[:LONGEST_KEY]!r}. {remedy}")


def _readings(view: View, name: str) -> Iterator[str]:
    address = read_address(name)
    yield from concepts_by_id(view.graph, [address.get("wikidata", name)]).values()
    wiki, _, title = name.partition(":")
    for named, asked in ((address.get("wiki"), address.get("title", name)), (wiki, title)):
        targets = concepts_by_title(view.graph, [asked]).get(asked, []) if asked else []
        targets.sort(key=lambda target: target.wiki not in view.wikis)
        yield from (target.concept for target in targets if named in (None, target.wiki))
