"""Runs a match at the table: plays each move, shows what it caused a beat at a time, and knows who decides next."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from conquian_game.match.match import Match
from conquian_game.match.settings import Settings
from conquian_game.match.thinker import Thinker
from conquian_game.rules.cards import Card, by_rank, by_suit, without
from conquian_game.rules.melds import broken
from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import Event, Phase, Position
from conquian_game.rules.view import View
from conquian_game.ui.table import pacing
from conquian_game.ui.table.company import Company
from conquian_game.ui.table.lookahead import Lookahead
from conquian_game.ui.table.tableau import Handled, Tableau

SORTS: dict[str, Callable[[Card], int]] = {"suit": by_suit, "rank": by_rank}


class Cue(NamedTuple):
    """Something to be heard or celebrated: an event's kind, or "shuffle", "dealt", "corte" or "decide"."""

    kind: str
    seat: int = 0


class Director:
    def __init__(
        self,
        match: Match,
        thinker: Thinker,
        settings: Callable[[], Settings],
        save: Callable[[Match], None],
        fresh: bool,
    ) -> None:
        self.match, self._thinker, self.settings, self._save = match, thinker, settings, save
        self.company = Company(match.setup)
        self.cues: list[Cue] = []
        self.moment = 0  # counts every change in what is being asked of the people
        self.dealing = self.finished = False
        self._beats: deque[tuple[Callable[[], object], float]] = deque()
        self._wait = self._paused = 0.0
        self._settled = False
        self._mover: int | None = None
        self._lookahead = self.look_ahead()
        if fresh:
            self._deal_out()
        else:
            self._set_out()

    @property
    def position(self) -> Position:
        return self.match.deal.position

    @property
    def busy(self) -> bool:
        """The table is still showing the last move."""
        return not self._settled

    @property
    def decider(self) -> int | None:
        """The person whom the table is waiting for."""
        seat = self.position.to_move
        return seat if seat in self.company.people and not self.busy and not self._automatic() else None

    @property
    def view(self) -> View | None:
        """What the bottom seat knows, but nothing while his hand is covered."""
        viewer = self.company.viewer
        return self.match.deal.view(viewer) if self.company.shows(viewer) else None

    @property
    def waiting(self) -> bool:
        """Nothing will happen until a person acts."""
        if self.finished and not self.busy:
            return bool(self.company.people) or self.match.over
        return self.decider is not None

    def look_ahead(self) -> Lookahead:
        return Lookahead(self.match, self._thinker)

    def update(self, seconds: float) -> None:
        self._lookahead.think()
        if self.busy:
            self._wait -= seconds
            self._run_beats()
        elif not self.waiting:
            self._paused += seconds
            self._play_unasked()

    def skip(self) -> bool:
        """Show the rest of the last move at once. A computer's pause is kept: it hides how long it thought."""
        if not self.busy:
            return False
        heard = len(self.cues)
        self._wait = -1000
        self._run_beats()
        self.cues[heard:] = [cue for cue in self.cues[heard:] if cue.kind not in ("shuffle", "dealt")]
        return True

    def play(self, move: Move, handled: Handled | None = None) -> None:
        before, tableau, company = self.position, self.tableau, self.company
        seat = self._mover = before.to_move or 0
        if move.kind == "cambio" and handled is None:
            handled = Handled(card=tableau.find(seat, move.card))
        self.match.play(move)
        if handled and company.shows(seat):
            used = (*sum(handled.melds, ()), handled.card)
            self.match.orders[seat] = tableau.cards(token for token in tableau.hands[seat] if token not in used)
        self.save()
        after = self.position
        if seat in company.people:
            self._lookahead = self.look_ahead()
        if after.phase is not before.phase:
            company.waived, company.claimant = set(), None
        events = list(after.events[len(before.events) :])
        while events and events[0].kind in ("chose", "took", "discarded"):
            self._queue(events.pop(0), before, handled)
        if after.to_move not in (company.viewer, None) or before.phase is Phase.CAMBIO:
            last, hold = self._beats.pop() if self._beats else (lambda: None, 0)
            self._beats.extend([(last, 0), (self.cover, hold)])  # as soon as his own cards are down
        for event in events:
            self._queue(event, before, None)
        self._start()

    def let_go(self, seats: list[int]) -> None:
        """These people do not want to force or claim the card. Each says so when his turn comes."""
        self.company.waived.update(seats)
        if self.company.viewer in seats:
            self.cover()
        self._start()

    def claim(self) -> None:
        """The bottom seat wants the card, but those before him may still have it."""
        self.company.claimant = self.company.viewer
        self.cover()

    def uncover(self, seat: int) -> None:
        self.cover()
        self.company.viewer, self.company.uncovered = seat, True
        self._show_hands()

    def cover(self) -> None:
        if self.company.covering and not self.finished:
            self.company.uncovered = False
            self.tableau.cover(self.company.viewer)
        self.moment += 1

    def remember_order(self) -> None:
        seat = self.company.viewer
        self.match.orders[seat] = self.tableau.cards(self.tableau.hands[seat])
        self.save()

    def next_deal(self) -> None:
        self.match.next_deal()
        self._lookahead = self.look_ahead()
        self._deal_out()

    def take_back(self) -> None:
        self.close()
        self.match.take_back()
        self.save()
        self._lookahead = self.look_ahead()
        self._set_out()

    def save(self) -> None:
        self._save(self.match)

    def close(self) -> None:
        self._lookahead.cancel()

    def _automatic(self) -> tuple[Move, float] | None:
        """The answer that a person has given already, or need not be asked for, and the pause before it."""
        position, company = self.position, self.company
        if position.to_move in company.waived:
            return ALLOW if position.phase is Phase.ASK else PASS, 0
        if company.people != [position.to_move]:
            return None
        claim = position.phase is Phase.CLAIM
        if (claim or self.settings().auto_pass) and self.match.deal.legal_moves() == [PASS]:
            return PASS, pacing.before_computer(position, self.match.setup) if claim else pacing.AUTO_PASS
        return None

    def _play_unasked(self) -> None:
        if self.finished:
            if self._paused >= pacing.BETWEEN_DEALS:
                self.next_deal()
        elif automatic := self._automatic():
            if self._paused >= automatic[1]:
                self.play(automatic[0])
        elif self._lookahead.moves and self._paused >= pacing.before_computer(self.position, self.match.setup):
            self.play(self._lookahead.moves.popleft())

    def _deal_out(self) -> None:
        match, rules, beats = self.match, self.match.rules, self._beats
        for seat in self.company.people:
            match.orders.setdefault(seat, tuple(sorted(match.deal.hands[seat], key=SORTS[self.settings().sort])))
        match.helped |= match.setup.open_hands
        self.save()
        self.tableau = tableau = Tableau(rules, match.dealer)
        self.dealing, self.finished, self.company.uncovered = True, False, False
        beats.append((lambda: None, pacing.GATHER))
        for cards in match.cuts:
            beats.extend([(partial(tableau.cut, cards), pacing.CUT), (partial(tableau.cut, ()), pacing.GATHER)])
        beats.append((lambda: self.cues.append(Cue("shuffle")), 0))
        beats.extend((partial(setattr, tableau, "riffling", on), pacing.RIFFLE) for on in (True, False) * 2)
        cards_dealt = rules.players * rules.hand
        beats.extend([(self._deal_card, min(0.085, 2 / cards_dealt))] * cards_dealt)
        beats.extend([(lambda: None, pacing.DEALT), (partial(setattr, self, "dealing", False), 0)])
        for event in self.position.events:
            self._queue(event, self.position, None)
        self._start()

    def _deal_card(self) -> None:
        seat = self.tableau.next_dealt
        self.tableau.deal(self._hand(seat)[len(self.tableau.hands[seat])] if self.company.shows(seat) else None)
        self.cues.append(Cue("dealt", seat))

    def _set_out(self) -> None:
        """Put the deal on the table as it stands."""
        self.tableau = Tableau.of(self.position)
        self.dealing, self.finished = False, self.position.to_move is None
        self.company.waived.clear()
        self._show_hands()
        self._beats.clear()
        self._beats.append((lambda: None, pacing.DEALT))
        self._start()

    def _queue(self, event: Event, before: Position, handled: Handled | None) -> None:
        corte = event.kind == "took" and broken(before.tables[event.seat], event.melds) > 0
        hold = pacing.after(event, self.match.setup) + pacing.CORTE * corte
        laid_by_hand = handled is not None and event.kind == "took"
        self._beats.append((partial(self._show, event, handled or Handled(), corte), 0 if laid_by_hand else hold))

    def _show(self, event: Event, handled: Handled, corte: bool) -> None:
        self.tableau.apply(event, handled)
        self.finished = event.kind in ("won", "tablas")
        if self.finished or event.kind == "crossed":
            self._show_hands()
        self.cues.append(Cue("corte" if corte else event.kind, event.seat if event.target is None else event.target))

    def _show_hands(self) -> None:
        for seat in range(self.match.rules.players):
            if self.finished or self.company.shows(seat):
                self.tableau.show(seat, self._hand(seat))

    def _hand(self, seat: int) -> tuple[Card, ...]:
        held = self.match.held(seat)
        hand = held if seat in self.company.people else sorted(held, key=by_suit)
        gave = self.match.deal.view(seat).gave
        return without(hand, [gave] if gave and self.position.phase is Phase.CAMBIO else [])

    def _start(self) -> None:
        self.moment += 1
        self._settled, self._wait, self._paused = False, 0, 0
        self._run_beats()

    def _run_beats(self) -> None:
        while self._wait <= 0 and self._beats:
            beat, hold = self._beats.popleft()
            beat()
            self._wait += hold
        if self._wait <= 0:
            self._settled = True
            self.moment += 1
            if (seat := self.decider) is not None:
                self._turn_to(seat)

    def _turn_to(self, seat: int) -> None:
        """The table turns to whoever decides, but stays put for a prompt that several share."""
        company = self.company
        if seat != company.viewer and not (company.covering and len(company.asked(self.position)) > 1):
            self.cover()
            company.viewer = seat
        if seat != self._mover:  # the chime is for a decision that comes round, not for one that stays
            self.cues.append(Cue("decide", seat))
