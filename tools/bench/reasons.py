"""How often the coach gives a reason, calls a choice close, or can do neither: python -m tools.bench.reasons

Hints are asked at each real choice of one seat, which plays as Easy and as Expert in alternate deals, against Normal.
Discards are the hints asked after that seat has laid its melds. Reviews are of its choices as Easy that cost enough to
be mistakes, before the slow play-outs that would clear some. `--show` prints each with its position, to be read.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice

from conquian_game import Move, Rules, make_bot
from conquian_game.bots.advice import Advice, Why
from conquian_game.bots.arena import start
from conquian_game.bots.hints import discard_hint, hint
from conquian_game.bots.outlook import EXPERTS
from conquian_game.bots.reasons import compare
from conquian_game.bots.review import SLIGHT, weigh
from conquian_game.rules.melds import in_order
from conquian_game.rules.view import View
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text, reason_text

SEATS = {"mexican": (2, 2, 3), "anglo": (2,), "navajo": (2, 3, 4), "paco": (2, 3, 4)}  # deals take these in turn
NAMES = Names(["Ana", "Beto", "Chela", "Lupe"], "spanish")


def choices(game: str, seed: int, learners: tuple[str, ...]) -> Iterator[tuple[View, Move]]:
    """Yields, without end, each view in which the learner had more than one move, with the move that was made."""
    for number in count():
        rules = Rules.preset(game, SEATS[game][number % len(SEATS[game])])
        deal, own = start(rules, seed, number), number // 6 % rules.players
        learner, others = make_bot(learners[number % len(learners)], number), make_bot("normal", number)
        while (seat := deal.to_move) is not None:
            view = deal.view(seat)
            move = (learner if seat == own else others).choose(view)
            if seat == own and view.legal_moves()[1:]:
                yield view, move
            deal = deal.play(move)


def hints(game: str, seed: int) -> Iterator[tuple[View, Advice, float]]:
    for view, _ in choices(game, seed, ("easy", "expert")):
        began = time.process_time()
        yield view, hint(view, seed), time.process_time() - began


def discards(game: str, seed: int) -> Iterator[tuple[View, Advice, float]]:
    for view, move in choices(game, seed, ("easy", "expert")):
        began = time.process_time()
        if move.kind == "take" and (advice := discard_hint(view, move.melds)).other:
            yield view, advice, time.process_time() - began


def reviews(game: str, seed: int) -> Iterator[tuple[View, Advice, float]]:
    for view, move in choices(game, seed, ("easy",)):
        began = time.process_time()
        if (verdict := weigh(view, move)).cost >= SLIGHT:
            yield view, compare(view, verdict.move, move, EXPERTS), time.process_time() - began


def position_text(view: View) -> str:
    position = view.position
    tables = [" ".join(map("-".join, table)) or "-" for table in position.tables]
    others = "; ".join(f"{NAMES.seats[seat]} {tables[seat]}" for seat in position.rules.others(view.seat))
    own = f"{tables[view.seat]} | {' '.join(in_order(view.hand))} [{position.centre}]"
    return f"{own} {position.phase.value}; {others}; stock {position.stock_count}"


def row(game: str, kind: str, found: Iterable[tuple[View, Advice, float]], show: bool) -> str:
    whys, seconds = Counter[Why](), []
    for view, advice, spent in found:
        whys[advice.fact.why] += 1
        seconds.append(spent)
        if show:
            print(position_text(view), (reason_text if kind == "reviews" else hint_text)(advice, NAMES), sep="\n    ")
    shares = (f"{whys[why] / whys.total():.1%}" for why in (Why.CLOSE, Why.UNEXPLAINED))
    times = (f"{1000 * sorted(seconds)[int(share * len(seconds))]:.0f}" for share in (0.5, 0.95))
    return f"| {' | '.join([game, kind, str(whys.total()), *shares, *times])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(SEATS), help="the games to measure; all four by default")
    parser.add_argument("--hints", type=int, default=1000, help="how many hints, and discards, in each game")
    parser.add_argument("--reviews", type=int, default=300, help="how many costly choices in each game")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    print("| game | advice | count | close | unexplained | median ms | 95th percentile |")
    print("|---" * 7 + "|")
    for game in options.games:
        for source, wanted in (hints, options.hints), (discards, options.hints), (reviews, options.reviews):
            found = islice(source(game, options.seed), max(1, wanted))
            print(row(game, source.__name__, found, options.show), flush=True)


if __name__ == "__main__":
    main()
