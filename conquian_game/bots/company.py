"""What kind of players the opponents seem to be, by what they have done in this deal."""

from collections.abc import Iterator

from conquian_game.bots.outlook import Company
from conquian_game.rules.cards import Card, cards_of
from conquian_game.rules.melds import bag_of, fits, lays
from conquian_game.rules.view import View

# Each triple is for a player like greedy, one like Normal and one like Expert. This one is the prior.
AT_FIRST = 0.4, 0.2, 0.4
# How readily each kind of player does these things.
FORCES = 0.01, 1.0, 1.0
REFUSES = 0.01, 1.0, 1.0  # passes a card that fits their table
ALLOWS = 1.0, 0.02, 0.15  # allows a pass that they could have forced
LAYS_MORE = 1.0, 0.5, 0.02  # lays more cards than they must

Odds = tuple[float, float, float]


def company_of(view: View) -> Company:
    naive, plain, expert = AT_FIRST
    for odds in _evidence(view):
        naive, plain, expert = naive * odds[0], plain * odds[1], expert * odds[2]
    total = naive + plain + expert
    return Company(naive / total, plain / total)


def _evidence(view: View) -> Iterator[Odds]:
    rules = view.position.rules
    tables: list[tuple[Card, ...]] = [()] * rules.players
    passer = 0
    for event in view.position.events:
        table = bag_of(tables[event.seat])
        if event.kind == "passed":
            passer = event.seat
        elif event.kind == "took":
            tables[event.seat] = cards_of(event.melds)
        if rules.same_side(view.seat, event.seat):
            continue
        if event.kind == "forced":
            yield FORCES
        elif event.kind == "allowed" and len(tables[passer]) < rules.hand:
            yield ALLOWS
        elif event.kind == "passed" and table and fits(table, event.card, rules.identical_sets):
            yield REFUSES
        elif event.kind == "took" and lays(table, bag_of(event.laid), event.card, rules.identical_sets)[1:]:
            yield LAYS_MORE
