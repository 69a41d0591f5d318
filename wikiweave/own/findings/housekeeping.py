"""Export and remove saved documents."""

from collections.abc import Collection, Iterator

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import findings, saved
from wikiweave.errors import NotFoundError, UsageError
from wikiweave.own.corrections.applying import catch_up
from wikiweave.own.findings import reading
from wikiweave.own.findings.counts import natural
from wikiweave.own.revisions import Revision
from wikiweave.tasks import batched

_BATCH = 200
_MOST_NAMED = 10


def choose(graph: Graph, collections: Collection[str], ids: Collection[str] = ()) -> list[str]:
    """The keys of the documents in these collections, or in all; with `ids`, only of those."""
    saved.upgrade(graph)
    rows = findings.listed(graph)
    if missing := set(collections) - {collection for collection, *_ in rows}:
        raise saved.no_collection(min(missing))
    rows = [row for row in rows if not collections or row[0] in collections]
    if missing := set(ids) - {id_ for _, id_, _ in rows}:
        raise NotFoundError(
            f"There is no document {min(missing)!r} in {' or '.join(collections)}. "
            "`wikiweave documents list COLLECTION` shows the ids."
        )
    rows.sort(key=lambda row: (row[0], natural(row[1]), row[2]))
    return [key for _, id_, key in rows if not ids or id_ in ids]


def exported(graph: Graph, keys: list[str]) -> Iterator[dict[str, object]]:
    for batch in batched(keys, _BATCH):
        found = findings.wholes(graph, batch)
        targets = (target for whole in found.values() for _, target in whole.mentions)
        names = reading.Names(graph, targets)
        for whole in (found[key] for key in batch if key in found):
            mentions, unplaced = reading.mentions_of(whole, names)
            ours = {key: whole.properties.get(key) for key in ("id", "collection", "language")}
            ours |= {"text": reading.text_of(whole)}
            record = ours | reading.other_keys(whole) | {"mentions": mentions}
            yield record | ({"unplaced_mentions": unplaced} if unplaced else {})


def remove(graph: Graph, keys: list[str], *, force: bool) -> None:
    if not force and (lost := list(_additions(graph, keys))):
        named = "; ".join(lost[:_MOST_NAMED]) + "; …" * (len(lost) > _MOST_NAMED)
        raise UsageError(
            f"Nothing was removed, since that would delete what you added or changed "
            f"({len(lost):,}): {named}. To delete that too, pass --force (force=True in Python)."
        )
    saved.delete_documents(graph, keys)
    catch_up(graph)  # which deletes the corrections that were made only in them
    saved.drop_unused_clusters(graph)


def _additions(graph: Graph, keys: list[str]) -> Iterator[str]:
    for batch in batched(keys, _BATCH):
        documents = saved.documents_by_key(graph, batch)
        attached = findings.attachments(graph, (k for k, d in documents.items() if d.attached))
        for key in filter(documents.__contains__, batch):
            properties = documents[key].properties
            name = f"{properties.get('collection')}/{str(properties.get('id'))[:40]}"
            for what in (*attached.get(key, ()), *Revision(documents[key]).edits()):
                yield f"{what} in {name}"
