"""Random two-player play against OpenSpiel's gin rummy, in decisions per CPU second: python -m tools.bench.engine

The two take short turns, and their means are compared. The figure in the docs is the middle of five runs.
"""

import random
import statistics
import time
from collections.abc import Callable

import pyspiel

from conquian_game import Deal, Rules

RULES = Rules.preset("mexican")
GIN = pyspiel.load_game("gin_rummy")


def conquian(chance: random.Random) -> int:
    deal, decisions = Deal.start(RULES, chance.sample(RULES.deck, len(RULES.deck))), 0
    while deal.to_move is not None:
        deal = deal.play(chance.choice(deal.legal_moves()))
        decisions += 1
    return decisions


def gin_rummy(chance: random.Random) -> int:
    state, decisions = GIN.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()  # dealing is paid for on both sides, and counted on neither
        state.apply_action(chance.choice(state.legal_actions()))
    return decisions


def rate(play: Callable[[random.Random], int], chance: random.Random) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.05:
        decisions += play(chance)
    return decisions / spent


def main() -> None:
    chance = random.Random(1)
    # Short turns, so that a machine whose speed drifts treats both sides alike.
    rounds = [(rate(conquian, chance), rate(gin_rummy, chance)) for _ in range(110)]
    ours, theirs = map(statistics.mean, zip(*rounds, strict=True))
    print(f"Conquian {ours:,.0f}, gin rummy {theirs:,.0f} decisions per CPU second: {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
