"""The papers' formulas, against values worked out by hand or from the graph's relationships."""

import re
from collections import Counter
from math import exp, log, sqrt
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from wikiweave.cypher import packing
from wikiweave.cypher.layout import SECTION_SIZE, Section, Source
from wikiweave.cypher.packing import (
    counts_of,
    words_of,
)
from wikiweave.linker.arrays import distinct, lead, matches, offsets_of
from wikiweave.linker.candidates.gathering import Evidence, Gatherer
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.candidates.probes import Probe, first_probes
from wikiweave.linker.knowledge.concepts import Concept, Name, profile_of
from wikiweave.linker.knowledge.hubs import Hubs, derive_hubs
from wikiweave.linker.knowledge.vectors import Sets, Space, Vectors
from wikiweave.linker.knowledge.whole_articles import article_entries
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import METHODS, Route
from wikiweave.linker.options import Options
from wikiweave.linker.pairs import Pairs
from wikiweave.linker.ranking import relatedness
from wikiweave.linker.ranking.features import context, lexical, words
from wikiweave.linker.ranking.passes import rank
from wikiweave.linker.ranking.pilz import disagreements, pilz_features
from wikiweave.tasks import silent

TEXT = "Washington and Victoria lie near Seattle, far from Oslo, where queen and president met."


@pytest.fixture(scope="module")
def table(weave):
    knowledge = weave.knowledge()
    spans = [(TEXT.index(n), TEXT.index(n) + len(n)) for n in ("Washington", "Victoria", "Seattle")]
    generator = CandidateGenerator(knowledge, knowledge, METHODS["hits2"])
    return generator.marked_up([Excerpt(TEXT, "en", spans)])[0]


def neighbours(weave, pattern):
    """By concept number, the other ends of a pattern from `c` to `other`."""
    others = f"COLLECT {{ MATCH {pattern} RETURN DISTINCT other.number }}"
    records = weave.graph.read(f"MATCH (c:Concept) RETURN c.number, {others}")
    return {number: set(others) for number, others in records}


@pytest.fixture(scope="module")
def incoming(weave):
    return neighbours(weave, "(c)<-[:LINKS_TO]-(other)")


@pytest.fixture(scope="module")
def outgoing(weave):
    return neighbours(weave, "(c)-[:LINKS_TO]->(other)")


@pytest.fixture(scope="module")
def ancestors(weave):
    return neighbours(weave, "(c)-[:IN_CATEGORY]->()-[:SUBCATEGORY_OF*0..3]->(other)")


def distance(a, b, total):
    if not a & b:
        return 1
    return (log(max(len(a), len(b))) - log(len(a & b))) / (log(total) - log(min(len(a), len(b))))


def cosine(a, b):
    norms = sqrt(sum(x * x for x in a.values()) * sum(x * x for x in b.values()))
    return sum(a[key] * b[key] for key in a.keys() & b.keys()) / norms if norms else 0


def test_the_prior_is_a_meanings_share_of_the_links():
    names = {"staff": [Name("en", "staff", 10, 50, [(1, 6, 8), (2, 3, 8)])]}
    term, method = Term("staff", "staff", query=False, weight=1), METHODS["hits2"]
    found = Gatherer(names, "en", {1: 9, 2: 29}, method, None).candidates(
        term, first_probes(term, method)
    )
    # Six and three links, and one more that is shared 10 to 30.
    assert [row[Evidence.PRIOR] for row in found.evidence.values()] == approx([0.625, 0.375])
    assert found.usage.red_links == 1


def test_a_stray_link_makes_no_candidate_unless_it_is_asked_for():
    anchor, title = int(Source.ANCHOR), int(Source.TITLE)
    meanings = [(1, 994, anchor), (2, 3, anchor), (3, 2, anchor), (4, 1, anchor | title)]
    names = {"staff": [Name("en", "staff", 1000, 1000, meanings)]}
    term = Term("staff", "staff", query=True, weight=1)

    def found(method, allowed=None):
        gatherer = Gatherer(names, "en", [1] * 5, METHODS[method], allowed)
        return gatherer.candidates(term, [Probe("staff", Route.VARIANT)])

    assert list(found("full").evidence) == [1, 2, 4]
    assert found("full").usage == found("hits2").usage
    assert list(found("hits2").evidence) == [1, 2, 3, 4]
    assert list(found("full", frozenset({3})).evidence) == [3]


def test_an_excerpt_is_ranked_alike_alone_and_among_others(weave):
    linker = weave.job(Options()).linker
    generator = CandidateGenerator(linker.knowledge, linker.knowledge, METHODS["full"])
    texts = ["Victoria", TEXT, "Zzyzx!", "Washington crossed the Delaware", "Seattle, Washington"]
    excerpts = [Excerpt(text, "en", [(0, re.match(r"\w+", text).end())]) for text in texts]
    (table,) = generator.marked_up(excerpts)
    together = rank(table, linker.model, METHODS["full"])
    for index, excerpt in enumerate(excerpts):
        alone = rank(*generator.marked_up([excerpt]), linker.model, METHODS["full"])
        assert together.scores[together.table.rows(index)] == approx(alone.scores, abs=1e-6)
        assert together.contexts()[index] == alone.contexts()[0]


