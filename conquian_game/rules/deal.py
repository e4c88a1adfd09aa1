"""A deal, from the cambio to going out or tablas."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from conquian_game.rules.cards import Card, cards_of, parse_card, without
from conquian_game.rules.melds import bag_of, in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.position import ASK, CAMBIO, CLAIM, FORCED, OFFER, OVER, Event, Position
from conquian_game.rules.refusals import IllegalMove, move_refusal
from conquian_game.rules.ruleset import Rules
from conquian_game.rules.view import View, legal_moves

T = TypeVar("T")

_event = cache(Event)  # cached, because the events with only a seat and a card are few and often repeated


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """A Deal is one hand of play. It is immutable: `play` returns a new deal. Make one with `Deal.start`."""

    position: Position
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # top first; only the last `position.stock_count` are still there
    gifts: tuple[Card | None, ...]  # what each seat chose in the cambio

    @classmethod
    def start(cls, rules: Rules, deck: Sequence[Card], dealer: int = 0) -> "Deal":
        """Deals out `deck`, a sequence of card codes, top first."""
        if not isinstance(rules, Rules):
            raise ValueError(f"{rules!r} is not a set of rules; make one with Rules.preset")
        try:
            cards = tuple(map(parse_card, deck))
        except TypeError:
            raise ValueError(f"the deck must be a sequence of card codes, not {deck!r}") from None
        seats = rules.players
        if sorted(cards) != sorted(rules.deck):
            have, need = Counter(cards), Counter(rules.deck)
            card = next(iter((need - have) or (have - need)))
            raise ValueError(f"wrong deck: it must hold {need[card]} of each card, but has {have[card]} of {card}")
        if type(dealer) is not int or not 0 <= dealer < seats:
            raise ValueError(f"the dealer must be a seat from 0 to {seats - 1}, not {dealer!r}")
        first, dealt = rules.next_seat(dealer), seats * rules.hand
        hands = tuple(cards[(seat - first) % seats : dealt : seats] for seat in range(seats))
        stock = cards[dealt:]
        position = Position(rules, dealer, CAMBIO, first, first, ((),) * seats, (0,) * seats, len(stock))
        if not rules.cambio:
            position = _turn(position, stock, (), rules.opening_round)
        return cls(position, hands, stock, (None,) * seats)

    @property
    def to_move(self) -> int | None:
        """Returns the seat that decides now, or None when the deal is over."""
        return self.position.to_move

    @property
    def winner(self) -> int | None:
        return self.position.winner

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < len(self.hands):
            raise ValueError(f"there is no seat {seat!r}")
        got = None if self.position.phase is CAMBIO else self.gifts[seat - 1]
        return View(self.position, seat, self.hands[seat], self.gifts[seat], got)

    def view_after_the_cambio(self, seat: int) -> View | None:
        """Returns the seat's view with the cards already swapped, once both it and its giver have chosen."""
        gave, got = self.gifts[seat], self.gifts[seat - 1]
        if self.position.phase is not CAMBIO or not (gave and got):
            return None
        return View(self.position, seat, (*without(self.hands[seat], [gave]), got), gave, got)

    def legal_moves(self) -> list[Move]:
        seat = self.position.to_move
        return [] if seat is None else legal_moves(self.position, self.hands[seat])

    def play(self, move: Move) -> "Deal":
        if not isinstance(move, Move):
            raise ValueError(f"{move!r} is not a Move; read text with Move.parse")
        position = self.position
        seat = position.to_move or 0
        if refusal := move_refusal(position, self.hands[seat], move):
            raise IllegalMove(refusal)
        if move.kind == "cambio":
            return self._give(seat, move.card)
        if move.kind == "take":
            return self._take(seat, move)
        if move.seat is None:
            position = _let_go(position, self.stock, seat)
        else:
            position = position.asking(FORCED, move.seat, move.seat, Event("forced", seat, position.centre, move.seat))
        return Deal(position, self.hands, self.stock, self.gifts)

    def _give(self, seat: int, card: Card | None) -> "Deal":
        position, gifts = self.position, _with(self.gifts, seat, card)
        chose = Event("chose", seat)
        if seat != position.dealer:
            position = position._replace(to_move=position.rules.next_seat(seat), events=(*position.events, chose))
            return Deal(position, self.hands, self.stock, gifts)
        given = [gift for gift in gifts if gift]
        hands = tuple((*without(hand, [given[at]]), given[at - 1]) for at, hand in enumerate(self.hands))
        position = _turn(position, self.stock, (chose, Event("crossed", seat)), position.rules.opening_round)
        return Deal(position, hands, self.stock, gifts)

    def _take(self, seat: int, move: Move) -> "Deal":
        position, melds = self.position, tuple(map(in_order, move.melds))
        cards = cards_of(melds)
        laid = without(cards, (position.centre, *cards_of(position.tables[seat])))
        took = Event("took", seat, position.centre, melds=melds, laid=laid)
        following = position.rules.next_seat(seat)
        position = position._replace(
            tables=_with(position.tables, seat, melds),
            table_bags=_with(position.table_bags, seat, bag_of(cards)),
            phase=OFFER if move.card else OVER,
            to_move=following if move.card else None,
            on_turn=following,
            winner=None if move.card else seat,
            centre=move.card or "",
            source=seat,
            turned=False,
            opening=False,
            events=(*position.events, took, Event("discarded", seat, move.card) if move.card else Event("won", seat)),
        )
        hand = without(self.hands[seat], (*laid, position.centre))
        return Deal(position, _with(self.hands, seat, hand), self.stock, self.gifts)


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _let_go(position: Position, stock: tuple[Card, ...], seat: int) -> Position:
    """Returns the position at the next decision, after `seat` passes or allows a pass."""
    rules = position.rules
    passer = position.on_turn
    card = position.centre
    if position.phase is OFFER:
        event = _event("passed", seat, card)
        to_ask = rules.opponents(passer) if position.forcible(passer) else ()
    elif position.phase is ASK:
        event, opponents = _event("allowed", seat, card), rules.opponents(passer)
        to_ask = opponents[opponents.index(seat) + 1 :]
    else:
        event, to_ask = _event("declined", seat, card), ()
    if to_ask:
        return position.asking(ASK, to_ask[0], passer, event)
    if position.offered_on():
        following = rules.next_seat(passer)
        return position.asking(OFFER, following, following, event)
    if claimers := position.claimers()[position.phase is CLAIM :]:
        return position.asking(CLAIM, claimers[0], passer, event)
    return _turn(position, stock, (event, _event("died", passer, card)), False)


def _turn(position: Position, stock: tuple[Card, ...], before: tuple[Event, ...], opening: bool) -> Position:
    """Returns the position after any centre card dies and the next is turned. An empty stock ends the deal."""
    seat, left = position.on_turn, position.stock_count
    dead = (*position.dead, position.centre) if position.centre else position.dead
    if not left:
        winner = position.winner_by_fewest()
        events = (*position.events, *before, Event("tablas", seat) if winner is None else Event("fewest", winner))
        return position._replace(phase=OVER, to_move=None, centre="", dead=dead, winner=winner, events=events)
    card = stock[-left]
    events = (*position.events, *before, _event("turned", seat, card))
    rules = position.rules
    dealer = position.dealer
    tables = position.tables
    bags = position.table_bags
    return Position(
        rules, dealer, OFFER, seat, seat, tables, bags, left - 1, card, seat, True, opening, dead, None, events
    )
