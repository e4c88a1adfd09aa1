"""Learn Expert's weights by self-play: python -m tools.train_expert GAMES_FOLDER

Each round plays some deals with the weights so far, keeps them in the folder, and fits the weights to all the deals
there by temporal differences. Run again with the same folder to go on from where it stopped.
"""

import argparse
import json
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conquian_game import Deal, Move, Rules, make_bot
from conquian_game.bots.expert import LOST, TABLAS, WON, Outlook, candidates, worth
from conquian_game.bots.network import WEIGHTS, Chances
from conquian_game.rules.ruleset import HAND_SIZES
from conquian_game.rules.view import View

Array: TypeAlias = NDArray[np.float32]

TABLES = {
    ("mexican", (2,)): 78,
    ("mexican", (3,)): 7,
    ("anglo", (2,)): 7,
    ("navajo", (2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 7)): 4,
    ("paco", (2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6, 8, 12)): 4,
}
SELF_PLAY = 6  # the rounds after these are played against greedy, to learn what naive opponents allow
UNITS = 48
TRACE = 0.4  # the lambda of TD(lambda)
TEMPERATURE = 0.015
WATCHED = 0.1  # how often a seat's chances are noted between its choices
DECAY = 3e-6


class Step(NamedTuple):
    features: list[float] | None  # None if the chances did not come straight from the network
    chances: Chances
    best: Chances  # what exploring gave up is added back, so the weights are those of a player who never explores


class Learner:
    """The network in numpy. It remembers which features gave which chances."""

    def __init__(self, layers: list[Array]) -> None:
        self.layers = layers
        self.asked: dict[Chances, list[float]] = {}

    def __call__(self, features: list[float]) -> Chances:
        chances = Chances(*self.forward(np.array([features], np.float32))[1][0].tolist())
        self.asked[chances] = features
        return chances

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        hidden, output = self.layers
        units = np.tanh(inputs @ hidden[:-1] + hidden[-1])
        scores = units @ output[:-1] + output[-1]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))  # or a fit to few deals overflows
        return units, odds / odds.sum(axis=1, keepdims=True)

    def gradients(self, inputs: Array, targets: Array) -> list[Array]:
        units, chances = self.forward(inputs)
        error = (chances - targets) / len(inputs)
        back = error @ self.layers[1][:-1].T * (1 - units * units)
        return [np.vstack([below.T @ above, above.sum(axis=0)]) for below, above in ((inputs, back), (units, error))]


def any_rules(chance: Random) -> Rules:
    game, seats = chance.choices(list(TABLES), list(TABLES.values()))[0]
    players, options = chance.choice(seats), dict[str, object]()
    if chance.random() < 0.15:
        options = {name: chance.random() < 0.6 for name in ("cambio", "claims", "forcing")}
        options["hand"] = chance.choice(HAND_SIZES)
    teams = game == "paco" and players >= 4 and players % 2 == 0 and chance.random() < 0.5
    return Rules.preset(game, players, teams=teams, **options)


def explore(view: View, values: dict[Move, Chances], chance: Random) -> Move:
    moves = list(values)
    if moves[0].kind == "force" and chance.random() < 0.15:
        return chance.choice([move for move in moves if move.kind != "take"])
    odds = [exp(worth(values[move], view.position.rules) / TEMPERATURE) for move in moves]
    move = chance.choices(moves, odds)[0]
    if move.kind == "take" and chance.random() < 0.25:  # people lay all that they can
        return [take for take in view.legal_moves() if take.card == move.card][-1]
    return move


def self_play(learner: Learner, chance: Random, beginner: bool, naive: bool) -> list[tuple[list[Step], Chances]]:
    """One deal: each seat's steps, and how it ended for that seat. Normal plays while the weights know nothing."""
    rules = any_rules(chance)
    deal = Deal.start(rules, chance.sample(rules.deck, len(rules.deck)))
    steps: list[list[Step]] = [[] for _ in range(rules.players)]
    own = chance.randrange(rules.players)
    learners = [seat for seat in range(rules.players) if not naive or rules.same_side(own, seat)]
    while (seat := deal.to_move) is not None:
        learner.asked.clear()
        view, moves = deal.view(seat), candidates(deal.legal_moves(), deal.position)
        move = moves[0]
        if seat not in learners:
            move = make_bot("greedy", 0).choose(view)
        elif moves[1:]:
            outlook = Outlook(view, naive, learner)
            values = {} if beginner else {move: outlook.after(move) for move in moves}
            move = make_bot("normal", 0).choose(view) if beginner else explore(view, values, chance)
            chosen = values[move] = values.get(move) or outlook.after(move)
            best = max(values.values(), key=lambda chances: worth(chances, rules))
            steps[seat].append(Step(learner.asked.get(chosen), chosen, best))
        elif chance.random() < WATCHED:
            watcher = chance.choice([seat, chance.choice(learners)])
            now = Outlook(deal.view(watcher), naive, learner).now()
            steps[watcher].append(Step(learner.asked.get(now), now, now))
        deal = deal.play(move)
    winner = deal.winner
    ends = [TABLAS if winner is None else WON if rules.same_side(at, winner) else LOST for at in range(rules.players)]
    return list(zip(steps, ends, strict=True))


