"""The four riders. Two parade to the right, and two rear to the left with their weapons raised."""

from ..figure.costume import boot, braid, medal, ruff
from ..figure.hands import fist, palm
from ..figure.hats import beret, morion, sombrero, wide_hat
from ..figure.heads import head
from ..figure.horse import Horse, rearing, walking
from ..figure.limbs import Spine, band, limb, striped
from ..geometry import shifted
from ..ornament import bow
from ..palette import (
    BLACK,
    BLUE,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    RED,
    ROSA,
    SAND,
    SHADE,
    SKIN,
    SLATE,
    STEEL,
    TAN,
    WHITE,
)
from ..svg import cord, flat, line, place, shaded, shape
from .scenery import maguey
from .suits import club, coin, cup, sword

# A rider is drawn facing right, with the saddle at the origin.


def _seat(coat: str, hose: str, boots: str, cuff: str) -> str:
    torso = "M-6 -62L-18 -55C-18 -40 -14 -28 -13 -16L14 -16C19 -28 21 -42 19 -55L8 -62Z"
    skirt = "M-13 -18C-20 -10 -23 0 -22 8Q-2 14 20 -2L14 -18Z"
    return (
        shape("M-20 4C-25 -2 -27 -10 -24 -14Q-18 -12 -14 -4L18 -6Q20 -14 25 -14Q28 -6 22 2Z", BROWN_DARK)
        + limb([(-4, -3, 11), (10, 9, 9.5), (17, 19, 7.5), (15, 32, 6)], hose)
        + place(boot(boots, cuff), 10, 54, 0.88, 8)
        + cord("M12 52L11 66L20 67L14 52", 1.3, GOLD, 0.7)
        + shaded(skirt, coat, line("M-7 -15L-11 9M2 -15L2 7M9 -15L12 2", 1.6, SHADE[coat]))
        + braid("M-21 7Q-2 13 19 -2", 3.6)
        + shaded(torso, coat, flat("M-18 -55C-18 -40 -14 -28 -13 -16L-6 -16Q-10 -40 -9 -60Z", SHADE[coat]))
        + braid("M4 -56Q9 -38 5 -20", 3.4)
        + shape("M-14 -21Q0 -17 15.5 -21L15 -14.5Q0 -11 -14.5 -14.5Z", BROWN_DARK, 1)
        + place(medal(), 5, -16, 0.75)
    )


def _cape(colour: str) -> str:
    cloth = "M-8 -60C-26 -60 -34 -52 -46 -46Q-54 -42 -64 -42Q-60 -30 -52 -26Q-52 -14 -42 -11Q-36 -2 -24 -4L0 -20Z"
    folds = "M-18 -52Q-36 -36 -52 -26Q-34 -30 -18 -44ZM-18 -40Q-28 -22 -42 -11Q-26 -16 -14 -32Z"
    return shaded(cloth, colour, flat(folds, SHADE[colour]))


def _sarape() -> str:
    spine: Spine = [(-8, -46, 12), (-26, -36, 14), (-42, -32, 15), (-56, -22, 16)]
    colours = (RED, GOLD, GREEN, WHITE, ROSA, WHITE, GREEN, GOLD, RED)
    stripes = [flat(band(spine, i / 4.5 - 1, 1), colour) for i, colour in enumerate(colours)]
    fringe = "".join(shifted("M0 0L-5 4", -64.5 + 2.4 * i, -33.5 + 3.35 * i) for i in range(8))
    return line(fringe, 1.1) + shaded(band(spine), RED, *stripes)


