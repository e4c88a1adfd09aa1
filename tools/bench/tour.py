"""Whether the tour plays as it should: python -m tools.bench.tour [--seed N] [--json] [--scale S]

docs/tour.md tells the aims and the method. A run takes about twelve minutes on two cores.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple, TypeVar

from conquian_game.match.match import Match
from conquian_game.match.scoring import PICTURES
from conquian_game.match.shuffle import roll
from conquian_game.match.visit import BROUGHT, VISIT_DEALS
from conquian_game.progress import tour, vuelta
from conquian_game.progress.earnings import earnings
from conquian_game.progress.profile import Profile
from conquian_game.progress.road import ROAD, Rival
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from tools.bench import builder, deal_time, dilemmas
from tools.bench.visits import BUILDER, PERSON, chosen_by, match_with, play_deal, player

T = TypeVar("T")

RIVALS = [rival for place in ROAD for rival in place.rivals]
HOURS = 3


class Journey(NamedTuple):
    deals: int
    visits: int
    most_visits: int  # to one rival
    was_given: bool  # a rival gave a picture for the fourth visit, with the target not reached


def rival_for(number: int) -> Rival:
    return RIVALS[number % len(RIVALS)]


def pictures_by(rival: Rival) -> list[str]:
    """Returns what someone who follows the suggested order may bring to this rival."""
    return [one.picture for one in RIVALS[: RIVALS.index(rival) + 1]]


def pictures_that_change(seed: int, number: int) -> set[str]:
    """Plays a visit with no picture, and returns each picture that would have changed a move."""
    chance, found = Random(roll(seed, "worlds", number)), set[str]()

    def choose(view: View) -> Move:
        if not view.legal_moves()[1:]:
            return view.legal_moves()[0]
        weighing = builder.Weighing(view)
        found.update(dilemmas.changing(view, weighing, [id for id in PICTURES if id not in found], chance))
        return weighing.best(())

    for deal in range(VISIT_DEALS):
        play_deal(match_with(rival_for(number), (), roll(seed, "changing", number, deal)), choose)
    return found


def built_and_ignored(seed: int, number: int) -> tuple[int, int]:
    """Plays one deck twice, with the same skill: for three chosen pictures, and with no thought of three at random."""
    rival, cards = rival_for(number), roll(seed, "building", number)
    pictures = pictures_by(rival)
    built = match_with(rival, chosen_by(BUILDER, pictures, rival), cards)
    play_deal(built, player(BUILDER, built))
    ignored = match_with(rival, Random(cards).sample(pictures, min(BROUGHT, len(pictures))), cards)
    play_deal(ignored, partial(builder.choose, causes=[rival.condition] if rival.condition else []))
    return built.points[0], ignored.points[0]


def after_playing(match: Match, name: str, profile: Profile) -> Profile:
    """Plays a visit to its end, and returns the profile with what it earned."""
    while True:
        play_deal(match, player(name, match))
        profile = replace(profile, scored=(*profile.scored, *(fact.value for fact in earnings(match, ""))))
        if match.over:
            return profile
        match.next_deal()


def journey(name: str, seed: int, number: int) -> Journey:
    """Plays the tour to the cup, always with the suggested rival and pictures."""
    profile, visits = Profile(), Counter[Rival]()
    while not tour.has_the_cup(profile) and (rival := tour.next_rival(profile)):
        setup = tour.visit_to(profile, rival, PERSON, tour.suggested(tour.pictures_for(profile, rival), rival))
        match = Match.start(setup, roll(seed, "journey", number, visits.total()))
        match.bot_seed = roll(match.seed, "rival")
        profile = after_playing(match, name, profile)
        visits[rival] += 1
    was_given = any(tour.points_with(profile, rival) < rival.target for rival in visits)
    return Journey(len(profile.scored), visits.total(), max(visits.values()), was_given)


def seconds_a_deal(seed: int, number: int) -> float:
    rival = rival_for(number)
    match = match_with(rival, tour.suggested(pictures_by(rival), rival), roll(seed, "time", number))
    return deal_time.seconds_for(match, player("easy", match))


def stops_passed(name: str, seed: int, number: int) -> int:
    """Plays a vuelta, and returns how many stops it passed."""
    profile, run = Profile(), vuelta.begin(vuelta.any_number(roll(seed, "vuelta", number)))
    while not run.is_over:
        rival = run.rival(run.passed)
        picked = chosen_by(name, run.offer(), rival)[0]
        match = run.next_match(PERSON, picked, chosen_by(name, (*run.pictures, picked), rival))
        profile = after_playing(match, name, profile)
        (run,) = vuelta.vueltas(profile)
    return run.passed


def measure(pool: Executor, seed: int, scale: float) -> dict[str, Any]:
    def trials(count: int, trial: Callable[[int, int], T]) -> list[T]:
        return list(pool.map(partial(trial, seed), range(max(2, round(count * scale)))))

    visits = trials(192, pictures_that_change)
    changing = {id: fmean(id in found for found in visits) for id in PICTURES}
    built, ignored = map(sum, zip(*trials(720, built_and_ignored), strict=True))
    seconds = fmean(trials(60, seconds_a_deal))
    journeys = trials(100, partial(journey, "easy"))
    minutes = [(one.deals * seconds + one.visits * deal_time.BETWEEN_VISITS) / 60 for one in journeys]
    in_time = [spent < HOURS * 60 and not one.was_given for spent, one in zip(minutes, journeys, strict=True)]
    easy, good = trials(400, partial(stops_passed, "easy")), trials(200, partial(stops_passed, BUILDER))
    return {
        "least_changing": min(changing.values()),
        "builder_gain": built / ignored - 1,
        "easy_cup": fmean(in_time),
        "vuelta_easy": easy.count(len(vuelta.STOPS)) / len(easy),
        "vuelta_builder": good.count(len(vuelta.STOPS)) / len(good),
        "changing": changing,
        "seconds_a_deal": seconds,
        "easy_minutes_median": median(minutes),
        "easy_minutes_ninth_decile": quantiles(minutes, n=10)[-1],
        "easy_most_visits": max(one.most_visits for one in journeys),
        "easy_given": fmean(one.was_given for one in journeys),
        "vuelta_easy_stops": fmean(easy),
        "vuelta_builder_stops": fmean(good),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of trials")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        figures = measure(pool, options.seed, options.scale)
    if options.json:
        print(json.dumps(figures))
        return
    for name, figure in (figures | figures["changing"]).items():
        if name != "changing":
            print(f"{name}: {figure:.2f}")


if __name__ == "__main__":
    main()
