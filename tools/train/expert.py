"""Learn Expert's weights from nothing: python -m tools.train.expert FOLDER [--seed N] [--jobs N]

Each round plays deals with the weights so far, keeps them in the folder, and fits the weights to the deals there.
Run again with the same folder and arguments to go on from where it stopped. The jobs do not change the result.

It learns by temporal differences, against itself, greedy and Normal, with the luck of each turned card taken out. One
network learns from all the games, and a copy is then fitted to each. The committed weights are from seed 1. Another
numpy or processor may round differently, and then gives other weights of like strength.
"""

import argparse
import json
import multiprocessing
import os
from pathlib import Path

import numpy as np

from conquian_game import Deal, Rules
from conquian_game.bots.network import KINDS, WEIGHTS, Chances
from conquian_game.bots.outlook import TABLAS, Outlook
from tools.train.fit import fit, specialise
from tools.train.learner import Array, Learner
from tools.train.play import play

ROUNDS = (2, 3, 5, 10, 15, 20, 20, 20, 20, 20, 20, 20)  # thousands of deals
CLUMSY = 2  # the first rounds are forgotten once there are better ones
SHARE = 50  # deals that a process plays at a time
TRACE = 0.6  # the lambda of TD(lambda)


def count_inputs() -> int:
    counts = []

    def measure(features: list[float]) -> Chances:
        counts.append(len(features))
        return TABLAS

    rules = Rules.preset("mexican")
    Outlook(Deal.start(rules, rules.deck).view(0), network=measure).now()
    return counts[0]


def play_round(weights: dict[str, list[Array]], seed: int, number: int, deals: int, jobs: int) -> np.ndarray:
    shares = [
        (weights, f"training {seed} {number} {first}", min(SHARE, deals - first), number == 0)
        for first in range(0, deals, SHARE)
    ]
    if jobs == 1:
        return np.concatenate([play(*share) for share in shares])
    with multiprocessing.Pool(jobs) as pool:
        return np.concatenate(pool.starmap(play, shares, chunksize=1))


def save(weights: dict[str, list[Array]], path: Path) -> None:
    plain = {kind: [layer.T.astype(float).round(4).tolist() for layer in layers] for kind, layers in weights.items()}
    path.write_text(json.dumps(plain, separators=(",", ":"), allow_nan=False) + "\n", "utf-8")


def train(folder: Path, out: Path, seed: int, rounds: list[int], jobs: int) -> None:
    chance = np.random.default_rng(seed)
    shared = Learner.blank(count_inputs(), chance)
    weights = dict.fromkeys(KINDS, shared.layers)
    played = []
    for number, deals in enumerate(rounds):
        path = folder / f"seed-{seed}-round-{number}-deals-{deals}.npy"
        if not path.exists():
            np.save(folder / "unfinished.npy", play_round(weights, seed, number, deals, jobs))
            (folder / "unfinished.npy").replace(path)
        played.append(np.load(path))
        rows = np.concatenate(played[min(CLUMSY, number // 2) :])
        fit(shared, rows, TRACE if number else 0.9, passes=30 / (number + 1), rate=0.003, chance=chance)
        weights = specialise(shared, rows, TRACE, passes=2, chance=chance)
        save(weights, out)
        print(f"round {number + 1} of {len(rounds)}: {len(rows):,} positions", flush=True)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, nargs="+", metavar="DEALS", default=[1000 * size for size in ROUNDS])
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args(argv)
    args.folder.mkdir(exist_ok=True)
    train(args.folder, args.out, args.seed, args.rounds, args.jobs)


if __name__ == "__main__":
    main()