def test_fix_points_make_up_half_of_the_probability(table):
    three = table.keep((table.term_of < 2) & (table.ranks(table.evidence[:, Evidence.PRIOR]) < 3))
    priors = np.array([0.25, 0.4, 0.35, 0.6, 0.3, 0.1], np.float32)
    assert context.fix_points(three, priors) == approx([0, 0.4 / 0.75, 0.35 / 0.75, 1, 0, 0])


def test_a_terms_own_candidates_are_not_its_context(table, ancestors):
    weights = np.random.default_rng(0).random(len(table.concept_of)).round()
    numbers = table.vectors.numbers[table.concept_of]
    sizes = Counter(category for categories in ancestors.values() for category in categories)
    dots, largest, smallest = context.context_fit(table, weights, Section.ANCESTORS)
    assert dots.any()
    for row, number in enumerate(numbers):
        own = set(numbers[table.term_of == table.term_of[row]])
        others = [(n, w) for n, w in zip(numbers, weights, strict=True) if w and n not in own]
        summands = [
            weight / sqrt(sizes[category]) / max(sum(w for _, w in others), 1)
            for category in ancestors[number]
            if (weight := sum(w for other, w in others if category in ancestors[other]))
        ]
        expected = sum(summands), max(summands, default=0), min(summands, default=0)
        assert (dots[row], largest[row], smallest[row]) == approx(expected, abs=1e-5)


def test_relatedness_by_incoming_links(table, incoming, outgoing):
    vectors, total = table.vectors, sum(map(bool, outgoing.values()))
    sets = [incoming[number] for number in vectors.numbers]
    expected = [[min(max(1 - distance(a, b, total), 0), 1) for b in sets] for a in sets]
    found = relatedness.in_link_relatedness(vectors, relatedness.shared_links(vectors))
    assert found == approx(np.ravel(expected), abs=1e-4)
    assert 0 < found.mean() < 1


def test_cosines_of_outgoing_links_and_categories(table, outgoing, ancestors):
    total = sum(map(bool, outgoing.values())) + 1
    for section, sets in ((Section.OUT_LINKS, outgoing), (Section.ANCESTORS, ancestors)):
        sizes = Counter(member for members in sets.values() for member in members)
        rows = [{m: max(log(total / sizes[m]), 0) for m in sets[n]} for n in table.vectors.numbers]
        expected = np.array([[cosine(a, b) for b in rows] for a in rows])
        assert relatedness.cosines(table.vectors, section) == approx(expected.ravel(), abs=1e-4)


def test_direct_links(table, outgoing):
    numbers = table.vectors.numbers
    expected = [b in outgoing[a] for a in numbers for b in numbers]
    assert relatedness.direct_links(table.vectors).tolist() == expected


def test_preference_and_cooccurrence():
    # Two terms with two candidates each; 6, 2, 1 and 1 articles link to their four pairs.
    counts = np.array([[0, 0, 6, 2], [0, 0, 1, 1], [6, 1, 0, 0], [2, 1, 0, 0]], np.float32)
    pairs = Pairs(np.zeros(4, int))
    between = pairs.within(Pairs(np.zeros(2, int)), np.array([0, 0, 1, 1]))
    preference = pairs.matrix(relatedness.preference(counts.ravel(), between, pairs))
    assert (preference[0, 2], preference[1, 2], preference[2, 0]) == approx((6 / 8, 1 / 2, 6 / 7))
    assert relatedness.cooccurrence(counts.ravel(), between)[2] == approx(exp(6 / 10 - 1 / 4 - 1))


def shared_links_of(links, articles):
    """Of concepts numbered from 0 that have those incoming links."""
    degrees = np.zeros(articles, np.uint32)
    degrees[: len(links)] = list(map(len, links))
    hubs = Hubs(**derive_hubs(degrees, lambda numbers: [links[n] for n in numbers], silent))
    profiles = [
        profile_of([len(its), 0, 0, 0], {Section.IN_LINKS: its[:SECTION_SIZE]}) for its in links
    ]
    concepts = [Concept(n, "", "", "place", None, [], its, b"") for n, its in enumerate(profiles)]
    vectors = Vectors(concepts, SimpleNamespace(hubs=hubs))
    return vectors.pairs.matrix(relatedness.shared_links(vectors))


def test_hubs_samples_estimate_their_overlap():
    random = np.random.default_rng(0).random(2_000_000)
    links = [np.flatnonzero(random < 0.5), np.flatnonzero((random > 0.4) & (random < 0.6))]
    assert shared_links_of(links, len(random))[0, 1] == approx(200_000, rel=0.15)


