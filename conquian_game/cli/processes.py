"""Runs the arena's deals in several processes. The standard pools hang or outlive us when a process is killed."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnProcess
from typing import Any

from conquian_game.bots.arena import DealPlayed


class LostProcess(Exception):
    """Raised when a process ends before it has played all its deals."""


def in_processes(play: Callable[[int], DealPlayed], deals: int, jobs: int) -> Generator[DealPlayed, None, None]:
    """Yields each deal's outcome, in no fixed order. Closing the iterator ends the processes."""
    context = multiprocessing.get_context("spawn")
    processes: dict[Any, SpawnProcess] = {}  # by pipe, whose type differs on Windows
    to_come: dict[Any, int] = {}
    try:
        for first in range(jobs):
            share = range(first, deals, jobs)
            reader, writer = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=(play, share, writer), daemon=True)
            with handling(signal.SIGINT, signal.SIG_IGN):  # so that the child ignores Ctrl-C, even while it starts
                process.start()
            writer.close()  # or the pipe would stay open when the process ends
            processes[reader] = process
            to_come[reader] = len(share)
        while busy := [pipe for pipe, count in to_come.items() if count]:
            ready = wait([*busy, *(processes[pipe].sentinel for pipe in busy)])
            for pipe in busy:
                if pipe in ready:
                    to_come[pipe] -= 1
                    yield pipe.recv()
                elif processes[pipe].sentinel in ready and not pipe.poll():
                    raise LostProcess  # on Windows, a process killed as it starts leaves its pipe open
    except (EOFError, OSError):
        raise LostProcess from None
    finally:
        for process in processes.values():
            process.kill()
            process.join()


@contextmanager
def handling(number: signal.Signals, handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # only the main thread may set a handler
        yield
        return
    usual = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)


def _serve(play: Callable[[int], DealPlayed], share: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows, this is not inherited
    with suppress(OSError):  # the parent process is gone
        for number in share:
            pipe.send(play(number))
