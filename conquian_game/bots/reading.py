"""Reading the table: where the hidden cards probably are, and how soon each may come."""

from collections.abc import Iterable
from functools import cache
from math import comb
from random import Random

from conquian_game.bots.futures import HORIZONS, Futures, arriving, going_out, shares
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, cards_of, rank
from conquian_game.rules.deal import Deal
from conquian_game.rules.shapes import completions, fitting, partners
from conquian_game.rules.unseen import gift_held, live_cards, suppose
from conquian_game.rules.view import View

# The odds that a player holds a card are multiplied by each of these that applies. They were fitted to Expert's play.
# Where there are two, the first is for a card of another rank and the second for one of the same rank.
BESIDE_GIFT = 0.24, 0.09  # the card is related to the one that the player gave in the cambio
BESIDE_DISCARD = 0.52, 0.4
BESIDE_PASS = 0.78  # the card and one more live card would have melded one that the player passed
WOULD_HAVE_TAKEN = 0.48  # the card and those the player is known to have would have melded one that they passed
FITS = 0.72  # the card fits the player's table
NEARLY_FITS, NEARLY_FITS_LATE = 1.16, 1.72  # the card would fit after one more; late is at most two cards in hand
BESIDE_KEPT = 1.63  # the card is related to this seat's gift; once for each of the first two discards that spared it
PROMISING = 1.02, 1.08, 1.24  # per live meld of three that the card is in: at first, after a discard, and late
HOPELESS = 0.85  # the card is in no live meld of three
LEAST = 0.03  # added to all odds: the player may have another style, so no card is ruled out
PAIR_PASSED = 0.1  # scales the odds of a pair once the player has passed a card that completes it
PAIR_DEAD = 0.15  # scales the odds of a pair once no card that the player can hope for completes it

DISCARDED = 0.012  # the chance, at each offer, that a given card in the previous seat's hand comes as a discard
INTERCEPTED = 0.4  # the chance that a card which fits another's table is taken before it comes


@cache
def related(identical: bool) -> dict[Card, list[Card]]:
    """Returns, for each card, the cards that share a meld of three with it."""
    return {card: sorted({other for pair in pairs for other in pair}) for card, pairs in partners(identical).items()}


