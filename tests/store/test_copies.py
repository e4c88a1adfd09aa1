"""Saving a copy, and loading it on another computer."""

import json
import random
import zipfile

import pytest

from conquian_game.match.match import Match, Seat
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.figures import figures_of
from conquian_game.store.copies import packing, unpacking
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.loading import arrivals, load_copy
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.problems import BadFile, Cause
from conquian_game.store.store import Store
from tests.match.playing import ANA, BETO, CHELA, SAMPLES, begun, finish, person_at, profile, setup_of, step, won_by
from tests.store.whole import files, used, whole
from tools.drive.deals import first_tour_match


@pytest.fixture
def there(tmp_path):
    store = Store(tmp_path / "there")
    yield store
    store.close()


def copy_of(store):
    return finished(unpack(finished(packing.save_copy(store))))


def load(store, copy, **choices):
    finished(load_copy(store, copy, **choices))


def names(store):
    return [person.name for person in store.people.everyone()]


def test_everything_arrives_on_a_new_computer_and_a_second_load_changes_no_file(launch, home, tmp_path):
    old = Store(used(tmp_path / "old", opened=False))
    old.change_settings(window=(1000, 700))
    copy, store = copy_of(old), launch()
    load(store, copy)
    store = launch()
    assert whole(store) == whole(old)
    assert (store.people.player().name, len(store.people.tables())) == ("José Ñúñez", 2)
    assert (store.settings.language, store.settings_for().back, store.settings.window) == ("es", "bugambilia", ())
    for computer in (store, old):
        before = files(computer.home)
        load(computer, copy)
        assert files(computer.home) == before and computer.problems == []
    old.close()


def test_the_same_old_folder_on_two_computers_counts_nothing_twice(launch, home, tmp_path):
    old = Store(used(tmp_path / "old", opened=False))
    used(home, opened=False)
    store = launch()
    before = whole(store)
    copy = copy_of(old)
    assert [bool(one.same) for one in arrivals(store, copy)] == [True] * 6  # so nobody is asked about
    load(store, copy)
    assert whole(store) == before
    old.close()


@pytest.mark.parametrize("change", ["renamed", "removed", "removed and added again"])
def test_one_of_that_folder_is_known_by_her_deals_whatever_has_become_of_her_here(launch, home, tmp_path, change):
    old = Store(used(tmp_path / "old", opened=False))
    used(home, opened=False)
    store = launch()
    abuela = store.people.everyone().called("Abuela")
    store.people.rename(abuela, "Rosa", abuela.portrait) if change == "renamed" else store.people.remove(abuela)
    if change.endswith("again"):
        store.people.choose(store.people.add("Abuela", "guest-1"))
    load(store, copy_of(old))
    store.people.rename(store.people.latest(abuela), "Abuela", abuela.portrait)
    assert whole(store) == whole(old)
    assert (store.people.player().name == "Abuela") == change.endswith("again")
    old.close()


def test_one_who_comes_back_and_is_not_the_newcomer_of_her_name_gets_a_number(launch):
    store = launch()
    store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    copy = copy_of(store)
    store.people.remove(person_at(store))
    store.people.add("Ana", "sol")
    load(store, copy, apart=[ANA.person])
    assert dict(figures_of(person)[:2] for person in store.people.everyone()) == {"Ana": 20, "Ana 2": 22}


def test_two_people_of_a_copy_never_become_one_by_their_names(launch, there):
    store = launch()
    store.people.add("José", "sol")
    for name in ("Jose", "José"):
        there.people.add(name, "sol")
    found = {one.person.name: one.namesake and one.namesake.name for one in arrivals(store, copy_of(there))}
    assert found == {"Jose": None, "José": "José"}


def test_play_on_both_computers_adds_up_whichever_way_it_is_carried(launch, there):
    store = launch()
    store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    load(there, copy_of(store))
    for computer, puzzle in ((store, "here"), (there, "there")):
        computer.save_match(won_by(0, first_tour_match("patio-1", ANA)))
        computer.credit(ANA, [Fact(Topic.PUZZLE, puzzle)])
    copies = copy_of(store), copy_of(there)
    load(there, copies[0])
    load(store, copies[1])
    assert whole(store) == whole(there)
    assert (profile(store).purse, len(profile(store).puzzles), store.history_count()) == (26, 2, 3)


