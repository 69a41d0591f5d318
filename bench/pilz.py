"""Repeat the experiments of Pilz's four tables on the loaded graph.

uv run python bench/pilz.py [--language CODE] [--even] [--methods NAME...]

A query counts for as many of its name's links as it stands for; with --even, all count alike.
"""

from argparse import ArgumentParser
from collections import Counter
from functools import partial

import numpy as np
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold, KFold

import wikiweave
from wikiweave.jobs.pool import tune_process
from wikiweave.linker.arrays import offsets_of
from wikiweave.linker.methods import METHODS
from wikiweave.linker.ranking.decision import NO_ROW, best_two
from wikiweave.linker.training.examples import NIL
from wikiweave.linker.training.pilz import QueryBatch, ambiguous_names, fit_pilz, instances
from wikiweave.tasks import batched, silent
from wikiweave.workers import executor_for

PILZ = [name for name, method in METHODS.items() if method.ranker == "pilz"]


def scores_of(answers, gold, weights):
    """Micro F1, macro precision, recall and F1 over entities, and accuracy on removed ones."""
    macro = precision_recall_fscore_support(
        gold, answers, labels=np.unique(gold), average="macro", sample_weight=weights,
        zero_division=0,
    )  # fmt: skip
    right, nil = answers == gold, gold == NIL
    removed = np.average(right[nil], weights=weights[nil]) if nil.any() else np.nan
    return np.average(right, weights=weights), *macro[:3], removed


def svm_answers(data, train):
    arrays = fit_pilz(data.of_terms(train))
    margins = data.features @ arrays["pilz.weights"] - arrays["pilz.out"]
    best, margin, _ = best_two(margins, offsets_of(data.sizes))
    return np.where((best != NO_ROW) & (margin > 0), data.concepts[best], NIL)


def commonest_answers(queries, weights, train):
    """What a model earns that reads no context: each name's commonest entity in training."""
    seen = Counter()
    for index in train:
        seen[queries[index].name, queries[index].entity] += weights[index]
    return np.array(
        [max(sorted(q.candidates), key=lambda e: seen[q.name, e], default=NIL) for q in queries]
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--language")
    parser.add_argument("--even", action="store_true")
    parser.add_argument("--methods", nargs="+", choices=PILZ)
    arguments = parser.parse_args()
    tune_process()
    with wikiweave.connect() as weave, executor_for() as executor:
        knowledge = weave.knowledge()
        queries = ambiguous_names(knowledge, arguments.language)
        if arguments.even:
            queries = [query._replace(weight=1.0) for query in queries]
        weights = np.array([query.weight for query in queries])
        gold = np.array([q.entity if q.entity in q.candidates else NIL for q in queries])
        names = [query.name for query in queries]
        print(
            f"{len(queries)} queries, {len(set(names))} names, "
            f"{len({query.entity for query in queries})} entities, {(gold == NIL).sum()} NIL\n"
        )
        # Whole names are held out, or a test entity would be trained on as a wrong answer.
        splits = {
            "document": list(KFold(5, shuffle=True, random_state=0).split(gold)),
            "entity": list(GroupKFold(5).split(gold, groups=names)),
        }
        batches = [QueryBatch(batch) for batch in batched(queries, 100)]
        print("| Method | Split by | Micro F1 | Macro P | Macro R | Macro F1 | NIL accuracy |")
        print("|---|---|--:|--:|--:|--:|--:|")

        def report(name, answer):
            for split, folds in splits.items():
                scores = 100 * np.array(
                    [
                        scores_of(answer(train)[test], gold[test], weights[test])
                        for train, test in folds
                    ]
                )
                means, deviations = np.nanmean(scores, axis=0), np.nanstd(scores, axis=0)
                cells = (f"{m:.1f} ± {d:.1f}" for m, d in zip(means, deviations, strict=True))
                print(f"| {name} | {split} | {' | '.join(cells)} |", flush=True)

        report("The commonest entity", partial(commonest_answers, queries, weights))
        for name in arguments.methods or PILZ:
            data = instances(knowledge, name, batches, executor, silent)
            report(f"`{name}`", partial(svm_answers, data))


if __name__ == "__main__":
    main()
