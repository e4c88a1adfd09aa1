"""The waiting room of an old railway station."""

from tools.art.deck.geometry import around, paired, scattered, shifted, symmetric
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.props.palette import IRON, IRON_LIGHT, LAMP, LAMP_LIGHT, LEAF_DARK, LEAF_LIGHT, LEAF_MID
from tools.art.props.shapes import arc, band, box, ellipse
from tools.art.props.svg import dashes, rod, shade

from .parts import (
    BRASS,
    BRASS_LIGHT,
    CHILE,
    LINEN,
    TURQUOISE,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    block,
    discs,
    frond,
    halo,
    on_floor,
    on_wall,
    stripe,
)

MAHOGANY = "#7a4026"
ENGINE = "#2b2f38"
ENGINE_LIGHT = "#566070"


def wallpaper() -> str:
    sprig = "M0 -3.4Q1.2 -1.2 2.6 0Q1.2 1.2 0 3.4Q-1.2 1.2 -2.6 0Q-1.2 -1.2 0 -3.4Z"
    art = block(2, -2, 11, 78, "#8db597") + flat(box(0.6, -2, 1.1, 78) + box(11.9, -2, 12.4, 78), "#b5c99a")
    return on_wall(24, 76, art + flat(scattered(sprig, [(18.5, y) for y in range(18, 76, 14)]), "#b5c99a"))


def cornice() -> str:
    width = 48
    art = shade(box(-2, 0, width + 2, 10)) + stripe(width, -2, 7.5, WOOD_DARK) + stripe(width, -2, 2.6, WOOD)
    teeth = "".join(box(x, 3.4, x + 3.4, 6.2) for x in range(1, width, 6))
    return on_wall(width, 11, art + flat(teeth, WOOD_LIGHT))


def panelling() -> str:
    width = 44
    art = stripe(width, 1, 68, MAHOGANY)
    for top, bottom in ((10, 25), (30, 55)):
        art += block(4, top, 40, bottom, "#4a2515") + block(5.2, top + 1.2, 40, bottom, "#a8663a")
        art += block(5.2, top + 1.2, 39, bottom - 1, "#6b361f") + block(8, top + 3.6, 36, bottom - 3.4, "#8f502d")
        art += line(shifted("M11 6Q20 4.6 33 6.4M14 9Q24 10 31 9", 0, top), 0.4, MAHOGANY)
    rail = stripe(width, 1, 7, "#4a2515") + stripe(width, 1.5, 5, WOOD) + stripe(width, 1.5, 2.8, WOOD_LIGHT)
    return on_wall(width, 66, art + rail + stripe(width, 59, 68, "#3a1d11") + stripe(width, 59, 60, WOOD))


def bracket() -> str:
    """Cast iron under the roof, with a globe at its end."""
    rib = "M3 66C5 32 30 11 74 10"
    scrolls = (
        ellipse(17, 21, 10.5, 10.5)
        + "M28 20C30 10 42 10 42 15C42 19 36 19 36.5 15.6M14 32C4 34 5 45 8.6 44C12 43 11 38 8.6 39"
        + "M74 10C84 10 86 19 80 20C76 20.6 75.6 15.6 79 15.6"
    )
    rosette = flat(around("M0 0Q-3.6 -5 0 -9.6Q3.6 -5 0 0Z", 8), IRON) + disc(0, 0, 2.4, BRASS, 0)
    iron = line(rib, 2.6, IRON) + line(scrolls, 1.5, IRON) + place(rosette, 17, 21)
    iron += flat(box(-2, -2, 4.5, 70) + box(0, 6, 74, 9.4), IRON)
    iron += discs([(2.2, y) for y in range(14, 70, 10)], 0.8, BRASS)
    globe = (
        halo(0, 40, 27, LAMP_LIGHT)
        + line("M0 11L0 28", 1.1, IRON)
        + disc(0, 40, 10.5, LAMP, 0.5)
        + disc(-0.8, 39.6, 8, LAMP_LIGHT, 0)
        + shape(symmetric("M0 25L2 25Q2.6 28 6 29L7 32.4L0 32.4"), BRASS)
        + shape("M-2.4 50L2.4 50L0 54Z", BRASS)
    )
    return on_wall(95, 72, place(globe, 62) + iron)


def _wheel(x: float, radius: float) -> str:
    spokes = line(around(f"M0 0L0 {1 - radius}", 10), 0.5, LINEN)
    return place(disc(0, 0, radius, CHILE, 1.2, ENGINE) + spokes + disc(0, 0, 1.3, BRASS, 0), x, -radius - 0.4)