@pytest.mark.parametrize("degree", [100_000, 1_000_000])
def test_a_town_keeps_its_tie_to_a_state(degree):
    random, articles = np.random.default_rng(degree), 7_000_000
    order = random.choice(articles, degree + 500_000, replace=False)
    state, elsewhere = order[:degree], order[degree:]

    def place(shared, others):
        parts = (
            random.choice(*its, replace=False) for its in ((state, shared), (elsewhere, others))
        )
        return np.sort(np.concatenate(list(parts)))

    towns = [place(15, 5), place(1, 0), place(0, 20)]
    cities = [place(600, 600) for _ in range(60)]
    shared = shared_links_of([np.sort(state), *towns, *cities], articles)
    assert shared[0, 1:4].tolist() == [15, 1, 0]
    assert shared[0, 4:] == approx(600, rel=0.4)
    assert shared[0, 4:].mean() == approx(600, rel=0.05)
    assert (shared == shared.T).all()


def test_lift_gives_a_hub_nothing_for_chance(table, incoming, outgoing):
    vectors, total = table.vectors, sum(map(bool, outgoing.values()))
    sets = [incoming[number] for number in vectors.numbers]
    expected = [
        [log((len(a & b) + 0.1) / (len(a) * len(b) / total + 0.1)) for b in sets] for a in sets
    ]
    found = relatedness.lift(vectors, relatedness.shared_links(vectors))
    assert found == approx(np.ravel(expected), abs=1e-4)
    assert found.min() < 0 < found.max()


def test_string_features(table):
    features = lexical.string(table)
    row = next(row for row in table.rows(0) if table.concept(row).id.endswith("George Washington"))
    assert features["string.distance"][row] == approx(len("George ") / len("George Washington"))
    assert features["string.substring"][row] == 1
    assert lexical.is_acronym("u s a", "united states of america")
    assert not lexical.is_acronym("usa", "united kingdom")


def article_words(concept):
    packed = np.frombuffer(concept.words, "<u4")
    return {int(words_of(entry)): int(counts_of(entry)) for entry in packed[1 : packed[0] + 1]}


def test_the_cosine_of_text_and_article(table):
    vocabulary = table.vectors.knowledge.vocabulary("en")

    def weighted(counts):
        idf = vocabulary.idf(np.array(list(counts), np.uint32))
        return {word: sqrt(counts[word]) * float(x) for word, x in zip(counts, idf, strict=True)}

    text = weighted(Counter(table.excerpts[0].words.ids.tolist()))
    expected = [cosine(text, weighted(article_words(table.concept(row)))) for row in table.rows(0)]
    assert max(expected) > 0
    assert words.words(table)["words.article_text"][table.rows(0)] ** 2 == approx(
        expected, abs=1e-5
    )


def test_pilz_pairs_each_shared_word_with_each_link(table, outgoing):
    concept, knowledge = table.concept(0), table.vectors.knowledge
    links, total = outgoing[concept.number], sum(map(bool, outgoing.values()))
    distances = [distance(links, outgoing[link], total) for link in sorted(links)]
    assert disagreements(knowledge, concept.number, "en")[1] == approx(distances, abs=1e-4)
    whole = packing.words_of(article_entries(knowledge, concept, "en")).tolist()
    assert article_words(concept).keys() <= set(whole)
    shared = set(whole) & set(table.excerpts[0].words.ids.tolist())
    assert shared
    assert pilz_features(table, "word-link")[[0]].sum() == len(shared) * len(links)
    weighted = pilz_features(table, "weighted-word-link")[[0]].sum()
    assert weighted == approx(len(shared) * sum(distances), rel=1e-4)


def test_a_lead_is_over_the_best_rival():
    values = np.array([5, 3, 1, 2, 4, 4], np.float32)
    assert lead(values, np.array([0, 3, 3, 4, 6])).tolist() == [2, -2, -4, 2, 0, 0]
    assert lead(np.array([0.3, 0.1]), np.array([0, 2])) == approx([0.2, -0.2])


@pytest.mark.parametrize("rows", [0, 5, 200])
def test_products_are_of_the_sets_of_one_group(rows):
    random = np.random.default_rng(rows)
    cells, groups = random.random((rows, 400)) < 0.1, random.integers(3, size=rows)
    space = Space.of(Sets(offsets_of(cells.sum(axis=1)), cells.nonzero()[1]), groups)
    weights = random.random(400, np.float32)
    expected = ((cells * weights) @ (cells * weights).T)[groups[:, None] == groups]
    assert space.products(Pairs(groups), weights[space.dimensions]) == approx(expected, abs=1e-4)


@pytest.mark.parametrize("size", [0, 1, 500])
@pytest.mark.parametrize("bits", [0, 30, 54])
def test_distinct_and_matches_agree_with_numpy(size, bits):
    values, others = np.random.default_rng(size).integers(400, size=(2, size)) << bits
    members, inverse = distinct(values)
    assert members.tolist() == np.unique(values).tolist()
    assert (members[inverse] == values).all()
    found, at = matches(members, others)
    assert found.tolist() == np.flatnonzero(np.isin(others, members)).tolist()
    assert (members[at] == others[found]).all()
