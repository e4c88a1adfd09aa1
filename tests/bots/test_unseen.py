"""What a view says about the hidden cards, checked against the deal that it came from."""

from collections import Counter
from random import Random

import pytest

from conquian_game.bots.reading import Reading
from conquian_game.rules.unseen import gift_held, live_cards, suppose
from tests.bots.samples import TABLES, played, stock_of, waiting
from tests.rules.stacking import play


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game}{rules.players}")
def test_the_true_cards_rebuild_the_deal(rules):
    gifts = 0
    for at, deal in enumerate(deal for number in range(3) for deal in played(rules, number)):
        view = deal.view(at % rules.players)
        hidden = [card for seat in rules.others(view.seat) for card in deal.hands[seat]]
        if gift := gift_held(view):
            assert gift in deal.hands[rules.next_seat(view.seat)]
            hidden.remove(gift)
            gifts += 1
        hidden += stock_of(deal)
        assert Counter(live_cards(view)) == Counter(hidden)
        world = suppose(view, hidden)
        assert world.view(view.seat) == view
        assert list(map(sorted, world.hands)) == list(map(sorted, deal.hands))
        assert stock_of(world) == stock_of(deal)
    assert bool(gifts) == rules.cambio


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game}{rules.players}")
def test_an_imagined_deal_has_the_right_cards_and_plays_on(rules):
    chance = Random(0)
    for deal in list(played(rules, 0))[1::9]:
        world = Reading(deal.view(0)).imagine(chance)
        assert list(map(len, world.hands)) == list(map(len, deal.hands))
        assert sorted(sum(world.hands, stock_of(world))) == sorted(sum(deal.hands, stock_of(deal)))
        for _ in range(rules.players + 2):
            world = world.play(chance.choice(world.legal_moves())) if world.legal_moves() else world
        assert sum(map(len, world.hands)) == sum(map(world.position.hand_count, range(rules.players)))


def test_reading_the_table_beats_knowing_nothing():
    """Cards that the opponent really holds are thought likelier than their share."""
    thought = plain = 0
    for number in range(40):
        deals = list(played(TABLES[0], number, ["greedy"]))
        deal = deals[len(deals) // 2]
        reading = Reading(deal.view(0))
        held = [card for card in deal.hands[1] if card != reading.gift]
        thought += sum(reading.holds(1, card) for card in held)
        plain += len(held) ** 2 / sum(reading.live.values())
    assert thought > 1.15 * plain


def test_a_refusal_and_a_force_are_remembered():
    refused = play(waiting(), "pass")
    forced = play(refused, "force 0", "take 3b-3e-3c 7c-10c-11c-12c discard 1o")
    readings = [Reading(deal.view(1)) for deal in (waiting(), refused, forced)]
    assert [(reading.refusing, reading.broken) for reading in readings] == [(set(), set()), ({0}, set()), (set(), {0})]