def _engine() -> str:
    """It stands on the rail at y = 0 and heads to the left."""
    return (
        flat("M-23 -18L-23 -23L-26.5 -28L-25 -30.5L-17 -30.5L-15.5 -28L-19 -23L-19 -18Z", ENGINE)
        + line("M-26 -28L-16 -28", 0.8, BRASS)
        + shape(scattered("M-3 0L-3 -3C-3 -7 3 -7 3 -3L3 0Z", [(-8, -19), (3, -19)]), BRASS, 0.4)
        + flat("M-26 -20L14 -20L14 -8L-26 -8C-30 -10 -30 -18 -26 -20Z", ENGINE)
        + line("M-25 -17.4L12 -17.4", 1.3, ENGINE_LIGHT)
        + line("M-16 -19.6L-16 -9M-2.5 -19.6L-2.5 -9M8 -19.6L8 -9", 0.8, BRASS)
        + shape(box(-31, -25, -25.6, -20), CHILE, 0.4)
        + oval(-31, -22.5, 1.1, 2.2, LAMP_LIGHT, 0)
        + shape(box(12, -27, 28, -9), "#a82a28", 0.4)
        + flat(box(14.4, -24.4, 19, -18) + box(21, -24.4, 25.6, -18), LAMP)
        + flat("M9.5 -26.6Q20 -31.4 31 -26.6Z", ENGINE)
        + flat(box(-29, -9.5, 34, -6.6) + box(31, -18, 42, -5), ENGINE)
        + flat("M31 -18Q35 -23 42 -21L42 -18Z", ENGINE_LIGHT)
        + shape("M-28 -8L-36 -0.8L-26 -0.8Z", CHILE, 0.4)
        + "".join(_wheel(x, radius) for x, radius in ((-21, 3), (-13.5, 3), (0, 6.6), (15, 6.6), (36, 3)))
        + shape(box(-22, -10, -12, -6), BRASS, 0.4)
        + line("M-12 -8L2 -4.6L17 -4.6", 1.2, "#d5dee6")
    )


def window() -> str:
    opening = symmetric("M0 5C20 5 36 8 44 17L44 58L0 58")
    puffs = [(-20, 20, 3), (-15, 16.6, 4), (-8, 14.6, 5), (0, 14.6, 5.6), (8, 14, 4.6), (15, 15.6, 4), (22, 16.6, 2.8)]
    view = (
        flat(opening, "#9fcfdc")
        + block(-44, 30, 44, 58, "#cfe0d0")
        + flat("M-44 36L-36 28L-27 35L8 36L30 21L34 21L44 30L44 50L-44 50Z", "#8f9cbd")
        + flat("M24 25L30 21L34 21L38.6 25L34 24L31 26.4L28.6 24.4Z", LINEN)
        + block(-44, 44, 44, 58, "#d3b070")
        + "".join(disc(x + 0.6, y + 1, radius, "#c3cdd6", 0) for x, y, radius in puffs)
        + "".join(disc(x, y, radius, "#f7f1e3", 0) for x, y, radius in puffs)
        + dashes("M-44 55.8L44 55.8", 1.6, WOOD_DARK, 2.4, 2.4)
        + line("M-44 54.6L44 54.6", 0.9, ENGINE)
        + place(_engine(), 1, 54.2)
    )
    frame = rod(opening, 3.6, WOOD) + line(opening, 0.7, WOOD_LIGHT) + shape("M-4 1L4 1L2.8 8.6L-2.8 8.6Z", WOOD_LIGHT)
    return on_wall(102, 63, place(view + frame + shape(box(-50, 57.6, 50, 61.6), WOOD_LIGHT), 51))


def clock() -> str:
    art = (
        shade(ellipse(1, 1.6, 21, 21))
        + disc(0, 0, 21, MAHOGANY)
        + line(arc(0, 0, 19.6, 19.6, -100, 10), 0.9, WOOD_LIGHT)
        + disc(0, 0, 17.8, BRASS, 0.4)
        + disc(0, 0, 16.2, LINEN, 0.4)
        + flat(around(box(-0.5, -14.6, 0.5, -11.6), 12), IRON)
        + flat(around(box(-1.1, -14.6, 1.1, -10.6), 4), IRON)
        + disc(0, 0, 9, "none", 0.3, IRON_LIGHT)
        + place(flat("M0 3L-1 0L0 -13.6L1 0Z", IRON), turn=60)
        + place(flat("M0 2L-0.7 -4L-2 -6L0 -10L2 -6L0.7 -4Z", IRON), turn=-55)
        + disc(0, 0, 1.4, BRASS, 0.3)
    )
    return on_wall(46, 46, place(art, 22.5, 22))


def timetable() -> str:
    """The chalk is only strokes, so that it is in no language."""
    rows = range(20, 45, 5)
    art = shade(box(-24, 8, 27, 50.5)) + shape(symmetric("M0 1.5Q8 1.5 12 6L25 6L25 49L0 49"), WOOD)
    art += shape(box(-22, 9, 22, 46), "#27362f") + line("M-11 13.4L11 13.4", 1.8, BRASS) + disc(0, 5.4, 1.5, BRASS, 0)
    for i, y in enumerate(rows):
        art += dashes(f"M-18 {y}L{(2, -3, 4, -1, 1)[i]} {y}", 1.3, "#d5dcd0", (6, 3, 9, 4, 7)[i], 1.3)
    art += dashes("".join(f"M10.5 {y}L18.6 {y}" for y in rows), 1.3, BRASS_LIGHT, 3.4, 1.2)
    return on_wall(56, 52, place(art + line("M7.4 18L7.4 42", 0.4, "#8a9a90"), 27))


