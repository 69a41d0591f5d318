"""Give a job's clusters graph-wide ids: those of the saved clusters that they join, or new ones."""

import math
import uuid
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from xxhash import xxh3_64_hexdigest

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import saved
from wikiweave.cypher.queries.corrections import Target
from wikiweave.documents.entities import Entity
from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import words
from wikiweave.linker.clustering.ids import cluster_id
from wikiweave.linker.clustering.preclusters import cluster_key, full_names
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.references import is_reference

_CONTEXTS = 8  # mentions of a cluster that describe it
_WIDTH = 200  # characters on each side
_CONCEPT_WEIGHT = 5.0  # about the idf of a telling word
_LONGEST_KEY = 300
_MARK_DIGITS = 10

Vector = dict[str | int, float]


class Context(NamedTuple):
    """What stands around one mention."""

    language: str | None
    text: str
    concepts: list[str]


class _Surroundings:
    def __init__(self, language: str | None, text: str, linked: Iterable[tuple[int, str]]) -> None:
        """`linked` has the start and the concept of each linked mention."""
        self._language, self._text = language, text
        ordered = sorted(linked)
        self._starts = [start for start, _ in ordered]
        self._concepts = [concept for _, concept in ordered]

    def of(self, start: int, end: int) -> Context:
        first, last = max(start - _WIDTH, 0), end + _WIDTH
        text = f"{self._text[first:start]} {self._text[end:last]}"
        nearby = slice(bisect_left(self._starts, first), bisect_left(self._starts, last))
        return Context(self._language, text, self._concepts[nearby])


def keys_of(*names: str) -> list[str]:
    """Each name as it is written, and without what its variants differ in, such as `Inc`."""
    keys = (key for name in names for key in (name_key(name), cluster_key(name)))
    return list(dict.fromkeys(key[:_LONGEST_KEY] for key in keys))


