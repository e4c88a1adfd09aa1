"""What can be counted after a move, from the rules and the seat's view and from nothing else."""

from collections import Counter
from functools import cached_property

from conquian_game.bots.outs import Holding
from conquian_game.bots.threats import in_line
from conquian_game.rules.cards import Card, Meld, cards_of, without
from conquian_game.rules.melds import bag_of, fits, holds, in_order, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.shapes import completions, fitting, near, partners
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
        if move.kind == "cambio" and move.card:
            self.offered, in_turn = move.card, [view.position.rules.next_seat(view.seat)]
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

    def made(self) -> Meld:
        """Returns the meld that a take puts the centre card in."""
        before = Counter(map(in_order, self.view.table))
        new = Counter(map(in_order, self.view.arranged(self.move.melds))) - before
        return next(meld for meld in new if self.view.position.centre in meld)

    def gives_up_a_loner(self) -> bool:
        """Returns whether the card given up shares no possible meld with any card that the seat keeps."""
        card, pairs = self.move.card, completions(self.holding.identical)
        return bool(card) and not any((card, kept) in pairs for kept in self.holding.hand + self.holding.laid)

    def pairs_split(self) -> list[tuple[Card, Card]]:
        """Returns each card in hand that the card given up went with, and a live card that would have joined them."""
        thirds = completions(self.holding.identical)
        pairs = (
            (kept, third)
            for kept in in_order(self.holding.hand)
            for third in thirds.get((self.move.card or "", kept), ())
        )
        return [(kept, third) for kept, third in pairs if self.live[third]]

    def pairs(self) -> int:
        """Counts the most pairs in hand, no card being in two, that each have a live card to complete them."""
        thirds = completions(self.holding.identical)

        def most(hand: tuple[Card, ...]) -> int:
            if len(hand) < 2:
                return 0
            first, rest = hand[0], hand[1:]
            mates = {card for card in rest if any(self.live[third] for third in thirds.get((first, card), ()))}
            return max([most(rest), *(1 + most(without(rest, [mate])) for mate in mates)])

        return most(self.holding.hand)

    def ways_to_win(self, takes: int) -> int:
        """Counts the sets of so many live cards that go out, taken one after another. Cards not needed are discards."""
        hand, laid, identical = self.holding
        goal = self.position.rules.to_go_out
        reached = {(in_order(laid), in_order(hand), tuple[Card, ...]())}
        for to_come in reversed(range(takes)):
            before, reached = reached, set()
            for table, held, taken in before:
                for card in near(table + held, identical):
                    if self.live[card] <= taken.count(card):
                        continue
                    options = [cards_of(melds) for melds in lays(bag_of(table), bag_of(held), card, identical)]
                    for grown in _least(options, goal - to_come) if to_come else options:
                        if to_come or len(grown) == goal:
                            left = without((*table, card, *held), grown)
                            reached.add((in_order(grown), in_order(left), in_order((*taken, card))))
        return len({taken for _, _, taken in reached})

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

    def _unseen(self, seat: int) -> dict[Card, int]:
        """Returns how many copies of each card `seat` may hold."""
        gift = gift_held(self.view) if seat == self.position.rules.next_seat(self.view.seat) else None
        return {card: copies + (card == gift) for card, copies in self.live.items()}

    def links(self, seat: int) -> list[Card]:
        """Returns the cards that `seat` may hold, any one of which would join the offered card to its melds."""
        if seat not in self.offered_to or not self.position.hand_count(seat):
            return []
        laid, unseen = (*cards_of(self.position.tables[seat]), self.offered), self._unseen(seat)
        return [card for card in fitting(laid, self.holding.identical) if unseen[card]]

    def ways_to_serve(self, seat: int) -> int:
        """Counts the single cards and the pairs that `seat` may hold and could lay the offered card with."""
        if seat not in self.offered_to or self.position.hand_count(seat) < 2:
            return len(self.links(seat))
        singles, unseen = set(self.links(seat)), self._unseen(seat)
        pairs = [pair for pair in partners(self.holding.identical)[self.offered] if singles.isdisjoint(pair)]
        return len(singles) + sum(all(unseen[card] >= pair.count(card) for card in pair) for pair in pairs)


def _least(tables: list[tuple[Card, ...]], most: int) -> list[tuple[Card, ...]]:
    """Returns the tables of at most so many cards that hold no other. Cards that can wait may as well be laid later."""
    bags = {table: bag_of(table) for table in tables if len(table) <= most}
    return [table for table, bag in bags.items() if not any(bag != less and holds(bag, less) for less in bags.values())]
