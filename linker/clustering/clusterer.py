"""Cluster a job's NIL mentions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from statistics import mode

from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.linker.clustering.preclusters import Spelling, full_names, preclusters
from wikiweave.linker.clustering.priors import name_prior
from wikiweave.linker.clustering.sketches import Sketch, Sketcher
from wikiweave.linker.clustering.spectral import Limits
from wikiweave.linker.clustering.splitting import Splitter
from wikiweave.linker.knowledge import Knowledge
from wikiweave.linker.mention_types import is_reference
from wikiweave.linker.model import Model
from wikiweave.linker.results import Linked
from wikiweave.linker.svm import Svm
from wikiweave.tasks import INLINE, batched, ordered_map

_PRECLUSTERS_AT_ONCE = 50


class Clusterer:
    """Add the documents, finish, then label each.

    What is clustered are chains: the mentions of one document that have one longest form. They
    are numbered as they appear. The graph is read as if it lacked the `hidden` concepts.
    """

    def __init__(self, knowledge: Knowledge, model: Model, hidden: Collection[int] = ()) -> None:
        self._knowledge = knowledge
        self._translates = model.method.lexicon
        self._splitter = None
        if model.method.spectral and (arrays := model.part("clusters")):
            limits = Limits(*arrays["limits"].tolist())
            pairs, company = (Svm.from_arrays(arrays, part) for part in ("pairs", "company"))
            self._splitter = Splitter(pairs, company, limits, knowledge, hidden)
        self._first_chains = [0]  # by document
        self._chains: defaultdict[Spelling, list[int]] = defaultdict(list)
        self._sketches: list[Sketch] = []  # by chain
        self._unsketched: list[tuple[Linked, list[list[Mention]]]] = []
        self._clusters: list[int] = []  # by chain

    def add(self, linked: Linked) -> None:
        chains, first = _chains(linked.document), self._first_chains[-1]
        language = linked.document.language or ""
        for chain, name in enumerate(chains, first):
            if not is_reference(name, language):
                self._chains[Spelling(language, name)].append(chain)
        self._first_chains.append(first + len(chains))
        if self._splitter and chains:
            self._unsketched.append((linked, list(chains.values())))
            if first:  # a document alone has nothing to be compared with
                self._sketches += self._sketch()

    def finish(self, executor: Executor = INLINE) -> None:
        """Called when all documents have been added."""
        spellings = list(self._chains)
        groups: defaultdict[int, list[Spelling]] = defaultdict(list)
        labels = preclusters(spellings, self._knowledge, self._translates)
        for spelling, label in zip(spellings, labels, strict=True):
            groups[label].append(spelling)
        shared = [
            (chains, group)
            for group in groups.values()
            if len(chains := sorted(c for spelling in group for c in self._chains[spelling])) > 1
        ]
        leaders = list(range(self._first_chains[-1]))
        for (chains, _), labels in zip(shared, self._split(shared, executor), strict=True):
            for chain, label in zip(chains, labels, strict=True):
                leaders[chain] = chains[label]
        numbers: dict[int, int] = {}
        self._clusters = [numbers.setdefault(leader, len(numbers) + 1) for leader in leaders]
        self._sketches.clear()

    def label(self, ordinal: int, document: Document) -> None:
        """Set `cluster` on the NIL mentions of the ordinal-th document that was added."""
        for chain, mentions in enumerate(_chains(document).values(), self._first_chains[ordinal]):
            for mention in mentions:
                mention.cluster = f"NIL{self._clusters[chain]:04d}"

    def _sketch(self) -> Iterator[Sketch]:
        for linked, chains in self._unsketched:
            yield from map(Sketcher(linked, self._knowledge).sketch, chains)
        self._unsketched.clear()

    def _split(
        self, shared: list[tuple[list[int], list[Spelling]]], executor: Executor
    ) -> Iterable[list[int]]:
        """For each precluster, the index of each chain's leader among its chains."""
        if not self._splitter or not self._sketches:
            return ([0] * len(chains) for chains, _ in shared)
        sketched = (([self._sketches[c] for c in chains], group) for chains, group in shared)
        batches = batched(sketched, _PRECLUSTERS_AT_ONCE)
        results = ordered_map(executor, partial(_split_each, self._splitter), batches)
        return (labels for batch in results for labels in batch)


def _split_each(
    splitter: Splitter, batch: list[tuple[list[Sketch], list[Spelling]]]
) -> list[list[int]]:
    labels = []
    for sketches, spellings in batch:
        kind = mode(sketch.type for sketch in sketches)
        keys = {name_key(spelling.text) for spelling in spellings}
        prior = min(name_prior(key, kind, splitter.knowledge, splitter.hidden) for key in keys)
        labels.append(splitter.split(sketches, prior).tolist())
    return labels


def _chains(document: Document) -> dict[str, list[Mention]]:
    unknown = [mention for mention in document.mentions or () if mention.concept is None]
    longest = full_names(unknown, document.language or "")
    chains: dict[str, list[Mention]] = {}
    for mention in unknown:
        chains.setdefault(longest[mention.text or ""], []).append(mention)
    return chains
