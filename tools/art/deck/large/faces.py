"""Assembles a large-print face: the rank over its sign in the left strip, and the suit's emblem on a tint beside it."""

from ..card import document
from ..french.faces import LABELS
from ..geometry import paired, shifted, symmetric
from ..palette import BLACK, INK, RED, RED_LIGHT, SLATE, TINTS, WHITE
from ..spanish.marks import mark
from ..spanish.suits import club, coin, cup, sword
from ..svg import flat, panel, place, shaded
from .ranks import lettering

# Each is at least 7:1 against the stock.
SPANISH_INKS = {"o": "#735100", "c": "#a31f42", "e": "#0a3fcf", "b": "#003614"}
FRENCH_INKS = {"o": "#b00d18", "c": "#b00d18", "e": BLACK, "b": BLACK}
FACETS = {"c": (RED_LIGHT, RED), "e": ("#7b8699", SLATE)}
SPRIGS = {"o": "#e8c668", "c": "#eeb2a2", "e": "#aec2ce"}

# The usual signs with their differences pushed: a hollow-sided diamond, a deep cleft, a long point, parted leaves.
FRENCH_HALVES = {
    "o": "M0 -55Q13 -24 35 -2Q13 20 0 52",
    "c": "M0 -19C3 -50 37 -50 37 -18C37 6 12 20 0 46",
    "e": "M0 -54C9 -26 37 -8 37 19C37 41 12 43 4 30Q5 46 16 54L0 54",
    "b": "M0 -52C23 -52 26 -25 8 -16L4 -7L8 -5C18 -17 38 -11 38 7C38 27 13 29 6 10L3.5 10Q4 39 17 49L0 49",
}
FIELD = "M92 3L186 3Q197 3 197 14L197 296Q197 307 186 307L92 307Z"


def _face(label: str, ink: str, sign: str, tint: str, emblem: str) -> str:
    # The emblem has no rank and its tint no outline, so that they cannot pass for the next card in a meld.
    beside = flat(FIELD, tint) + place(emblem, 143, 155)
    index = lettering(label, ink) + place(sign, 47, 239)
    return document(panel(2, 12, WHITE) + beside + index + panel(2.5, 11.5, "none", 5, INK))


def _sprigs(colour: str) -> str:
    """Pale leaves above and below a short emblem."""
    pair = paired("M0 0Q3 -15 21 -17Q17 -2 0 0Z")
    sprig = flat(pair + shifted(pair, 0, -15, 0.8) + symmetric("M0 -25Q9 -36 0 -50"), colour)
    return place(sprig, y=-82) + place(sprig, y=82, turn=180)


def large_spanish_face(rank: int, suit: str) -> str:
    emblem = {
        "o": place(coin(), scale=1.48) + _sprigs(SPRIGS["o"]),
        "c": place(cup(), scale=1.85) + _sprigs(SPRIGS["c"]),
        "e": place(sword(128, 8.5), y=100, scale=2.05),
        "b": place(club(128, 1.2), y=100, scale=2.05),
    }[suit]
    sign = place(mark(suit, 1.2), scale=2.33)
    return _face(str(rank), SPANISH_INKS[suit], sign, TINTS[suit], emblem)


def large_french_face(rank: int, suit: str) -> str:
    ink = FRENCH_INKS[suit]
    tint = "c" if suit in "oc" else "e"
    # Half in shade and outlined, unlike the plain sign of an index.
    half, (light, dark) = shifted(FRENCH_HALVES[suit], 0, 0, 1.2), FACETS[tint]
    emblem = shaded(symmetric(half), light, flat(half + "Z", dark), width=2.4) + _sprigs(SPRIGS[tint])
    return _face(LABELS.get(rank, str(rank)), ink, flat(symmetric(FRENCH_HALVES[suit]), ink), TINTS[tint], emblem)
