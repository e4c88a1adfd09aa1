"""A turtle out for a stroll, with a flower on its back."""

from tools.art.deck.geometry import polygon
from tools.art.deck.ornament import flower
from tools.art.deck.palette import BLUSH, CREAM, GOLD, GOLD_LIGHT, GREEN, GREEN_DARK, GREEN_LIGHT, INK, ROSA, WHITE
from tools.art.deck.svg import disc, dots, flat, line, oval, place, shape
from tools.art.props.shapes import put, spots

from .relief import shade_of, solid
from .setting import EARTH, card, cast_shadow, cloud, land, tufts

LILAC = "#c7a6ee"
LEG = "M-9 -6C-8 6 -13 14 -12 24Q-11 27 0 27Q14 27 13 22C9 14 11 4 10 -6L-9 -6Z"
SCUTES = (
    ((50, 95), (72, 95), (81, 111), (72, 127), (50, 127), (41, 111)),
    ((51, 91), (46, 82), (54, 78), (68, 78), (76, 82), (71, 91)),
    ((46, 93), (37, 109), (23, 108), (30, 94), (42, 84)),
    ((76, 93), (85, 109), (99, 108), (92, 94), (80, 84)),
    ((37, 113), (46, 129), (41, 135), (18, 131), (21, 112)),
    ((85, 113), (76, 129), (81, 135), (104, 131), (101, 112)),
)


def _leg(x: float, y: float, turn: float, colour: str) -> str:
    nails = dots([(-3, 24.5), (3, 24.7), (9, 24)], 2.5, CREAM, 1)
    scales = flat(spots([(-3, 8), (3, 11), (-4, 15)], 1.6), GREEN)
    return place(solid(LEG, colour, 4, scales) + nails, x, y, turn=turn)


def _head() -> str:
    outline = (
        "M98 126C112 122 113 112 112 100C110 76 142 74 149 92C157 102 150 113 135 114C133 134 122 146 102 146L98 126Z"
    )
    face = oval(133, 93, 5.4, 6.4, WHITE, 1.2) + disc(134.4, 93.6, 3.4, INK, 0) + disc(133.4, 92, 1.2, WHITE, 0)
    face += disc(126, 104, 3.8, BLUSH, 0) + line("M132 104Q140 110 150 104", 1.4) + disc(147, 97, 0.9, INK, 0)
    folds = line("M116 118Q122 123 129 122M113 125Q118 130 125 130", 1.1, GREEN)
    return solid(outline, GREEN_LIGHT, 4, folds) + face


def _scute(corners: tuple[tuple[int, int], ...]) -> str:
    x, y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    heart = polygon((x + (u - x) * 0.5, y + (v - y) * 0.5) for u, v in corners)
    return solid(polygon([*corners, corners[0]]), GREEN, 3, flat(heart, GREEN_LIGHT), width=0.8)


def _shell() -> str:
    dome = shape("M13 135C13 94 33 73 61 73C89 73 109 94 109 135L61 146Z", GREEN_DARK)
    seams = line("M23 134L21 143M38 137L37 147M53 138L53 148M69 138L69 148M84 137L85 147M99 134L101 143", 1.1)
    rim = solid("M12 130Q61 146 110 130C116 130 117 138 111 141Q61 157 11 141C5 138 6 130 12 130Z", GOLD, 3.5, seams)
    return dome + "".join(_scute(corners) for corners in SCUTES) + rim


def tortuga() -> str:
    sky = disc(122, 36, 20, GOLD_LIGHT, 0) + cloud(108, 50, 0.8) + cloud(34, 32, 0.7)
    ground = land(158, EARTH) + cast_shadow(70, 174, 60, EARTH) + tufts((18, 192), (140, 178), (104, 194))
    tail = solid("M20 142Q12 150 4 151Q14 158 27 149L20 142Z", GREEN_LIGHT, 2.5)
    far = _leg(48, 143, -8, shade_of(GREEN_LIGHT)) + _leg(104, 142, -24, shade_of(GREEN_LIGHT))
    belly = shape("M26 144Q61 170 100 144Z", GOLD_LIGHT)
    near = _leg(33, 147, 12, GREEN_LIGHT) + _leg(86, 149, 0, GREEN_LIGHT)
    sprig = shape(put("M0 0Q10 -11 22 -3Q12 7 0 0Z", 58, 68, 1, -8), GREEN_LIGHT, 1.2) + place(
        flower(ROSA), 54, 67, 1.1
    )
    turtle = tail + far + _head() + belly + near + _shell() + sprig
    return card(LILAC, sky, ground, place(turtle, 3, 6, 0.96))
