"""Three slices of watermelon, the last with a bite out of it, tumbling on to a blue and white plate."""

from tools.art.deck.geometry import polar
from tools.art.deck.palette import BLACK, BLUE, CREAM, GREEN, GREEN_DARK, GREEN_LIGHT, WHITE
from tools.art.deck.svg import beads, flat, line, oval, place, shaded, shape
from tools.art.portraits.paint import brush
from tools.art.props.shapes import DROP, arc, copies, ellipse, joined

from .relief import light_of, shade_of
from .setting import card, rays

PEACH = "#ffc56e"
PULP = "#ee3548"
RADIUS = 56
BITE = "M-56 0L8 0Q5 11 14 11Q21 22 28 12Q39 12 36 0L56 0"
# Where the seeds lie: a distance from the middle of the cut, and an angle.
SEEDS = [(35, angle) for angle in (130, 155, 180, 205, 230, 255)] + [(21, angle) for angle in (165, 203, 241)]


def _half(radius: float) -> str:
    return arc(0, 0, radius, radius, 90, 270)


def _rim(outer: float, inner: float) -> str:
    return joined(_half(outer), arc(0, 0, inner, inner, 270, 90))


def _slice(bitten: bool) -> str:
    """It hangs from the middle of its cut edge."""
    outline = joined(BITE if bitten else "M-56 0L56 0", _half(RADIUS))
    stripes = "".join(arc(0, 0, 53.4, 53.4, angle, angle + 7) for angle in range(96, 262, 16))
    rind = flat(_rim(47, 43), light_of(PULP)) + flat(_rim(RADIUS, 45.5), CREAM) + flat(_rim(RADIUS, 48.5), GREEN_LIGHT)
    rind += flat(_rim(RADIUS, 50.5), GREEN) + line(stripes, 3.4, GREEN_DARK)
    poses = [(*polar(reach - 5, angle), 0.85, angle) for reach, angle in SEEDS]
    if not bitten:
        poses += [(*polar(30, 105), 0.85, 105), (*polar(16, 125), 0.85, 125)]
    seeds = flat(copies(DROP, poses), BLACK) + line(copies("M0.6 -6.6L0.6 -8", poses), 0.8, WHITE)
    juice = brush("M-38 5Q-24 3.5 -6 5", 2.4, light_of(PULP))
    return shaded(outline, PULP, rind, seeds, juice)


def _plate() -> str:
    dish = oval(80, 178, 72, 17, shade_of(WHITE)) + oval(80, 175, 72, 16, BLUE) + oval(80, 174, 56, 10, WHITE, 1)
    return dish + beads(ellipse(80, 174.6, 64, 13), 2.6, 7, WHITE)


def sandia() -> str:
    slices = (
        place(_slice(True), 72, 24, 0.94, -16)
        + place(_slice(False), 92, 72, 1, 15)
        + place(_slice(False), 76, 119, 1.04, -8)
    )
    drops = shape(copies(DROP, [(134, 46, 1.2, 50), (130, 36, 0.9, 20), (24, 100, 1.2, -60)]), PULP, 1.1)
    return card(PEACH, rays(80, 100, PEACH), _plate(), slices, drops)
