"""An open chest, heaped with more coins than it can hold. It is drawn about x = 0."""

from tools.art.deck.geometry import star, symmetric
from tools.art.deck.palette import AMBER, BROWN, BROWN_DARK, GOLD, GOLD_DARK, GOLD_LIGHT, INK, RED, RED_DARK, WHITE
from tools.art.deck.svg import disc, dots, flat, line, mirrored, oval, place, shape
from tools.art.props.shapes import ellipse, put
from tools.art.props.svg import squashed

from .relief import solid
from .setting import VIOLET, card, cast_shadow, land, rays, sparkles

FLOOR = "#5f3d9c"
# From the top of the heap down: the y of each row and its number of coins.
ROWS = ((77, 2), (85, 3), (92, 5), (100, 6), (109, 7))


def _coin(colour: str) -> str:
    face = disc(0, 0, 8.6, colour, 1.1) + disc(0, 0, 6.2, "none", 0.7, GOLD_DARK)
    return disc(0, 2.2, 8.6, GOLD_DARK, 1.1) + face + flat(star(8, 4.6, 2.4), GOLD_DARK)


def _heap() -> str:
    art = flat("M-52 116Q-30 84 0 78Q30 84 52 116Z", AMBER)
    for row, (y, count) in enumerate(ROWS):
        for i in range(count):
            # Cheap unevenness that comes out the same every time.
            wobble = (i * 3 + row * 2) % 5 - 2
            coin = squashed(_coin(GOLD if (i + row) % 2 else GOLD_LIGHT), 0.78)
            art += place(coin, (i - (count - 1) / 2) * 15 + wobble * 0.6, y + wobble, turn=wobble * 13)
    return art


def _lid() -> str:
    wood = solid(symmetric("M0 30C28 30 54 36 58 56L50 106L0 106"), BROWN, 4)
    frame = shape(symmetric("M0 39C26 39 52 42 57 58L50 106L0 106"), GOLD)
    lining = shape(symmetric("M0 46C24 46 46 49 50 60L44 106L0 106"), RED_DARK, 1.2)
    cushion = flat(symmetric("M0 53C22 53 40 55 44 63L39 106L0 106"), RED)
    hasp = shape("M-6 32L6 32L6 48Q0 56 -6 48Z", GOLD, 1.3) + oval(0, 46, 1.6, 2.6, INK, 0)
    return wood + frame + lining + cushion + hasp


def _box() -> str:
    planks = line("M-55 136L55 136M-54 153L54 153", 1.2, BROWN_DARK)
    front = solid("M-58 114L58 114L53 172L-53 172L-58 114Z", BROWN, 7, planks)
    strap = solid("M33 116L44 116L41 170L31 170L33 116Z", GOLD, 2.5, width=1.3)
    strap += dots([(38, 130), (37.2, 144), (36.5, 158)], 1.5, AMBER)
    rims = solid("M-61 112L61 112L60 122L-60 122L-61 112Z", GOLD, 3.5)
    rims += solid("M-56 166L56 166L57 175L-57 175L-56 166Z", GOLD, 3.5)
    plate = solid(symmetric("M0 118L12 118L13 138Q11 148 0 153"), GOLD, 3)
    keyhole = flat(ellipse(0, 131, 3.6, 3.6), INK) + flat(put("M-1.4 0L1.4 0L3 10L-3 10Z", 0, 132), INK)
    return front + mirrored(strap) + rims + plate + keyhole


def cofre() -> str:
    lying = squashed(_coin(GOLD), 0.6)
    spilt = "".join(place(lying, x, y, 1.1) for x, y in ((-52, 186), (-31, 189), (50, 188), (51, 184), (49, 180)))
    chest = place(_lid() + _heap() + _box() + spilt + place(_coin(GOLD_LIGHT), 28, 179), 80, 0)
    glints = sparkles(WHITE, (56, 74, 8), (112, 86, 6)) + sparkles(GOLD_LIGHT, (140, 24, 8), (22, 26, 6), (148, 94, 5))
    return card(VIOLET, rays(80, 96, VIOLET), land(158, FLOOR), cast_shadow(82, 177, 70, FLOOR), chest, glints)
