"""Assembles a Spanish face: frame, picture and indices."""

from ..card import SUITS, face
from ..ornament import halo
from ..svg import line, place, two_way
from .aces import ACES
from .caballos import CABALLOS
from .marks import INKS, mark
from .pips import pips
from .reyes import REYES
from .scenery import ground
from .sotas import SOTAS

COURTS = {10: SOTAS, 11: CABALLOS, 12: REYES}
GAP = 15


def frame(suit: str) -> str:
    """The pintas: no gap for oros, then one, two and three, so that the top edge alone tells the suit."""
    gaps = SUITS.index(suit)
    centres = [100 + 34 * (i - (gaps - 1) / 2) for i in range(gaps)]
    top = "".join(f"L{x - GAP / 2} 7M{x + GAP / 2} 7" for x in centres)
    return two_way(line(f"M7 155L7 14Q7 7 14 7{top}L186 7Q193 7 193 14L193 155", 1.5, INKS[suit]))


def spanish_face(rank: int, suit: str) -> str:
    if rank == 1:
        art = place(ACES[suit](), 100, 155)
    elif rank in COURTS:
        art = ground() + COURTS[rank][suit]()
    else:
        art = pips(rank, suit)
    return face(frame(suit) + halo(suit) + art, str(rank), mark(suit), INKS[suit])
