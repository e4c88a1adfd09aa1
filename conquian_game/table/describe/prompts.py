"""What the table says to the people at it."""

from conquian_game.rules.position import Phase
from conquian_game.table import stops
from conquian_game.table.describe.sharing import between_answers, named
from conquian_game.table.description import Prompt
from conquian_game.table.draft import Draft
from conquian_game.table.hot_seat import Looking
from conquian_game.table.offers.answers import may_take, points_out_a_win
from conquian_game.table.stages import Choosing, Confirming, Dealing, Ended, Hinting, Pausing
from conquian_game.table.state import State
from conquian_game.words.devices import ByDevice
from conquian_game.words.events import event_text
from conquian_game.words.hints import hint_text
from conquian_game.words.i18n import N_, _
from conquian_game.words.refusals import refusal_text

_HOW_TO_PASS = ByDevice(N_("Pass, with a click or {onward}."), N_("Press {onward} to pass."), N_("Tap to pass."))


def prompt(state: State) -> Prompt | None:
    """Returns what the table says now, or None once the deal's ending has replaced the prompt."""
    if isinstance(state.stage, Ended):
        return None
    prompt = _with_what_is_open(state, _situation(state))
    if state.refusal:
        return Prompt(refusal_text(state.refusal, state.names), alarm=True)
    return prompt


def _with_what_is_open(state: State, prompt: Prompt) -> Prompt:
    names = state.names
    match state.stage:
        case Confirming(target=None):
            return Prompt("", _("Wait!"), _("The {card} puts you out. Pass it all the same?", card=_centre(state)))
        case Confirming(target=int(target)):
            text = _("{name} has no cards in hand, and would go out with this one.", name=names.seats[target])
            return Prompt("", _("Are you sure?"), text)
        case Hinting(hint=hint) if hint:
            status = (
                _("See the hint above. A cross marks the card to give up.")
                if hint.move.card
                else _("See the hint above.")
            )
            return Prompt(status, text=hint_text(hint, names), hint=hint)
        case Hinting():
            return Prompt(_("Thinking…"))
        case Choosing(takes=[_only]):
            return Prompt(_("This takes a corte, which changes your melds. Choose it, or close."))
        case Choosing():
            return Prompt(_("The card makes several melds. Choose one."))
    return prompt


def _situation(state: State) -> Prompt:
    draft = state.draft
    phase = state.position.phase
    if state.decision is None:
        return Prompt(_narration(state))
    if draft and (draft.changed or draft.forced):
        return Prompt(_in_mid_take(state, draft))
    if phase is Phase.CAMBIO:
        return _cambio(state)
    if phase is Phase.ASK:
        return _force_or_allow(state)
    if phase is Phase.FORCED:
        return Prompt(event_text(state.position.events[-1], state.names))
    if phase is Phase.CLAIM:
        return _claim(state)
    if stops.asks_about_forcing(state) and not state.hot_seat.near:
        name = state.names.seats[state.position.on_turn]
        question = _("{name}: will you force the {card}?", name=name, card=_centre(state))
        return Prompt(_("Whoever is forced must lay it and discard."), _("It fits!"), question)
    return Prompt(_on_turn(state))


def _centre(state: State) -> str:
    return state.names.card(state.position.centre)


def _narration(state: State) -> str:
    tableau = state.tableau
    names = state.names
    seat = state.position.to_move
    if isinstance(state.stage, Dealing):
        if tableau.aside:
            return _("Cutting for the deal: the lower card deals.")
        if tableau.dealer == names.you:
            return _("You deal.")
        return _("{name} deals.", name=names.seats[tableau.dealer])
    if state.hot_seat.several and isinstance(state.stage, Pausing) and (passing := between_answers(state)):
        return passing
    if seat is None or (tableau.events and tableau.events[-1].kind in ("crossed", "forced", "took", "discarded")):
        return event_text(tableau.events[-1], names)
    if tableau.aside and state.position.phase is not Phase.CAMBIO:
        return _("The cards cross.")
    if state.position.phase is Phase.CLAIM:
        return _("The others may claim the card.")
    if seat not in state.hot_seat.people:
        return _("Waiting for {name}…", name=names.seats[seat])
    if isinstance(state.stage, Pausing) and seat == names.you:
        return _("You cannot use the {card}, so you pass.", card=_centre(state))
    return _("Your turn.") if seat == names.you else _("{name} is next.", name=names.seats[seat])


