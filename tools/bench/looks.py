"""Counts the private looks at a shared table, where every seat is a person who plays as Normal would.

Nobody unticks a card or pauses. The figures are means a deal.
"""

import argparse
from collections import Counter

from conquian_game import make_bot
from conquian_game.match.match import Setup
from conquian_game.match.thinker import Thinker
from conquian_game.rules.position import Phase
from conquian_game.settings import Settings
from conquian_game.table.describe import activity_of
from conquian_game.table.description import Activity
from conquian_game.table.hot_seat import Looking
from conquian_game.table.modes.match import MatchMode
from conquian_game.table.session import Session
from conquian_game.table.stages import Turning
from tools.drive.deals import seeded, setup_for
from tools.drive.intent_play import go_on, perform

TABLES = {
    "mexican, 2": setup_for("human " * 2),
    "mexican, 3, me sirve": setup_for("human " * 3, claims=True),
    "navajo, 3": setup_for("human " * 3, "navajo"),
    "paco, 6 in teams": setup_for("human " * 6, "paco", teams=True),
}


def count(setup: Setup, seed: int) -> Counter[str]:
    """Of one deal, played through the table itself."""
    table = Session(seeded(setup, seed), MatchMode(), True, Settings(), Thinker(in_process=True), lambda match: None)
    counts: Counter[str] = Counter()
    while True:
        while activity_of(table.state) is not Activity.WAITING:
            table.tick(5)
        state = table.state
        if (seat := state.position.to_move) is None:
            table.close()
            return counts
        called = state.hot_seat.looking is Looking.CALLED
        counts["looks"] += called
        if isinstance(state.stage, Turning):
            counts["turns"] += state.hot_seat.in_the_open
            go_on(table)
            continue
        move = make_bot("normal", seed).choose(state.deal.view(seat))
        if called and state.position.phase is not Phase.CAMBIO:
            counts["later"] += 1
            counts["takes"] += move.kind == "take"
        counts["in the open"] += state.hot_seat.in_the_open
        perform(table, move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026, help="of the first deal")
    args = parser.parse_args()
    print("| game, people | looks | after the opening | of those, takes | asked in the open | presses of Turn |")
    print("|---|---|---|---|---|---|")
    for name, setup in TABLES.items():
        total = sum((count(setup, args.seed + deal) for deal in range(args.deals)), Counter[str]())
        each = [f"{total[what] / args.deals:.1f}" for what in ("looks", "later", "in the open", "turns")]
        each.insert(2, f"{total['takes'] / total['later']:.0%}")
        print("|", " | ".join([name, *each]), "|", flush=True)


if __name__ == "__main__":
    main()
