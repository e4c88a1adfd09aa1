"""An alebrije: a carved beast with horns, wings and a curled tail, painted all over."""

from tools.art.deck.geometry import around, shifted
from tools.art.deck.palette import BLUE, CREAM, GOLD, GREEN_LIGHT, INK, ORANGE, RED, ROSA, ROSA_DARK, TEAL, WHITE
from tools.art.deck.svg import beads, cord, disc, flat, line, place, shaded, shape

from ..shapes import DROP, copies, put, spots
from ..svg import contact_shadow, dashes, document, shade

VIOLET = "#7a3fc0"
TURQUOISE = "#2cc4c4"
BODY = "M29 34C28 48 27 58 33 68C41 80 74 80 86 74C96 68 95 54 84 52C72 50 60 56 51 50C46 46 46 38 45 30Z"
HEAD = "M47 27C46 17 33 14 26 21Q22 25 12 25C6 25 6 33 11 34L27 35L13 39C13 44 24 45 33 43C42 42 48 36 47 27Z"
LEG = "M-6 0C-8 9 -3 13 -3.5 24Q-10 25 -9.5 30L3.5 30C3.5 18 8 10 7 0C5 -7 -5 -7 -6 0Z"
TAIL = "M88 58C106 60 114 44 108 34C103 26 92 31 96 39Q99 43 102 39"
FEATHER = "M0 0C-7 -12 -7 -28 0 -40C7 -28 7 -12 0 0Z"


def _leg(colour: str) -> str:
    rings = line("M-3.2 17L4.2 17M-3 21.5L3.4 21.5", 1.7, GOLD)
    return shaded(LEG, colour, rings, flat(around(put(DROP, 0, -0.6, 0.45), 6), CREAM)) + line("M-6 27.5L-6 30", 0.7)


def _wing() -> str:
    feathers = ((62, 0.72, GREEN_LIGHT), (42, 0.92, GOLD), (22, 1.1, ORANGE), (2, 1.2, ROSA))
    return "".join(
        shape(put(FEATHER, 0, 0, size, turn), colour)
        + flat(put(put(DROP, 0, -12, 1.4), 0, 0, size, turn), VIOLET)
        + flat(put(spots([(0, -23), (0, -31)], 1.4), 0, 0, size, turn), WHITE)
        for turn, size, colour in feathers
    )


def _head() -> str:
    horns = "".join(
        cord(horn, 3, GOLD) + dashes(horn, 3, RED, 1.6, 2.4) for horn in ("M31 19Q25 12 29 5", "M38 18Q36 9 43 5")
    )
    tongue = cord("M25 37Q13 36 9 41Q6 46 10 47", 1.6, RED, 0.7)
    teeth = shape("M12 34L14 37.5L16 34.3L18 37.5L20 34.5Z", WHITE, 0.5)
    face = flat(spots([(16, 29), (20, 29.5), (24, 30)], 1), GOLD) + flat(
        copies(DROP, [(35, 36, 0.8, 80), (35, 37, 0.7, 115)]), GOLD
    )
    eye = disc(32, 26, 5.2, GREEN_LIGHT, 0.7) + disc(32, 26, 3.4, WHITE, 0.6) + disc(31.2, 26.2, 1.8, INK, 0)
    ear = shape(put(FEATHER, 42, 25, 0.45, 52), ORANGE, 0.9) + flat(put(DROP, 44, 23.5, 0.9, 52), CREAM)
    return horns + tongue + teeth + shaded(HEAD, ROSA, face) + disc(10.5, 28, 0.9, INK, 0) + eye + ear


def alebrije() -> str:
    paint = (
        line("M31.5 42C31 52 31 60 36 67C44 76 72 76 84 71", 4.5, GOLD)
        + dashes("M31.5 42C31 52 31 60 36 67C44 76 72 76 84 71", 4.5, ORANGE, 1.4, 2.2)
        + flat(spots([(39, 48), (43, 53), (38, 55), (49, 57), (75, 56), (81, 56), (87, 59)], 1.3), WHITE)
        + flat(shifted(around(put(DROP, 0, -1.5, 0.55), 8), 63, 66), BLUE)
        + disc(63, 66, 1.9, ROSA, 0)
        + shade("M33 68C41 80 74 80 86 74C70 76 46 76 33 68Z")
    )
    far = place(_leg(ROSA_DARK), 52, 68, 0.92, -8) + place(_leg(ROSA_DARK), 74, 68, 0.92, 6)
    tail = cord(TAIL, 5, TEAL) + beads(TAIL, 2, 4, GOLD)
    near = place(_leg(VIOLET), 41, 69, turn=6) + place(_leg(VIOLET), 86, 69, turn=-8)
    wing = place(_wing(), 60, 56) + disc(60.5, 54.5, 4, ROSA, 0.9) + disc(60.5, 54.5, 1.6, GOLD, 0)
    art = far + tail + shaded(BODY, TURQUOISE, paint) + near + wing + _head()
    return document(120, 110, contact_shadow(62, 97, 44, 10, 5) + art)