def _parading(body: str, sleeve: str, puff: str, skin: str, rein: str) -> str:
    """The far arm is raised, ending at (49, -80), and the near hand has the reins."""
    return (
        limb([(20, -52, 6.5), (36, -55, 6.5), (45, -64, 5.5), (48, -79, 4.4)], sleeve)
        + striped([(12, -54, 6), (22, -53, 10), (33, -54, 7)], puff, GOLD_LIGHT)
        + body
        + cord("M84 -18C70 -4 40 -8 22 -25", 1.6, rein, 0.7)
        + limb([(-14, -46, 7), (-12, -30, 7), (-4, -25, 6), (10, -25, 4.4)], sleeve)
        + striped([(-11, -59, 5), (-15, -49, 11), (-14, -35, 7.5)], puff, GOLD_LIGHT)
        + place(fist(skin), 20, -27, 0.85, -8)
        + cord("M9.5 -29.5L10.5 -20", 2.4, WHITE, 0.9)
    )


def _charging(body: str, sleeve: str, puff: str, stripe: str, skin: str, weapon: str) -> str:
    return (
        limb([(17, -50, 7), (23, -36, 6.5), (33, -31, 4.6)], sleeve)
        + cord("M78 -46C68 -26 54 -24 42 -32", 1.6, RED, 0.7)
        + place(fist(skin), 41, -32, 0.85)
        + body
        + limb([(-18, -52, 7), (-35, -50, 7), (-44, -56, 6), (-47, -68, 4.5)], sleeve)
        + striped([(-9, -54, 6), (-20, -52, 10.5), (-32, -50, 7.5)], puff, stripe)
        + place(weapon + place(fist(skin), scale=0.95, flip=True), -55, -75, turn=-3)
        + cord("M-51 -66L-42 -70", 2.6, WHITE, 0.9)
    )


def oros() -> str:
    rider = (
        _cape(BLUE)
        + _parading(_seat(RED, GREEN, BROWN, GOLD), GOLD, GREEN, SKIN, RED)
        + place(coin(), 57, -118, 0.93)
        + place(palm(), 53, -91, 0.9)
        + cord("M43.5 -79.5L53 -77.5", 2.4, WHITE, 0.9)
        + place(ruff() + head("bob", BROWN_DARK, beret(GREEN, GOLD, RED), moustache=True), 1, -82, 1.02)
    )
    return walking(Horse(WHITE, GOLD, RED, dappled=True), BLUE) + place(rider, 85, 162)


def copas() -> str:
    rider = (
        _cape(RED)
        + _parading(_seat(BLUE, GOLD, SLATE, RED), WHITE, RED, SKIN, GREEN)
        + place(cup(), 55, -117, 0.86)
        + place(palm(), 53, -90, 0.9)
        + cord("M43.5 -79.5L53 -77.5", 2.4, GOLD, 0.9)
        + place(ruff() + head("curls", BROWN, wide_hat(RED, GOLD, WHITE)), 1, -82, 1.02)
    )
    return walking(Horse(BROWN_LIGHT, BROWN_DARK, GREEN), RED) + place(rider, 85, 162)


def espadas() -> str:
    rider = _cape(RED) + _charging(_seat(BLUE, GOLD, BROWN, BROWN_LIGHT), STEEL, RED, GOLD, SKIN, sword(92, 7))
    rider += place(ruff() + head("short", BROWN, morion(BLUE), "pointed"), 1, -82, 1.02)
    art = rearing(Horse(STEEL, SLATE, BLUE), RED) + place(rider, 86, 169)
    return place(maguey(), 42, 288) + place(art, 200, 0, flip=True)


def bastos() -> str:
    """A charro."""
    rider = _sarape() + _charging(_seat(SLATE, SLATE, BROWN_LIGHT, GOLD), SLATE, SLATE, BLACK, TAN, club(88, 0.95))
    rider += place(
        head("short", SLATE, sombrero(RED), skin=TAN, moustache=True) + place(bow(RED), 1, 25, 0.4), 1, -82, 1.02
    )
    art = rearing(Horse(BROWN, SAND, RED), GREEN) + place(rider, 86, 169)
    return place(maguey(), 42, 288) + place(art, 200, 0, flip=True)


CABALLOS = {"o": oros, "c": copas, "e": espadas, "b": bastos}
