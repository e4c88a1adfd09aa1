"""What was at stake in a choice that was no mistake: how far it was ahead of the best other move, and why."""

from typing import NamedTuple

from conquian_game.bots import review
from conquian_game.bots.advice import Advice
from conquian_game.bots.outlook import EXPERTS, Outlook, candidates, lead, worth
from conquian_game.bots.reasons import compare
from conquian_game.bots.review import Chances, Verdict
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from conquian_game.table.review.contrast import is_same, with_every_difference


class RunnerUp(NamedTuple):
    move: Move
    chances: Chances
    behind: float  # on the scale of a mistake's cost; below zero if it is a little ahead
    reason: Advice | None = None  # for the move that was played, if that is ahead


def runner_up(view: View, played: Move, chances: Chances) -> RunnerUp:
    """Returns the best of the moves that were not played. `chances` are those after the one that was."""
    rules, outlook = view.position.rules, Outlook(view)
    others = candidates([move for move in view.legal_moves() if not is_same(move, played)], view.position)
    move = max(others, key=lambda other: worth(outlook.after(other), rules))
    after = review.weigh(view, move).played
    behind = lead(chances, after, rules)
    reason = with_every_difference(compare(view, played, move, EXPERTS)) if behind > 0 else None
    return RunnerUp(move, after, behind, reason)


def assess(view: View, played: Move) -> tuple[Verdict, RunnerUp | None]:
    """Returns the verdict on a choice, with the runner-up unless it was a mistake. It is one job for the thinker."""
    verdict = review.judge(view, played)
    if verdict.better:
        return verdict._replace(better=with_every_difference(verdict.better)), None
    if verdict.cost:
        return verdict, RunnerUp(verdict.move, verdict.best, -verdict.cost)
    return verdict, runner_up(view, played, verdict.played)
