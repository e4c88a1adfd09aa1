"""From the state to what may be seen of it. Layout and painting get nothing else."""

from dataclasses import replace

from conquian_game.match.match import Setup
from conquian_game.match.seating import shown_name
from conquian_game.table import pacing, why_not
from conquian_game.table.describe import marks, prompts, scores
from conquian_game.table.description import Activity, Description, Player
from conquian_game.table.draft import Draft
from conquian_game.table.intents import Centre
from conquian_game.table.offers import offers
from conquian_game.table.stages import Dealing, Ended, Hinting, Pausing, Showing
from conquian_game.table.state import State
from conquian_game.table.tableau import Tableau, Tokens, tokens_of
from conquian_game.words.cards import Names
from conquian_game.words.events import source_text
from conquian_game.words.i18n import _


def describe(state: State) -> Description:
    draft = state.draft
    activity = _activity(state)
    usual = Description(
        tableau=_as_he_has_it(state),
        viewer=state.viewer,
        names=state.names,
        players=_players(state),
        centre_caption=_centre_caption(state),
        rings=marks.rings(state),
        lights=marks.lights(state),
        selected=state.selected,
        lifted=state.lifted,
        meld_faults=tuple(_fault_word(draft, meld) for meld in draft.melds) if draft else None,
        received=marks.received(state),
        offers=tuple(offers(state)),
        prompt=prompts.prompt(state),
        tally=scores.tally(state),
        ending=scores.ending(state) if isinstance(state.stage, Ended) else None,
        activity=activity,
        hurried=activity in (Activity.SHOWING, Activity.PAUSING) and pacing.hurried(state.setup),
        moment=(state.score.deals, len(state.position.events), state.hot_seat, activity),
    )
    return state.mode.describe(state, usual)


def describe_cards(setup: Setup, tableau: Tableau, viewer: int, deciding: int | None, names: Names) -> Description:
    """A table that is only looked at, as in a review."""
    return Description(tableau, viewer, names, _seated(setup, tableau, viewer, deciding), _source(tableau, names))


def _activity(state: State) -> Activity:
    match state.stage:
        case Dealing():
            return Activity.DEALING
        case Showing():
            return Activity.SHOWING
        case Pausing():
            return Activity.PAUSING
        case Ended() if state.deals_on_by_itself:
            return Activity.PAUSING
        case Hinting(hint=None):
            return Activity.THINKING
    return Activity.WAITING


def _as_he_has_it(state: State) -> Tableau:
    if state.draft:
        return state.tableau.with_melds(state.viewer, state.draft.melds)
    if state.gift is not None:
        return replace(state.tableau.with_hand(state.viewer, state.hand), centre=state.gift)
    return state.tableau


def _seated(setup: Setup, tableau: Tableau, viewer: int, deciding: int | None) -> tuple[Player, ...]:
    rules = setup.rules
    return tuple(
        Player(
            shown_name(name),
            level,
            laid=len(tokens_of(tableau.tables[seat])),
            to_go_out=rules.to_go_out,
            dealer=seat == tableau.dealer,
            deciding=seat == deciding,
            partner=rules.teams and rules.same_side(seat, viewer),
        )
        for seat, (name, level, _portrait) in enumerate(setup.seats)
    )


def _players(state: State) -> tuple[Player, ...]:
    tableau = state.tableau
    draft = state.draft
    score = state.shown_score
    if draft:  # only whole melds count toward going out
        tableau = tableau.with_melds(state.viewer, tuple(meld for meld in draft.melds if not draft.fault(meld)))
    staked = state.setup.rules.stakes != "none"
    return tuple(
        player._replace(wins=score.wins[seat], chips=score.ledger.chips[seat] if staked else None)
        for seat, player in enumerate(_seated(state.setup, tableau, state.viewer, _in_the_limelight(state)))
    )


def _in_the_limelight(state: State) -> int | None:
    events = state.tableau.events
    if isinstance(state.stage, Dealing):
        return None
    if state.tableau.finished:
        return state.deal.winner
    if isinstance(state.stage, Showing) and events:
        return events[-1].seat
    return state.position.to_move


def _centre_caption(state: State) -> str:
    if state.giving:
        return _("For {name}", name=state.names.seats[state.setup.rules.next_seat(state.viewer)])
    if state.draft and state.draft.centre_laid:
        discard_is_due = why_not.putting(state, state.hand[:1], Centre()) is None
        return _("Your discard") if discard_is_due else ""
    return _source(state.tableau, state.names)


def _source(tableau: Tableau, names: Names) -> str:
    return "" if tableau.centre is None else source_text(tableau.events, names)


def _fault_word(draft: Draft, meld: Tokens) -> str:
    if not draft.fault(meld):
        return ""
    return _("unfinished") if draft.go_together(meld) else _("not a meld")
