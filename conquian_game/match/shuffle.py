"""Numbered deals. The number alone gives the deck and the dealer.

Only `Random.random` is used, the one method whose sequence Python promises to keep. (hashlib and secrets would load
OpenSSL, which is four megabytes.)
"""

import random
from collections.abc import Sequence

from conquian_game.rules.cards import Card, without
from conquian_game.rules.ruleset import Rules

NUMBERS = 10**12


def roll(seed: int | None, *purpose: object) -> int:
    """Returns a large random number, fixed by `seed` and `purpose`, or from the system if `seed` is None."""
    chance = random.SystemRandom() if seed is None else random.Random(" ".join(map(str, (seed, *purpose))))
    return int(chance.random() * 2**53)


def deck_of(rules: Rules, number: int) -> tuple[Card, ...]:
    chance = random.Random(f"deck {number}")
    return tuple(sorted(rules.deck, key=lambda card: chance.random()))


def dealer_of(rules: Rules, number: int) -> int:
    return number % rules.players


def deal_number(rules: Rules, dealer: int, seed: int | None, ordinal: int) -> int:
    """Returns the number of a match's next deal, chosen among the numbers that make `dealer` the dealer."""
    return roll(seed, "deal", ordinal) % (NUMBERS // rules.players) * rules.players + dealer


def stacked_deck(rules: Rules, hands: Sequence[Sequence[Card]], stock: Sequence[Card], dealer: int) -> tuple[Card, ...]:
    """Returns a deck that deals these hands, with `stock` on top of the stock. Other cards fill any short hand."""
    rest = list(without(deck_of(rules, 0), [*stock, *(card for hand in hands for card in hand)]))
    full = [[*hand, *(rest.pop() for _ in range(rules.hand - len(hand)))] for hand in hands]
    return (*(full[seat][at] for at in range(rules.hand) for seat in (*rules.others(dealer), dealer)), *stock, *rest)
