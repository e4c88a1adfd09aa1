import sys
from types import SimpleNamespace

import pytest

from conquian_game.cli.replay import main
from conquian_game.match.records import Record
from conquian_game.store.records import dump_record, read_record
from conquian_game.words import i18n
from tests.match.playing import ASCII_LOCALE, SAMPLES, python, won_by
from tools.drive.deals import won_by_the_fewest_cards

DEAL = SAMPLES / "deal-1.json"
RUN = """
import sys
sys.modules["pygame"] = None  # so that importing it fails
from conquian_game.cli.replay import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture(autouse=True)
def english(monkeypatch, tmp_path):
    monkeypatch.setenv("CONQUIAN_HOME", str(tmp_path / "home"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, "en_US.UTF-8")
    yield
    i18n.set_language("en")


def test_text_gives_the_hands_every_move_and_the_result(capsys):
    assert main([str(DEAL), "--text"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "1 Chela 7e 7c 10c 2e 1b 1o 5o 6o" in lines
    assert "10. José Ñúñez [11b] take 5b-6b-7b-10b-11b discard 1o" in lines
    assert sum(line.endswith("pass") for line in lines) == 16
    assert lines[-2:] == ["José Ñúñez wins.", "Chips after this deal: José Ñúñez +1, Chela -1"]


def test_a_win_by_the_fewest_cards_is_recorded_and_told(capsys, tmp_path):
    (tmp_path / "fewest.json").write_bytes(dump_record(Record.of(won_by_the_fewest_cards())))
    assert main([str(tmp_path / "fewest.json"), "--text"]) == 0
    assert capsys.readouterr().out.endswith("The stock ran out, and Ana has the fewest cards.\nAna wins.\n")


def test_a_draw_is_told_as_tablas(capsys, tmp_path):
    (tmp_path / "draw.json").write_bytes(dump_record(Record.of(won_by(None))))
    main([str(tmp_path / "draw.json"), "--text"])
    assert capsys.readouterr().out.endswith("Tablas: nobody wins.\n")


@pytest.mark.parametrize(
    ("asked", "flags", "language"), [("ja:fr_CA", [], "fr"), ("C", [], "en"), ("fr", ["--lang", "de"], "de")]
)
def test_the_language_is_the_flags_or_else_the_terminals(monkeypatch, asked, flags, language):
    monkeypatch.setenv("LANGUAGE", asked)
    main([str(DEAL), "--text", *flags])
    assert i18n.language() == language


def test_without_text_the_window_opens(monkeypatch):
    opened = []
    window = SimpleNamespace(open_window=lambda **options: opened.append(options) or 7)
    monkeypatch.setitem(sys.modules, "conquian_game.cli.window", window)
    assert main([str(DEAL), "--lang", "es"]) == 7
    assert opened == [{"record": read_record(DEAL), "lang": "es"}]


@pytest.mark.parametrize("flags", [[], ["--text"]])
@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, "There is no file"),
        (DEAL.read_bytes()[:200], "cut short or damaged at line 5"),
        (DEAL.read_bytes().replace(b'"pass"', b'"allow"', 1), "move 3 (allow) breaks the rules"),
        ((SAMPLES / "match-1.json").read_bytes(), "not the kind"),
    ],
    ids=["missing", "truncated", "illegal", "a match"],
)
def test_a_bad_file_gets_one_line_and_stays_as_it_is(capsys, tmp_path, flags, contents, cause):
    path = tmp_path / "deal.json"
    if contents:
        path.write_bytes(contents)
    assert main([str(path), *flags]) == 1
    out, errors = capsys.readouterr()
    assert (out, errors.count("\n")) == ("", 1)
    assert str(path) in errors and cause in errors
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [contents] * bool(contents)


def test_text_needs_neither_pygame_nor_a_unicode_terminal():
    replay = python("-c", RUN, DEAL, "--text", env=ASCII_LOCALE | {"PYTHONIOENCODING": "ascii"})
    out, errors = replay.communicate()
    assert (replay.returncode, errors) == (0, b"")
    assert b"Jos? ???ez wins." in out
