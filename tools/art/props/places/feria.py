"""The fair at night."""

from random import Random

from tools.art.deck.geometry import (
    Point,
    around,
    paired,
    polar,
    polygon,
    scalloped,
    scattered,
    shifted,
    star,
    symmetric,
)
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.props.palette import LAMP, LAMP_DARK, LAMP_LIGHT
from tools.art.props.shapes import DROP, along, arc, band, box, put, ring
from tools.art.props.svg import faint, rod

from .parts import (
    BRASS,
    BRASS_LIGHT,
    CHILE,
    FLOOR,
    LIME,
    LINEN,
    PAPERS,
    PINK,
    TANGERINE,
    TURQUOISE,
    VIOLET,
    YELLOW,
    block,
    cobbles,
    discs,
    halo,
    on_floor,
    on_wall,
    strewn,
    stripe,
)

NIGHT = "#221a48"
TOWN = "#40286b"
STEEL = "#c9b4e0"
NAVY = "#27408f"


def _lights(points: list[Point], radius: float = 0.8, colour: str = LAMP) -> str:
    return faint(discs(points, radius * 2.3, colour), 0.25) + discs(points, radius, LAMP_LIGHT)


def town() -> str:
    """Stars over roofs and a church."""
    width = 480
    chance = Random(8)
    art = faint(discs(strewn(chance, 46, 2, 4, width - 2, 48), 0.45, LINEN), 0.7)
    art += flat(scattered(star(4, 1.9, 0.5), strewn(chance, 9, 4, 16, width - 4, 42)), LAMP_LIGHT)
    roofs = [(x, chance.randrange(58, 68)) for x in range(0, width, 20)]
    tower = "M-4 76L-4 48L-3 48L-3 42Q-3 38 0 36Q3 38 3 42L3 48L4 48L4 76Z"
    church = scattered(tower, [(139, 0), (161, 0)]) + "M141 76L141 55Q150 44 159 55L159 76Z"
    dome = "M372 76L372 56C372 44 390 44 390 56L390 76Z" + box(380, 43, 382, 50)
    art += flat("".join(box(x - 1, y, x + 21, 78) for x, y in roofs), TOWN) + flat(church + dome, TOWN)
    windows = [(x + chance.randrange(3, 15), y + 3) for x, y in roofs] + [(138, 43), (160, 43)]
    return on_wall(width, 76, art + flat(scattered(box(0, 0, 1.8, 2.8), windows), "#e8a850"))


def bulbs() -> str:
    width, wire = 100, "M0 1C28 13 72 13 100 1"
    art = line(wire, 0.6, "#8f7fb0")
    for i, colour in enumerate((LAMP, "#ff8fb8", LAMP, "#7fe0e0", LAMP, "#ffa860")):
        x, y = along(wire, (i + 0.5) / 6)
        art += halo(x, y + 3.8, 6.6, colour) + block(x - 0.9, y, x + 0.9, y + 2, "#8f7fb0")
        art += disc(x, y + 3.8, 2.3, colour, 0) + disc(x - 0.3, y + 3.6, 1.1, LAMP_LIGHT, 0)
    return on_wall(width, 21, art)


def _flag(colour: str, kind: int) -> str:
    """Papel picado, 18 wide, that hangs from the origin. Its holes are painted in the colour behind it."""
    hem = [(9 - 1.8 * i, 18 + 2 * (i % 2)) for i in range(11)]
    motifs = (around(put(DROP, 0, -1, 0.42), 8), star(5, 5.2, 2.2), symmetric("M0 -2C2 -6 9 -2 0 4.6"))
    lace: list[Point] = [(x, y) for x in (-6, -3, 0, 3, 6) for y in (2.6, 16)]
    lace += [(x, y) for x in (-6.8, 6.8) for y in (6, 9.4, 12.8)]
    holes = shifted(motifs[kind], 0, 9.4) + scattered(star(2, 1.1, 0.9), lace)
    return flat(polygon([(-9, 0), (9, 0), *hem]), colour) + flat(holes, NIGHT)


def booth() -> str:
    """A counter edged with lights and hung with papel picado."""
    step = 21
    width = step * len(PAPERS)
    art = stripe(width, 1, 68, NIGHT) + flat("".join(box(x + 5, 31, x + 15.5, 62) for x in range(0, width, step)), TOWN)
    art += "".join(place(_flag(colour, i % 3), (i + 0.5) * step, 7) for i, colour in enumerate(PAPERS))
    for top in (1, 30):
        art += stripe(width, top, top + 5.4, BRASS) + stripe(width, top + 0.8, top + 4.6, "#8f1f38")
    art += _lights([((i + 0.5) * step / 2, 3.7) for i in range(2 * len(PAPERS))])
    return on_wall(width, 66, art + stripe(width, 60, 68, "#171130") + stripe(width, 60, 61, BRASS))


