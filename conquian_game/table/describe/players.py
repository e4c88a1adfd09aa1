"""The players at the table: their moods, and how each stands."""

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.match.match import Setup
from conquian_game.match.seating import colour_of
from conquian_game.table.describe import story
from conquian_game.table.description import Player
from conquian_game.table.hot_seat import Looking
from conquian_game.table.reactions import reactions
from conquian_game.table.stages import Dealing, Ended, Showing
from conquian_game.table.state import State
from conquian_game.table.tableau import Tableau, tokens_of
from conquian_game.words.cast import Occasion, traits
from conquian_game.words.people import shown_name

LOOKS_LAST = 3  # a mood lasts this many events: a force, the take and the discard
_MOODS = {
    Occasion.FORCING: Mood.SLY,
    Occasion.FORCED: Mood.SURPRISED,
    Occasion.CORTE: Mood.SLY,
    Occasion.NEARLY_OUT: Mood.PLEASED,
    Occasion.THREATENED: Mood.SURPRISED,
    Occasion.WON: Mood.PLEASED,
    Occasion.LOST: Mood.SAD,
    Occasion.TABLAS: Mood.CALM,
}


def seated(setup: Setup, tableau: Tableau, viewer: int | None, deciding: int | None) -> tuple[Player, ...]:
    rules = setup.rules
    portraits = portraits_of(setup.seats)
    return tuple(
        Player(
            shown_name(seat.name),
            seat.level,
            portraits[at],
            laid=len(tokens_of(tableau.tables[at])),
            to_go_out=rules.to_go_out,
            dealer=at == tableau.dealer,
            deciding=at == deciding,
            partner=rules.teams and viewer is not None and rules.same_side(at, viewer),
            team=at % 2 if rules.teams else None,
            colour=colour_of(at, rules.teams, len(setup.people)),
        )
        for at, seat in enumerate(setup.seats)
    )


def in_play(state: State) -> tuple[Player, ...]:
    tableau = state.tableau
    draft = state.draft
    score = state.shown_score
    if draft:  # only whole melds count toward going out
        tableau = tableau.with_melds(state.viewer, tuple(meld for meld in draft.melds if not draft.fault(meld)))
    rules = state.setup.rules
    staked = rules.stakes != "none"
    bottom = None if state.hot_seat.several else state.viewer
    moods = _moods(state) if state.settings.table_talk else {}
    # A lesson or a puzzle, which is not saved, has an opponent who follows a script and no habit.
    told = traits(state.setup.seats, rules.forcing, rules.teams) if state.mode.saved else []
    habits = {seat: trait for seat, trait in enumerate(told) if trait}
    return tuple(
        player._replace(
            mood=moods.get(seat, Mood.CALM),
            wins=score.wins[seat],
            target=state.setup.target,
            chips=score.ledger.chips[seat] if staked else None,
            has_a_phone=seat in state.phones.seats,
            ready=isinstance(state.stage, Ended) and seat in state.stage.ready,
            away=seat in state.phones.away,
            waited_for=story.wait_of(state, seat) if isinstance(state.stage, Ended) else "",
            habit=habits[seat].habit if seat in habits else "",
            tip=habits[seat].tip if seat in habits else "",
        )
        for seat, player in enumerate(seated(state.setup, tableau, bottom, _in_the_limelight(state)))
    )


def _moods(state: State) -> dict[int, Mood]:
    events = state.tableau.events
    moods: dict[int, Mood] = {}
    for count in range(max(0, len(events) - LOOKS_LAST) + 1, len(events) + 1):
        if events[count - 1].kind == "took":
            moods.setdefault(events[count - 1].seat, Mood.PLEASED)
        occasions = reactions(events[:count], state.setup.rules)
        moods |= {seat: _MOODS[occasion] for seat, occasion in occasions.items()}
    deciding = state.position.to_move
    if (
        deciding is not None
        and deciding not in state.hot_seat.people
        and not isinstance(state.stage, Dealing | Showing)
    ):
        moods.setdefault(deciding, Mood.THINKING)
    return moods


def _in_the_limelight(state: State) -> int | None:
    events = state.tableau.events
    if isinstance(state.stage, Dealing):
        return None
    if state.tableau.finished:
        return state.deal.winner
    if state.hot_seat.looking is not Looking.NOBODY:
        return state.viewer
    if state.hot_seat.all_clear:
        return state.viewer
    if isinstance(state.stage, Showing) and events:
        return events[-1].seat
    return state.position.to_move
