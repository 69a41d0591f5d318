"""Cluster crowds of people who are given one name, and much-mentioned people alone.

uv run python bench/one_name.py NEWS [MODEL_FILE...]

NEWS is any file or folder of English articles that `wikiweave link` reads. The figures are the
means of three draws of people, which take the models in turn.
"""

import sys
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from clustering import agglomerative, cluster, score
from crowds import articles, celebrities, crowds, news

import wikiweave
from wikiweave.documents.reading import read_documents
from wikiweave.jobs.pool import tune_process
from wikiweave.linker.options import Options
from wikiweave.linker.training.namesakes import Hidden
from wikiweave.workers import executor_for

SEEDS = (1, 2, 3)  # the method was designed on the draw 0
OTHER_VOWELS = str.maketrans("aeiou", "oyuae")


def linked(job, crowd, executor):
    documents = [
        each._replace(context=[entry for entry in each.context if entry[2] not in crowd.hidden])
        for each in job.link(crowd.documents, executor)
    ]
    return Hidden(documents, crowd.people, crowd.hidden)


def under_a_rare_name(crowd):
    name = crowd.documents[0].text[slice(*_span(crowd.documents[0]))]
    documents = []
    for document in crowd.documents:
        text = document.text
        for part in name.split():
            text = text.replace(part, part.translate(OTHER_VOWELS))
        documents.append(document.model_copy(update={"text": text}))
    return crowd._replace(documents=documents)


def _span(document):
    return document.mentions[0].start, document.mentions[0].end


def in_one_job(linker, names, others):
    """The clusters of each of the names, from a job that has the others' texts too."""
    everyone = [*names, *others]
    documents = [document for name in everyone for document in name.documents]
    hidden = frozenset().union(*(name.concepts for name in everyone))
    labels = iter(cluster(linker.knowledge, linker.model, Hidden(documents, [], hidden)))
    return [list(islice(labels, len(name.documents))) for name in names]


def measure(linker, names, crowds):
    """Each name alone in its job, and beside the crowds of other names."""
    systems = {
        "wikiweave, a job for each name": [in_one_job(linker, [name], [])[0] for name in names],
        "wikiweave, among other names": (
            in_one_job(linker, names, [])
            if names is crowds
            else [
                in_one_job(linker, [name], [crowds[i - 1], crowds[i - 2]])[0]
                for i, name in enumerate(names)
            ]
        ),
    }
    if len(set(names[0].entities)) > 1:
        systems = {
            "One cluster for each name": [[0] * len(name.entities) for name in names],
            "One for each mention": [range(len(name.entities)) for name in names],
            "Tf-idf, agglomerative": agglomerative(names),
        } | systems
    mentions = sum(len(name.entities) for name in names)
    for system, labels in systems.items():
        scores = score(names, labels)
        yield system, (mentions, *(100 * value for value in (*scores, scores.f1)))


def main():
    tune_process()
    path, *models = sys.argv[1:]
    rows = defaultdict(list)
    with wikiweave.connect() as weave, executor_for() as executor:
        kinds = {
            "news": news(read_documents([Path(path)], report=print)),
            "articles": articles(weave.knowledge()),
        }
        for seed, model in zip(SEEDS, cycle(models or [None]), strict=False):
            job = weave.job(Options(model=model, link=False), executor=executor)
            for kind, texts in kinds.items():
                alone = celebrities(texts, seed)
                sets = {
                    "Crowds": crowds(texts, seed),
                    "One person with a common name": alone,
                    "One person with a rare name": map(under_a_rare_name, alone),
                }
                sets = {
                    title: [linked(job, crowd, executor) for crowd in chosen]
                    for title, chosen in sets.items()
                }
                for title, names in sets.items():
                    for system, figures in measure(job.linker, names, sets["Crowds"]):
                        rows[f"{title}, {kind}", system].append(figures)
    print("| Set | Method | Mentions | B-cubed P | R | F1 | F1 of each draw |")
    print("|---|---|--:|--:|--:|--:|---|")
    for (title, system), draws in rows.items():
        mentions, *means = np.mean(draws, axis=0)
        cells = " | ".join(f"{mean:.1f}" for mean in means)
        each = ", ".join(f"{figures[-1]:.1f}" for figures in draws)
        print(f"| {title} | {system} | {mentions:.0f} | {cells} | {each} |")


if __name__ == "__main__":
    main()
