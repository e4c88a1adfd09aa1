"""A small neural network from a position's features to its chances. tools/train_expert.py makes the weights."""

import json
from functools import cache
from math import exp, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.json")


class Chances(NamedTuple):
    win: float
    tablas: float
    loss: float


class Network(NamedTuple):
    """A row for each unit: its weights, then its bias."""

    hidden: list[list[float]]
    output: list[list[float]]

    def __call__(self, features: list[float]) -> Chances:
        inputs = [*map(float, features), 1.0]
        units = [*(tanh(sum(map(mul, row, inputs))) for row in self.hidden), 1.0]
        odds = [exp(sum(map(mul, row, units))) for row in self.output]
        return Chances(*(part / sum(odds) for part in odds))


@cache
def trained() -> Network:
    return Network(**json.loads(WEIGHTS.read_text("utf-8")))
