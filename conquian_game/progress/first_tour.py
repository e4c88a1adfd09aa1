"""What the stored matches of version 1.1's tour mean today. Each was played for a wager, to a number of won deals."""

from typing import NamedTuple

from conquian_game.match.match import Match
from conquian_game.match.visit import TRAVELLER
from conquian_game.progress.facts import TourResult


class Challenge(NamedTuple):
    wager: int  # coins
    picture: str = ""  # the rival whom winning it counts as beating


CHALLENGES = {
    "patio-1": Challenge(2, "corona"),
    "patio-2": Challenge(3, "escalera"),
    "mercado-1": Challenge(4, "tijeras"),
    "mercado-2": Challenge(5, "nopal"),
    "estacion-1": Challenge(8),
    "estacion-2": Challenge(10, "campana"),
    "puerto-1": Challenge(15, "paraguas"),
    "puerto-2": Challenge(20, "cofre"),
    "mesas-1": Challenge(25),
    "mesas-2": Challenge(30, "machete"),
    "feria-1": Challenge(40, "regalo"),
    "feria-2": Challenge(50, "mano"),
    "feria-3": Challenge(100, "corazon"),
}
# By the match that won each place, its prize.
PRIZES = {
    "patio-2": "bugambilia",
    "mercado-2": "turquoise",
    "estacion-2": "mariposa",
    "puerto-2": "indigo",
    "mesas-2": "clay",
    "feria-3": "oro",
}


def result_of(match: Match) -> TourResult:
    """Returns the result of such a match. Its coins are the wager, won or lost, plus one for each chip."""
    won = match.score(len(match.results)).wins[TRAVELLER] >= (match.setup.target or 0)
    wager = CHALLENGES[match.setup.challenge].wager
    return TourResult(match.id, match.setup.challenge, won, (wager if won else -wager) + match.ledger.chips[TRAVELLER])
