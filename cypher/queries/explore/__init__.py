"""What the explorer asks of the graph beyond the linker's names and profiles."""

import json
from collections.abc import Iterator, Sequence
from string import Template
from typing import Any, NamedTuple

from wikiweave.cypher.connection import Graph, statement

FIRST_LISTS = 200


class Group(NamedTuple):
    """A category, portal or list."""

    kind: str
    id: str
    name: str
    titles: list[str]
    size: int


class Page(NamedTuple):
    groups: list[Group]
    lists: int  # in all, of which `groups` has the first
    members: int | None  # if it is a list itself
    mentions: int


class Members(NamedTuple):
    group: Group
    numbers: list[int]
    outward: list[Group]  # the categories that it is in, or that a portal covers
    inward: list[Group]  # its subcategories


def page(graph: Graph, id_: str) -> Page:
    for groups, *counts in graph.read(statement(__file__, "page"), id=id_, lists=FIRST_LISTS):
        return Page(_groups(groups), *counts)
    return Page([], 0, None, 0)


def later_lists(graph: Graph, id_: str, offset: int, limit: int) -> list[Group]:
    return _groups(_rows(graph, "later_lists", id=id_, offset=FIRST_LISTS + offset, limit=limit))


def documents(
    graph: Graph, id_: str, offset: int, limit: int, width: int = 0
) -> tuple[int, list[list[Any]]]:
    """Their number; and of some, the key, the id, and the first mention's start and context."""
    return _counted(
        graph, "documents", id=id_, offset=offset, limit=limit, sorted=2_000, width=width
    )


def related(graph: Graph, id_: str, offset: int, limit: int) -> tuple[int, list[str]]:
    return _counted(graph, "related", id=id_, offset=offset, limit=limit)


def nearby_categories(
    graph: Graph, id_: str, offset: int, limit: int, *, below: bool
) -> tuple[int, list[Group]]:
    total, rows = _counted(
        graph, "nearby_categories", id=id_, offset=offset, limit=limit, below=below
    )
    return total, _groups(rows)


def later_members(
    graph: Graph, id_: str, first: int, known: Sequence[int], offset: int, limit: int
) -> list[int]:
    return _rows(
        graph, "later_members", id=id_, first=first, known=known, offset=offset, limit=limit
    )


def group_titles(graph: Graph, build: str) -> Iterator[Sequence[Any]]:
    """Of each category and portal: whether it is a portal, its number, size and titles."""
    return graph.stream(statement(__file__, "group_titles"), build=build)


def groups(
    graph: Graph,
    *,
    categories: Sequence[int] = (),
    portals: Sequence[int] = (),
    lists: Sequence[str] = (),
) -> list[Group]:
    return _groups(_rows(graph, "groups", categories=categories, portals=portals, lists=lists))


def members(
    graph: Graph, id_: str, limit: int, known: Sequence[int], categories: int
) -> Members | None:
    """Up to `limit` members of the group with that id, and those of the `known` that are in it."""
    for group, numbers, outward, inward in graph.read(
        statement(__file__, "members"), id=id_, limit=limit, known=known, categories=categories
    ):
        return Members(Group(*group), numbers, _groups(outward), _groups(inward))
    return None


def names(graph: Graph, id_: str, languages: Sequence[str], limit: int) -> list[list[Any]]:
    """Text, language, links to the concept, sources, and links in all."""
    return _rows(graph, "names", id=id_, languages=languages, limit=limit)


def own_concepts(graph: Graph, ids: Sequence[str]) -> list[list[Any]]:
    """Id, name, type, Wikidata id, titles, and the numbers of the related concepts."""
    return _rows(graph, "own", ids=ids) if ids else []


def own_links(graph: Graph, id_: str, limit: int) -> list[list[Any]]:
    """The ids at the start and the end of its links with users' own concepts."""
    return _rows(graph, "own_links", id=id_, limit=limit)


def own_names(graph: Graph, prefix: str, limit: int) -> list[list[Any]]:
    """Key, language, text and the concept's id. `limit` does not count the key `prefix` itself."""
    return _rows(graph, "own_names", prefix=prefix, limit=limit)


def shown(view: str, **parameters: str | list[str]) -> str:
    """A view's Cypher with its values written in, for a person to read and run."""
    # JSON's strings and lists are Cypher's, but Cypher expands `\\u` even after a backslash.
    literals = {
        name: json.dumps(value, ensure_ascii=False).replace("\\\\", "\\u005C\\u005C")
        for name, value in parameters.items()
    }
    return Template(statement(__file__, f"views/{view}")).substitute(literals).strip()


def _groups(rows: list[list[Any]]) -> list[Group]:
    return [Group(*row) for row in rows]


def _rows(graph: Graph, name: str, /, **parameters: Any) -> list[Any]:
    rows: list[Any] = graph.read(statement(__file__, name), **parameters)[0][0]
    return rows


def _counted(graph: Graph, name: str, /, **parameters: Any) -> tuple[int, list[Any]]:
    for total, rows in graph.read(statement(__file__, name), **parameters):
        return total, rows
    return 0, []
