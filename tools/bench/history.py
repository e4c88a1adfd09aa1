"""Time the storage with a long history: python -m tools.bench.history [--deals N]

Each time is the median of five launches, with the files in the system's cache. The index is rebuilt only once.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from statistics import median

from tqdm import trange

from conquian_game import Rules
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.records import Record
from conquian_game.store.records import dump_record
from conquian_game.store.saves import dump_match
from conquian_game.store.store import Store

UNFINISHED = 500


def finished(match: Match) -> Match:
    while match.deal.to_move is not None:
        match.play(random.choice(match.deal.legal_moves()))
    return match


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def fill(home: Path, deals: int) -> None:
    """Write the files directly: the store would wait for the disk after each."""
    setup = Setup(Rules.preset("mexican"), (Seat("José"), Seat("Chela", "normal")))
    store = Store(home)
    setup = store.people.set_table(setup)
    store.close()
    matches = [finished(Match.start(setup, seed)) for seed in range(100)]
    (home / "deals").mkdir()
    for number in trange(deals, desc="writing deals", leave=False, disable=None):
        (home / "deals" / f"{number}.json").write_bytes(dump_record(Record.of(random.choice(matches))))
    (home / "matches").mkdir()
    for match in matches:
        match.next_deal()
        for _ in range(10):
            if moves := match.deal.legal_moves():
                match.play(moves[-1])
    for number in range(UNFINISHED):
        (home / "matches" / f"{number}.json").write_bytes(dump_match(random.choice(matches), datetime.now()))


def launch(home: Path, long_match: Match) -> dict[str, float]:
    store = Store(home)
    times = {
        f"launch: {UNFINISHED} unfinished matches": milliseconds(store.saved_matches),
        "listing them again": milliseconds(store.saved_matches),
        "statistics, the first time": milliseconds(store.statistics),
        "statistics again": milliseconds(store.statistics),
        "a page of history": milliseconds(lambda: store.history(0, 20)),
        "save_match, 12 seats and 200 deals": milliseconds(lambda: store.save_match(long_match)),
        "writing it, in the background": milliseconds(store.flush),
    }
    store.delete_match(long_match.id)
    store.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    deals = parser.parse_args().deals
    long_match = finished(Match.start(Setup(Rules.preset("paco", 12), (Seat("José"),) * 12), seed=0))
    long_match.results *= 200
    long_match.next_deal()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        fill(home, deals)
        print(f"{milliseconds(Store(home).statistics):8.1f} ms  rebuilding a lost index of {deals:,} deals")
        launches = [launch(home, long_match) for _ in range(5)]
    for name in launches[0]:
        print(f"{median(times[name] for times in launches):8.1f} ms  {name}")


if __name__ == "__main__":
    main()
