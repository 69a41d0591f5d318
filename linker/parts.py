"""Cut a very long document into parts that several workers can link, and join their results."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from wikiweave.documents.model import Clique, Document, Mention
from wikiweave.linker.mentions.acronyms import definitions
from wikiweave.linker.mentions.capitals import capitalised_runs
from wikiweave.linker.mentions.excerpts import Excerpt, break_before
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.results import Linked

MOST_CHARACTERS = 200_000


class Part(NamedTuple):
    document: Document
    offset: int
    forms: LongerForms  # the full names that earlier parts have for its short ones


def cut(text: str, language: str, given: list[Mention] | None) -> Iterator[Part]:
    """A mention belongs to the part in which it starts, which runs on to that mention's end."""
    ordered = sorted(given or (), key=lambda mention: mention.start)
    starts = [mention.start for mention in ordered]
    forms, start = LongerForms(), 0
    while left := len(text) - start:
        end = break_before(text, start, start + ceil(left / ceil(left / MOST_CHARACTERS)))
        inside = ordered[bisect_left(starts, start) : bisect_left(starts, end)]
        own = text[start : max([end, *(mention.end for mention in inside)])]
        mentions = None if given is None else [_moved(mention, -start) for mention in inside]

        excerpt = Excerpt(own, language, None)
        runs = list(capitalised_runs(excerpt))
        earlier = forms.of_keys({*excerpt.folded, *(excerpt.key(*run) for run in runs)})
        forms.defined.update(definitions(own, [excerpt.span(*run) for run in runs]))
        for first, last in runs:
            forms.add(excerpt.tokens.strings[first:last], excerpt.key(first, last))
        yield Part(Document(text=own, language=language, mentions=mentions), start, earlier)
        start = end


def join(
    results: Iterable[tuple[int, Linked]], given: list[Mention] | None
) -> tuple[list[Mention], list[Clique], list[tuple[int, int, int, float]]]:
    """The mentions, cliques and context of the whole, from each part's offset and result."""
    mentions: list[Mention] = []
    cliques: list[Clique] = []
    context: list[tuple[int, int, int, float]] = []
    for offset, (part, its_context) in results:
        for clique in part.cliques or ():
            for node in clique.nodes:
                node.mention += len(mentions)
            cliques.append(clique)
        mentions += (_moved(mention, offset) for mention in part.mentions or ())
        context += (
            (a + offset, b + offset, number, weight) for a, b, number, weight in its_context
        )
    if given is None:
        return mentions, cliques, context
    # Back into the order in which they were given.
    places: dict[tuple[int, int], list[int]] = {}
    for place, mention in reversed(list(enumerate(given))):
        places.setdefault((mention.start, mention.end), []).append(place)
    wanted = [places[mention.start, mention.end].pop() for mention in mentions]
    order = sorted(range(len(mentions)), key=wanted.__getitem__)
    index_of = {old: new for new, old in enumerate(order)}
    for clique in cliques:
        for node in clique.nodes:
            node.mention = index_of[node.mention]
    return [mentions[old] for old in order], cliques, context


def _moved(mention: Mention, by: int) -> Mention:
    return mention.model_copy(update={"start": mention.start + by, "end": mention.end + by})
