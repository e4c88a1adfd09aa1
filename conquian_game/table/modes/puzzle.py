"""A puzzle on the real table. A wrong try is turned back with its reason; in an endgame it is played out to its end."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from conquian_game.match.puzzles import Kind, Puzzle
from conquian_game.match.settings import Settings
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import broken
from conquian_game.rules.moves import ALLOW, Move
from conquian_game.table.describe import story
from conquian_game.table.description import Description, Exhibit, Note, Prompt, Sheets, Tally
from conquian_game.table.effects import Cue, Happening, Play, PuzzleSolved
from conquian_game.table.intents import Command, Exit, Felt, Intent, OpenPuzzle
from conquian_game.table.offer import Emphasis, Id, Offer
from conquian_game.table.offers.answers import answer
from conquian_game.table.offers.ending import leave_the_deal, onward
from conquian_game.table.offers.tools import tool, without_tools
from conquian_game.table.puzzles import judging
from conquian_game.table.puzzles.judging import Remark
from conquian_game.table.shortcuts import Shortcut
from conquian_game.table.stages import Choosing, Deciding, Ended, Pausing
from conquian_game.table.state import Mode, Outcome, State
from conquian_game.table.step import handling, playing
from conquian_game.table.tableau import leaving_out
from conquian_game.words import puzzles as words
from conquian_game.words.events import event_text
from conquian_game.words.i18n import _


class Progress(Enum):
    TRYING = auto()
    SOLVED = auto()
    SHOWN = auto()  # he asked for the answer
    FAILED = auto()  # an endgame can no longer be won


@dataclass(frozen=True)
class PuzzleMode(Mode):
    puzzle: Puzzle
    kind: Kind | None  # of those that follow it
    following: str | None  # the next one's id
    progress: Progress = Progress.TRYING
    tried: Move | None = None  # the last move that was judged
    after_the_slip: Deal | None = None

    saved = False

    @cached_property
    def start(self) -> Deal:
        return self.puzzle.deal

    @property
    def is_endgame(self) -> bool:
        return self.puzzle.kind is Kind.ENDGAME

    @property
    def plays_itself(self) -> bool:
        return self.progress in (Progress.SHOWN, Progress.FAILED)

    def script(self, deal: Deal) -> tuple[Move, ...]:
        if not self.is_endgame or deal == self.start:
            return ()
        moves = []
        for before, move in judging.solver(self.start).line(deal):
            if before.to_move == self.start.to_move and not self.plays_itself:
                break
            moves.append(move)
        return tuple(moves)

    def settings(self, chosen: Settings) -> Settings:
        return replace(chosen, mark_usable=False, pace="choices", table_talk=False)

    def vet(self, before: State, intent: Intent, outcome: Outcome) -> Outcome:
        if intent is Command.HINT:
            return self._show_the_answer(before)
        finds_too_much = intent is Command.TAKE or (intent is Command.LAY_SELECTED and _regroups(outcome.state))
        if finds_too_much and before.draft:  # the cards only begin a meld, and the rest is up to him
            centre = before.draft.centre
            return handling.put(before, (*leaving_out(before.selected, [centre]), centre), Felt())
        moves = [effect.move for effect in outcome.effects if isinstance(effect, Play)]
        if outcome.state.hot_seat.waived > before.hot_seat.waived:  # letting a card go makes no move at once
            moves.append(ALLOW)
        if not (moves and before.deciding):
            return outcome
        return self._vet_endgame(before, moves[0], outcome) if self.is_endgame else self._vet(before, moves[0], outcome)

    def conclude(self, state: State) -> Outcome:
        return self._solve(state) if self.progress is Progress.TRYING else Outcome(state)

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        offers = []
        for offer in without_tools(usual, Id.TAKE_BACK, Id.LOG, Id.DEAD):
            if offer.id is Id.HINT:
                offers.append(tool(Id.HINT, Command.HINT, _("Show the answer"), Shortcut.HINT, state.deciding))
            elif offer.id is Id.MENU:
                offers += [*self._tools(), offer]
            elif offer.kind in (Id.TAKE, Id.FORCE, Id.PASS):
                offers.append(replace(offer, emphasis=Emphasis.QUIET))  # none may look like the answer
            else:
                offers.append(offer)
        return [*self._answers(state), *offers, leave_the_deal()]

    def describe(self, state: State, usual: Description) -> Description:
        heading, remark = self._remark(state)
        wrong = self.progress is Progress.FAILED or (self.progress is Progress.TRYING and self.tried is not None)
        to_come = _stock(state) if self.is_endgame else ()
        stock = Exhibit(_("The stock, next card first"), to_come) if to_come else None
        return replace(
            usual,
            lights=(),
            received=None,
            rings={token: mark for token, mark in usual.rings.items() if token in state.selected},
            prompt=self._prompt(state, usual.prompt),
            tally=Tally(words.kind_name(self.puzzle.kind), _("Puzzle {number}", number=self.puzzle.number), coins=0),
            players=tuple(player._replace(wins=None, chips=None, waited_for="") for player in usual.players),
            ending=None,
            note=Note(heading, remark.text, wrong, task=0, tasks=0),
            exhibit=stock or remark.exhibit,
            sheets=Sheets(dead=self.puzzle.kind is Kind.BEST_WAIT),
            moment=(usual.moment, self.tried),
        )

    def _vet(self, before: State, move: Move, outcome: Outcome) -> Outcome:
        mode = replace(self, tried=move)
        if move != Move.parse(self.puzzle.answer):
            return Outcome(replace(before.dismissed(), mode=mode, selected=()), (Cue(Happening.REFUSED),))
        if self.puzzle.kind is Kind.GO_OUT:  # it is solved when the deal's end has been shown
            return Outcome(replace(outcome.state, mode=replace(self, tried=None)), outcome.effects)
        solved = outcome.then(mode._solve)
        return Outcome(solved.state.with_hot_seat(paused=True), (*solved.effects, Cue(Happening.WIN, before.viewer)))

    def _vet_endgame(self, before: State, move: Move, outcome: Outcome) -> Outcome:
        after = before.deal.play(move)
        if judging.solver(self.start).is_won(after):
            return outcome
        mode = replace(self, progress=Progress.FAILED, after_the_slip=after)
        return outcome.then(lambda state: playing.plan_afresh(replace(state, mode=mode)))

    def _show_the_answer(self, state: State) -> Outcome:
        move = judging.solver(self.start).best_move(state.deal) if self.is_endgame else Move.parse(self.puzzle.answer)
        state = replace(state, mode=replace(self, progress=Progress.SHOWN, tried=move), selected=())
        return playing.play(state.with_hot_seat(paused=self.puzzle.kind is Kind.BEST_WAIT), move)

    def _solve(self, state: State) -> Outcome:
        return Outcome(replace(state, mode=replace(self, progress=Progress.SOLVED)), (PuzzleSolved(self.puzzle.id),))

    def _is_finished(self, state: State) -> bool:
        return isinstance(state.stage, Ended) or (isinstance(state.stage, Pausing) and state.hot_seat.paused)

    def _answers(self, state: State) -> list[Offer]:
        again = OpenPuzzle(self.puzzle.id, self.kind)
        if self.progress is Progress.FAILED:
            return [onward(again, _("Try again"))] if self._is_finished(state) else []
        if not self._is_finished(state):
            return []
        last = (
            onward(OpenPuzzle(self.following, self.kind), _("Next puzzle"))
            if self.following
            else onward(Exit.BACK, _("Done"))
        )
        if self.progress is Progress.SHOWN:
            return [answer(Id.AGAIN, again, _("Try it yourself"), Emphasis.QUIET), last]
        return [last]

    def _tools(self) -> list[Offer]:
        again = OpenPuzzle(self.puzzle.id, self.kind)
        tools = [tool(Id.RESTART, again, _("Restart")), tool(Id.PUZZLES, Exit.BACK, _("Puzzles"))]
        return [replace(offer, decisive=True) for offer in tools]

    def _remark(self, state: State) -> tuple[str, Remark]:
        """With its heading."""
        kind, names = self.puzzle.kind, state.names
        view = self.start.view(state.viewer)
        if self.after_the_slip:
            if not self._is_finished(state):
                return _("That does not win"), Remark(_("Watch the best defence, and see why."))
            return _("That does not win"), judging.refutation(self.start, self.after_the_slip, names)
        if self.progress is not Progress.TRYING:
            heading = _("Solved!") if self.progress is Progress.SOLVED else _("The answer")
            if kind is Kind.BEST_WAIT and self.tried:
                return heading, judging.wait(view, self.tried, True, names)
            return heading, Remark(words.success_text(kind))
        if self.tried and kind is Kind.GO_OUT:
            return _("Not yet"), judging.not_out(view, self.tried)
        if self.tried:
            return _("Not yet"), judging.wait(view, self.tried, False, names)
        if self.is_endgame and state.deal != self.start:
            return _("That is the move"), Remark(_("Now play it out, against the best defence."))
        return words.kind_name(kind), Remark(words.task_text(kind, state.setup.rules))

    def _prompt(self, state: State, usual: Prompt | None) -> Prompt:
        if usual is None or self._is_finished(state):
            if self.after_the_slip:
                return Prompt(story.wait_of(state, state.viewer, most=1))
            return Prompt(judging.answer_text(self.start, Move.parse(self.puzzle.answer), state.names))
        if self.plays_itself and isinstance(state.stage, Pausing):
            return Prompt(event_text(state.tableau.events[-1], state.names))
        if isinstance(state.stage, Deciding) and not (
            state.stage.draft.changed or state.stage.draft.forced or usual.alarm
        ):
            return Prompt(words.instruction(self.puzzle.kind, state.position.centre, state.names))
        return usual


def _regroups(state: State) -> bool:
    """Whether the table has found a corte, which in a puzzle is for the player to find."""
    draft = state.draft
    return isinstance(state.stage, Choosing) or draft is None or broken(draft.view.table, draft.table(draft.melds)) > 0


def _stock(state: State) -> tuple[Card, ...]:
    """As far as the table has shown it to be turned."""
    stock = state.deal.stock
    return stock[len(stock) - state.tableau.stock_count :]
