"""Setting out a deal, and showing what happens in it a beat at a time."""

import math
from dataclasses import replace

from conquian_game.rules.position import Event, EventKind
from conquian_game.table import counting, hopes, pacing
from conquian_game.table.description import Fortune
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.hot_seat import HotSeat
from conquian_game.table.news import SetOut
from conquian_game.table.stages import Act, Beat, Busy, Cut, Dealing, Ended, Show, Showing
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import asking, looking, playing, talking
from conquian_game.table.tableau import SORTS, Tableau

RIFFLES = 2

_HAPPENINGS: dict[EventKind, Happening] = {
    "turned": Happening.TURNED,
    "discarded": Happening.DISCARDED,
    "tablas": Happening.TABLAS,
}
_SAID_ALOUD: dict[EventKind, Happening] = {"passed": Happening.PASSED, "allowed": Happening.ALLOWED}
_SHOW_NO_CARD = ("passed", "allowed", "declined", "forced", "died")


def set_out(state: State, news: SetOut) -> Outcome:
    state = replace(
        state,
        hot_seat=HotSeat.of(state.setup),
        deal=news.deal,
        number=news.number,
        score=news.score,
        orders=news.orders,
        picked=news.picked,
        may_take_back=news.may_take_back,
        selected=(),
        lifted=(),
        refusal=None,
        said=news.said,
        talk_seed=news.talk_seed,
        told=news.told,
        kept=None,
        slip=None,
        passes=(),
        counted=None,
    )
    if news.fresh:
        return _shuffle_and_deal(playing.leaving_unturned(state), news).then(playing.plan_afresh)
    shown = state.position._replace(events=playing.events_to_show(state))
    state = replace(state, tableau=Tableau.of(shown), stage=Showing((), wait=pacing.DEALT))
    return playing.plan_afresh(looking.show_hands(state))


def skip(state: State) -> Outcome:
    """Skips the remaining beats. A character's pause is never skipped, as it hides how long the character thought."""
    assert isinstance(state.stage, Busy)
    state = replace(state, stage=replace(state.stage, wait=-math.inf))
    outcome = Outcome(state)
    while isinstance(outcome.state.stage, Dealing):
        outcome = outcome.then(next_beat)
    remembered = tuple(effect for effect in outcome.effects if not isinstance(effect, Cue))  # no shuffle is heard
    return Outcome(outcome.state, remembered)


def turn_stock(state: State) -> Outcome:
    assert isinstance(state.stage, Ended)
    stage = replace(state.stage, stock_turned=not state.stage.stock_turned)
    return Outcome(replace(state, stage=stage))


def next_beat(state: State) -> Outcome:
    stage = state.stage
    assert isinstance(stage, Busy)
    if stage.beats:
        act, hold = stage.beats[0]
        return _perform(replace(state, stage=replace(stage, beats=stage.beats[1:], wait=stage.wait + hold)), act)
    if isinstance(stage, Dealing):
        opening = tuple(playing.beat_for(state, event) for event in playing.events_to_show(state))
        return Outcome(replace(state, stage=Showing(opening, stage.wait)))
    return asking.ask(state, stage.mover)


def _shuffle_and_deal(state: State, news: SetOut) -> Outcome:
    rules = state.setup.rules
    sorts = {seat: SORTS[news.sorts.get(seat, state.settings.sort)] for seat in state.hot_seat.people}
    orders = {seat: tuple(sorted(state.deal.hands[seat], key=order)) for seat, order in sorts.items()}
    beats = [Beat(Act.REST, pacing.GATHER)]
    for cards in news.cuts:
        beats += [Beat(Cut(cards), pacing.CUT), Beat(Cut(()), pacing.GATHER)]
    beats.append(Beat(Act.SHUFFLE, 0))
    beats += [Beat(Act.RIFFLE, pacing.RIFFLE)] * (2 * RIFFLES)
    count = rules.players * rules.hand
    beats += [Beat(Act.DEAL_CARD, min(pacing.EACH_CARD, pacing.ALL_CARDS / count))] * count
    beats.append(Beat(Act.REST, pacing.DEALT))
    tableau = Tableau.undealt(rules, state.position.dealer)
    return playing.save(replace(state, orders={**orders, **news.orders}, tableau=tableau, stage=Dealing(tuple(beats))))


