"""Whatever anyone has won, bought or has in use stays theirs, and everyone else's on the computer."""

import shutil

import pytest

from conquian_game.progress import shop
from conquian_game.progress.changes import Part
from conquian_game.progress.first_tour import PRIZES
from conquian_game.settings import CHOICES, Settings
from tests.match.playing import RELEASES

WON = {"1.0.0": set(), "1.1.0": set(), "1.1.0-used": {"bugambilia", "turquoise", "mariposa"}}
CAT = shop.WARES[-1]


def owned(store, settings=None):
    for_sale = shop.for_sale(store.people.everyone().ever_known, settings or Settings())
    return {ware.id for ware in shop.WARES if ware not in for_sale}


def test_every_ware_is_a_setting_and_every_old_prize_a_ware():
    assert all(ware.id in CHOICES[ware.setting] and not ware.is_in_use(Settings()) for ware in shop.WARES)
    assert set(PRIZES.values()) < {ware.id for ware in shop.WARES}


@pytest.mark.parametrize("name", WON)
def test_the_prizes_of_a_released_folder_are_owned_even_after_starting_again(launch, home, name):
    shutil.copytree(next(path for path in RELEASES if path.name == name) / "home", home)
    store = launch()
    assert owned(store) == owned(store, store.settings) == WON[name]
    for person in store.people.everyone():
        store.change_settings(person.id, back="talavera")
        store.people.start_again(person, Part.TOUR)
    assert owned(launch()) == WON[name]


def test_a_purchase_outlasts_starting_again_unless_it_was_given_back(launch):
    store = launch()
    ana = store.people.add("Ana", "luna")
    store.people.note(ana, [shop.buying(CAT), shop.buying(shop.WARES[0])])
    store.people.note(ana, [shop.giving_back(shop.WARES[0])])
    store.people.start_again(ana, Part.TOUR)
    assert owned(launch()) == {"cat"}


def test_joining_someone_who_gave_a_thing_back_does_not_lose_it(launch):
    store = launch()
    ana, beto = store.people.add("Ana", "luna"), store.people.add("Beto", "sol")
    store.people.note(ana, [shop.buying(CAT)])
    store.people.note(beto, [shop.giving_back(CAT)])
    store.people.join(beto, ana)
    assert owned(launch()) == {"cat"}


def test_what_anyone_has_in_use_is_owned(launch):
    store = launch()
    store.people.add("Ana", "luna")
    store.change_settings(store.people.add("Beto", "sol").id, back="oro", cloth="clay")
    assert owned(store, store.settings) == {"oro", "clay"}
