"""What a seat can deduce about the hidden cards, and a deal that agrees with it."""

from collections.abc import Sequence

from conquian_game.rules.cards import PACK, Card, cards_of
from conquian_game.rules.deal import Deal
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View


def gift_held(view: View) -> Card | None:
    """Returns the card that this seat gave in the cambio, as long as the next seat is known to hold it."""
    if view.gave is None or view.position.phase is Phase.CAMBIO:
        return None
    receiver = view.position.rules.next_seat(view.seat)
    for event in view.position.events:
        if event.seat == receiver and (view.gave in event.laid or (event.kind, event.card) == ("discarded", view.gave)):
            return None
    return view.gave


def live_cards(view: View) -> dict[Card, int]:
    """Returns how many copies of each card may still be in the stock, as far as this seat knows."""
    position = view.position
    live = dict.fromkeys(PACK, position.rules.packs)
    for cards in (view.hand, position.dead, *map(cards_of, position.tables)):
        for card in cards:
            live[card] -= 1
    for known in (position.centre, gift_held(view)):
        if known:
            live[known] -= 1
    return live


def suppose(view: View, hidden: Sequence[Card]) -> Deal:
    """Returns a deal that agrees with `view`. `hidden` fills the other hands in order of play, then the stock.

    A seat that has already chosen in the cambio is assumed to have chosen its first card.
    """
    position, rules = view.position, view.position.rules
    hands = [view.hand] * rules.players
    at = 0
    gift = gift_held(view)
    for seat in rules.others(view.seat):
        known = (gift,) if gift and seat == rules.next_seat(view.seat) else ()
        count = position.hand_count(seat) - len(known)
        hands[seat] = (*hidden[at : at + count], *known)
        at += count
    gifts: list[Card | None] = [None] * rules.players
    if position.phase is Phase.CAMBIO:
        for event in position.events:
            gifts[event.seat] = hands[event.seat][0]
    else:
        gifts[view.seat - 1] = view.got
    gifts[view.seat] = view.gave
    return Deal(position, tuple(hands), tuple(hidden[at:]), tuple(gifts))
