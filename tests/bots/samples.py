"""Positions from real play, for every game."""

from functools import cache
from random import Random

from conquian_game import Deal, Rules, make_bot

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
