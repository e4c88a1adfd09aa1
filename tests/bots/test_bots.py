import pickle
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from conquian_game import Move, Rules, make_bot
from conquian_game.bots import BOTS, LEVELS, decide
from conquian_game.bots.company import company_of
from conquian_game.bots.features import FeatureGroup
from conquian_game.bots.outlook import Outlook
from conquian_game.rules.cards import cards_of
from conquian_game.rules.position import Event, Phase
from conquian_game.rules.ruleset import GAMES
from tests.bots.samples import TABLES, choices, played, waiting
from tests.rules.oracle import LADDER
from tests.rules.stacking import play, position

OPTIONS = [{}, {"hand": 8}, {"hand": 9, "claims": True}, {"hand": 10, "cambio": False, "forcing": False}]
OPTIONS += [{"cambio": True, "claims": False}]
EVERY_TABLE = [Rules.preset(name, min(3, GAMES[name].players[-1]), **options) for name in GAMES for options in OPTIONS]
EVERY_TABLE += [Rules.preset("navajo", 7), Rules.preset("paco", 12), Rules.preset("paco", 6, teams=True, claims=True)]


def refusing():
    """In mid-deal, seat 0 waits on a pair, and is offered a discard that fits him but would break it."""
    deal = position("3b-3e-3c 7c-10c-11c | 5o 6o", "1e-1b-1o | 6e 7e 11b 12b 2c", centre="12c", turned=False)
    dead = ("2o", "10o", "12o", "4c", "5c", "2e", "2b", "5b")
    events = tuple(Event("took", seat, table[0][0], melds=table) for seat, table in enumerate(deal.position.tables))
    return replace(deal, position=deal.position._replace(stock_count=15, dead=dead, events=events))


def move_of(name, deal, seed=0):
    return decide(name, seed, deal.view(deal.to_move))


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=lambda rules: f"{rules.game}{rules.players}")
def test_every_bot_plays_legally_and_lays_tidily(rules):
    deals = list(played(rules, EVERY_TABLE.index(rules), ("expert", "normal", "easy", "expert", "greedy", "random")))
    for before, after in pairwise(deals):
        table = after.position.tables[before.to_move]
        if table != before.position.tables[before.to_move]:
            assert table == before.view(before.to_move).arranged(table)
    assert deals[-1].position.phase is Phase.OVER


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="choose from random, greedy, easy, normal, expert"):
        make_bot("hints")


@pytest.mark.parametrize("name", BOTS)
def test_a_seat_that_does_not_decide_is_refused(name):
    first, *_, last = played(TABLES[0], 0)
    for view in first.view(1 - first.to_move), last.view(0):
        with pytest.raises(ValueError, match="nothing to decide"):
            make_bot(name).choose(view)


def test_one_seed_does_not_mean_one_choice():
    deals = [next(played(TABLES[0], number)) for number in range(40)]
    assert len({deal.legal_moves().index(move_of("random", deal)) for deal in deals}) > 5


def test_a_decision_crosses_between_processes():
    view = choices(TABLES[0], 12)[3].view(choices(TABLES[0], 12)[3].to_move)
    function, *arguments = pickle.loads(pickle.dumps((decide, "expert", 1, view)))
    assert function(*arguments) == make_bot("expert", 1).choose(view)


@pytest.mark.parametrize("name", LEVELS)
def test_no_level_misses_going_out(name):
    deals = [deal for rules in TABLES for deal in choices(rules, 12)]
    deals.append(position("3b-4b-5b-6b 1o-1c-1e | 6c", "", centre="6o"))  # by a corte
    deals = [deal for deal in deals if any(move.melds and not move.card for move in deal.legal_moves())]
    assert len(deals) > 30
    for seed, deal in enumerate(deals):
        assert deal.play(move_of(name, deal, seed)).winner == deal.to_move


@pytest.mark.parametrize("name", LEVELS)
def test_no_level_forces_an_opponent_out(name):
    offered = position("", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="5o")
    asked = play(position("1o-2o-3o-4o 5c-6c-7c-10c |", "", centre="5o"), "pass")
    assert {move_of(name, deal, seed).kind for deal in (offered, asked) for seed in range(20)} == {"pass", "allow"}


def test_greedy_keeps_to_its_definition():
    def neighbours(card, own):
        gaps = [(abs(LADDER.index(card[:-1]) - LADDER.index(other[:-1])), card[-1] == other[-1]) for other in own]
        return sum(gap == 0 or (gap <= 2 and same_suit) for gap, same_suit in gaps) - 1

    for deal in (deal for rules in TABLES for deal in choices(rules, 12)):
        view, move, legal = deal.view(deal.to_move), move_of("greedy", deal), deal.legal_moves()
        takes = [take for take in legal if take.kind == "take"]
        assert move.kind == ("take" if takes else legal[-1].kind) != "force"
        assert len(cards_of(move.melds)) == max(len(cards_of(other.melds)) for other in legal)
        if move.card:
            own = [*view.hand, *cards_of(view.table), *view.position.centre.split()]
            left = Counter(own) - Counter(cards_of(move.melds))
            assert neighbours(move.card, own) == min(neighbours(card, own) for card in left)