def as_rows(games: list[tuple[list[Step], Chances]], width: int) -> Array:
    """A row for each step: its features, then whether it has any, steps to go, chances, best chances and the end."""
    rows = [
        [*(step.features or [0] * width), step.features is not None, len(steps) - at, *step.chances, *step.best, *end]
        for steps, end in games
        for at, step in enumerate(steps, 1)
    ]
    return np.array(rows, np.float32)


def targets(learner: Learner, rows: Array, trace: float) -> Array:
    known, to_go, then, best, returns = (
        rows[:, -11:-10],
        rows[:, -10],
        rows[:, -9:-6],
        rows[:, -6:-3],
        rows[:, -3:].copy(),
    )
    values = np.where(known, learner.forward(rows[:, :-11])[1], then)
    for distance in range(1, int(to_go.max()) + 1):
        later = np.flatnonzero(to_go == distance) + 1
        returns[later - 1] = (1 - trace) * values[later] + trace * returns[later] + best[later] - then[later]
    return returns


def fit(learner: Learner, rows: Array, trace: float, updates: int) -> None:
    """Adam, with a falling rate and targets that are renewed as the network improves."""
    usable, chance = np.flatnonzero(rows[:, -11]), np.random.default_rng(len(rows))
    means, squares = ([np.zeros_like(layer) for layer in learner.layers] for _ in range(2))
    for update in range(updates):
        if update % (updates // 5) == 0:
            goals = targets(learner, rows, trace)
        batch, rate = chance.choice(usable, 512), 0.004 * min(update / 100, 1 - update / updates)
        gradients = learner.gradients(rows[batch, :-11], goals[batch])
        for layer, gradient, mean, square in zip(learner.layers, gradients, means, squares, strict=True):
            gradient += DECAY * layer
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-7)


def blank() -> Learner:
    widths = []

    def measure(features: list[float]) -> Chances:
        widths.append(len(features))
        return TABLAS

    rules, chance = Rules.preset("mexican"), np.random.default_rng(0)
    Outlook(Deal.start(rules, rules.deck).view(0), network=measure).now()
    return Learner(
        [chance.normal(0, 0.1, size).astype(np.float32) for size in ((widths[0] + 1, UNITS), (UNITS + 1, 3))]
    )


def save(learner: Learner) -> None:
    hidden, output = (layer.T.astype(float).round(4).tolist() for layer in learner.layers)
    text = json.dumps({"hidden": hidden, "output": output}, separators=(",", ":"), allow_nan=False)
    WEIGHTS.write_text(text + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--deals", type=int, default=4000, help="in each round")
    args = parser.parse_args()
    args.folder.mkdir(exist_ok=True)
    rounds = [np.load(path) for path in sorted(args.folder.glob("*.npy"))]
    learner = blank()
    if rounds:
        learner = Learner([np.array(layer, np.float32).T.copy() for layer in json.loads(WEIGHTS.read_text()).values()])
    for number in range(len(rounds), args.rounds):
        chance, naive = Random(f"training {number}"), number >= SELF_PLAY
        games = [game for _ in range(args.deals) for game in self_play(learner, chance, not number, naive)]
        rounds.append(as_rows(games, len(learner.layers[0]) - 1))
        np.save(args.folder / f"{number:03}.npy", rounds[-1])
        fit(learner, np.vstack(rounds), TRACE if number else 0.9, updates=6000)
        save(learner)
        print(f"round {number + 1}: {sum(map(len, rounds))} positions", flush=True)
    # Against greedy only one side's positions are kept, so they count twice.
    fit(learner, np.vstack(rounds + rounds[SELF_PLAY:]), TRACE, updates=80_000)
    save(learner)


if __name__ == "__main__":
    main()
