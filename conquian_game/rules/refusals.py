"""Why a move is not allowed: a reason and the cards concerned, for the interface to put into words."""

from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from conquian_game.rules.cards import Card, Meld, Table, cards_of, place, rank, suit, without
from conquian_game.rules.melds import in_order, is_meld
from conquian_game.rules.moves import Move
from conquian_game.rules.position import ASK, CAMBIO, CLAIM, FORCED, OFFER, Position


class Reason(Enum):
    DEAL_OVER = "the deal is over"
    NOT_YOUR_TURN = "another seat decides now"
    CAMBIO_FIRST = "a card must be given in the cambio first"
    NO_CAMBIO = "there is no cambio now"
    FORCE_OR_ALLOW = "the only choice now is to force the passer or allow the pass"
    NOTHING_TO_ALLOW = "nobody has passed a card that fits their own melds"
    MUST_TAKE = "a forced player must take the card"
    CLAIMER_CANNOT_FORCE = "a claimer cannot force"
    NO_FORCING = "this game is played without forcing"
    NOT_AN_OPPONENT = "only an opponent can be forced"
    DOES_NOT_FIT = "the card does not fit that player's table"
    NOT_IN_HAND = "not in the hand"
    CENTRE_NOT_LAID = "the centre card must be laid"
    CENTRE_TO_HAND = "the centre card never goes into a hand"
    LAID_STAYS = "a laid card must stay on the table"
    OTHERS_TABLE = "nobody lays on another's table"
    MUST_DISCARD = "a hand card must be discarded"
    TAKE_BEGUN = "a take that is begun must be finished or put back"
    NO_TAKE = "the centre card makes no meld"
    LEFT_SHORT = "a meld would be left with fewer than three cards"
    TOO_FEW = "a meld needs three cards"
    GAP = "a run cannot have a gap"
    WRAPS = "the 1 is low only"
    TWICE_IN_RUN = "a run cannot hold a card twice"
    SAME_SUIT = "a set needs different suits"
    NOT_IDENTICAL = "a set needs identical cards"
    NO_MELD = "neither a run nor a set"


class Refusal(NamedTuple):
    reason: Reason
    cards: tuple[Card, ...] = ()
    seat: int | None = None


class IllegalMove(ValueError):
    """Raised for a well-formed move that is not allowed now. Its text gives the reason."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        reason, cards, _ = self.refusal
        return f"{'-'.join(cards)}: {reason.value}" if cards else reason.value


def meld_refusal(cards: Meld, before: Table, identical: bool) -> Refusal | None:
    """Returns why these cards are not a meld, or None if they are. `before` is the player's table before the take."""
    if is_meld(cards, identical):
        return None
    cards = in_order(cards)
    one_rank, one_suit = len(set(map(rank, cards))) == 1, len(set(map(suit, cards))) == 1
    places = list(map(place, cards))
    if len(cards) < 3 and any(not without(cards, meld) for meld in before):
        reason = Reason.LEFT_SHORT
    elif len(cards) < 2:
        reason = Reason.TOO_FEW
    elif one_rank and identical:
        reason = Reason.TOO_FEW if one_suit else Reason.NOT_IDENTICAL
    elif one_rank:
        reason = Reason.TOO_FEW if len(set(cards)) == len(cards) else Reason.SAME_SUIT
    elif not one_suit:
        reason = Reason.NO_MELD
    elif len(set(cards)) < len(cards):
        reason = Reason.TWICE_IN_RUN
    elif places[-1] - places[0] < len(cards):
        reason = Reason.TOO_FEW
    else:
        gaps = sum(higher - lower > 1 for lower, higher in pairwise(places))
        reason = Reason.WRAPS if (places[0], places[-1], gaps) == (0, 9, 1) else Reason.GAP
    return Refusal(reason, cards)


def lay_refusal(position: Position, seat: int, hand: tuple[Card, ...], melds: Table) -> Refusal | None:
    """Returns why the seat cannot take the centre card and leave `melds` as its table, or None if it can."""
    before, after = position.tables[seat], cards_of(melds)
    if lifted := without(cards_of(before), after):
        return Refusal(Reason.LAID_STAYS, lifted)
    added = without(after, cards_of(before))
    if position.centre not in added:
        return Refusal(Reason.CENTRE_NOT_LAID, (position.centre,))
    if foreign := without(added, (position.centre, *hand)):
        return Refusal(Reason.NOT_IN_HAND, foreign)
    refusals = (meld_refusal(meld, before, position.rules.identical_sets) for meld in melds)
    return next(filter(None, refusals), None)


def _take_refusal(position: Position, seat: int, hand: tuple[Card, ...], move: Move) -> Refusal | None:
    if refusal := lay_refusal(position, seat, hand, move.melds):
        return refusal
    left = position.hand_after(seat, hand, move.melds)
    if move.card is None:
        return Refusal(Reason.MUST_DISCARD) if left else None
    return None if move.card in left else Refusal(Reason.NOT_IN_HAND, (move.card,))


def _force_refusal(position: Position, seat: int, target: int | None) -> Refusal | None:
    if target in position.force_targets():
        return None
    if not position.rules.forcing:
        return Refusal(Reason.NO_FORCING)
    if position.phase is CLAIM:
        return Refusal(Reason.CLAIMER_CANNOT_FORCE)
    if position.phase is ASK:
        return Refusal(Reason.FORCE_OR_ALLOW)
    if target not in position.rules.opponents(seat):
        return Refusal(Reason.NOT_AN_OPPONENT)
    return Refusal(Reason.DOES_NOT_FIT, (position.centre,), target)


def move_refusal(position: Position, hand: tuple[Card, ...], move: Move) -> Refusal | None:
    """Returns why the deciding seat, holding `hand`, cannot make this move, or None if it can."""
    phase = position.phase
    seat = position.to_move
    kind = move.kind
    if seat is None:
        return Refusal(Reason.DEAL_OVER)
    if kind == "pass" and phase is OFFER:  # checked first, as four decisions in five are such a pass
        return None
    if phase is CAMBIO:
        if kind != "cambio":
            return Refusal(Reason.CAMBIO_FIRST)
        return None if move.card in hand else Refusal(Reason.NOT_IN_HAND, (move.card or "",))
    if kind == "cambio":
        return Refusal(Reason.NO_CAMBIO)
    if phase is FORCED and kind != "take":
        return Refusal(Reason.MUST_TAKE, (position.centre,))
    if kind == "force":
        return _force_refusal(position, seat, move.seat)
    if phase is ASK:
        return None if kind == "allow" else Refusal(Reason.FORCE_OR_ALLOW)
    if kind == "allow":
        return Refusal(Reason.NOTHING_TO_ALLOW)
    return _take_refusal(position, seat, hand, move) if kind == "take" else None
