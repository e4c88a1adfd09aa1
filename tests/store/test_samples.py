"""The samples are frozen: every later release must open them. A new format version adds one, and edits none."""

import shutil
import zipfile
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from conquian_game import Rules
from conquian_game.match.match import Result, Seat, Setup
from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.progress.statistics import Statistic
from conquian_game.rules.stakes import Ledger
from conquian_game.store import documents
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.loading import load_copy
from conquian_game.store.copies.packing import save_copy
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.history import INDEX_VERSION
from conquian_game.store.migrations import STEPS, newest
from conquian_game.store.profile_file import build_profile
from conquian_game.store.records import read_record
from tests.match.playing import SAMPLES

SETUP = Setup(
    Rules("mexican", hand=8, cambio=True, opening_round=True, stakes="pool"),
    (Seat("José Ñúñez"), Seat("Chela", "normal")),
    target=5,
)


def unshown(setup):
    return replace(setup, seats=tuple(Seat(*seat[:2]) for seat in setup.seats))


def test_every_version_has_a_sample():
    versions = {kind: newest(kind) for kind in STEPS} | {"deals-index": INDEX_VERSION}
    needed = {f"{kind}-{version + 1}" for kind, last in versions.items() for version in range(last)}
    assert {path.stem for path in SAMPLES.iterdir()} == needed


def test_settings_version_1(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    store = launch()
    settings = store.settings
    assert (settings.language, settings.volume, settings.cloth, settings.pace) == ("es", 3, "wine", "choices")
    (table,) = store.people.tables()
    assert (store.people.player().profile.lessons, unshown(table), store.problems) == (("cambio",), SETUP, [])
    assert settings.window == (1280, 720)


@pytest.mark.parametrize(("stored", "pace", "faults"), [("false", "every", 0), ('"yes"', "stock", 1)])
def test_pass_for_me_keeps_its_meaning_when_off_and_is_reported_when_bad(launch, home, stored, pace, faults):
    home.mkdir()
    text = (SAMPLES / "settings-1.json").read_text("utf-8")
    (home / "settings.json").write_text(text.replace('"auto_pass": true', f'"auto_pass": {stored}'), "utf-8")
    store = launch()
    settings = store.settings
    assert (settings.pace, settings.volume, len(store.problems)) == (pace, 3, faults)


def test_settings_version_2(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-2.json", home / "settings.json")
    store = launch()
    settings = store.settings
    assert (settings.volume, settings.pace, settings.table_talk) == (3, "stock", False)
    assert [seat.portrait for seat in store.people.tables()[0].seats] == ["guest-2", "chela"]


def test_match_version_1(launch, home):
    (home / "matches").mkdir(parents=True)
    shutil.copy(SAMPLES / "match-1.json", home / "matches")
    match = launch().load_match("match-1")
    assert (unshown(match.setup), match.seed, match.number, match.helped) == (SETUP, 6, 899809973998, True)
    assert match.results == [Result(59577260069, 0, Ledger((1, -1)))]
    assert match.deal.position.tables == ((("1e", "2e", "3e"),), (("6c", "6e", "6b"),))
    assert (match.deal.to_move, match.deal.position.centre) == (1, "6o")
    assert match.held(0) == ("10o", "12b", "1c", "5c", "7e")


@pytest.mark.parametrize("version", [1, 2])
def test_profile(version):
    person = Person("jose", documents.read(SAMPLES / f"profile-{version}.json", "profile", build_profile))
    profile = person.profile
    assert (person.name, person.portrait, profile.purse, profile.prizes) == ("José Ñúñez", "guest-2", 23, ("patio",))
    assert [(result.challenge, result.won, result.coins) for result in profile.tour] == [
        ("patio-1", False, -2),
        ("patio-1", True, 2),
        ("patio-2", True, 3),
    ]
    assert [result.winner for result in profile.days["2026-12-27"]] == [0, None, 1]
    assert (profile.puzzles, profile.lessons, list(profile.achievements)) == (("0badcafe",), ("melds",), ["tijeras"])


def test_deal_version_1():
    record = read_record(SAMPLES / "deal-1.json")
    assert (record.setup, record.number, record.dealer, record.winner) == (SETUP, 59577260069, 1, 0)
    assert record.finished_at == datetime(2026, 12, 25, 6, 4, 34, 733382, UTC)
    assert (len(record.moves), record.ledger.chips, record.helped, record.practice) == (21, (1, -1), False, False)
    assert str(record.moves[13]) == "take 5c-5e-5b 6b-7b-10b-11b discard 12o"


@pytest.mark.parametrize("version", [1, 2])
def test_deals_index(launch, home, version):
    launch().credit(Seat("José Ñúñez"), [])
    launch()
    (home / "deals").mkdir(parents=True)
    (home / "deals" / "66669361660932fd-0001-74b5c1e2.json").touch()  # empty, so only the index can answer
    shutil.copy(SAMPLES / f"deals-index-{version}.jsonl", home / "deals-index.jsonl")
    assert launch().statistics() == [Statistic("José Ñúñez", "mexican", "normal", False, 1, 0, 0, 1, 1)]


def test_cleared_version_1(launch, home):
    (home / "deals").mkdir(parents=True)
    for id in ("66669361660932fd-0001-74b5c1e2", "later"):
        shutil.copy(SAMPLES / "deal-1.json", home / "deals" / f"{id}.json")
    shutil.copy(SAMPLES / "cleared-1.json", home / "cleared.json")
    assert [entry.id for entry in launch().history(0, 9)] == ["later"]


def test_household_version_1(launch, home):
    (home / "profiles").mkdir(parents=True)
    shutil.copy(SAMPLES / "household-1.json", home / "household.json")
    shutil.copy(SAMPLES / "profile-2.json", home / "profiles" / "0123456789abcdef.json")
    launch().people.add("Ana", "sol")
    people = launch().people
    assert (people.player().name, [unshown(table) for table in people.tables()]) == ("José Ñúñez", [SETUP])


def test_copy_version_1(launch):
    store = launch()
    finished(load_copy(store, finished(unpack(SAMPLES / "copy-1.conquian"))))
    # Of the three pictures, one was earned for a feat, and two stand for the matches won at the patio.
    assert [figures_of(person) for person in store.people.everyone()] == [("José Ñúñez", 23, 1, 1, 1, 1, 3)]
    assert (store.history_count(), len(store.saved_matches()), store.settings.cloth) == (1, 1, "wine")


def test_phones_version_1_and_no_copy_carries_it(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "phones-1.json", home / "phones.json")
    store = launch()
    assert (store.pairings.address, store.problems) == ("192.168.1.5:8040", [])
    assert store.pairings.of("5f0c2a9e41d7b368", [0, 1, 2]) == {n: f"sample-secret-of-seat-{n}" for n in (0, 2)}
    with zipfile.ZipFile(finished(save_copy(store))) as copy:
        assert copy.namelist() and not any(b"sample-secret" in copy.read(name) for name in copy.namelist())
