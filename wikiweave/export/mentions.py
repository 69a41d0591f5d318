"""Who is mentioned with whom, in saved documents or in the output of a job."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

import networkx as nx
import numpy as np

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import facts, findings
from wikiweave.documents.entities import fullest
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.errors import LimitError
from wikiweave.export.nodes import Describer
from wikiweave.export.results import Mentioned
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.own.findings.counts import Counts, Ints, Selection
from wikiweave.tasks import batched

MOST_EDGES = 500_000
MOST_PAIRS = 20_000_000  # that are counted, to find those edges

_DOCUMENTS_AT_ONCE = 1_000


def counted(graph: Graph, documents: Iterable[list[Mentioned]]) -> tuple[Selection, dict[str, str]]:
    """The counts that saved documents have too, and each entity's name."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    unknown = set()

    def outlines() -> Iterator[findings.Outline]:
        for number, mentions in enumerate(_with_types_of_concepts(graph, documents)):
            for mention in mentions:
                spellings[mention.entity][mention.name] += 1
                if not mention.known:
                    unknown.add(mention.entity)
            typed = [(mention.entity, mention.type) for mention in mentions]
            yield findings.Outline(str(number), "", "", None, [], typed)

    counts = Counts.of(outlines(), unknown)
    return counts.select(), {id_: fullest(names) for id_, names in spellings.items()}


def _with_types_of_concepts(
    graph: Graph, documents: Iterable[list[Mentioned]]
) -> Iterator[list[Mentioned]]:
    """`French` is of the type other, but France is a place all the same."""
    for batch in batched(documents, _DOCUMENTS_AT_ONCE):
        vague = {m for mentions in batch for m in mentions if m.known and m.type == "other"}
        found = findings.names(graph, (m.entity for m in vague))
        typed = {m: m._replace(type=found[m.entity].type) for m in vague if m.entity in found}
        yield from ([typed.get(m, m) for m in mentions] for mentions in batch)


def network(
    knowledge: Knowledge,
    selection: Selection,
    names: Mapping[str, str] | None,
    types: Collection[str],
    limit: int,
    language: str | None,
) -> "nx.Graph[str]":
    """The most mentioned entities. Without `names`, clusters have those of the graph."""
    counts, ranked = selection.counts, selection.ranked(types or ENTITY_TYPES)
    columns = ranked[:limit]
    _check_pairs(selection, columns)
    ids = [counts.ids[column] for column in columns.tolist()]
    concepts = [id_ for id_ in ids if id_ not in counts.clusters]
    stated = facts.stated(knowledge.graph, concepts)
    described = Describer(knowledge, language).concepts(concepts, stated)
    if names is None:
        saved = findings.names(knowledge.graph, set(ids) - set(described))
        names = {id_: named.name for id_, named in saved.items()}

    pairs = selection.pairs(columns)
    found: nx.Graph[str] = nx.Graph(complete=len(ranked) <= limit and len(pairs) <= MOST_EDGES)
    for id_, column in zip(ids, columns.tolist(), strict=True):
        attributes = described.get(id_, {"label": names.get(id_, id_)}) | {
            "type": ENTITY_TYPES[counts.types[column]],
            "known": id_ not in counts.clusters,
            "mentions": int(selection.mentions[column]),
            "documents": int(selection.documents[column]),
        }
        found.add_node(id_, **attributes)
    for first, second, documents in pairs[:MOST_EDGES].tolist():
        found.add_edge(counts.ids[first], counts.ids[second], weight=documents)
    return found


def _check_pairs(selection: Selection, columns: Ints) -> None:
    sizes = np.diff(selection.matrix[:, columns].indptr).astype(np.int64)
    if min(int(sizes @ sizes), len(columns) ** 2) // 2 > MOST_PAIRS:
        raise LimitError(
            f"These {len(columns):,} entities may form over {MOST_PAIRS:,} pairs. "
            "Lower the limit, or keep fewer types."
        )
