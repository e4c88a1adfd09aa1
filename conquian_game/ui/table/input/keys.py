"""Shortcuts, and where the keyboard's focus goes when the table changes."""

from conquian_game.table.description import Description
from conquian_game.table.intents import AtFelt, Command, Exit, Intent, Nudge, Put
from conquian_game.table.keymap import Keymap
from conquian_game.table.offer import Emphasis, Id, Role, for_key, with_role
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.kit.controls import Control, ControlId, Key

_NUDGES = {"left": -1, "right": 1}


def intent_for(
    key: Key, description: Description, focus: ControlId | None, keymap: Keymap, owners: tuple[int, ...] | None
) -> Intent | None:
    """Returns the intent for a key, if any. `owners` are the seats its controller plays for; None means everyone."""
    if key.name == "Start":
        return Exit.MENU
    if key.shift and key.combination in _NUDGES:
        token = description.card_in_hand(focus)
        return None if token is None else Nudge(token, _NUDGES[key.name])
    offers = description.offers
    if owners is not None:
        if key.name == "return":  # handled here, as the control would not know who pressed it
            return next((offer.intent for offer in offers if offer.id == focus and offer.available), None)
        offers = tuple(offer for offer in offers if offer.kind is not Id.CALL or offer.subject in owners)
    offer = for_key(offers, key.combination, keymap)
    return offer.intent if offer else None


def is_reserved(key: Key) -> bool:
    """Returns whether the key must do nothing, rather than press or move the focus, when no offer uses it."""
    return key.name == "space" or (key.shift and key.name in _NUDGES)


def on_offer(description: Description) -> frozenset[Shortcut]:
    return frozenset(offer.shortcut for offer in description.offers if offer.shortcut and offer.valid)


def focus_after(intent: Intent, focus: ControlId | None, description: Description) -> ControlId | None:
    """Returns the focus after an intent. A hint or menu takes it off the tools, so Space does not press one again."""
    lays = intent is Command.LAY_SELECTED or (isinstance(intent, Put) and intent.target == AtFelt())
    if lays and description.card_in_hand(focus) in description.selected:  # the next card is to come from the hand too
        return None
    on_a_tool = any(offer.id == focus for offer in with_role(description.offers, Role.TOOL))
    return None if on_a_tool and intent in (Command.HINT, Command.CANCEL, Exit.MENU, Exit.SCORE_SHEET) else focus


def leading_answer(description: Description) -> ControlId | None:
    """Returns what a teacher lights, or the gold button of a look. It takes the focus when it appears."""
    if note := description.note:
        return next(iter((*note.buttons, *((Id.CARD, token) for token in note.cards))), None)
    if not description.among_people or description.viewer is None:
        return None
    answers = with_role(description.offers, Role.ANSWER)
    gold = (offer.id for offer in answers if offer.valid and offer.emphasis is Emphasis.MAIN)
    return next((id for id in gold if id in (Id.TAKE, Id.GIVE, Id.DONE)), None)


def kept_focus(focus: ControlId | None, description: Description, controls: list[Control]) -> ControlId | None:
    """Returns where the focus goes: to an open choice of melds, or, if its control is gone, to the hand or onward."""
    if choices := [offer.id for offer in with_role(description.offers, Role.CHOICE)]:
        return focus if focus in choices else choices[0]
    stops = [control.id for control in controls if control.focusable]
    if focus in stops or description.busy:
        return focus
    in_hand = ((Id.CARD, token) for token in description.hand)
    pointed_at = [Id.DONE, Id.PLAY_HINT, Id.GIVE] if description.among_people else []
    return next((id for id in (*pointed_at, *in_hand, *_onward(description)) if id in stops), None)


def _onward(description: Description) -> list[ControlId]:
    """Returns what a table of several people is waiting for."""
    if not description.among_people:
        return []
    waits_for = (Id.UNCOVER, Id.TURN, Id.TAKE, Id.FORCE, Id.DISMISS, Id.NEXT)
    return [offer.id for offer in description.offers if offer.kind in waits_for or offer.intent is Command.RESUME]
