"""Counts the private looks at a shared table, where every seat is a person who plays as Expert would.

Each looks at every private stop, and answers the questions in the open without looking. The figures are means a deal.
"""

import argparse
from collections import Counter

from conquian_game import make_bot
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.match.match import Setup
from conquian_game.match.thinker import Thinker
from conquian_game.rules.position import Phase
from conquian_game.settings import Settings
from conquian_game.table import stops
from conquian_game.table.describe import activity_of
from conquian_game.table.description import Activity
from conquian_game.table.intents import Command, Force, Look
from conquian_game.table.modes.match import MatchMode
from conquian_game.table.news import Hinted
from conquian_game.table.session import Session
from tools.drive.deals import seeded, setup_for

TABLES = {
    "mexican, 3, me sirve": setup_for("human " * 3, claims=True),
    "mexican, 2": setup_for("human " * 2),
    "anglo, 2": setup_for("human " * 2, "anglo"),
    "navajo, 3, me sirve": setup_for("human " * 3, "navajo"),
    "paco, 3, me sirve": setup_for("human " * 3, "paco", claims=True),
    "paco, 6 in teams": setup_for("human " * 6, "paco", teams=True),
}


def count(setup: Setup, seed: int) -> Counter[str]:
    """Of one deal, played through the table itself."""
    match = seeded(setup, seed)
    table = Session(match, MatchMode(), False, Settings(), Thinker(in_process=True), save=lambda match: None)
    counts: Counter[str] = Counter()
    while True:
        _wait(table)
        state = table.state
        if (seat := state.position.to_move) is None:
            table.close()
            return counts + Counter(decisions=len(match.moves))
        view = state.deal.view(seat)
        move = make_bot("expert", seed).choose(view)
        if stops.may_ask_to_look(state) or view.position.phase is Phase.ASK:
            counts["in the open"] += 1
            table.send(Command.PASS if move.seat is None else Force(move.seat))
            continue
        if stops.has_secrets(state, seat):
            counts["looks"] += 1
            if move.kind == "pass":
                counts["declined" if view.lays() else "decoys"] += 1
        table.send(Look(seat))
        if table.state.deciding:  # a forced card may have put him out
            table.send(Command.HINT)
            table.send(Hinted(Advice(move, None, Evidence(Why.CLOSE))))  # the table need not think it out again
            table.send(Command.PLAY_HINT)


def _wait(table: Session) -> None:
    while activity_of(table.state) is not Activity.WAITING:
        table.tick(5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026, help="of the first deal")
    args = parser.parse_args()
    print("| game, people | decisions | private looks | ending in a pass | decoys among those | asked in the open |")
    print("|---|---|---|---|---|---|")
    for name, setup in TABLES.items():
        total = sum((count(setup, args.seed + deal) for deal in range(args.deals)), Counter[str]())
        passes = total["decoys"] + total["declined"]
        each = [f"{n / args.deals:.1f}" for n in (total["decisions"], total["looks"], passes, total["in the open"])]
        each.insert(3, f"{total['decoys'] / max(1, passes):.0%}")
        print("|", " | ".join([name, *each]), "|", flush=True)


if __name__ == "__main__":
    main()
