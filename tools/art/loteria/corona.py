"""A jewelled crown on a tasselled cushion. It is drawn about x = 0."""

from tools.art.deck.geometry import symmetric
from tools.art.deck.palette import AMBER, BLUE, GOLD, GOLD_LIGHT, RED, RED_DARK, ROSA, TEAL, WHITE
from tools.art.deck.svg import beads, cord, disc, line, mirrored, place, shape
from tools.art.portraits.paint import brush, shadow
from tools.art.props.shapes import DROP, ellipse, put

from .relief import solid
from .setting import VIOLET, card, rays, sparkles

EMERALD = "#2fa565"
POINTS = (
    "M0 58C4 78 10 92 18 96C25 93 31 82 34 66C34 84 36 96 43 101C51 98 57 91 63 80C57 98 51 116 47 136Q24 144 0 144"
)


def _jewel(x: float, y: float, rx: float, ry: float, colour: str) -> str:
    gleam = disc(x - rx * 0.3, y - ry * 0.35, rx * 0.22, WHITE, 0)
    return solid(ellipse(x, y, rx, ry), colour, rx * 0.45, gleam, width=1.2)


def _cushion() -> str:
    outline = symmetric("M0 128C22 128 40 130 55 126C55 138 61 150 70 158C52 178 26 180 0 180")
    tassel = solid("M-2.5 4C-6 9 -6 15 -6 20Q0 22 6 20C6 15 6 9 2.5 4L-2.5 4Z", GOLD, 2, width=1.2)
    tassel += line("M-2 12L-2.4 20M2 12L2.4 20", 0.8, AMBER) + disc(0, 3, 3.4, GOLD_LIGHT, 1.2)
    dent = shadow(ellipse(3, 146, 52, 14), 0.3)
    piping = cord("M-69 158C-40 170 40 170 69 158", 2.6, GOLD, 1)
    return solid(outline, VIOLET, 8, dent) + piping + mirrored(place(tassel, 69, 157, turn=4))


def _cap() -> str:
    folds = brush("M12 54Q24 62 24 92M-12 54Q-24 62 -24 92", 2.6, RED_DARK)
    velvet = solid(symmetric("M0 50C26 42 52 58 50 86L44 126L0 126"), RED, 9, folds)
    cross = solid(symmetric("M0 12L5 12L2.4 20L10 17.5L10 27.5L2.4 25L5 34L0 34"), GOLD, 1.5, width=1.4)
    return velvet + cross + solid(ellipse(0, 40, 8.5, 8.5), GOLD, 4)


def _crown() -> str:
    points = solid(symmetric(POINTS), GOLD, 6, beads("M-44 117Q0 131 45 117", 2.2, 5.2, AMBER))
    pearls = "".join(_jewel(x, y, 5, 5, WHITE) for x, y in ((0, 58), (-34, 65), (34, 65), (-63, 78), (63, 78)))
    drops = "".join(shape(put(DROP, side * 29, 96, 1.7, 180 + side * 10), TEAL, 1.2) for side in (-1, 1))
    ruby = disc(0, 108, 9, GOLD_LIGHT, 0) + _jewel(0, 106, 8, 11, RED)
    band = solid("M-49 126Q0 141 49 126L47 145Q0 161 -47 145L-49 126Z", GOLD, 5)
    rims = cord("M-49 126Q0 141 49 126M-47 145Q0 161 47 145", 3, GOLD_LIGHT, 1.3)
    gems = _jewel(0, 143, 7.5, 5.4, BLUE)
    for side in (-1, 1):
        gems += _jewel(side * 20, 142, 4.6, 4.6, ROSA) + _jewel(side * 37, 139, 4.2, 4.6, BLUE)
    return points + pearls + drops + ruby + band + rims + gems


def corona() -> str:
    glints = sparkles(WHITE, (26, 38, 9), (132, 32, 7), (147, 116, 5), (12, 114, 5))
    return card(EMERALD, rays(80, 96, EMERALD), glints, place(_cushion() + _cap() + _crown(), 80, 4))
