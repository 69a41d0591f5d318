"""Cluster a job's NIL mentions."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count
from statistics import mode
from typing import NamedTuple

from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.linker.clustering.preclusters import Spelling, full_names, preclusters
from wikiweave.linker.clustering.priors import name_prior
from wikiweave.linker.clustering.sketches import Sketch, Sketcher
from wikiweave.linker.clustering.spectral import Limits
from wikiweave.linker.clustering.splitting import Splitter
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.types import is_reference
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.results import Linked
from wikiweave.tasks import INLINE, batched, ordered_map

_PRECLUSTERS_AT_ONCE = 50
_DOCUMENTS_AT_ONCE = 50


_Unsketched = tuple[Linked, dict[int, list[Mention]]]  # some of a document's chains, by number


class _Chain(NamedTuple):
    number: int
    name: str
    mentions: list[Mention]


class _Precluster(NamedTuple):
    chains: list[int]
    spellings: list[Spelling]


class Clusterer:
    """Groups chains: the NIL mentions of one document that have one longest form.

    Chains are numbered as they appear. The graph is read as if it lacked the `hidden` concepts.
    """

    def __init__(self, knowledge: Knowledge, model: Model, hidden: Collection[int] = ()) -> None:
        self._knowledge = knowledge
        self._translates = model.method.lexicon
        self._splitter = None
        if model.method.spectral and (arrays := model.part("clusters")):
            limits = Limits(*arrays["limits"].tolist())
            pairs, company = (
                model.read(Svm.from_arrays, "clusters.pairs"),
                model.read(Svm.from_arrays, "clusters.company"),
            )
            self._splitter = Splitter(pairs, company, limits, knowledge, hidden)

    def cluster(self, results: Iterable[Linked], executor: Executor = INLINE) -> Iterator[Document]:
        """The documents, with `cluster` set on their NIL mentions.

        `results` is read up to three times, so that it can stay on disk.
        """
        total, documents, shared = self._preclusters(results)
        splits: Iterable[list[int]] = ([0] * len(chains) for chains, _ in shared)
        # A document alone has nothing to be compared with.
        if self._splitter and shared and documents > 1:
            splits = _split(self._splitter, shared, results, executor)
        leaders = list(range(total))
        for (chains, _), labels in zip(shared, splits, strict=True):
            for chain, label in zip(chains, labels, strict=True):
                leaders[chain] = chains[label]
        numbers: dict[int, int] = {}
        for linked, its in _with_chains(results):
            for chain, _, mentions in its:
                number = numbers.setdefault(leaders[chain], len(numbers) + 1)
                for mention in mentions:
                    mention.cluster = f"NIL{number:04d}"
            yield linked.document

    def _preclusters(self, results: Iterable[Linked]) -> tuple[int, int, list[_Precluster]]:
        """The number of chains, and how many documents have any, and the preclusters of several."""
        chains_of: defaultdict[Spelling, list[int]] = defaultdict(list)
        total = documents = 0
        for linked, its in _with_chains(results):
            language = linked.document.language or ""
            total += len(its)
            documents += bool(its)
            for chain, name, _ in its:
                if not is_reference(name, language):
                    chains_of[Spelling(language, name)].append(chain)
        groups: defaultdict[int, list[Spelling]] = defaultdict(list)
        labels = preclusters(list(chains_of), self._knowledge, self._translates)
        for spelling, label in zip(chains_of, labels, strict=True):
            groups[label].append(spelling)
        return (
            total,
            documents,
            [
                _Precluster(chains, group)
                for group in groups.values()
                if len(chains := sorted(c for spelling in group for c in chains_of[spelling])) > 1
            ],
        )


def _split(
    splitter: Splitter, shared: list[_Precluster], results: Iterable[Linked], executor: Executor
) -> Iterator[list[int]]:
    """For each precluster, the index of each chain's leader among its chains."""
    wanted = {chain for chains, _ in shared for chain in chains}
    documents = batched(_with_wanted(results, wanted), _DOCUMENTS_AT_ONCE)
    sketches: dict[int, Sketch] = {}
    for found in ordered_map(executor, partial(_sketch_each, splitter.knowledge), documents):
        sketches |= found
    sketched = (([sketches.pop(chain) for chain in chains], group) for chains, group in shared)
    batches = batched(sketched, _PRECLUSTERS_AT_ONCE)
    for labels in ordered_map(executor, partial(_split_each, splitter), batches):
        yield from labels


def _with_chains(results: Iterable[Linked]) -> Iterator[tuple[Linked, list[_Chain]]]:
    numbers = count()
    for linked in results:
        document = linked.document
        unknown = [mention for mention in document.mentions or () if mention.concept is None]
        longest = full_names(unknown, document.language or "")
        by_name: defaultdict[str, list[Mention]] = defaultdict(list)
        for mention in unknown:
            by_name[longest[mention.text or ""]].append(mention)
        yield linked, [_Chain(next(numbers), *item) for item in by_name.items()]


def _with_wanted(results: Iterable[Linked], wanted: Container[int]) -> Iterator[_Unsketched]:
    for (document, context), its in _with_chains(results):
        if chains := {chain: mentions for chain, _, mentions in its if chain in wanted}:
            yield Linked(Document(text=document.text, language=document.language), context), chains


def _sketch_each(knowledge: Knowledge, batch: list[_Unsketched]) -> dict[int, Sketch]:
    return {
        chain: sketcher.sketch(mentions)
        for linked, chains in batch
        for sketcher in [Sketcher(linked, knowledge)]
        for chain, mentions in chains.items()
    }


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
