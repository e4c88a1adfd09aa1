"""What each player was waiting for at the end of a deal, when every card may be seen, and where those cards were."""

from typing import Literal, NamedTuple

from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import bag_of, lays
from conquian_game.rules.position import EventKind
from conquian_game.rules.shapes import fitting, near

_REFUSALS = ("passed", "declined", "forced")


class Whereabouts(NamedTuple):
    card: Card
    place: Literal["stock", "hand", "table", "dead"]
    at: int = 0  # the depth in the stock, from 1; or the seat whose hand or table holds the card


class Wait(NamedTuple):
    to_go_out: bool  # if not, the cards would only have made a meld
    cards: tuple[Whereabouts, ...]  # nearest first: the stock from the top, then hands, tables and dead cards
    let_go: tuple[Card, ...]  # these would have served, but the seat had each and refused it


def rest_of_the_stock(deal: Deal) -> tuple[Card, ...]:
    return deal.stock[len(deal.stock) - deal.position.stock_count :]


def wait_of(deal: Deal, seat: int) -> Wait:
    identical = deal.position.rules.identical_sets
    hand = deal.hands[seat]
    laid = cards_of(deal.position.tables[seat])
    if winners := _found(deal, seat, fitting(hand + laid, identical)):
        return _without_the_refused(deal, seat, True, winners)
    usable = (card for card in near(hand + laid, identical) if lays(bag_of(laid), bag_of(hand), card, identical))
    return _without_the_refused(deal, seat, False, _found(deal, seat, tuple(usable)))


def _without_the_refused(deal: Deal, seat: int, to_go_out: bool, found: tuple[Whereabouts, ...]) -> Wait:
    refused = _refused(deal, seat)
    waited = tuple(one for one in found if one.card not in refused)
    let_go = [one.card for one in found if one.card in refused]
    if deal.winner is None and not let_go:  # in a drawn deal, any card that was passed over may have been the chance
        let_go = [card for card, how in refused.items() if how != "discarded"]
    return Wait(to_go_out, waited, tuple(let_go))


def _refused(deal: Deal, seat: int) -> dict[Card, EventKind]:
    """Returns the cards that the seat discarded, or passed or forced when it could have taken them, latest first."""
    identical = deal.position.rules.identical_sets
    hand, laid = deal.hands[seat], cards_of(deal.position.tables[seat])
    refused: dict[Card, EventKind] = {}
    taken = set()  # a card that is passed may yet be forced
    for event in reversed(deal.position.events):  # backward, taking each of the seat's moves back
        if event.seat != seat:
            continue
        if event.kind == "discarded":
            hand += (event.card,)
            refused[event.card] = event.kind
        elif event.kind == "took":
            hand, laid = hand + event.laid, without(laid, (event.card, *event.laid))
            taken.add(event.card)
        elif event.kind in _REFUSALS and lays(bag_of(laid), bag_of(hand), event.card, identical):
            refused[event.card] = event.kind
    return {card: how for card, how in refused.items() if how == "discarded" or card not in taken}


def _found(deal: Deal, seat: int, wanted: tuple[Card, ...]) -> tuple[Whereabouts, ...]:
    """Returns where the nearest copy of each wanted card is. A card is left out if the seat has all its copies."""
    position = deal.position
    others = position.rules.others(seat)
    everywhere = [
        *(Whereabouts(card, "stock", depth) for depth, card in enumerate(rest_of_the_stock(deal), 1)),
        *(Whereabouts(card, "hand", other) for other in others for card in deal.hands[other]),
        *(Whereabouts(card, "table", other) for other in others for card in cards_of(position.tables[other])),
        *(Whereabouts(card, "dead") for card in position.dead),
    ]
    nearest: dict[Card, Whereabouts] = {}
    for whereabouts in everywhere:
        if whereabouts.card in wanted:
            nearest.setdefault(whereabouts.card, whereabouts)
    return tuple(nearest.values())
