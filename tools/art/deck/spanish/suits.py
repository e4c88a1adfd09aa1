"""The four Spanish suit signs, in full and as small badges."""

from ..geometry import around, paired, scalloped, shifted, star, symmetric, warp
from ..palette import (
    AMBER,
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    RED,
    RED_DARK,
    RED_LIGHT,
)
from ..svg import disc, flat, line, oval, place, shaded, shape


def coin() -> str:
    """Radius 30, centred."""
    return (
        disc(0, 0, 30, GOLD, 1.7)
        + flat(around("M-1.7 -26.3L0 -28.3L1.7 -26.3L0 -24.3Z", 24), AMBER)
        + disc(0, 0, 22.6, GOLD_DARK, 1.1)
        + shape(scalloped(12, 16.5, 5.5), GOLD_LIGHT, 0.8, AMBER)
        + shape(star(8, 16.5, 8.5), GOLD, 0.9)
        + flat(around("M0 0L0 -16L3.1 -7.7Z", 8), GOLD_DARK)
        + disc(0, 0, 6, GOLD_LIGHT, 0.9)
        + disc(0, 0, 3, RED, 0)
    )


def cup() -> str:
    """46 wide and 66 high, centred. A hand holds it at (0, 14)."""
    bowl = symmetric("M0 -28L21 -28C19 -22 20 -16 19 -10C17.5 -1 9 4 0 4")
    gadroons = paired("M3.5 -12L10 -12.5Q10 -4 3.5 1Q4.5 -5 3.5 -12ZM13 -13L18 -14Q17.5 -6 9.5 -1Q14 -7 13 -13Z")
    return (
        shape(symmetric("M0 1L7 1Q2.5 6 3 12L3 17Q4 24 15 27L0 30"), GOLD)
        + shape(symmetric("M0 23Q10 23 16 27Q18.5 29 18 31Q10 34 0 34"), RED)
        + line("M-15.5 29.5Q0 33 15.5 29.5", 1.5, GOLD)
        + oval(0, 12.5, 7, 3.6, GREEN, 1.1)
        + shaded(
            bowl,
            RED,
            flat(gadroons, RED_DARK),
            flat("M-15.5 -10Q-14 -4 -8 -0.5Q-11 -5 -11.5 -10Z", RED_LIGHT),
            width=1.6,
        )
        + shape(symmetric("M0 -16.5Q11 -16.5 19.8 -19L19.6 -13.5Q11 -10.5 0 -10.5"), GOLD, 1)
        + flat("".join(shifted("M-2 0L0 -2L2 0L0 2Z", x, -13.6 - x * x / 130) for x in (-14, -7, 0, 7, 14)), GREEN_DARK)
        + oval(0, -28.5, 23, 5, GOLD, 1.5)
        + oval(0, -28.7, 18.5, 2.5, RED_DARK, 0.7)
    )


def sword(length: float = 110, breadth: float = 7.5) -> str:
    """Point upward, the middle of the grip at the origin. `length` is from the pommel, at y = 15, to the point."""
    tip = 15 - length
    edge = f"M0 {tip}Q{breadth * 0.8} {tip + 8} {breadth * 0.9} {tip + 20}L{breadth} -20L{breadth - 2} -11L0 -11"
    return (
        shaded(
            symmetric(edge), BLUE_LIGHT, flat(edge + "Z", BLUE), line(f"M0 {tip + 4}L0 -14", 0.9, BLUE_DARK), width=1.5
        )
        + shape(symmetric("M0 -9L3 -9Q4.6 0 2.8 9L0 9"), RED)
        + line("M-3.3 -2L3.3 -4M-3.4 2L3.4 0M-3 6L3.3 4", 0.9, GOLD_LIGHT)
        + shape(symmetric("M0 -18Q3 -13 8 -13Q12 -13 13.5 -16C18 -19 21 -12 16 -9Q11 -6.5 5 -8L0 -6"), GOLD)
        + disc(0, -11.3, 2, RED, 0)
        + disc(0, 11.3, 4.4, GOLD)
    )


def club(length: float = 110, girth: float = 1) -> str:
    """A lopped branch, thick end upward, the grip at the origin and the butt at y = 15."""

    def fit(path: str) -> str:
        return warp(path, lambda x, y: (x * girth, 15 + y * length / 110))

    def cut(x: float, y: float, turn: float) -> str:
        return place(oval(0, 0, 4.2 * girth, 2.2 * girth, GOLD, 1), x * girth, 15 + y * length / 110, turn=turn)

    trunk = (
        "M-4.5 -2C-3 -14 -5 -26 -6 -36L-12.5 -45L-8.5 -51L-7.2 -49C-8 -58 -9 -66 -10.5 -73L-17 -82L-12.5 -88"
        "C-15 -100 -10 -110 0 -110C10 -110 15 -102 12.5 -91C11.5 -85 10.5 -78 10 -71L12 -72L15.5 -65.5L8 -56"
        "C6 -40 3.5 -18 4.8 -2Q0 2 -4.5 -2Z"
    )
    shade = (
        "M4 -109.5C12 -108 14.5 -100 12.5 -91L10 -71L15 -65.5L8 -56C6 -40 3.5 -18 4.8 -2L1 0"
        "C0 -30 3 -50 4 -70C5 -88 10 -100 4 -109.5Z"
    )
    light = "M-4 -105C-11 -101 -8 -86 -6.5 -76C-5 -64 -4.5 -52 -3 -42C-2 -64 -3 -76 -4 -88Q-5 -98 -4 -105Z"
    knots = "M1 -97C-3 -94 -2 -87 1.5 -86C5 -88 5 -94 1 -97ZM1.2 -92.5L1.3 -90.5M0 -66Q-2 -60 1 -57M0 -38L0.5 -28"
    return (
        shaded(fit(trunk), GREEN, flat(fit(shade), GREEN_DARK), flat(fit(light), GREEN_LIGHT), width=1.5)
        + line(fit(knots), 0.9)
        + cut(-11, -48, -55)
        + cut(-15, -85, -55)
        + cut(14, -69, 58)
    )


def sign(suit: str) -> str:
    """A badge for the tour's cup, about 32 units high and centred."""
    if suit == "o":
        return disc(0, 0, 14, GOLD, 2) + disc(0, 0, 9.3, GOLD_LIGHT, 1.3, AMBER) + flat(star(8, 7.5, 3.8), AMBER)
    if suit == "c":
        goblet = "M0 -14L13 -14C13 -4 9 1 2.8 3L2.8 8Q4 11 9.5 12L9.5 15L0 15"
        return shape(symmetric(goblet), RED, 1.6) + line("M-10.5 -9L10.5 -9", 2.2, GOLD)
    if suit == "e":
        blade = "M0 -18.5L4.4 -11L4.4 5L11.5 5L11.5 9.2L2.3 9.2L2.3 13.5Q5 18 0 18.3"
        return shape(symmetric(blade), BLUE, 1.5) + flat("M0 -15.5L0 4.5L-3 4.5L-3 -10.5Z", BLUE_LIGHT)
    cudgel = (
        "M-2.4 18L-3.2 6L-8.5 1.5L-6.3 -1.5L-4 0L-6.2 -13C-7.5 -21.5 7.5 -21.5 6.2 -13L5.8 -9.5"
        "L9 -11.5L11 -8.3L4.4 -3L2.4 18Q0 19.5 -2.4 18Z"
    )
    return place(shape(cudgel, GREEN, 1.6) + line("M-2.2 -15L-0.8 -2", 2, GREEN_LIGHT), turn=35)
