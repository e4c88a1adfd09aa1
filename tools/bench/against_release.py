"""Expert against the Expert of another version: python -m tools.bench.against_release FOLDER [--deals N] [--seed N]

FOLDER is a checkout of that version. The game is Mexican for two, with each deck played from both seats.
"""

import argparse
import multiprocessing
import sys
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from conquian_game import Move, Rules, make_bot
from conquian_game.bots import Bot, arena

RULES = Rules.preset("mexican")


@cache
def other_version(folder: Path) -> tuple[ModuleType, Bot]:
    """Both packages have one name, so ours stands aside while the other is imported."""

    def take_out() -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith("conquian_game")}

    ours = take_out()
    sys.path.insert(0, str(folder))
    package = import_module("conquian_game")
    expert = package.make_bot("expert", 0)
    sys.path.remove(str(folder))
    take_out()
    sys.modules.update(ours)
    return package, expert


def play(folder: Path, seed: int, number: int) -> arena.DealPlayed:
    other, their_expert = other_version(folder)
    deck_number, own = divmod(number, 2)
    deck, expert = arena.shuffled(RULES, seed, deck_number), make_bot("expert", 0)
    deal, their_deal = arena.start(RULES, seed, deck_number), other.Deal.start(other.Rules.preset("mexican"), deck)
    while (seat := deal.to_move) is not None:
        move = str(expert.choose(deal.view(seat)) if seat == own else their_expert.choose(their_deal.view(seat)))
        deal, their_deal = deal.play(Move.parse(move)), their_deal.play(other.Move.parse(move))
    return arena.DealPlayed(deal.winner == own, deal.winner is None, ([], []))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if not (args.folder / "conquian_game").is_dir():
        parser.error(f"{args.folder} is not a checkout of Conquian")
    with multiprocessing.Pool(args.jobs) as pool:
        found = arena.summarise(pool.map(partial(play, args.folder, args.seed), range(args.deals), 100), RULES)
    print(f"won {found.wins}, lost {found.losses}, drawn {found.draws}")
    if found.interval:
        print(f"{found.share:.1%} ({found.interval[0]:.1%} to {found.interval[1]:.1%})")


if __name__ == "__main__":
    main()
