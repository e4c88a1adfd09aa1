"""A wooden valve radio, on a crocheted mat."""

from tools.art.deck.geometry import paired, polar, scalloped, shifted, symmetric
from tools.art.deck.palette import BROWN, BROWN_DARK, BROWN_LIGHT, CREAM, GOLD, INK, RED, WHITE
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape

from ..palette import LAMP, STRAW_DARK, STRAW_LIGHT
from ..shapes import arc, box, ring, spots
from ..svg import contact_shadow, document, faint, squashed

CASE = symmetric("M0 -76C18 -76 32 -60 32 -38L32 0L0 0")
GRILLE = symmetric("M0 -67C13 -67 23 -55 23 -38L23 -32Q12 -30 0 -35")


def _mat() -> str:
    holes = spots(ring(24, 46), 2) + spots(ring(24, 39, 7.5), 1.6)
    return squashed(shape(scalloped(24, 50, 5), CREAM, 1) + flat(holes, STRAW_DARK), 0.3)


def _front() -> str:
    weave = "".join(
        f"M{-half} {y}L{half} {y}" for y, half in ((-62, 11), (-57, 16), (-52, 19), (-47, 21), (-42, 22), (-37, 22))
    )
    frets = "M0 -35L0 -67" + paired("M3 -34C4 -46 14 -50 13 -62M7 -33C11 -41 20 -41 22 -47")
    marks = "".join("M{} {}L{} {}".format(*polar(5.6, turn), *polar(7.6, turn)) for turn in range(-100, 101, 25))
    dial = (
        disc(0, 0, 10.4, GOLD, 0.9) + disc(0, 0, 8.6, LAMP, 0.6) + line(marks, 0.6, INK) + line("M0 1L3.6 -6", 1.1, RED)
    )
    knobs = "".join(disc(x, -14, 4.8, BROWN_DARK, 0.9) + disc(x - 0.5, -14.6, 2.6, CREAM, 0) for x in (-20, 20))
    return (
        shaded(CASE, BROWN, line(shifted(CASE, 0, -3, 0.9), 1.6, BROWN_LIGHT))
        + shaded(
            GRILLE, STRAW_LIGHT, line(weave, 0.7, STRAW_DARK), line(frets, 3.6, BROWN_DARK), line(frets, 2.2, BROWN)
        )
        + place(dial + disc(0, 1, 1.4, INK, 0), 0, -19)
        + knobs
        + faint(line(arc(0, -40, 29.5, 33, -70, -25), 1.4, WHITE), 0.45)
        + shape(box(-35, -5, 35, 1.5), BROWN_DARK)
        + line("M-33 -3.4L33 -3.4", 0.9, BROWN_LIGHT)
    )


def radio() -> str:
    depth = "".join(flat(shifted(CASE, step, -0.7 * step), BROWN_DARK) for step in (2, 4, 6))
    case = shape(shifted(CASE, 8, -5.6), BROWN_DARK) + depth + _front()
    notes = (
        line("M103 30L103 17L112 14L112 27", 1.5, WHITE)
        + oval(100.6, 30, 3, 2.3, WHITE, 0)
        + oval(109.6, 27, 3, 2.3, WHITE, 0)
    )
    return document(
        120, 110, contact_shadow(60, 91, 57, 17, 4) + place(_mat(), 59, 88) + place(case, 55, 92) + faint(notes, 0.6)
    )
