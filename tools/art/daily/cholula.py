"""May: the church on the pyramid of Cholula, with Popocatépetl behind it."""

from tools.art.deck.geometry import paired, scalloped, symmetric, turned
from tools.art.deck.palette import (
    BLUE,
    BLUE_DARK,
    BROWN_DARK,
    CREAM,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    ORANGE,
    RED,
    ROSA,
    SAND,
    SAND_DARK,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, place, shaded, shape
from tools.art.loteria.setting import (
    GRASS,
    PINK,
)
from tools.art.portraits.curves import stripes
from tools.art.portraits.paint import darker, shadow
from tools.art.props.shapes import arc, box, ellipse, put
from tools.art.props.svg import dashes

from .parts import (
    arch,
    birds,
    bush,
    ground,
    scene,
    sky,
    sunburst,
)

OCHRE = "#f8b22c"


def _volcano() -> str:
    cone = "M60 150C120 120 160 74 186 42L196 45L208 41C230 76 256 104 290 122L290 150Z"
    side = flat("M208 41C230 76 256 104 290 122L290 150L226 150L214 104L218 84L204 62Z", "#5c5aa0")
    snow = flat(
        "M186 42L196 45L208 41Q219 59 231 73L220 69L218 84L207 70L198 88L191 70L177 82L178 68L161 74Q175 57 186 42Z",
        WHITE,
    )
    snow += flat("M208 41Q219 59 231 73L220 69L218 84L207 70L202 54Z", "#d3d3f0")
    smoke = "".join(
        bush(x, y, r, r * 0.62, WHITE, 0) for x, y, r in ((258, 12, 22), (228, 20, 14), (208, 28, 9), (198, 37, 5))
    )
    return smoke + shaded(cone, "#7a78bc", side, snow, width=0.8)


def _dome(radius: float, colour: str) -> str:
    cap = arc(0, 0, radius, radius * 1.15, -90, 90) + "Z"
    top = -radius * 1.15
    cross = line(f"M0 {top:.1f}L0 {top - 10:.1f}M-2.4 {top - 7.5:.1f}L2.4 {top - 7.5:.1f}", 0.9) + shape(
        arch(0, top - 4, 2, top + 1), WHITE, 0.6
    )
    return cross + shaded(cap, colour, flat(stripes(cap, 45, 5, 1.1) + stripes(cap, -45, 5, 1.1), WHITE), width=0.8)


def _church() -> str:
    """The middle of its doorstep is the origin."""
    tower = shaded(box(15, -40, 31, 0), OCHRE, shadow(box(27, -40, 31, 0)), width=0.8) + shape(
        ellipse(23, -20, 2.4, 3.6), BROWN_DARK, 1, WHITE
    )
    for half, top, bottom in ((7.5, -56, -40), (6, -69, -56)):
        tower += shape(box(23 - half, top, 23 + half, bottom), OCHRE, 0.8) + shape(
            arch(23, top + 4, 2.8, bottom - 2), BROWN_DARK, 1, WHITE
        )
        tower += cord(
            f"M{22 - half} {bottom}L{24 + half} {bottom}M{22 - half} {top}L{24 + half} {top}", 1.4, WHITE, 0.5
        )
    tower += place(_dome(5.5, BLUE), 23, -70)
    nave = (
        shape(box(30, -26, 60, 0), GOLD_DARK, 0.8)
        + shape(box(34, -35, 56, -26), OCHRE, 0.8)
        + place(_dome(12, TEAL), 45, -35)
    )
    nave += shape(arch(39, -19, 2.6, -8) + arch(51, -19, 2.6, -8), BROWN_DARK, 1, WHITE)
    front = shape(symmetric("M0 -52Q6 -52 7 -45Q14 -45 15 -38L15 0L0 0"), OCHRE, 0.8) + line(
        paired("M0 -49.6Q4.6 -49.6 5.4 -43Q12 -43 13 -37M11 -24L11 -1M0 -25L14 -25"), 1.5, WHITE
    )
    door = shape(arch(0, -20, 6, 0), BROWN_DARK, 1.6, WHITE) + shape(
        put(scalloped(4, 3, 3), 0, -34), BLUE_DARK, 1.2, WHITE
    )
    return (
        nave
        + mirrored(tower)
        + front
        + door
        + shape(box(-40, 0, 66, 8), CREAM, 0.8)
        + dashes("M-37 4L64 4", 3.4, GOLD_DARK, 2, 3)
    )


def _maguey(x: float, y: float, scale: float) -> str:
    leaf = "M-4 0C-8 -14 -3 -28 0 -40C3 -28 8 -14 4 0Z"
    leaves = (
        shaded(turned(leaf, turn), "#5cb8a4", flat(turned("M0 -40C3 -28 8 -14 4 0L0 0Z", turn), "#2f8a80"), width=0.7)
        for turn in (-76, 76, -52, 52, -27, 27, 0)
    )
    return place("".join(leaves), x, y, scale)


def _village() -> str:
    art = "".join(bush(x, 144, 11, 6, "#3f8a74", 0) for x in range(180, 290, 17))
    for x, y, colour in ((200, 150, WHITE), (222, 152, PINK), (246, 149, GOLD_LIGHT), (268, 152, WHITE)):
        house = shape(box(-8, -8, 8, 0), colour, 0.6) + shape("M-10 -8L-7 -13L7 -13L10 -8Z", RED, 0.6)
        art += place(house + flat(arch(-3, -5.5, 1.6, 0) + box(2, -6, 5, -3), BROWN_DARK), x, y)
    return art


def _fields() -> str:
    art = ground(164, GREEN_DARK, 0.8)
    for i in range(-7, 8):
        row = f"M{140 + i * 21} 166L{140 + i * 33} 204"
        colour = (ROSA, GOLD, WHITE, ORANGE)[i % 4]
        art += line(row, 9, GREEN) + beads(row, 5.4, 6, colour) + beads(row, 1.6, 6, darker(colour))
    return art


def cholula() -> str:
    hill = shape("M-4 150Q20 140 40 112L160 112Q186 146 250 166L-4 166Z", GRASS, 0.8)
    steps = "M80 118L96 118L106 165L70 165Z"
    stair = shaded(steps, SAND, flat(stripes(steps, 0, 4.5, 1.3), SAND_DARK), width=0.8)
    trees = "".join(
        bush(x, y, r, r * 0.7, colour)
        for x, y, r, colour in (
            (34, 128, 12, GREEN),
            (16, 148, 14, GREEN_DARK),
            (54, 146, 11, GREEN),
            (158, 126, 11, GREEN_DARK),
            (128, 142, 13, GREEN),
            (180, 148, 13, GREEN),
            (154, 156, 9, ROSA),
            (212, 158, 9, GREEN_DARK),
        )
    )
    dawn = sky("#f592b0", "#ffe9a0", 130) + sunburst(24, 62, WHITE) + disc(24, 62, 15, GOLD, 0)
    return scene(
        dawn,
        birds((34, 20, 1), (52, 12, 0.7), (146, 24, 0.8)),
        _volcano(),
        ground(146, "#5fa884"),
        _village(),
        hill,
        stair,
        place(_church(), 88, 110, 1.08),
        trees,
        _fields(),
        _maguey(252, 200, 1.3),
        _maguey(20, 202, 0.95),
    )
