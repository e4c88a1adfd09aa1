"""The whole state of the table, as one value that never changes, and what a mode may do with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Setup, Told
from conquian_game.match.score import Score
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Position
from conquian_game.rules.refusals import Refusal
from conquian_game.rules.view import View
from conquian_game.settings import Settings
from conquian_game.table.description import Description, Fortune
from conquian_game.table.draft import Draft
from conquian_game.table.effects import Effect
from conquian_game.table.hot_seat import HotSeat, Looking, Phones
from conquian_game.table.intents import Intent
from conquian_game.table.keymap import keymap_of
from conquian_game.table.offer import Offer
from conquian_game.table.stages import Answering, Aside, Dealing, Deciding, Decision, Giving, Stage
from conquian_game.table.tableau import Tableau, Token, Tokens, leaving_out, tokens_of
from conquian_game.words.cards import Names
from conquian_game.words.devices import ByDevice, Device
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_names


class Slip(NamedTuple):
    """A Slip is the table as it was before an answer that can still be undone."""

    deal: Deal
    tableau: Tableau
    by: int


@dataclass(frozen=True)
class State:
    setup: Setup
    mode: "Mode"
    settings: Settings
    hot_seat: HotSeat
    # The real deal, hidden cards and all.
    deal: Deal
    number: int | None
    score: Score  # before this deal
    # What has been shown of the deal so far.
    tableau: Tableau
    stage: Stage
    orders: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)  # by seat, the order of a person's hand
    picked: Card | None = None  # the cambio pick; unlike its token, it outlasts a covered hand and a restart
    may_take_back: bool = False
    plan: tuple[Move, ...] = ()  # the characters' next moves
    selected: Tokens = ()
    lifted: Tokens = ()
    refusal: Refusal | None = None
    said: frozenset[str] = frozenset()  # the lines that characters have said in this match
    talk_seed: int = 0
    device: Device = Device.MOUSE
    counted: int | None = None  # the steps shown of a visit's count; None until that begins
    # These matter only among several people.
    told: Told = field(default_factory=Told)
    kept: Draft | None = None  # the take that was being laid when its hand was covered
    slip: Slip | None = None
    passes: tuple[Slip, ...] = ()  # of the centre card
    phones: Phones = field(default_factory=Phones)

    @property
    def position(self) -> Position:
        return self.deal.position

    @property
    def viewer(self) -> int:
        return self.hot_seat.viewer

    @cached_property
    def view(self) -> View | None:
        """Returns what the viewer knows, or None while no hand is at the near edge."""
        return self.deal.view(self.viewer) if self.hot_seat.near else None

    @property
    def far_seats(self) -> tuple[int, ...]:
        """Returns the seats drawn round the table: all but the viewer's, or all of them among several people."""
        rules = self.setup.rules
        return tuple(range(rules.players)) if self.hot_seat.several else rules.others(self.viewer)

    @cached_property
    def names(self) -> Names:
        faces = self.settings.faces_for(self.setup.rules.faces)
        people = self.hot_seat.people
        return Names(shown_names(self.setup.seats), faces, you=people[0] if len(people) == 1 else None)

    @property
    def portraits(self) -> tuple[str, ...]:
        return portraits_of(self.setup.seats)

    @property
    def decision(self) -> Decision | None:
        """Returns what a person is being asked, even if a hint, choice or warning is open over it."""
        if isinstance(self.stage, Aside):
            return self.stage.decision
        return self.stage if isinstance(self.stage, Decision) else None

    @property
    def draft(self) -> Draft | None:
        decision = self.decision
        return decision.draft if isinstance(decision, Deciding) else None

    @property
    def open_win(self) -> Move | None:
        return self.stage.win if isinstance(self.stage, Answering) else None

    @property
    def giving(self) -> bool:
        return isinstance(self.decision, Giving)

    @property
    def gift(self) -> Token | None:
        """Returns the card put out for the cambio, but not yet given."""
        decision = self.decision
        return decision.picked if isinstance(decision, Giving) else None

    @property
    def put_out(self) -> Token | None:
        """Returns the hand card that lies in the centre but can still be taken back: a gift or a discard."""
        return self.draft.discard if self.draft else self.gift

    @property
    def deciding(self) -> bool:
        """Returns whether the viewer decides now, with their hand showing."""
        return self.decision is not None and self.position.to_move == self.viewer and self.hot_seat.near

    @property
    def holding(self) -> bool:
        """Returns whether the viewer's hand is at the near edge and may be arranged."""
        in_play = not isinstance(self.stage, Dealing) and not self.tableau.finished
        return in_play and self.hot_seat.near

    @cached_property
    def hand(self) -> Tokens:
        """Returns the viewer's hand, without the cards laid in the draft or put out to be given up."""
        draft = self.draft
        return leaving_out(self.tableau.hands[self.viewer], (*(draft.laid if draft else ()), self.put_out))

    @property
    def in_centre(self) -> Token | None:
        draft = self.draft
        return self.put_out if self.giving or (draft and draft.centre_laid) else self.tableau.centre

    @property
    def within_reach(self) -> Tokens:
        """Returns the cards that can be handled now, from the melds down to the hand."""
        laid = tokens_of(self.draft.melds) if self.draft else ()
        asked = self.decision and self.hot_seat.looking is not Looking.CALLED
        centre = (self.in_centre,) if asked and self.in_centre is not None else ()
        hand = self.hand if self.holding else ()
        return (*laid, *centre, *hand)

    @cached_property
    def shown_score(self) -> Score:
        """Returns the score to show. It changes when the deal's end is shown, not when the last move is made."""
        return (
            self.score.after(self.position, self.setup.points_for(self.deal)) if self.tableau.finished else self.score
        )

    @property
    def gains(self) -> tuple[int, ...]:
        """Returns the chips that each seat won or lost in this deal. All are zero until its end is shown."""
        chips = zip(self.score.ledger.chips, self.shown_score.ledger.chips, strict=True)
        return tuple(after - before for before, after in chips)

    @property
    def fortune(self) -> Fortune:
        """Returns how the finished deal went for the people. If they only watch, any winner counts as a win."""
        winner = self.deal.winner
        people = self.hot_seat.people
        if winner is None:
            return Fortune.TABLAS
        glad = not people or any(self.setup.rules.same_side(winner, person) for person in people)
        return Fortune.WIN if glad else Fortune.LOSS

    @property
    def deals_on_by_itself(self) -> bool:
        """Returns whether the next deal starts unasked, as it does when only characters play."""
        return not self.hot_seat.people and not self.mode.is_over(self.shown_score, self.setup)

    def worded(self, message: str | ByDevice, **fields: object) -> str:
        """Returns the message translated, worded for the device in use and with the names of its keys."""
        text = message.on(self.device) if isinstance(message, ByDevice) else message
        return _(text, **keymap_of(self.settings.shortcuts).names(self.device), **fields)

    def with_hot_seat(self, **changes: Any) -> "State":
        return replace(self, hot_seat=replace(self.hot_seat, **changes))

    def with_told(self, **changes: Any) -> "State":
        return replace(self, told=replace(self.told, **changes))

    def dismissed(self) -> "State":
        """Returns the state with any refusal, hint, choice or warning closed."""
        return replace(self, stage=self.decision or self.stage, refusal=None)


