"""Find a category by its name, and walk down its tree."""

from dataclasses import dataclass, field
from itertools import count

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import explore, subgraphs
from wikiweave.documents.references import normal_title, read_address
from wikiweave.errors import NotFoundError
from wikiweave.explore.group_index import groups_like
from wikiweave.explore.matching import LONGEST_KEY, key_of
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.tasks import batched

_CATEGORIES_AT_ONCE = 100
_REPEATS = 3  # in how many categories of one query a member may be, on average


def find_category(knowledge: Knowledge, name: str) -> str:
    """The id for an id, an address, or a title with or without its wiki and namespace."""
    name = name.strip()
    if list(subgraphs.outlines(knowledge.graph, "Category", [name], [])):
        return name
    address = read_address(name)
    title = normal_title(address.get("title", name))
    wiki = address.get("wiki", title.partition(":")[0])
    similar: list[explore.Group] = []
    for _ in range(3):  # as in `de:Kategorie:Stadt`
        key = key_of(title)
        groups = groups_like(knowledge, key, 3) if key else []
        groups = [group for group in groups if group.kind == "category"]
        namesakes = [
            (found != title, its_wiki != wiki, -group.size, group.id)
            for group in groups
            for its_wiki, _, found in (entry.partition(":") for entry in group.titles)
            if key_of(found) == key
        ]
        if namesakes:
            return min(namesakes)[-1]
        similar += groups
        title = title.partition(":")[2].strip()
    remedy = "Check the spelling, or search for it in the explorer."
    if similar:
        remedy = f"Did you mean {' or '.join(repr(group.name) for group in similar[:3])}?"
    raise NotFoundError(f"The graph has no category named {name[:LONGEST_KEY]!r}. {remedy}")


@dataclass
class Tree:
    """Categories and concepts by id, each with its level, which is 0 for the root's own."""

    categories: dict[str, int]
    concepts: dict[str, int] = field(default_factory=dict)
    edges: list[tuple[str, str, str]] = field(default_factory=list)  # from, to and type
    complete: bool = True


def category_tree(graph: Graph, root: str, limit: int, depth: int | None = None) -> Tree:
    """The nearest levels first, up to `limit` nodes. Cycles end, as nothing is entered twice."""
    tree = Tree({root: 0})
    most_pairs = _REPEATS * limit + _CATEGORIES_AT_ONCE

    def add(parents: list[str], relationship: str, nodes: dict[str, int], level: int) -> None:
        for batch in batched(parents, _CATEGORIES_AT_ONCE):
            if not tree.complete:
                return
            pairs = subgraphs.below(graph, batch, relationship, most_pairs)
            tree.complete = len(pairs) < most_pairs
            for child, parent in pairs:
                if child in nodes or len(tree.categories) + len(tree.concepts) < limit:
                    nodes.setdefault(child, level)
                    tree.edges.append((child, parent, relationship))
                else:
                    tree.complete = False

    for level in count():
        parents = [id_ for id_, its in tree.categories.items() if its == level]
        add(parents, "IN_CATEGORY", tree.concepts, level)
        if not parents or level == depth:
            break
        add(parents, "SUBCATEGORY_OF", tree.categories, level + 1)
    return tree
