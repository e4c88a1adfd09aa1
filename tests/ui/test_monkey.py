import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_loses_no_card_and_always_leaves_a_way_forward(game, seed):
    monkey = Monkey(game, seed)
    monkey.run(800)
    assert monkey.seen["TableScreen"] > 100 and len(monkey.seen) > 3
