"""The long lists of a concept or a group, a page at a time."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from wikiweave.cypher.queries import explore
from wikiweave.documents.shortening import beginning, ending
from wikiweave.errors import NotFoundError
from wikiweave.explore.models import Excerpt, Listing, Node
from wikiweave.explore.view import View
from wikiweave.linker.arrays import Ints
from wikiweave.linker.knowledge.concepts import Concept

T = TypeVar("T")

MOST_MEMBERS = 4_000
"""So many of a group's members are read, to put the most linked first."""

GROUP_KINDS = {"categories": "category", "portals": "portal", "lists": "list"}

_AROUND = 80  # characters on each side of a mention


def groups(
    view: View, concept: Concept, page: explore.Page, kind: str, offset: int, limit: int
) -> tuple[int, list[Node]]:
    first = [group for group in page.groups if group.kind == kind]
    total = page.lists if kind == "list" else len(first)

    def later(offset: int, limit: int) -> list[explore.Group]:
        return explore.later_lists(view.graph, concept.id, offset, limit)

    return total, list(map(view.group, _window(first, later, total, offset, limit)))


def documents(view: View, concept: Concept, offset: int, limit: int) -> tuple[int, list[Excerpt]]:
    total, rows = explore.documents(view.graph, concept.id, offset, limit, _AROUND + 1)
    return total, [
        Excerpt(
            key=key,
            document=id_,
            start=start,
            before=ending(before or "", _AROUND),
            mention=mention or "",
            after=beginning(after or "", _AROUND),
        )
        for key, id_, start, before, mention, after in rows
    ]


def related(view: View, concept: Concept, offset: int, limit: int) -> tuple[int, list[Node]]:
    total, ids = explore.related(view.graph, concept.id, offset, limit)
    found = view.by_id(ids)
    return total, [view.node(found[id_]) for id_ in ids if id_ in found]


def of_concept(view: View, concept: Concept, part: str, offset: int, limit: int) -> Listing:
    items: list[Node] | list[Excerpt]
    if part == "documents":
        total, items = documents(view, concept, offset, limit)
    elif part == "related":
        total, items = related(view, concept, offset, limit)
    else:
        total, items = groups(view, concept, view.page(concept), GROUP_KINDS[part], offset, limit)
    return Listing(total=total, items=items)


def of_group(view: View, id_: str, part: str, offset: int, limit: int) -> Listing:
    if part != "members":
        below = part == "subcategories"
        total, nearby = explore.nearby_categories(view.graph, id_, offset, limit, below=below)
        if not total:
            first_members(view, id_)  # which tells an id that is no group's
        return Listing(total=total, items=list(map(view.group, nearby)))
    found, first = first_members(view, id_)

    def later(offset: int, limit: int) -> list[int]:
        known = found.numbers[MOST_MEMBERS:]
        return explore.later_members(view.graph, id_, MOST_MEMBERS, known, offset, limit)

    numbers = _window(first.tolist(), later, found.group.size, offset, limit)
    return Listing(total=found.group.size, items=list(map(view.node, view.by_number(numbers))))


def first_members(view: View, id_: str, categories: int = 0) -> tuple[explore.Members, Ints]:
    """A group, and the numbers of the members that were read, the most linked first."""
    known = view.best_known().tolist()
    if not (found := explore.members(view.graph, id_, MOST_MEMBERS, known, categories)):
        raise NotFoundError(
            f"The graph has no category, portal or list with the id {id_[:300]!r}. "
            "A concept's page gives the ids of its own."
        )
    numbers = np.unique(np.array(found.numbers, np.int64))
    return found, view.most_linked(numbers, len(numbers))


def _window(
    first: list[T], later: Callable[[int, int], list[T]], total: int, offset: int, limit: int
) -> list[T]:
    """Of a list whose `first` items are ranked, and whose others come as Neo4j stores them."""
    items = first[offset : offset + limit]
    if len(items) < limit and max(offset, len(first)) < total:
        items += later(max(offset - len(first), 0), limit - len(items))
    return items