def test_greedy_picks_its_lay_before_its_discard_and_breaks_ties_by_chance():
    deal = position("| 4c 6c 5o 5e 1b 12b 12o 11o", "", centre="5c")
    moves = {move_of("greedy", deal, seed) for seed in range(30)}
    assert moves == {Move.parse("take 4c-5c-6c discard 1b"), Move.parse("take 5o-5c-5e discard 1b")}
    deal = position("| 4c 6c 1b 12e 2o 3o 10b 11b", "", centre="5c")
    assert {move_of("greedy", deal, seed).card for seed in range(30)} == {"1b", "12e"}


def test_easy_overlooks_a_corte_that_normal_sees():
    deal = position("3b-4b-5b-6b | 6c", "", centre="6o")
    assert (move_of("easy", deal).kind, move_of("normal", deal).kind) == ("pass", "take")


def test_easy_seldom_forces():
    deal = play(waiting(), "pass")
    assert 0 < sum(move_of("easy", deal, seed).kind == "force" for seed in range(60)) < 20


@pytest.mark.parametrize("name", ["normal", "expert"])
class TestSense:
    def test_refuses_a_take_that_spoils_a_wait(self, name):
        assert move_of(name, position("3b-3e-3c 7c-10c-11c | 5o 6o", "", centre="12c")).kind == "pass"

    def test_forces_a_refused_card(self, name):
        assert move_of(name, play(refusing(), "pass")).kind == "force"

    def test_holds_back_a_winning_card(self, name):
        deal = position("| 1b 2b 5o 12e 12b 7e 10e 4e", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="3b")
        assert move_of(name, deal).card != "5o"

    def test_keeps_the_pair_that_is_live(self, name):
        deal = position("1c-2c-3c | 11e 12e 5o 5b 6b", "", centre="10e")
        for dead, discard in (("4b", "7b"), "6b"), (("5c", "5e"), "5o"):
            view = deal.view(0)
            view = view._replace(position=view.position._replace(dead=dead, stock_count=view.position.stock_count - 2))
            assert decide(name, 0, view).card == discard


def test_expert_lays_no_more_than_it_must():
    move = move_of("expert", position("| 1b 2b 7o 7c 7e 12e 4c 10b", "", centre="3b"))
    assert move.melds == (("1b", "2b", "3b"),)


def test_expert_takes_tablas_when_it_cannot_win():
    deal = position("| 1b 2b 7o 12b 4e 12e 4c 10b", "1o-2o-3o 5c-6c-7c | 5e 5b", centre="3b", turned=False)
    view = deal.view(0)
    hidden = deal.stock[-view.position.stock_count :]
    assert (
        decide("expert", 0, view._replace(position=view.position._replace(stock_count=0, dead=hidden))).kind == "pass"
    )


def test_expert_expects_a_refused_card_to_be_forced():
    forced = Outlook(play(refusing(), "pass", "force 0").view(0)).now()
    spared = Outlook(refusing().view(0), blind=[FeatureGroup.EXPOSURE]).after(Move.parse("pass"))
    passing = Outlook(refusing().view(0)).after(Move.parse("pass"))
    assert spared.win > forced.win + 0.1
    assert abs(passing.win - forced.win) < abs(passing.win - spared.win) / 2


def test_expert_reads_its_company_from_what_they_do():
    def company(*moves):
        return company_of(play(waiting(), *moves).view(0))

    assert company("pass", "force 0").naive < 0.05 < company().naive < company("pass", "allow").naive
    laying = position("| 1b 2b 7o 7c 7e 12e 4c 10b", "", centre="3b")
    least, all_of_it = (
        company_of(play(laying, f"take {melds} discard 4c").view(1)) for melds in ("1b-2b-3b", "1b-2b-3b 7o-7c-7e")
    )
    assert sum(all_of_it) > 0.95 > sum(least)


@pytest.mark.parametrize(("rich", "poor"), ["bo", "eo", "bc"])
def test_in_paco_expert_keeps_the_pair_that_pays_more(rich, poor):
    """The two pairs mirror each other, and only their pay differs."""
    hand = f"12{rich} 12{rich} 12{poor} 12{poor}"
    deal = position(f"6o-6o-6o 2c-2c-2c | {hand}", "", centre="2c", game="paco")
    assert move_of("expert", play(deal, "pass", "force 0")).card == f"12{poor}"
