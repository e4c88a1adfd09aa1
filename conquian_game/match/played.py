"""What one seat has done in a deal so far, read from its view. The tour's scoring looks at nothing else."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from conquian_game.rules.cards import Card, Meld, Table, cards_of, rank, without
from conquian_game.rules.melds import arrange, bag_of, broken, fits, lays
from conquian_game.rules.position import Event
from conquian_game.rules.view import View


class Played(NamedTuple):
    """Each method returns one group of cards for each time that the thing was done."""

    view: View
    melds: Table  # one way to split the seat's table
    struck: tuple[Card, ...] = ()  # laid cards that count for nothing

    def laid(self, counts: Callable[[Card], bool] = bool) -> list[Meld]:
        return [(card,) for card in cards_of(self.melds) if counts(card) and card not in self.struck]

    def sets(self) -> list[Meld]:
        return [meld for meld in self._counting() if rank(meld[0]) == rank(meld[1])]

    def runs(self, shortest: int) -> list[Meld]:
        return [meld for meld in self._counting() if rank(meld[0]) != rank(meld[1]) and len(meld) >= shortest]

    def stings(self) -> list[Meld]:
        """Returns the cards that the seat forced, and those that it discarded which fitted the next seat's melds."""
        seat, rules = self.view.seat, self.view.position.rules
        found: list[Meld] = []
        theirs = 0
        has_stung = False  # the centre card has, as a discard, so forcing it does not count again
        for event in self.view.position.events:
            if event[:2] == ("took", rules.next_seat(seat)):
                theirs = bag_of(cards_of(event.melds))
            elif event.kind in ("turned", "discarded"):
                has_stung = event[:2] == ("discarded", seat) and fits(theirs, event.card, rules.identical_sets)
                if has_stung:
                    found.append((event.card,))
            elif event[:2] == ("forced", seat) and not has_stung:
                found.append((event.card,))
        return found

    def forces_borne(self) -> list[Meld]:
        return [(event.card,) for event in self.view.position.events if event.target == self.view.seat]

    def takes(self, fewest_from_hand: int = 0) -> list[Meld]:
        return [(take.card, *take.laid) for take in self._own("took") if len(take.laid) >= fewest_from_hand]

    def takes_leaving(self, most: int) -> list[Meld]:
        """Returns the centre card of each take whose discard left at most so many cards in the hand."""
        full = self.view.position.rules.hand
        return [(take.card,) for take in self._own("took") if 0 <= full - len(cards_of(take.melds)) <= most]

    def takes_into_melds(self) -> list[Meld]:
        """Returns each centre card that was melded with a card already laid."""
        return [
            (card,)
            for before, card, after in self._later_takes()
            if any(card in meld and not set(meld).isdisjoint(cards_of(before)) for meld in after)
        ]

    def cortes(self) -> list[Meld]:
        """Returns the centre card of each take that had to break a meld."""
        return [(card,) for before, card, after in self._later_takes() if broken(before, after)]

    def refusals(self) -> list[Meld]:
        """Returns the cards that the seat passed but could have taken."""
        view = self.view
        # Going backwards from the present cards gives the hand and the table at each pass.
        hand, table = bag_of(view.hand), bag_of(cards_of(view.table))
        found: list[Meld] = []
        for event in reversed(self._own("took", "discarded", "passed")):
            if event.kind == "discarded":
                hand += bag_of([event.card])
            elif event.kind == "took":
                hand, table = hand + bag_of(event.laid), table - bag_of((event.card, *event.laid))
            elif lays(table, hand, event.card, view.position.rules.identical_sets):
                found.insert(0, (event.card,))
        return found

    @property
    def is_over(self) -> bool:
        return self.view.position.to_move is None

    @property
    def went_out(self) -> bool:
        return self.view.position.winner == self.view.seat

    def _later_takes(self) -> list[tuple[Table, Card, Table]]:
        """Returns the table before each take but the first, its card, and the table after it, least disturbed."""
        identical = self.view.position.rules.identical_sets
        return [
            (before.melds, take.card, arrange(before.melds, take.melds, identical))
            for before, take in pairwise(self._own("took"))
        ]

    def _counting(self) -> list[Meld]:
        return [meld for meld in self.melds if without(meld, self.struck)]

    def _own(self, *kinds: str) -> list[Event]:
        return [event for event in self.view.position.events if event.seat == self.view.seat and event.kind in kinds]
