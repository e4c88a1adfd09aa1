from statistics import fmean

import pytest

from conquian_game import Move, Rules, make_bot
from conquian_game.bots import LEVELS, report, review
from conquian_game.bots.arena import start
from tests.rules.stacking import position


def deal_by(level, number):
    deals, moves = [start(Rules.preset("mexican"), 1, number)], []
    while (seat := deals[-1].to_move) is not None:
        moves.append(make_bot("normal" if seat else level, number).choose(deals[-1].view(seat)))
        deals.append(deals[-1].play(moves[-1]))
    return deals, moves


@pytest.mark.long
def test_accuracy_ranks_the_levels_over_twenty_deals():
    def accuracy(level, number):
        deals, moves = deal_by(level, number)
        return report.accuracy([review.weigh(deals[at].view(0), moves[at]).cost for at in report.choices(deals, 0)])

    easy, normal, expert = (fmean(accuracy(level, number) for number in range(20)) for level in LEVELS)
    assert easy + 10 < normal < expert - 5 and expert == 100


def test_accuracy_halves_with_each_five_points():
    assert report.accuracy([0, 0.05, 0.1]) == pytest.approx((100 + 50 + 25) / 3)
    assert report.accuracy([]) is None


def test_one_seats_luck_is_the_others_misfortune():
    deals, moves = deal_by("easy", 3)
    assert report.luck(deals[0], moves, 0) == pytest.approx(-report.luck(deals[0], moves, 1)) != 0


def test_a_win_that_is_handed_over_is_not_put_down_to_luck():
    deal = position("| 1b 2b 5o 12e 12b 7e 10e 4e", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="3b")
    moves = [Move.parse("take 1b-2b-3b discard 5o"), Move.parse("take 1o-2o-3o-4o-5o 5c-6c-7c-10c")]
    thrown_away = review.weigh(deal.view(0), moves[0]).cost
    assert thrown_away > 0.05
    assert report.luck(deal, moves, 0) == pytest.approx(-0.5 + thrown_away)
