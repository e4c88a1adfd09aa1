"""`conquian arena`: measure one bot against another, without a window."""

import argparse
import json
import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from tqdm import tqdm

from conquian_game.bots import BOTS, CHARACTERS
from conquian_game.bots.arena import DealPlayed, Totals, play, summarise
from conquian_game.cli import output
from conquian_game.cli.parser import Parser
from conquian_game.cli.processes import LostProcess, handling, in_processes
from conquian_game.rules.ruleset import GAMES, Rules


def main(argv: list[str]) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        rules = Rules.preset(args.variant, args.players, teams=args.teams, fewest_wins=args.fewest_wins)
    except ValueError as error:
        parser.error(str(error))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    try:
        with handling(signal.SIGTERM, _terminate):
            outcomes = _run(partial(play, args.first, args.second, rules, seed), args.deals, args.jobs)
    except KeyboardInterrupt:
        output.tell("Interrupted.\n")
        return 128 + signal.SIGINT
    except LostProcess:
        return output.fail("one of the arena's processes ended before its deals were played, so there is no result.")
    report = _as_json if args.json else _as_text
    return output.show(report((args.first, args.second), rules, seed, summarise(outcomes, rules)) + "\n")


def _terminate(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # the signal often comes twice: to the process, and to its group
    output.tell("Terminated.\n")
    sys.exit(128 + number)


def _parser() -> Parser:
    parser = Parser(
        prog="conquian arena", description="Play one bot against copies of another, each deck from every seat."
    )
    add = parser.add_argument
    names = *BOTS, *CHARACTERS
    add("first", choices=names, metavar="FIRST", help=f"the bot or character to measure: {', '.join(names)}")
    add("second", choices=names, metavar="SECOND", help="the bot in the other seats")
    add("--deals", type=_positive, default=200, metavar="N", help="deals in all (default: 200)")
    add("--variant", choices=GAMES, default="mexican", help="the game (default: mexican)")
    add("--players", type=_positive, default=2, metavar="N", help="seats at the table (default: 2)")
    add("--teams", action="store_true", help="paco in two teams, one for each bot")
    add("--fewest-wins", action="store_true", help="when the stock runs out, the fewest cards in hand win")
    add("--seed", type=int, metavar="N", help="repeat the match with this seed (default: a new one)")
    add("--jobs", type=_positive, default=1, metavar="N", help="processes, at most one a core (default: 1)")
    add("--json", action="store_true", help="print the result as JSON")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 10**9:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to 999999999, not {text!r}")
    return int(text)


def _run(play_deal: Callable[[int], DealPlayed], deals: int, jobs: int) -> list[DealPlayed]:
    jobs = min(jobs, deals, os.cpu_count() or 1)
    if jobs == 1:
        return _with_progress(map(play_deal, range(deals)), deals)
    with closing(in_processes(play_deal, deals, jobs)) as outcomes:
        return _with_progress(outcomes, deals)


def _with_progress(outcomes: Iterable[DealPlayed], deals: int) -> list[DealPlayed]:
    watched = sys.stderr is not None and sys.stderr.isatty()
    return list(tqdm(outcomes, total=deals, unit="deal", leave=False) if watched else outcomes)


def _as_json(bots: tuple[str, str], rules: Rules, seed: int, summary: Totals) -> str:
    table = {"variant": rules.game, "players": rules.players, "teams": rules.teams, "fewest_wins": rules.fewest_wins}
    match = {"bots": bots, **table, "seed": seed}
    return json.dumps(match | summary._asdict() | {"thinking": [times._asdict() for times in summary.thinking]})


def _as_text(bots: tuple[str, str], rules: Rules, seed: int, summary: Totals) -> str:
    table = f"{rules.game}, {rules.players} players{' in teams' if rules.teams else ''}"
    if rules.fewest_wins:
        table += ", fewest cards wins"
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
    if summary.chips is not None:
        interval = (
            " (95% interval {:+.2f} to {:+.2f})".format(*summary.chips_interval) if summary.chips_interval else ""
        )
        lines.append(f"chips a deal: {summary.chips:+.2f}{interval}")
    lines += [
        f"{name} thinks {times.median * 1000:.1f} ms of CPU at the median, {times.p95 * 1000:.1f} at the 95th"
        f" percentile, {times.worst * 1000:.1f} at worst, over {times.choices} choices"
        for name, times in zip(bots, summary.thinking, strict=True)
    ]
    return "\n".join(lines)
