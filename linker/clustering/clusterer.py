"""Cluster a job's NIL mentions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from wikiweave.documents.model import Document, Mention
from wikiweave.linker.clustering.ids import cluster_id, place_mark
from wikiweave.linker.clustering.preclusters import Spelling, cluster_key, full_names, preclusters
from wikiweave.linker.clustering.sketches import Sketch, Sketcher
from wikiweave.linker.clustering.splitter import Split, Splitter
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.references import is_reference
from wikiweave.linker.mentions.votes import Vote, elected, retype, vote_of
from wikiweave.linker.model import Model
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
    key: str  # the most used


@dataclass(slots=True, eq=False)
class _Bearer:
    """A cluster, with the parts of its id. Its first mention gives it a mark if that is None."""

    key: str
    mark: str | None
    type: str | None = None


class Clusterer:
    """Groups chains: the NIL mentions of one document that have one longest form.

    Chains are numbered as they appear. The graph is read as if it lacked the `hidden` concepts.
    """

    def __init__(self, knowledge: Knowledge, model: Model, hidden: Collection[int] = ()) -> None:
        self._knowledge = knowledge
        self._translates = model.method.lexicon
        self._splitter = None
        if model.method.spectral:
            self._splitter = Splitter.of(model, knowledge, hidden)

    def cluster(self, results: Iterable[Linked], executor: Executor = INLINE) -> Iterator[Document]:
        """The documents, with `cluster` set on their NIL mentions, and one type for each cluster.

        `results` is read up to three times, so that it can stay on disk.
        """
        documents, groups, votes = self._preclusters(results)
        shared = [group for group in groups if len(group.chains) > 1]
        splits: Iterable[Split] = (Split([0] * len(group.chains), {}) for group in shared)
        # A document alone has nothing to be compared with.
        if self._splitter and shared and documents > 1:
            splits = _split(self._splitter, shared, results, executor)
        bearers = {
            group.chains[0]: _Bearer(group.key, "") for group in groups if len(group.chains) == 1
        }
        for group, (leaders, marks) in zip(shared, splits, strict=True):
            unmarked = None if len(set(leaders)) > 1 else ""
            of_leader = {one: _Bearer(group.key, marks.get(one, unmarked)) for one in set(leaders)}
            bearers.update(zip(group.chains, map(of_leader.__getitem__, leaders), strict=True))
        _elect_types(bearers, votes)
        yield from _with_ids(results, bearers)

    def _preclusters(self, results: Iterable[Linked]) -> tuple[int, list[_Precluster], list[Vote]]:
        """How many documents have any chain, the preclusters of names, and each chain's vote."""
        chains_of: defaultdict[Spelling, list[int]] = defaultdict(list)
        documents, votes = 0, []
        for linked, its in _with_chains(results):
            language = linked.document.language or ""
            documents += bool(its)
            for chain, name, mentions in its:
                votes.append(elected(map(vote_of, mentions)))
                if not is_reference(name, language):
                    chains_of[Spelling(language, name)].append(chain)
        groups: defaultdict[int, list[Spelling]] = defaultdict(list)
        labels = preclusters(list(chains_of), self._knowledge, self._translates)
        for spelling, label in zip(chains_of, labels, strict=True):
            groups[label].append(spelling)
        return documents, [_precluster(group, chains_of) for group in groups.values()], votes


def _precluster(spellings: list[Spelling], chains_of: Mapping[Spelling, list[int]]) -> _Precluster:
    uses: Counter[str] = Counter()
    for spelling in spellings:
        uses[cluster_key(spelling.text)] += len(chains_of[spelling])
    chains = sorted(chain for spelling in spellings for chain in chains_of[spelling])
    return _Precluster(chains, spellings, min(uses, key=lambda key: (-uses[key], key)))


def _elect_types(bearers: Mapping[int, _Bearer], votes: list[Vote]) -> None:
    cast: defaultdict[_Bearer, list[Vote]] = defaultdict(list)
    for chain in sorted(bearers):
        cast[bearers[chain]].append(votes[chain])
    for bearer, its in cast.items():
        bearer.type, _ = elected(its)


def _with_ids(results: Iterable[Linked], bearers: Mapping[int, _Bearer]) -> Iterator[Document]:
    given: Counter[str] = Counter()
    for linked, its in _with_chains(results):
        for chain, name, mentions in its:
            bearer = bearers.get(chain) or _Bearer(cluster_key(name), None)
            if bearer.mark is None:
                mark = place_mark(linked.document, mentions[0])
                given[mark] += 1  # a job may have one document twice
                bearer.mark = mark if given[mark] == 1 else f"{mark} {given[mark]}"
            id_ = cluster_id(bearer.key, bearer.mark)
            for mention in mentions:
                mention.cluster = id_
                retype(mention, bearer.type or mention.type)
        yield linked.document


def _split(
    splitter: Splitter, shared: list[_Precluster], results: Iterable[Linked], executor: Executor
) -> Iterator[Split]:
    wanted = {chain for group in shared for chain in group.chains}
    documents = batched(_with_wanted(results, wanted), _DOCUMENTS_AT_ONCE)
    sketches: dict[int, Sketch] = {}
    for found in ordered_map(executor, partial(_sketch_each, splitter.knowledge), documents):
        sketches |= found
    splitter = splitter.among([sketches[chain] for chain in group.chains] for group in shared)
    sketched = (
        ([sketches.pop(chain) for chain in group.chains], group.spellings) for group in shared
    )
    batches = batched(sketched, _PRECLUSTERS_AT_ONCE)
    for splits in ordered_map(executor, partial(_split_each, splitter), batches):
        yield from splits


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
) -> list[Split]:
    return [splitter.split(sketches, spellings) for sketches, spellings in batch]
