import pickle

import pytest

from conquian_game import Deal, IllegalMove, Move, Rules
from conquian_game.rules.cards import PACK
from conquian_game.rules.refusals import Reason, Refusal
from tests.rules.stacking import play, position

CAMBIO = Deal.start(Rules.preset("mexican"), PACK, dealer=1)
OFFER = position("3b-4b-5b-6b | 6c 12e 4c 4o", "1c-2c-3c | 7o", centre="6o")
FITS = position("3b-4b-5b", "", "", centre="6b", claims=True, turned=False)
ASK = play(FITS, "pass")
OVER = play(position("", "", centre="6b", stock=0, turned=False), "pass")
TWO_PACKS = position("| 1o 2o 4o 12o 11o 11o 11c 10o", "", centre="11e", game="navajo")
PACO = position("| 11o 11c 11e", "", "3e-3e-3e 7e-10e-11e", "", centre="11e", game="paco", teams=True)
OROS = position("| 1o 2o 4o 10o 11o 11c", "", centre="12o", game="navajo")

CASES = [
    (OVER, "pass", Reason.DEAL_OVER, ""),
    (CAMBIO, "pass", Reason.CAMBIO_FIRST, ""),
    (CAMBIO, "cambio 2o", Reason.NOT_IN_HAND, "2o"),
    (OFFER, "cambio 6c", Reason.NO_CAMBIO, ""),
    (OFFER, "allow", Reason.NOTHING_TO_ALLOW, ""),
    (ASK, "pass", Reason.FORCE_OR_ALLOW, ""),
    (ASK, "force 2", Reason.FORCE_OR_ALLOW, ""),
    (play(ASK, "force 0"), "pass", Reason.MUST_TAKE, "6b"),
    (play(ASK, "allow", "allow"), "force 0", Reason.CLAIMER_CANNOT_FORCE, ""),
    (position("", "3b-4b-5b", centre="6b", forcing=False), "force 1", Reason.NO_FORCING, ""),
    (FITS, "force 0", Reason.NOT_AN_OPPONENT, ""),
    (FITS, "force 3", Reason.NOT_AN_OPPONENT, ""),
    (position("", "", "3e-3e-3e", "", centre="3e", game="paco", teams=True), "force 2", Reason.NOT_AN_OPPONENT, ""),
    (OFFER, "force 1", Reason.DOES_NOT_FIT, "6o"),
    (OFFER, "take 6b-6c-6o discard 12e", Reason.LAID_STAYS, "3b 4b 5b"),
    (OFFER, "take 3b-4b-5b-6b discard 12e", Reason.CENTRE_NOT_LAID, "6o"),
    (OFFER, "take 3b-4b-5b 6b-6e-6o discard 12e", Reason.NOT_IN_HAND, "6e"),
    (OFFER, "take 3b-4b-5b 6b-6c-6o discard 6c", Reason.NOT_IN_HAND, "6c"),
    (OFFER, "take 3b-4b-5b 6b-6c-6o", Reason.MUST_DISCARD, ""),
    (OFFER, "take 3b-4b 5b 6b-6c-6o discard 12e", Reason.LEFT_SHORT, "3b 4b"),
    (OFFER, "take 3b-4b-5b-6b 6c-6o discard 12e", Reason.TOO_FEW, "6o 6c"),
    (OFFER, "take 3b-4b-5b-6b 6o discard 12e", Reason.TOO_FEW, "6o"),
    (OROS, "take 11o-12o discard 1o", Reason.TOO_FEW, "11o 12o"),
    (OROS, "take 4o-10o-12o discard 1o", Reason.GAP, "4o 10o 12o"),
    (OROS, "take 11o-12o-1o discard 2o", Reason.WRAPS, "1o 11o 12o"),
    (OROS, "take 10o-11c-12o discard 1o", Reason.NO_MELD, "10o 12o 11c"),
    (TWO_PACKS, "take 11o-11o-11e discard 1o", Reason.SAME_SUIT, "11o 11o 11e"),
    (TWO_PACKS, "take 10o-11o-11o-12o 11e discard 1o", Reason.TWICE_IN_RUN, "10o 11o 11o 12o"),
    (PACO, "take 11o-11c-11e discard 11e", Reason.NOT_IDENTICAL, "11o 11c 11e"),
    (PACO, "take 11e-11e discard 11o", Reason.TOO_FEW, "11e 11e"),
]


@pytest.mark.parametrize(("deal", "text", "reason", "cards"), CASES)
def test_a_refusal_gives_its_reason_and_the_cards_at_fault(deal, text, reason, cards):
    with pytest.raises(IllegalMove, match=reason.value) as caught:
        play(deal, text)
    assert caught.value.refusal[:2] == (reason, tuple(cards.split()))
    assert deal.view(deal.to_move or 0).refusal(Move.parse(text)) == caught.value.refusal


def test_a_view_refuses_a_move_out_of_turn():
    assert OFFER.view(1).refusal(Move.parse("pass")) == Refusal(Reason.NOT_YOUR_TURN, seat=0)
    assert OFFER.view(0).refusal(Move.parse("pass")) is None


def test_every_reason_has_a_case():
    only_for_a_draft = {
        Reason.CENTRE_TO_HAND,
        Reason.OTHERS_TABLE,
        Reason.NO_TAKE,
        Reason.TAKE_BEGUN,
    }  # no move text can say these
    assert {case[2] for case in CASES} | {Reason.NOT_YOUR_TURN} == set(Reason) - only_for_a_draft


def test_an_illegal_move_is_a_value_error_that_can_cross_processes():
    error = pickle.loads(pickle.dumps(IllegalMove(Refusal(Reason.GAP, ("1o", "3o")))))
    assert isinstance(error, ValueError)
    assert str(error) == "1o-3o: a run cannot have a gap"
