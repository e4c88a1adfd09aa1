"""The computers' moves, worked out ahead of the table so that thinking hides inside its usual pauses."""

from collections import deque

from conquian_game.bots import decide
from conquian_game.match.match import Match
from conquian_game.match.shuffle import roll
from conquian_game.match.thinker import Job, Thinker
from conquian_game.rules.moves import Move

AHEAD = 40  # moves


class Lookahead:
    """Runs from the match as it is now up to a person's next decision."""

    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match, self._thinker, self._deal = match, thinker, match.deal
        self._job: Job[Move] | None = None
        self.moves: deque[Move] = deque()

    def think(self) -> None:
        while (seat := self._deal.to_move) is not None and len(self.moves) < AHEAD:
            level = self._match.setup.seats[seat].level
            if level is None:
                return
            if self._job is None:
                if len(moves := self._deal.legal_moves()) == 1:
                    self._add(self._deal.view(seat).tidied(moves[0]))
                    continue
                seed = roll(self._match.bot_seed, self._match.ordinal, seat)
                self._job = self._thinker.submit(decide, level, seed, self._deal.view(seat))
            if not self._job.done():
                return
            self._add(self._job.result())

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self._deal, self._job = self._deal.play(move), None
