"""The network in numpy, where it can be fitted."""

from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

UNITS = 64, 32
DECAY = 3e-6


class Learner:
    """Each layer has a column for each of its units, with the bias last."""

    def __init__(self, layers: list[Array]) -> None:
        self.layers = [layer.copy() for layer in layers]
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]

    @classmethod
    def blank(cls, inputs: int, chance: np.random.Generator) -> "Learner":
        sizes = pairwise((inputs, *UNITS, 3))
        return cls([chance.normal(0, below**-0.5, (below + 1, above)).astype(np.float32) for below, above in sizes])

    def forward(self, inputs: Array) -> list[Array]:
        """What goes into each layer, and last the chances."""
        levels = [inputs]
        for layer in self.layers[:-1]:
            levels.append(np.tanh(levels[-1] @ layer[:-1] + layer[-1]))
        scores = levels[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))  # or a fit to few deals overflows
        return [*levels, odds / odds.sum(axis=1, keepdims=True)]

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        *levels, chances = self.forward(inputs)
        error = (chances - targets) / len(inputs)
        for at in reversed(range(len(self.layers))):
            layer, below, mean, square = self.layers[at], levels[at], self._means[at], self._squares[at]
            gradient = np.vstack([below.T @ error, error.sum(axis=0)]) + DECAY * layer
            if at:
                error = error @ layer[:-1].T * (1 - below * below)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-7)
