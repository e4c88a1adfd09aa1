"""Saving and resuming when nothing goes wrong."""

import dataclasses
import threading

import platformdirs
import pytest

from conquian_game import Deal
from conquian_game.match.match import Match, Seat
from conquian_game.match.records import Record
from conquian_game.rules.ruleset import GAMES
from conquian_game.store import documents
from conquian_game.store.folder import Folder
from conquian_game.store.problems import Cause
from conquian_game.store.records import read_record
from conquian_game.store.store import Store
from tests.match.playing import ANA, ASCII_LOCALE, CHELA, begun, causes, finish, python, setup_of, step, won_by
from tools.drive.deals import person_called


def test_a_first_launch_finds_nothing_and_writes_nothing(launch, home):
    store = launch()
    assert store.saved_matches() == store.statistics() == store.history(0, 9) == store.problems == []
    assert not home.exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_match_resumes_exactly(launch, game):
    match = finish(begun(setup_of(game=game, target=5)))
    match.next_deal()
    while not any(match.deal.position.tables):
        step(match)
    launch().save_match(match)
    assert launch().load_match(match.id) == match


def test_every_field_is_restored(launch):
    match = finish(begun(setup_of(game="anglo", cambio=True)))
    cuts = match.cuts
    match.next_deal()
    hand = match.deal.hands[0]
    match = dataclasses.replace(match, cuts=cuts, orders={0: hand[::-1]}, picked=hand[2], practice=True, helped=True)
    launch().save_match(match)
    assert vars(launch().load_match(match.id)) == vars(match)


def test_melds_stay_split_as_they_were_laid(launch):
    match = won_by(0)
    last = match.moves[-1]
    match.moves[-1] = dataclasses.replace(last, melds=tuple(meld[::-1] for meld in last.melds[::-1]))
    launch().save_match(match)
    assert launch().load_match(match.id).moves[-1].melds == match.moves[-1].melds != last.melds


def test_saving_neither_waits_for_the_disk_nor_sees_later_moves(launch, monkeypatch):
    disk, write = threading.Event(), Folder.write
    store, match = launch(), begun()
    store.save_match(match)
    store.flush()
    monkeypatch.setattr(Folder, "write", lambda *args: disk.wait(10) and write(*args))
    store.save_match(begun())
    store.save_match(match)
    step(match).orders[0] = match.deal.hands[0]
    disk.set()
    saved = store.load_match(match.id)
    assert (len(saved.moves), saved.orders) == (5, {})


def test_unfinished_matches_are_listed_newest_first_and_can_be_deleted(launch):
    store, old, new = launch(), won_by(1), begun()
    for match in (new, old, new):
        store.save_match(match)
    store = launch()
    assert [(saved.id, saved.setup, saved.deals, saved.wins) for saved in store.saved_matches()] == [
        (new.id, new.setup, 0, [0, 0]),
        (old.id, old.setup, 1, [0, 1]),
    ]
    store.delete_match(old.id)
    assert [saved.id for saved in store.saved_matches()] == [new.id]
    assert (store.history_count(), store.problems) == (1, [])
    assert (store.load_match(old.id), causes(store)) == (None, [Cause.MISSING])


def test_matches_are_listed_without_being_replayed_and_each_file_is_read_once(launch, monkeypatch):
    between_deals = finish(begun(setup_of(target=3)))
    in_mid_deal = finish(begun())
    in_mid_deal.next_deal()
    store = launch()
    for match in (begun(), between_deals, step(in_mid_deal), Match.start(setup_of(), number=7)):
        store.save_match(match)
    store = launch()
    monkeypatch.setattr(Deal, "start", None)
    listed = store.saved_matches()
    assert [saved.deals for saved in listed] == [0, 1, 1, 0]
    monkeypatch.setattr(documents, "read", None)
    assert store.saved_matches() == listed


def test_the_list_follows_a_match_that_another_copy_played_on(launch):
    match = begun()
    launch().save_match(match)
    watcher = launch()
    assert watcher.saved_matches()[0].deals == 0
    player = launch(alongside=True)
    player.save_match(finish(match))
    player.close()
    assert watcher.saved_matches()[0].deals == 1


@pytest.mark.parametrize("match", [won_by(0, setup_of(target=1)), won_by(0, ended=True)])
def test_a_match_that_is_over_leaves_only_its_record(launch, home, match):
    store = launch()
    store.save_match(match)
    store.save_match(match)
    assert (launch().history_count(), list((home / "matches").iterdir())) == (1, [])


def test_computers_alone_leave_no_trace(launch, home):
    launch().save_match(won_by(0, setup_of(CHELA, CHELA)))
    assert launch().history_count() == 0
    assert not home.exists()


@pytest.mark.parametrize("name", ["José Ñúñez", "", " ", "{} {0} %s", "../a/b\\c:", "🃏👩‍👧", '"],', "x" * 5000])
def test_names_stay_text(launch, home, name):
    match, store = won_by(0, setup_of(person_called(name), CHELA)), launch()
    store.save_match(match)
    exported = store.export(Record.of(match))
    store = launch()
    assert store.load_match(match.id) == match
    assert (store.statistics()[0].player, store.history(0, 1)[0].names) == (name, (name, "Chela"))
    assert exported.parent == home / "exports"


def test_what_no_font_can_draw_is_replaced(launch):
    match = begun(setup_of(Seat("A\0\x1b\udce9"), ANA))
    launch().save_match(match)
    assert launch().load_match(match.id).setup.seats[0].name == "A\ufffd\ufffd\ufffd"


def test_a_folder_with_accents_and_spaces_works_in_an_ascii_locale(tmp_path):
    home = tmp_path / "Mis datos de José"
    (home / "matches").mkdir(parents=True)
    (home / "matches" / "vacío.json").touch()
    script = """
from conquian_game.store.store import Store
from conquian_game.words.files import problem_text
from tests.match.playing import *
store = Store()
store.save_match(won_by(0, setup_of(Seat("\\xd1u"), CHELA)))
assert len(store.saved_matches()) == 1 and store.write_error_log("\\xd1")
sys.stdout.buffer.write(problem_text(*store.problems).encode())
"""
    out, errors = python("-c", script, env=ASCII_LOCALE | {"CONQUIAN_HOME": str(home)}).communicate()
    assert errors == b""
    assert str(home / "set-aside" / "vacío.json") in out.decode()
    assert Store(home).statistics()[0].player == "Ñu"


def test_exports_never_overwrite_each_other(launch):
    store, record = launch(), Record.of(won_by(0))
    paths = {store.export(record) for _ in range(3)}
    assert [read_record(path) for path in paths] == [record] * 3
    assert all(path.name.startswith(f"conquian-mexican-{record.finished_at:%Y-%m-%d}") for path in paths)


def test_without_a_home_the_platforms_folders_are_used(tmp_path, monkeypatch):
    monkeypatch.delenv("CONQUIAN_HOME", raising=False)
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda *args, **options: str(tmp_path / "data"))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")
    store = Store()
    assert store.home == tmp_path / "data"
    assert store.export(Record.of(won_by(0))).parent == tmp_path / "documents"


def test_an_error_log_is_written(launch, home):
    path = launch().write_error_log("Traceback: ñ \udce9")
    assert (path.parent, path.read_text("utf-8")) == (home / "logs", "Traceback: ñ \\udce9")


def test_only_a_finished_deal_has_a_record():
    with pytest.raises(ValueError, match="not over"):
        Record.of(Match.start(setup_of()))
