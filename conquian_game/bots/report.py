"""How well a seat played a deal, and apart from that, how lucky it was."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from conquian_game.bots import review
from conquian_game.bots.outlook import TABLAS, lead
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move

HALVED_BY = 0.05  # a choice that costs this much scores 50


def choices(deals: Sequence[Deal], seat: int) -> list[int]:
    """Returns the steps of a deal at which the seat had more than one move."""
    return [step for step, deal in enumerate(deals) if deal.to_move == seat and deal.legal_moves()[1:]]


def mistakes(verdicts: Mapping[int, review.Verdict]) -> list[int]:
    """Returns the steps that were mistakes, costliest first. A cost that may be sampling noise is not a mistake."""
    steps = (step for step, verdict in verdicts.items() if verdict.better)
    return sorted(steps, key=lambda step: -verdicts[step].cost)


def accuracy(costs: Sequence[float]) -> float | None:
    """Returns a score from 0 to 100, where Expert's own choices score 100, or None if there was no choice."""
    return 100 * fmean(0.5 ** (cost / HALVED_BY) for cost in costs) if costs else None


def luck(first: Deal, moves: Sequence[Move], seat: int) -> float:
    """Returns the seat's luck: its result with everyone's errors taken out, on the same scale as a cost."""
    rules, deal, errors = first.position.rules, first, 0.0
    sides = 1 if rules.teams else rules.players - 1  # how many sides share the gain from an opponent's error
    for move in moves:
        if (mover := deal.to_move) is not None and deal.legal_moves()[1:]:
            cost = review.weigh(deal.view(mover), move).cost
            errors += -cost if rules.same_side(seat, mover) else cost / sides
        deal = deal.play(move)
    return lead(review.chances(deal.view(seat)), TABLAS, rules) - errors
