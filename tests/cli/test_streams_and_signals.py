"""No command prints a traceback or hangs, whatever becomes of its output or its processes."""

import errno
import io
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from conquian_game.cli import main, output
from tests.match.playing import SAMPLES, python

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
each_command = pytest.mark.parametrize(
    "words",
    [["arena", "easy", "easy", "--deals", "2"], ["replay", SAMPLES / "deal-1.json", "--text"], ["--help"]],
    ids=lambda words: words[0],
)
ENDLESS = ["arena", "random", "random", "--deals", "99999999"]
# Says when the first deal is in, and so when every process has been started.
ANNOUNCING = """
import os, sys
from conquian_game.cli import arena, main
os.cpu_count = lambda: 2
count = arena._with_progress
def announce(outcomes, deals):
    print(next(outcomes) and "playing", flush=True)
    return count(outcomes, deals)
arena._with_progress = announce
sys.exit(main())
"""


@each_command
def test_a_closed_pipe_is_no_error(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = python("-m", "conquian_game", *words, stdout=writer)
    os.close(writer)
    assert (command.communicate()[1], command.returncode) == (b"", 0)


@each_command
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_one_line(words):
    with Path("/dev/full").open("wb") as full:
        command = python("-m", "conquian_game", *words, stdout=full)
    (line,) = command.communicate()[1].splitlines()
    assert (line, command.returncode) == (b"conquian: the output could not be written: No space left on device.", 1)


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, platform, status):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    errors = io.StringIO()
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform=platform, stdout=Closed(), stderr=errors))
    assert (output.show("text"), errors.getvalue().count("\n")) == (status, status)


def test_the_arena_needs_no_streams_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["arena", "easy", "easy", "--deals", "2"]) == 0


@posix
@pytest.mark.parametrize(
    ("jobs", "send", "number", "said", "status"),
    [
        (1, "kill", "SIGTERM", b"Terminated.\n", 143),
        (2, "kill", "SIGTERM", b"Terminated.\n", 143),
        (2, "killpg", "SIGTERM", b"Terminated.\n", 143),
        (2, "killpg", "SIGINT", b"Interrupted.\n", 130),
        (2, "kill", "SIGKILL", b"", -9),
    ],
)
def test_a_signal_ends_the_arena_and_all_its_processes(jobs, send, number, said, status):
    arena = python("-c", ANNOUNCING, *ENDLESS, "--jobs", jobs, process_group=0, stdin=subprocess.DEVNULL)
    assert arena.stdout.readline() == b"playing\n"
    getattr(os, send)(arena.pid, getattr(signal, number))
    assert arena.communicate(timeout=30) == (b"", said)  # a process left behind would hold the pipes open
    assert arena.returncode == status


def test_a_killed_process_gets_one_line(capfd, monkeypatch):
    def kill_one():
        while len(multiprocessing.active_children()) < 2:
            time.sleep(0.01)
        multiprocessing.active_children()[0].kill()

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    threading.Thread(target=kill_one, daemon=True).start()
    assert main([*ENDLESS, "--jobs", "2"]) == 1
    out, errors = capfd.readouterr()
    assert (out, errors.count("\n")) == ("", 1) and "processes ended" in errors
    assert multiprocessing.active_children() == []
