"""A rooster crowing before the rising sun."""

from tools.art.deck.geometry import polar, polygon, shifted
from tools.art.deck.palette import BLUE, GOLD, GOLD_LIGHT, GREEN, INK, ORANGE, RED, TEAL, WHITE
from tools.art.deck.svg import cord, disc, flat, line, shape
from tools.art.props.shapes import arc

from .relief import solid
from .setting import GRASS, emblem

RUSSET = "#b8481e"


def _sun() -> str:
    tips = [polar(44 if i % 2 else 58, -130 + 10 * i) for i in range(27)]
    crown = flat(shifted(polygon([*tips, (30, 34), (-30, 34)]), 60, 70), ORANGE)
    return crown + flat(arc(60, 70, 43, 43, -135, 135) + "Z", GOLD_LIGHT)


def _tail() -> str:
    plumes = (
        ("M46 80C34 68 20 74 20 93C8 72 28 56 50 70L46 80Z", GREEN),
        ("M46 74C36 52 16 54 9 74C3 44 40 34 53 66L46 74Z", BLUE),
        ("M47 70C44 44 30 34 13 44C24 18 58 30 57 66L47 70Z", TEAL),
    )
    return "".join(solid(plume, colour, 3, width=2) for plume, colour in plumes)


def _head() -> str:
    comb = shape("M69 29C58 28 59 18 66 19C60 9 70 5 74 13C74 2 86 3 84 13C90 8 96 15 87 22Z", RED, 2)
    beak = shape("M88 20L103 16L93 26L104 29L89 32Z", GOLD, 1.8)
    wattle = shape("M87 31C99 34 98 47 91 45C86 44 85 37 87 31Z", RED, 1.8)
    hackles = "M68 30C68 16 90 14 90 27C88 40 94 50 94 62L87 58L84 68L77 60L71 68L68 59L58 62C66 52 67 42 68 30Z"
    return comb + beak + solid(hackles, WHITE, 3.5) + wattle + disc(81, 26.5, 2.4, INK, 0)


def gallo() -> str:
    hill = shape("M5 114C14 89 106 89 115 114Z", GRASS, 2)
    legs = cord("M63 90L61 106M55 107L68 107M75 90L77 106M72 107L85 107", 2.8, GOLD, 1.6)
    body = solid("M42 62C52 66 62 62 68 52L92 54C100 76 88 94 69 94C52 94 42 80 42 62Z", RUSSET, 5)
    wing = solid("M79 72C78 88 58 88 48 72C58 74 68 66 79 72Z", ORANGE, 2.5, width=1.8)
    crowing = line("M107 11L112 7M110 21L116 20M109 33L114 36", 2.2)
    return emblem(_sun(), hill, _tail(), legs, body, wing, _head(), crowing)
