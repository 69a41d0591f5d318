"""Choose how a precluster is split, by the kind of its name."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from math import log
from statistics import mode
from typing import NamedTuple, Self

from wikiweave.language.folding import name_key
from wikiweave.linker.clustering import splitting
from wikiweave.linker.clustering.ids import telling_marks
from wikiweave.linker.clustering.people import MOST_STRANGERS, SURE, People
from wikiweave.linker.clustering.preclusters import Spelling
from wikiweave.linker.clustering.priors import is_full_name, name_prior
from wikiweave.linker.clustering.sketches import Sketch
from wikiweave.linker.clustering.spectral import Limits
from wikiweave.linker.clustering.splitting import Judge, Learned, Things
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.commonness import commonness
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.svm import Svm

_SAMPLE = 2 * MOST_STRANGERS  # as some share a document with the name
_LEAST_COMPARED = 5  # chains


class Split(NamedTuple):
    leaders: list[int]  # for each chain, the index of one that leads its cluster
    marks: dict[int, str]  # by leader, where several are told apart by a concept


@dataclass(frozen=True)
class Splitter:
    learned: Learned | None  # a wiki with too few namesakes teaches nothing
    knowledge: Knowledge
    hidden: Collection[int]
    people: Sequence[Sketch] = ()  # a sample of the job's

    @classmethod
    def of(cls, model: Model, knowledge: Knowledge, hidden: Collection[int]) -> Self:
        if not (arrays := model.part("clusters")):
            return cls(None, knowledge, hidden)
        pairs, company = (
            model.read(Svm.from_arrays, part) for part in ("clusters.pairs", "clusters.company")
        )
        return cls(Learned(pairs, company, Limits(*arrays["limits"].tolist())), knowledge, hidden)

    def among(self, preclusters: Iterable[Sequence[Sketch]]) -> Self:
        """For a job with those. Each name gives a person in turn, so that none fills the sample."""
        names = [its for its in preclusters if _is_person(its)]
        spread = names[:: len(names) // _SAMPLE + 1]
        turns = chain.from_iterable(zip_longest(*spread))
        return replace(self, people=list(islice(filter(None, turns), _SAMPLE)))

    def split(self, sketches: Sequence[Sketch], spellings: Sequence[Spelling]) -> Split:
        judge = self._judge(sketches, {name_key(spelling.text) for spelling in spellings})
        if judge is None:
            return Split([0] * len(sketches), {})
        leaders = splitting.split(sketches, judge).tolist()
        several = len(set(leaders)) > 1
        return Split(leaders, telling_marks(sketches, leaders, self.knowledge) if several else {})

    def _judge(self, sketches: Sequence[Sketch], keys: set[str]) -> Judge | None:
        knowledge, hidden = self.knowledge, self.hidden
        full = list(filter(is_full_name, keys))
        if full and _is_person(sketches):
            common = max(commonness(key, knowledge) for key in full)
            has_meanings = any(sketch.certainty > SURE for sketch in sketches)
            if not (common or has_meanings):
                return None
            return People(common, self._strangers(sketches), knowledge, hidden)
        if self.learned is None:
            return None
        size = min(len(sketches), splitting.MOST_VERTICES)
        prior = min(name_prior(key, knowledge, hidden) for key in keys)
        prior += log(max(size / splitting.TRAINED_VERTICES, 1))
        return Things(self.learned, prior, knowledge, hidden)

    def _strangers(self, sketches: Sequence[Sketch]) -> list[Sketch]:
        if len(sketches) < _LEAST_COMPARED:
            return []
        own = {sketch.document for sketch in sketches}
        return [sketch for sketch in self.people if sketch.document not in own][:MOST_STRANGERS]


def _is_person(sketches: Sequence[Sketch]) -> bool:
    return mode(sketch.type for sketch in sketches) == "person"
