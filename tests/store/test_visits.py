"""The tour's progress, as the store keeps it."""

import json
import shutil

import pytest

from conquian_game.match.match import Match
from conquian_game.progress import tour, vuelta
from conquian_game.progress.favours import FAVOURS
from conquian_game.progress.first_tour import CHALLENGES
from conquian_game.progress.profile import FIRST_PURSE, POINTS_A_COIN, Profile
from conquian_game.progress.road import PLACES, RIVALS, ROAD
from tests.match.playing import ANA, causes, edit, finish, person_at, profile, won_by
from tests.store.whole import used
from tools.drive.deals import first_tour_match, scored, visit_to, win_on_tour

TONA = RIVALS["corazon"]


def next_visit(store, rival, seed=1):
    return Match.start(tour.visit_to(profile(store), rival, ANA, [rival.picture]), seed)


def test_a_deal_counts_once_and_at_once_though_the_visit_is_never_finished(launch):
    store = launch()
    match = won_by(0, visit_to("corazon", ANA))
    for _ in range(2):
        store.save_match(match)
    store.delete_match(match.id)
    (points,) = match.points
    store = launch()
    assert points > 0 and next_visit(store, TONA).setup.visit.carried == points
    assert profile(store).purse == FIRST_PURSE + points // POINTS_A_COIN


def test_points_carry_over_and_the_visit_ends_with_the_target(launch):
    store = launch()
    scored(store, next_visit(store, TONA), TONA.target - 30, 10, 10)
    assert not tour.has_beaten(profile(store), TONA)
    assert scored(store, next_visit(store, TONA), 10).over and tour.has_the_cup(profile(store))


def test_the_fourth_visit_always_wins_the_picture(launch):
    store, beaten = launch(), []
    for _ in range(tour.MOST_VISITS):
        scored(store, next_visit(store, TONA), 0, 0, 0)
        beaten.append(tour.has_beaten(profile(store), TONA))
    assert beaten == [False, False, False, True]


def test_a_host_waits_for_two_rivals_and_opens_the_next_places(launch):
    store, (patio, mercado, _feria) = launch(), ROAD
    opened = []
    for rival in (*patio.rivals[1:3], patio.host):
        opened.append(tour.is_open(profile(store), patio.host))
        win_on_tour(store, ANA, [rival])
    assert opened == [False, False, True] and tour.next_rival(profile(store)) == mercado.rivals[0]
    assert [place.id for place in PLACES if tour.can_reach(profile(store), place)] == ["patio", "mercado", "estacion"]


def test_the_deals_alone_give_back_the_points_and_the_visit_under_way(launch, home):
    store = launch()
    match = finish(vuelta.begin(7).next_match(ANA, "sol", ["sol"]))
    store.save_match(match)
    before = profile(store)
    store.close()
    for folder in ("profiles", "spare"):
        shutil.rmtree(home / folder)
    (home / "matches" / f"{match.id}.json").unlink()
    store = launch()
    store.statistics()
    again = store.load_match(match.id)
    assert profile(store) == before != Profile()
    assert (again.points, again.seed, again.bot_seed) == (match.points, match.seed, match.bot_seed)


def test_a_vuelta_is_the_same_for_everyone_who_has_its_number():
    def seen(number):
        run = vuelta.begin(number)
        match = run.next_match(ANA, run.offer()[0], run.offer()[:1])
        return run.offer(), [run.rival(stop) for stop in range(len(vuelta.STOPS))], match.deck, match.bot_seed

    assert seen(1914) == seen(1914) != seen(1915)
    targets = [rival.target for rival in seen(1914)[1]]
    assert targets == sorted(set(targets))


def test_each_match_of_the_first_tour_wins_what_it_won_then(launch):
    store = launch()
    for id in CHALLENGES:
        store.save_match(won_by(0, first_tour_match(id, ANA)))
        is_last = id in ("patio-2", "mercado-2", "estacion-2", "puerto-2", "mesas-2", "feria-3")
        assert (id.partition("-")[0] in [place.id for place in tour.places_won(profile(store))]) == is_last
    assert tour.has_the_cup(profile(store))


def test_the_last_releases_traveller_keeps_her_coins_places_and_cards(launch, home):
    used(home, opened=False)
    abuela = launch().people.everyone().called("Abuela").profile
    assert (abuela.purse, [place.id for place in tour.places_won(abuela)]) == (31, ["patio", "mercado", "estacion"])
    assert len(abuela.achievements) == 10 and set(abuela.achievements) <= set(tour.pictures_won(abuela))


@pytest.mark.parametrize(
    "terms",
    [
        None,
        {"target": 0, "pictures": []},
        {"target": 10, "pictures": ["gallo"]},
        {"target": 10, "pictures": ["sol", "sol"]},
        {"target": 10, "pictures": [], "condition": "sol"},
        {"target": 10, "pictures": [], "leg": {"run": "a", "number": 1, "stop": 9, "held": []}},
    ],
)
def test_a_visit_with_impossible_terms_is_reported_and_not_played(launch, home, terms):
    store = launch()
    match = Match.start(visit_to("corona", ANA))
    store.save_match(match)
    store.close()
    path = home / "matches" / f"{match.id}.json"
    edit(path, setup=json.loads(path.read_bytes())["setup"] | {"visit": terms})
    store = launch()
    assert store.load_match(match.id) is None and causes(store)


def test_a_star_is_for_the_whole_target_in_one_visit_and_can_be_won_later(launch):
    store = launch()
    scored(store, next_visit(store, TONA), 0, 0, 10)
    scored(store, next_visit(store, TONA), TONA.target - 10)
    assert tour.has_beaten(profile(store), TONA) and not tour.has_a_star(profile(store), TONA)
    scored(store, next_visit(store, TONA), 10, TONA.target - 10)
    assert tour.has_a_star(profile(store), TONA)


def test_ones_own_three_go_on_to_the_next_rival_unless_a_house_rule_voids_one(launch):
    store, own = launch(), ("sol", "tijeras", "alacran")
    win_on_tour(store, ANA, [*ROAD[0].rivals, *ROAD[1].rivals[:2]])
    store.people.note(person_at(store), [tour.bringing(person_at(store), RIVALS["sol"], own)])
    assert tour.brought_to(person_at(store), RIVALS["tortuga"]) == own
    assert "sol" not in tour.brought_to(person_at(store), RIVALS["nopal"])


def test_odd_points_of_a_visits_deals_add_up_to_coins(launch):
    store = launch()
    scored(store, next_visit(store, TONA), 60, 190, 170)
    assert profile(store).purse == FIRST_PURSE + 420 // POINTS_A_COIN


def test_a_vuelta_starts_with_pictures_that_score_against_its_first_rival():
    runs = map(vuelta.begin, range(100))
    assert all(set(run.pictures) <= set(FAVOURS[run.rival(0).picture]) for run in runs)