def confetti() -> str:
    chance = Random(12)
    art = cobbles("#30264a", ("#4d4068", "#564770", "#473b60"))
    for colour in PAPERS:
        scraps = strewn(chance, 7, 3, 3, FLOOR[0] - 3, FLOOR[1] - 3)
        art += flat("".join(put(box(-1.3, -0.7, 1.3, 0.7), x, y, 1, 37 * x) for x, y in scraps), colour)
    return on_wall(*FLOOR, art)


def _burst(radius: float, colour: str, core: str) -> str:
    def ray(inner: float, outer: float) -> str:
        return polygon([(0, -inner), (-0.9, 1.2 - outer), (0, -outer), (0.9, 1.2 - outer)])

    art = halo(0, 0, radius, colour, 0.06) + flat(around(ray(radius * 0.3, radius * 0.88), 16), colour)
    art += flat(around(ray(radius * 0.1, radius * 0.56), 16, 180 / 16), core)
    return art + discs(ring(16, radius * 0.97), 0.7, core) + discs(ring(16, radius * 0.76, 180 / 16), 0.6, LAMP_LIGHT)


def fireworks() -> str:
    trails = faint(line("M24 68Q24 52 30 36M62 68Q68 58 70 44", 0.5, LAMP), 0.5)
    art = place(_burst(26, "#ff6fa8", LAMP), 30, 32) + place(_burst(16, "#5fd6dc", LINEN), 71, 38)
    return on_wall(100, 70, trails + art + place(_burst(10, YELLOW, TANGERINE), 88, 22))


def wheel() -> str:
    cars, radius = 12, 27
    car = "M-3.4 2.6L3.4 2.6Q3.4 6.4 0 6.4Q-3.4 6.4 -3.4 2.6ZM-3.2 1Q0 -2.4 3.2 1Z"
    art = halo(0, 0, 33, PINK, 0.06) + line(around(f"M0 0L0 {-radius}", cars), 0.6, STEEL)
    art += disc(0, 0, radius, "none", 1.3, PINK) + disc(0, 0, 22, "none", 0.6, STEEL)
    art += disc(0, 0, 12, "none", 0.9, TURQUOISE) + line(paired("M0 0L15 38") + "M-9 23L9 23", 1.8, LINEN)
    art += _lights(ring(cars, 17) + ring(cars, radius, 15)) + discs(ring(cars, 22) + ring(cars, 12), 0.7, LAMP)
    for i, (x, y) in enumerate(ring(cars, radius)):
        art += flat(shifted(box(-2.4, 0.6, 2.4, 3), x, y), LAMP_LIGHT)
        art += flat(shifted(car, x, y), (YELLOW, TURQUOISE, TANGERINE, LIME)[i % 4])
    return on_wall(70, 72, place(art + flat(star(8, 5.6, 2.8), YELLOW) + disc(0, 0, 1.8, CHILE, 0), 35, 34))


def _canopy(half: float, peak: float, eaves: float, colour: str) -> str:
    """A striped cone with a scalloped edge and a pennant."""
    gores = 9
    step = 2 * half / gores
    art = line(f"M0 {peak}L0 {peak - 8}", 0.6, BRASS) + flat(shifted("M0 -8L8 -5.8L0 -3.6Z", 0, peak), YELLOW)
    for i in range(gores):
        left, right, waist = i * step - half, (i + 1) * step - half, eaves + (peak - eaves) * 0.35
        gore = f"M0 {peak}Q{left * 0.4:.1f} {waist:.1f} {left:.1f} {eaves}"
        gore += f"C{left:.1f} {eaves + 5} {right:.1f} {eaves + 5} {right:.1f} {eaves}"
        gore += f"Q{right * 0.4:.1f} {waist:.1f} 0 {peak}Z"
        art += flat(gore, LINEN if i % 2 else colour)
    art += line(f"M{-half} {eaves}L{half} {eaves}", 0.9, BRASS)
    return art + _lights([(i * step - half, eaves) for i in range(gores + 1)])


def carousel() -> str:
    horse = (
        "M-5 -2L2 -2L4 -7L5 -8L8.6 -4.6L7.6 -3.6L5.8 -4.4L5.4 0L8 1.4L7.4 4.4L6.4 4.2L6.6 2.2L3.6 2.2L-2.6 2.2"
        "L-6.6 6L-7.4 5.2L-5.4 1.4L-6 -0.6L-8.6 2L-8 -2Z"
    )
    places = [(-18, -12), (0, -15), (18, -12)]
    art = block(-27, -30, 27, -3, "#c9683c") + block(-20, -30, 20, -3, "#e08c44") + block(-5, -30, 5, -3, "#8f1f38")
    art += line("".join(f"M{x} -30L{x} -3" for x in (-27, -18, 0, 18, 27)), 0.9, BRASS_LIGHT)
    art += shape(scattered(horse, places), "#fbf3df", 0.3) + flat(scattered(box(-2.6, -2.4, 1.2, 0.8), places), NAVY)
    return on_wall(70, 55, place(art + block(-31, -4, 31, 0, NAVY) + _canopy(31, -45, -29, "#1f8f9c"), 35, 55))


