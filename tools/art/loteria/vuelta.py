"""A little round car, inside a road that comes back to where it began."""

from tools.art.deck.geometry import polar
from tools.art.deck.palette import GOLD, GOLD_LIGHT, INK, RED, SAND, SLATE, STEEL, TEAL, WHITE
from tools.art.deck.svg import cord, disc, line, oval, place, shape
from tools.art.props.shapes import arc, put
from tools.art.props.svg import dashes

from .relief import solid, tube
from .setting import SKY, emblem

RADIUS = 47
START, END = 58, 372


def _road() -> str:
    way = arc(0, 0, RADIUS, RADIUS, START, END)
    head = solid(put("M-3 -15L22 0L-3 15L2 0L-3 -15Z", *polar(RADIUS - 1, END), 1, END + 12), GOLD, 3)
    return tube(way, 12, TEAL, 2.2) + dashes(way, 2.2, WHITE, 7, 6) + head


def _car() -> str:
    body = solid("M-32 12C-33 -8 -22 -22 -4 -22C8 -22 13 -15 16 -8C27 -7 33 0 33 12L-32 12Z", RED, 4)
    windows = shape("M-20 -7Q-17 -16 -7 -17L-7 -7ZM-3 -17Q7 -17 11 -7L-3 -7Z", SKY, 1.6)
    wheel = shape("M-12 1C-12 -15 12 -15 12 1Z", RED, 1.8) + disc(0, 2, 7.5, SLATE, 2) + disc(0, 2, 3.6, WHITE, 1.2)
    trim = line("M-4 -2L0 -2", 1.6, INK) + cord("M-34 12L-30 12M30 12L35 12", 2.6, STEEL, 1.5)
    return body + windows + place(wheel, -18, 12) + place(wheel, 19, 12) + trim + oval(30, 1, 2.8, 3.6, GOLD_LIGHT, 1.5)


def vuelta() -> str:
    # The pale ground keeps the car clear on a dark button or cloth.
    return emblem(place(disc(0, 0, RADIUS, SAND) + _road() + place(_car(), 0, 0, 0.92, -6), 60, 63))
