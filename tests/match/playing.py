"""Matches to save, and ways to play them."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from itertools import count
from pathlib import Path

from conquian_game import Rules
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.rules.cards import cards_of
from tools.drive.deals import person_called

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "store" / "samples"
RELEASES = sorted((ROOT / "tests" / "store" / "released").iterdir())
ANA, BETO, CHELA = person_called("Ana"), person_called("Beto"), Seat("Chela", "normal")
ASCII_LOCALE = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}


def setup_of(*seats, game="mexican", target=None, **options):
    seats = seats or (ANA, CHELA)
    return Setup(Rules.preset(game, len(seats), **options), seats, target=target)


def step(match, chance=None):
    """Make one of the moves that lay most cards."""
    moves = match.deal.legal_moves()
    if chance:
        chance.shuffle(moves)
    match.play(max(moves, key=lambda move: len(cards_of(move.melds))))
    return match


def begun(setup=None, moves=5):
    match = Match.start(setup or setup_of(), seed=1)
    for _ in range(moves):
        step(match)
    return match


def finish(match, chance=None):
    while match.deal.to_move is not None:
        step(match, chance)
    return match


@cache
def _deck_won_by(rules, winner):
    for seed in count():
        deck = tuple(random.Random(seed).sample(rules.deck, len(rules.deck)))
        if finish(Match(Setup(rules, ()), deck, 0)).deal.winner == winner:
            return deck
    return None


def won_by(winner, setup=None, **fields):
    """A match of one finished deal; a draw if `winner` is None."""
    setup = setup or setup_of()
    return finish(Match(setup, _deck_won_by(setup.rules, winner), 0, **fields))


def failing(code):
    def fail(*args, **options):
        raise OSError(code, os.strerror(code))

    return fail


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


def person_at(store, seat=ANA):
    return store.people.everyone().at(seat)


def profile(store, seat=ANA):
    return person_at(store, seat).profile


def causes(store):
    store.flush()
    return [problem.cause for problem in store.problems]


def python(*args, env=None, **options):
    """Start another Python that can import the game and these tests."""
    env = os.environ | {"PYTHONPATH": str(ROOT)} | (env or {})
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *map(str, args)], env=env, **pipes | options)
