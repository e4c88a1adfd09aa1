"""Fitting the networks to played deals, by temporal differences."""

import numpy as np

from conquian_game.bots.network import KINDS
from tools.train.learner import Array, Learner

BATCH = 512
RENEWALS = 4  # how often in a fit the targets are worked out again, as the network improves
CHUNK = 1 << 14  # rows through the network at once


def targets(learner: Learner, rows: np.ndarray, trace: float) -> Array:
    """The returns of TD(lambda), where lambda is `trace`, with the luck of the turned cards taken out."""
    chunks = (rows["features"][at : at + CHUNK].astype(np.float32) for at in range(0, len(rows), CHUNK))
    values = np.vstack([learner.forward(chunk)[-1] for chunk in chunks])
    values = np.where(rows["known"][:, None], values, rows["chances"])
    to_go = rows["to_go"].copy()
    errors: Array = np.where(to_go[:, None], np.roll(values, -1, axis=0), rows["end"]) + rows["amends"] - values
    for kind in np.unique(rows["kind"]):
        at = np.flatnonzero(rows["kind"] == kind)
        # How much a lucky card is worth depends on the chances before it.
        luck = (rows["luck"][at][:, :, None] * values[at][:, None, :]).reshape(len(at), -1)
        errors[at] -= luck @ np.linalg.solve(luck.T @ luck + np.eye(luck.shape[1]), luck.T @ errors[at])
    for distance in range(1, int(to_go.max()) + 1):
        at = np.flatnonzero(to_go == distance)
        errors[at] += trace * errors[at + 1]
    errors += values
    return errors


def fit(
    learner: Learner, rows: np.ndarray, trace: float, passes: float, rate: float, chance: np.random.Generator
) -> None:
    """So many passes over the rows, at a rate that falls to nothing."""
    usable, features = np.flatnonzero(rows["known"]), np.ascontiguousarray(rows["features"])
    each = int(passes * len(usable) / BATCH / RENEWALS) + 1
    for renewal in range(RENEWALS):
        goals = targets(learner, rows, trace)
        for update in range(renewal * each, (renewal + 1) * each):
            batch = usable[chance.integers(len(usable), size=BATCH)]
            pace = min(update / 100, 1 - update / (RENEWALS * each))
            learner.learn(features[batch].astype(np.float32), goals[batch], rate * pace)


def specialise(
    shared: Learner, rows: np.ndarray, trace: float, passes: float, chance: np.random.Generator
) -> dict[str, list[Array]]:
    """For each game, the network that all have taught, fitted further to that game alone."""
    weights = {}
    for number, kind in enumerate(KINDS):
        learner, own = Learner(shared.layers), rows[rows["kind"] == number]
        if len(own):
            fit(learner, own, trace, passes, 0.001, chance)
        weights[kind] = learner.layers
    return weights
