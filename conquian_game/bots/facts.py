"""Facts that favour one move over another. Each follows from the rules and the seat's view, and from nothing else."""

from collections.abc import Iterator
from functools import cached_property

from conquian_game.bots.advice import Evidence, Why
from conquian_game.bots.outs import Holding
from conquian_game.bots.threats import in_line
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.melds import bag_of, fits, in_order, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.shapes import fitting, partners
from conquian_game.rules.stakes import pay_value
from conquian_game.rules.unseen import gift_held, live_cards, suppose
from conquian_game.rules.view import View


class After:
    """An After describes how things stand for the viewing seat after a move."""

    def __init__(self, view: View, move: Move) -> None:
        self.view = view
        self.move = move
        self.live = live_cards(view)
        self.holding = Holding.of(view, move)
        self._outs = self.holding.outs(self.live)
        self.position = suppose(view, self._copies(list(self.live))).play(move).position
        still_there = self.position.stock_count == view.position.stock_count and self.position.to_move is not None
        self.offered = self.position.centre if still_there else ""
        in_turn = in_line(self.position) if self.offered else []
        self.offered_to = [seat for seat in in_turn if not view.position.rules.same_side(seat, view.seat)]
        self.comes_back = move.kind == "allow" and in_turn[:1] == [view.seat]

    def _copies(self, cards: list[Card]) -> tuple[Card, ...]:
        return in_order(card for card in cards for _ in range(self.live[card]))

    def outs(self, size: int = 0) -> tuple[Card, ...]:
        """Returns the live cards that the seat could take and then have at least `size` cards laid."""
        return self._copies([card for card, most in self._outs.items() if most >= size])

    def winners(self) -> tuple[Card, ...]:
        return self.outs(self.position.rules.to_go_out)

    def exposed(self) -> tuple[Card, ...]:
        forcible = self.holding.fitting(self.live) if self.position.rules.forcing else []
        return without(self._copies(forcible), self.winners())

    @cached_property
    def melded(self) -> int:
        hand, laid, identical = self.holding
        tables = [
            table for card in hand for table in lays(bag_of(laid), bag_of(without(hand, [card])), card, identical)
        ]
        return max((len(cards_of(table)) for table in tables), default=len(laid))

    def two_away(self) -> int:
        """Counts the pairs of live cards that go out: the first is taken, costing a discard, and the second wins."""
        hand, laid, identical = self.holding
        pairs = set()
        for first in set(self.outs()).difference(self.winners()):
            own = (*hand, *laid, first)
            tables = lays(bag_of(laid), bag_of(hand), first, identical)
            for discard in {card for table in tables for card in without(own, cards_of(table))}:
                seconds = fitting(without(own, [discard]), identical)
                pairs |= {in_order((first, second)) for second in seconds if self.live[second] > (second == first)}
        return len(pairs)

    def spare(self) -> Card | None:
        hand = self.holding.hand
        for card in hand:
            if self.holding._replace(hand=without(hand, [card])).useless(card, self.live):
                return card
        return None

    def ways_given_up(self) -> int:
        """Counts the melds of three that the card given up could have made with the seat's cards and live ones."""
        own = self.holding.hand + self.holding.laid
        pairs = partners(self.holding.identical)[self.move.card or ""]
        return sum(all(self.live[card] + own.count(card) >= pair.count(card) for card in pair) for pair in pairs)

    def fits(self, seat: int) -> bool:
        return seat in self.offered_to and fits(self.position.table_bags[seat], self.offered, self.holding.identical)

    def puts_out(self) -> int | None:
        return next((seat for seat in self.offered_to if self.fits(seat) and not self.position.hand_count(seat)), None)

    def ways_to_serve(self, seat: int) -> int:
        """Counts the single cards and the pairs that `seat` may hold and could lay the offered card with."""
        if seat not in self.offered_to:
            return 0
        identical, count = self.holding.identical, self.position.hand_count(seat)
        gift = gift_held(self.view) if seat == self.position.rules.next_seat(self.view.seat) else None
        unseen = {card: copies + (card == gift) for card, copies in self.live.items()}
        laid = (*cards_of(self.position.tables[seat]), self.offered)
        singles = {card for card in fitting(laid, identical) if unseen[card] and count}
        pairs = [pair for pair in partners(identical)[self.offered] if count > 1 and singles.isdisjoint(pair)]
        return len(singles) + sum(all(unseen[card] >= pair.count(card) for card in pair) for pair in pairs)


