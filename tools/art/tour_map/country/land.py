"""The ground itself: desert, meadows, sea and river."""

from random import Random

from tools.art.deck.geometry import scattered, shifted
from tools.art.deck.svg import beads, flat, line, shape
from tools.art.props.shapes import ellipse
from tools.art.props.svg import dashes, faint
from tools.art.tour_map.layout import CENTRES

from .palette import DESERT, DESERT_DARK, MEADOW, MEADOW_DARK, PAPER, PARCHMENT, PEN, SEA, SHALLOWS, SURF

COAST = (
    "M516 14C512 44 540 52 542 80C544 112 580 112 604 132C636 158 664 170 660 210"
    "C656 256 690 280 730 292C756 300 756 322 786 326"
)
SHELF = (
    "M530 14C528 40 554 48 557 76C560 100 590 100 614 120C648 146 682 162 678 208"
    "C676 246 700 266 738 277C764 286 768 304 786 308"
)
DEEP = "M552 14C552 36 574 46 578 68C582 86 604 86 626 103C664 128 706 150 706 200C706 246 756 246 786 280"
DESERT_EDGE = "M384 14C390 50 340 60 330 100C320 140 286 150 272 186C256 228 200 226 160 256C120 288 60 270 14 300"
RED_EDGE = "M300 14C310 50 270 70 268 110C266 150 250 180 226 204C190 236 120 232 80 246Q44 258 14 250"
MEADOW_EDGE = (
    "M14 338C70 312 130 330 190 300C250 270 250 214 320 190C380 170 440 150 500 186C560 222 560 290 640 300"
    "C700 308 730 330 786 350"
)
LOWLAND_EDGE = "M14 470C80 440 170 480 240 450C320 414 400 450 470 420C560 384 660 420 786 392"
RIVER = "M160 424C190 424 206 432 222 448C240 466 256 480 258 504C260 530 250 552 253 584Q256 616 240 646"
LAKE = (
    "M50 428C48 412 66 412 78 406C96 396 110 404 128 401C152 396 180 402 178 418"
    "C176 432 160 430 150 438C136 450 112 442 96 447C74 452 52 444 50 428Z"
)
RIPPLE = "M-9 0Q-4.5 3 0 -2Q4.5 3 9 0"
RIPPLES = [(585, 38), (668, 42), (660, 104), (766, 150), (764, 208), (762, 240), (734, 140), (634, 34), (766, 36)]


def ground() -> str:
    return (
        flat("M14 14L786 14L786 360L14 360Z", PARCHMENT)
        + flat(DESERT_EDGE + "L14 14Z", DESERT)
        + flat(RED_EDGE + "L14 14Z", DESERT_DARK)
        + beads(shifted(DESERT_EDGE, 4, 5), 2.4, 7, DESERT)
        + flat(MEADOW_EDGE + "L786 480L14 480Z", MEADOW)
        + beads(shifted(MEADOW_EDGE, 0, -6), 2.4, 7, MEADOW_DARK)
        + flat(LOWLAND_EDGE + "L786 646L14 646Z", MEADOW_DARK)
    )


def fibres() -> str:
    """The flecks of bark paper, which keep the wide washes from looking flat."""
    chance = Random(7)
    art = ""
    for colour, opacity in ((PEN, 0.14), (PAPER, 0.45)):
        flecks = ""
        for _ in range(420):
            x, y = chance.uniform(22, 774), chance.uniform(22, 638)
            flecks += f"M{x:.1f} {y:.1f}L{x + chance.uniform(1, 6):.1f} {y + chance.uniform(-1.2, 1.2):.1f}"
        art += faint(line(flecks, 0.7, colour), opacity)
    return art


def clearings() -> str:
    """A pale glade behind each place. Nested ellipses stand in for a blur."""
    glades = (ellipse(x, y + 10, 104 - step, 80 - step) for x, y in CENTRES.values() for step in (0, 7, 14))
    return faint("".join(flat(glade, PAPER) for glade in glades), 0.17)


def sea() -> str:
    return (
        line(COAST, 16, PAPER)
        + shape(COAST + "L786 14Z", SURF, 0.9, PEN)
        + flat(SHELF + "L786 14Z", SHALLOWS)
        + flat(DEEP + "L786 14Z", SEA)
        + line(scattered(RIPPLE, RIPPLES), 1.2, PAPER)
    )


def river() -> str:
    return (
        line(RIVER, 11.6, PEN)
        + shape(LAKE, SHALLOWS, 1.6)
        + line(RIVER, 10, SHALLOWS)
        + flat(LAKE, SHALLOWS)
        + dashes(RIVER, 1, PAPER, 9, 16)
    )
