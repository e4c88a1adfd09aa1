"""A palapa on a harbour: thatch overhead, and the sea for a wall."""

from random import Random

from tools.art.deck.geometry import paired, polygon, scattered, shifted, symmetric
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.props.palette import IRON, LAMP, LEAF_DARK, LEAF_LIGHT, LEAF_MID, SEPIA, STRAW_DARK
from tools.art.props.shapes import Pose, along, arc, band, box, copies, ellipse
from tools.art.props.svg import dashes, faint, rod, shade

from .parts import (
    BRASS,
    CHILE,
    FLOOR,
    LINEN,
    TANGERINE,
    TURQUOISE,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    YELLOW,
    block,
    discs,
    frond,
    ground,
    halo,
    on_floor,
    on_wall,
    strewn,
    stripe,
)

FOAM = "#e3f3ee"
ROPE = "#e6cb8f"
NAVY = "#24467f"
CLOUD = "M-26 0Q-24 -5 -16 -4.6C-15 -12 -4 -14 0 -8C5 -12 13 -9 13 -4.6Q24 -6 28 0Z"
GULL = "M0 0Q-3 -4.4 -8 -2Q-3.4 -2.6 0 1.6Q3.4 -2.6 8 -2Q3 -4.4 0 0Z"
RIPPLE = "M-5 0Q-2 0 0 -1.3Q2 0 5 0Q0 1 -5 0Z"


def _swell(width: int, y: float, length: int, colour: str) -> str:
    """Water from a wavy line downward."""
    crests = "".join(f"Q{x + length / 2} {y + 2.4} {x + length} {y}" for x in range(-length, width + length, length))
    return flat(f"M{-length} {y}{crests}L{width + length} 138L{-length} 138Z", colour)


def sea() -> str:
    width, horizon = 520, 50
    chance = Random(5)
    clouds: list[Pose] = [(60, 38, 1, 0), (176, 31, 0.7, 0), (300, 42, 0.8, 0), (430, 35, 1.15, 0)]
    gulls: list[Pose] = [(120, 30, 0.7, -10), (134, 36, 0.5, 8), (348, 28, 0.6, 10), (492, 40, 0.5, -8)]
    art = faint(flat(copies(CLOUD, clouds), "#fbf6e8"), 0.85) + flat(copies(GULL, gulls), "#4d7294")
    art += flat("M70 51Q92 40 104 43Q120 34 138 44Q156 44 172 51ZM372 51Q388 42 400 45Q410 44 422 51Z", "#79aab0")
    art += stripe(width, horizon, 138, "#2a79ad")
    for y, length, colour in ((56, 20, "#2b8cb8"), (65, 26, "#2fa3bf"), (79, 40, "#4dbcc2"), (96, 52, "#86d4c8")):
        art += _swell(width, y, length, colour)
    art += _swell(width, 104, 65, FOAM) + _swell(width, 108, 104, "#d3b880") + _swell(width, 113, 130, "#ecd49c")
    ripples: list[Pose] = [(x, y, (y - 36) / 34, 0) for x, y in strewn(chance, 44, 8, 53, width - 8, 94)]
    return on_wall(width, 136, art + faint(flat(copies(RIPPLE, ripples), FOAM), 0.75))


