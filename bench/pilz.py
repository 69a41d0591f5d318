"""Repeat the experiments of Pilz's four tables on the loaded graph.

uv run python bench/pilz.py [LANGUAGE]
"""

import sys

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


def fold_scores(data, gold, train, test):
    """Micro F1, macro precision, recall and F1 over entities, and accuracy on removed ones."""
    rows = np.isin(np.repeat(np.arange(len(gold)), data.sizes), train)
    arrays = fit_pilz(data.features[rows], data.right[rows], data.nil[train])
    margins = data.features @ arrays["pilz.weights"] - arrays["pilz.out"]
    best, margin, _ = best_two(margins, offsets_of(data.sizes))
    answers = np.where((best != NO_ROW) & (margin > 0), data.concepts[best], NIL)[test]
    gold = gold[test]
    macro = precision_recall_fscore_support(
        gold, answers, labels=np.unique(gold), average="macro", zero_division=0
    )
    removed = (answers[gold == NIL] == NIL).mean() if (gold == NIL).any() else np.nan
    return (answers == gold).mean(), *macro[:3], removed


def main():
    tune_process()
    with wikiweave.connect() as weave, executor_for() as executor:
        knowledge = weave.knowledge()
        queries = ambiguous_names(knowledge, sys.argv[1] if len(sys.argv) > 1 else None)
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
        for name in (name for name, method in METHODS.items() if method.ranker == "pilz"):
            data = instances(knowledge, name, batches, executor, silent)
            for split, folds in splits.items():
                scores = 100 * np.array([fold_scores(data, gold, *fold) for fold in folds])
                means, deviations = np.nanmean(scores, axis=0), np.nanstd(scores, axis=0)
                cells = (f"{m:.1f} ± {d:.1f}" for m, d in zip(means, deviations, strict=True))
                print(f"| `{name}` | {split} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
