"""August: newly hatched turtles make for the sea, on the coast of Oaxaca."""

from tools.art.deck.geometry import around, paired, scattered, shifted, star
from tools.art.deck.palette import (
    BROWN,
    BROWN_LIGHT,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    INK,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, mirrored, place, shape
from tools.art.loteria.relief import solid, tube
from tools.art.loteria.setting import CORAL, MINT
from tools.art.portraits.curves import curly
from tools.art.portraits.paint import darker, lighter
from tools.art.props.places.parts import frond
from tools.art.props.svg import dashes

from .parts import birds, bush, ground, scene, sky, sunburst

BEACH = "#f4cf8e"


def _turtle(shell: str, skin: str) -> str:
    """From above, heading up."""
    front = solid("M11 -15C24 -28 42 -16 44 2C34 -8 24 -8 14 -4L11 -15Z", skin, 2)
    back = shape("M8 16C18 16 22 26 19 32C12 30 7 26 5 21Z", skin)
    flippers = mirrored(front + back + dots([(22, -15), (28, -14), (34, -10)], 1.3, darker(skin)))
    head = solid("M-6 -19C-12 -30 -6 -39 0 -39C6 -39 12 -30 6 -19L-6 -19Z", skin, 2) + mirrored(
        disc(4.6, -31, 2.2, INK, 0) + disc(4.1, -31.8, 0.8, WHITE, 0)
    )
    plates = scattered("M-4 -5.5L4 -5.5L7 0L4 5.5L-4 5.5L-7 0Z", [(0, -11), (0, 0), (0, 11)])
    seams = line(paired("M7 -11L14 -13M7 0L17 0M7 11L13 13M4 -16.5L6 -20M4 16.5L5 21"), 0.8)
    carapace = solid("M0 -22C26 -22 22 16 0 27C-22 16 -26 -22 0 -22Z", shell, 4)
    return flippers + head + carapace + shape(plates, lighter(shell, 0.3), 0.8) + seams


def _sea() -> str:
    art = ground(66, "#2f6fb0") + flat("M-4 84Q70 78 140 84Q210 90 284 82L284 204L-4 204Z", "#2a94b8")
    art += flat("M-4 102Q60 108 130 100Q210 94 284 106L284 204L-4 204Z", MINT)
    art += "".join(
        line(f"M{150 - half} {y}L{150 + half} {y}", 2, GOLD_LIGHT)
        for half, y in ((26, 69), (18, 75), (22, 81), (12, 88), (15, 95), (6, 102))
    )
    art += line(
        scattered(
            "M-12 0Q-8 2.4 -4 0Q0 2.4 4 0Q8 2.4 12 0",
            [(30, 78), (84, 74), (70, 94), (104, 90), (210, 92), (250, 98), (20, 98)],
        ),
        0.9,
        WHITE,
    )
    shore = "M284 128C220 112 180 128 130 118C80 108 40 126 -4 114"
    art += flat(shore + "L-4 204L284 204Z", "#dcae74") + flat(shifted(shore, 0, 14) + "L-4 204L284 204Z", BEACH)
    return art + flat(curly(shore, 22, 0.4) + "L-4 110C40 120 80 103 130 113C180 122 220 107 284 122Z", WHITE)


def _palm() -> str:
    trunk = "M-2 160C6 110 18 70 40 34"
    ribs = (
        "M40 34C24 18 6 22 -8 36",
        "M40 34C32 12 16 4 0 6",
        "M40 34C44 12 60 2 78 4",
        "M40 34C60 18 82 22 98 38",
        "M40 34C58 34 70 46 74 64",
        "M40 34C24 36 12 48 10 64",
    )
    crown = "".join(frond(rib, 10, 15, GREEN, GREEN_DARK) + line(rib, 0.9, GREEN_DARK) for rib in ribs)
    return (
        tube(trunk, 7, BROWN_LIGHT, 0.8)
        + dashes(trunk, 7, BROWN, 1, 6)
        + crown
        + dots([(36, 38), (44, 38), (40, 43)], 3.8, BROWN, 0.7)
    )


def tortugas() -> str:
    sunset = sky("#b85fb0", "#ffc860", 70) + sunburst(150, 64, GOLD_LIGHT, 0.25) + disc(150, 62, 25, GOLD_LIGHT, 0)
    cape = shape("M206 70L216 56L228 52L240 38L260 34L284 22L284 76Z", "#6a3f80", 0.7) + shape(
        "M190 70L194 60L200 62L202 70Z", "#6a3f80", 0.7
    )
    cape += flat("M228 52L240 38L244 56L234 72L222 71ZM260 34L272 28L268 52L256 73L250 73Z", "#9a5a98")
    cape += "".join(bush(x, y, 11, 4, "#2f6a58", 0.6) for x, y in ((246, 37), (262, 32), (278, 25)))
    cape += beads("M188 71L284 76", 2.6, 2.4, WHITE)
    young = ""
    for x, y, scale, turn in (
        (150, 110, 0.26, 4),
        (96, 124, 0.34, 20),
        (204, 128, 0.36, -24),
        (238, 158, 0.55, -28),
        (62, 156, 0.58, 26),
        (146, 162, 1.05, -6),
    ):
        tracks = dashes("M-12 34L-12 80M12 34L12 80", 7, "#d9a868", 2.4, 6)
        young += place(tracks + _turtle(TEAL if scale > 1 else GREEN, "#a8cf8e"), x, y, scale, turn)
    starfish = place(
        shape(star(5, 12, 5), CORAL, 0.8) + beads(around("M0 0L0 -9", 5), 1.2, 2.8, WHITE), 210, 186, turn=14
    )
    eggs = "".join(
        place(shape("M-7 0L-4 -3L-2 1L1 -4L4 0L7 -2C8 10 -8 10 -7 0Z", WHITE, 0.8), x, y, turn=turn)
        for x, y, turn in ((16, 186, -20), (32, 191, 24), (264, 188, 10))
    )
    return scene(
        sunset, birds((200, 24, 1.2), (220, 14, 0.9), (184, 12, 0.7)), _sea(), cape, _palm(), young, starfish, eggs
    )
