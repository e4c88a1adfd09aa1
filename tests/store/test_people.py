"""Renaming, joining, starting again and removing."""

from datetime import date

import pytest

from conquian_game.match.cast import character_called
from conquian_game.match.match import Match, Seat
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.figures import figures_of
from conquian_game.progress.shop import WARES, for_sale
from conquian_game.settings import Settings
from tests.match.playing import ANA, BETO, CHELA, begun, person_at, profile, setup_of, won_by
from tests.store.whole import used, whole
from tools.drive.deals import finish_the_day, first_tour_match

DAY = date(2026, 12, 27)


def called(store, name):
    return store.people.everyone().called(name)


def test_everything_follows_a_new_name_and_no_record_is_rewritten(launch, home):
    used(home)
    records = {path: path.read_bytes() for path in home.glob("deals/*")}
    store = launch()
    before, abuela = whole(store), called(store, "Abuela")
    store.people.rename(abuela, "Rosa", "guest-3")
    store = launch()
    assert figures_of(called(store, "Rosa"))[1:] == figures_of(abuela)[1:] and called(store, "Rosa").id == abuela.id
    after = whole(store)
    assert "Abuela" not in repr([after, store.saved_matches(), store.people.tables()])
    assert repr(after["deals"]) == repr(before["deals"]).replace("Abuela", "Rosa")
    old = next(id for id, names in after["deals"].items() if names[0] == "Rosa")
    assert store.load_record(old).setup.seats[0] == Seat("Rosa", None, "guest-3", abuela.id)
    assert {path: path.read_bytes() for path in home.glob("deals/*")} == records


def test_someone_new_who_takes_an_old_name_gets_none_of_its_deals(launch, home):
    used(home)
    store = launch()
    store.people.rename(called(store, "Abuela"), "Rosa", "guest-3")
    (seat,) = store.people.seat([Seat("Abuela")])
    assert store.people.deals_of(person_at(store, seat)) == [] and profile(store, seat).purse == 20


def test_a_person_renamed_like_a_character_keeps_the_name_and_the_character_its_credit(launch):
    store = launch()
    store.save_match(won_by(1, setup_of(character_called("memo").seat, ANA)))
    store.people.rename(person_at(store), "Memo", "sol")
    assert store.history(0, 1)[0].names == ("Memo 2", "Memo") and store.overview(person_at(store)).beaten == {"memo": 1}


def test_two_who_are_joined_have_all_of_both_and_one_first_try_at_a_day(launch):
    store = launch()
    for seat, level in ((BETO, "normal"), (ANA, "greedy")):
        store.save_match(won_by(0, first_tour_match("patio-1", seat)))
        store.credit(seat, [Fact(Topic.PUZZLE, "both"), Fact(Topic.PUZZLE, seat.name)])
        finish_the_day(store, DAY, seat, level)
    store.save_match(begun(setup_of(BETO, CHELA)))
    store.people.choose(person_at(store, BETO))
    her_day = profile(store).days
    store.people.rename(person_at(store, BETO), "Berta", "luna")
    store.people.join(person_at(store), person_at(store, BETO))
    store = launch()
    (one,) = store.people.everyone()
    assert figures_of(one)[:5] == ("Ana", 24, 0, 1, 3) and one.profile.days == her_day
    assert store.people.player() == one and len(store.people.deals_of(one)) == 8
    assert store.saved_matches()[0].setup.seats[0] == one.seat


def test_a_deal_that_the_two_shared_counts_once(launch):
    store = launch()
    store.save_match(won_by(0, setup_of(ANA, BETO)))
    store.people.join(person_at(store), person_at(store, BETO))
    assert [row[4:7] for row in store.statistics()] == [(1, 0, 0)]


def test_a_shared_deal_that_one_of_them_cleared_still_counts(launch):
    store = launch()
    store.save_match(won_by(0, setup_of(ANA, BETO)))
    store.people.start_again(person_at(store, BETO), Part.RECORD)
    store.people.join(person_at(store), person_at(store, BETO))
    assert launch().history_count() == 1


def test_so_it_does_if_a_copy_has_left_each_with_its_own_version_of_one_list(launch):
    store = launch()
    store.save_match(won_by(0, setup_of(ANA, BETO)))
    for seat, cleared in ((ANA, (store.history(0, 1)[0].id,)), (BETO, ())):
        store.people.note(person_at(store, seat), [Fact(Topic.CLEARED, "one list", cleared)])
    store.people.join(person_at(store), person_at(store, BETO))
    assert launch().history_count() == 1


