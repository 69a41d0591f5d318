"""Choose how a precluster is split, by the kind of its name."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import log
from statistics import mode
from typing import NamedTuple, Self

from wikiweave.language.folding import name_key
from wikiweave.linker.clustering import splitting
from wikiweave.linker.clustering.ids import telling_marks
from wikiweave.linker.clustering.people import SURE, People
from wikiweave.linker.clustering.preclusters import Spelling
from wikiweave.linker.clustering.priors import commonness, is_full_name, name_prior
from wikiweave.linker.clustering.sketches import Sketch
from wikiweave.linker.clustering.spectral import Limits
from wikiweave.linker.clustering.splitting import Judge, Learned, Things
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.svm import Svm


class Split(NamedTuple):
    leaders: list[int]  # for each chain, the index of one that leads its cluster
    marks: dict[int, str]  # by leader, where several are told apart by a concept


@dataclass(frozen=True)
class Splitter:
    learned: Learned | None  # a wiki with too few namesakes teaches nothing
    knowledge: Knowledge
    hidden: Collection[int]

    @classmethod
    def of(cls, model: Model, knowledge: Knowledge, hidden: Collection[int]) -> Self:
        if not (arrays := model.part("clusters")):
            return cls(None, knowledge, hidden)
        pairs, company = (
            model.read(Svm.from_arrays, part) for part in ("clusters.pairs", "clusters.company")
        )
        return cls(Learned(pairs, company, Limits(*arrays["limits"].tolist())), knowledge, hidden)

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
        if full and mode(sketch.type for sketch in sketches) == "person":
            common = max(commonness(key, knowledge) for key in full)
            has_meanings = any(sketch.certainty > SURE for sketch in sketches)
            return People(common, knowledge, hidden) if common or has_meanings else None
        if self.learned is None:
            return None
        size = min(len(sketches), splitting.MOST_VERTICES)
        prior = min(name_prior(key, knowledge, hidden) for key in keys)
        prior += log(max(size / splitting.TRAINED_VERTICES, 1))
        return Things(self.learned, prior, knowledge, hidden)
