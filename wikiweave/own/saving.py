"""Write linked documents, their mentions and their clusters to the graph."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from xxhash import xxh3_128_hexdigest

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.cutover import locked
from wikiweave.cypher.queries import saved
from wikiweave.cypher.queries.saved import SavedDocument, SavedMention
from wikiweave.documents.model import Document
from wikiweave.errors import LimitError
from wikiweave.linker.job import batches
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.own.saved_clusters import Joiner, label_of

LONGEST_ID = 1_000

_OUR_KEYS = ("format", "input_keys")
_UNSAVED = SavedDocument("", [], set(), {})


def turn(graph: Graph) -> AbstractContextManager[None]:
    """Held while users' nodes change. Their ids have no constraint, as others use the labels."""
    return locked(graph, "own")


@contextmanager
def saved_documents(
    current: Callable[[], Knowledge], documents: Iterable[Document], notify: Callable[[str], None]
) -> Iterator[Iterator[Document]]:
    """One job's documents again, with graph-wide cluster ids. All are saved on entering.

    A document replaces the saved one with its id. `notify` is told where that lost something.
    """
    knowledge, graph = current(), current().graph
    joiner = Joiner(knowledge)
    with tempfile.TemporaryFile() as waiting:
        waiting.writelines(document.to_json().encode() + b"\n" for document in documents)

        def again(clusters: Mapping[str, str]) -> Iterator[Document]:
            waiting.seek(0)
            return (_labelled(Document.model_validate_json(line), clusters) for line in waiting)

        with turn(graph):
            saved.drop_unused_clusters(graph)  # of documents that the user has deleted
            for batch in batches(again({})):
                ids = list(map(document_id, batch))
                earlier = saved.read_documents(graph, ids)
                for id_, document in zip(ids, batch, strict=True):
                    joiner.add(id_, document, earlier.get(id_, _UNSAVED).clusters)
            clusters = joiner.finish()
            counts: Counter[str] = Counter()
            for batch in batches(again(clusters)):
                counts.update(_write(graph, batch))
            saved.drop_unused_clusters(graph, set(clusters.values()))
        if counts["replaced"]:
            notify(f"{counts['replaced']:,} saved under an id replaced another text with that id.")
        if counts["lost"]:
            notify(f"{counts['lost']:,} of the mentions were not saved: their concept is gone.")
        yield again(clusters)


def document_id(document: Document) -> str:
    """Its own id as text; without one, a hash of its text and its other keys."""
    if document.id in (None, ""):
        content = json.dumps([document.text, _scalars(document)], sort_keys=True)
        return xxh3_128_hexdigest(content.encode())
    if len(id_ := str(document.id)) > LONGEST_ID:
        raise LimitError(
            f"The document id {id_[:40]!r}… has over {LONGEST_ID:,} characters, so nothing was "
            "saved. Shorten it."
        )
    return id_


def _scalars(document: Document) -> dict[str, Any]:
    """The input's other keys, as far as a node can hold them."""
    scalars = {}
    for key, value in (document.model_extra or {}).items():
        if key and "\0" not in key and not isinstance(value, list | dict):
            too_large = isinstance(value, int) and value.bit_length() > 63
            scalars[f"input_{key}" if key in _OUR_KEYS else key] = (
                str(value) if too_large else value
            )
    return scalars


def _labelled(document: Document, clusters: Mapping[str, str]) -> Document:
    for mention in document.mentions or ():
        mention.text = document.text[mention.start : mention.end]
        if clusters and not mention.concept:
            mention.cluster = clusters[label_of(mention)]
    return document


def _write(graph: Graph, batch: list[Document]) -> dict[str, int]:
    """One transaction. Of several documents with one id, the last counts."""
    ids = list(map(document_id, batch))
    earlier = saved.read_documents(graph, ids)
    texts = {id_: document.text for id_, document in earlier.items()}
    replaced = 0
    for id_, document in zip(ids, batch, strict=True):
        replaced += texts.get(id_, document.text) != document.text
        texts[id_] = document.text

    rows = [
        _row(id_, document, earlier.get(id_, _UNSAVED))
        for id_, document in dict(zip(ids, batch, strict=True)).items()
    ]
    lost = sum(len(row["mentions"]) for row in rows) - saved.write_documents(graph, rows)
    return {"replaced": replaced, "lost": lost}


def _row(id_: str, document: Document, before: SavedDocument) -> dict[str, Any]:
    """A mention with the same span and answer stays, and with it what users put on it."""
    kept, new = {}, []
    for span, m in {f"{m.start}-{m.end}": m for m in document.mentions or ()}.items():
        mention = SavedMention(m.start, m.end, m.text or "", m.concept or m.cluster or "")
        if mention in before.mentions:
            kept[span] = {"confidence": m.confidence}
        else:
            new.append(mention._asdict() | {"confidence": m.confidence})
    scalars = _scalars(document)
    ours = {"text": document.text, "language": document.language, "input_keys": [*scalars] or None}
    properties = dict.fromkeys(before.input_keys) | scalars | ours
    return {"id": id_, "properties": properties, "mentions": new, "kept": kept}
