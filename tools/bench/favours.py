"""Which pictures score most against each rival: python -m tools.bench.favours [DEALS]

It prints each rival's line for progress/favours.py, and the best three. Easy and Normal take turns in the person's
seat and play only to win, as someone who accepts the suggested three would. Each deal is then scored in every way.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean

from conquian_game.match.scoring import PICTURES, total
from conquian_game.match.shuffle import roll
from conquian_game.match.visit import BROUGHT, Visit
from conquian_game.progress.road import RIVALS, Rival
from conquian_game.rules.view import View
from tools.bench.visits import match_with, play_deal, player

SHORTLIST = 6  # the best trio is looked for among so many of the best pictures


def study(rival: Rival, deals: int) -> str:
    matches = (match_with(rival, (), roll(0, "favours", rival.picture, number)) for number in range(deals))
    ends = [play_deal(match, player(("easy", "normal")[at % 2], match)) for at, match in enumerate(matches)]

    def points(end: View, *pictures: str) -> int:
        return total(Visit(rival.target, pictures, rival.condition).lines(end))

    def worth(picture: str) -> float:
        """Returns what the picture adds beside two others taken at random, since a doubling depends on them."""
        chance, others = Random(0), [other for other in PICTURES if other != picture]
        pairs = ((end, chance.sample(others, BROUGHT - 1)) for end in ends)
        return fmean(points(end, picture, *pair) - points(end, *pair) for end, pair in pairs)

    worths = {picture: worth(picture) for picture in PICTURES}
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    trios = {trio: fmean(points(end, *trio) for end in ends) for trio in combinations(ranked[:SHORTLIST], BROUGHT)}
    best = max(trios, key=trios.__getitem__)
    return (
        f"{rival.picture} ({rival.character}): {' '.join(ranked[:-BROUGHT])}\n"
        f"  a deal: {' '.join(f'{worths[picture]:.0f}' for picture in ranked)}\n"
        f"  best three: {' '.join(sorted(best))}, {trios[best]:.0f} a deal"
    )


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 800
    with ProcessPoolExecutor() as pool:
        for lines in pool.map(partial(study, deals=deals), RIVALS.values()):
            print(lines, flush=True)


if __name__ == "__main__":
    main()
