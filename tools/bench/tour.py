"""How long the tour takes, with a bot in the person's seat: python -m tools.bench.tour [TOURS]

The table runs at its usual speed and pace, on a clock of its own. The person's time is assumed, not measured.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from statistics import median, quantiles

from conquian_game import make_bot
from conquian_game.match.match import Match, Seat
from conquian_game.match.shuffle import roll
from conquian_game.match.thinker import Thinker
from conquian_game.progress import tour
from conquian_game.progress.facts import Fact, Topic, union
from conquian_game.progress.profile import Profile, profile_of
from conquian_game.settings import Settings
from conquian_game.table.describe import activity_of
from conquian_game.table.description import Activity
from conquian_game.table.intents import Command
from conquian_game.table.modes.choosing import mode_for
from conquian_game.table.session import Session
from tools.drive.intent_play import perform

TICK = 0.1
# The person's seconds.
LONE_PASS = 2.5
CHOICE = 7
LAYING = 7  # on top of the choice
STORY = 12
BETWEEN_MATCHES = 25


def play(match: Match, level: str) -> float:
    """To its end. Returns the seconds that it took."""
    session = Session(match, mode_for(match), True, Settings(), Thinker(in_process=True), lambda match: None)
    bot = make_bot(level, match.bot_seed)
    seconds = 0.0
    while True:
        if activity_of(session.state) is not Activity.WAITING:
            session.tick(TICK)
            seconds += TICK
        elif match.deal.to_move is not None:
            view = match.deal.view(tour.TRAVELLER)
            move = bot.choose(view)
            seconds += (CHOICE if view.legal_moves()[1:] else LONE_PASS) + LAYING * bool(move.melds)
            perform(session, move)
        elif match.over:
            return seconds + STORY + BETWEEN_MATCHES
        else:
            session.send(Command.NEXT_DEAL)
            seconds += STORY


def matches(level: str, seed: int) -> Iterator[tuple[Profile, float]]:
    """One whole tour: the profile after each match, and that match's seconds."""
    profile, facts = Profile(), []
    for number in count():
        challenge = tour.next_challenge(profile)
        if challenge is None:
            return
        match = Match.start(challenge.setup(Seat("Ana")), roll(seed, level, number))
        match.bot_seed = roll(seed, level, number, "bots")
        seconds = play(match, level)
        facts.append(Fact(Topic.TOUR, match.id, tour.result_of(match), number))
        profile = profile_of(union(facts))
        yield profile, seconds


def minutes_to_win(places: int, level: str, seed: int) -> float:
    total = 0.0
    for profile, seconds in matches(level, seed):
        total += seconds
        if len(tour.places_won(profile)) == places:
            break
    return total / 60


def main() -> None:
    tours = int(sys.argv[1]) if sys.argv[1:] else 100
    with ProcessPoolExecutor() as pool:
        for level, places, least, most in (("easy", 2, 0, 60), ("normal", len(tour.PLACES), 120, 240)):
            minutes = list(pool.map(partial(minutes_to_win, places, level), range(tours)))
            low, *_middle, high = quantiles(minutes, n=10)
            within = sum(least <= spent <= most for spent in minutes)
            print(
                f"{level}, {places} places: median {median(minutes):.0f} minutes, eight in ten from {low:.0f} to"
                f" {high:.0f}; {within} of {tours} took from {least} to {most}"
            )


if __name__ == "__main__":
    main()