def poster() -> str:
    """A viaduct under a volcano."""
    arches = scattered("M-2.4 0L-2.4 -6C-2.4 -9.6 2.4 -9.6 2.4 -6L2.4 0Z", [(x, 39) for x in (-10.5, -3.5, 3.5, 10.5)])
    art = (
        shade(box(-17, 3, 19.6, 50.6))
        + shape(box(-18, 1, 18, 49), WOOD_DARK)
        + block(-16, 3, 16, 47, LINEN)
        + block(-14, 5, 14, 39, "#f0a858")
        + disc(7, 12.6, 4.6, LAMP_LIGHT, 0)
        + flat("M-14 24L-5 12L-1 12L14 28L14 39L-14 39Z", "#51649c")
        + flat("M-8 16L-5 12L-1 12L3 16.4L-1 15.4L-3 17.6L-5 15.4Z", LINEN)
        + block(-14, 28, 14, 39, "#b8502e")
        + flat(arches, LEAF_DARK)
        + flat(scattered(box(0, 0, 5, 3), [(x, 25) for x in (-9, -3, 3)]) + box(-8.6, 23, -7.2, 25), ENGINE)
        + dashes("M-11 43L11 43", 2.6, CHILE, 2.4, 0.9)
    )
    return on_wall(42, 52, place(art, 20))


def _case(half: float, top: float, bottom: float, colour: str, lid: str) -> str:
    """Its lid shows from above. Two straps hold it shut."""
    strap = half * 0.55
    return (
        shape(f"M{-half} {top}L{5 - half} {top - 8}L{half - 5} {top - 8}L{half} {top}Z", lid)
        + shape(box(-half, top, half, bottom), colour)
        + line(f"M{-half} {top + 9}L{half} {top + 9}")
        + shape(paired(box(strap - 3, top, strap + 3, bottom)), WOOD_DARK)
        + shape(paired(box(strap - 4, top + 11, strap + 4, top + 16)) + box(-4, top + 5, 4, top + 14), BRASS, 0.6)
        + shape(paired(shifted("M0 0L-8 0L0 -8Z", half, bottom) + shifted("M0 0L0 8L-8 0Z", half, top)), BRASS, 0.6)
    )


def trunks() -> str:
    labels = disc(-12, -14, 7, LINEN) + disc(-12, -14, 4, CHILE, 0)
    labels += place(shape(box(-8, -5, 8, 5), BRASS_LIGHT) + block(-5, -1.4, 5, 1.4, TURQUOISE), 11, -12, turn=-12)
    stripes = "".join(line(f"M{x} -108L{x} {-87 - abs(x) * 0.14:.1f}", 3.4, "#c9607a") for x in (-16, -8, 0, 8, 16))
    hatbox = shaded(band(-110, 22, -90, 22, 0.22), LINEN, stripes) + shape(band(-114, 24, -108, 24, 0.22), "#a8405c")
    hatbox += oval(0, -114, 24, 5.3, "#c9607a") + rod("M-8 -115C-8 -128 8 -128 8 -115", 1.6, WOOD_DARK)
    art = _case(50, -46, 3, "#2f5f78", "#487e98") + labels + place(_case(40, -80, -50, "#b06c34", "#d09050"), -3)
    return on_floor(art + place(hatbox, 1, 3))


def palm() -> str:
    """In a brass urn."""
    back = ("M0 -50C-4 -90 -12 -118 -28 -130", "M0 -50C2 -90 8 -120 22 -134")
    front = ("M0 -50C-8 -86 -28 -102 -46 -92", "M0 -50C8 -88 28 -106 46 -96", "M0 -50C0 -70 -2 -90 -2 -108")
    low = ("M0 -48C-12 -70 -32 -72 -46 -58", "M0 -48C12 -70 32 -72 46 -58")
    art = oval(0, -46, 27, 6, WOOD_DARK)
    for ribs, light, dark in ((back, LEAF_MID, LEAF_DARK), (front, LEAF_LIGHT, LEAF_MID), (low, "#94c060", LEAF_MID)):
        art += "".join(frond(rib, 10, 19, light, dark) + line(rib, 1, LEAF_DARK) for rib in ribs)
    urn = symmetric("M0 -40Q18 -40 26 -45C34 -26 24 -12 10 -8L10 -5L19 0Q19 5 0 5")
    flutes = line(paired("M7 -32Q8 -20 4 -12M17 -33Q19 -22 10 -13"), 1.4, "#a87424")
    art += shaded(urn, BRASS, flutes, line("M-23 -36Q-25 -27 -20 -20", 2.4, BRASS_LIGHT))
    return on_floor(art + rod(arc(0, -46, 27, 6, 88, 272), 3.4, BRASS_LIGHT))


def files() -> dict[str, str]:
    drawings = (wallpaper, panelling, cornice, bracket, window, clock, timetable, poster, trunks, palm)
    return {draw.__name__: draw() for draw in drawings}
