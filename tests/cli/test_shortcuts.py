"""Being started by a shortcut, or as a download."""

import subprocess
import sys

import pytest

from conquian_game import cli
from conquian_game.cli import main, message_box, play
from conquian_game.match import thinker, worker
from conquian_game.words import i18n
from tests.match.playing import python


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "show", lambda text: shown.append(" ".join(text.split())))
    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setattr("conquian_game.ui.kit.desktop.languages", lambda: ["es"])
    yield shown
    i18n.set_language("en")


def broken(*args, **options):
    raise OSError("the art is gone")


@pytest.mark.parametrize(
    ("words", "status", "reason"),
    [
        ("", 1, "OSError: the art is gone"),
        ("--seed soon", 2, "'soon' is not a whole number"),
        ("replay nothing.json", 1, "nothing.json"),
    ],
)
def test_with_no_console_a_failure_gets_a_box_in_the_systems_language(boxes, monkeypatch, words, status, reason):
    monkeypatch.setattr(play, "open_window", broken)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words.split()) == status
    (box,) = boxes
    assert box.startswith("El Conquián no puede") and reason in box


@pytest.mark.parametrize(("words", "status"), [("--version", 0), ("replay nothing --text", 1), ("review nothing", 1)])
def test_no_box_keeps_a_script_waiting(boxes, monkeypatch, words, status):
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(words.split()), boxes) == (status, [])


def test_a_download_started_from_a_menu_has_a_box_as_well_as_the_line(boxes, monkeypatch, capsys):
    monkeypatch.setattr(cli, "FROZEN", True)
    monkeypatch.setattr(play, "open_window", lambda *args, **options: cli.fail("no window."))
    assert (main(["--daily"]), boxes) == (1, [])
    assert main([]) == 1 and boxes[0].endswith(" no window.")
    assert capsys.readouterr().err == 2 * "conquian: no window.\n"


def test_a_download_is_its_own_worker(monkeypatch):
    popen = subprocess.Popen

    def start_the_download(command, **options):
        assert command == [sys.executable, worker.FLAG]
        monkeypatch.setattr(subprocess, "Popen", popen)
        download = "import sys; sys.frozen = True; from conquian_game.cli import main; main()"
        return python("-c", download, *command[1:], **options)

    monkeypatch.setattr(thinker, "FROZEN", True)
    monkeypatch.setattr(subprocess, "Popen", start_the_download)
    thinking = thinker.Thinker()
    try:
        assert thinking.submit(eval, "__import__('sys').argv[1:]").result() == [worker.FLAG]
    finally:
        thinking.close()
