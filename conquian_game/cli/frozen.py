"""A packaged build has no Python to start for its other processes, so it starts itself again with a flag."""

import multiprocessing

from conquian_game.match import worker


def serve_if_asked(words: list[str]) -> None:
    """Runs as an arena process or as the worker if the arguments ask for it, and in that case never returns."""
    multiprocessing.freeze_support()
    if words == [worker.FLAG]:
        worker.serve()
