"""Are the review's chances honest? python -m tools.bench.calibrate [--deals N] [--variant V] [--players N] [--seed N]

Plays arena deals, asks each seat's chances at every tenth decision, and compares them with how the deals ended.

The positions of one deal are far from independent, so the docs leave out any row with fewer than 500. After changing
`review.TABLAS_ODDS` to suit one seed, measure on another.
"""

import argparse

from tqdm import trange

from conquian_game import Rules, make_bot
from conquian_game.bots import BOTS
from conquian_game.bots.arena import start
from conquian_game.bots.review import Chances, chances

STRIDE = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--variant", default="mexican")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--bot", choices=BOTS, default="expert", help="who plays every seat")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rules, bot = Rules.preset(args.variant, args.players), make_bot(args.bot, args.seed)
    found: list[tuple[Chances, Chances]] = []  # as given, and as it ended
    for number in trange(args.deals, leave=False, disable=None):
        deal, given, step = start(rules, args.seed, number), list[tuple[int, Chances]](), number
        while deal.to_move is not None:
            if (step := step + 1) % STRIDE == 0:
                given += [(seat, chances(deal.view(seat))) for seat in range(rules.players)]
            deal = deal.play(bot.choose(deal.view(deal.to_move)))
        found += [(said, chances(deal.view(seat))) for seat, said in given]
    print("| given about | positions | mean given | won | positions | mean given | tablas |\n" + "|---" * 7 + "|")
    for percent in range(10, 100, 10):
        cells = [f"{percent}%"]
        for outcome in 0, 1:
            pairs = [(said[outcome], end[outcome]) for said, end in found if abs(100 * said[outcome] - percent) < 5]
            means = [f"{sum(column) / len(pairs):.1%}" for column in zip(*pairs, strict=True)]
            cells += [f"{len(pairs):,}", *(means or ["", ""])]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
