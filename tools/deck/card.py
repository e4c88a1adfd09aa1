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
    text = lettering(label, colour)
    index = place(text, 29.5, 17) + place(sign, 28.5, 72.5, 0.9)
    return document(art + two_way(index), _large_index(text, sign, colour))


def _large_index(text: str, sign: str, colour: str) -> str:
    # The plate stops just inside the card's edge, so that it reads as a corner of the card, not as a sticker.
    plate = flat("M1.6 14C1.6 7.2 7.2 1.6 14 1.6L83 1.6L83 145Q83 159 69 159L1.6 159Z", CREAM)
    rule = line("M82.8 7L82.8 145Q82.8 158.8 69 158.8L7 158.8", 1.8, colour)
    art = plate + rule + place(text, 42, 15, 1.9) + place(sign, 42, 121, 1.95)
    return f'<g id="large-index" display="none">\n{art}</g>\n'
