"""A seat's chances, and what a choice cost it, from what that seat could see."""

from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from conquian_game.bots import decide, dice, normal
from conquian_game.bots.hints import Hint, explain
from conquian_game.rules.moves import Move
from conquian_game.rules.unseen import live_cards, suppose
from conquian_game.rules.view import View


class Chances(NamedTuple):
    win: float
    tablas: float
    loss: float


class Verdict(NamedTuple):
    played: Chances
    best: Chances
    better: Hint | None
    cost: float


def _samples(view: View, move: Move | None, seed: int | None) -> list[Chances]:
    chance, found = dice(seed, view), []
    hidden = [card for card, copies in live_cards(view).items() for _ in range(copies)]
    for deal in [suppose(view, chance.sample(hidden, len(hidden))) for _ in range(120 // view.position.rules.players)]:
        deal = deal.play(move) if move else deal
        while deal.to_move is not None:
            moves = deal.legal_moves()
            deal = deal.play(normal.choose(deal.view(deal.to_move), moves, chance) if moves[1:] else moves[0])
        won = deal.winner is not None and view.position.rules.same_side(view.seat, deal.winner)
        found.append(Chances(won, deal.winner is None, deal.winner is not None and not won))
    return found


def chances(view: View, seed: int | None) -> Chances:
    return Chances(*map(fmean, zip(*_samples(view, None, seed), strict=True)))


def judge(view: View, played: Move, seed: int | None) -> Verdict:
    move = decide("expert", seed, view)
    ours, theirs = _samples(view, played, seed), _samples(view, move, seed)
    gains = [(b.win - b.loss - a.win + a.loss) / 2 for a, b in zip(ours, theirs, strict=True)]
    was, best = (Chances(*map(fmean, zip(*found, strict=True))) for found in (ours, theirs))
    if fmean(gains) <= 0:
        return Verdict(was, was, None, 0.0)
    clear = fmean(gains) > 2 * pstdev(gains) / sqrt(len(gains))
    return Verdict(was, best, explain(view, move) if clear else None, fmean(gains))
