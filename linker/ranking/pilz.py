"""Pilz's features: the words that a context shares with an article, paired with its attributes.

Pairs are hashed by the attribute's id, not its number, so that the weights hold for another build.
"""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from wikiweave.cypher.layout import Section, Statistic
from wikiweave.cypher.packing import counts_of, words_of
from wikiweave.linker.arrays import Floats, Ints, contains, divide, offsets_of, reduce_runs
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.occurrences import MOST_OCCURRENCES
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.knowledge.vocabulary import Vocabulary
from wikiweave.linker.knowledge.whole_articles import article_entries
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.relatedness import link_distance

WINDOW = 25  # words on each side that are no stop words

_BITS = 22
DIMENSIONS = 1 << _BITS
_UNRIVALLED = 4.0  # the margin of an own entity whose name nothing else has


def _contexts(table: CandidateTable, vocabulary: Vocabulary) -> list[tuple[Ints, Ints]]:
    """For each term to link, the distinct words of its name and its windows, and their counts."""
    contexts: list[tuple[Ints, Ints]] = []
    for index, excerpt in enumerate(table.excerpts):
        telling = vocabulary.idf(excerpt.words.ids) > 0
        ids, starts = excerpt.words.ids[telling], excerpt.words.starts[telling]
        for term in table.queries_of(index):
            bounds = starts.searchsorted(table.terms[term].spans[:MOST_OCCURRENCES]).tolist()
            windows = [ids[max(first - WINDOW, 0) : last + WINDOW] for first, last in bounds]
            contexts.append(np.unique(np.concatenate(windows), return_counts=True))
    return contexts


def _overlaps(table: CandidateTable) -> Iterator[tuple[Ints, float]]:
    """For each candidate, the words that its article shares with the context, and their cosine."""
    knowledge, language = table.vectors.knowledge, table.language
    vocabulary = knowledge.vocabulary(language)

    def unit(words: Ints, counts: Ints) -> Floats:
        weights = np.sqrt(counts, dtype=np.float32) * vocabulary.idf(words)
        return divide(weights, float(np.linalg.norm(weights)))

    contexts = [(words, unit(words, counts)) for words, counts in _contexts(table, vocabulary)]
    for row in range(table.query_rows):
        entries = article_entries(knowledge, table.concept(row), language)
        own, (around, weights) = words_of(entries), contexts[table.term_of[row]]
        is_shared = contains(around, own)
        theirs = weights[around.searchsorted(own[is_shared])]
        yield own[is_shared], float(unit(own, counts_of(entries))[is_shared] @ theirs)


def pilz_features(table: CandidateTable, method: str) -> csr_array:
    """A row for each candidate of the terms to link (sections 4.1.1 to 4.1.3)."""
    rows, vectors, language = table.query_rows, table.vectors, table.language
    knowledge = vectors.knowledge
    if method == "cosine":
        return csr_array(np.array([cosine for _, cosine in _overlaps(table)], np.float32)[:, None])

    by_category = method == "word-category"
    attributes = vectors.sets(Section.CATEGORIES if by_category else Section.OUT_LINKS)
    hashes = knowledge.id_hashes("Category" if by_category else "Concept")
    columns, values = [np.empty(0, np.uint64)], [np.empty(0, np.float32)]
    sizes = np.zeros(rows, np.int64)
    for row, (shared, _) in enumerate(_overlaps(table)):
        concept = table.concept_of[row]
        its = attributes.members[attributes.offsets[concept] : attributes.offsets[concept + 1]]
        if not len(shared) or not len(its):
            continue
        pairs = (shared.astype(np.uint64)[:, None] + hashes[its]) * np.uint64(0x9E3779B97F4A7C15)
        weights: Floats = np.ones(len(its), np.float32)
        if method == "weighted-word-link":
            links, distances = disagreements(knowledge, int(vectors.numbers[concept]), language)
            weights = distances[links.searchsorted(its)]  # training holds one link out
        columns.append(pairs.ravel() >> np.uint64(64 - _BITS))
        values.append(np.tile(weights, len(shared)))
        sizes[row] = pairs.size
    indices = np.concatenate(columns).astype(np.int32)
    return csr_array((np.concatenate(values), indices, offsets_of(sizes)), (rows, DIMENSIONS))


def disagreements(knowledge: Knowledge, number: int, language: str) -> tuple[Ints, Floats]:
    """The concepts l that e links to, and d(e, l): their distance by outgoing links."""
    concept = knowledge.concepts([number], language)[number]
    links = concept.sections()[Section.OUT_LINKS]
    if concept.disagreements is not None:
        return links, concept.disagreements
    linking = knowledge.statistic(Statistic.OUT_DEGREES)[links] > 0
    others = knowledge.concepts(links[linking].tolist(), language)
    theirs = Vectors(list(others.values()), knowledge).sets(Section.OUT_LINKS)
    shared = reduce_runs(np.add, contains(links, theirs.members).astype(np.float32), theirs.offsets)
    distances = np.ones(len(links), np.float32)
    distances[linking] = link_distance(
        np.array([len(links)]), theirs.sizes, shared, knowledge.build.linking_concepts
    )
    concept.disagreements = distances
    return links, distances


def pilz_scores(table: CandidateTable, model: Model) -> Floats:
    """Each candidate's margin over the entity that stands for all those not in Wikipedia."""
    features, weights = pilz_features(table, model.info.method), model.arrays["pilz.weights"]
    margins = reduce_runs(np.add, features.data * weights[features.indices], features.indptr)
    # Candidates that share no word with the context would tie, so the prior orders them.
    priors = table.evidence[: table.query_rows, Evidence.PRIOR]
    scores: Floats = margins - model.arrays["pilz.out"] + 1e-3 * priors
    knowledge = table.vectors.knowledge
    own = (
        table.vectors.numbers[table.concept_of[: len(scores)]] >= knowledge.build.counts["Concept"]
    )
    if own.any():
        # No weight was learned for a user's entity. It needs a name of its own, or a shared word.
        shared = pilz_features(table, "cosine").toarray()[:, 0]
        floor = np.where(priors > 0.99, _UNRIVALLED, shared)
        scores = np.where(own, np.maximum(scores, floor), scores)
    return scores
