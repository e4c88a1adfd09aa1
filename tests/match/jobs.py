"""Work for the thinking process, which imports this by name."""

import os
import sys
import time


def note(path, text):
    print("a stray line")
    with path.open("a") as file:
        file.write(text)


def spin_until(started, release):
    started.touch()
    deadline = time.monotonic() + 120
    while not release.exists() and time.monotonic() < deadline:
        time.sleep(0.002)
    return os.getpid()


def hang_in(pid):
    if os.getpid() == pid:
        time.sleep(120)
    return os.getpid()


def die_unless_in(pid):
    return "here" if os.getpid() == pid else os._exit(1)


def has_pygame():
    return "pygame" in sys.modules
