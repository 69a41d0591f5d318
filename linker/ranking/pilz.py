"""Pilz's features: the words that a context shares with an article, paired with its attributes.

An article's words are its strongest ones, as the graph keeps no more. Pairs are hashed by the
attribute's id, not its number, so that the weights hold for another build.
"""

import numpy as np
from scipy.sparse import csr_array

from wikiweave.cypher.layout import Section, Statistic
from wikiweave.linker.arrays import Floats, Ints, contains, offsets_of, reduce_runs
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.features.words import WIDE_WINDOW, contexts, cosines
from wikiweave.linker.ranking.relatedness import link_distance

_BITS = 22
DIMENSIONS = 1 << _BITS
_UNRIVALLED = 4.0  # the margin of an own entity whose name nothing else has


def pilz_features(table: CandidateTable, method: str) -> csr_array:
    """A row for each candidate of the terms to link (sections 4.1.1 to 4.1.3)."""
    rows, vectors, language = table.query_rows, table.vectors, table.excerpt.language
    knowledge = vectors.knowledge
    vocabulary = knowledge.vocabulary(language)
    around = contexts(table, vocabulary, [WIDE_WINDOW])
    if method == "cosine":
        return csr_array(cosines(table, vectors.article_words, around, vocabulary).T[:rows])

    by_category = method == "word-category"
    attributes = vectors.sets(Section.CATEGORIES if by_category else Section.OUT_LINKS)
    hashes = knowledge.id_hashes("Category" if by_category else "Concept")
    articles = vectors.article_words.words
    columns, values = [np.empty(0, np.uint64)], [np.empty(0, np.float32)]
    sizes = np.zeros(rows, np.int64)
    for row, concept in enumerate(table.concept_of[:rows].tolist()):
        own = articles.members[articles.offsets[concept] : articles.offsets[concept + 1]]
        shared = own[contains(around.words[around.weights[0, table.term_of[row]] > 0], own)]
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
        np.array([len(links)]), theirs.sizes, shared[None, :], knowledge.build.linking_concepts
    )[0]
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