def thatch() -> str:
    width, step = 120, 3
    chance = Random(2)
    art = ""
    for depth, colour in ((17, "#7d5528"), (13.5, "#b98b45"), (9, "#dbb266"), (4, "#efd08a")):
        straws = [(chance.uniform(-1, 3), chance.uniform(-2.5, 3)) for _ in range(width // step)]
        hem: list[tuple[float, float]] = []
        for i in range(-2, len(straws) + 2):
            lean, more = straws[i % len(straws)]
            hem += [(i * step, depth - 5), (i * step + lean, depth + more)]
        layer = polygon([(-6, -2), *hem, (width + 6, -2)])
        art += shade(shifted(layer, 0.4, 1), 0.2) + flat(layer, colour)
    return on_wall(width, 22, art)


def rail() -> str:
    """Posts and a rope, with a net hung on it to dry."""
    width, sag = 96, "M0 11C28 21 68 21 96 11"
    knots = [along(sag, i / 12) for i in range(13)]
    mesh = "".join(f"M{x:.1f} {y:.1f}L{x + way * 24:.1f} {y + 30:.1f}" for x, y in knots[:-1] for way in (-1, 1))
    net = faint(line(shifted(mesh, -width, 0) + mesh + shifted(mesh, width, 0), 0.5, "#4a4636"), 0.6)
    net += line(shifted(sag, 0, 30), 0.9, "#4a4636")
    floats = "".join(oval(*knots[i], 3.4, 2.4, colour) for i, colour in ((3, TANGERINE), (6, LINEN), (9, TANGERINE)))
    post = (
        shaded(box(-4.5, 4, 4.5, 62), WOOD, block(1.6, 4, 4.5, 62, WOOD_DARK))
        + oval(0, 4, 4.5, 1.6, WOOD_LIGHT)
        + rod("M-4.6 9.4L4.6 10.2M-4.6 11.8L4.6 12.6", 1.3, ROPE)
    )
    edge = stripe(width, 58, 68, WOOD_DARK) + stripe(width, 58, 61, WOOD_LIGHT)
    return on_wall(width, 66, net + rod(sag, 1.3, ROPE) + floats + post + place(post, width) + edge)


def planks() -> str:
    chance = Random(6)
    width, height = FLOOR
    depth = 12.5
    art = ground("#6b5238")
    for row in range(round(height / depth)):
        y, joint = row * depth, 20 + row * 67 % 160
        art += stripe(width, y + 0.5, y + depth - 0.5, chance.choice(("#b89868", "#ad8c5e", "#c2a474")))
        grain = "".join(f"M{x:.1f} {v:.1f}L{x + 22:.1f} {v:.1f}" for x, v in strewn(chance, 4, 1, y + 3, 176, y + 10))
        art += line(grain, 0.4, "#94754c") + block(joint - 0.5, y, joint + 0.5, y + depth, "#6b5238")
        art += discs([(joint + u, y + v) for u in (-3, 3) for v in (3.6, 9)], 0.6, "#5a4430")
    return on_wall(width, height, art)


def fronds() -> str:
    """The crown of a coconut palm that leans in from the corner."""
    back = ("M4 8C40 -4 84 2 116 22", "M4 8C30 14 56 32 66 56", "M4 8C10 22 10 44 6 60")
    front = ("M4 8C36 4 72 16 92 40", "M4 8C22 18 34 38 34 60")
    art = "".join(frond(rib, 17, 17, "#2f7346", LEAF_DARK) + line(rib, 0.8, LEAF_MID) for rib in back)
    art += "".join(frond(rib, 16, 16, LEAF_LIGHT, LEAF_MID) + line(rib, 0.8, "#bfd070") for rib in front)
    for x, y in ((16, 11), (6, 9), (10, 19)):
        art += disc(x, y, 5.8, "#8f6230") + line(arc(x, y, 3.8, 3.8, -70, 0), 1.1, "#c49a58")
    return on_wall(132, 78, art)


def _wake(half: float) -> str:
    """Where a hull meets the water at y = 0."""
    foam = line(f"M{-half} 0Q{-half / 2} 1.6 0 0.2Q{half / 2} 1.6 {half} 0", 1.1, FOAM)
    return faint(oval(0, 1.6, half, 2.4, NAVY, 0), 0.3) + foam


def trawler() -> str:
    hull = "M-34 -15Q-10 -8 30 -10L27 0L-25 0Q-31 -6 -34 -15Z"
    rigging = line("M4 -46L-32 -15M4 -46L29 -33M4 -14L29 -33", 0.4) + rod("M4 -10L4 -48M4 -14L29 -33", 0.8, WOOD)
    net = faint(flat("M29 -33L20 -10L29 -10Z", LEAF_DARK), 0.6) + shape("M4 -48L13 -45.4L4 -43Z", CHILE, 0.3)
    cabin = (
        shape(box(-5, -30, -1.4, -22), IRON)
        + shape(box(-19, -23, 0, -8), LINEN)
        + shape(box(-21, -25.4, 2, -22.6), YELLOW)
        + flat(scattered(box(0, 0, 3.8, 4.4), [(x, -20.4) for x in (-16.8, -11.4, -6)]), NAVY)
    )
    trim = line("M-32 -12.6Q-10 -6.4 29 -8.2", 1.8, LINEN)
    tyres = "".join(disc(x, -4.6, 1.9, "none", 1.2, IRON) for x in (-10, 3, 16))
    return on_wall(76, 56, place(rigging + net + cabin + shaded(hull, CHILE, trim) + tyres + _wake(33), 39, 51))


def lighthouse() -> str:
    def storey(top: float, bottom: float) -> str:
        return symmetric(f"M0 {top}L{8 + top / 10} {top}L{8 + bottom / 10} {bottom}L0 {bottom}")

    tower = shaded(storey(-37, -6), LINEN, flat(storey(-31, -25) + storey(-19, -13), CHILE))
    tower += shade("M2 -37L4.3 -37L7.4 -6L3.6 -6Z") + block(-1.3, -11.4, 1.3, -6, NAVY)
    lamp = halo(0, -41, 10, "#fff6cf", 0.2) + shape(box(-3, -44, 3, -38), LAMP) + block(-6, -38.6, 6, -36.6, IRON)
    lamp += shape("M-4.6 -44L0 -49L4.6 -44Z", CHILE)
    house = shape(box(6, -13, 18, -5), LINEN) + shape("M5.6 -13L7 -17L17 -17L20 -13Z", "#b8502e")
    rock = shape("M-25 0L-20 -6L-12 -8.6L-3 -6L9 -7L20 -6L26 0Z", "#8f7a68")
    rock += flat("M-12 -8L-9 0L-17 0ZM9 -6.6L15 0L4 0ZM20 -5.6L25.4 0L19 0Z", "#6b5a50")
    return on_wall(60, 57, place(house + block(11, -11.4, 14, -8.6, NAVY) + tower + lamp + rock + _wake(27), 30, 52))


def sailboat() -> str:
    main = shaded("M1 -46Q17 -30 21 -9L1 -9Z", LINEN, flat("M1 -26L15.2 -26L17.8 -19L1 -19Z", TANGERINE))
    hull = shaded("M-22 -7L23 -6L17 0L-15 0Z", NAVY, line("M-19 -5.4L20.6 -4.6", 0.9, YELLOW))
    art = main + shape("M-1 -41Q-14 -27 -20 -9Q-10 -12 -2 -9Z", YELLOW) + rod("M0 -6L0 -47", 0.6, WOOD)
    return on_wall(52, 54, place(art + hull + _wake(22), 26, 49))


def pangas() -> str:
    """Two open boats, with a fisherman in the nearer."""

    def panga(colour: str) -> str:
        hull = "M-24 -10Q-6 -5 21 -6L20 0L-15 0Q-21 -4 -24 -10Z"
        return shaded(hull, LINEN, line("M-22 -8.4Q-6 -4 20 -4.8", 1.8, colour)) + _wake(22)

    man = shape("M0 -4L1 -13L7 -13L9 -4Z", TANGERINE) + disc(4, -15, 2.3, "#b9784a", 0.4)
    man += shape("M-2 -16L1.6 -17L2.6 -20L5.4 -20L6.4 -17L10 -16Z", ROPE, 0.4) + line("M3 -9L-16 -24", 0.6)
    man += line("M-16 -24Q-26 -18 -28 0", 0.3, FOAM)
    return on_wall(76, 32, place(panga(LEAF_MID), 59, 12, 0.62, flip=True) + place(man + panga(CHILE), 30, 27))


def _piling(x: float, top: float) -> str:
    side = shaded(band(top, 14, 0, 14, 0.3), WOOD, block(6, top + 3, 13.6, 1, "#6f4224"))
    art = side + line(f"M-7 {top + 9}L-7 -4M0 {top + 14}L0 -10", 0.6, WOOD_DARK) + oval(0, top, 14, 4.2, "#d0a470")
    return place(art + line(ellipse(0, top, 7, 2), 0.6, WOOD), x)


def pelican() -> str:
    body = "M14 -34C14 -14 -4 -10 -18 -13L-38 -12C-30 -24 -20 -42 0 -42Q12 -42 14 -34Z"
    neck = "M7 -36C18 -46 -2 -54 0 -66Q2 -73 9 -71"
    bird = (
        rod("M-5 -13L-5 -1L1 0M3 -14L3 -2L9 -1", 2, "#6b5a50")
        + shape(body, "#cfc4b4")
        + shape("M5 -35C8 -20 -12 -14 -40 -16C-26 -26 -14 -44 5 -35Z", "#857568")
        + line("M-30 -19Q-12 -20 -2 -26M-22 -24Q-10 -26 -3 -31", 0.8, "#cfc4b4")
        + rod(neck, 9, "#f7efd9")
        + flat("M-2 -71Q2 -79 11 -75Q4 -74 -2 -71Z", YELLOW)
        + shape("M11 -68L42 -49C30 -46 14 -50 11 -68Z", "#d98a48")
        + shape("M12 -73L43 -52Q46 -49 43 -46L42 -49L10.6 -67Z", YELLOW)
        + disc(7.6, -70.6, 1.4, IRON, 0)
    )
    lashing = "".join(rod(f"M-40 {y}Q0 {y + 14} 40 {y}", 2.6, ROPE) for y in (-26, -21.5, -17))
    art = _piling(-26, -42) + _piling(26, -34) + place(_piling(0, -70), 0, 5) + lashing
    return on_floor(art + place(bird, 0, -66, flip=True))


def barrel() -> str:
    """With oars behind it and a lifebelt in front."""
    paddle = symmetric("M0 -74L5 -73Q8 -52 1.8 -38L1.8 20L0 20")
    oar = shaded(paddle, "#e0bc80", block(-5.6, -66, 5.6, -60, TURQUOISE))
    oars = place(oar, -14, -70, turn=-12) + place(oar, 0, -66, turn=14)
    body = symmetric("M0 -74L29 -74C38 -50 38 -28 30 -6Q18 2 0 2")
    staves = line("M0 -68L0 2" + paired("M11 -68Q15 -34 11 1M21 -70Q28 -36 22 -2"), 0.7, WOOD_DARK)
    hoops = line(arc(0, -60, 32, 8, 95, 265) + arc(0, -20, 33, 8, 95, 265), 4, "#4a4f5a")
    cask = shaded(body, WOOD_LIGHT, staves, hoops) + oval(0, -74, 29, 7.5, STRAW_DARK)
    coil = "".join(rod(ellipse(0, -76 - 3.4 * i, 19 - i, 4.6), 2.6, ROPE) for i in range(3))
    belt = disc(0, 0, 19, "none", 13, SEPIA) + disc(0, 0, 19, "none", 11.4, "#f7efd9")
    belt += dashes(arc(0, 0, 19, 19, 22, 382), 11.4, CHILE, 14.92, 14.92) + disc(0, 0, 26.6, "none", 1.2, BRASS)
    return on_floor(oars + place(cask + coil, -10) + place(belt, 20, -20))


def files() -> dict[str, str]:
    drawings = (sea, rail, thatch, planks, fronds, trawler, lighthouse, sailboat, pangas, barrel, pelican)
    return {draw.__name__: draw() for draw in drawings}
