"""Counts the daily medals that each level earns in the person's seat: python -m tools.bench.medals [DAYS]

Each plays the real days from 1 January 2026, against the day's host. Expert repeats the play that it is compared
with, so its medals are those of a person who makes all of its moves.
"""

import argparse
from collections import Counter
from datetime import date, timedelta

from conquian_game.match.match import Seat
from conquian_game.progress import daily

FIRST = date(2026, 1, 1)
LEVELS = ("easy", "normal")


def wins_of(level: str, day: date) -> int:
    return daily.wins(record.winner for record in daily.played_by(day, Seat(level, level)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, nargs="?", default=1000)
    days = [FIRST + timedelta(days=later) for later in range(parser.parse_args().days)]
    experts = {day: daily.experts_wins(day) for day in days}
    players = {level: {day: wins_of(level, day) for day in days} for level in LEVELS} | {"expert": experts}
    for level, won in players.items():
        medals = Counter(daily.medal_for(won[day], experts[day]) for day in days)
        print(level, *(f"{medal} {medals[medal] / len(days):.1%}" for medal in daily.Medal), sep="\t")


if __name__ == "__main__":
    main()
