from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.linker.mentions.tagger import TAGGER_FORMAT, spans, stored_tagger
from wikiweave.linker.mentions.tagger.network import Place
from wikiweave.linker.options import Options
from wikiweave.linker.training.tagger import descent
from wikiweave.tasks import silent


def examples(random, size=600):
    """A word is a name if the one before it is the symbol 1."""
    symbols = random.integers(1, 5, (size, 5)).astype(np.uint32)
    follows = np.roll(symbols[:, 4] == 1, 1) & (np.arange(size) % 6 > 0)
    places = np.where(follows, Place.ALONE, Place.OUTSIDE).astype(np.int8)
    numbers = random.integers(0, 64, (size, 3)).astype(np.uint8)
    symbols = (symbols + 4 * np.arange(5, dtype=np.uint32)) << 20
    return descent.Examples(
        symbols, numbers, places, np.zeros(size, np.int8), np.full(size // 6, 6)
    )


def test_it_learns_from_a_neighbour(monkeypatch):
    monkeypatch.setattr(descent, "LEAST_STEPS", 150)
    random = np.random.default_rng(0)
    network, new = descent.fit(examples(random), random, silent), examples(random)
    run = network.run(network.rows(new.symbols), new.numbers, np.arange(600) // 6)
    assert (run.places.argmax(axis=1) == new.places).mean() > 0.98


@pytest.mark.parametrize("name", ["projection", "near", "far", "far_bias", "output"])
def test_gradients_equal_finite_differences(name, monkeypatch):
    monkeypatch.setattr(descent, "LEAST_STEPS", 3)
    random = np.random.default_rng(1)
    data = examples(random, 60)
    network = descent.fit(data, random, silent)

    def run():
        return network.run(network.rows(data.symbols), data.numbers, np.arange(60) // 6)

    def loss():
        return -run().places[np.arange(60), data.places].sum(dtype=np.float64)

    errors = np.exp(run().places) - np.eye(len(Place))[data.places]
    errors = np.hstack((errors, np.zeros_like(run().kinds)), dtype=np.float32)
    gradient = descent.backward(network, run(), errors)[0][name]
    step, weights = 0.002 * gradient / np.linalg.norm(gradient), getattr(network, name)
    weights += step
    higher = loss()
    weights -= 2 * step
    assert higher - loss() == pytest.approx(2 * (gradient * step).sum(), rel=0.05)


@given(st.integers(0, 10**6), st.integers(1, 5))
def test_probabilities_equal_those_of_all_readings(seed, size):
    chances = np.random.default_rng(seed).uniform(0.1, 1, (size, len(Place)))
    totals, everything = {}, 0
    for places in product(Place, repeat=size):
        opens = [place in (Place.FIRST, Place.INSIDE) for place in places]
        continues = [place in (Place.INSIDE, Place.LAST) for place in places]
        if [False, *opens] == [*continues, False]:
            weight = chances[range(size), places].prod()
            everything += weight
            firsts = [i for i, place in enumerate(places) if place in (Place.FIRST, Place.ALONE)]
            lasts = [i + 1 for i, place in enumerate(places) if place in (Place.LAST, Place.ALONE)]
            for span in zip(firsts, lasts, strict=True):
                totals[span] = totals.get(span, 0) + weight
    found = spans.likely_spans(np.log(chances), *np.zeros((2, size), np.int64), 0.0)
    assert found
    for first, last, probability in found:
        assert probability == pytest.approx(totals[first, last] / everything)


def test_other_features_need_another_format(weave):
    """A stored tagger is trained again only if its format differs."""
    linker = weave.job(Options()).linker
    network = stored_tagger(linker.knowledge, linker.tagger).network
    assert (TAGGER_FORMAT, len(network.projection)) == (2, 69)
