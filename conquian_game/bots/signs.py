"""Facts about what another player has shown of their hand, which make one card safer to offer than another."""

from collections.abc import Iterator

from conquian_game.bots.advice import Evidence, Why
from conquian_game.bots.after import After
from conquian_game.bots.outlook import Outlook
from conquian_game.bots.reading import related
from conquian_game.rules.cards import Card
from conquian_game.rules.shapes import completions, partners
from conquian_game.rules.unseen import gift_held
from conquian_game.rules.view import View


def of_the_gift(better: After, other: After, seat: int) -> Iterator[Evidence]:
    """Yields that the other move offers `seat` a card that could meld with the one it was given in the cambio."""
    view, thirds = better.view, completions(better.holding.identical)
    gift = gift_held(view)
    if not gift or seat != view.position.rules.next_seat(view.seat) or view.position.hand_count(seat) < 2:
        return

    def serves(after: After) -> bool:
        return seat in after.offered_to and any(after.live[third] for third in thirds.get((gift, after.offered), ()))

    if serves(other) and not serves(better):
        yield Evidence(Why.GIFT, card=other.offered, seat=seat, cards=(gift,))


def of_the_unwanted(better: After, other: After) -> Iterator[Evidence]:
    """Yields the cards that a seat let go, where they make it less likely to meld the card that the better offers."""
    view, identical = better.view, better.holding.identical
    reading, kin, pairs = Outlook(view).reading, related(identical), partners(identical)
    safer, card = better.offered, other.offered
    for seat in better.offered_to:
        if seat not in other.offered_to or better.fits(seat):
            continue
        risk, other_risk = (sum(reading.holds_pair(seat, pair) for pair in pairs[one]) for one in (safer, card))
        signs = {safer, *kin[safer]} - {card, *kin[card]} if risk < other_risk else set()
        for sign in _unwanted(view, seat):
            if sign in signs:
                yield Evidence(Why.SHUNNED, card=card, seat=seat, safer=safer, cards=(sign,))


def _unwanted(view: View, seat: int) -> list[Card]:
    """Returns the cards that `seat` was seen not to want. Those from its own hand tell most, so they come first."""
    events = [event for event in reversed(view.position.events) if event.seat == seat]
    given = [view.got] if view.got and view.position.rules.next_seat(seat) == view.seat else []
    discarded = [event.card for event in events if event.kind == "discarded"]
    return [*given, *discarded, *(event.card for event in events if event.kind in ("passed", "declined"))]