def decisive(better: After, other: After) -> Iterator[Evidence]:
    """Yields the facts about a move that wins or loses the deal at once."""
    view, end = better.view, better.position
    if end.winner is not None and end.rules.same_side(end.winner, view.seat) and other.position.winner is None:
        yield Evidence(Why.GOES_OUT if better.move.melds and not better.move.card else Why.WINS_BY_FEWEST)
    if (seat := other.puts_out()) is not None and better.puts_out() is None:
        yield Evidence(Why.PUTS_OUT, card=other.offered, seat=seat)
    if any(len(cards_of(table)) == end.rules.to_go_out for table in view.lays()):
        yield from _next_in_line(better, other)


def of_the_hand(better: After, other: After) -> Iterator[Evidence]:
    yield from _next_in_line(better, other)
    yield from _more(Why.WINNERS, len(better.winners()), len(other.winners()))
    yield from _more(Why.MELDED, better.melded, other.melded)
    if better.melded >= other.melded or not better.move.card:
        yield from _more(Why.OUTS, len(better.outs()), len(other.outs()))
    sizes = range(better.position.rules.hand, better.melded, -1)
    big = [Evidence(Why.BIG_OUTS, len(better.outs(size)), len(other.outs(size)), size=size) for size in sizes]
    yield from sorted((fact for fact in big if fact.number > fact.other_number), key=_lead, reverse=True)
    yield from _more(Why.TWO_AWAY, better.two_away(), other.two_away())
    if better.move.card and other.move.card:
        for fact in _fewer(Why.WAYS, better.ways_given_up(), other.ways_given_up()):
            yield fact._replace(card=other.move.card, safer=better.move.card)
    yield from _room_to_discard(better, other)


def of_being_forced(better: After, other: After) -> Iterator[Evidence]:
    if other.position.phase is Phase.ASK and other.move.kind == "pass" and better.move.melds:
        yield Evidence(Why.FORCED_ANYWAY)
    yield from _fewer(Why.EXPOSED, len(better.exposed()), len(other.exposed()))
    yield from _room_to_discard(better, other)


def of_the_others(better: After, other: After) -> Iterator[Evidence]:
    position = better.view.position
    if (seat := better.move.seat) is not None:
        if position.hand_count(seat):
            yield Evidence(Why.FORCE_HURTS, seat=seat, size=position.hand_count(seat))
        return
    if (seat := other.move.seat) is not None:
        yield Evidence(Why.FORCE_HELPS, position.laid_count(seat), position.laid_count(seat) + 1, seat=seat)
        return
    for seat in sorted({*better.offered_to, *other.offered_to}, key=position.hand_count):
        if other.fits(seat) and not better.fits(seat):
            yield Evidence(Why.FITS, card=other.offered, seat=seat)
        elif better.fits(seat):
            if not other.fits(seat) and position.rules.forcing and position.hand_count(seat):
                yield Evidence(Why.SETS_UP_FORCE, card=better.offered, seat=seat)
        elif (ways := better.ways_to_serve(seat)) < (other_ways := other.ways_to_serve(seat)):
            yield Evidence(
                Why.MAY_SERVE,
                ways,
                other_ways,
                other.offered,
                seat,
                safer=better.offered if seat in better.offered_to else "",
            )


def of_the_lead(better: After, other: After) -> Iterator[Evidence]:
    if better.position.rules.fewest_wins:
        yield from _fewer(Why.FEWEST, len(better.holding.hand), len(other.holding.hand))


def of_the_pay(better: After, other: After) -> Iterator[Evidence]:
    pay = [sum(map(pay_value, after.holding.hand + after.holding.laid)) for after in (better, other)]
    yield from _more(Why.PAY, *pay)


def _next_in_line(better: After, other: After) -> Iterator[Evidence]:
    if better.comes_back and not other.comes_back and better.view.lays():
        yield Evidence(Why.NEXT_IN_LINE)


def _room_to_discard(better: After, other: After) -> Iterator[Evidence]:
    # A card does not count if it is spare only because the better move gives up the card that it pairs with.
    if (card := better.spare()) and card not in other.holding.hand and not other.spare():
        yield Evidence(Why.SPARE, card=card)
    if better.move.melds and other.move.melds:
        yield from _more(Why.IN_HAND, len(better.holding.hand), len(other.holding.hand))


def _lead(fact: Evidence) -> int:
    return fact.number - fact.other_number


def _more(why: Why, number: int, other_number: int) -> Iterator[Evidence]:
    if number > other_number:
        yield Evidence(why, number, other_number)


def _fewer(why: Why, number: int, other_number: int) -> Iterator[Evidence]:
    if number < other_number:
        yield Evidence(why, number, other_number)