@pytest.mark.parametrize(("apart", "expected"), [(False, {"rosa": 24}), (True, {"rosa": 22, "Rosa 2": 22})])
def test_a_namesake_is_the_same_person_unless_the_player_says_otherwise(launch, there, apart, expected):
    store = launch()
    for computer, name in ((store, "rosa"), (there, "Rosa")):
        computer.save_match(won_by(0, first_tour_match("patio-1", computer.people.add(name, "sol").seat)))
    copy = copy_of(there)
    (arrival,) = arrivals(store, copy)
    assert arrival.namesake.name == "rosa"
    load(store, copy, apart=[arrival.person.id] * apart)
    load(store, copy)
    assert dict(figures_of(person)[:2] for person in store.people.everyone()) == expected


def test_two_who_were_each_called_player_before_there_were_ids_stay_two(launch, there):
    store = launch()
    for computer, name, winner in ((store, "Ana", 0), (there, "Beto", 1)):
        computer.save_match(won_by(winner, setup_of(Seat("Player"), CHELA)))
        computer.people.rename(computer.people.player(), name, "sol")
    load(store, copy_of(there))
    assert [(row.player, row.won, row.lost) for row in store.statistics()] == [("Ana", 1, 0), ("Beto", 0, 1)]


def test_what_was_discarded_there_is_not_lost_here(launch, there):
    store = launch()
    for match in (won_by(0, first_tour_match("patio-1", ANA)), won_by(0, setup_of(ANA, BETO))):
        store.save_match(match)
    load(there, copy_of(store))
    before = whole(store)
    for part in Part:
        there.people.start_again(person_at(there), part)
    there.people.rename(person_at(there), "Anita", "luna")
    there.people.remove(person_at(there, BETO))
    load(store, copy_of(there))
    before["progress"]["Ana"] = "luna", before["progress"]["Ana"][1]  # she had no portrait
    assert whole(store) == before


def test_one_who_was_removed_there_arrives_only_as_a_name_in_shared_deals(launch, there):
    for match in (won_by(0, setup_of(ANA, BETO)), won_by(0, setup_of(BETO, CHELA))):
        there.save_match(match)
    there.people.remove(person_at(there, BETO))
    copy, store = copy_of(there), launch()
    load(store, copy)
    assert (names(store), [entry.names for entry in store.history(0, 9)], len(copy.deals)) == (
        ["Ana"],
        [("Ana", "Beto")],
        1,
    )


@pytest.mark.parametrize("bring_back", [False, True])
def test_a_removed_person_comes_back_and_what_was_started_again_only_if_asked(launch, bring_back):
    store = launch()
    store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    store.save_match(won_by(0, first_tour_match("patio-1", BETO)))
    copy = copy_of(store)
    for part in Part:
        store.people.start_again(person_at(store), part)
    store.people.remove(person_at(store, BETO))
    assert [arrival.started_again for arrival in arrivals(store, copy)] == [[Part.TOUR, Part.RECORD], []]
    load(store, copy, bring_back=[ANA.person] * bring_back)
    assert (names(store), profile(store, BETO).purse) == (["Ana", "Beto"], 22)
    assert (profile(store).purse, store.history_count()) == ((22, 2) if bring_back else (20, 1))


def test_two_who_were_joined_there_become_one_here(launch, there):
    store = launch()
    for seat in (ANA, BETO):
        store.save_match(won_by(0, first_tour_match("patio-1", seat)))
    load(there, copy_of(store))
    there.people.join(person_at(there), person_at(there, BETO))
    load(store, copy_of(there))
    assert [figures_of(person).coins for person in store.people.everyone()] == [24]


def test_a_join_that_comes_with_a_copy_clears_no_deal_that_counted_here(launch, there):
    store = launch()
    store.save_match(won_by(0))
    load(there, copy_of(store))
    store.save_match(won_by(0, setup_of(ANA, BETO)))
    store.people.start_again(person_at(store), Part.RECORD)
    there.people.note(person_at(there), [Fact(Topic.ALIAS, BETO.person)])
    load(store, copy_of(there), bring_back=[ANA.person])
    assert (names(store), store.history_count()) == (["Ana"], 2)


def test_a_computer_that_is_in_use_keeps_its_settings_and_its_player(launch, there):
    store = launch()
    store.save_match(begun(setup_of(BETO, CHELA)))
    there.change_settings(text_size="double", speech=True)
    there.save_match(won_by(0))
    load(store, copy_of(there))
    assert (store.people.player().name, store.settings_for().text_size, store.settings.speech) == (
        "Beto",
        "normal",
        False,
    )
    assert store.settings_for(ANA.person).text_size == "double"


