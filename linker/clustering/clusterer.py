"""Cluster a job's NIL mentions."""

from collections import defaultdict
from collections.abc import Collection, Iterator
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


class Clusterer:
    """Add the documents, finish, then label each.

    What is clustered are chains: the mentions of one document that have one longest form. They
    are numbered as they appear. The graph is read as if it lacked the `hidden` concepts.
    """

    def __init__(self, knowledge: Knowledge, model: Model, hidden: Collection[int] = ()) -> None:
        self._knowledge, self._hidden = knowledge, hidden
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

    def finish(self) -> None:
        """Called when all documents have been added."""
        spellings = list(self._chains)
        groups: defaultdict[int, list[Spelling]] = defaultdict(list)
        labels = preclusters(spellings, self._knowledge, self._translates)
        for spelling, label in zip(spellings, labels, strict=True):
            groups[label].append(spelling)
        leaders = list(range(self._first_chains[-1]))
        for group in groups.values():
            chains = sorted(chain for spelling in group for chain in self._chains[spelling])
            for chain, label in zip(chains, self._split(chains, group), strict=True):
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

    def _split(self, chains: list[int], spellings: list[Spelling]) -> list[int]:
        if not self._splitter or not self._sketches or len(chains) < 2:
            return [0] * len(chains)
        sketches = [self._sketches[chain] for chain in chains]
        kind = mode(sketch.type for sketch in sketches)
        keys = {name_key(spelling.text) for spelling in spellings}
        prior = min(name_prior(key, kind, self._knowledge, self._hidden) for key in keys)
        labels: list[int] = self._splitter.split(sketches, prior).tolist()
        return labels


def _chains(document: Document) -> dict[str, list[Mention]]:
    unknown = [mention for mention in document.mentions or () if mention.concept is None]
    longest = full_names(unknown, document.language or "")
    chains: dict[str, list[Mention]] = {}
    for mention in unknown:
        chains.setdefault(longest[mention.text or ""], []).append(mention)
    return chains
