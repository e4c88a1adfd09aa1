"""What the props need beyond the deck's elements: a box of any size, and translucent light and shade."""

from tools.art.deck.palette import INK
from tools.art.deck.svg import flat, line, oval

from .palette import SEPIA, SHADOW


def document(width: int, height: int, art: str, outline: str = INK, pen: float = 1.1) -> str:
    """Shapes inherit the outline's colour and the pen's width."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">\n'
        f'<g stroke="{outline}" stroke-width="{pen:g}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{art}</g>\n</svg>\n"
    )


def scenery(width: int, height: int, art: str) -> str:
    """A thinner, warmer outline keeps the wall and the floor behind the cards."""
    return document(width, height, art, SEPIA, 0.8)


def squashed(art: str, height: float) -> str:
    """Flat art as it looks lying on the table."""
    return f'<g transform="scale(1 {height:g})">\n{art}</g>\n'


def faint(art: str, opacity: float) -> str:
    """Each shape is made translucent by itself, because pygame mangles the opacity of a group."""
    return art.replace("/>", f' opacity="{opacity:g}"/>')


def shade(path: str, opacity: float = 0.18) -> str:
    return faint(flat(path, SHADOW), opacity)


def contact_shadow(x: float, y: float, rx: float, ry: float, blur: float) -> str:
    """Nested ellipses stand in for a blur. The radii are those of the outermost."""
    return faint("".join(oval(x, y, rx - blur * i / 2, ry - blur * i / 2, SHADOW, 0) for i in range(3)), 0.12)


def rod(path: str, width: float, colour: str, outline: str = SEPIA) -> str:
    """A finely outlined stroke: a cane, a stem, a handle."""
    return line(path, width + 1.2, outline) + line(path, width, colour)


def dashes(path: str, width: float, colour: str, dash: float, gap: float) -> str:
    """Square-ended dashes along a path, which cost much less to draw than round beads."""
    return line(path, width, colour).replace("/>", f' stroke-linecap="butt" stroke-dasharray="{dash:.2f} {gap:.2f}"/>')
