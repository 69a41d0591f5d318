"""Train one method's model, from the graph's own links or from labelled documents."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from wikiweave.errors import ModelError
from wikiweave.linker.arrays import Arrays
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model, ModelInfo
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.clusters import train_clusters
from wikiweave.linker.training.datasets import Dataset, Datasets, first_pass, joined, second_pass
from wikiweave.linker.training.examples import Batch, DocumentBatch, PassageBatch
from wikiweave.linker.training.fitting import FOLDS, SvmFitter, fit_decision
from wikiweave.linker.training.pilz import QueryBatch, ambiguous_names, fit_pilz, instances
from wikiweave.tasks import Progress, batched, local_cores, ordered_map

CONTEXT_PASSAGES = 400
FINAL_PASSAGES = 1_600
LEAST_FEATURED = 100

_CONTEXT_LANDMARKS = 384
_FINAL_LANDMARKS = 1_024
_BATCH = 25
_LEAST_PASSAGES = 400
"""A small wiki's passages are read several times, each time cut and changed in another way."""

_LEAST_OF_A_CLASS = 20


class Material(NamedTuple):
    """What the context SVM and the final one are trained on; apart, where there is enough."""

    context: Sequence[Batch]
    final: Sequence[Batch]
    languages: list[str]
    source: str


def passages_of(knowledge: Knowledge, method: Method, language: str | None) -> Material:
    languages = list(dict.fromkeys(wiki.language for wiki in knowledge.build.wikis))
    if language is not None and language not in languages:
        raise ModelError(
            f"No wiki in the language {language!r} is loaded, so it has no links to train on. "
            f"Choose from {', '.join(languages)}, or load it first."
        )
    languages = [language] if language else languages
    if method.ranker == "pilz":
        queries = [
            QueryBatch(batch) for batch in batched(ambiguous_names(knowledge, language), 100)
        ]
        return Material([], queries, languages, "the graph's ambiguous names")
    ranks = knowledge.reader.passage_ranks("article", language)
    context = ranks[::-1][:CONTEXT_PASSAGES]
    if method.featured:
        featured = knowledge.reader.passage_ranks("article", language, featured=True)
        context = featured[:CONTEXT_PASSAGES] if len(featured) >= LEAST_FEATURED else context
    taken = set(context) if len(ranks) >= 3 * CONTEXT_PASSAGES else set()
    final = [rank for rank in ranks if rank not in taken][:FINAL_PASSAGES]

    def batches(ranks: list[int], first_seed: int) -> list[Batch]:
        rounds = min(max(_LEAST_PASSAGES // max(len(ranks), 1), 1), 4) if method.augmented else 1
        seeds = range(first_seed, first_seed + rounds)
        return [PassageBatch(batch, seed) for seed in seeds for batch in batched(ranks, _BATCH)]

    return Material(
        batches(context, 0),
        batches(final, 100),
        languages,
        "the graph's links",
    )


def documents_of(documents: Sequence[tuple[str, Labelled]], source: str) -> Material:
    """From each document's language and its text with answers."""
    numbered = [(ordinal, *document) for ordinal, document in enumerate(documents)]
    batches = [DocumentBatch(batch) for batch in batched(numbered, _BATCH)]
    context, final = batches, batches
    if len(documents) >= _LEAST_PASSAGES:
        context, final = batches[::4], [batch for i, batch in enumerate(batches) if i % 4]
    languages = sorted({language for language, _ in documents})
    return Material(context, final, languages, source)


@dataclass(frozen=True)
class Trainer:
    knowledge: Knowledge
    method: Method
    material: Material
    executor: Executor
    progress: Progress

    def train(self) -> Model:
        """The parts that rank candidates and decide on NIL."""
        info = ModelInfo(
            method=self.method.name,
            build=self.knowledge.build.id,
            languages=self.material.languages,
            source=self.material.source,
            mentions=0,
        )
        if self.method.ranker == "prior":
            return Model(info, {})
        unfitted = Model(info.model_copy(update={"fitted": False}), {})
        if self.method.ranker == "pilz":
            data = instances(
                self.knowledge, info.method, self.material.final, self.executor, self.progress
            )
            if data is None or not data.right.any():
                return unfitted
            return Model(info, fit_pilz(data))
        model = self.first_models(info)
        if model is None:
            return unfitted
        datasets = self.final_datasets(model)
        if (
            not _enough(datasets.get("final"))
            or len(set(datasets["terms"].columns["origin"])) < 2 * FOLDS
        ):
            return unfitted
        self.progress("Fitting the SVM", 0, None)
        return with_final_models(model, datasets, local_cores(self.executor))

    def complete(self, model: Model, language: str | None) -> Model:
        """Add the part that clusters NIL mentions."""
        clusters = train_clusters(self.knowledge, model, language, self.executor, self.progress)
        return Model(model.info, model.arrays | clusters)

    def first_models(self, info: ModelInfo) -> Model | None:
        task = partial(first_pass, self.knowledge, self.method)
        datasets = self._datasets("Training the context pass", task, self.material.context)
        parts = {"context": _CONTEXT_LANDMARKS} | ({"edges": 0} if self.method.clique else {})
        if not all(_enough(datasets.get(part)) for part in parts):
            return None
        arrays: Arrays = {}
        for part, landmarks in parts.items():
            columns = datasets[part].columns
            arrays |= (
                SvmFitter(columns["matrix"], columns["right"], landmarks).fit().to_arrays(part)
            )
        features = {part: datasets[part].features for part in parts}
        return Model(info.model_copy(update={"features": features}), arrays)

    def final_datasets(self, model: Model) -> Datasets:
        task = partial(second_pass, self.knowledge, self.method, model)
        return self._datasets("Training the final pass", task, self.material.final)

    def _datasets(
        self, stage: str, task: Callable[[Batch], Datasets], batches: Sequence[Batch]
    ) -> Datasets:
        parts = []
        self.progress(stage, 0, len(batches))
        for datasets in ordered_map(self.executor, task, batches):
            parts.append(datasets)
            self.progress(stage, len(parts), len(batches))
        return joined(parts)


def with_final_models(model: Model, datasets: Datasets, threads: int) -> Model:
    final, terms = datasets["final"], datasets["terms"]
    right = final.columns["right"]
    fitter = SvmFitter(final.columns["matrix"], right, _FINAL_LANDMARKS)
    origins = np.repeat(terms.columns["origin"], terms.columns["sizes"])
    scores = fitter.out_of_fold(origins, threads)
    decider = fit_decision(scores, right, terms)
    update = {
        "features": model.info.features | {"final": final.features, "decision": decider.features},
        "threshold": decider.threshold,
        "accuracy": round(decider.accuracy, 4),
        "mentions": len(terms),
    }
    arrays = model.arrays | fitter.fit().to_arrays("final") | decider.arrays
    # What explanations compare a candidate with where its rival is NIL.
    for name, rows in (("right", right), ("wrong", ~right)):
        arrays[f"typical.{name}"] = final.columns["matrix"][rows].mean(axis=0)
    return Model(model.info.model_copy(update=update), arrays)


def _enough(dataset: Dataset | None) -> bool:
    if dataset is None:
        return False
    right = int(dataset.columns["right"].sum())
    return min(right, len(dataset) - right) >= _LEAST_OF_A_CLASS
