"""The markers: a bottle cap for a deal won, and the dealer's token."""

from tools.deck.geometry import around, shifted, star
from tools.deck.palette import BLUE, BROWN, BROWN_DARK, CREAM, GOLD, RED, RED_DARK, RED_LIGHT, STEEL, WHITE
from tools.deck.svg import disc, flat, line, place, shape

from .shapes import arc
from .svg import contact_shadow, document, faint

CARD = "M-4 -20L4 -20Q5.4 -20 5.4 -18.6L5.4 -5.4Q5.4 -4 4 -4L-4 -4Q-5.4 -4 -5.4 -5.4L-5.4 -18.6Q-5.4 -20 -4 -20Z"


def cap() -> str:
    skirt = (
        shape(star(21, 17.4, 15.2), STEEL, 0.9)
        + flat(star(21, 15.9, 13.9), RED_DARK)
        + line(around("M0 -12L0 -15", 21), 1.1, RED_LIGHT)
    )
    top = (
        disc(0, 0, 12.6, RED, 0.7, RED_DARK)
        + faint(line(arc(0, 0, 11.3, 11.3, -85, -15), 1.1, WHITE), 0.65)
        + flat(shifted(star(5, 9.8, 4.1), 0, 0.3), CREAM)
    )
    return document(40, 40, contact_shadow(20.3, 21, 19, 18.6, 2.4) + place(skirt, 20, 19.4) + place(top, 20, 18.4))


def dealer() -> str:
    pips = [
        (-30, disc(-1, -14, 2.1, GOLD, 0.5)),
        (0, flat("M-1.2 -18L0.8 -14.6L-1.2 -11.2L-3.2 -14.6Z", BLUE)),
        (30, flat("M0 -16.4L3.1 -12L0 -7.6L-3.1 -12Z", RED)),
    ]
    fan = "".join(place(shape(CARD, CREAM, 0.8) + pip, turn=turn) for turn, pip in pips)
    face = (
        disc(0, 2.2, 16.8, BROWN, 1)
        + disc(0, 0, 16.8, "#e0a862", 1)
        + disc(0, 0, 14.2, RED_DARK, 0.5, BROWN_DARK)
        + faint(line(arc(0, 0, 15.5, 15.5, -85, -10), 0.9, CREAM), 0.8)
        + place(fan, 0, 9.2, 0.9)
    )
    return document(40, 40, contact_shadow(20.3, 21.5, 19, 18.2, 2.4) + place(face, 20, 18))