class Reading:
    """A Reading is a seat's estimate of the hidden cards. It uses only the view, and holds whatever the seat plays."""

    def __init__(self, view: View) -> None:
        position, rules = view.position, view.position.rules
        self.view = view
        self.live = live_cards(view)
        self.gift = gift_held(view)
        self.next_seat = rules.next_seat(view.seat)
        self._identical = rules.identical_sets
        # Since each seat last took a card: how many cards it has passed, and whether one of them fitted its melds.
        self.drought = [0] * rules.players
        self.refusing = set[int]()
        self.broken: set[int] = set()  # the seats whose last take was forced on them
        self._discards = [0] * rules.players
        self._passed: list[set[Card]] = [set() for _ in range(rules.players)]
        self._comes: dict[tuple[Card, int], Futures] = {}
        self._prospects: dict[Holding, list[float]] = {}
        self._wants: dict[int, dict[Card, float]] = {}
        self._contested: set[Card] = set()
        self._held: dict[int, dict[Card, float]] = {}  # by seat, the chance of holding any one live copy of a card
        odds, stocked = self._recall(), dict.fromkeys(PACK, 1.0)
        melds = {
            card: sum(self._open(first) and self._open(second) for first, second in partners(self._identical)[card])
            for card in PACK
            if self.live[card]
        }
        for seat in rules.others(view.seat):
            self._weigh(seat, odds[seat], melds)
            self._held[seat] = self._spread(odds[seat], self._unknown(seat), 0.85)
            for card, chance in self._held[seat].items():
                stocked[card] *= 1 - chance
        self._stocked = self._spread(stocked, position.stock_count, 1.0)

    def _open(self, card: Card) -> bool:
        """Returns whether the other players may still hope for this card."""
        return bool(self.live[card]) or card in self.view.hand or card in (self.gift, self.view.position.centre)

    def _recall(self) -> list[dict[Card, float]]:
        """Goes through the deal so far, and returns the odds of each card being in each seat's hand."""
        view = self.view
        seats = range(len(self.drought))
        kin = related(self._identical)
        odds, tables = [dict.fromkeys(PACK, 1.0) for _ in seats], [tuple[Card, ...]() for _ in seats]
        forced = None
        for card in kin[view.got] if view.got else ():
            odds[view.seat - 1][card] *= BESIDE_GIFT[rank(card) == rank(view.got or card)]
        for kind, seat, card, target, melds, _ in view.position.events:
            if kind == "forced":
                forced = target
            elif kind == "took":
                (self.broken.add if seat == forced else self.broken.discard)(seat)
                self.refusing.discard(seat)
                tables[seat] = cards_of(melds)
                self.drought[seat] = 0
                forced = None
            elif kind == "discarded":
                self._discards[seat] += 1
                for other in kin[card]:
                    odds[seat][other] *= BESIDE_DISCARD[rank(other) == rank(card)]
            elif kind in ("passed", "declined"):
                self.drought[seat] += 1
                if card in fitting(tables[seat], self._identical):
                    self.refusing.add(seat)
                if seat != view.seat and card not in self._passed[seat]:
                    self._passed[seat].add(card)
                    self._doubt(odds[seat], card, tables[seat], self.gift if seat == self.next_seat else None)
        return odds

    def _weigh(self, seat: int, odds: dict[Card, float], melds: dict[Card, int]) -> None:
        """Adjusts `odds`, as players keep their best cards. `melds` counts each card's live melds of three."""
        position = self.view.position
        laid, late = cards_of(position.tables[seat]), position.hand_count(seat) <= 2
        promising = PROMISING[2 if late else min(1, self._discards[seat])]
        for card, count in melds.items():
            odds[card] *= promising ** min(count, 6) if count else HOPELESS
        fitted = fitting(laid, self._identical)
        self._contested.update(fitted)
        for card in fitted:
            odds[card] *= FITS
        beyond = {far for card in fitted if self._open(card) for far in fitting((*laid, card), self._identical)}
        for card in beyond.difference(fitted):
            odds[card] *= NEARLY_FITS_LATE if late else NEARLY_FITS
        if self.gift and seat == self.next_seat:
            for card in related(self._identical)[self.gift]:
                odds[card] *= BESIDE_KEPT ** min(2, self._discards[seat])

    def _doubt(self, odds: dict[Card, float], passed: Card, laid: tuple[Card, ...], known: Card | None) -> None:
        """Lowers the odds of the cards that would have melded `passed`, since the player did not take it."""
        for pair in partners(self._identical)[passed]:
            for card, other in (pair, pair[::-1]):
                odds[card] *= WOULD_HAVE_TAKEN if other == known else BESIDE_PASS if self.live[other] else 1
        if laid and passed not in fitting(laid, self._identical):
            for card in fitting((*laid, passed), self._identical):
                odds[card] *= WOULD_HAVE_TAKEN

    def _unknown(self, seat: int) -> int:
        return self.view.position.hand_count(seat) - (seat == self.next_seat and bool(self.gift))

    def _spread(self, odds: dict[Card, float], count: int, most: float) -> dict[Card, float]:
        """Returns each live copy's chance of being among `count` cards that are drawn at these odds."""
        scale = count / (sum((LEAST + odds[card]) * copies for card, copies in self.live.items()) or 1)
        return {card: min(most, (LEAST + odd) * scale) for card, odd in odds.items()}

    def holds(self, seat: int, card: Card) -> float:
        """Returns the chance that another seat holds this card."""
        return 1.0 if (seat, card) == (self.next_seat, self.gift) else min(1, self.live[card] * self._held[seat][card])

    def holds_pair(self, seat: int, pair: tuple[Card, Card]) -> float:
        """Returns roughly the chance that another seat holds both of two related cards."""
        waited = self._passed[seat].isdisjoint(completions(self._identical)[pair])
        return self.holds(seat, pair[0]) * self.holds(seat, pair[1]) * (1 if waited else PAIR_PASSED)

    def wants(self, seat: int) -> dict[Card, float]:
        """Returns, for each card, the chance that it completes a pair that another seat is keeping."""
        if seat not in self._wants:
            wanted, total = dict.fromkeys(PACK, 0.0), 1e-9
            holds = {card: self.holds(seat, card) for card in PACK}
            for (first, second), thirds in completions(self._identical).items():
                if first <= second and (odds := holds[first] * holds[second]):
                    odds *= sum(map(self._open, thirds)) or PAIR_DEAD
                    odds *= 1 if self._passed[seat].isdisjoint(thirds) else PAIR_PASSED
                    total += odds
                    for third in thirds:
                        wanted[third] += odds
            self._wants[seat] = {card: odds / total for card, odds in wanted.items()}
        return self._wants[seat]

    def waits(self, seat: int) -> float:
        """Returns the chance that the next card turned completes a pair that `seat` is keeping."""
        stock = max(1, self.view.position.stock_count)
        return sum(share * self.live[card] * self._stocked[card] for card, share in self.wants(seat).items()) / stock

    def rate(self, cards: Iterable[Card]) -> float:
        """Returns the chance that the next card turned is one of `cards`."""
        return sum(self.live[card] * self._stocked[card] for card in cards) / max(1, self.view.position.stock_count)

    def imagine(self, chance: Random) -> Deal:
        """Returns a random deal that agrees with the view. Each hand gets its likelier cards more often."""
        stock, hands = [card for card, copies in self.live.items() for _ in range(copies)], list[Card]()
        for seat, odds in self._held.items():
            for _ in range(self._unknown(seat)):
                hands += chance.choices(stock, [odds[card] for card in stock])
                stock.remove(hands[-1])
        chance.shuffle(stock)
        return suppose(self.view, hands + stock)

    def prospects(self, holding: Holding) -> list[float]:
        """Returns the chance of going out with these cards by each horizon, if nobody does so first."""
        if holding not in self._prospects:
            self._prospects[holding] = shares(going_out(holding, self.view.position.rules.to_go_out, self._coming))
        return self._prospects[holding]

    def _coming(self, card: Card, copies: int) -> Futures:
        """Returns the futures in which at least `copies` copies of the card are offered to this seat."""
        if (card, copies) not in self._comes:
            position = self.view.position
            rules = position.rules
            live = self.live[card]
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
