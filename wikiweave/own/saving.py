"""Write linked documents, their mentions and their clusters to the graph."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import saved
from wikiweave.cypher.queries.saved import DEFAULT_COLLECTION, SavedDocument
from wikiweave.database import Database
from wikiweave.documents.model import Document
from wikiweave.linker.job import batches
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.own.corrections.applying import catch_up
from wikiweave.own.corrections.rules import digest_of
from wikiweave.own.matching import Matcher, name_of
from wikiweave.own.options import Saving
from wikiweave.own.revisions import BLANK, Revision
from wikiweave.own.saved_clusters import Joiner, label_of, upgrade_clusters
from wikiweave.own.turns import turn

_Reader = Callable[[Mapping[str, str]], Iterator[Document]]

_MESSAGES = {
    "beside": "Documents saved beside another version with their id: {:,}. To keep only the new "
    "ones, save again with --replace (replace=True in Python).",
    "replaced": "Saved documents replaced: {:,}.",
    "spared": "Earlier versions that stay, since you added to them: {:,}.",
    "touched": "Mentions that stay as they are saved, though this job answers otherwise: {:,}.",
    "lost": "Mentions not saved, since their concept is gone: {:,}.",
}


@contextmanager
def saved_documents(
    database: Database,
    current: Callable[[], Knowledge],
    documents: Iterable[Document],
    saving: Saving,
    notify: Callable[[str], None],
    corrected: Callable[[Document, str], Document] | None = None,
) -> Iterator[Iterator[Document]]:
    """Save one job's documents, and give them again with collections and graph-wide cluster ids.

    They come with the linker's own answers, which undoing a correction brings back, and go out
    through `corrected`, with their keys.
    """
    with _held(_collected(document, saving.collection) for document in documents) as again:
        with turn(database):
            clusters, keys, counts = _save(current(), again, saving)
        for kind, message in _MESSAGES.items():
            if counts[kind]:
                notify(message.format(counts[kind]))
        yield map(corrected, again(clusters), keys) if corrected else again(clusters)


def recognised(
    current: Callable[[], Knowledge], documents: Iterable[Document], *, in_memory: bool
) -> Iterator[Document]:
    """One job's documents with the cluster ids that saving would give them. Nothing is written."""
    with _held(documents, in_memory=in_memory) as again:
        joiner = Joiner(current())
        for document in again({}):
            joiner.add(digest_of(document.text), document, {})
        yield from again(joiner.ids(again({})))


@contextmanager
def _held(documents: Iterable[Document], *, in_memory: bool = False) -> Iterator[_Reader]:
    """Gives the documents any number of times, with their clusters renamed."""
    if in_memory:
        held = list(documents)
        yield lambda clusters: (_labelled(document, clusters) for document in held)
        return
    with tempfile.TemporaryFile() as waiting:
        waiting.writelines(document.to_json().encode() + b"\n" for document in documents)

        def again(clusters: Mapping[str, str]) -> Iterator[Document]:
            waiting.seek(0)
            for line in waiting:
                yield _labelled(Document.model_validate_json(line), clusters)

        yield again


def _save(
    knowledge: Knowledge, read: _Reader, saving: Saving
) -> tuple[dict[str, str], list[str], Counter[str]]:
    """Each cluster's graph-wide id, each document's key, and how often each message applies."""
    graph, replace = knowledge.graph, saving.replace
    saved.upgrade(graph)
    upgrade_clusters(graph)
    catch_up(graph)  # with a correction that was interrupted, or whose document is gone
    matcher = Matcher(graph, saving.files)
    for batch in batches(read({})):
        matcher.match(batch)
    counts, surplus = matcher.counts, []
    if replace:
        surplus = matcher.replace(batches(read({})))
    else:
        counts["beside"] = matcher.beside_others()

    saved.drop_unused_clusters(graph)  # of documents that the user has deleted
    joiner = Joiner(knowledge)
    for pairs in _revisions(graph, read({}), matcher.keys, replace):
        for document, revision in pairs:
            joiner.add(digest_of(document.text), document, revision.clusters())
    joiner.write(clusters := joiner.ids(read({})))

    for pairs in _revisions(graph, read(clusters), matcher.keys, replace):
        concepts = {
            m.concept for document, _ in pairs for m in document.mentions or () if m.concept
        }
        gone = saved.missing_concepts(graph, concepts)
        rows = []
        for document, revision in pairs:
            rows.append(row := revision.row(document, gone, counts))
            collection, id_ = name_of(document)
            row["properties"] |= {"collection": collection, "id": matcher.ids.get(row["key"], id_)}
            if origin := matcher.origin(document):
                row["properties"]["wikiweave_origin"] = origin
        saved.write_documents(graph, rows)
    saved.delete_documents(graph, surplus)
    catch_up(graph, matcher.keys)
    saved.drop_unused_clusters(graph)
    return clusters, matcher.keys, counts


def _revisions(
    graph: Graph, documents: Iterable[Document], keys: Iterable[str], replace: bool
) -> Iterator[list[tuple[Document, Revision]]]:
    """Batches of documents, each with what is saved under its key."""
    remaining = iter(keys)
    for batch in batches(documents):
        its_keys = list(islice(remaining, len(batch)))
        found = saved.documents_by_key(graph, its_keys)
        before = (found.get(key) or SavedDocument(key, {}, None, False, []) for key in its_keys)
        revisions = (Revision(each, replace=replace) for each in before)
        yield list(zip(batch, revisions, strict=True))


def _collected(document: Document, collection: str | None) -> Document:
    """With the collection that was asked for. Another that the input named stays as a key."""
    given = (document.model_extra or {}).get("collection")
    chosen = collection or document.collection or DEFAULT_COLLECTION
    update = {"collection": chosen}
    if given not in BLANK and str(given) != chosen:
        update["input_collection"] = given
    return document.model_copy(update=update)


def _labelled(document: Document, clusters: Mapping[str, str]) -> Document:
    for mention in document.mentions or ():
        mention.text = document.text[mention.start : mention.end]
        if clusters and not mention.concept:
            mention.cluster = clusters[label_of(mention)]
    return document
