"""The four aces, each drawn about the middle of the card."""

from ..figure.costume import braid, medal
from ..geometry import around, paired, polar, scalloped, shifted, symmetric
from ..glyphs import letter
from ..ornament import bow, flower, laurel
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
    INK,
    RED,
    RED_DARK,
    SHADE,
    WHITE,
)
from ..svg import beads, cord, disc, dots, flat, line, mirrored, oval, place, shaded, shape


def _sun() -> str:
    """Radius 44."""
    eye = "M3.5 -4Q8.5 -9 14 -4Q8.5 -0.5 3.5 -4Z"
    return (
        shape(around("M-5 -22C-8 -30 2 -33 0 -42C7 -35 2 -30 5 -22Z", 12, 15), GOLD, 0.8)
        + shape(around("M-5.5 -22L0 -44L5.5 -22Z", 12), GOLD_LIGHT, 0.8)
        + flat(around("M0 -22L0 -42L5 -22Z", 12), GOLD)
        + disc(0, 0, 24, GOLD_LIGHT, 1.2)
        + dots([(-13.5, 6), (13.5, 6)], 4.6, "#f9a455")
        + shape(paired(eye), WHITE, 0.6)
        + dots([(-8.6, -4.4), (8.6, -4.4)], 2.2, INK)
        + line(paired("M3.5 -4Q8.5 -9.2 14.8 -4"), 1.2)
        + line(paired("M16 -9.5C11 -14.5 3 -13 2.3 -7L2.6 2Q5.5 5 3 6.2Q1.5 6 0 7.2"), 0.9)
        + shape(symmetric("M0 11Q2 9.5 7 11.2Q4 16 0 16"), RED, 0.6)
        + line("M-8 10.7Q0 14.5 8 10.7", 0.9)
    )


def _motto() -> str:
    """The name of the game on a scroll, where a card maker would put his own."""
    end = "M40 -10L57 -17L54 -6L61 1L42 9Z"
    scroll = symmetric("M0 -7Q28 -7 47 -15L51 3Q30 12 0 12")
    text = "".join(
        place(letter(char, WHITE), x, 2.6 - x * x / 290, 0.31, -x * 0.39)
        for char, x in zip("CONQUIAN", (-37.5, -26.3, -14.8, -3.2, 8.7, 17.2, 26.2, 37.8), strict=True)
    )
    return shape(paired(end), RED_DARK, 1.1) + shape(scroll, RED) + text


def _royal_crown() -> str:
    """Sits on y = 0. The kings' crowns are too plain to enlarge."""
    arches = paired("M0 -40C16 -50 46 -42 31 -14") + paired("M0 -40C10 -42 22 -36 15 -14") + "M0 -40L0 -16"
    leaves = (
        "M0 -27Q5 -23 3 -19Q8 -21 8 -15Q11 -15 12 -19L16 -24Q20 -20 18 -17Q24 -17 24 -13Q28 -14 29 -18L35 -21L30 -6"
        "L0 -8"
    )
    return (
        shape(symmetric("M0 -38C16 -46 42 -40 29 -10L0 -10"), RED)
        + cord(arches, 4.4, GOLD, 1)
        + beads(arches, 2.3, 3.8, WHITE)
        + shape(shifted(around("M0 0L-2.8 -6L2.8 -6Z", 4), 0, -55), GOLD, 1)
        + disc(0, -45, 4.6, BLUE, 1.1)
        + line("M-3.5 -45L3.5 -45", 1.3, GOLD)
        + shape(symmetric(leaves), GOLD, 1.1)
        + shape(symmetric("M0 -12Q18 -12 31 -8L29 2Q16 -2 0 -2"), GOLD_LIGHT, 1.2)
        + dots([(0, -7), (-21, -4.8), (21, -4.8)], 2.7, RED, 0.7)
        + dots([(-10.5, -6.4), (10.5, -6.4)], 2.1, GREEN, 0.7)
    )


def _banner(colour: str) -> str:
    """A flag that hangs from a lance slanting out to the right."""
    cloth = "M74 -48C86 -36 78 -18 84 -2C88 10 86 22 82 32Q76 28 74 40Q66 36 62 48L30 20L40 -24Z"
    folds = "M71 -42C78 -26 72 -10 77 6Q80 22 74 39C74 20 68 6 69 -10Q71 -28 71 -42Z"
    return (
        shaded(cloth, colour, flat(folds, SHADE[colour]))
        + braid("M82 32Q76 28 74 40Q66 36 62 48", 2.6)
        + cord("M30 -18L76 -50", 2.4, GOLD, 0.9)
        + place(shape(symmetric("M0 -13Q5 -5 1.5 0L0 0"), BLUE_LIGHT, 1), 76, -50, turn=55)
    )


