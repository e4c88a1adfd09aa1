"""`conquian backup` and `conquian restore`."""

import json
import shutil

import pytest

from conquian_game.cli import main
from conquian_game.progress.changes import Part
from conquian_game.store.store import Store
from tests.match.playing import SAMPLES, python
from tests.store.whole import files, used

ABUELA = {"name": "Abuela", "coins": 31, "places": 3, "days": 6, "puzzles": 23, "lessons": 2, "cards": 12}


@pytest.fixture
def run(monkeypatch, capsys):
    def at(home, *words):
        monkeypatch.setenv("CONQUIAN_HOME", str(home))
        status = main([*map(str, words), "--lang", "en"])
        return status, *capsys.readouterr()

    return at


def test_both_print_everyone_and_the_same_figures(run, home, tmp_path):
    copy = tmp_path / "new folder" / "familia.zip"
    status, saved, errors = run(used(tmp_path / "old", opened=False), "backup", copy, "--json")
    assert (status, errors, json.loads(saved)[0], len(json.loads(saved))) == (0, "", ABUELA, 6)
    assert run(home, "restore", copy, "--json") == (0, saved, "")
    lines = run(home, "restore", copy)[1].splitlines()
    assert len(lines) == 6 and lines[1] == "Inés: 20 coins, 2 puzzles solved, 2 lessons"


def test_an_empty_folder_gives_an_empty_list(run, home, tmp_path):
    for command in ("backup", "restore"):
        assert run(home, command, tmp_path / "a.conquian", "--json") == (0, "[]\n", "")


def test_a_bad_copy_gets_one_line_and_changes_nothing(run, home, tmp_path):
    before = files(used(home))
    (path := tmp_path / "a.conquian").write_bytes((SAMPLES / "copy-1.conquian").read_bytes()[:-100])
    assert run(home, "restore", path) == (1, "", f"conquian: The copy {path} is cut short or damaged.\n")
    assert files(home) == before


def test_a_file_of_that_name_is_replaced_only_if_nothing_would_be_lost(run, home, tmp_path):
    used(home)
    path = tmp_path / "copies" / "a.conquian"
    for _ in range(2):
        assert run(home, "backup", path)[::2] == (0, "")
    assert list(path.parent.iterdir()) == [path]
    shutil.copy(SAMPLES / "copy-1.conquian", path)
    kept = path.with_stem("a-2")
    assert str(kept) in run(home, "backup", path)[2] and kept.read_bytes() == (SAMPLES / "copy-1.conquian").read_bytes()
    path.write_text("Dear aunt")
    assert (run(home, "backup", path)[0], path.read_text()) == (1, "Dear aunt")


def test_what_was_started_again_is_named_and_comes_back_on_request(run, home):
    copy = SAMPLES / "copy-1.conquian"
    run(home, "restore", copy)
    store = Store(home)
    store.people.start_again(store.people.player(), Part.PUZZLES)
    store.close()
    _status, printed, errors = run(home, "restore", copy)
    assert "puzzle" not in printed and "1 puzzle solved. To have it again, add --bring-back." in errors
    assert "1 puzzle solved" in run(home, "restore", copy, "--bring-back")[1]


def test_a_place_that_cannot_be_written_is_a_failure(run, home, tmp_path):
    (tmp_path / "a file").touch()
    for path in (tmp_path, tmp_path / "a file" / "a.conquian"):
        status, printed, errors = run(home, "backup", path)
        assert (status, printed, errors.count("\n")) == (1, "", 1)


def test_neither_needs_pygame(home):
    script = "import sys; sys.modules['pygame'] = None; from conquian_game.cli import main; sys.exit(main())"
    process = python("-c", script, "restore", SAMPLES / "copy-1.conquian", env={"CONQUIAN_HOME": str(home)})
    assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize(("name", "people"), [("josé ñúñez", 1), ("Jose Nunez", 2)])
def test_only_the_very_same_name_is_joined_and_the_line_says_so(run, home, name, people):
    store = Store(home)
    store.people.add(name, "sol")
    store.close()
    printed = run(home, "restore", SAMPLES / "copy-1.conquian")[1]
    assert (printed.count("\n"), "joined with the namesake" in printed) == (people, people == 1)
