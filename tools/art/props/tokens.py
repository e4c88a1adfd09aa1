"""The markers: a bottle cap for a deal won, and the dealer's token."""

from tools.art.deck.geometry import around, scalloped, shifted, star
from tools.art.deck.palette import BROWN, BROWN_DARK, CREAM, GOLD, RED, RED_DARK, RED_LIGHT, SAND, WHITE
from tools.art.deck.svg import disc, flat, line, place, shape

from .shapes import arc
from .svg import contact_shadow, document, faint

CARD = "M-4 -20L4 -20Q5.4 -20 5.4 -18.6L5.4 -5.4Q5.4 -4 4 -4L-4 -4Q-5.4 -4 -5.4 -5.4L-5.4 -18.6Q-5.4 -20 -4 -20Z"


def cap() -> str:
    """It has fewer and deeper crimps than a real one, so that they show at 18 pixels."""
    skirt = (
        shape(scalloped(14, 14.9, 3.5), "#f6e6de", 0.7)
        + flat(scalloped(14, 13.4, 3.5), RED)
        + flat(around("M0 -10.5L1.3 -14.2L0 -13.6L-1.3 -14.2Z", 14, 180 / 14), RED_DARK)
        + line(around("M0 -13L0 -15", 14), 1, RED_LIGHT)
    )
    top = (
        disc(0, 0, 12, "#e02c2e", 0.8, RED_DARK)
        + faint(line(arc(0, 0, 10.6, 10.6, -62, -14), 1.1, WHITE), 0.65)
        + flat(shifted(star(5, 9.8, 4.1), 0, 0.3), CREAM)
    )
    return document(40, 40, contact_shadow(20.3, 21, 19, 18.6, 2.4) + place(skirt, 20, 19.4) + place(top, 20, 18.4))


def dealer() -> str:
    """Its ground is blue, so that it is not taken for a cap or a coin."""
    cards = [shape(CARD, colour, 1) for colour in (GOLD, SAND, WHITE)]
    cards[-1] += flat("M0 -17L3.5 -12L0 -7L-3.5 -12Z", RED)
    fan = "".join(place(card, turn=turn) for card, turn in zip(cards, (-33, -2, 29), strict=True))
    face = (
        disc(0, 2.2, 16.8, BROWN, 1)
        + disc(0, 0, 16.8, "#dba062", 1)
        + disc(0, 0, 14.4, "#1f4c9f", 0.5, BROWN_DARK)
        + faint(line(arc(0, 0, 15.5, 15.5, -85, -10), 0.9, CREAM), 0.8)
        + place(fan, 0.3, 10.6, 0.96)
    )
    return document(40, 40, contact_shadow(20.3, 21.5, 19, 18.2, 2.4) + place(face, 20, 18))
