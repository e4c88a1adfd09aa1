"""The arena, where one bot plays against copies of another, with each deck played from every seat."""

import random
import time
from collections.abc import Iterable
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from conquian_game.bots import make_bot
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.ruleset import Rules
from conquian_game.rules.stakes import Ledger, settle

Z = 1.96  # standard errors in a 95% interval


class DealPlayed(NamedTuple):
    won: bool  # whether the first bot's side won
    drawn: bool
    thinking: tuple[list[float], list[float]]  # CPU seconds per real choice, for the first bot and the second
    chips: int = 0  # chips won by one seat of the first bot
    deck_number: int = 0


class Thinking(NamedTuple):
    choices: int
    median: float
    p95: float
    worst: float


class Totals(NamedTuple):
    deals: int
    wins: int
    losses: int
    draws: int
    share: float | None  # the share of the decided deals that were won; None if there were none
    interval: tuple[float, float] | None
    even_share: float  # the share that equally strong bots would get
    thinking: tuple[Thinking, Thinking]
    chips: float | None  # the mean per deal; None unless the game has pay cards
    chips_interval: tuple[float, float] | None


def shuffled(rules: Rules, seed: int, deck_number: int) -> list[Card]:
    deck = list(rules.deck)
    random.Random(f"deck {seed} {deck_number}").shuffle(deck)
    return deck


def start(rules: Rules, seed: int, deck_number: int) -> Deal:
    return Deal.start(rules, shuffled(rules, seed, deck_number))


def play(first: str, second: str, rules: Rules, seed: int, number: int) -> DealPlayed:
    """Plays the deal with this number and returns its outcome. With teams, the first bot plays its whole side."""
    deck_number, own = divmod(number, rules.players)
    deal = start(rules, seed, deck_number)
    bot_seed = random.Random(f"bots {seed} {number}").getrandbits(64)
    bots = make_bot(first, bot_seed), make_bot(second, bot_seed)
    thinking: tuple[list[float], list[float]] = [], []
    while (seat := deal.to_move) is not None:
        view, side = deal.view(seat), not rules.same_side(own, seat)
        began = time.process_time()
        move = bots[side].choose(view)
        spent = time.process_time() - began
        if view.legal_moves()[1:]:
            thinking[side].append(spent)
        deal = deal.play(move)
    won = deal.winner is not None and rules.same_side(own, deal.winner)
    chips = settle(Ledger((0,) * rules.players), deal.position).chips[own]
    return DealPlayed(won, deal.winner is None, thinking, chips, deck_number)


def summarise(outcomes: list[DealPlayed], rules: Rules) -> Totals:
    wins, draws = sum(outcome.won for outcome in outcomes), sum(outcome.drawn for outcome in outcomes)
    decided = len(outcomes) - draws
    first, second = (thinking(spent for outcome in outcomes for spent in outcome.thinking[side]) for side in (0, 1))
    share, interval = (wins / decided, wilson(wins, decided)) if decided else (None, None)
    even = 1 / (2 if rules.teams else rules.players)
    chips = _chips(outcomes) if rules.stakes == "pay_cards" else (None, None)
    return Totals(len(outcomes), wins, decided - wins, draws, share, interval, even, (first, second), *chips)


def _chips(outcomes: list[DealPlayed]) -> tuple[float, tuple[float, float] | None]:
    """Returns the mean chips and their interval, computed over decks as the deals of one deck are not independent."""
    by_deck: dict[int, list[int]] = {}
    for outcome in outcomes:
        by_deck.setdefault(outcome.deck_number, []).append(outcome.chips)
    mean = fmean(outcome.chips for outcome in outcomes)
    if len(by_deck) < 2:
        return mean, None
    margin = Z * stdev(map(fmean, by_deck.values())) / sqrt(len(by_deck))
    return mean, (mean - margin, mean + margin)


def thinking(seconds: Iterable[float]) -> Thinking:
    times = sorted(seconds)
    return Thinking(len(times), *(times[int(part * (len(times) - 1))] if times else 0.0 for part in (0.5, 0.95, 1)))


def wilson(wins: int, trials: int) -> tuple[float, float]:
    """Returns the 95% Wilson score interval."""
    spread = Z * sqrt(wins * (trials - wins) / trials + Z * Z / 4)
    centre, total = wins + Z * Z / 2, trials + Z * Z
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)
