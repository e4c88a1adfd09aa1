"""A paper skyrocket on its cane, climbing among fireworks."""

from tools.art.deck.geometry import around
from tools.art.deck.palette import GOLD, GOLD_LIGHT, GREEN, ORANGE, RED, ROSA, SAND, WHITE
from tools.art.deck.svg import beads, cord, disc, flat, line, place, shaded, shape
from tools.art.portraits.curves import stripes
from tools.art.portraits.paint import shadow, sheer
from tools.art.props.shapes import DROP, box, put, ring, spots

from .relief import solid, tube
from .setting import MINT, NIGHT, PINK, card, sparkles


def _burst(x: float, y: float, scale: float, colour: str) -> str:
    streaks = flat(around(put("M0 0L-1.5 -12Q0 -16 1.5 -12Z", 0, -8), 12), colour)
    heart = flat(around(put(DROP, 0, -3, 0.5), 6, 15) + spots(ring(12, 25, 15), 1.3), GOLD_LIGHT)
    return place(streaks + heart + disc(0, 0, 1.6, WHITE, 0), x, y, scale)


def _flame() -> str:
    tongues = "M-11 0C-22 14 -22 30 -20 44L-13 33C-14 50 -8 66 -2 80C2 66 10 52 10 36L17 46C20 30 20 14 11 0Z"
    return flat(tongues, ORANGE) + flat(put(tongues, 0, 0, 0.68), GOLD) + flat(put(tongues, 0, 0, 0.36), WHITE)


def _rocket() -> str:
    """The mouth of the tube is at the origin."""
    outline = "M-17 -66L17 -66L17 0Q0 6 -17 0L-17 -66Z"
    paper = flat(stripes(outline, -26, 36, 11), ROSA) + flat(stripes(outline, -26, 36, 11, 18), GREEN)
    roundness = shadow(box(8, -66, 17, 0.5), 0.25) + sheer(line("M-11 -58L-11 -4", 3, WHITE), 0.55)
    cane = tube("M20 -52L20 88", 4, SAND, 1.3) + line("M18 20L22 20M18 44L22 44M18 68L22 68", 1.1)
    twine = cord("M-17 -46Q2 -41 22.5 -46M-17 -13Q2 -8 22.5 -13", 2.4, GOLD, 0.9)
    cap = solid("M0 -102L25 -64Q0 -55 -25 -64L0 -102Z", RED, 8, beads("M-18 -66.4Q0 -61 19 -66.4", 3, 5.9, GOLD_LIGHT))
    nozzle = shape("M-10 0L-12 8Q0 12 12 8L10 0Z", GOLD)
    return place(_flame(), 0, 7) + cane + nozzle + shaded(outline, WHITE, paper, roundness) + twine + cap


def cohete() -> str:
    bursts = _burst(33, 44, 1.05, PINK) + _burst(128, 146, 1, MINT) + _burst(98, 182, 0.45, PINK)
    stars = sparkles(WHITE, (76, 16, 5), (146, 92, 5), (16, 96, 5))
    sparks = sparkles(GOLD_LIGHT, (18, 140, 6), (14, 176, 5), (30, 120, 3.5), (72, 176, 5), (32, 190, 3.5))
    return card(NIGHT, bursts, stars, sparks, place(_rocket(), 73, 106, turn=30))