def _perform(state: State, act: Act | Cut | Show) -> Outcome:
    tableau = state.tableau
    match act:
        case Act.REST:
            return Outcome(state)
        case Cut(cards):
            return Outcome(replace(state, tableau=tableau.cutting(cards)))
        case Act.SHUFFLE:
            return Outcome(state, (Cue(Happening.SHUFFLED),)).then(talking.greet)
        case Act.RIFFLE:
            return Outcome(replace(state, tableau=replace(tableau, riffling=not tableau.riffling)))
        case Act.DEAL_CARD:
            return _deal_card(state)
        case Act.CROSS:
            return Outcome(replace(state, tableau=replace(tableau, crossing=True)))
        case Act.RAISE:
            if not hopes.needs_one_card(state):
                return Outcome(state)
            raised = replace(state, tableau=replace(tableau, raised=True))
            return Outcome(_holding(raised, pacing.SUSPENSE), (Cue(Happening.RAISED),))
        case Act.ALL_CLEAR:
            return Outcome(state.with_hot_seat(all_clear=True), (Cue(Happening.ALL_CLEAR),))
        case Act.PLAY_ON:
            return Outcome(state.with_hot_seat(all_clear=False))
        case Act.COUNT:
            return counting.count(state)
        case Show():
            return state.mode.react(state, _show(state, act))


def _deal_card(state: State) -> Outcome:
    tableau = state.tableau
    seat = tableau.next_dealt
    face = None
    if state.hot_seat.shows(seat):
        face = looking.hand_in_order(state, seat)[len(tableau.hands[seat])]
    return Outcome(replace(state, tableau=tableau.dealing(face)))


def _show(state: State, show: Show) -> Outcome:
    state = replace(state, tableau=state.tableau.after(show.event, show.handled))
    if state.tableau.finished or show.event.kind == "crossed":
        state = looking.show_hands(state)
    if show.event.kind == "crossed":
        state = looking.place_the_gift(state)
    if show.event.kind not in _SHOW_NO_CARD:
        state = replace(state, slip=None)
    cues = [cue] if (cue := _cue(state, show)) else []
    if any(state.gains):
        cues.append(Cue(Happening.PAID, gains=state.gains))
    return Outcome(state, tuple(cues)).then(lambda state: _stir_hopes(state, show.event)).then(talking.remark)


def _stir_hopes(state: State, event: Event) -> Outcome:
    """Dwells on a card of the list when it comes, which also keeps a run of quick passes from passing it."""
    is_own = event.seat == state.viewer
    if event.kind in ("turned", "discarded") and hopes.has_turned_up(state):
        return Outcome(_holding(state, pacing.TURNED_UP), (Cue(Happening.TURNED_UP, state.viewer),))
    if event.kind == "discarded" and is_own and hopes.needs_one_card(state):
        return Outcome(_holding(state, pacing.ONE_TO_GO), (Cue(Happening.ONE_TO_GO, state.viewer),))
    return Outcome(state)


def _holding(state: State, seconds: float) -> State:
    assert isinstance(state.stage, Busy)
    return replace(state, stage=replace(state.stage, wait=state.stage.wait + seconds))


def _cue(state: State, show: Show) -> Cue | None:
    event = show.event
    if show.corte:
        return Cue(Happening.CORTE, event.seat)
    if event.target is not None:
        return Cue(Happening.FORCED, event.target)
    if event.kind in ("won", "fewest"):
        return Cue(Happening.WIN if state.fortune is Fortune.WIN else Happening.LOSS, event.seat)
    if event.kind == "declined" and state.hot_seat.several:
        return Cue(Happening.PASSED, event.seat)
    if event.kind in _SAID_ALOUD and event.seat != state.names.you:
        return Cue(_SAID_ALOUD[event.kind], event.seat)
    return Cue(_HAPPENINGS[event.kind], event.seat) if event.kind in _HAPPENINGS else None