@pytest.mark.parametrize("how_far", ["a move", "a deal", "to its end"])
def test_a_match_that_was_played_on_there_moves_on_here_and_never_back(launch, there, how_far):
    store, match = launch(), begun(setup_of(target=3))
    store.save_match(match)
    earlier = copy_of(store)
    load(there, earlier)
    step(match) if how_far == "a move" else finish(match)
    match.ended = how_far == "to its end"
    there.save_match(match)
    for copy in (copy_of(there), earlier):
        load(store, copy)
        assert [store.load_match(saved.id) for saved in store.saved_matches()] == [match] * (not match.ended)


def test_a_match_that_went_another_way_here_stays_as_it_is(launch, there):
    store, match = launch(), Match.start(setup_of(), seed=1)
    there.save_match(finish(match.snapshot(), random.Random(1)))
    match.play(match.deal.legal_moves()[-1])
    store.save_match(match)
    load(store, copy_of(there))
    assert (store.load_match(match.id), store.history_count()) == (match, 1)


def test_a_damaged_deal_here_is_left_out_so_that_the_copy_is_sound(launch, home):
    store = launch()
    for winner in (0, 1):
        store.save_match(won_by(winner, ended=True))
    (home / "deals" / f"{store.history(0, 1)[0].id}.json").write_text("{")
    assert len(copy_of(store).deals) == len(store.problems) == 1


def rezipped(change):
    def spoil(path):
        with zipfile.ZipFile(SAMPLES / "copy-1.conquian") as sound:
            entries = {name: sound.read(name) for name in sound.namelist()}
        change(entries, next(name for name in entries if name.startswith("deals/")))
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
            for name, contents in entries.items():
                copy.writestr(name, contents)

    return spoil


def rewritten(change):
    return lambda path: path.write_bytes(change((SAMPLES / "copy-1.conquian").read_bytes()))


def edited(contents, **fields):
    return json.dumps(json.loads(contents) | fields)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: None, Cause.MISSING),
        (lambda path: path.mkdir(), Cause.NOT_A_FILE),
        (rewritten(lambda sound: b""), Cause.EMPTY),
        (rewritten(lambda sound: b"A letter to my aunt"), Cause.NOT_A_COPY),
        (rewritten(lambda sound: sound[:-30]), Cause.DAMAGED_COPY),
        (rewritten(lambda sound: sound[:200] + bytes(8) + sound[208:]), Cause.DAMAGED_COPY),
        (rezipped(lambda entries, deal: entries.pop("copy.json")), Cause.NOT_A_COPY),
        (rezipped(lambda entries, deal: entries.pop(deal)), Cause.DAMAGED_COPY),
        (rezipped(lambda entries, deal: entries.update({deal: edited(entries[deal], winner=1)})), Cause.BAD_VALUE),
        (rezipped(lambda entries, deal: entries.update({deal: edited(entries[deal], version=9)})), Cause.NEWER),
        (rezipped(lambda entries, deal: entries.update({deal: bytes(9 * 2**20)})), Cause.TOO_BIG),
        (
            rezipped(lambda entries, deal: entries.update(dict.fromkeys("abc", bytes(7 * 2**20)))),
            Cause.TOO_BIG_UNPACKED,
        ),
        *(
            (rezipped(lambda entries, deal, name=name: entries.update({name: "{}"})), Cause.OUTSIDE)
            for name in ("../a.json", "deals/../../a.json", "/tmp/a.json", "C:/a.json", "deals\\..\\..\\a.json")
        ),
    ],
)
def test_a_bad_copy_is_refused_with_its_cause(tmp_path, monkeypatch, spoil, cause):
    monkeypatch.setattr(unpacking, "MAX_MEGABYTES", 20)
    spoil(path := tmp_path / "a.conquian")
    with pytest.raises(BadFile) as refusal:
        finished(unpack(path))
    assert refusal.value.problem.cause is cause


def test_no_flipped_byte_gets_wrong_contents_past_the_check(tmp_path):
    sound, path = (SAMPLES / "copy-1.conquian").read_bytes(), tmp_path / "a.conquian"
    expected = finished(unpack(SAMPLES / "copy-1.conquian"))
    refused = 0
    for at in range(0, len(sound), 7):
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 0x55]) + sound[at + 1 :])
        try:
            copy = finished(unpack(path))
        except BadFile:
            refused += 1
        else:
            assert (copy.deals, copy.matches, list(copy.people)) == (
                expected.deals,
                expected.matches,
                list(expected.people),
            )
    assert refused > len(sound) / 7 / 2


def test_what_a_system_adds_when_it_zips_a_copy_again_is_passed_over(tmp_path):
    litter = dict.fromkeys(("deals/", ".DS_Store", "__MACOSX/deals/._a.json"), b"")
    rezipped(lambda entries, deal: entries.update(litter))(tmp_path / "a.zip")
    assert len(finished(unpack(tmp_path / "a.zip")).deals) == 1
