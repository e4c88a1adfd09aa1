"""Gilt scissors that have just snipped a ribbon. Each half is drawn about the screw."""

from tools.art.deck.palette import AMBER, GOLD, STEEL, STEEL_DARK, TEAL, WHITE
from tools.art.deck.svg import disc, flat, line, place, shaded
from tools.art.props.shapes import ellipse
from tools.art.props.svg import dashes

from .relief import solid, tube
from .setting import PINK, card, rays, sparkles


def _half() -> str:
    bevel = flat("M-6 -8L-5 -96C0 -70 1 -36 -1 -8Z", WHITE)
    spine = flat("M-5 -96C10 -76 16 -34 10 2L5 16C11 -30 7 -70 -5 -96Z", STEEL_DARK)
    blade = shaded("M-7 4L-5 -96C10 -76 16 -34 10 2L5 17L-5 17Z", STEEL, bevel, spine)
    shank = solid("M-5 17C-2 26 -4 34 -12 40L3 45C6 36 3 26 5 17L-5 17Z", GOLD, 3)
    bow = tube(ellipse(-8, 57, 15, 18), 6.5, GOLD)
    return blade + shank + bow + tube("M-5.5 18L5.5 18", 4, GOLD) + tube("M-4.5 33L4 35", 3.2, GOLD)


def _ribbon() -> str:
    left = solid("M-6 78C18 88 38 50 72 58L68 73C40 66 20 106 -6 93L-6 78Z", TEAL, 3.5)
    right = solid("M89 51C116 60 136 78 166 56L166 72C136 94 114 75 85 66L89 51Z", TEAL, 3.5)
    return left + right + dashes("M-6 85C19 96 39 57 68 64.5M89 58.5C115 67 136 85 166 63", 1.3, WHITE, 3, 3)


def tijeras() -> str:
    screw = disc(0, 0, 5.2, GOLD) + line("M-2.4 2.4L2.4 -2.4", 1.3, AMBER)
    scissors = place(_half(), turn=-22, flip=True) + place(_half(), turn=22) + screw
    glints = sparkles(WHITE, (80, 32, 9), (22, 122, 6), (139, 116, 7))
    return card(PINK, rays(80, 108, PINK), _ribbon(), place(scissors, 80, 108), glints)
