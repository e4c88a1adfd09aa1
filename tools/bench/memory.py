"""The resident size of the game and its worker over a long sitting."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import psutil

from tools.drive.deals import seeded, setup_for
from tools.drive.driver import Driver
from tools.drive.mouse_play import decisions, sit_down

AFTER = (1, 10, 50, 100, 150, 200)  # deals


def sizes(home: Path, size: tuple[int, int], deals: int) -> Iterator[dict[str, float]]:
    with closing(Driver(home, size, real_time=True, speed="fast")) as game:
        sit_down(game, seeded(setup_for("human expert"), 1))
        for deal in range(1, deals + 1):
            list(decisions(game, "greedy"))
            if deal in (*AFTER, deals):
                own = psutil.Process()
                worker = sum(child.memory_info().rss for child in own.children()) / 2**20
                yield {"deals": deal, "mib": own.memory_info().rss / 2**20 + worker, "worker_mib": worker}
            game.click("next")
