"""Small neural networks from a position's features to its chances. tools/train/expert.py makes the weights."""

import json
from functools import cache
from itertools import compress
from math import exp, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

from conquian_game.rules.ruleset import Rules

WEIGHTS = Path(__file__).with_name("weights.json")
KINDS = ("mexican", "three", "anglo", "navajo", "paco")  # each has a network of its own


class Chances(NamedTuple):
    win: float
    tablas: float
    loss: float


class Network(NamedTuple):
    """A Network has three layers. Each has a row for each of its units: the weights, then the bias."""

    first: list[list[float]]
    second: list[list[float]]
    output: list[list[float]]

    def __call__(self, features: list[float]) -> Chances:
        inputs = [*features, 1.0]
        present = [float(number) for number in inputs if number]  # most are zero, and need no multiplying
        units = [*(tanh(sum(map(mul, compress(row, inputs), present))) for row in self.first), 1.0]
        units = [*(tanh(sum(map(mul, row, units))) for row in self.second), 1.0]
        odds = [exp(sum(map(mul, row, units))) for row in self.output]
        return Chances(*(part / sum(odds) for part in odds))


def kind_of(rules: Rules) -> str:
    """Returns the name of the game that these rules are most like, ignoring the house options."""
    if rules.identical_sets:
        return "paco"
    if rules.packs > 1:
        return "navajo"
    if rules.players > 2:
        return "three"
    return "mexican" if rules.hand == 8 else "anglo"


@cache
def trained(kind: str) -> Network:
    return Network(*json.loads(WEIGHTS.read_text("utf-8"))[kind])
