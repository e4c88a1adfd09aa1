"""Puts a sitter together, back to front, as one SVG document."""

from ..deck.palette import INK
from ..deck.svg import place
from .compact import compact
from .face.eyes import draw_brows, draw_eyes
from .face.head import age_lines, cheeks, ears, nose, skull
from .face.model import Face
from .face.moods import MOODS
from .face.mouth import draw_mouth

NAPE = 150


def features(face: Face, hair: str = "") -> str:
    """All that lies within the outline of a face, with each mood in a hidden group."""
    groups = (
        f'<g id="mood-{name}" display="none">\n'
        f"{draw_eyes(face, mood)}{draw_brows(face, mood)}{draw_mouth(face, mood)}</g>\n"
        for name, mood in MOODS.items()
    )
    return cheeks(face) + age_lines(face) + hair + "".join(groups) + nose(face)


def document(art: str) -> str:
    pen = f'stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 240 240">\n'
        f'<g transform="translate(120 0)" {pen}>\n{compact(art)}</g>\n</svg>\n'
    )


def bust(
    face: Face, body: str, hair: str, *, behind: str = "", marks: str = "", worn: str = "", tilt: float = 0
) -> str:
    """`behind` lies behind the body, `marks` and `hair` under the brows, and `worn` over everything."""

    def tilted(art: str) -> str:
        return place(place(art, 0, -NAPE), 0, NAPE, turn=tilt) if art else ""

    head = (ears(face) if face.ears else "") + skull(face) + marks + features(face, hair) + worn
    return document(tilted(behind) + body + tilted(head))