def test_what_one_started_again_does_not_take_the_others_with_it(launch):
    store = launch()
    for seat in (ANA, BETO):
        store.credit(seat, [Fact(Topic.PUZZLE, "both")])
    store.people.start_again(person_at(store, BETO), Part.PUZZLES)
    store.people.join(person_at(store), person_at(store, BETO))
    assert profile(launch()).puzzles == ("both",)


def test_two_copies_that_join_them_each_its_own_way_agree(launch):
    launch().save_match(won_by(0, setup_of(ANA, BETO)))
    first = launch()
    second = launch(alongside=True)
    ana, beto = first.people.everyone()
    second.people.everyone()
    first.parts.profiles.note(ana, [Fact(Topic.ALIAS, beto.id)])
    second.parts.profiles.note(beto, [Fact(Topic.ALIAS, ana.id)])
    assert list(first.people.everyone()) == list(second.people.everyone()) and len(first.people.everyone()) == 1


@pytest.mark.parametrize(
    ("part", "figures", "deals", "matches"),
    [
        (Part.TOUR, (20, 0, 6, 23, 2), True, -1),
        (Part.PUZZLES, (31, 3, 6, 0, 2), True, 0),
        (Part.RECORD, (31, 3, 6, 23, 2), False, 0),
    ],
)
def test_starting_again_discards_that_part_of_that_person_alone(launch, home, part, figures, deals, matches):
    used(home)
    store = launch()
    before, prizes = whole(store), for_sale(store.people.everyone(), Settings())
    store.people.start_again(called(store, "Abuela"), part)
    store = launch()
    abuela, after = called(store, "Abuela"), whole(store)
    assert (figures_of(abuela)[1:6], bool(store.people.deals_of(abuela))) == (figures, deals)
    assert len(after["matches"]) == len(before["matches"]) + matches
    assert for_sale(store.people.everyone(), Settings()) == prizes != list(WARES)
    for found in (before, after):
        found["cards"] = found["progress"].pop("Abuela")[1]["achievements"]
        found["statistics"] = [row for row in found["statistics"] if row.player != "Abuela"]
    assert all(after[name] == before[name] for name in ("progress", "statistics", "cards"))


def test_what_was_started_again_can_be_won_again(launch):
    store = launch()
    for _ in range(2):
        store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
        store.people.note(person_at(store), [Fact(Topic.PUZZLE, "first"), Fact(Topic.PRIZE, "patio")])
        assert (profile(store).purse, profile(store).puzzles, profile(store).prizes) == (22, ("first",), ("patio",))
        for part in Part:
            store.people.start_again(person_at(store), part)


def test_one_who_is_removed_stays_gone_and_the_others_keep_what_they_shared(launch, home):
    store = launch()
    shared = store.people.set_table(setup_of(ANA, BETO))
    for match in (won_by(1, shared), won_by(0), Match.start(first_tour_match("patio-1", ANA))):
        store.save_match(match)
    store.people.remove(person_at(store))
    store.close()
    (home / "deals-index.jsonl").unlink()
    store = launch()
    assert [person.name for person in store.people.everyone()] == [store.people.player().name] == ["Beto"]
    assert [(row.player, row.won) for row in store.statistics()] == [("Beto", 1)]
    assert [entry.names for entry in store.history(0, 9)] == [("Ana", "Beto")]
    assert [saved.setup for saved in store.saved_matches()] == [shared]
    assert [seat.name for seat in store.people.tables()[0].seats] == ["Lupe", "Beto"]


def test_when_the_last_person_is_removed_a_newcomer_plays(launch):
    store = launch()
    first = store.people.player()
    store.people.rename(first, "Ana", "sol")
    store.people.remove(store.people.player())
    for newcomer in (store.people.player(), launch().people.player()):
        assert newcomer.unnamed and newcomer.id != first.id


def test_personal_settings_are_each_persons_own_over_the_computers(launch):
    store = launch()
    store.change_settings(text_size="large")
    ana, beto = (store.people.add(name, "sol") for name in ("Ana", "Beto"))
    store.change_settings(beto.id, text_size="double", back="rosa", sort="rank", volume=3)
    store = launch()
    hers, his = (store.settings_for(person.id) for person in (ana, beto))
    assert (hers.text_size, hers.back, hers.sort, hers.volume) == ("large", "talavera", "suit", 3)
    assert (his.text_size, his.back, his.sort) == ("double", "rosa", "rank") and store.settings == hers
