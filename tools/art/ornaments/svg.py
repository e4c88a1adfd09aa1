"""The room's colours, and SVG text in the subset that pygame draws."""

from tools.art.ornaments.shapes import Shape

COBALT = "#1f3f8f"
SKY = "#8fa9d8"
CREAM = "#f7eed8"
GROUT = "#cdbf9f"
MARIGOLD = "#f2b632"
TERRACOTTA = "#c4532d"
GREEN = "#2f7d4f"
ROSA = "#d6246e"
WALNUT = "#3b2314"
WHITE = "#ffffff"


def _number(value: float) -> str:
    # The nudge keeps exact ties from rounding differently on another platform's sine and cosine.
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def _data(shape: Shape) -> str:
    return "".join(
        verb + " ".join(f"{_number(point.real)} {_number(point.imag)}" for point in points)
        for verb, points in shape.steps
    )


def _pen(colour: str, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{width:g}" stroke-linecap="round" stroke-linejoin="round"'


def fill(shape: Shape, colour: str, outline: str = "", width: float = 1, opacity: float = 1) -> str:
    extra = (_pen(outline, width) if outline else "") + (f' opacity="{opacity:g}"' if opacity < 1 else "")
    return f'<path fill="{colour}"{extra} d="{_data(shape)}"/>'


def pierced(shape: Shape, colour: str) -> str:
    """A fill in which every outline that lies inside another is a hole."""
    return f'<path fill="{colour}" fill-rule="evenodd" d="{_data(shape)}"/>'


def line(shape: Shape, colour: str, width: float) -> str:
    return f'<path fill="none"{_pen(colour, width)} d="{_data(shape)}"/>'


def group(x: float, y: float, *parts: str, turn: float = 0) -> str:
    return "\n".join([f'<g transform="translate({x:g} {y:g}) rotate({turn:g})">', *parts, "</g>"])


def document(width: int, height: int, *parts: str) -> str:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
    return "\n".join([head, *parts, "</svg>\n"])
