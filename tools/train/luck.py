"""The luck of a turned card. It averages zero, so taking it out of the results leaves less noise and no bias."""

from collections import Counter

from conquian_game import Deal
from conquian_game.rules.cards import Card, cards_of
from conquian_game.rules.shapes import fitting, near

# What a card may do for the first seat that can use it.
OUT, FITS, MELDS, MELDS_LATE = USES = range(4)


def surprises(before: Deal, after: Deal) -> dict[tuple[int, int], float]:
    """By seat and use: whether the card just turned has it, less the share of the stock that had."""
    position, rules = after.position, after.position.rules
    identical, seats = rules.identical_sets, (position.on_turn, *rules.others(position.on_turn))
    uses: dict[Card, tuple[int, int]] = {}
    last_first = [
        (seat, after.hands[seat], cards_of(position.tables[seat]))
        for seat in reversed(seats if rules.claims or position.opening else seats[:2])
    ]
    for seat, hand, laid in last_first:
        uses |= dict.fromkeys(near(hand + laid, identical), (seat, MELDS_LATE if laid else MELDS))
        uses |= dict.fromkeys(fitting(laid, identical), (seat, FITS))
    for seat, hand, laid in last_first:
        uses |= dict.fromkeys(fitting(hand + laid, identical), (seat, OUT))
    stock = before.stock[-before.position.stock_count :]
    stocked = Counter(uses[card] for card in stock if card in uses)
    return {use: (use == uses.get(position.centre)) - count / len(stock) for use, count in stocked.items()}
