"""What the teacher says and points at during a task."""

from conquian_game.rules.cards import Card, suit
from conquian_game.table.lessons import vetting
from conquian_game.table.lessons.lesson import TEACHER, Goal, Task
from conquian_game.table.offer import Id, OfferId
from conquian_game.table.state import State
from conquian_game.table.tableau import Tokens, leaving_out
from conquian_game.words.cards import Names
from conquian_game.words.devices import ByDevice
from conquian_game.words.i18n import N_, _

BUTTONS: dict[Goal, tuple[OfferId, ...]] = {
    Goal.PASS: (Id.PASS,),
    Goal.GIVE: (Id.GIVE,),
    Goal.FORCE: (Id.FORCE, (Id.FORCE, TEACHER)),
    Goal.READ: (Id.NEXT,),
}
_PLACES: dict[Goal, OfferId] = {
    Goal.TAKE: Id.FELT,
    Goal.TRY_MELD: Id.FELT,
    Goal.TRY_HAND: Id.HAND,
    Goal.TRY_SEAT: (Id.SEAT, TEACHER),
    Goal.FORCE: (Id.SEAT, TEACHER),
}
_HOW_TO_PASS = ByDevice(
    N_("Pass: press the lit button, or {onward}."), N_("Press {onward} to pass."), N_("Pass: tap the lit button.")
)
_HOW_TO_DISCARD = ByDevice(
    N_("Now discard: drag a lit card to the centre."), N_("Now discard: press {select} on a lit card, then {discard}.")
)
_HOW_TO_JOIN = ByDevice(
    N_("Not a meld yet. Drag the lit cards onto one another, or put all back."),
    N_("Not a meld yet. Select the lit cards and put them together, or put all back."),
)
_RANKS = {"ace": "1o", "jack": "10o", "queen": "11o", "king": "12o"}
_MEANINGS = {
    "1o": N_("oros\n(coins)"),
    "1c": N_("copas\n(cups)"),
    "1e": N_("espadas\n(swords)"),
    "1b": N_("bastos\n(clubs)"),
    "10c": N_("sota\n(page)"),
    "11c": N_("caballo\n(knight)"),
    "12c": N_("rey\n(king)"),
}


def worded(message: str | ByDevice, centre: Card, state: State) -> str:
    if not message:
        return ""
    names = state.names
    ranks = {word: names.rank_name(card) for word, card in _RANKS.items()}
    card = names.cards([centre] if centre else [])
    return state.worded(message, name=names.seats[TEACHER], card=card, index=names.rank(_RANKS["jack"]), **ranks)


def shown(task: Task, names: Names) -> tuple[tuple[Card, str], ...]:
    cards = task.shown.split()
    if names.faces == "spanish":
        return tuple((card, _(_MEANINGS[card])) for card in cards)
    of_one_suit = len(set(map(suit, cards))) == 1
    return tuple((card, str(names.rank_name(card)) if of_one_suit else names.suit(card)) for card in cards)


def saying(state: State, task: Task) -> str:
    return task.then if task.then and vetting.parting(state, task) else task.say


def instruction(state: State, task: Task) -> str | ByDevice:
    if task.shown:
        return task.do
    if task.goal is Goal.PASS:
        return _HOW_TO_PASS
    if vetting.parting(state, task) and not state.giving:
        return _HOW_TO_DISCARD
    if vetting.all_laid(state, task):
        return _HOW_TO_JOIN
    return task.do


def lit_target(state: State, task: Task) -> OfferId | None:
    return Id.SLOT if vetting.parting(state, task) else _PLACES.get(task.goal)


def lit_cards(state: State, task: Task) -> Tokens:
    """Returns the cards that the pupil should move next."""
    if not state.deciding or state.gift is not None:
        return ()
    if vetting.parting(state, task):
        return tuple(token for token in vetting.tokens(state, task.spare) if token in state.hand)
    wanted = vetting.tokens(state, task.cards)
    melds = state.draft.melds if state.draft else ()
    begun = [meld for meld in melds if set(meld) <= set(wanted)]
    return leaving_out(wanted, max(begun, key=len, default=()))
