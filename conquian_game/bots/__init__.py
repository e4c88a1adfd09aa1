"""The bots that play for the characters. They see a view, never a deal, and keep nothing between decisions."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TypeAlias

from conquian_game.rules.moves import Move
from conquian_game.rules.view import View

LEVELS = ("easy", "normal", "expert")
BOTS = ("random", "greedy", *LEVELS)
# Each character has their own style of play. The weakest comes first.
CHARACTERS = ("memo", "beto", "lalo", "chela", "chuy", "meche", "pancho", "nacho", "lupe", "cuca", "pilar", "tona")

# A policy picks one of two or more legal moves.
Policy: TypeAlias = Callable[[View, list[Move], random.Random], Move]


@dataclass(frozen=True)
class Bot:
    policy: Policy
    seed: int

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise ValueError(f"a bot is given a seat's view, not a {type(view).__name__}; use deal.view(deal.to_move)")
        moves = view.legal_moves()
        if not moves:
            raise ValueError(f"seat {view.seat} has nothing to decide now")
        return view.tidied(self.policy(view, moves, dice(self.seed, view)) if moves[1:] else moves[0])


def make_bot(name: str, seed: int | None = None) -> Bot:
    """Returns the bot with this name from `BOTS` or `CHARACTERS`. The same seed and view always give the same move."""
    if name not in (*BOTS, *CHARACTERS):
        raise ValueError(f"unknown bot {name!r}; choose from {', '.join((*BOTS, *CHARACTERS))}")
    return Bot(_policy(name), random.SystemRandom().getrandbits(64) if seed is None else seed)


def _policy(name: str) -> Policy:
    """Returns the named bot's policy. Its module is imported only now, so that the window starts without it."""
    if name == "random":
        return _any_move
    player = (
        import_module(f"{__name__}.styles").STYLES[name] if name in CHARACTERS else import_module(f"{__name__}.{name}")
    )
    policy: Policy = player.choose
    return policy


def decide(name: str, seed: int | None, view: View) -> Move:
    """Returns the named bot's move. It is a single call so that it can be sent to a worker process."""
    return make_bot(name, seed).choose(view)


def dice(seed: int | None, view: View) -> random.Random:
    """Returns a random generator that differs between positions, but is the same in every process."""
    position = view.position
    return random.Random(f"{seed} {view.seat} {sorted(view.hand)} {position.centre} {len(position.events)}")


def _any_move(view: View, moves: list[Move], chance: random.Random) -> Move:
    return chance.choice(moves)
