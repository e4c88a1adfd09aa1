"""Where each physical card lies. A card is a token, since codes repeat, and it has a face only while it may be seen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from conquian_game.rules.cards import Card, Table, without
from conquian_game.rules.position import Event, Position
from conquian_game.rules.ruleset import Rules

Token: TypeAlias = int
Melds: TypeAlias = tuple[tuple[Token, ...], ...]


class Handled(NamedTuple):
    """Which tokens a person moved, where identical cards would leave it open."""

    melds: Melds = ()
    card: Token | None = None  # given or discarded


class Tableau:
    """Tokens are numbered as they leave the stock, so that a tableau built again names the same cards."""

    def __init__(self, rules: Rules, dealer: int) -> None:
        self.rules, self.dealer = rules, dealer
        self.stock_count = len(rules.deck)
        self.hands: list[list[Token]] = [[] for _ in range(rules.players)]
        self.tables: list[Melds] = [()] * rules.players
        self.dead: list[Token] = []
        self.aside: dict[int, Token] = {}  # by each seat: its cambio card, or its cut for the deal
        self.received: dict[int, Token] = {}
        self.centre: Token | None = None
        self.forced_on: int | None = None
        self.riffling = False
        self.faces: dict[Token, Card] = {}
        self.events: list[Event] = []

    @classmethod
    def of(cls, position: Position) -> "Tableau":
        """The table at this position, with every hand face down."""
        tableau = cls(position.rules, position.dealer)
        for _ in range(position.rules.players * position.rules.hand):
            tableau.deal()
        for event in position.events:
            tableau.apply(event)
        return tableau

    @property
    def next_dealt(self) -> int:
        return (self.dealer + 1 + sum(map(len, self.hands))) % self.rules.players

    def to_come(self, seat: int) -> int:
        """How many cards this seat has yet to be dealt."""
        return 0 if self.events else self.rules.hand - len(self.hands[seat])

    def cards(self, tokens: Iterable[Token]) -> tuple[Card, ...]:
        return tuple(self.faces[token] for token in tokens)

    def shows_cards(self, seat: int) -> bool:
        return bool(self.tables[seat]) or any(token in self.faces for token in self.hands[seat])

    def deal(self, face: Card | None = None) -> None:
        self.hands[self.next_dealt].append(self._from_stock(face))

    def cut(self, cards: Sequence[Card]) -> None:
        self.aside = {seat: -100 - seat for seat in range(len(cards))}
        self.faces = dict(zip(self.aside.values(), cards, strict=True))

    def show(self, seat: int, hand: Sequence[Card]) -> None:
        """Turn a hand face up, in this order. Cards already showing stay as they are."""
        tokens = self.hands[seat]
        unseen = without(hand, (self.faces[token] for token in tokens if token in self.faces))
        self.faces.update(zip([token for token in tokens if token not in self.faces], unseen, strict=True))

    def cover(self, seat: int) -> None:
        for token in self.hands[seat]:
            self.faces.pop(token, None)

    def find(self, seat: int, card: Card | None) -> Token:
        """The card in a hand; if that is face down, any card will do."""
        hand = self.hands[seat]
        return next((token for token in reversed(hand) if self.faces.get(token) == card), hand[-1])

    def tokens_for(self, table: Table, tokens: Iterable[Token]) -> Melds:
        """The melds of `table`, made of the first of `tokens` that have the right faces."""
        pool = list(tokens)
        return tuple(tuple(pool.pop(self.cards(pool).index(card)) for card in meld) for meld in table)

    def apply(self, event: Event, handled: Handled = Handled()) -> None:  # noqa: B008 - immutable
        seat = event.seat
        self.events.append(event)
        match event.kind:
            case "chose":
                self.aside[seat] = self._from_hand(seat, None, handled.card)
            case "crossed":
                self.received = {self.rules.next_seat(giver): token for giver, token in self.aside.items()}
                self.aside = {}
                for taker, token in self.received.items():
                    self.hands[taker].append(token)
            case "turned":
                self.centre = self._from_stock(event.card)
            case "discarded":
                self.centre = self._from_hand(seat, event.card, handled.card)
            case "forced":
                self.forced_on = event.target
            case "took":
                self._take(event, handled.melds)
            case "died" if self.centre is not None:
                del self.faces[self.centre]
                self.dead.append(self.centre)
                self.centre = None

    def _take(self, event: Event, melds: Melds) -> None:
        seat = event.seat
        if not melds and self.centre is not None:
            laid = [self._from_hand(seat, card, None) for card in event.laid]
            melds = self.tokens_for(event.melds, (*sum(self.tables[seat], ()), self.centre, *laid))
        self.tables[seat], self.centre, self.forced_on = melds, None, None
        self.hands[seat] = [token for token in self.hands[seat] if token not in sum(melds, ())]

    def _from_stock(self, face: Card | None) -> Token:
        token = len(self.rules.deck) - self.stock_count
        self.stock_count -= 1
        if face:
            self.faces[token] = face
        return token

    def _from_hand(self, seat: int, face: Card | None, token: Token | None) -> Token:
        token = self.find(seat, face) if token is None else token
        self.hands[seat].remove(token)
        self.faces.pop(token, None)
        if face:
            self.faces[token] = face
        return token
