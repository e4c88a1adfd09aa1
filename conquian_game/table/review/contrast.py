"""Two moves set side by side: the parts of each that are worth a picture, and which of their cards differ."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.rules.cards import Card, Table, cards_of, without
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
