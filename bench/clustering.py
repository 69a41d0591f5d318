"""Cluster the mentions of ambiguous names, with their meanings and documents hidden from the graph.

uv run python bench/clustering.py [MODEL_FILE]
"""

import re
import sys
from functools import partial
from itertools import combinations, pairwise, product

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score

import wikiweave
from wikiweave.linker.clustering.clusterer import Clusterer
from wikiweave.linker.model import Model
from wikiweave.linker.options import Options
from wikiweave.linker.scoring.clusters import b_cubed
from wikiweave.linker.training.clusters import train_on_names
from wikiweave.linker.training.namesakes import ambiguous, hide, namesakes
from wikiweave.tasks import ordered_map, silent
from wikiweave.workers import executor_for


def cluster(knowledge, model, name):
    documents = Clusterer(knowledge, model, name.concepts).cluster(name.documents)
    return [document.mentions[0].cluster for document in documents]


def score(names, labels):
    def numbered(lists):
        return [(i, label) for i, its in enumerate(lists) for label in its]

    return b_cubed(numbered(name.entities for name in names), numbered(labels))


def _windows(document, margin, every):
    """The text around the mention, or around `every` use of its last word, less the name."""
    (mention,), text = document.mentions, document.text
    parts = list(map(re.escape, mention.text.split()))
    spans = [(mention.start, mention.end)]
    if every:
        spans = [match.span() for match in re.finditer(parts[-1], text)]
    kept = np.zeros(len(text), bool)
    for start, end in spans:
        kept[max(start - margin, 0) : end + margin] = True
    bounds = np.flatnonzero(np.diff(kept, prepend=False, append=False)).reshape(-1, 2)
    return re.sub(rf"\b({'|'.join(parts)})\b", " ", " ".join(text[a:b] for a, b in bounds))


def agglomerative(names):
    """With the window, linkage and threshold that do best on these very names."""
    documents = [linked.document for name in names for linked in name.documents]
    bounds = np.cumsum([0] + [len(name.documents) for name in names])
    results = []
    for margin, every in product((30, 50, 100, 150, 300, 1_000, 100_000), (False, True)):
        texts = [_windows(document, margin, every) for document in documents]
        vectors = TfidfVectorizer(sublinear_tf=True, max_df=0.2, strip_accents="unicode")
        matrix = vectors.fit_transform(texts)
        blocks = [matrix[first:last] for first, last in pairwise(bounds)]
        distances = [squareform(1 - (b @ b.T).toarray(), checks=False).clip(0) for b in blocks]
        for method in ("single", "average", "complete"):
            trees = [linkage(each, method) for each in distances]
            for least in np.geomspace(0.002, 0.3, 31):
                labels = [fcluster(tree, 1 - least, "distance").tolist() for tree in trees]
                results.append((score(names, labels).f1, labels))
    return max(results)[1]


def pairs_across_languages(names, labels):
    """For each pair of mentions in two languages: is it one thing, and is it one cluster?"""
    return np.array(
        [
            (name.entities[i] == name.entities[j], its[i] == its[j])
            for name, its in zip(names, labels, strict=True)
            for i, j in combinations(range(len(its)), 2)
            if name.documents[i].document.language != name.documents[j].document.language
        ]
    )


def report(title, names, ours):
    systems = {
        "One cluster for each name": [[0] * len(name.entities) for name in names],
        "One for each mention": [range(len(name.entities)) for name in names],
        "Tf-idf, agglomerative": agglomerative(names),
        "wikiweave": ours,
    }
    across = pairs_across_languages(names, ours)
    print(
        f"\n{title}: {len(names)} names, {sum(len(set(n.entities)) for n in names)} entities, "
        f"{sum(len(n.entities) for n in names)} mentions, {len(across)} pairs across languages\n"
    )
    print("| Method | B-cubed P | R | F1 | F1 of pairs across languages |\n|---|--:|--:|--:|--:|")
    for system, labels in systems.items():
        scores = score(names, labels)
        cells = [f"{100 * value:.1f}" for value in (*scores, scores.f1)]
        if len(across):
            cells.append(f"{100 * f1_score(*pairs_across_languages(names, labels).T):.1f}")
        print(f"| {system} | {' | '.join(cells)} |", flush=True)


def main():
    with wikiweave.connect() as weave, executor_for() as executor:
        options = Options(model=sys.argv[1] if len(sys.argv) > 1 else None)
        linker = weave.job(options, executor=executor).linker
        knowledge, model = linker.knowledge, linker.model
        shared, red = (namesakes(knowledge, kind, None) for kind in ("namesake", "red"))
        chosen = list(ambiguous(knowledge, shared, certified=True))
        # The clustering part is trained anew, without the names that it is measured on.
        keys = {name.key for name in chosen}
        others = [name for name in shared if name.key not in keys]
        arrays = train_on_names(knowledge, model, others, red, executor, silent)
        model = Model(model.info, model.arrays | arrays)
        names = list(ordered_map(executor, partial(hide, knowledge, model), chosen))
        ours = [cluster(knowledge, model, name) for name in names]
        report("All", names, ours)
        mixed = [
            i
            for i, name in enumerate(names)
            if len({linked.document.language for linked in name.documents}) > 1
        ]
        if mixed:
            report("In two languages", [names[i] for i in mixed], [ours[i] for i in mixed])


if __name__ == "__main__":
    main()
