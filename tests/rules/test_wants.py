"""The cards that a seat could take, against the moves that the rules would allow if each card came."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from conquian_game import Deal
from conquian_game.rules.cards import PACK, cards_of
from conquian_game.rules.position import Phase
from conquian_game.rules.ruleset import GAMES
from conquian_game.rules.view import legal_moves
from conquian_game.rules.wants import wants
from tests.rules.strategies import chances, rule_sets, seeded


def by_trying_each_card(deal, seat):
    """Whatever is in the stock or in another hand may come."""
    position = deal.position
    seen = Counter([*deal.hands[seat], *position.dead, position.centre, *cards_of(sum(position.tables, ()))])
    found = {}
    for card in PACK:
        offered = position._replace(centre=card, phase=Phase.OFFER, to_move=seat, on_turn=seat)
        takes = [move for move in legal_moves(offered, deal.hands[seat]) if move.kind == "take"]
        if takes and seen[card] < position.rules.packs:
            found[card] = any(move.card is None for move in takes)
    return found


@seeded(40)
@given(st.sampled_from(list(GAMES)).flatmap(rule_sets), chances)
def test_it_is_every_card_that_could_be_taken_before_and_after_a_take(rules, chance):
    deal = Deal.start(rules, chance.sample(rules.deck, len(rules.deck)))
    while (seat := deal.to_move) is not None:
        move = chance.choice(deal.legal_moves())
        after = deal.play(move)
        if move.kind == "take" and move.card:
            assert wants(deal.view(seat)) == by_trying_each_card(deal, seat)
            assert wants(deal.view(seat), move) == by_trying_each_card(after, seat)
        deal = after
