"""Score methods, or `full` with a part taken out, on gold files and the loaded graph.

uv run python bench/accuracy.py methods GOLD...
uv run python bench/accuracy.py ablation GOLD...
"""

import sys
from dataclasses import replace
from pathlib import Path

import wikiweave
from wikiweave.documents.gold import read_gold
from wikiweave.evaluation import evaluate, without_labels
from wikiweave.jobs.pool import tune_process
from wikiweave.linker.job import Job
from wikiweave.linker.methods import METHODS
from wikiweave.linker.options import Options
from wikiweave.linker.pipeline import Linker
from wikiweave.linker.training.trainer import Trainer, passages_of
from wikiweave.tasks import silent
from wikiweave.workers import executor_for

NAMED = list(METHODS)
FULL = METHODS["full"]
PARTS = {
    "priors and names": {"prior", "name", "popularity"},
    "strings and titles": {"string", "title"},
    "the mention's form": {"mention"},
    "words": {"words"},
    "context vectors": {"vectors"},
    "pairwise measures": {"pairwise", "links"},
    "all context": {"words", "vectors", "pairwise", "links"},
}
ABLATIONS = {
    "nothing changed": FULL,
    **{f"without {name}": replace(FULL, groups=FULL.groups - its) for name, its in PARTS.items()},
    "without the clique": replace(FULL, clique=None),
    "with the paper's routes only": replace(FULL, routes=METHODS["hits2"].routes),
    "without augmentation": replace(FULL, augmented=False),
}
ABLATIONS["without all context"] = replace(ABLATIONS["without all context"], clique=None)
# Workers import this file too, so they know these methods.
METHODS |= {name: replace(method, name=name) for name, method in ABLATIONS.items()}


def ablated(weave, name, executor):
    """A job with a model that is trained on a third of the passages, and is stored nowhere."""
    knowledge, method = weave.knowledge(), METHODS[name]
    material = passages_of(knowledge, method, None)
    material = material._replace(context=material.context[::2], final=material.final[::3])
    model = Trainer(knowledge, method, material, executor, silent).train()
    full = weave.job(Options(), executor=executor).linker.model
    return Job(Linker(knowledge, model.sharing(full), Options()))


def main():
    tune_process()
    mode, *files = sys.argv[1:]
    golds = {Path(file).name.split(".")[0]: read_gold(Path(file), report=print) for file in files}
    print(f"| | {' | '.join(golds)} |\n|---|{'--:|' * len(golds)}")
    with wikiweave.connect() as weave, executor_for() as executor:
        for name in NAMED if mode == "methods" else ABLATIONS:
            if mode == "methods":
                job = weave.job(Options(method=name), executor=executor)
            else:
                job = ablated(weave, name, executor)
            cells = []
            for gold in golds.values():
                linked = (each.document for each in job.link(without_labels(gold), executor))
                cells.append(f"{100 * evaluate(weave, gold, linked).measures['accuracy']:.1f}")
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
