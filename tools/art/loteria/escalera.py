"""A lashed wooden ladder that reaches for a star."""

from tools.art.deck.geometry import around, star
from tools.art.deck.palette import BROWN, BROWN_LIGHT, GOLD, GOLD_LIGHT, RED, WHITE
from tools.art.deck.svg import cord, flat, line, mirrored, place, shaded
from tools.art.props.shapes import copies

from .relief import tube
from .setting import GRASS, card, cast_shadow, cloud, land, rays, sparkles, tufts

AZURE = "#3f9be0"
LENGTH = 150
RUNGS = range(17, LENGTH, 24)


def _half_width(height: float) -> float:
    return 29 - 11 * height / LENGTH


def _ladder() -> str:
    """It stands on the origin."""
    rails = "".join(f"M{side * _half_width(0)} 0L{side * _half_width(LENGTH)} {-LENGTH}" for side in (-1, 1))
    rungs = "".join(f"M{-_half_width(up) - 8:.1f} {-up}L{_half_width(up) + 8:.1f} {-up}" for up in RUNGS)
    grain = copies("M0 0L0.3 -6", [(_half_width(up - 9), 9 - up, 1, -4) for up in RUNGS])
    knots = copies("M-3.4 -4L3.4 4M3.4 -4L-3.4 4", [(_half_width(up), -up, 1, 0) for up in RUNGS])
    wood = tube(rails, 9, BROWN_LIGHT) + tube(rungs, 6.5, "#f2c078")
    return wood + mirrored(line(grain, 0.9, BROWN) + cord(knots, 1.8, RED, 0.7))


def escalera() -> str:
    facets = flat(around("M0 0L0 -19L5.3 -7.3Z", 5), GOLD)
    goal = place(shaded(star(5, 19, 9), GOLD_LIGHT, facets), 131, 26, turn=14)
    sky = rays(131, 26, AZURE) + cloud(26, 68, 0.95) + cloud(134, 116, 0.9)
    sky += sparkles(WHITE, (44, 26, 6), (144, 68, 5), (16, 116, 4))
    ground = (
        land(164, GRASS)
        + place(cast_shadow(0, 0, 44, GRASS), 64, 184, turn=9)
        + tufts((14, 188), (126, 184), (144, 193))
    )
    return card(AZURE, sky, ground, goal, place(_ladder(), 62, 181, turn=11))
