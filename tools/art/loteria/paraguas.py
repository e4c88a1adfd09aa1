"""An umbrella of many colours under a rain cloud."""

from tools.art.deck.palette import BLUE, BROWN, GOLD, RED, ROSA, STEEL, TEAL, WHITE
from tools.art.deck.svg import dots, flat, line, place, shape
from tools.art.portraits.curves import curly
from tools.art.portraits.paint import brush, darker, lighter
from tools.art.props.shapes import DROP, copies, ellipse

from .relief import solid, tube
from .setting import SKY, card, land

WATER = "#3f93d6"
STORM = "#6f9fd4"
RAIN = (
    *((20, 42), (56, 36), (72, 32), (114, 36), (144, 44)),
    *((9, 64), (36, 46), (132, 52), (152, 68), (7, 112), (20, 128), (9, 150), (30, 156)),
    *((153, 92), (150, 138), (132, 146), (146, 164)),
)


def _canopy() -> str:
    """Its crown is at the origin."""
    lining = shape("M-68 56Q0 82 68 56L0 30Z", darker(RED, 0.55))
    shaft = tube("M0 40L0 112", 3.2, STEEL) + tube("M0 108L0 124C0 142 -24 142 -24 125", 7, BROWN)
    panels = (
        ("M0 0C-40 0 -66 24 -68 56Q-58 49 -47 60C-46 30 -28 4 0 0Z", TEAL),
        ("M0 0C40 0 66 24 68 56Q58 49 47 60C46 30 28 4 0 0Z", TEAL),
        ("M0 0C-28 4 -46 30 -47 60Q-32 50 -17 63C-18 34 -11 10 0 0Z", GOLD),
        ("M0 0C28 4 46 30 47 60Q32 50 17 63C18 34 11 10 0 0Z", GOLD),
        ("M0 0C-11 10 -18 34 -17 63Q0 52 17 63C18 34 11 10 0 0Z", ROSA),
    )
    cloth = "".join(solid(panel, colour, 5) for panel, colour in panels) + brush("M-22 16Q-33 26 -37 42", 3, WHITE)
    tips = dots([(-68, 57), (-47, 61), (-17, 64), (17, 64), (47, 61), (68, 57)], 2.1, WHITE, 1.1)
    ferrule = shape("M-3.5 1L-1.5 -12Q0 -14 1.5 -12L3.5 1Q0 3 -3.5 1Z", GOLD, 1.3)
    return lining + shaft + tube("M-3 107L3 107", 3, GOLD, 1.2) + cloth + tips + ferrule


def paraguas() -> str:
    clouds = flat(curly("M170 24Q80 6 -10 24", 7) + "L-10 -4L170 -4Z", STORM)
    clouds += flat(curly("M176 12Q80 -6 -16 12", 6, 0.4) + "L-16 -4L176 -4Z", darker(STORM, 0.15))
    rain = flat(copies(DROP, [(x, y - 4, 1.05, 190) for x, y in RAIN]), BLUE)
    ripples = ellipse(26, 188, 16, 4) + ellipse(26, 188, 7, 1.6) + ellipse(134, 187, 17, 4) + ellipse(134, 187, 8, 1.6)
    puddle = land(176, WATER) + line(ripples, 1.1, lighter(SKY, 0.5))
    return card(SKY, rain, clouds, puddle, place(_canopy(), 86, 47, turn=8))
