"""Fit the tagger's network by stochastic gradient descent."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from wikiweave.linker.arrays import Floats, Ints, offsets_of, ranges
from wikiweave.linker.mentions.tagger.features import SPELLING
from wikiweave.linker.mentions.tagger.network import (
    SLOT_BITS,
    Network,
    Pass,
    Place,
    gathered,
    slots_of,
)
from wikiweave.linker.mentions.tags import KINDS
from wikiweave.tasks import Progress

UNLABELLED = -1

EMBEDDING_WIDTH = 64
HIDDEN_WIDTH = 96
MOST_STEPS = 3_000
LEAST_STEPS = 700
BATCH_WORDS = 768
_EPOCHS = 3
_LEAST_COUNT = 4  # of a symbol, to get an embedding
_RATE = 0.004
_EMBEDDING_RATE = 0.08
_FORGOTTEN = 0.25  # the share of words that a step sees as new


class Examples(NamedTuple):
    """A row for each word, but in `lengths`, which has one for each sentence."""

    symbols: NDArray[np.uint32]
    numbers: NDArray[np.uint8]
    places: NDArray[np.int8]
    kinds: NDArray[np.int8]
    lengths: Ints


def fit(examples: Examples, random: np.random.Generator, progress: Progress) -> Network:
    with threadpool_limits(1):  # threads slow such small products down
        return _descend(examples, random, progress)


def _descend(examples: Examples, random: np.random.Generator, progress: Progress) -> Network:
    network = _initial(examples, random)
    rows, offsets = network.rows(examples.symbols), offsets_of(examples.lengths)
    steps = int(np.clip(_EPOCHS * len(rows) // BATCH_WORDS, LEAST_STEPS, MOST_STEPS))
    size = max(1, round(BATCH_WORDS / examples.lengths.mean()))
    epochs = -(-steps * size // len(examples.lengths))
    order = np.concatenate([random.permutation(len(examples.lengths)) for _ in range(epochs)])
    optimiser = _Optimiser(network)
    for step in range(steps):
        if not step % 100:
            progress("Training the tagger", step, steps)
        chosen = order[step * size : (step + 1) * size]
        lengths = examples.lengths[chosen]
        words = ranges(offsets[chosen], lengths)
        seen = rows[words]
        luck = random.random(len(words))
        seen[luck < _FORGOTTEN, 0] = 0
        seen[luck < _FORGOTTEN / 3, : len(SPELLING)] = 0
        run = network.run(seen, examples.numbers[words], np.arange(len(chosen)).repeat(lengths))
        errors = (
            _errors(run.places, examples.places[words]),
            _errors(run.kinds, examples.kinds[words]),
        )
        gradients, of_embedded = backward(network, run, np.hstack(errors) / np.float32(len(words)))
        optimiser.step(gradients, run.symbols, of_embedded, 1 - step / steps)
    return network


def _initial(examples: Examples, random: np.random.Generator) -> Network:
    counts = np.bincount(slots_of(examples.symbols).ravel(), minlength=1 << SLOT_BITS)
    counts[0] = 0  # what was forgotten is like what was never met
    slots = np.flatnonzero(counts >= _LEAST_COUNT).astype(np.uint32)

    def weights(inputs: int, outputs: int) -> Floats:
        return random.standard_normal((inputs, outputs), np.float32) / np.float32(inputs**0.5)

    classes = len(Place) + len(KINDS)
    return Network(
        slots,
        np.zeros((len(slots) + 1, EMBEDDING_WIDTH), np.float32),
        weights(examples.numbers.shape[1], EMBEDDING_WIDTH),
        weights(3 * EMBEDDING_WIDTH, HIDDEN_WIDTH),
        np.zeros(HIDDEN_WIDTH, np.float32),
        weights(3 * HIDDEN_WIDTH, HIDDEN_WIDTH),
        np.zeros(HIDDEN_WIDTH, np.float32),
        weights(HIDDEN_WIDTH, classes),
        np.zeros(classes, np.float32),
    )


def _errors(logs: Floats, labels: NDArray[np.int8]) -> Floats:
    """The gradient of the cross-entropy by the scores; 0 for a word without a label."""
    errors: Floats = np.exp(np.maximum(logs, -20))  # smaller ones would slow all products down
    errors[np.arange(len(labels)), labels] -= 1
    errors[labels == UNLABELLED] = 0
    return errors


def backward(network: Network, run: Pass, errors: Floats) -> tuple[dict[str, Floats], Floats]:
    """The gradients of the dense weights by their names, and that of each word's embedding."""
    embedded, near, far = run.outputs
    of_hidden = errors @ network.output.T
    of_far = of_hidden * (far > 0)
    of_near = (of_hidden + _through(network.far, run.windows[1], of_far)) * (near > 0)
    of_embedded = _through(network.near, run.windows[0], of_near) * (embedded > 0)
    gradients = {
        "output": run.hidden.T @ errors,
        "output_bias": errors.sum(axis=0),
        "far": run.inputs[1].T @ of_far,
        "far_bias": of_far.sum(axis=0),
        "near": run.inputs[0].T @ of_near,
        "near_bias": of_near.sum(axis=0),
        "projection": run.numbers.T @ of_embedded,
    }
    return gradients, of_embedded


def _through(weights: Floats, windows: Ints, gradient: Floats) -> Floats:
    """Back through a convolution, which is one with the window mirrored."""
    mirrored = weights.reshape(3, -1, weights.shape[1])[::-1].transpose(0, 2, 1)
    return gathered(gradient, windows) @ mirrored.reshape(-1, mirrored.shape[2])


class _Optimiser:
    """Adam for the dense weights; for the embeddings, Adagrad with one rate for each row."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._moments: dict[str, Floats] = {}
        self._squares = np.full(len(network.embeddings), 1e-5, np.float32)
        self._steps = 0

    def step(
        self, gradients: dict[str, Floats], symbols: csr_array, of_embedded: Floats, left: float
    ) -> None:
        self._steps += 1
        rate = _RATE * min(left * 2, 1, self._steps / 30)
        for name, gradient in gradients.items():
            if name not in self._moments:
                self._moments[name] = np.stack((gradient, gradient**2))
            mean, square = self._moments[name]
            mean += 0.1 * (gradient + 1e-12 - mean)
            square += 0.01 * (gradient**2 + 1e-16 - square)
            getattr(self._network, name)[:] -= rate * mean / (np.sqrt(square) + 1e-7)

        rows, columns = np.unique(symbols.indices, return_inverse=True)
        compact = csr_array((symbols.data, columns, symbols.indptr), (len(of_embedded), len(rows)))
        gradient = compact.T @ of_embedded
        self._squares[rows] += np.einsum("ij,ij->i", gradient, gradient)
        rates = _EMBEDDING_RATE * min(left * 2, 1) / np.sqrt(self._squares[rows])
        self._network.embeddings[rows] -= rates[:, None] * gradient
