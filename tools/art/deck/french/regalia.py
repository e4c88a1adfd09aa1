"""What the French courts hold: upright, with the grip at the origin."""

from ..geometry import paired, scalloped, symmetric
from ..ornament import flower, laurel
from ..palette import (
    AMBER,
    BLUE,
    BROWN,
    BROWN_LIGHT,
    GOLD,
    GREEN,
    ORANGE,
    RED,
    RED_DARK,
    RED_LIGHT,
    ROSA,
    STEEL,
    STEEL_DARK,
    WHITE,
)
from ..svg import cord, disc, flat, line, place, shaded, shape


def _staff(top: float, colour: str) -> str:
    return cord(f"M0 16L0 {top}", 2.2, colour, 0.8)


def _sword() -> str:
    edge = "M0 -70L4 -61L4.3 -10L0 -10"
    guard = symmetric("M0 -14Q4 -11 9 -13Q13 -11 10 -8Q4 -7 0 -7")
    return (
        _staff(-8, RED)
        + shaded(symmetric(edge), WHITE, flat(edge + "Z", STEEL_DARK), width=1)
        + shape(guard, GOLD, 0.9)
    )


def _axe(staff: str, spike: bool) -> str:
    bit = "M1 -45Q7 -45 11 -51Q19 -39 11 -27Q7 -35 1 -35L-7 -40Z"
    art = _staff(-50, staff) + shape(bit, STEEL, 1) + line("M11.5 -46Q15 -39 11.5 -32", 1.2, WHITE)
    top = shape(symmetric("M0 -70L3.2 -56L1.4 -50L0 -50"), STEEL, 0.9) if spike else disc(0, -52, 2.6, GOLD, 0.9)
    return art + top + disc(0, -40, 2.4, GOLD, 0.8)


def _sceptre(top: str) -> str:
    return (
        _staff(-36, GOLD) + disc(0, -16, 2.4, RED, 0.8) + place(top, 0, -34) + cord("M-3.5 -33L3.5 -33", 1.8, GOLD, 0.8)
    )


def _bloom(head: str) -> str:
    return _staff(-8, GREEN) + laurel("M0 -6C1 -14 4 -20 5 -26", 2, 0.6) + place(head, 6, -34)


def held(rank: int, suit: str) -> str:
    lily = shape(symmetric("M0 -22Q6 -14 2 -7C10 -16 14 -3 4 -2L3 0L0 0"), GOLD, 0.9)
    orb = cord("M0 -12L0 -21M-3.5 -17.5L3.5 -17.5", 1.8, GOLD, 0.8) + disc(0, -7, 6.5, BLUE, 0.9)
    orb += cord("M-5.5 -7L5.5 -7", 1.4, GOLD, 0.6)
    rose = shape(scalloped(5, 7, 5), RED, 0.9) + place(shape(scalloped(5, 4, 3.2), RED_LIGHT, 0.7), turn=36)
    rose += disc(0, 0, 2.2, RED_DARK, 0.6)
    marigold = (
        shape(scalloped(12, 8, 2.8), ORANGE, 0.9) + shape(scalloped(9, 4.8, 2.4), GOLD, 0.6) + disc(0, 0, 2, AMBER, 0)
    )
    calla = shape("M-1 11C-3 4 -10 0 -8 -6C-6 -11 2 -9 8 -14C10 -4 4 2 1.5 11Z", WHITE, 0.9)
    calla += line("M-7 -2Q0 5 6 -2", 0.6, STEEL_DARK) + cord("M0 0L0.5 -6", 1.8, GOLD, 0.5)
    spear = _staff(-46, BROWN) + shape(symmetric("M0 -68Q7 -54 1.4 -46L0 -46"), STEEL, 0.9)
    spear += shape("M1.5 -44Q10 -45 20 -41L13 -37L20 -31Q10 -35 1.5 -33Z", RED, 0.9)
    arrow = _staff(-46, BROWN_LIGHT) + shape(paired("M1 -26L6 -32L6 -50L1 -44Z"), RED, 0.8)
    return {
        (12, "o"): _axe(GOLD, spike=False),
        (12, "c"): _sceptre(lily),
        (12, "e"): _sword(),
        (12, "b"): _sceptre(orb),
        (11, "o"): _bloom(marigold),
        (11, "c"): _bloom(rose),
        (11, "e"): _bloom(calla),
        (11, "b"): _bloom(place(flower(ROSA), scale=0.85)),
        (10, "o"): _sword(),
        (10, "c"): _axe(BROWN, spike=True),
        (10, "e"): spear,
        (10, "b"): arrow,
    }[rank, suit]
