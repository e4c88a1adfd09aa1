"""The computer opponents. They see a view, never a deal."""

import random

from conquian_game.rules.moves import Move
from conquian_game.rules.view import View

LEVELS = ("easy", "normal", "expert")
BOTS = ("random", "greedy", *LEVELS)


class Bot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        return view.tidied(self._random.choice(view.legal_moves()))


def make_bot(name: str, seed: int | None = None) -> Bot:
    return Bot(seed)
