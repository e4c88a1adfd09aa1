"""Any one file can be destroyed, with no loss but at most that one deal."""

import json
import shutil
from datetime import date

import pytest

from conquian_game.match.match import Match
from conquian_game.progress import daily
from conquian_game.store.store import Store
from tests.match.playing import ANA, edit, finish, profile, setup_of, step
from tests.store.whole import progress, used, whole


def with_a_null(contents):
    if not contents.startswith(b"{"):
        return b"null"
    fields = json.loads(contents)
    return json.dumps(fields | {[name for name in fields if fields[name]][-1]: None}).encode()


DAMAGE = {
    "deleted": None,
    "emptied": lambda contents: b"",
    "cut short": lambda contents: contents[: len(contents) // 2],
    "zeroed": lambda contents: bytes(len(contents)),
    "a null": with_a_null,
}


def destroy(path, how):
    path.write_bytes(DAMAGE[how](path.read_bytes())) if DAMAGE[how] else path.unlink()


def everything(home):
    store = Store(home)
    found = whole(store) | {"own": (store.settings, store.people.player().name, store.people.tables())}
    store.close()
    return found


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The folder with nothing wrong. Tests only read it."""
    return used(tmp_path_factory.mktemp("sound") / "home")


@pytest.mark.parametrize("how", [pytest.param(how, marks=[pytest.mark.long] * (how != "zeroed")) for how in DAMAGE])
def test_each_file_in_turn(home, sound, how):
    expected = everything(sound)
    paths = [path.relative_to(sound) for path in sorted(sound.rglob("*")) if path.is_file()]
    deals = [path for path in paths if path.parts[0] == "deals"]
    assert {path.parts[0] for path in paths} >= {"profiles", "spare", "matches", "settings.json", "household.json"}
    for path in [path for path in paths if path not in deals] + deals[::20]:
        shutil.copytree(sound, home)
        destroy(home / path, how)
        found = everything(home)
        shutil.rmtree(home)
        if path in deals:
            assert set(expected["deals"]) - set(found["deals"]) <= {path.stem}
            found |= {name: expected[name] for name in ("deals", "statistics")}
        elif path.parts[0] == "matches" and expected["matches"][path.stem][0] == 0:  # its only deal was in that file
            found["matches"].setdefault(path.stem, expected["matches"][path.stem])
        assert found == expected, path


def from_the_deals(people):
    return {name: [own[key] for key in ("purse", "tour", "days")] for name, (_, own) in people.items()}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_profile_that_was_destroyed_before_it_had_a_spare_is_made_again_from_the_deals(launch, home, sound, how):
    expected = everything(sound)["progress"]
    for path in used(home, opened=False).glob("profiles/[ajm]*.json"):
        destroy(path, how)
    found = from_the_deals(progress(launch()))
    assert found == from_the_deals(expected) and found["Abuela"][0] == 31


@pytest.mark.parametrize("field", ["name", "purse", "tour", "days"])
def test_one_null_in_a_profile_of_the_last_release_costs_no_puzzle_or_lesson(launch, home, sound, field):
    expected = everything(sound)["progress"]
    for path in used(home, opened=False).glob("profiles/[aip]*.json" if field != "name" else "profiles/a*.json"):
        edit(path, **{field: None})
    assert progress(launch()) == expected


def test_the_deals_alone_give_back_the_tour_the_coins_and_the_days(launch, home, sound):
    expected = from_the_deals(everything(sound)["progress"])
    shutil.copytree(sound / "deals", home / "deals")
    del expected["Inés"]  # who has only solved puzzles
    assert from_the_deals(progress(launch())) == expected


def test_with_the_last_releases_settings_destroyed_the_people_are_still_there(launch, home):
    destroy(used(home, opened=False) / "settings.json", "emptied")
    people = launch().people
    assert len(people.everyone()) == 6 and people.player().name == "Abuela"  # who played last


@pytest.mark.parametrize("how", [*DAMAGE, "a move that breaks the rules"])
def test_a_match_goes_on_from_its_finished_deals(launch, home, how):
    store, match = launch(), Match.start(setup_of(game="anglo"), seed=1)
    for _ in range(3):
        store.save_match(finish(match))
        between = match.snapshot()
        match.next_deal()
    store.save_match(step(match))
    store.close()
    path = home / "matches" / f"{match.id}.json"
    destroy(path, how) if how in DAMAGE else path.write_text(
        path.read_text().replace('"moves": [', '"moves": ["force 7",')
    )
    store = launch()
    resumed = store.load_match(store.saved_matches()[0].id)
    assert (resumed.id, resumed.results, resumed.deal) == (match.id, match.results, between.deal)
    assert all(problem.mended for problem in store.take_problems())
    resumed.next_deal()
    store.save_match(finish(resumed))
    assert (store.history_count(), launch().saved_matches()[0].deals) == (4, 4)


@pytest.mark.parametrize("lost", [1, 2])
def test_so_it_does_if_one_of_those_is_lost_too(launch, home, lost):
    store, match = launch(), Match.start(setup_of(game="paco"), seed=1)
    for _ in range(3):
        store.save_match(finish(match))
        match.next_deal()
    store.close()
    for path in (*home.glob("matches/*.json"), *home.glob(f"deals/*-000{lost}-*")):
        path.unlink()
    launch().saved_matches()
    store = launch()
    winners = [None if number == lost else result.winner for number, result in enumerate(match.results, 1)]
    assert [result.winner for result in store.load_match(match.id).results] == winners
    assert (store.history_count(), store.problems) == (2, [])


def test_a_match_of_the_last_release_goes_on_too(launch, home):
    destroy(used(home, opened=False) / "matches" / "20af83c0b1844dac.json", "cut short")
    store = launch()
    assert "20af83c0b1844dac" in [saved.id for saved in store.saved_matches()]
    assert store.evening(store.load_match("20af83c0b1844dac")) == (3, (5, 1), (5, -5))


def test_a_daily_deal_that_is_made_again_keeps_the_days_cards(launch, home):
    match = finish(daily.start(date(2026, 12, 27), ANA))
    launch().save_match(match)
    launch()
    destroy(home / "matches" / f"{match.id}.json", "deleted")
    store = launch()
    resumed, new = store.daily_match(date(2026, 12, 27), store.people.player())
    for one in (match, resumed):
        one.next_deal()
    assert (new, resumed.deck, resumed.bot_seed) == (False, match.deck, match.bot_seed)
    assert len(profile(store).days["2026-12-27"]) == 1


def test_a_match_that_was_deleted_or_ended_does_not_come_back(launch):
    store, matches = launch(), [finish(Match.start(setup_of(), seed)) for seed in (1, 2)]
    for match in matches:
        store.save_match(match)
    store.delete_match(matches[0].id)
    matches[1].ended = True
    store.save_match(matches[1])
    assert launch().saved_matches() == []


def test_with_both_files_gone_one_who_has_an_unfinished_match_is_still_counted_again(launch, home):
    for path in used(home).glob("**/profiles/abuela-*.json"):
        path.unlink()
    assert launch().people.everyone().called("Abuela").profile.purse == 31
