"""July: the chinas of Oaxaca dance at the Guelaguetza, with baskets of flowers on their heads."""

from random import Random

from tools.art.deck.geometry import (
    polar,
    polygon,
)
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import (
    BLACK,
    BLUE,
    BROWN,
    BROWN_LIGHT,
    GOLD,
    GOLD_DARK,
    GREEN,
    ORANGE,
    RED,
    ROSA,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.setting import (
    EARTH,
    VIOLET,
    YELLOW,
)
from tools.art.portraits.curves import curly, stripes
from tools.art.portraits.paint import darker, shadow
from tools.art.props.places.parts import strewn
from tools.art.props.shapes import arc, box, copies, ellipse, joined
from tools.art.props.svg import dashes

from .parts import (
    FESTIVE,
    bloom,
    face,
    ground,
    picado,
    scene,
    sky,
    sunburst,
)

SKIN = "#d99a62"


def _skirt(colour: str, trim: str) -> str:
    """A fan held out at both hems, with the waist at the origin."""

    def hem(share: float) -> str:
        return arc(0, 0, 66 * share, 60 * share, 72, 288)

    lace = shape(curly(hem(1.02), 26) + "L0 0Z", WHITE, 0.7)
    ribbons = (
        line(hem(0.86), 5, trim)
        + beads(hem(0.86), 2.4, 7, WHITE)
        + line(hem(0.72), 2, WHITE)
        + line(hem(0.63), 2.6, TEAL if colour != TEAL else ROSA)
    )
    folds = ""
    for bearing in range(84, 280, 24):
        (x, y), (u, v) = polar(1, bearing), polar(1, bearing + 8)
        folds += polygon([(0, 0), (64 * x, 58 * y), (64 * u, 58 * v)])
    return lace + shaded(joined(hem(0.97), "M0 0"), colour, ribbons, shadow(folds, 0.16), width=0.8)


def _basket() -> str:
    outline = "M-10 0L10 0L17 -11L-17 -11Z"
    wicker = shaded(
        outline, EARTH, flat(stripes(outline, 45, 4, 0.8) + stripes(outline, -45, 4, 0.8), BROWN), width=0.8
    )
    leaves = shape(copies(LEAF, [(0, -12, 1.6, turn) for turn in (-75, -45, -15, 15, 45, 75)]), GREEN, 0.6)
    places = (
        (0, -28, WHITE),
        (-9, -23, ORANGE),
        (9, -23, VIOLET),
        (-15, -14, RED),
        (15, -14, WHITE),
        (-5, -15, YELLOW),
        (5, -15, ROSA),
    )
    return leaves + wicker + "".join(bloom(x, y, 6, colour, GOLD_DARK) for x, y, colour in places)


def _china(colour: str, trim: str) -> str:
    feet = mirrored(cord("M6 58L6 68", 4, SKIN, 0.7) + oval(8, 70, 5, 2.4, BLACK, 0.5))
    arms = mirrored(cord("M12 -24Q32 -12 58 -19", 4.2, SKIN, 0.8) + disc(60, -19.4, 3.2, SKIN, 0.8))
    blouse = mirrored(oval(13, -24, 6.4, 5.4, WHITE, 0.8)) + shape(
        "M-11 -29Q0 -22 11 -29Q13 -12 7 0L-7 0Q-13 -12 -11 -29Z", WHITE, 0.8
    )
    stitches = (
        beads("M-9 -24Q0 -16 10 -24", 2.8, 3.4, colour)
        + bloom(0, -11, 3.6, trim, colour)
        + shape(box(-8, -4, 8, 2), trim, 0.7)
    )
    braids = mirrored(
        cord("M7.6 -38Q11 -28 8 -15", 3, BLACK, 0.4)
        + dashes("M8.6 -33Q10.4 -26 8 -15", 3, RED, 1.4, 2.8)
        + disc(8.6, -35, 1.6, GOLD, 0.5)
    )
    neck = shape("M-3 -34L3 -34L3 -30L9 -28Q0 -20 -9 -28L-3 -30Z", SKIN, 0.6) + beads(
        "M-4 -29Q0 -24 4.4 -29", 1.3, 1.8, GOLD
    )
    return (
        oval(0, 72, 42, 4, darker(EARTH, 0.2), 0)
        + feet
        + _skirt(colour, trim)
        + arms
        + blouse
        + stitches
        + neck
        + braids
        + place(face(SKIN), 0, -40)
        + place(_basket(), 0, -48)
    )


def _marmota(colour: str) -> str:
    """A cloth globe on a pole, which leads the parade."""
    gores = flat(ellipse(0, 0, 14, 21), colour) + flat(ellipse(0, 0, 6, 21), WHITE)
    return (
        cord("M0 -27L0 90", 1.8, BROWN, 0.6)
        + shape("M0 -28L10 -25L0 -22Z", RED, 0.6)
        + shaded(ellipse(0, 0, 21, 21), WHITE, gores, beads("M-19 2Q0 9 20 2", 3, 5.4, GOLD))
    )


def guelaguetza() -> str:
    hills = flat("M-4 122Q70 100 140 120Q220 100 284 120L284 204L-4 204Z", "#5fa06c")
    stage = ground(138, EARTH, 0.8) + line("M-4 150L284 150M-4 166L284 166M-4 186L284 186", 0.6, BROWN_LIGHT)
    globes = place(_marmota(TEAL), 84, 56, 0.8, -6) + place(_marmota(VIOLET), 196, 56, 0.8, 6)
    sides = place(_china(BLUE, GOLD), 42, 114, 0.68, -5) + place(_china(TEAL, ORANGE), 238, 114, 0.68, 5)
    petals = "".join(
        bloom(x, y, 4, FESTIVE[i % 5])
        for i, (x, y) in enumerate([*strewn(Random(7), 5, 4, 176, 86, 194), *strewn(Random(8), 5, 194, 176, 276, 194)])
    )
    flags = picado("M-4 2Q56 24 116 -6", 6) + picado("M164 -6Q224 24 284 2", 6)
    return scene(
        sky("#ffb84e", "#ffeeb0", 110),
        sunburst(140, 90, WHITE, 0.3),
        hills,
        stage,
        flags,
        globes,
        sides,
        petals,
        place(_china(ROSA, GOLD), 140, 112, 1.15),
    )
