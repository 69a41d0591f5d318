"""Train with several seeds on the loaded graph, and give the mean accuracy on gold files.

uv run python bench/accuracy.py full GOLD...
uv run python bench/accuracy.py methods GOLD...
uv run python bench/accuracy.py ablation GOLD...
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

import wikiweave
from wikiweave.documents.gold import read_gold
from wikiweave.evaluation import evaluate, without_labels
from wikiweave.jobs.pool import tune_process
from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.knowledge.concepts import TITLE
from wikiweave.linker.methods import METHODS
from wikiweave.linker.options import Options
from wikiweave.linker.scoring.outcomes import Verdict, is_link
from wikiweave.linker.training.trainer import Trainer, passages_of
from wikiweave.tasks import silent
from wikiweave.workers import executor_for

FULL = METHODS["full"]
PARTS = {
    "priors and names": {"prior", "name", "popularity"},
    "strings and titles": {"string", "title"},
    "the mention's form": {"mention"},
    "words": {"words"},
    "kinds": {"kinds"},
    "context vectors": {"vectors"},
    "pairwise measures": {"pairwise", "links"},
}
CONTEXT = {"words", "kinds", "vectors", "pairwise", "links"}
ABLATIONS = {
    **{f"without {name}": replace(FULL, groups=FULL.groups - its) for name, its in PARTS.items()},
    "without the clique": replace(FULL, clique=None),
    "without all context": replace(FULL, groups=FULL.groups - CONTEXT, clique=None),
    "with the paper's routes only": replace(FULL, routes=METHODS["hits2"].routes),
    "without augmentation": replace(FULL, augmented=False),
}
ROWS = {"full": ["full"], "methods": list(METHODS), "ablation": ["full", *ABLATIONS]}
# Workers import this file too, so they know these methods.
METHODS |= {name: replace(method, name=name) for name, method in ABLATIONS.items()}

LEAST_NAMESAKES = 100  # for a column of their own


def unknown_namesakes(knowledge, gold):
    """The gold NILs' titles that have a qualifier, and whose name some title of the graph has."""
    titles = {m.cluster for d in gold for m in d.mentions or () if m.cluster and not is_link(m)}
    bare = {title: name for title in titles if (name := without_qualifier(title)) != title}
    names = knowledge.names({name_key(name) for name in bare.values()})
    return {
        title
        for title, text in bare.items()
        for name in names[name_key(text)]
        if name.text.lower() == text.lower() and knowledge.has_text(name.language)
        if any(sources & TITLE for _, _, sources in name.meanings)
    }


def trained(knowledge, name, seed, folder, executor):
    """The file of a model, which is stored in no graph. One that the folder has is used again."""
    path = folder / f"{name}-{seed}.model"
    if not path.exists():
        method = METHODS[name]
        material = passages_of(knowledge, method, None, seed)
        model = Trainer(knowledge, method, material, executor, silent).train()
        path.write_bytes(model.to_bytes())
    return path


def accuracies(weave, model, golds, executor):
    """By column: of each set, and of its namesakes where it has enough."""
    job, found = weave.job(Options(model=model), executor=executor), {}
    for name, gold in golds.items():
        linked = (each.document for each in job.link(without_labels(gold), executor))
        outcomes = evaluate(weave, gold, linked).outcomes
        unknown = unknown_namesakes(weave.knowledge(), gold)
        subsets = {
            f"{name} namesakes": [o for o in outcomes if getattr(o.gold, "namesake", False)],
            f"{name} unknown namesakes": [
                o for o in outcomes if not is_link(o.gold) and o.gold.cluster in unknown
            ],
        }
        subsets = {column: its for column, its in subsets.items() if len(its) >= LEAST_NAMESAKES}
        for column, its in {name: outcomes, **subsets}.items():
            found[column] = 100 * np.mean([outcome.verdict == Verdict.RIGHT for outcome in its])
    return found


def cell(values):
    return f"{np.mean(values):.1f}" + (f" ± {np.std(values, ddof=1):.1f}" if values[1:] else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=ROWS)
    parser.add_argument("gold", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--only", action="append", help="a word of the rows to measure")
    parser.add_argument("--models", type=Path, help="keep models here, as for another graph")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    tune_process()
    golds = {file.name.split(".")[0]: read_gold(file, report=print) for file in arguments.gold}
    words = arguments.only or [""]
    rows = [row for row in ROWS[arguments.table] if any(word in row for word in words)]
    with (
        wikiweave.connect() as weave,
        executor_for(arguments.workers) as executor,
        tempfile.TemporaryDirectory() as scratch,
    ):
        knowledge, folder = weave.knowledge(), arguments.models or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for row in rows:
            seeds = range(arguments.seeds if METHODS[row].ranker == "hits" else 1)
            models = (trained(knowledge, row, seed, folder, executor) for seed in seeds)
            runs = [accuracies(weave, model, golds, executor) for model in models]
            if row == rows[0]:
                print(f"| | {' | '.join(runs[0])} |\n|---|{'--:|' * len(runs[0])}")
            cells = (cell([run[column] for run in runs]) for column in runs[0])
            print(f"| {row} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
