"""Numbered deals. The number alone gives the deck and the dealer, on every Python version."""

import hashlib
import secrets
from collections.abc import Sequence

from conquian_game.rules.cards import Card, without
from conquian_game.rules.ruleset import Rules

NUMBERS = 10**12


def draw(seed: int | None, *purpose: object) -> int:
    """A large random number: the system's without a seed, else fixed by the seed and what it is for."""
    if seed is None:
        return secrets.randbits(64)
    return int.from_bytes(hashlib.sha256(" ".join(map(str, (seed, *purpose))).encode()).digest()[:8])


def deck_of(rules: Rules, number: int) -> tuple[Card, ...]:
    cards = rules.deck
    return tuple(cards[at] for at in sorted(range(len(cards)), key=lambda at: draw(number, "card", at)))


def dealer_of(rules: Rules, number: int) -> int:
    return number % rules.players


def deal_number(rules: Rules, dealer: int, seed: int | None, ordinal: int) -> int:
    """The number of a match's next deal, among those that this seat deals."""
    return draw(seed, "deal", ordinal) % (NUMBERS // rules.players) * rules.players + dealer


def stacked_deck(rules: Rules, hands: Sequence[Sequence[Card]], stock: Sequence[Card], dealer: int) -> tuple[Card, ...]:
    """A deck that deals each seat these cards, with `stock` on top of the rest, which also fills short hands."""
    rest = list(without(deck_of(rules, 0), [*stock, *(card for hand in hands for card in hand)]))
    full = [[*hand, *(rest.pop() for _ in range(rules.hand - len(hand)))] for hand in hands]
    return (*(full[seat][at] for at in range(rules.hand) for seat in (*rules.others(dealer), dealer)), *stock, *rest)
