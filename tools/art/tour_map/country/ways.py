"""The road through the six places, and the railway."""

from tools.art.deck.svg import beads, line, place, shape
from tools.art.props.svg import dashes

from .palette import BRICK, HILL, PAPER, PARCHMENT, PEN

# Each stretch begins and ends under a vignette or under a name plate.
STRETCHES = (
    "M190 566C220 566 228 548 254 548C282 548 290 576 320 576",
    "M450 576C500 580 506 548 514 522C524 490 560 500 590 516",
    "M656 478C646 420 700 410 690 372C682 340 644 346 650 280",
    "M600 241C540 244 524 212 516 172C508 128 486 98 440 96C390 94 372 128 326 126C280 124 270 158 216 156",
    "M150 196C146 250 170 262 196 280C226 300 240 332 300 331",
)
RAILWAY = "M506 646C510 600 530 530 584 526L786 526"


def road() -> str:
    route = "".join(STRETCHES)
    return line(route, 15, PEN) + line(route, 13, PAPER) + beads(route, 6, 11.5, BRICK)


def bridge() -> str:
    """Its near wall, under the road where it crosses the river."""
    wall = "M-21 5Q0 -1 21 6L21 18L10 18C10 5 -10 5 -10 18L-21 18Z"
    return place(shape(wall, HILL) + line("M-13 11L-17 9M-7 7L-9 4M7 7L9 4M13 11L17 9", 0.6), 253, 553)


def railway() -> str:
    return dashes(RAILWAY, 11, PEN, 2, 4.5) + line(RAILWAY, 6.4, PEN) + line(RAILWAY, 3.8, PARCHMENT)
