"""What every card shares: the stock, the corner indices and the hidden large index."""

from .glyphs import lettering
from .palette import CREAM, EDGE, INK
from .svg import flat, line, panel, place, two_way

RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
SUITS = "oceb"


def document(art: str, overlay: str = "") -> str:
    pen = 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 310" width="200" height="310">\n'
        f'<g stroke="{INK}" stroke-width="1.3" {pen}>\n'
        f"{panel(0.8, 13.2, CREAM, 1.6, EDGE)}{art}{overlay}</g>\n</svg>\n"
    )


def face(art: str, label: str, sign: str, colour: str) -> str:
    """A whole face. The sign is centred on the origin and about 32 units across."""
    index = place(lettering(label, colour), 29.5, 17) + place(sign, 28.5, 72.5, 0.9)
    return document(art + two_way(index), _large_index(label, sign, colour))


def _large_index(label: str, sign: str, colour: str) -> str:
    # The plate runs out to the card's edge, so that it reads as a corner and not as a sticker.
    # It is tall rather than wide, because the courts' faces begin at x = 71.
    plate = flat("M1.6 14C1.6 7.2 7.2 1.6 14 1.6L70 1.6L70 139Q70 153 56 153L1.6 153Z", CREAM)
    rule = line("M70 2.5L70 139Q70 153 56 153L2.5 153", 1.8, colour)
    text = lettering(label, colour, stretch=1.18 if len(label) > 1 else 1.05)
    art = plate + rule + place(text, 35.8, 15, 1.62 if len(label) > 1 else 1.82) + place(sign, 35.8, 117, 1.7)
    return f'<g id="large-index" display="none">\n{art}</g>\n'
