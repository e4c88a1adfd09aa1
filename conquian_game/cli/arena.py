"""`conquian arena`: measure one bot against another, without a window."""

import argparse
import json
import multiprocessing
import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial

from tqdm import tqdm

from conquian_game.bots import BOTS
from conquian_game.bots.arena import Outcome, Summary, play, summarise
from conquian_game.rules.ruleset import GAMES, Rules


def main(argv: list[str]) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        rules = Rules.preset(args.variant, args.players, teams=args.teams)
    except ValueError as error:
        parser.error(str(error))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    try:
        summary = summarise(_run(partial(play, args.first, args.second, rules, seed), args.deals, args.jobs), rules)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    print((_as_json if args.json else _as_text)((args.first, args.second), rules, seed, summary))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conquian arena", description="Play one bot against copies of another, each deck from every seat."
    )
    add = parser.add_argument
    add("first", choices=BOTS, metavar="FIRST", help=f"the bot to measure: {', '.join(BOTS)}")
    add("second", choices=BOTS, metavar="SECOND", help="the bot in the other seats")
    add("--deals", type=_positive, default=200, metavar="N", help="deals in all (default: 200)")
    add("--variant", choices=GAMES, default="mexican", help="the game (default: mexican)")
    add("--players", type=_positive, default=2, metavar="N", help="seats at the table (default: 2)")
    add("--teams", action="store_true", help="paco in two teams, one for each bot")
    add("--seed", type=int, metavar="N", help="repeat the match with this seed (default: a new one)")
    add("--jobs", type=_positive, default=1, metavar="N", help="processes, at most one a core (default: 1)")
    add("--json", action="store_true", help="print the result as JSON")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 10**9:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to 999999999, not {text!r}")
    return int(text)


def _run(play_deal: Callable[[int], Outcome], deals: int, jobs: int) -> list[Outcome]:
    jobs = min(jobs, deals, os.cpu_count() or 1)
    with ExitStack() as stack:
        outcomes: Iterable[Outcome] = map(play_deal, range(deals))
        if jobs > 1:
            # Workers inherit a deaf ear to Ctrl-C, even while they start; leaving the pool ends them.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                pool = stack.enter_context(multiprocessing.get_context("spawn").Pool(jobs))
            finally:
                signal.signal(signal.SIGINT, handler)
            outcomes = pool.imap_unordered(play_deal, range(deals), chunksize=4)
        return list(tqdm(outcomes, total=deals, unit="deal", leave=False, disable=None))


def _as_json(bots: tuple[str, str], rules: Rules, seed: int, summary: Summary) -> str:
    match = {"bots": bots, "variant": rules.game, "players": rules.players, "teams": rules.teams, "seed": seed}
    return json.dumps(match | summary._asdict() | {"thinking": [times._asdict() for times in summary.thinking]})


def _as_text(bots: tuple[str, str], rules: Rules, seed: int, summary: Summary) -> str:
    table = f"{rules.game}, {rules.players} players{' in teams' if rules.teams else ''}"
    lines = [
        f"{bots[0]} against {bots[1]}: {table}, seed {seed}",
        f"deals {summary.deals}: won {summary.wins}, lost {summary.losses}, drawn {summary.draws}",
    ]
    if summary.interval:
        low, high = summary.interval
        lines.append(
            f"share of decided deals: {summary.share:.1%}"
            f" (95% interval {low:.1%} to {high:.1%}; equal bots get {summary.even_share:.1%})"
        )
    lines += [
        f"{name} thinks {times.median * 1000:.1f} ms of CPU at the median, {times.p95 * 1000:.1f} at the 95th"
        f" percentile, {times.worst * 1000:.1f} at worst, over {times.choices} choices"
        for name, times in zip(bots, summary.thinking, strict=True)
    ]
    return "\n".join(lines)
