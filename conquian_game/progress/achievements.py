"""The twelve achievements. Each teaches something about the game, and is named like a card of the lotería."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from conquian_game.rules.cards import cards_of, rank
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import broken
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.stakes import pay_value
from conquian_game.rules.view import View

LONG_RUN = 5
ALL_AT_ONCE = 5  # the fewest cards to lay from the hand when going out, for "cohete"
RICH_TABLE = 20  # the least pay of the melds, in chips, for "cofre"


class MoveMade(NamedTuple):
    view: View
    move: Move

    @property
    def cortes(self) -> int:
        """Returns the fewest melds that the take had to break, however the cards were in fact laid."""
        return broken(self.view.table, self.view.arranged(self.move.melds)) if self.move.melds else 0


class Played(NamedTuple):
    """A Played is a finished deal, as one seat played it."""

    choices: list[MoveMade]
    end: View

    @property
    def won(self) -> bool:
        winner = self.end.position.winner
        return winner is not None and self.end.position.rules.same_side(self.end.seat, winner)

    @property
    def went_out(self) -> bool:
        return self.end.position.events[-1][:2] == ("won", self.end.seat)

    def count(self, phase: Phase) -> int:
        """Returns how many cards the seat took in this phase."""
        return sum(view.position.phase is phase and move.kind == "take" for view, move in self.choices)


def _crosses_to_the_sota(play: Played) -> bool:
    return any(len(meld) >= LONG_RUN and {7, 10} <= set(map(rank, meld)) for meld in play.end.table)


def _refused_a_card(play: Played) -> bool:
    return any(move.kind == "pass" and view.lays() for view, move in play.choices)


def _held_to_tablas(play: Played) -> bool:
    position = play.end.position
    opponents = position.rules.opponents(play.end.seat)
    return position.winner is None and any(position.hand_count(seat) == 0 for seat in opponents)


def _pays_richly(play: Played) -> bool:
    pay = sum(map(pay_value, cards_of(play.end.table)))
    return play.end.position.rules.stakes == "pay_cards" and pay >= RICH_TABLE


# The easiest first.
ACHIEVEMENTS: dict[str, Callable[[Played], bool]] = {
    "regalo": lambda play: play.went_out and play.end.got in cards_of(play.end.table),
    "tijeras": lambda play: any(choice.cortes for choice in play.choices),
    "alacran": lambda play: play.won and any(move.kind == "force" for _view, move in play.choices),
    "mano": lambda play: play.went_out and not play.choices[-1].view.hand,
    "escalera": lambda play: play.went_out and _crosses_to_the_sota(play),
    "tortuga": lambda play: play.won and _refused_a_card(play),
    "paraguas": _held_to_tablas,
    "campana": lambda play: play.won and play.count(Phase.CLAIM) > 0,
    "cohete": lambda play: play.went_out and len(play.choices[-1].view.hand) >= ALL_AT_ONCE,
    "cofre": lambda play: play.went_out and _pays_richly(play),
    "machete": lambda play: play.went_out and play.choices[-1].cortes >= 2,
    "nopal": lambda play: play.won and play.count(Phase.FORCED) >= 2,
}


def earned(deals: Sequence[Deal], moves: Sequence[Move], seat: int) -> list[str]:
    """Returns the ids of the achievements that the seat earned. `deals` is the deal before each move and at the end."""
    steps = zip(deals, moves, strict=False)
    play = Played(
        [MoveMade(deal.view(seat), move) for deal, move in steps if deal.to_move == seat], deals[-1].view(seat)
    )
    return [id for id, achieved in ACHIEVEMENTS.items() if achieved(play)]
