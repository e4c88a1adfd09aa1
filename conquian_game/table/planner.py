"""The characters' moves, worked out ahead of the table so that thinking hides inside its usual pauses."""

from conquian_game.bots import decide
from conquian_game.match.cast import bot_of
from conquian_game.match.job import Job
from conquian_game.match.match import Match
from conquian_game.match.thinker import Thinker
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move


class Planner:
    """A Planner works out the characters' moves from a deal up to a person's next decision."""

    def __init__(self, thinker: Thinker, match: Match, deal: Deal) -> None:
        self._thinker = thinker
        self._setup = match.setup
        self._deal = deal
        self._dice = [match.dice_for(seat) for seat in range(match.rules.players)]
        self._job: Job[Move] | None = None

    def next_move(self) -> Move | None:
        """Returns the next planned move, or None if it is not a character's or has not been found yet."""
        seat = self._deal.to_move
        bot = None if seat is None else bot_of(self._setup.seats[seat])
        if seat is None or bot is None:
            return None
        move = self._find(seat, bot)
        if move:
            self._deal = self._deal.play(move)
            self._job = None
        return move

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _find(self, seat: int, bot: str) -> Move | None:
        if self._job is None:
            view = self._deal.view(seat)
            moves = view.legal_moves()
            if len(moves) == 1:
                return view.tidied(moves[0])
            self._job = self._thinker.submit(decide, bot, self._dice[seat], view)
        return self._job.result() if self._job.done() else None
