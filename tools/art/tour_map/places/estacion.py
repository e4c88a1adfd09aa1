"""The station, with a steam engine standing before it."""

from tools.art.deck.geometry import around, scalloped, scattered
from tools.art.deck.palette import (
    BLACK,
    BROWN,
    BROWN_DARK,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    RED,
    RED_DARK,
    SAND_DARK,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import cord, disc, flat, line, place, shaded, shape
from tools.art.props.palette import CLAY, LAMP, STRAW_LIGHT
from tools.art.props.shapes import box, put
from tools.art.props.svg import dashes

from .parts import doorway, ground, tiled_roof, vignette, villager

BRICK = "#c9553a"


def _station() -> str:
    doors = "".join(doorway(x, 64, 94, 6) for x in (100, 123, 146))
    frames = "".join(doorway(x, 61, 94, 9) for x in (100, 123, 146))
    clock = disc(0, 0, 8.6, GOLD) + disc(0, 0, 6.8, WHITE, 0.6) + line(around("M0 -5L0 -6", 12), 0.5)
    return (
        shaded(box(84, 50, 160, 94), STRAW_LIGHT, flat(box(84, 84, 160, 94), BRICK))
        + shape(frames, BRICK, 0.6)
        + shape(doors, TEAL, 0.7)
        + shape(scattered("M-6 70C-6 62 6 62 6 70Z", [(100, 0), (123, 0), (146, 0)]), LAMP, 0.6)
        + line("M123 64L123 94M146 64L146 94", 0.6)
        + tiled_roof(80, 164, 39, 52)
        + shaded("M109 55L109 26L123 15L137 26L137 55Z", CREAM, flat(box(109, 49, 137, 55), BRICK))
        + shape("M104 28L123 11L142 28L139.5 31L123 16.5L106.5 31Z", CLAY)
        + place(clock + line("M0 -4.4L0 0L3 1.8", 1), 123, 36)
        + shape("M122.6 11L122.6 3L133 5.6L123.2 8.2L123.2 11Z", RED, 0.6)
        + shape(box(80, 93, 162, 98), SAND_DARK)
    )


def _wheel(x: float, radius: float) -> str:
    spokes = line(put(around("M0 0L0 -10", 10), 0, 0, radius / 12), 1.1, RED)
    art = disc(0, 0, radius, RED) + disc(0, 0, radius * 0.76, BLACK, 0) + spokes + disc(0, 0, radius / 4, GOLD, 0.6)
    return place(art, x, 106 - radius)


def _engine() -> str:
    """It faces left."""
    boiler = shaded(
        box(29, 68, 80, 88),
        GREEN,
        flat(box(29, 82, 80, 88), GREEN_DARK),
        line("M40 72L78 72", 2, GREEN_LIGHT),
        flat(box(29, 68, 41, 88), SLATE),
        shape(scattered(box(0, 68, 2.4, 88), [(41, 0), (55, 0), (69, 0)]), GOLD, 0.5),
    )
    cab = (
        shaded(box(78, 57, 104, 90), RED, flat(box(78, 85, 104, 90), RED_DARK))
        + shape(box(82, 61, 100, 76), LAMP, 0.8)
        + place(villager(TEAL), 91, 76, 0.72)
        + line(box(82, 79, 100, 83), 0.7, GOLD)
        + shape("M74 58Q75 53 91 52.5Q107 53 108 58Z", SLATE)
    )
    return (
        shape("M32 69L32 59L26 50L29 45L43 45L46 50L40 59L40 69Z", SLATE)
        + shape(box(25.5, 48.5, 46.5, 51.5), GOLD, 0.7)
        + shape("M48 69L49 63C49 56 57 56 57 63L58 69ZM64 69L65 64C65 60 71 60 71 64L72 69Z", GOLD)
        + line("M51.4 66L51.6 62", 1.2, GOLD_LIGHT)
        + shape("M29 68C21 70 21 86 29 88Z", BLACK)
        + shape("M19 59L28 61L28 68L19 68Z", RED)
        + shape("M19 59C15 60 15 67 19 68Z", GOLD_LIGHT, 0.7)
        + boiler
        + cab
        + shape(box(22, 87, 106, 92), BLACK)
        + shape("M23 90L27 90L27 104L10 104Z", RED)
        + line("M23.5 93L15 103M25 93L21 103", 0.7)
        + "".join(_wheel(x, radius) for x, radius in ((34, 5.5), (47, 5.5), (67, 11.5), (92, 11.5)))
        + shape(box(30, 88.5, 46, 96), GREEN)
        + cord("M46 92.5L65 98.5L90 98.5", 1.6, STEEL, 0.6)
    )


def _smoke() -> str:
    art = ""
    for x, y, size in ((80, 17, 0.85), (63, 19, 1.2), (47, 27, 0.9), (38, 37, 0.6)):
        curl = line(put("M-4 2Q0 6.5 5 2", x, y, size), 1.4, STEEL)
        art += shape(put(scalloped(7, 8.5, 4), x, y, size, x), WHITE, 0.8) + curl
    return art


def _luggage() -> str:
    trunk = shape(box(0, -9, 17, 0), BROWN, 0.8) + line("M4 -8.5L4 -0.5M13 -8.5L13 -0.5", 1.2, GOLD)
    return trunk + shape(box(3, -15, 14, -9), RED, 0.8) + line("M6.5 -15Q8.5 -19 10.5 -15", 0.9)


def estacion() -> str:
    track = dashes("M22 108L150 108", 4, BROWN_DARK, 4, 4.3) + cord("M12 106.6L158 106.6", 1.3, STEEL, 0.6)
    art = ground(SAND_DARK, BROWN) + _station() + place(_luggage(), 128, 99) + track + _smoke() + _engine()
    return vignette(art)
