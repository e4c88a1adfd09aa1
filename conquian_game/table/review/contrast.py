"""Two moves set side by side: the parts of each that are worth a picture, and which of their cards differ."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import Card, Table, cards_of, without
from conquian_game.rules.melds import in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View


class Deed(Enum):
    GIVE = auto()
    PASS = auto()
    ALLOW = auto()
    FORCE = auto()
    TAKE = auto()
    GO_OUT = auto()
    DISCARD = auto()


class MovePart(NamedTuple):
    deed: Deed
    groups: Table
    telling: tuple[Card, ...] = ()  # the cards that the other move does not use in this way
    seat: int | None = None  # who is forced


def parts_of(view: View, move: Move, other: Move | None = None) -> tuple[MovePart, ...]:
    """Returns what sets `move` apart from `other`, leaving out any part that both share. Alone, it has every part."""
    centre = view.position.centre
    match move.kind:
        case "cambio":
            assert move.card
            return (_one_card(Deed.GIVE, move.card, other),)
        case "pass":
            return (MovePart(Deed.PASS, ((centre,),)),)
        case "allow":
            return (MovePart(Deed.ALLOW, ((centre,),)),)
        case "force":
            return (MovePart(Deed.FORCE, ((centre,),), seat=move.seat),)
    parts = []
    if not other or sorted(cards_of(move.melds)) != sorted(cards_of(other.melds)):
        parts.append(_melds(view, move, other))
    if move.card and not (other and other.card == move.card):
        parts.append(_one_card(Deed.DISCARD, move.card, other))
    return tuple(parts)


def is_same(move: Move, other: Move) -> bool:
    """Returns whether two moves differ at most in how they group the same cards."""
    same_cards = sorted(cards_of(move.melds)) == sorted(cards_of(other.melds))
    return same_cards and (move.kind, move.card, move.seat) == (other.kind, other.card, other.seat)


def with_every_difference(advice: Advice) -> Advice:
    """Returns advice that names all that the pictures ring. A hint leaves out a lay that hardly matters."""
    move, other = advice.move, advice.other
    if not (move.card and move.melds and other and other.melds):
        return advice
    laid, other_laid = cards_of(move.melds), cards_of(other.melds)
    return advice._replace(lays=in_order(without(laid, other_laid)), other_lays=in_order(without(other_laid, laid)))


def _one_card(deed: Deed, card: Card, other: Move | None) -> MovePart:
    return MovePart(deed, ((card,),), (card,) if other else ())


def _melds(view: View, move: Move, other: Move | None) -> MovePart:
    """Returns the melds that a take makes or alters."""
    untouched = list(map(sorted, view.table))
    changed = []
    for meld in view.arranged(move.melds):
        if sorted(meld) in untouched:
            untouched.remove(sorted(meld))
        else:
            changed.append(meld)
    telling = without(cards_of(move.melds), cards_of(other.melds or view.table)) if other else ()
    return MovePart(Deed.TAKE if move.card else Deed.GO_OUT, tuple(changed), telling)
