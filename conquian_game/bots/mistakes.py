"""A quick look at one seat's play in a deal, for a person's record: how accurate, and what kinds of mistake."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move

COSTLY = 0.05  # higher than the review's bar, because playing moves out as the review does is too slow here


class Mistake(StrEnum):
    MISSED_A_WIN = auto()
    WRONG_CARD = auto()  # discarded, gave or laid the wrong card
    PASSED = auto()  # passed a card worth taking
    TOOK = auto()  # took a card better passed
    FORCING = auto()  # forced wrongly, or failed to force


class Study(NamedTuple):
    choices: int
    accuracy: float | None
    mistakes: tuple[str, ...]


def study(deals: Sequence[Deal], moves: Sequence[Move], seat: int) -> Study:
    from conquian_game.bots import report, review  # imported late, so that the window starts without Expert

    costs, mistakes = [], []
    for step in report.choices(deals, seat):
        verdict = review.weigh(deals[step].view(seat), moves[step])
        costs.append(verdict.cost)
        if verdict.cost >= COSTLY:
            mistakes.append(kind_of(moves[step], verdict.move).value)
    return Study(len(costs), report.accuracy(costs), tuple(mistakes))


def kind_of(played: Move, better: Move) -> Mistake:
    if better.melds and not better.card:
        return Mistake.MISSED_A_WIN
    if "force" in (played.kind, better.kind):
        return Mistake.FORCING
    if played.kind == better.kind:
        return Mistake.WRONG_CARD
    return Mistake.PASSED if played.kind == "pass" else Mistake.TOOK