def tent() -> str:
    walls = block(-33, -22, 33, 0, "#d8c29c")
    walls += flat("".join(box(x - 3.6, -22, x + 3.6, 0) for x in (-29.4, -14.7, 0, 14.7, 29.4)), "#a82a28")
    door = flat("M0 -19Q-3 -7 -11 0L11 0Q3 -7 0 -19Z", LAMP_DARK) + flat(
        "M0 -13Q-2 -5 -6 0L6 0Q2 -5 0 -13Z", LAMP_LIGHT
    )
    return on_wall(80, 52, place(walls + door + _canopy(36, -42, -21, CHILE), 40, 52))


def castle() -> str:
    """A castillo: a cane tower of spinning fireworks."""
    braces = "M-7 0L5.6 -11L-4.4 -22L3.2 -33L-2 -44M7 0L-5.6 -11L4.4 -22L-3.2 -33L2 -44"
    art = line(paired("M7 0L1.6 -48") + braces, 0.6, "#c9a070")
    for x, y, size, colour in ((0, -48, 1.1, YELLOW), (-12, -27, 0.85, "#5fd6dc"), (12, -27, 0.85, "#ff6fa8")):
        sparks = flat(around("M0 -3Q6 -8 11 -1Q6 -5.6 0 -3Z", 8), colour) + discs(ring(8, 12, 12), 0.6, LAMP_LIGHT)
        art += place(halo(0, 0, 12, colour) + sparks + disc(0, 0, 2.2, LAMP_LIGHT, 0), x, y, size)
    return on_wall(50, 64, place(art, 25, 64))


def balloons() -> str:
    bunch = [(-22, -124), (14, -130), (40, -108), (-42, -98), (-6, -102), (22, -86), (-22, -76)]
    art = line("".join(f"M{x} {y + 18}Q{x * 0.3:.1f} -40 0 -24" for x, y in bunch), 0.7, STEEL)
    outline = symmetric("M0 -18C22 -18 19 11 1.6 18L3 21.4L0 21.4")
    for (x, y), colour in zip(bunch, (TURQUOISE, TANGERINE, VIOLET, LIME, CHILE, YELLOW, PINK), strict=True):
        gleam = faint(line("M-10 -4Q-10 -11 -4 -13", 2.4, LINEN), 0.7)
        art += place(shape(outline, colour) + gleam, x, y, turn=x * 0.35)
    return on_floor(art + _drum(24, -24, NAVY) + oval(0, -24, 3, 1.4, BRASS))


def _drum(radius: float, top: float, colour: str) -> str:
    """A circus pedestal."""
    tilt = 0.25
    teeth = [polar(radius - 0.6, 90 + 22.5 * i) for i in range(9)]
    zigzag = polygon([*((x, y * tilt + (-3 if i % 2 else top + 3)) for i, (x, y) in enumerate(teeth)), (0, top)])
    hoops = line("".join(arc(0, y, radius, radius * tilt, 90, 270) for y in (top + 1.6, -1)), 3, BRASS)
    side = shaded(band(top, radius, 0, radius, tilt), colour, flat(zigzag, LINEN))
    return side + oval(0, top, radius, radius * tilt, colour) + hoops


def trophy() -> str:
    bowl = symmetric("M0 -130L27 -130C28 -102 18 -88 5 -83Q2 -76 6 -70Q3 -63 17 -58L0 -58")
    handles = rod(paired("M26 -122C48 -130 46 -98 17 -94"), 3.6, BRASS)
    light = line("M-20 -120Q-19 -103 -11 -94", 3.4, "#fbe9a8")
    light += flat("M18 -128L26.6 -128C27 -102 18 -89 4 -84Q19 -100 18 -128Z", "#c48a24")
    cup = shaded(bowl, "#e8b53c", light) + oval(0, -130, 27, 5, "#a87424")
    cup += flat(shifted(star(5, 10, 4.2), 0, -107), "#fbe9a8")
    rosette = shape(paired("M1 2L9 15L4.6 14L2.6 18L-2 4Z"), PINK, 0.5) + shape(scalloped(8, 5, 2), PINK, 0.5)
    rosette += disc(0, 0, 2.6, LINEN, 0)
    sparkles = flat(scattered(star(4, 6, 1.4), [(-44, -90), (42, -140)]), LAMP_LIGHT)
    plinth = shape(box(-21, -58, 21, -42), "#4a2515") + shape(box(-11, -54, 11, -46), BRASS_LIGHT, 0.5)
    return on_floor(_drum(38, -42, CHILE) + plinth + handles + cup + place(rosette, 30, -98) + sparkles)


def files() -> dict[str, str]:
    drawings = (town, booth, bulbs, confetti, fireworks, wheel, carousel, tent, castle, balloons, trophy)
    return {draw.__name__: draw() for draw in drawings}
