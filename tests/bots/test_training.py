import json
from statistics import fmean

import numpy as np
import pytest

from conquian_game import Rules
from conquian_game.bots import network
from conquian_game.bots.network import KINDS, Network
from conquian_game.bots.outlook import Outlook
from tests.bots.samples import played
from tools.train import expert as train_expert
from tools.train import luck
from tools.train.learner import Learner

MEXICAN = Rules.preset("mexican")


@pytest.mark.long
def test_a_short_run_learns_from_nothing_and_is_the_same_from_the_same_seed(tmp_path):
    def train(folder, seed):
        out = tmp_path / f"{folder}.json"
        train_expert.main([str(tmp_path / folder), "--out", str(out), *f"--seed {seed} --jobs 1 --rounds 30 4".split()])
        return json.loads(out.read_text())

    weights = train("first", 1)
    assert weights == train("second", 1) == train("first", 1)  # the last goes on from the deals that it finds
    shipped = json.loads(network.WEIGHTS.read_text())
    assert [[np.shape(layer) for layer in found[kind]] for found in (weights, shipped) for kind in KINDS] == [
        [(64, train_expert.count_inputs() + 1), (32, 65), (3, 33)]
    ] * 10
    said = {True: [], False: []}
    for number in range(40):
        *deals, end = played(MEXICAN, number, ["normal"])
        for seat in 0, 1:
            chances = Outlook(deals[len(deals) * 3 // 4].view(seat), network=Network(*weights["mexican"])).now()
            said[end.winner == seat].append(chances.win)
    assert fmean(said[True]) > fmean(said[False]) + 0.03


def test_the_game_and_the_trainer_agree_on_what_weights_mean(tmp_path):
    chance = np.random.default_rng(0)
    learner, inputs = Learner.blank(9, chance), [0.5, 0, -1, 0, 2, 0.25, 0, 1, 1]
    train_expert.save({"any": learner.layers}, tmp_path / "weights.json")
    in_the_game = Network(*json.loads((tmp_path / "weights.json").read_text())["any"])(inputs)
    assert in_the_game == pytest.approx(learner.forward(np.array([inputs], np.float32))[-1][0], abs=1e-3)


def test_the_luck_of_a_turned_card_averages_nothing():
    """Over every card that might have been on top, or taking it out would bias the chances."""
    deals = list(played(MEXICAN, 3, ["normal"]))
    turns = [
        at for at in range(3, len(deals) - 1) if deals[at + 1].position.stock_count < deals[at].position.stock_count
    ]
    before, after = deals[turns[0]], deals[turns[0] + 1]
    surprises = [
        luck.surprises(before, type(after)(after.position._replace(centre=card), after.hands, after.stock, after.gifts))
        for card in before.stock[-before.position.stock_count :]
    ]
    assert surprises[0] and all(sum(one[use] for one in surprises) == pytest.approx(0) for use in surprises[0])
