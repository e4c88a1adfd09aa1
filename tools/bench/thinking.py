"""Expert's CPU time at each size of table, the review's, and the memory they take: python -m tools.bench.thinking

Only real choices are timed, on one core. Each table's reviews are of six deals that Easy played against Normal.
"""

import time
from pathlib import Path

from conquian_game import Deal, Move, Rules, make_bot
from conquian_game.bots import report
from conquian_game.bots.arena import play, start, thinking
from conquian_game.bots.review import chances, judge

TABLES = (
    ("mexican", 2, 200),
    ("mexican", 3, 60),
    ("anglo", 2, 60),
    ("navajo", 2, 40),
    ("navajo", 4, 20),
    ("navajo", 7, 14),
    ("paco", 2, 40),
    ("paco", 4, 20),
    ("paco", 12, 12),
)
REVIEWS = 6


def resident() -> str:
    status = Path("/proc/self/status")
    return f"{int(status.read_text().split('VmRSS:')[1].split()[0]) / 1024:.1f}" if status.exists() else ""


def review_seconds(rules: Rules, number: int) -> float:
    """As the review screen asks it of a beginner's deal: each of his choices, 15 other points, and his luck."""
    deal, bots = start(rules, 0, number), (make_bot("easy", 0), make_bot("normal", 0))
    steps: list[tuple[Deal, Move]] = []
    while deal.to_move is not None:
        steps.append((deal, bots[deal.to_move > 0].choose(deal.view(deal.to_move))))
        deal = deal.play(steps[-1][1])
    began = time.process_time()
    for deal, move in steps:
        if deal.view(0).legal_moves()[1:]:
            judge(deal.view(0), move, 0)
    for point in range(15):
        chances(steps[point * len(steps) // 15][0].view(0), 0)
    report.luck(steps[0][0], [move for _, move in steps], 0)
    return time.process_time() - began


def main() -> None:
    print("| game | seats | choices | median ms | 95th percentile | worst | review s: mean | worst | MiB after |")
    print("|---" * 9 + "|")
    for game, players, deals in TABLES:
        rules = Rules.preset(game, players)
        outcomes = [play("expert", "expert", rules, 0, number * players) for number in range(deals)]
        times = thinking(spent for outcome in outcomes for side in outcome.thinking for spent in side)
        reviews = [review_seconds(rules, number) for number in range(REVIEWS)]
        cells = [game, players, times.choices, *(f"{1000 * seconds:.0f}" for seconds in times[1:])]
        cells += [f"{sum(reviews) / REVIEWS:.1f}", f"{max(reviews):.1f}", resident()]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