class Outcome(NamedTuple):
    state: State
    effects: tuple[Effect, ...] = ()

    def then(self, change: Callable[[State], "Outcome"]) -> "Outcome":
        state, effects = change(self.state)
        return Outcome(state, (*self.effects, *effects))


class Mode(Protocol):
    """A Mode is what one kind of play does differently. It is immutable, and the defaults give the usual behaviour."""

    @property
    def saved(self) -> bool:
        """Returns whether the match is written to the disk."""
        return True

    @property
    def plays_itself(self) -> bool:
        """Returns whether the mode's script makes the person's moves too."""
        return False

    @property
    def guards_a_win(self) -> bool:
        """Returns whether a person is asked before they pass or force a card that puts them out."""
        return True

    @property
    def hands_moves_on(self) -> bool:
        """Returns whether a move is only asked for here, and is played at another table, as a phone's is."""
        return False

    @property
    def scores_points(self) -> bool:
        """Returns whether the deal is played for a visit's points, so that going out may not be the best move."""
        return False

    def script(self, deal: Deal) -> tuple[Move, ...] | None:
        """Returns the opponents' scripted moves up to the person's next one, or None to let the bots choose."""
        return None

    def settings(self, chosen: Settings) -> Settings:
        """Returns the player's settings, without any aid that would spoil this mode."""
        return chosen

    def is_over(self, score: Score, setup: Setup) -> bool:
        """Returns whether the match ends with this score."""
        return setup.ends_after(score.wins, score.points)

    def vet(self, before: State, intent: Intent, outcome: Outcome) -> Outcome:
        """Returns the outcome of a person's intent: the usual `outcome`, or another in its place."""
        return outcome

    def react(self, before: State, outcome: Outcome) -> Outcome:
        """Returns the outcome of showing an event: the usual `outcome`, or another in its place."""
        return outcome

    def conclude(self, state: State) -> Outcome:
        """Returns what happens once the end of a deal has been shown."""
        return Outcome(state)

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]: ...

    def describe(self, state: State, usual: Description) -> Description:
        return usual
