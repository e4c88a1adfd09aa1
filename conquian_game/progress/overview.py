"""One person's finished deals, taken together: whatever the game, and whoever against."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Seat
from conquian_game.progress.people import People
from conquian_game.progress.statistics import DealSummary, outcome, side_of, streaks, with_sitters


class Overview(NamedTuple):
    won: int
    lost: int
    drawn: int
    best_streak: int
    beaten: Counter[str]  # by character: the deals won against them
    beaten_by: Counter[str]
    unaided: list[tuple[str, int]]  # each deal without help, and the person's seat at it; oldest first


def overview(deals: Iterable[DealSummary], people: People, id: str) -> Overview:
    """Returns the overview of the person with this id. `deals` must be in order, oldest first."""
    letters = []
    beaten: Counter[str] = Counter()
    beaten_by: Counter[str] = Counter()
    unaided = []
    for deal, (person, seat, side, _against) in with_sitters(deals, people):
        if person.id != id or deal.practice:
            continue
        letters.append(outcome(deal.winner, side))
        for other, character in _characters(deal.seats):
            if other not in side:
                beaten[character] += deal.winner in side
                beaten_by[character] += deal.winner in side_of(other, len(deal.seats), deal.teams)
        if not deal.helped:
            unaided.append((deal.id, seat))
    runs = streaks(letters)
    return Overview(sum(runs), letters.count("l"), letters.count("d"), max(runs), beaten, beaten_by, unaided)


@lru_cache(maxsize=256)
def _characters(seats: tuple[Seat, ...]) -> list[tuple[int, str]]:
    return [(at, portrait) for at, portrait in enumerate(portraits_of(seats)) if seats[at].level]
