"""Where each physical card lies. A card is a token, since codes repeat, and it has a face only while it may be seen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from conquian_game.rules.cards import Card, Table, by_rank, by_suit, place_among, without
from conquian_game.rules.melds import arrange
from conquian_game.rules.position import ENDINGS, Event, Position
from conquian_game.rules.ruleset import Rules

Token: TypeAlias = int
Tokens: TypeAlias = tuple[Token, ...]
Melds: TypeAlias = tuple[Tokens, ...]

SORTS: dict[str, Callable[[Card], int]] = {"suit": by_suit, "rank": by_rank}
FIRST_CUT = -100  # the tokens of cards cut for the deal count down from here, as those cards go back in the pack


class Handled(NamedTuple):
    """A Handled says which tokens a person moved, where identical cards would leave that unclear."""

    melds: Melds = ()
    card: Token | None = None  # the card given or discarded


ANY_TOKENS = Handled()


def tokens_of(melds: Melds) -> Tokens:
    return sum(melds, ())


def leaving_out(tokens: Iterable[Token], unwanted: Sequence[Token | None]) -> Tokens:
    return tuple(token for token in tokens if token not in unwanted)


def tokens_for(table: Table, tokens: Iterable[Token], faces: Mapping[Token, Card]) -> Melds:
    """Returns the melds of `table` as tokens, using the first of `tokens` that have the right faces."""
    pool = list(dict.fromkeys(tokens))

    def first(card: Card) -> Token:
        token = next(token for token in pool if faces[token] == card)
        pool.remove(token)
        return token

    return tuple(tuple(map(first, meld)) for meld in table)


@dataclass(frozen=True)
class Tableau:
    """A Tableau is where each card lies. Tokens are numbered as they leave the stock, so a rebuilt one has the same."""

    rules: Rules
    dealer: int
    hands: tuple[Tokens, ...]
    tables: tuple[Melds, ...]
    drawn: int = 0  # how many cards have left the stock
    centre: Token | None = None
    dead: Tokens = ()
    aside: Mapping[int, Token] = field(default_factory=dict)  # by seat: its cambio card, or its cut for the deal
    received: Mapping[int, Token] = field(default_factory=dict)  # by seat: the card that it got in the cambio
    forced_on: int | None = None
    riffling: bool = False
    raised: bool = False  # the top card of the stock is lifted, still face down
    crossing: bool = False  # the cambio cards are passing each other
    turned_over: Tokens = ()  # the rest of the stock, once the deal is over
    faces: Mapping[Token, Card] = field(default_factory=dict)
    events: tuple[Event, ...] = ()  # the events shown so far

    @classmethod
    def undealt(cls, rules: Rules, dealer: int) -> "Tableau":
        return cls(rules, dealer, hands=((),) * rules.players, tables=((),) * rules.players)

    @classmethod
    def of(cls, position: Position) -> "Tableau":
        """Returns the tableau at this position, with every hand face down."""
        tableau = cls.undealt(position.rules, position.dealer)
        while not tableau.all_dealt:
            tableau = tableau.dealing(None)
        for event in position.events:
            tableau = tableau.after(event)
        return tableau

    @property
    def stock_count(self) -> int:
        return len(self.rules.deck) - self.drawn

    @property
    def all_dealt(self) -> bool:
        return self.drawn >= self.rules.players * self.rules.hand

    @property
    def next_dealt(self) -> int:
        return (self.dealer + 1 + self.drawn) % self.rules.players

    @property
    def finished(self) -> bool:
        """Returns whether the end of the deal has been shown."""
        return bool(self.events) and self.events[-1].kind in ENDINGS

    def to_come(self, seat: int) -> int:
        """Returns how many cards this seat has yet to be dealt."""
        return 0 if self.all_dealt else self.rules.hand - len(self.hands[seat])

    def cards(self, tokens: Iterable[Token]) -> tuple[Card, ...]:
        return tuple(self.faces[token] for token in tokens)

    def hand_shows(self, seat: int) -> bool:
        return any(token in self.faces for token in self.hands[seat])

    def find(self, seat: int, card: Card | None) -> Token:
        """Returns the token of this card in the seat's hand, or the hand's last token if the card is not showing."""
        hand = self.hands[seat]
        return next((token for token in reversed(hand) if self.faces.get(token) == card), hand[-1])

    def with_hand(self, seat: int, hand: Iterable[Token]) -> "Tableau":
        return replace(self, hands=(*self.hands[:seat], tuple(hand), *self.hands[seat + 1 :]))

    def with_melds(self, seat: int, melds: Melds) -> "Tableau":
        """Returns the tableau with `melds` as the seat's table, and their cards gone from its hand and the centre."""
        laid = tokens_of(melds)
        tables = (*self.tables[:seat], melds, *self.tables[seat + 1 :])
        centre = None if self.centre in laid else self.centre
        return replace(self, tables=tables, centre=centre).with_hand(seat, leaving_out(self.hands[seat], laid))

    def with_face(self, token: Token, face: Card | None) -> "Tableau":
        """Returns the tableau with this face on the token. With None, the card is turned face down."""
        faces = dict(self.faces)
        if face:
            faces[token] = face
        else:
            faces.pop(token, None)
        return replace(self, faces=faces)

    def sorting(self, seat: int, order: Callable[[Card], int]) -> "Tableau":
        return self.with_hand(seat, sorted(self.hands[seat], key=lambda token: order(self.faces[token])))

    def placing_the_last(self, seat: int) -> "Tableau":
        """Returns the tableau with the last card of a face-up hand moved to its place, if the rest are sorted."""
        *rest, last = self.hands[seat]
        rest.insert(place_among(self.cards(rest), self.faces[last]), last)
        return self.with_hand(seat, rest)

    def dealing(self, face: Card | None) -> "Tableau":
        seat = self.next_dealt
        token, tableau = self._from_stock(face)
        return tableau.with_hand(seat, (*self.hands[seat], token))

    def cutting(self, cards: Sequence[Card]) -> "Tableau":
        aside = {seat: FIRST_CUT - seat for seat in range(len(cards))}
        return replace(self, aside=aside, faces=dict(zip(aside.values(), cards, strict=True)))

    def showing(self, seat: int, hand: Sequence[Card]) -> "Tableau":
        """Returns the tableau with a hand face up, in this order. Cards already showing stay as they are."""
        face_down = [token for token in self.hands[seat] if token not in self.faces]
        unseen = without(hand, self.cards(leaving_out(self.hands[seat], face_down)))
        return replace(self, faces={**self.faces, **dict(zip(face_down, unseen, strict=True))})

    def turning_over(self, stock: Sequence[Card]) -> "Tableau":
        faces = dict(enumerate(stock, self.drawn))
        return replace(self, turned_over=tuple(faces), faces={**self.faces, **faces})

    def landing(self) -> "Tableau":
        """Returns the tableau with any forced card lying where it fits, though its new owner has yet to discard."""
        if self.forced_on is None or self.centre is None:
            return self
        melds = self.tables[self.forced_on]
        tokens = (*tokens_of(melds), self.centre)
        table = arrange(tuple(map(self.cards, melds)), (self.cards(tokens),), self.rules.identical_sets)
        return self.with_melds(self.forced_on, tokens_for(table, tokens, self.faces))

    def handing_over(self, seat: int, card: Card | None) -> "Tableau":
        """Returns the tableau with the cambio card that is meant for this seat already in its hand, face up."""
        aside = dict(self.aside)
        token = aside.pop(self.rules.others(seat)[-1])
        tableau = replace(self.with_face(token, card), aside=aside)
        return tableau.with_hand(seat, (*self.hands[seat], token)).placing_the_last(seat)

    def covering(self, seat: int) -> "Tableau":
        hand = self.hands[seat]
        return replace(self, faces={token: face for token, face in self.faces.items() if token not in hand})

    def after(self, event: Event, handled: Handled = ANY_TOKENS) -> "Tableau":
        tableau = replace(self, events=(*self.events, event), raised=False)
        match event.kind:
            case "chose":
                token, tableau = tableau._from_hand(event.seat, None, handled.card)
                return replace(tableau, aside={**self.aside, event.seat: token})
            case "crossed":
                return tableau._crossed()
            case "turned":
                token, tableau = tableau._from_stock(event.card)
                return replace(tableau, centre=token)
            case "discarded":
                token, tableau = tableau._from_hand(event.seat, event.card, handled.card)
                return replace(tableau, centre=token)
            case "forced":
                return replace(tableau, forced_on=event.target)
            case "took":
                return tableau._taken(event, handled.melds)
            case "died" if self.centre is not None:
                return replace(tableau.with_face(self.centre, None), dead=(*self.dead, self.centre), centre=None)
        return tableau

    def _crossed(self) -> "Tableau":
        received = {self.rules.next_seat(giver): token for giver, token in self.aside.items()}
        hands = tuple((*hand, received[seat]) for seat, hand in enumerate(self.hands))
        return replace(self, hands=hands, received=received, aside={}, crossing=False)

    def _taken(self, event: Event, melds: Melds) -> "Tableau":
        tableau = self
        if not melds and self.centre is not None:
            pool = [*tokens_of(self.tables[event.seat]), self.centre]
            for card in event.laid:
                token, tableau = tableau._from_hand(event.seat, card, None)
                pool.append(token)
            melds = tokens_for(event.melds, pool, tableau.faces)
        return replace(tableau.with_melds(event.seat, melds), forced_on=None)

    def _from_stock(self, face: Card | None) -> tuple[Token, "Tableau"]:
        token = self.drawn
        return token, replace(self.with_face(token, face), drawn=self.drawn + 1)

    def _from_hand(self, seat: int, face: Card | None, token: Token | None) -> tuple[Token, "Tableau"]:
        if token is None:
            token = self.find(seat, face)
        return token, self.with_hand(seat, leaving_out(self.hands[seat], [token])).with_face(token, face)
