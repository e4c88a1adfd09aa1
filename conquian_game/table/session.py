"""A match at the table. Only this holds the `Match`, and carries out what `step` asks for."""

from collections.abc import Callable
from dataclasses import replace

from conquian_game.bots.advice import Advice
from conquian_game.bots.hints import discard_hint, hint
from conquian_game.match.job import Job
from conquian_game.match.match import Match
from conquian_game.match.records import Record
from conquian_game.match.shuffle import roll
from conquian_game.match.thinker import Thinker
from conquian_game.rules.moves import PASS
from conquian_game.settings import Settings
from conquian_game.table.describe import describe
from conquian_game.table.description import Description
from conquian_game.table.effects import FindHint, ForWindow, PlayMove, Request, Rewind, Said, Save, Think
from conquian_game.table.intents import Intent
from conquian_game.table.news import Hinted, News, Planned, SetOut, Tick
from conquian_game.table.planner import Planner
from conquian_game.table.stages import Hinting
from conquian_game.table.state import Mode, Outcome, State
from conquian_game.table.step import start, step

AHEAD = 40  # the most moves that are planned before they are shown


class Session:
    """A Session runs a match. `send` and `tick` return the effects for the window: cues, changed settings and exits."""

    def __init__(
        self,
        match: Match,
        mode: Mode,
        fresh: bool,
        settings: Settings,
        thinker: Thinker,
        save: Callable[[Match], None],
        sort_of: Callable[[int], str] | None = None,
    ) -> None:
        """Starts the session. `sort_of` gives each person's own way to sort a hand, overriding the settings."""
        self._sort_of = sort_of
        self.match = match
        self._thinker = thinker
        self._save_match = save
        self._planner: Planner | None = None
        self._hint: Job[Advice] | None = None
        self._description: Description | None = None
        self._posted: list[ForWindow] = []
        first = start(match.setup, mode, settings, self._set_out(fresh))
        self.state = first.state
        self._carry_out(first)

    @property
    def description(self) -> Description:
        if self._description is None:
            self._description = describe(self.state)
        return self._description

    def send(self, intent: Intent | News) -> list[ForWindow]:
        outcome = step(self.state, intent)
        if not _looks_the_same(self.state, intent, outcome.state):
            self._description = None
        self.state = outcome.state
        if not isinstance(self.state.stage, Hinting):
            self._forget_hint()
        return self._carry_out(outcome)

    def post(self, news: News) -> None:
        """Takes news that does not come through the window. Its effects for the window come with the next tick."""
        self._posted += self.send(news)

    def tick(self, seconds: float) -> list[ForWindow]:
        """Takes in what the thinker has found, and lets time pass."""
        while self._planner and len(self.state.plan) < AHEAD and (move := self._planner.next_move()):
            self.send(Planned(move))
        if self._hint and self._hint.done():
            found = self._hint.result()
            self._hint = None
            self.send(Hinted(found))
        posted, self._posted = self._posted, []
        return [*posted, *self.send(Tick(seconds))]

    def find_hint(self, asked: FindHint) -> Job[Advice]:
        self.match.helped |= asked.view.legal_moves() != [PASS]
        if asked.laid:
            return self._thinker.submit(discard_hint, asked.view, asked.laid)
        return self._thinker.submit(hint, asked.view, roll(self.match.bot_seed, "hint"))

    def record(self) -> Record:
        return Record.of(self.match)

    def same_cards(self) -> Match:
        return Match.start(self.match.setup, number=self.match.number)

    def close(self) -> None:
        self._save()
        self._forget_hint()
        self._stop_planning()

    def _carry_out(self, outcome: Outcome) -> list[ForWindow]:
        match = self.match
        for_window: list[ForWindow] = []
        for effect in outcome.effects:
            match effect:
                case PlayMove(move):
                    match.play(move)
                case Rewind(deal):
                    match.rewind(deal)
                case Save(orders, picked, told, at_once):
                    match.orders = dict(orders)
                    match.picked = picked
                    match.told = told
                    if at_once:
                        self._save()
                case Think(deal):
                    self._stop_planning()
                    self._planner = Planner(self._thinker, match, deal)
                case FindHint():
                    self._hint = self.find_hint(effect)
                case Said(id):
                    match.said.append(id)
                case Request.NEXT_DEAL:
                    match.next_deal()
                    for_window += self.send(self._set_out(fresh=True))
                case Request.TAKE_BACK:
                    match.take_back()
                    self._save()
                    for_window += self.send(self._set_out(fresh=False))
                case Request.END_MATCH:
                    match.ended = True
                case _:
                    for_window.append(effect)
        return for_window

    def _set_out(self, fresh: bool) -> SetOut:
        match = self.match
        if fresh and match.setup.open_hands:
            match.helped = True
        return SetOut(
            deal=match.deal,
            number=match.number,
            score=match.score(match.ordinal),
            orders=dict(match.orders),
            picked=match.picked,
            may_take_back=match.can_take_back(),
            fresh=fresh,
            cuts=match.cuts,
            said=frozenset(match.said),
            talk_seed=roll(match.bot_seed, "talk"),
            told=match.told,
            sorts={seat: self._sort_of(seat) for seat in match.setup.people} if self._sort_of else {},
        )

    def _save(self) -> None:
        if self.state.mode.saved:
            self._save_match(self.match)

    def _forget_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

    def _stop_planning(self) -> None:
        if self._planner:
            self._planner.cancel()
        self._planner = None


def _looks_the_same(before: State, intent: Intent | News, after: State) -> bool:
    """Returns whether the description is still valid, as it is after most ticks, which only count down a pause."""
    if after is before:
        return True
    same_stage = type(after.stage) is type(before.stage)
    return isinstance(intent, Tick) and same_stage and replace(after, stage=before.stage) == before
