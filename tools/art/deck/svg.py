"""The few SVG elements that pygame draws properly. Shapes inherit a dark outline from the card."""

from .geometry import Point, num, parse, unparse
from .palette import INK


def _stroke(colour: str | None, width: float | None) -> str:
    if width == 0:
        return ' stroke="none"'
    return (f' stroke="{colour}"' if colour else "") + (f' stroke-width="{num(width, 2)}"' if width else "")


def shape(path: str, fill: str, width: float | None = None, outline: str | None = None) -> str:
    """A filled and outlined shape."""
    return f'<path d="{unparse(parse(path))}" fill="{fill}"{_stroke(outline, width)}/>\n'


def flat(path: str, fill: str) -> str:
    """A patch of colour with no outline."""
    return shape(path, fill, 0)


def line(path: str, width: float | None = None, colour: str | None = None) -> str:
    return shape(path, "none", width, colour)


def shaded(path: str, fill: str, *patches: str, width: float | None = None) -> str:
    """A shape with patches laid between its fill and its outline, which stands in for clipping."""
    return flat(path, fill) + "".join(patches) + line(path, width)


def cord(path: str, width: float, colour: str, outline: float = 1) -> str:
    """An outlined stroke: a strap, a braid, a trimming."""
    return line(path, width + 2 * outline, INK) + line(path, width, colour)


def beads(path: str, size: float, gap: float, colour: str) -> str:
    """A row of dots along a path, for the cost of one element."""
    return line(path, size, colour).replace("/>", f' stroke-dasharray="0.1 {num(gap)}"/>')


def disc(x: float, y: float, r: float, fill: str, width: float | None = None, outline: str | None = None) -> str:
    return f'<circle cx="{num(x)}" cy="{num(y)}" r="{num(r)}" fill="{fill}"{_stroke(outline, width)}/>\n'


def dots(points: list[Point], r: float, fill: str, width: float = 0) -> str:
    return "".join(disc(x, y, r, fill, width) for x, y in points)


def oval(x: float, y: float, rx: float, ry: float, fill: str, width: float | None = None) -> str:
    size = f'rx="{num(rx)}" ry="{num(ry)}"'
    return f'<ellipse cx="{num(x)}" cy="{num(y)}" {size} fill="{fill}"{_stroke(None, width)}/>\n'


def panel(inset: float, radius: float, fill: str, width: float = 0, outline: str | None = None) -> str:
    """A rounded rectangle that keeps one distance from the card's edge."""
    box = f'x="{num(inset)}" y="{num(inset)}" width="{num(200 - 2 * inset)}" height="{num(310 - 2 * inset)}"'
    return f'<rect {box} rx="{num(radius)}" fill="{fill}"{_stroke(outline, width)}/>\n'


def place(art: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Flip left to right, scale, turn clockwise, then move the origin to (x, y)."""
    steps = [f"translate({num(x)} {num(y)})"] if x or y else []
    if turn:
        steps.append(f"rotate({num(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({num(-scale if flip else scale, 3)} {num(scale, 3)})")
    return f'<g transform="{" ".join(steps)}">\n{art}</g>\n' if steps else art


def mirrored(art: str) -> str:
    """The art and its reflection in x = 0."""
    return art + place(art, flip=True)


def two_way(art: str) -> str:
    """The art and its half turn about the middle of the card."""
    return art + place(art, 200, 310, turn=180)
