"""What each answer would score, in a visit."""

from dataclasses import replace

from conquian_game.rules.cards import Table
from conquian_game.rules.moves import Move
from conquian_game.table import points
from conquian_game.table.draft import Draft
from conquian_game.table.intents import AtCentre, AtFelt, AtMeld, Choose, Command, Force, Intent, Put
from conquian_game.table.offer import Id, Offer, Role
from conquian_game.table.stages import Choosing
from conquian_game.table.state import State
from conquian_game.table.takes import distinct_takes, takes_with
from conquian_game.words.i18n import _


def with_points(state: State, offer: Offer) -> Offer:
    if offer.role not in (Role.ANSWER, Role.CHOICE) or not state.deciding:
        return offer
    if offer.id is Id.PASS:
        return replace(offer, label=_pass_label(state) or offer.label)
    gains = [points.gain(state, move) for move in _moves_for(state, offer.intent)]
    return replace(offer, points=max(gains)) if gains else offer


def _pass_label(state: State) -> str:
    prospect = points.prospect_of_a_pass(state)
    if prospect.if_forced > 0:
        return _("Pass: +{points} if you are forced", points=prospect.if_forced)
    if prospect.if_out > 0 and state.settings.mark_usable:  # it would tell that the card can be taken
        return _("Pass: +{points} if you go out later", points=prospect.if_out)
    return ""


def _moves_for(state: State, intent: Intent) -> list[Move]:
    """Returns the move that an answer makes or lays out, or the takes that it leads to a choice of."""
    draft = state.draft
    if isinstance(intent, Force):
        return [Move("force", seat=intent.seat)]
    if draft is None:
        return []
    if isinstance(intent, Put) and intent.target == AtCentre():
        is_a_discard = len(intent.tokens) == 1 and intent.tokens[0] in state.hand
        return [draft.move(intent.tokens[0])] if is_a_discard and points.is_whole(draft) else []
    return [Move("take", None, table) for table in _tables_for(state, draft, intent)]


def _tables_for(state: State, draft: Draft, intent: Intent) -> list[Table]:
    match intent:
        case Choose(index) if isinstance(state.stage, Choosing):
            return [draft.table(state.stage.takes[index])]
        case Command.GO_OUT if table := draft.view.way_out():
            return [table]
        case Command.TAKE if state.settings.mark_usable:
            return distinct_takes(draft.view)
        case Command.LAY_SELECTED:
            return [draft.table(melds) for melds in takes_with(draft, state.selected, state.hand)]
        case Put(tokens, AtFelt()):
            return _if_whole(draft.starting_meld(tokens))
        case Put(tokens, AtMeld(index)):
            return _if_whole(draft.adding(tokens, index))
    return []


def _if_whole(draft: Draft) -> list[Table]:
    return [draft.table(draft.melds)] if points.is_whole(draft) else []
