"""Corrected mentions as gold."""

from collections.abc import Iterable, Iterator
from typing import Any

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import corrections, saved
from wikiweave.cypher.queries.saved import CORRECTED, SavedDocument, SavedMention
from wikiweave.documents.model import Document, Mention
from wikiweave.own.corrections.applying import fixes_of
from wikiweave.own.corrections.rules import Rules
from wikiweave.own.revisions import Span
from wikiweave.tasks import batched

_BATCH = 200


def gold_documents(graph: Graph, collection: str | None) -> Iterator[Document]:
    """What nobody has judged is `unlabelled`, or the linker would be scored against itself."""
    rules = Rules(corrections.read_corrections(graph))
    for keys in batched(corrections.corrected_documents(graph, collection), _BATCH):
        found = saved.documents_by_key(graph, keys)
        for document in filter(None, map(found.get, keys)):
            if gold := _gold(graph, document, rules):
                yield gold


def _gold(graph: Graph, document: SavedDocument, rules: Rules) -> Document | None:
    seen = {(place.start, place.end) for place, _ in rules.in_saved(document.key)}
    fixes = fixes_of(document, rules)
    judged = seen | {
        span for span, fix in fixes.items() if fix.is_sure or fix.target or fix.removed
    }
    if not judged:
        return None
    labelled = {
        span: mention
        for mention in document.mentions
        if (span := mention.span) in judged and span and CORRECTED in mention.properties
    }
    wanted = {each.target for each in labelled.values() if each.target and not each.in_cluster}
    titles = corrections.titles(graph, wanted) if wanted else {}
    mentions = [
        Mention(start=a, end=b, text=document.text[a:b], **_label(labelled[a, b], titles))
        for a, b in sorted(labelled)
    ]
    keys = {key: document.properties.get(key) for key in ("id", "collection", "language")}
    unlabelled = list(_gaps(judged, len(document.text)))
    return Document.model_validate(
        keys | {"text": document.text, "mentions": mentions, "unlabelled": unlabelled}
    )


def _label(mention: SavedMention, titles: dict[str, dict[str, str]]) -> dict[str, Any]:
    """With a title and a Wikidata id, which hold where the concept has another id."""
    label = {"type": mention.properties.get("type")}
    if mention.in_cluster or not mention.target:
        return label | {"title": None, "cluster": mention.target}
    return label | {"concept": mention.target} | titles.get(mention.target, {})


def _gaps(spans: Iterable[Span], size: int) -> Iterator[list[int]]:
    done = 0
    for start, end in [*sorted(spans), (size, size)]:
        if start > done:
            yield [done, start]
        done = max(done, end)