def _cambio(state: State) -> Prompt:
    names = state.names
    neighbour = names.seats[state.setup.rules.next_seat(state.viewer)]
    if not state.giving:
        return Prompt(_("{name}: look at your cards, and choose one for the cambio.", name=names.seats[state.viewer]))
    if state.gift is None:
        return Prompt(_("Everyone gives a card away. Choose the one that you can best spare."))
    card = names.card(state.tableau.faces[state.gift])
    return Prompt(_("Give the {card} to {name}, or choose another card.", card=card, name=neighbour))


def _on_turn(state: State) -> str:
    card = _centre(state)
    targets = state.position.force_targets()
    if not state.deciding:
        return _look_or_not(state, state.position.on_turn)
    if points_out_a_win(state):
        return _("The {card} puts you out!", card=card)
    if targets:
        if len(targets) > 1:
            return _("The {card} fits {names}: you may force it on one.", card=card, names=named(state, targets))
        return _("The {card} fits {name}: you may force it.", card=card, name=state.names.seats[targets[0]])
    return _("Take the {card} into a meld, or pass.", card=card) if may_take(state) else _no_meld(state)


def _look_or_not(state: State, seat: int) -> str:
    return _("{name}: look at your cards, or decide without looking.", name=state.names.seats[seat])


def _no_meld(state: State) -> str:
    return _("You cannot meld the {card}.", card=_centre(state)) + " " + state.worded(_HOW_TO_PASS)


def _in_mid_take(state: State, draft: Draft) -> str:
    if faults := draft.faults():
        return refusal_text(faults[0], state.names)
    if not draft.centre_laid:
        return _("Now lay the {card} from the centre as well.", card=_centre(state))
    if points_out_a_win(state):
        return _("All your cards make melds: you can go out!")
    if draft.forced:
        forcer = state.names.seats[state.position.events[-1].seat]
        return _(
            "{name} forced the {card} on you. Rearrange if you like, then discard.", name=forcer, card=_centre(state)
        )
    return _("Lay more cards if you like, then put your discard in the centre.")


def _force_or_allow(state: State) -> Prompt:
    name = state.names.seats[state.position.on_turn]
    card = _centre(state)
    status = _("It is up to {names}.", names=named(state, state.asked)) if state.hot_seat.several else ""
    return Prompt(status, _("It fits!"), _("{name} passed the {card}. Force it, or let it go.", name=name, card=card))


def _claim(state: State) -> Prompt:
    asked = state.asked
    if len(asked) > 1 and state.hot_seat.looking is Looking.NOBODY:
        return _shared_claim(state, asked)
    if state.draft is None:
        status = ""
    elif not may_take(state):
        status = _no_meld(state)
    else:
        status = _("Take the card out of turn, or let it go.")
    if state.hot_seat.several:
        text = _("{name}, do you want the {card}?", card=_centre(state), name=state.names.seats[state.viewer])
    else:
        text = _("You may claim the {card}.", card=_centre(state))
    return Prompt(status, _("¡Me sirve!"), text)


def _shared_claim(state: State, asked: list[int]) -> Prompt:
    names = state.names.seats
    claimant = state.hot_seat.claimant
    status = _("In order of priority: {names}.", names=named(state, asked))
    if claimant is not None and claimant in asked:
        text = _("{name} wants the {card}. Does anyone with priority?", name=names[claimant], card=_centre(state))
    else:
        text = _("Does anyone want the {card}?", card=_centre(state))
    return Prompt(status, _("¡Me sirve!"), text)
