"""The champion's cup. It is drawn about x = 0."""

from tools.art.deck.geometry import around, paired, scattered, star, symmetric
from tools.art.deck.ornament import bow, flower, laurel
from tools.art.deck.palette import (
    AMBER,
    BLUE_DARK,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    CREAM,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    ROSA,
    ROSA_DARK,
    WHITE,
)
from tools.art.deck.spanish.suits import sign
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, oval, place, shaded, shape
from tools.art.props.shapes import arc, band, box, put
from tools.art.props.svg import document, shade

TILT = 0.1
PINK = "#f777b2"


def _plinth() -> str:
    return (
        shaded(box(-44, 216, 44, 248), BROWN, shade(box(34, 216, 44, 248), 0.3), shade(box(-44, 216, 44, 224), 0.3))
        + shaded(
            symmetric("M0 213L46 213Q50 213 50 217L50 220L0 220"), BROWN, line("M-45 215.6L40 215.6", 1.4, BROWN_LIGHT)
        )
        + shaded(symmetric("M0 246L50 246Q56 247 56 256L0 256"), BROWN_DARK, line("M-49 249L44 249", 1.4, BROWN))
        + shape(symmetric("M0 224L35 224Q35 227 38 227L38 239Q35 239 35 242L0 242"), GOLD_LIGHT, 1)
        + place(mirrored(laurel("M8 0C18 0 32 0 44 0", 4, 0.75)) + flower(ROSA), 0, 233, 0.6)
    )


def _stem() -> str:
    side = "M0 154L15 154Q6 164 6.5 176L7 186C8 197 22 200 33 205L0 209"
    dark = "M7 154L15 154Q6 164 6.5 176L7 186C8 197 22 200 33 205L16 207C8 200 2 196 2 184L2 170Z"
    return (
        shaded(
            symmetric(side),
            GOLD,
            flat(dark, GOLD_DARK),
            flat("M-3 186Q-4 199 -14 204L-22 203Q-7 197 -3 186Z", GOLD_LIGHT),
        )
        + shape(symmetric("M0 205L33 204Q39 206 38 213L0 213"), GOLD)
        + beads("M-32 209L33 209", 2.4, 5.7, AMBER)
        + oval(0, 177, 14, 7, GOLD)
        + flat("M-12 179.5Q4 183 12.6 175Q14 182 0 183.2Q-8 183 -12 179.5Z", GOLD_DARK)
        + oval(0, 177, 3.6, 3.6, GREEN, 0.9)
        + line("M-10 175.5Q-8 173.4 -5.5 173", 1.4, WHITE)
        + oval(0, 162, 14, 3.6, GOLD_LIGHT)
    )


def _bowl() -> str:
    side = "M0 62L56 62C52 72 53 86 53 104C53 138 34 158 0 160"
    dark = "M44 62L56 62C52 72 53 86 53 104C53 138 34 158 0 160C28 152 43 134 43 104Z"
    lobes = "M-4 128Q0 123 4 128Q4 144 0 156Q-4 144 -4 128Z" + paired(
        "M7 128Q12 122 18 127Q17 146 5 156Q9 142 7 128ZM22 126Q28 120 33 124Q30 145 13 155Q23 142 22 126Z"
        "M37 123Q42 117 46 120Q42 141 24 152Q35 139 37 123Z"
    )
    art = shaded(
        symmetric(side),
        GOLD,
        flat(dark, GOLD_DARK),
        flat("M-45 66L-34 66L-34 90L-44 90Z", GOLD_LIGHT),
        shape(lobes, GOLD_LIGHT, 0.9, AMBER),
        width=1.8,
    )
    art += shape(band(78, 53, 111, 52.6, TILT), BLUE_DARK)
    for level in (78, 111):
        hoop = arc(0, level, 52.6, 5.3, 90, 270)
        art += cord(hoop, 3, GOLD_LIGHT, 0.9) + beads(hoop, 1.4, 4, AMBER)
    for suit, x, y in zip("oceb", (-38.4, -12.8, 12.8, 38.4), (98, 99.6, 99.6, 98), strict=True):
        art += disc(x, y, 12.2, CREAM, 1.5, GOLD) + place(sign(suit), x, y, 0.6)
    return art


def _lid() -> str:
    dome = "M0 36C10 38 14 42 26 44C40 46 48 52 50 62L0 64"
    ribs = line(paired("M4 42Q9 50 9 62M12 44Q24 50 26 62M26 47Q38 51 40 61"), 0.9, AMBER)
    facets = around("M0 0L0 -15L4 -5.5Z", 5)
    return (
        shaded(
            symmetric(dome),
            GOLD,
            flat("M22 43.4C40 46 48 52 50 62L40 62Q38 50 22 43.4Z", GOLD_DARK),
            flat("M-12 44Q-24 50 -26 62L-40 61Q-37 48 -12 44Z", GOLD_LIGHT),
            ribs,
        )
        + shape("M-57 58Q0 66 57 58C62 58 62 66 57 66Q0 76 -57 66C-62 66 -62 58 -57 58Z", GOLD_LIGHT)
        + beads("M-54 62.6Q0 71 55 62.4", 2.8, 7.1, ROSA)
        + shape(symmetric("M0 24L3 24Q2 33 8 37Q4 40 0 40"), GOLD, 1.2)
        + place(shaded(star(5, 16, 7), GOLD_LIGHT, flat(facets, GOLD_DARK)), 0, 20)
    )


def _handle() -> str:
    scroll = "M53 82C58 56 90 54 88 84C86 108 58 116 46 134C41 143 52 149 56 142"
    return cord(scroll, 6.5, GOLD, 1.5) + line("M57 75C64 58 86 58 86.6 80", 1.8, GOLD_LIGHT) + disc(56, 141, 4.6, GOLD)


def _ribbons() -> str:
    """Tied to the right handle."""
    inner = "M74 108C60 134 78 150 64 176Q56 190 56 200L63 195L69 202C70 186 84 172 80 150C78 134 76 124 80 108Z"
    outer = "M78 108C76 136 90 150 82 182Q74 208 78 226L83 218L91 222C86 204 98 190 96 164C95 142 84 130 83 108Z"
    return (
        shaded(inner, ROSA_DARK, line("M74 124C71 142 80 156 68 182", 1, ROSA), width=1.2)
        + shaded(outer, ROSA, line("M83 130C94 156 91 174 84 202", 1.8, PINK), width=1.2)
        + place(bow(ROSA), 77, 107, 0.64, -14)
    )


def trophy() -> str:
    glints = (
        put(star(4, 9, 2), -62, 32) + put(star(4, 7, 1.6), 52, 24) + scattered(star(4, 4, 1), [(-38, 18), (76, 40)])
    )
    art = _plinth() + mirrored(_handle()) + _stem() + _bowl() + _lid() + mirrored(_ribbons())
    return document(200, 260, place(art + shape(glints, GOLD_LIGHT, 0.6, GOLD_DARK), 100), pen=1.5)
