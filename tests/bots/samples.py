"""Positions from real play, for every game."""

from dataclasses import replace
from functools import cache
from random import Random

from conquian_game import Deal, Rules, make_bot
from conquian_game.rules.position import Event, Phase
from tests.rules.stacking import position

TABLES = (
    Rules.preset("mexican"),
    Rules.preset("mexican", 3, claims=True),
    Rules.preset("anglo"),
    Rules.preset("navajo", 3),
    Rules.preset("paco"),
    Rules.preset("paco", 4, teams=True),
)


def played(rules, number, bots=("normal", "greedy", "random", "easy")):
    """Every position of one deal, the last included. Mixed company leaves odd positions too."""
    chance = Random(number)
    deal = Deal.start(rules, chance.sample(rules.deck, len(rules.deck)), number % rules.players)
    yield deal
    while deal.to_move is not None:
        deal = deal.play(make_bot(chance.choice(bots), number).choose(deal.view(deal.to_move)))
        yield deal


@cache
def choices(rules, deals):
    """The positions with more than one legal move."""
    return [deal for number in range(deals) for deal in played(rules, number) if deal.legal_moves()[1:]]


def stock_of(deal):
    return deal.stock[len(deal.stock) - deal.position.stock_count :]


def waiting():
    """Seat 0 has laid six cards and holds a pair, and is offered a card that fits him but would break it."""
    deal = position("3b-3e-3c 7c-10c-11c | 1o 1e", "", centre="12c")
    took = Event("took", 0, "7c", melds=deal.position.tables[0])
    return replace(deal, position=deal.position._replace(events=(took,)))


def reshuffled(deal, seat, chance):
    hidden = [*stock_of(deal), *(card for at, hand in enumerate(deal.hands) if at != seat for card in hand)]
    chance.shuffle(hidden)
    hands = [hand if at == seat else tuple(hidden.pop() for _ in hand) for at, hand in enumerate(deal.hands)]
    gifts = list(deal.gifts)
    for at, gift in enumerate(gifts):
        arrived = at == (seat - 1) % len(gifts) and deal.position.phase is not Phase.CAMBIO
        if gift and at != seat and not arrived:
            gifts[at] = chance.choice(hands[at] or deal.position.rules.deck)
    return Deal(deal.position, tuple(hands), tuple(hidden), tuple(gifts))