def oros() -> str:
    medallion = (
        shape(scalloped(36, 62, 3.4), GOLD, 1.7)
        + disc(0, 0, 58.5, GOLD_LIGHT, 1)
        + shape(around("M-4.5 -53Q0 -58.5 4.5 -53Q0 -48 -4.5 -53Z", 24), GOLD_DARK, 0)
        + dots([polar(53.2, 7.5 + 15 * i) for i in range(24)], 1.4, RED)
        + disc(0, 0, 48, GOLD, 1)
        + disc(0, 0, 44.5, GOLD_DARK, 0.9)
        + _sun()
    )
    return (
        place(_banner(RED), -3, 0)
        + place(_banner(GREEN), 3, 0, flip=True)
        + mirrored(laurel("M0 80C24 82 44 72 56 56", 5, 0.95))
        + place(_royal_crown(), 0, -63, 1.24)
        + medallion
        + place(flower(), 0, 78)
        + place(_motto(), 0, 112, 0.8)
    )


def copas() -> str:
    handle = "M42 -32C70 -56 84 -16 62 -2C52 4 44 10 48 20C51 27 60 24 58 18"
    bowl = symmetric("M0 -44L49 -44C43 -34 46 -20 45 -8C43 18 22 32 0 33")
    gadroons = paired(
        "M2 2L12 1.5Q13 20 3 29ZM17 1L27 -0.5Q26 18 10 28Q18 16 17 1ZM32 -1.5L41 -4Q38 14 21 24Q32 12 32 -1.5Z"
    )
    lid = symmetric("M0 -92C10 -92 12 -82 22 -77C36 -71 43 -62 44 -48L0 -48")
    ribs = paired("M1.5 -84L4 -84Q12 -66 13 -52L3 -52ZM9 -80Q28 -70 32 -52L21 -52Q19 -68 9 -80Z")
    foot = symmetric("M0 88C14 88 18 98 34 103Q42 106 42 113L0 116")
    return (
        mirrored(laurel("M10 84C30 82 52 70 60 46", 4, 0.85))
        + mirrored(cord(handle, 5, GOLD, 1.2) + beads(handle, 1.8, 5, AMBER))
        + shape(symmetric("M0 28L17 28Q8 36 6 48L6 70Q7 84 18 92L0 94"), GOLD, 1.5)
        + flat("M2 34L9 34Q5 42 5.3 48L5.3 70Q6 82 12 88L4 88Z", GOLD_DARK)
        + shaded(foot, RED, flat(paired("M3 94L7 94L14 110L4 110ZM13 97L34 108L22 110Z"), RED_DARK), width=1.6)
        + shape(symmetric("M0 112Q24 112 42 108Q46 112 44 118Q24 124 0 124"), GOLD, 1.4)
        + beads("M-39 114.5Q0 121.5 40 114.5", 3.2, 7, GREEN_DARK)
        + oval(0, 89, 17, 3.6, GOLD_LIGHT, 1.1)
        + oval(0, 44, 11, 3, GOLD_LIGHT, 1.1)
        + oval(0, 60, 16, 10, GREEN, 1.4)
        + line(paired("M5 51Q13 60 5 69"), 1.2, GREEN_DARK)
        + place(medal(), 0, 60)
        + shaded(bowl, RED, shape(gadroons, GOLD, 0.8), width=1.8)
        + shape(symmetric("M0 -28Q26 -28 45 -32L45.5 -11Q26 -5 0 -5"), BLUE_DARK, 1)
        + "".join(place(flower(WHITE, GOLD), x, -16.5 - x * x / 420, 0.64) for x in (-36, -19, 0, 19, 36))
        + cord("M-45 -32Q0 -24 45 -32M-45 -10Q0 -0.5 45 -10", 2.4, GOLD, 0.8)
        + shaded(lid, RED, shape(ribs, GOLD, 0.8), width=1.7)
        + shape(symmetric("M0 -49Q28 -49 48 -53Q54 -48 50 -42Q28 -37 0 -37"), GOLD, 1.5)
        + beads("M-45 -46.5Q0 -39.5 46 -46.5", 3.4, 7.4, RED_DARK)
        + shape(symmetric("M0 -132C10 -120 12 -110 3 -103L3 -94L0 -94"), GOLD, 1.3)
        + shape(paired("M2 -102C6 -112 16 -114 19 -108C13 -109 12 -100 2 -99Z"), GREEN, 1)
        + oval(0, -116, 2.6, 5, RED, 0.7)
        + oval(0, -93, 13, 4, GOLD, 1.2)
    )


