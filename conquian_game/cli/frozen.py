"""A download has no Python to start for its other processes, so it starts itself again with a flag."""

import multiprocessing

from conquian_game.match import worker


def serve_if_asked(words: list[str]) -> None:
    """Does not return in the arena's processes, or in the worker."""
    multiprocessing.freeze_support()
    if words == [worker.FLAG]:
        worker.serve()
