import pytest

from conquian_game import IllegalMove, Move
from conquian_game.match.match import Match, Seat
from conquian_game.rules.cards import rank
from tests.match.playing import ANA, BETO, CHELA, begun, finish, setup_of, step, won_by


def decks(seed):
    match, seen = Match.start(setup_of(), seed), []
    for _ in range(3):
        seen.append((match.deck, match.dealer))
        finish(match).next_deal()
    return seen


def test_a_seed_fixes_every_deal():
    assert decks(0) == decks(0) != decks(1)
    assert len(set(decks(0))) == 3
    assert decks(None) != decks(None)


def test_any_seat_may_deal_first():
    assert {Match.start(setup_of(ANA, BETO, CHELA), seed).dealer for seed in range(20)} == {0, 1, 2}


def test_a_number_deals_the_same_cards_again_for_practice():
    match = finish(begun())
    match.next_deal()
    again = Match.start(match.setup, number=match.number)
    assert again.deal == match.deal
    assert again.practice and not match.practice


def test_the_lower_cut_deals_and_ties_cut_again():
    matches = [Match.start(setup_of(game="anglo"), seed) for seed in range(60)]
    for match in matches:
        *ties, last = match.cuts
        assert rank(last[match.dealer]) < rank(last[1 - match.dealer])
        assert all(rank(one) == rank(other) for one, other in ties)
    assert any(len(match.cuts) > 1 for match in matches)
    assert begun().cuts == ()


def test_the_next_deal_keeps_only_the_score():
    match = won_by(0, setup_of(game="anglo"), helped=True, cuts=(("1o", "2o"),), orders={0: ("1o",)})
    assert match.ordinal == 0
    match.next_deal()
    assert (match.ordinal, match.dealer, match.ledger.chips, match.wins(1)) == (1, 1, (1, -1), [1, 0])
    assert (match.moves, match.orders, match.cuts, match.helped) == ([], {}, (), False)
    assert match.history() == [match.deal]


def test_a_refused_move_changes_nothing():
    match = begun(moves=0)
    with pytest.raises(IllegalMove):
        match.play(Move.parse("pass"))
    assert match.moves == []


def test_a_match_is_over_at_its_target_or_when_ended():
    assert won_by(1, setup_of(target=1)).over
    assert not won_by(1, setup_of(target=2)).over
    assert not won_by(None, setup_of(target=1)).over
    assert not won_by(1).over
    assert won_by(1, ended=True).over


def test_partners_share_their_wins():
    setup = setup_of(ANA, BETO, CHELA, Seat("Dora"), game="paco", teams=True)
    assert won_by(3, setup).wins(1) == [0, 1, 0, 1]


def test_take_back_returns_to_the_last_real_choice():
    match, choices = begun(moves=0), []
    while len(choices) < 2:
        if match.deal.to_move == 0 and len(match.deal.legal_moves()) > 1:
            choices.append(match.deal)
        step(match)
    step(step(match))
    for deal in reversed(choices):
        match.take_back()
        assert match.deal == deal == match.history()[-1]
    assert match.helped and not match.can_take_back()


@pytest.mark.parametrize("match", [begun(setup_of(ANA, BETO)), won_by(1), begun(moves=0)])
def test_no_take_back_among_people_or_after_the_deal_or_before_a_choice(match):
    deal = match.deal
    match.take_back()
    assert (match.can_take_back(), match.deal, match.helped) == (False, deal, False)


def test_a_hand_keeps_its_owners_order_with_the_new_card_last():
    match = begun(setup_of(ANA, BETO), moves=0)
    order = match.orders[0] = match.deal.hands[0][::-1]
    gifts = order[3], match.deal.hands[1][0]
    for _ in gifts:
        match.play(Move("cambio", gifts[match.deal.to_move]))
    assert match.held(0) == (*order[:3], *order[4:], gifts[1])


def test_the_score_after_a_deal_is_the_one_that_the_match_keeps():
    teams = setup_of(ANA, BETO, CHELA, Seat("Dora"), game="paco", teams=True)
    for match in (won_by(3, teams), won_by(0, setup_of(game="anglo")), won_by(None, setup_of(game="anglo"))):
        assert match.score(0).after(match.deal.position) == match.score(1) != match.score(0)