def _wound(staff: str, colour: str, turns: list[float], reach: float) -> str:
    """A ribbon wound round an upright staff, crossing in front of it at each height in `turns`."""
    behind, front = "", ""
    pitch = (turns[1] - turns[0]) / 2

    def sweep(y: float, way: float) -> str:
        top, bottom = y - pitch / 2, y + pitch / 2
        left, right = -reach * way, reach * way
        return (
            f"M{left} {top - 6}C{left} {y - 6} {right} {y - 6} {right} {bottom - 6}L{right} {bottom + 6}"
            f"C{right} {y + 6} {left} {y + 6} {left} {top + 6}Z"
        )

    for y in turns:
        behind += shape(sweep(y + pitch, -1), SHADE[colour], 1.1)
        front += shape(sweep(y, 1), colour, 1.2)
        front += beads(
            f"M{2 - reach} {y - pitch / 2 + 3}C{6 - reach} {y} {reach - 6} {y} {reach - 2} {y + pitch / 2 - 3}",
            2,
            5,
            GOLD_LIGHT,
        )
    start = turns[0] - pitch / 2
    tail = "M0 6C0 -8 30 -6 46 -12Q58 -16 62 -8Q66 0 80 -4L75 -10L82 -16Q72 -14 68 -20C58 -34 44 -20 26 -19Q0 -18 0 -6Z"
    behind += place(shape(tail, colour, 1.1), -reach, start)
    return behind + staff + front


def espadas() -> str:
    edge = "M0 -140Q12 -126 14 -104L16 46L11 52L11 68L0 68"
    blade = shaded(
        symmetric(edge),
        BLUE_LIGHT,
        flat(edge + "Z", BLUE),
        line("M0 -134L0 60", 1.1, BLUE_DARK),
        line("M-8 -112L-9.5 40", 1.6, WHITE),
        width=1.8,
    )
    guard = symmetric("M0 50Q6 62 18 62C28 62 30 54 38 52C52 50 52 68 42 70C34 76 20 72 10 76L0 84")
    hilt = (
        shape(symmetric("M0 74L6 74Q9.5 96 5.5 116L0 116"), RED, 1.5)
        + line("M-7 91L7 86M-7.4 98L7.4 93M-7 105L7.4 100M-6 112L6.6 107", 1.6, GOLD_LIGHT)
        + shape(guard, GOLD, 1.6)
        + line(paired("M12 68Q26 69 34 62"), 1.2, GOLD_DARK)
        + dots([(-41, 60.5), (41, 60.5)], 3.6, RED, 0.9)
        + place(medal(), 0, 68, 1.4)
        + oval(0, 116, 8, 2.6, GOLD, 1.1)
        + place(flower(GOLD, RED), 0, 127, 0.95)
    )
    return mirrored(laurel("M10 50C56 44 76 0 60 -44", 7, 1.05)) + _wound(blade, RED, [-76, -30, 16], 26) + hilt


def bastos() -> str:
    trunk = (
        "M-9 128C-6 104 -11 70 -13 44L-27 26L-19 16L-15 20C-16 0 -19 -22 -22 -42L-38 -62L-29 -73L-26 -70"
        "C-34 -104 -26 -134 2 -134C28 -134 36 -110 29 -84L37 -89L43 -77L26 -58C23 -42 21 -28 19 -14L25 -18L31 -7L16 10"
        "C12 50 7 96 10 128Q0 136 -9 128Z"
    )
    shadow = (
        "M12 -133C30 -128 35 -106 29 -84L42 -77L26 -58L19 -14L30 -7L16 10C12 50 7 96 10 128L3 131"
        "C0 70 6 0 12 -52C16 -84 26 -112 12 -133Z"
    )
    light = "M-8 -126C-26 -116 -18 -78 -14 -52C-11 -30 -9 -6 -6 20C-5 -20 -8 -56 -11 -84Q-13 -110 -8 -126Z"
    bark = (
        "M2 -114C-8 -108 -6 -90 3 -86C12 -92 11 -108 2 -114ZM2 -106Q-1 -100 3 -94Q6 -100 2 -106Z"
        "M0 -76Q-3 -62 1 -50M8 -72L7 -58M-1 -20Q-4 -8 0 0M-2 40Q-4 50 -1 60M0 100L0 118"
    )

    def cut(x: float, y: float, turn: float) -> str:
        return place(oval(0, 0, 7.4, 4.2, GOLD, 1.2) + oval(0, 0, 3.4, 1.6, GOLD_DARK, 0), x, y, turn=turn)

    cudgel = shaded(trunk, GREEN, flat(shadow, GREEN_DARK), flat(light, GREEN_LIGHT), width=1.9) + line(bark, 1.2)
    cudgel += cut(-23.5, 20.5, -52) + cut(-34, -68, -52) + cut(40, -83, 62) + cut(28, -12.5, 60)
    shoots = (
        laurel("M20 -40C40 -42 54 -54 60 -74", 3, 1.15)
        + laurel("M-16 -8C-36 -8 -52 -16 -62 -32", 3, 1.15)
        + laurel("M12 36C32 36 48 26 56 8", 3, 1.1)
        + laurel("M-8 62C-26 66 -42 60 -54 46", 3, 1.1)
    )
    berries = dots([(46, -36), (52, -39), (-44, 2), (-50, -1), (40, 42), (46, 39), (-38, 73), (-44, 70)], 3, RED, 0.9)
    return place(shoots + berries + cudgel + place(bow(RED), 0, 86, 1.15), turn=5)


ACES = {"o": oros, "c": copas, "e": espadas, "b": bastos}
