"""The concepts that `only` allows, from a file, a category, or ids and titles."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from wikiweave.cypher.queries.titles import concepts_by_id
from wikiweave.documents.files import STDIN
from wikiweave.documents.lists import read_list
from wikiweave.errors import InputError, NotFoundError, UsageError
from wikiweave.explore.categories import category_tree, find_category
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.resolving import resolve_entries

Only: TypeAlias = str | os.PathLike[str] | Iterable[str]
Notify: TypeAlias = Callable[[str], None]

MOST_OF_A_TREE = 200_000
"""Categories and concepts. Far enough down, most of Wikipedia is under any broad category."""

_CATEGORY = re.compile(r"(?i)(?:^|[:/])category:")


def allowed_concepts(
    knowledge: Knowledge, only: Only, notify: Notify, encoding: str | None = None
) -> frozenset[str]:
    """A string is a file, else a concept's id, else a category, else a concept's title."""
    if isinstance(only, str) and not (only == str(STDIN) or os.path.exists(only)):  # noqa: PTH110
        return _named(knowledge, only, notify)
    if isinstance(only, str | os.PathLike):
        found = _listed(knowledge, read_list(Path(only), encoding), str(only), notify)
        if not found:
            raise InputError(f"{only} names no concept of the graph. Give one id or title a line.")
        return found
    entries = list(only)
    if odd := [entry for entry in entries if not isinstance(entry, str)]:
        raise UsageError(f"only has {odd[0]!r}. Give ids, titles and addresses as strings.")
    found = _listed(knowledge, entries, "only", notify)
    if entries and not found:
        raise UsageError("only names no concept of the graph. Give ids or titles, like 'en:Oslo'.")
    return found


def _named(knowledge: Knowledge, name: str, notify: Notify) -> frozenset[str]:
    if found := concepts_by_id(knowledge.graph, [name]):
        return frozenset(found.values())
    try:
        members = _under(knowledge, name, notify)
    except NotFoundError as error:
        if concept := resolve_entries(knowledge.graph, [name])[name]:
            return frozenset([concept])
        raise InputError(f"The file {name} does not exist. {error}") from error
    if not members:
        raise UsageError(f"No concept is in the category {name!r} or under it. Choose another.")
    return members


def _listed(
    knowledge: Knowledge, entries: Iterable[str], source: str, notify: Notify
) -> frozenset[str]:
    entries = list(dict.fromkeys(entries))
    by_id = concepts_by_id(knowledge.graph, entries)
    concepts, unknown = set(by_id.values()), []
    others = resolve_entries(knowledge.graph, (entry for entry in entries if entry not in by_id))
    for entry, concept in others.items():
        if _CATEGORY.search(entry):
            with suppress(NotFoundError):
                concepts |= _under(knowledge, entry, notify)
                continue
        if concept:
            concepts.add(concept)
        else:
            unknown.append(entry)
    if concepts and unknown:
        notify(f"{source}: the graph lacks {len(unknown):,}, such as {', '.join(unknown[:5])}.")
    return frozenset(concepts)


def _under(knowledge: Knowledge, category: str, notify: Notify) -> frozenset[str]:
    tree = category_tree(knowledge.graph, find_category(knowledge, category), MOST_OF_A_TREE)
    if not tree.complete:
        notify(
            f"The category {category!r} is too large to read whole. Only its nearest "
            f"{len(tree.concepts):,} concepts are linked to; name narrower categories in a file."
        )
    return frozenset(tree.concepts)
