"""Reading the table: where the hidden cards probably are, and how soon each may come."""

from collections.abc import Iterable
from functools import cache
from math import comb
from random import Random

from conquian_game.bots.futures import HORIZONS, Futures, arriving, going_out, shares
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, cards_of
from conquian_game.rules.deal import Deal
from conquian_game.rules.position import Phase
from conquian_game.rules.shapes import partners
from conquian_game.rules.unseen import gift_held, live_cards, suppose
from conquian_game.rules.view import View

# How much less likely a player is to hold a card, for each related card that he let go, or if it fits his table.
DOUBT = {"passed": 0.78, "declined": 0.78, "discarded": 0.45, "gave": 0.2, "fits": 0.5}
LEAST = 0.04  # he may be playing in some other way, so no card is ruled out
DISCARDED = 0.012  # the chance, at each offer, that a given card in the previous seat's hand comes as a discard
INTERCEPTED = 0.4  # the chance that a card which fits another's table is taken before it comes


@cache
def related(identical: bool) -> dict[Card, set[Card]]:
    """For each card, those that share a meld of three with it."""
    return {card: {other for pair in pairs for other in pair} for card, pairs in partners(identical).items()}


class Reading:
    """All of it follows from the view, and none of it changes with the seat's own move."""

    def __init__(self, view: View) -> None:
        position, rules = view.position, view.position.rules
        self.view, self.live, self.gift = view, live_cards(view), gift_held(view)
        self.next_seat = rules.next_seat(view.seat)
        self.broken: set[int] = set()  # the seats whose last take was forced on them
        self.refusing: set[int] = set()  # those who have passed a card that fitted them since they last took one
        self.drought = [0] * rules.players  # the cards that each seat has passed since it last took one
        self._fitting: dict[tuple[Card, ...], list[Card]] = {}
        self._comes: dict[tuple[Card, int], Futures] = {}
        self._prospects: dict[Holding, list[float]] = {}
        self._contested: set[Card] = set()
        self._held: dict[int, dict[Card, float]] = {}  # by seat, the chance that he holds any one live copy
        self._unknown: dict[int, int] = {}  # by seat, how many of his cards are not known
        doubts, stocked = self._recall(), dict.fromkeys(PACK, 1.0)
        for seat in rules.others(view.seat):
            for card in self.fitting(cards_of(position.tables[seat])):
                doubts[seat][card] *= DOUBT["fits"]
                self._contested.add(card)
            unknown = self._unknown[seat] = position.hand_count(seat) - (seat == self.next_seat and bool(self.gift))
            self._held[seat] = self._spread(
                {card: LEAST + doubt for card, doubt in doubts[seat].items()}, unknown, 0.85
            )
            for card, chance in self._held[seat].items():
                stocked[card] *= 1 - chance
        self._stocked = self._spread(stocked, position.stock_count, 1.0)

    def _recall(self) -> list[dict[Card, float]]:
        """Go through the deal so far, and return how plausible each card remains in each seat's hand."""
        position, rules, forced, passer = self.view.position, self.view.position.rules, None, 0
        doubts = [dict.fromkeys(PACK, 1.0) for _ in range(rules.players)]
        kin = related(rules.identical_sets)
        for card in kin[self.view.got] if self.view.got else ():
            doubts[self.view.seat - 1][card] *= DOUBT["gave"]
        for kind, seat, card, target, *_ in position.events:
            if kind == "forced":
                forced = target
            elif kind == "allowed":
                self.refusing.add(passer)
            elif kind == "took":
                (self.broken.add if seat == forced else self.broken.discard)(seat)
                self.refusing.discard(seat)
                self.drought[seat], forced = 0, None
            elif kind in DOUBT:
                passer = seat
                self.drought[seat] += 1
                for other in kin[card]:
                    doubts[seat][other] *= DOUBT[kind]
        if position.phase is Phase.ASK:
            self.refusing.add(position.on_turn)
        return doubts

    def _spread(self, odds: dict[Card, float], count: int, most: float) -> dict[Card, float]:
        """Each live copy's chance of being among `count` cards that are drawn at these odds."""
        scale = count / (sum(odds[card] * copies for card, copies in self.live.items()) or 1)
        return {card: min(most, odd * scale) for card, odd in odds.items()}

    def fitting(self, laid: tuple[Card, ...]) -> list[Card]:
        """The cards, live or not, that fit such a table."""
        if laid not in self._fitting:
            table = Holding((), laid, self.view.position.rules.identical_sets)
            self._fitting[laid] = table.fitting(dict.fromkeys(PACK, 1))
        return self._fitting[laid]

    def holds(self, seat: int, card: Card) -> float:
        """The chance that another seat holds this card."""
        return 1.0 if (seat, card) == (self.next_seat, self.gift) else min(1, self.live[card] * self._held[seat][card])

    def rate(self, cards: Iterable[Card]) -> float:
        """The chance that the next card turned is one of these."""
        return sum(self.live[card] * self._stocked[card] for card in cards) / max(1, self.view.position.stock_count)

    def imagine(self, chance: Random) -> Deal:
        """A deal that agrees with the view, with likely cards more often in each hand."""
        stock, hands = [card for card, copies in self.live.items() for _ in range(copies)], list[Card]()
        for seat, odds in self._held.items():
            for _ in range(self._unknown[seat]):
                hands += chance.choices(stock, [odds[card] for card in stock])
                stock.remove(hands[-1])
        chance.shuffle(stock)
        return suppose(self.view, hands + stock)

    def prospects(self, holding: Holding) -> list[float]:
        """The chance of going out with these cards by each horizon, if nobody does so first."""
        if holding not in self._prospects:
            self._prospects[holding] = shares(going_out(holding, self.view.position.rules.to_go_out, self._coming))
        return self._prospects[holding]

    def _coming(self, card: Card, copies: int) -> Futures:
        """The futures in which at least so many copies of the card are offered to this seat."""
        if (card, copies) not in self._comes:
            position, rules, live = self.view.position, self.view.position.rules, self.live[card]
            each = self._stocked[card] / max(1, position.stock_count) * (1 - INTERCEPTED * (card in self._contested))
            each += DISCARDED * self._held[(self.view.seat - 1) % rules.players][card]
            if card == self.gift and not live and rules.players == 2:
                live, each = 1, 2 * DISCARDED  # what is no use to one player is seldom of use to the other
            # Without claims, a seat is offered only what it or the seat before it turns.
            offers = position.stock_count * (1 if rules.claims else 2 / rules.players)
            chances = [_at_least(copies, live, min(1.0, min(horizon, offers) * each)) for horizon in HORIZONS]
            self._comes[card, copies] = arriving(card, chances) if live else 0
        return self._comes[card, copies]


def _at_least(wanted: int, copies: int, each: float) -> float:
    if wanted == 1:
        return 1 - (1 - each) ** copies
    return sum(comb(copies, n) * each**n * (1 - each) ** (copies - n) for n in range(wanted, copies + 1))
