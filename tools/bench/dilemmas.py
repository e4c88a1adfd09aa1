"""Whether a picture changes the best-scoring move.

The builder proposes: its move with the picture differs from its move without. Playouts decide, in sampled worlds that
the builder did not use: the first move must score more with the picture, and no more without it.
"""

from collections.abc import Collection
from functools import cache
from random import Random

from conquian_game.bots import normal
from conquian_game.match.scoring import score_lines, total
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.unseen import live_cards, suppose
from conquian_game.rules.view import View
from tools.bench.builder import Weighing

WORLDS = 64


def changing(view: View, weighing: Weighing, pictures: Collection[str], chance: Random) -> list[str]:
    """Returns those of the pictures that change the best move in this view."""
    unseen = [card for card, copies in live_cards(view).items() for _ in range(copies)]
    worlds = [(suppose(view, chance.sample(unseen, len(unseen))), chance.random()) for _ in range(WORLDS)]

    @cache
    def endings(move: Move) -> list[View]:
        return [_played_out(deal.play(move), Random(seed)).view(view.seat) for deal, seed in worlds]

    @cache
    def points(move: Move, *causes: str) -> int:
        return sum(total(score_lines(ending, causes)) for ending in endings(move))

    plain = weighing.best(())

    def changes(picture: str) -> bool:
        move = weighing.best([picture])
        return move != plain and points(move, picture) > points(plain, picture) and points(move) <= points(plain)

    return list(filter(changes, pictures))


def _played_out(deal: Deal, chance: Random) -> Deal:
    """Returns the deal's end, with Normal in every seat."""
    while (seat := deal.to_move) is not None:
        moves = deal.legal_moves()
        deal = deal.play(normal.choose(deal.view(seat), moves, chance) if moves[1:] else moves[0])
    return deal
