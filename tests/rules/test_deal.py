"""How a deal runs: dealing, the cambio, and the way a card travels."""

import pytest

from conquian_game import Deal, Rules
from conquian_game.rules.cards import PACK
from conquian_game.rules.position import Phase
from tests.rules.stacking import kinds, passes, play, position

RUN = "3b-4b-5b"  # which 6b fits


def test_cards_are_dealt_singly_from_the_seat_after_the_dealer():
    deal = Deal.start(Rules.preset("mexican", 3, cambio=False), PACK, dealer=1)
    assert deal.hands == (PACK[1:24:3], PACK[2:24:3], PACK[0:24:3])
    assert (deal.to_move, deal.position.centre, deal.position.stock_count) == (2, PACK[24], 15)


def test_cambio_cards_cross_only_when_all_have_chosen():
    start = Deal.start(Rules.preset("mexican", 3), PACK, dealer=2)
    waiting = play(start, "cambio 1o", "cambio 2o")
    assert (waiting.hands, waiting.position.centre) == (start.hands, "")
    crossed = play(waiting, "cambio 3o")
    gifts = [(crossed.view(seat).gave, crossed.view(seat).got) for seat in range(3)]
    assert gifts == [("1o", "3o"), ("2o", "1o"), ("3o", "2o")]
    assert all(got in hand and gave not in hand for hand, (gave, got) in zip(crossed.hands, gifts, strict=True))


def test_the_first_card_goes_right_round_and_cannot_be_claimed():
    asked, deal = passes(Deal.start(Rules.preset("mexican", 3, cambio=False, claims=True), PACK, dealer=2))
    assert (asked, deal.to_move) == ("offer 0, offer 1, offer 2", 2)
    assert passes(deal)[0] == "offer 2, offer 0, claim 1"


@pytest.mark.parametrize(
    ("seats", "options", "asked", "turner"),
    [
        (["", "", ""], {}, "offer 0, offer 1", 1),
        (["", "", ""], {"turned": False}, "offer 0", 0),
        ([RUN, "", ""], {}, "offer 0, ask 1, ask 2, offer 1", 1),
        (["", RUN, ""], {}, "offer 0, offer 1, ask 2, ask 0", 1),
        ([RUN, "", ""], {"forcing": False}, "offer 0, offer 1", 1),
        (["", ""], {"claims": True}, "offer 0, offer 1", 1),
        (["", "", RUN, ""], {"game": "navajo"}, "offer 0, offer 1, claim 2, claim 3", 1),
        ([RUN, "", "", ""], {"game": "navajo", "turned": False}, "offer 0, ask 1, ask 2, ask 3, claim 1, claim 2", 0),
        ([RUN, "", "", ""], {"game": "paco", "teams": True}, "offer 0, ask 1, ask 3, offer 1", 1),
    ],
)
def test_who_is_asked_before_a_card_dies(seats, options, asked, turner):
    route, deal = passes(position(*seats, centre="6b", **options))
    assert (route, deal.to_move, deal.position.dead) == (asked, turner, ("6b",))


def test_play_goes_on_from_a_claimer():
    deal = position("", "", f"{RUN} | 12o", "", centre="6b", game="navajo")
    deal = play(deal, "pass", "pass", f"take {RUN}-6b discard 12o")
    assert (deal.to_move, deal.position.phase, deal.position.centre) == (3, Phase.OFFER, "12o")


def test_a_forced_player_may_add_cards_and_go_out():
    forced = play(position("", "", f"{RUN} | 7b 10b 1o 1c 1e", centre="6b"), "force 2")
    assert (forced.to_move, kinds(forced)) == (2, {"take"})
    end = play(forced, f"take {RUN}-6b-7b-10b 1o-1c-1e")
    assert (end.winner, end.to_move, end.legal_moves()) == (2, None, [])


def test_a_card_fits_if_the_table_can_be_rearranged_round_it():
    assert "force 1" in kinds(position("", "3b-4b-5b-6b 3c-4c-5c-6c", centre="6o"))


def test_a_player_can_be_forced_with_his_own_discard():
    deal = play(position("| 3b 4b 6b", "", centre="5b"), f"take {RUN} discard 6b")
    assert "force 0" in kinds(deal)


def test_discarding_the_last_card_is_not_going_out():
    deal = play(position(f"{RUN} 1o-1c-1e-1b | 12o", "", centre="6b"), f"take {RUN}-6b 1o-1c-1e-1b discard 12o")
    assert (deal.hands[0], deal.winner, deal.to_move) == ((), None, 1)


def test_the_last_card_and_discards_after_it_are_offered_before_tablas():
    deal = position("", f"{RUN} | 12o", centre="6b", stock=0)
    asked, end = passes(play(deal, "pass", f"take {RUN}-6b discard 12o"))
    assert (asked, end.to_move, end.winner, end.position.events[-1].kind) == ("offer 0", None, None, "tablas")


@pytest.mark.parametrize(
    ("options", "follows"),
    [
        ({}, "offered"),
        ({"turned": False, "claims": True}, "claims"),
        ({"turned": False}, "turn"),
        ({"turned": False, "stock": 0}, "tablas"),
    ],
)
def test_a_position_tells_what_follows_a_pass(options, follows):
    assert position("", "", "", centre="6b", **options).position.after_pass() == follows
