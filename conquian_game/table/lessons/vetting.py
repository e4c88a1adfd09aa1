"""Checks the pupil's cards and moves against a task: how far the pupil has come, and what would leave the lesson."""

from conquian_game.rules.cards import cards_of
from conquian_game.rules.moves import Move
from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.table.draft import UNFINISHED, Draft
from conquian_game.table.lessons.lesson import Goal, Task
from conquian_game.table.state import State
from conquian_game.table.tableau import Tokens, leaving_out
from conquian_game.words.i18n import N_

FORBIDDEN = {Goal.TRY_HAND: Reason.CENTRE_TO_HAND, Goal.TRY_SEAT: Reason.OTHERS_TABLE}

_MOVES = {Goal.TAKE: "take", Goal.GIVE: "cambio", Goal.PASS: "pass", Goal.FORCE: "force"}
_WHY = {
    Goal.TAKE: N_("The lit cards are the ones that meld. Lay them all, and only them."),
    Goal.PASS: N_("The {card} makes no meld with your cards, so nothing can be laid now."),
    Goal.FORCE: N_("That would cost {name} nothing. Force the card, and {name} must discard."),
    Goal.READ: N_("The cards can wait. Go on with the lit button."),
}
_TRY_FIRST = N_("First try it with the lit cards, and see what the rules say.")
_DO_NOT_PASS = N_("You may always pass, but this card brings you closer to nine. Take it.")
_KEEP = N_("Keep that card: it is close to a meld. A lit one goes with nothing.")


def tokens(state: State, cards: str) -> Tokens:
    return tuple(token for token, face in state.tableau.faces.items() if face in cards.split())


def all_laid(state: State, task: Task) -> bool:
    return state.draft is not None and set(tokens(state, task.cards)) <= set(state.draft.laid)


def parting(state: State, task: Task) -> bool:
    """Returns whether all that is left of the task is to discard or give a card."""
    if state.giving:
        return True
    return task.goal is Goal.TAKE and all_laid(state, task) and state.draft is not None and not state.draft.faults()


def usual_objection(task: Task) -> str:
    return task.why or _WHY.get(task.goal, _TRY_FIRST)


def objection_to_move(task: Task, move: Move) -> str:
    """Returns why the lesson turns back a move that the rules allow, or "" if it does not."""
    if move.kind != _MOVES.get(task.goal):
        return _DO_NOT_PASS if task.goal is Goal.TAKE else usual_objection(task)
    if move.kind == "take" and not set(task.cards.split()) <= set(cards_of(move.melds)):
        return usual_objection(task)
    return objection_to_parting(task, move.card)


def objection_to_parting(task: Task, card: str | None) -> str:
    return _KEEP if card and card not in task.spare.split() else ""


def strays(task: Task, draft: Draft) -> bool:
    """Returns whether the draft lays a card that the task does not want, or a group that could never be a meld."""
    wanted = task.cards.split() if task.goal in (Goal.TAKE, Goal.TRY_MELD) else []
    added = draft.cards(leaving_out(draft.laid, draft.laid_before))
    return not set(added) <= set(wanted) or any(fault.reason is Reason.NO_MELD for fault in draft.faults())


def hopeless_fault(draft: Draft) -> Refusal | None:
    return next((fault for fault in draft.faults() if fault.reason not in UNFINISHED), None)


def has_tried_meld(task: Task, draft: Draft) -> bool:
    groups = [set(meld) for meld in draft.table(draft.melds)]
    return task.goal is Goal.TRY_MELD and set(task.cards.split()) in groups
