"""A present with a great bow, seen from one corner, in a shower of confetti."""

from tools.art.deck.geometry import scalloped, scattered
from tools.art.deck.palette import GOLD, GOLD_DARK, GOLD_LIGHT, ROSA, ROSA_DARK, TEAL, WHITE
from tools.art.deck.svg import flat, line, mirrored, place, shaded, shape
from tools.art.portraits.paint import lighter, shadow
from tools.art.props.shapes import Pose, box, copies, spots

from .relief import shade_of, solid
from .setting import PINK, SKY, card, cast_shadow, rays


def _side(paper: str, print_colour: str, ribbon: str) -> str:
    """The right-hand face of the box and of its lid. The near corner is at x = 0."""
    blooms = [(9, 141), (10, 160), (9, 177), (43, 130), (43, 147), (43, 163)]
    printed = flat(scattered(scalloped(5, 2.4, 3.4), blooms), print_colour) + flat(spots(blooms, 1.3), paper)
    under_lid = shadow("M0 126L53 110L53 117L0 134Z", 0.3)
    body = shaded(
        "M0 120L53 104L53 169L0 188Z", paper, printed, shape("M19 115L34 111L34 175.8L19 181.2Z", ribbon, 1.2)
    )
    lid = shape("M0 111L59 93L59 109L0 128Z", paper) + shape("M21 104.6L37 99.7L37 116.1L21 121.2Z", ribbon, 1.2)
    return body + under_lid + lid


def _bow() -> str:
    inner = solid("M0 -4C-2 -24 6 -50 22 -47C40 -42 20 -14 0 -4Z", GOLD, 4) + line(
        "M5 -14Q10 -26 17 -32", 1.2, GOLD_DARK
    )
    outer = solid("M3 -5C14 -22 42 -42 51 -22C58 -2 24 6 3 2L3 -5Z", GOLD, 4)
    hollow = shape("M9 -1C20 -11 40 -20 44 -13C44 -4 22 1 9 -1Z", GOLD_DARK, 1.1)
    knot = solid("M-7 -9Q0 -13 7 -9Q10 -2 7 5Q0 8 -7 5Q-10 -2 -7 -9Z", GOLD, 3.5)
    return mirrored(inner + outer + hollow) + knot


def _confetti() -> str:
    scraps: dict[str, list[Pose]] = {
        ROSA: [(20, 46, 1, 20), (112, 16, 1, 70), (149, 128, 1, -30), (12, 156, 1, 50)],
        GOLD_LIGHT: [(48, 20, 1, -40), (144, 46, 1, 15), (11, 116, 1, 60), (148, 166, 1, 40)],
        WHITE: [(80, 18, 1, 35), (136, 22, 1, -20), (12, 76, 1, -35), (150, 80, 1, 55)],
        TEAL: [(24, 20, 0.8, 55), (126, 36, 0.8, 100)],
    }
    return "".join(flat(copies(box(-4, -2, 4, 2), poses), colour) for colour, poses in scraps.items())


def regalo() -> str:
    top = shape("M0 111L-59 93L0 77L59 93Z", lighter(ROSA, 0.25))
    top += mirrored(shape("M21 104.6L37 99.7L-21 82.7L-37 87Z", GOLD_LIGHT, 1.2))
    sides = _side(ROSA_DARK, PINK, shade_of(GOLD)) + place(_side(ROSA, WHITE, GOLD), flip=True)
    present = place(sides + top + place(_bow(), 0, 88), 80, -3)
    return card(SKY, rays(80, 100, SKY), _confetti(), cast_shadow(84, 178, 66, SKY), present)
