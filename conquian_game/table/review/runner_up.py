"""What was at stake in a choice that was made well: how far it was ahead of the next best move."""

from typing import NamedTuple

from conquian_game.bots import review
from conquian_game.bots.outlook import Outlook, candidates, lead, worth
from conquian_game.bots.review import Chances, Verdict
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View


class RunnerUp(NamedTuple):
    move: Move
    chances: Chances
    behind: float  # on the scale of a mistake's cost


def runner_up(view: View, played: Move, chances: Chances) -> RunnerUp:
    """Returns the best of the moves that were not played. `chances` are those after the one that was."""
    rules, outlook = view.position.rules, Outlook(view)
    others = candidates([move for move in view.legal_moves() if move != played], view.position)
    move = max(others, key=lambda other: worth(outlook.after(other), rules))
    after = review.weigh(view, move).played
    return RunnerUp(move, after, lead(chances, after, rules))


def assess(view: View, played: Move) -> tuple[Verdict, RunnerUp | None]:
    """Returns the verdict on a choice, with the runner-up if no move was better. It is one job for the thinker."""
    verdict = review.judge(view, played)
    return verdict, None if verdict.cost else runner_up(view, played, verdict.played)
