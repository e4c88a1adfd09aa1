"""Potted plants, seen from slightly above. Each is drawn about the middle of its pot's mouth."""

from random import Random

from tools.art.deck.geometry import Point, polar, scalloped, scattered, shifted, warp
from tools.art.deck.svg import flat, line, place, shape

from .palette import LEAF_DARK, LEAF_LIGHT, LEAF_MID
from .pots import clay_lip, clay_pot, talavera_pot
from .shapes import put
from .svg import contact_shadow, scenery

ROUND_LEAF = scalloped(7, 9.4, 2.4)
HORSESHOE = "M0 -1L-1.6 -10.6L1.6 -10.6ZM-3 -6C-12 0 -5 7 0 7C5 7 12 0 3 -6C8 0 3 4.6 0 4.6C-3 4.6 -8 0 -3 -6Z"
MARKINGS = {LEAF_MID: "#2f6b3b", LEAF_LIGHT: "#559445"}
FLORET = scalloped(5, 2, 2.8)

# The middle and the size of a flower head.
Head = tuple[float, float, float]


def geranium_leaves(points: list[Point], green: str, size: float = 1) -> str:
    """Round leaves with the dark horseshoe that tells a geranium."""

    def on_each(path: str) -> str:
        squat = (warp(put(path, 0, 0, size, 2.2 * x), lambda u, v: (u, v * 0.82)) for x, _ in points)
        return "".join(shifted(leaf, x, y) for leaf, (x, y) in zip(squat, points, strict=True))

    art = shape(on_each(ROUND_LEAF), green, 0.6, "#1e4529")
    return art + flat(on_each(HORSESHOE), MARKINGS[green]) if green in MARKINGS else art


def umbels(heads: list[Head]) -> str:
    """Balls of red florets, lit from above."""
    chance = Random(3)
    lower = [polar(6.6, angle) for angle in range(70, 300, 55)]
    upper = [(0, 0.5), (-4.2, -5), (3, -5.8)]

    def florets(points: list[Point]) -> str:
        return "".join(
            put(FLORET, x + dx * size, y + dy * size, size, chance.uniform(0, 72))
            for x, y, size in heads
            for dx, dy in points
        )

    eyes = [(x + dx * size, y + dy * size) for x, y, size in heads for dx, dy in upper]
    return (
        flat("".join(shifted(scalloped(9, 9.8, 2.8), *head) for head in heads), "#941820")
        + flat(florets(lower), "#dc3630")
        + flat(florets(upper), "#f56450")
        + flat(scattered("M0 -1L1 0L0 1L-1 0Z", eyes), "#ffd0a0")
    )


def geranium() -> str:
    heads: list[Head] = [
        (-2, -80, 1.25),
        (-32, -66, 1.15),
        (31, -68, 1.2),
        (-47, -38, 1),
        (47, -40, 1),
        (10, -46, 1.15),
        (-20, -30, 1),
    ]
    stems = "".join(f"M{x * 0.2:.1f} 0Q{x * 0.5:.1f} {y * 0.7:.1f} {x} {y}" for x, y, _ in heads)
    plant = (
        line(stems, 1.6, LEAF_DARK)
        + geranium_leaves(
            [(-16, -54), (14, -58), (-34, -42), (32, -46), (-6, -32), (22, -26), (-24, -16)], LEAF_DARK, 1.3
        )
        + geranium_leaves([(-44, -16), (44, -18), (-10, -44), (28, -32), (2, -14), (-31, 2)], LEAF_MID, 1.2)
        + geranium_leaves([(-27, -14), (23, -10), (-7, -1), (39, 0), (4, -27)], LEAF_LIGHT, 1.05)
        + umbels(heads)
    )
    return scenery(130, 170, contact_shadow(67, 156, 44, 13, 7) + place(talavera_pot() + plant, 65, 98))


def _blade(x: float, y: float, bend: float, width: float, light: str, dark: str) -> str:
    """One agave leaf from the heart of the plant to a tip at (x, y), folded along its middle."""
    foot, tip = complex(x * 0.2, 4.5 - abs(x) * 0.04), complex(x, y)
    across = (tip - foot) / abs(tip - foot) * 1j

    def at(t: float, side: float) -> str:
        point = foot + (tip - foot) * t + across * side
        return f"{point.real:.1f} {point.imag:.1f}"

    def edge(side: float) -> str:
        return f"M{at(0, side * 0.4)}Q{at(0.5, side * 1.7 + bend)} {at(1, 0)}"

    def closed(side: float) -> str:
        return edge(-width) + f"Q{at(0.5, side * 1.7 + bend)} {at(0, side * 0.4)}Z"

    lit, unlit = (light, dark) if x >= 0 else (dark, light)
    return flat(closed(width), unlit) + flat(closed(0), lit) + line(closed(width), 0.7, "#24483f")


def agave() -> str:
    back = [(-14, -98, 2), (17, -96, -2), (-44, -78, 4), (46, -76, -4), (-61, -42, 8), (61, -44, -8)]
    middle = [(-60, -12, 13), (60, -14, -13), (-52, -58, 4), (53, -58, -4), (-28, -84, 0), (31, -82, 0), (1, -90, 0)]
    front = [(-36, -46, 3), (38, -44, -3), (-13, -62, -2), (15, -60, 2), (-38, -14, 9), (40, -12, -9), (1, -36, 0)]
    rows = [(back, "#4f8a7b", "#386b62"), (middle, "#79ae98", "#528d7d"), (front, "#a3cbb0", "#72a793")]
    plant = "".join(_blade(*tip, 6.5, light, dark) for tips, light, dark in rows for tip in tips)
    return scenery(130, 170, contact_shadow(67, 157, 42, 12, 7) + place(clay_pot() + plant + clay_lip(), 65, 102))