def free_ids(graph: Graph, clusters: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """By label, an id that no saved cluster has, for a new one with that name and seed.

    It is the job's own id where possible, and else gets a mark made from the seed.
    """
    ids: dict[str, str] = {}
    taken: set[str] = set()
    wishes = {
        label: label if label.startswith("NIL-") else cluster_id(cluster_key(name))
        for label, (name, _) in clusters.items()
    }
    while wishes:
        taken |= saved.taken_ids(graph, wishes.values())
        for label, wish in list(wishes.items()):
            if wish in taken:
                name, seed = clusters[label]
                mark = xxh3_64_hexdigest(f"{wish} {seed}".encode())[:_MARK_DIGITS]
                wishes[label] = cluster_id(cluster_key(name), mark)
            else:
                ids[label] = wishes.pop(label)
                taken.add(wish)
    return ids


def create_cluster(graph: Graph, name: str, kind: str | None) -> Target:
    name = " ".join(name.split())
    [id_] = free_ids(graph, {"": (name, uuid.uuid4().hex)}).values()
    saved.write_clusters(graph, [{"id": id_, "name": name, "type": kind, "keys": keys_of(name)}])
    return Target(id_, name, kind, True)


def upgrade_clusters(graph: Graph) -> None:
    """Clusters of format 1 keep their ids, and gain the keys that their names' variants share."""
    old = saved.old_clusters(graph).items()
    saved.write_clusters(graph, ({"id": id_, "keys": keys_of(*keys)} for id_, keys in old))


def label_of(mention: Mention) -> str:
    """A NIL mention's cluster in its job. Where the job made none, the name stands in."""
    return mention.cluster or name_key(mention.text or "")


@dataclass(slots=True)
class _Cluster:
    seed: str
    entity: Entity
    keys: dict[str, None] = field(default_factory=dict)  # of its full names
    earlier: Counter[str] = field(default_factory=Counter)  # where these mentions are saved now


class Joiner:
    """No two clusters of a job join the same saved one, since the job has told them apart."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._clusters: dict[str, _Cluster] = {}

    def add(
        self, seed: str, document: Document, earlier: Mapping[tuple[int, int, str], str]
    ) -> None:
        """`earlier` has the clusters of the document's mentions from when it was last saved.

        `seed` tells the document from all others, and a new cluster from its namesakes.
        """
        mentions, language = document.mentions or [], document.language or ""
        longest = full_names(mentions, language)
        for mention in mentions:
            if mention.concept:
                continue
            label, text = label_of(mention), mention.text or ""
            if label not in self._clusters:
                origin = repr((seed, mention.start, text))
                self._clusters[label] = _Cluster(origin, Entity(label, None, None))
            cluster = self._clusters[label]
            cluster.entity.spellings[text] += 1
            cluster.entity.types.update(filter(None, [mention.type]))
            if not is_reference(text, language):
                cluster.keys |= dict.fromkeys(keys_of(longest[text]))
            if before := earlier.get((mention.start, mention.end, text)):
                cluster.earlier[before] += 1

    def ids(self, documents: Iterable[Document]) -> dict[str, str]:
        """The graph-wide id of each label. The documents are read again only to tell namesakes."""
        ids: dict[str, str] = {}
        taken: set[str] = set()

        def join(offers: Iterable[tuple[float, str, str]]) -> None:
            for _, label, id_ in sorted(offers, key=lambda offer: -offer[0]):
                if label not in ids and id_ not in taken:
                    ids[label] = id_
                    taken.add(id_)

        clusters = self._clusters.items()
        join((n, label, id_) for label, each in clusters for id_, n in each.earlier.items())
        join(self._namesakes({label: c for label, c in clusters if label not in ids}, documents))
        new = {label: (c.entity.name, c.seed) for label, c in clusters if label not in ids}
        return ids | free_ids(self._knowledge.graph, new)

    def write(self, ids: Mapping[str, str]) -> None:
        rows = (_row(ids[label], cluster) for label, cluster in self._clusters.items())
        saved.write_clusters(self._knowledge.graph, rows)

    def _namesakes(
        self, clusters: Mapping[str, _Cluster], documents: Iterable[Document]
    ) -> Iterator[tuple[float, str, str]]:
        """Each saved cluster that shares a name with one of these, and how well the two fit."""
        graph = self._knowledge.graph
        named = saved.clusters_named(graph, {key for c in clusters.values() for key in c.keys})
        candidates = {
            label: sorted({id_ for key in cluster.keys for id_ in named.get(key, ())})
            for label, cluster in clusters.items()
        }
        claims = Counter(id_ for ids in candidates.values() for id_ in ids)
        doubtful = {
            label: ids
            for label, ids in candidates.items()
            if len(ids) > 1 or any(claims[id_] > 1 for id_ in ids)
        }
        wanted = {id_ for ids in doubtful.values() for id_ in ids}
        contexts = defaultdict(list)
        for language, text, spans, linked in (
            saved.mentioning(graph, wanted, _CONTEXTS) if wanted else ()
        ):
            around = _Surroundings(language, text, linked)
            for id_, start, end in spans:
                contexts[id_].append(around.of(start, end))
        theirs = {id_: self._vector(contexts[id_]) for id_ in wanted}
        in_job = _contexts(documents, doubtful) if doubtful else {}
        for label, ids in candidates.items():
            ours = self._vector(in_job[label]) if label in doubtful else {}
            for id_ in ids:
                fit = sum(weight * theirs[id_].get(term, 0) for term, weight in ours.items())
                fit += id_ == label and "." in label  # the same mark told both from their namesakes
                if fit or len(ids) == 1:
                    yield fit, label, id_

    def _vector(self, contexts: Iterable[Context]) -> Vector:
        """A unit vector of words and of concepts, which hold across languages."""
        weights: Vector = defaultdict(float)
        for language, text, concepts in contexts:
            ids = words(text, tokenize(text), language or "").ids
            idf = self._knowledge.vocabulary(language or "").idf(ids)
            terms: Vector = dict(zip(ids.tolist(), idf.tolist(), strict=True))
            for term, weight in (terms | dict.fromkeys(concepts, _CONCEPT_WEIGHT)).items():
                weights[term] += weight
        norm = math.hypot(*weights.values())
        return {term: weight / norm for term, weight in weights.items() if weight}


def _contexts(documents: Iterable[Document], labels: Container[str]) -> dict[str, list[Context]]:
    contexts: defaultdict[str, list[Context]] = defaultdict(list)
    for document in documents:
        mentions = document.mentions or []
        linked = ((mention.start, mention.concept) for mention in mentions if mention.concept)
        around = _Surroundings(document.language, document.text, linked)
        for mention in mentions:
            label = label_of(mention)
            if not mention.concept and label in labels and len(contexts[label]) < _CONTEXTS:
                contexts[label].append(around.of(mention.start, mention.end))
    return contexts


def _row(id_: str, cluster: _Cluster) -> dict[str, Any]:
    entity = cluster.entity
    return {"id": id_, "name": entity.name, "type": entity.type or None, "keys": [*cluster.keys]}
