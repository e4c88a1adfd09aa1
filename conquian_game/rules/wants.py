"""The cards that a seat could take if they came, worked out from what it has seen."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from conquian_game.rules.cards import PACK, Card, cards_of, without
from conquian_game.rules.melds import bag_of, fits, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event
from conquian_game.rules.unseen import gift_held, live_cards
from conquian_game.rules.view import View


def wants(view: View, take: Move | None = None) -> dict[Card, bool]:
    """Returns each card that may still come and could be taken, and whether it would put the seat out.

    With `take`, it is for the cards that the seat has after that move.
    """
    live = live_cards(view)
    gift = gift_held(view)  # the next seat may yet discard it
    return {card: wins for card, wins in usable(view, take).items() if live[card] > 0 or card == gift}


def usable(view: View, take: Move | None = None) -> dict[Card, bool]:
    """Returns the same as `wants`, with the cards that can no longer come, except for the seat's own."""
    rules = view.position.rules
    laid, hand = _cards_after(view, take)
    return _usable(tuple(sorted(laid)), tuple(sorted(hand)), rules.packs, rules.identical_sets)


@lru_cache(maxsize=32)  # a hand sees many cards go by before it changes
def _usable(laid: tuple[Card, ...], hand: tuple[Card, ...], packs: int, identical: bool) -> dict[Card, bool]:
    table, held = bag_of(laid), bag_of(hand)
    return {
        card: fits(table + held, card, identical)
        for card in PACK
        if (laid + hand).count(card) < packs and lays(table, held, card, identical)
    }


def has_answered(events: Sequence[Event], seat: int) -> bool:
    """Returns whether the seat has had the centre card, and passed, forced or discarded it."""
    since = takewhile(lambda event: event.kind not in ("turned", "took"), reversed(events))
    return any(event.seat == seat and event.kind != "allowed" for event in since)


def partners(view: View, card: Card, take: Move | None = None) -> list[Card]:
    """Returns the fewest hand cards that must be laid to take this one, if it can be taken."""
    laid, hand = _cards_after(view, take)
    tables = lays(bag_of(laid), bag_of(hand), card, view.position.rules.identical_sets)
    return sorted(without(cards_of(tables[0]), (*laid, card))) if tables else []


def _cards_after(view: View, take: Move | None) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Returns the seat's laid cards and its hand."""
    if take is None:
        return cards_of(view.table), view.hand
    hand = view.position.hand_after(view.seat, view.hand, take.melds)
    return cards_of(take.melds), without(hand, [take.card] if take.card else [])
