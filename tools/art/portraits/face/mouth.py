"""Lips, teeth, moustaches and the folds that move with them."""

from ...deck.geometry import paired, shifted, warp
from ...deck.palette import WHITE
from ...deck.svg import flat, line, shape
from ..paint import brush, darker, lighter, mix, sheer
from .model import Face
from .moods import Mood

THROAT = "#4a141c"
TONGUE = "#d9616a"


def _corners(face: Face, mood: Mood) -> tuple[float, float]:
    """The heights of the left and the right corner."""
    away, toward = mood.corners
    return (-away, -toward) if face.glance > 0 else (-toward, -away)


def _path(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for part in parts)


def _lips(face: Face, mood: Mood) -> str:
    mouth = face.mouth
    w = mouth.width * mood.stretch
    left, right = _corners(face, mood)
    top, bottom = mood.sag, mood.sag + mood.gape
    reach = w * (0.45 if not mood.gape else 0.72 if mood.laughing else 1)

    def edge(middle: float, spread: float, sign: int = 1) -> str:
        """From one corner to the other, passing `middle` on the way."""
        control = (middle * 8 - left - right) / 6
        return _path("C", -sign * spread, control, sign * spread, control, sign * w, right if sign > 0 else left)

    start = _path("M", -w, left)
    thin = 0.7 if mood.gape else 1
    bow = top - mouth.upper * thin - 0.4
    parting = start + edge(top, w * 0.45 if mood.laughing else reach)
    shoulder = w * (0.9 if mood.gape and not mood.laughing else 0.5)
    upper = start + _path(
        "Q", -shoulder, bow + left * 0.15 + 0.6, -3.5, bow - 0.4, "L", 0, bow + 0.7, "L", 3.5, bow - 0.4
    )
    upper += _path("Q", shoulder, bow + right * 0.15 + 0.6, w, right)
    colour = mouth.colour or mix(face.skin, "#a8323a", 0.42)
    low = bottom + mouth.lower * thin
    art = brush(_path("M", -7, low + 2, "Q", 0, low + 5, 7, low + 2), 2.4, face.shade)
    art += flat(parting + edge(low, max(reach * 1.15, w * 0.62), -1), colour)
    art += flat(upper + edge(top + 0.3, reach, -1), darker(colour, 0.2))
    if mouth.lower > 3.5:
        shine = (bottom + low) / 2
        art += brush(_path("M", -6, shine - 0.4, "Q", -1, shine + 0.9, 4, shine - 0.2), 1.4, lighter(colour))
    if not mood.gape:
        return art + shape(parting, "none", 0.9, THROAT) + brush(parting, 1.9, THROAT)

    opening = parting + edge(bottom, reach, -1) + "Z"
    tongue = w * 0.48
    art += flat(opening, THROAT)
    art += flat(
        _path(
            "M",
            -tongue,
            bottom - 2.2,
            "Q",
            0,
            bottom - 8,
            tongue,
            bottom - 2.2,
            "Q",
            0,
            bottom + 2,
            -tongue,
            bottom - 2.2,
        ),
        TONGUE,
    )
    if mood.laughing:
        art += flat(parting + edge(top + 5.4, w * 0.75, -1), WHITE)
    else:
        art += flat(
            _path(
                "M", -w * 0.7, top + 2.6, "Q", 0, top - 2.4, w * 0.7, top + 2.6, "Q", 0, top + 3.6, -w * 0.7, top + 2.6
            ),
            WHITE,
        )
    if mouth.gap_tooth:
        art += line(_path("M", 0, top + 1, "L", 0, top + 5.4), 2.6, THROAT)
    return art + line(opening, 1.1, THROAT)


def _folds(face: Face, mood: Mood) -> str:
    """Dimples in the young; in the old, lines from the nose to beyond the corners of the mouth."""
    dimples = folds = ""
    for side, corner in zip((-1, 1), _corners(face, mood), strict=True):
        x = side * face.mouth.width * mood.stretch + mood.shift * face.glance
        y = face.mouth.y + corner
        if corner < -2:
            dimples += _path("M", x - side * 1.5, y - 2.6, "Q", x + side * 1.6, y - 1.6, x + side * 2.2, y + 1.8)
        if face.age >= 40 or corner < -5:
            wide = max(abs(x), face.mouth.width * 0.9) + 5.5
            end = y + (face.age - 40) / 7 + 2
            folds += _path(
                "M", side * (face.nose.width + 2.5), face.nose.y - 5, "Q", side * (wide + 0.5), y - 9, side * wide, end
            )
    art = sheer(brush(folds, 1.5, face.crease), 0.75 if face.age >= 55 else 0.45) if folds else ""
    return art + (brush(dimples, 1.2, face.crease) if dimples and not face.moustache else "")


def _moustache(face: Face, mood: Mood) -> str:
    left, right = _corners(face, mood)

    def follow(path: str) -> str:
        bent = warp(path, lambda x, y: (x, y + (left if x < 0 else right) * 0.7 * min(1.2, (x / 22) ** 2)))
        return shifted(bent, mood.shift * face.glance / 2, face.mouth.y - (1.5 if mood.gape else 0))

    strands = paired("M3 -9Q7 -8 9 -4.5M9 -9Q13 -7.5 16 -4")
    strand = mix(face.whiskers, "#8a8088", 0.6)
    return shape(follow(face.moustache), face.whiskers, 1.2) + brush(follow(strands), 0.9, strand)


def draw_mouth(face: Face, mood: Mood) -> str:
    lips = f'<g transform="translate({mood.shift * face.glance:g} {face.mouth.y:g})">\n{_lips(face, mood)}</g>\n'
    return _folds(face, mood) + lips + (_moustache(face, mood) if face.moustache else "")
