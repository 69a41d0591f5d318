"""Train one method's model, from the graph's own links or from labelled documents."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from wikiweave.errors import ModelError
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model, ModelInfo
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.clusters import train_clusters
from wikiweave.linker.training.datasets import Datasets, edge_pass, first_pass, joined, second_pass
from wikiweave.linker.training.examples import Batch, DocumentBatch, PassageBatch
from wikiweave.linker.training.fitting import FOLDS, Rivals, fit_decision, fit_edges, ranking_fitter
from wikiweave.linker.training.networks import LEAST_ROWS, with_networks
from wikiweave.linker.training.pilz import QueryBatch, ambiguous_names, fit_pilz, instances
from wikiweave.tasks import Progress, batched, local_cores, ordered_map, release_memory

CONTEXT_PASSAGES = 450
FINAL_PASSAGES = 2_400
LEAST_FEATURED = 100
LEAST_ARTICLES = 30  # a model of fewer would do worse than the prior

_CONTEXT_LANDMARKS = 256
_FINAL_LANDMARKS = 256
_BATCH = 50
_EDGE_BATCHES = 10
_LEAST_PASSAGES = 400
"""A small wiki's passages are read several times, each time cut and changed in another way."""

_LEAST_OF_A_CLASS = 20


class Material(NamedTuple):
    """What the context SVM and the final one are trained on; apart, where there is enough."""

    context: Sequence[Batch]
    final: Sequence[Batch]
    languages: list[str]
    source: str
    seed: int = 0


def passages_of(
    knowledge: Knowledge, method: Method, language: str | None, seed: int = 0
) -> Material:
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
    ranks, namesakes = (
        knowledge.reader.passage_ranks(kind, language) for kind in ("article", "namesake")
    )
    if len(ranks) < LEAST_ARTICLES:
        ranks, namesakes = [], []
    if seed:
        for its in (ranks, namesakes):
            Random(seed).shuffle(its)
    context = ranks[::-1][:CONTEXT_PASSAGES]
    if method.featured:
        featured = knowledge.reader.passage_ranks("article", language, featured=True)
        context = featured[:CONTEXT_PASSAGES] if len(featured) >= LEAST_FEATURED else context
    taken = set(context) if len(ranks) >= 3 * CONTEXT_PASSAGES else set()
    final = [rank for rank in ranks if rank not in taken][:FINAL_PASSAGES]

    def batches(articles: list[int], namesakes: list[int], first_seed: int) -> list[Batch]:
        rounds = min(max(_LEAST_PASSAGES // max(len(articles), 1), 1), 4) if method.augmented else 1
        both = [*articles, *namesakes[: len(articles)]]
        seeds = range(first_seed, first_seed + rounds)
        return [
            PassageBatch(batch, seed) for seed in seeds for batch in batched(sorted(both), _BATCH)
        ]

    return Material(
        batches(context, namesakes[::-1], 200 * seed),
        batches(final, namesakes, 200 * seed + 100),
        languages,
        "the graph's links",
        seed,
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
        if not _enough(datasets) or len(set(datasets["terms"].columns["origin"])) < 2 * FOLDS:
            return unfitted
        self.progress("Fitting the SVM", 0, None)
        release_memory()
        return with_final_models(model, datasets, local_cores(self.executor), self.material.seed)

    def complete(self, model: Model, language: str | None) -> Model:
        """Add the part that clusters NIL mentions."""
        clusters = train_clusters(self.knowledge, model, language, self.executor, self.progress)
        return Model(model.info, model.arrays | clusters)

    def first_models(self, info: ModelInfo) -> Model | None:
        task = partial(first_pass, self.knowledge, self.method)
        datasets = self._datasets("Training the context pass", task, self.material.context)
        if not _enough(datasets):
            return None
        rivals = Rivals.of(datasets["rows"], datasets["terms"])
        arrays = (
            ranking_fitter(rivals, _CONTEXT_LANDMARKS, self.material.seed)
            .fit()
            .to_arrays("context")
        )
        features = {"context": datasets["rows"].features}
        model = Model(info.model_copy(update={"features": features}), arrays)
        return self._with_edges(model) if self.method.clique else model

    def _with_edges(self, model: Model) -> Model | None:
        task = partial(edge_pass, self.knowledge, self.method, model)
        datasets = self._datasets("Training the edges", task, self.material.final[:_EDGE_BATCHES])
        if "rows" not in datasets:
            return None
        rows, terms = datasets["rows"], datasets["terms"]
        names, weights = fit_edges(Rivals.of(rows, terms), rows.features)
        info = model.info.model_copy(update={"features": model.info.features | {"ties": names}})
        return Model(info, model.arrays | {"ties.weights": weights})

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


def with_final_models(model: Model, datasets: Datasets, threads: int, seed: int) -> Model:
    final, terms = datasets["rows"], datasets["terms"]
    right = final.columns["right"]
    rivals = Rivals.of(final, terms)
    origins = np.repeat(terms.columns["origin"], terms.columns["sizes"])
    fitter = ranking_fitter(rivals, _FINAL_LANDMARKS, seed)
    svm, scores = fitter.fit(), fitter.out_of_fold(origins, threads)
    del fitter  # half a gigabyte
    if model.method.networks and len(final) >= LEAST_ROWS:
        svm, scores = with_networks(svm, scores, rivals, origins, threads, seed)
    decider = fit_decision(scores, right, terms)
    update = {
        "features": model.info.features | {"final": final.features, "decision": decider.features},
        "threshold": decider.threshold,
        "accuracy": round(decider.accuracy, 4),
        "mentions": len(terms),
    }
    arrays = model.arrays | svm.to_arrays("final") | decider.arrays
    # What explanations compare a candidate with where its rival is NIL.
    for name, rows in (("right", right), ("wrong", ~right)):
        arrays[f"typical.{name}"] = final.columns["matrix"][rows].mean(axis=0)
    return Model(model.info.model_copy(update=update), arrays)


def _enough(datasets: Datasets) -> bool:
    if (dataset := datasets.get("rows")) is None:
        return False
    right = int(dataset.columns["right"].sum())
    return min(right, len(dataset) - right) >= _LEAST_OF_A_CLASS
