"""A recorded deal at any of its steps, as a table and in words. Step n is the deal after n moves."""

from collections.abc import Callable, Collection
from dataclasses import replace

from conquian_game.match.match import Match
from conquian_game.match.records import Record
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.position import Event
from conquian_game.table import pacing
from conquian_game.table.tableau import Handled, Tableau
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.i18n import _
from conquian_game.words.review import choice_text

STAND_IN = "normal"  # plays for the other people when a position is tried again
READING = 0.7  # seconds on each step, besides what the table would take to show it


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.deals = record.history()
        self.last = len(record.moves)

    def events(self, step: int) -> tuple[Event, ...]:
        """Returns the events that led to this step from the one before."""
        earlier = len(self.deals[step - 1].position.events) if step else 0
        return self.deals[step].position.events[earlier:]

    def dwell(self, step: int) -> float:
        setup = self.record.setup
        return READING * pacing.briskness(setup) + sum(pacing.after(event, setup) for event in self.events(step))

    def tableau(self, step: int, shown: Collection[int], order: Callable[[Card], int]) -> Tableau:
        """Replays the deal with the `shown` hands face up all along, so that a card keeps its token at each step."""
        record = self.record
        rules = record.setup.rules
        tableau = Tableau.undealt(rules, record.dealer)
        for card in record.deck[: rules.players * rules.hand]:
            tableau = tableau.dealing(card if tableau.next_dealt in shown else None)
        for at in range(step + 1):
            for event in self.events(at):
                tableau = _after(tableau, event, self.deals[at], shown)
        for seat in range(rules.players):
            if tableau.hand_shows(seat):
                tableau = tableau.sorting(seat, order)
        return tableau

    def story(self, step: int, shown: Collection[int], names: Names) -> str:
        lines = [] if step else [self._who_dealt(names)]
        lines += [self._told(event, shown, names) for event in self.events(step) if event.kind != "died"]
        return "\n".join(lines)

    def choice(self, step: int, names: Names) -> str:
        return choice_text(self.record.moves[step], self.events(step + 1)[0], names)

    def practice(self, step: int, person: int) -> Match:
        record = self.record
        seats = tuple(
            seat._replace(level=None if at == person else seat.level or STAND_IN)
            for at, seat in enumerate(record.setup.seats)
        )
        setup = replace(record.setup, seats=seats, target=None)
        return Match(setup, record.deck, record.dealer, record.number, list(record.moves[:step]), practice=True)

    def _who_dealt(self, names: Names) -> str:
        dealer = self.record.dealer
        return _("You dealt.") if dealer == names.you else _("{name} dealt.", name=names.seats[dealer])

    def _told(self, event: Event, shown: Collection[int], names: Names) -> str:
        if event.kind == "chose" and event.seat in shown and (gift := self.deals[-1].gifts[event.seat]):
            if event.seat == names.you:
                return _("You chose the {card} for the cambio.", card=names.card(gift))
            return _("{name} chose the {card} for the cambio.", name=names.seats[event.seat], card=names.card(gift))
        return event_text(event, names)


def _after(tableau: Tableau, event: Event, deal: Deal, shown: Collection[int]) -> Tableau:
    if event.kind == "chose" and event.seat in shown:
        gift = deal.gifts[event.seat]
        token = tableau.find(event.seat, gift)
        return tableau.after(event, Handled(card=token)).with_face(token, gift)
    tableau = tableau.after(event)
    if event.kind == "crossed" or tableau.finished:  # at the end, everyone saw every hand
        for seat, hand in enumerate(deal.hands):
            tableau = tableau.showing(seat, hand) if seat in shown or tableau.finished else tableau.covering(seat)
    return tableau
