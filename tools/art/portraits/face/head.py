"""The parts of a head that keep still: skull, ears, cheeks, nose and the lines of age."""

from ...deck.geometry import paired, shifted, symmetric, warp
from ...deck.svg import flat, line, oval, shaded, shape
from ..curves import smooth
from ..paint import brush, mix, sheer
from .eyes import both
from .model import Face

ROUGE = "#e03c3c"


def _profile(face: Face) -> list[tuple[float, float]]:
    skull = face.skull
    return [
        (0, 38),
        (skull.temple * 0.72, 49),
        (skull.temple, 80),
        (skull.cheek, 113),
        (skull.jaw, skull.jaw_y),
        (skull.chin, skull.chin_y - 3.5),
        (0, skull.chin_y),
    ]


def _half(points: list[tuple[float, float]]) -> str:
    (x0, y0), (x1, y1) = points[1], points[-2]
    return smooth([(-x0, y0), *points, (-x1, y1)])


def ears(face: Face) -> str:
    def both_ears(path: str) -> str:
        return paired(shifted(path, face.skull.cheek - 2, 109, face.ears))

    return (
        shape(both_ears("M-2 -7C2 -16 12 -14 11 -3C10.5 3 8 6 7 10C5 15 -1 15 -3 10Z"), face.skin, 1.8)
        + flat(both_ears("M2 -4C5 -10 9 -7 7 0L3 7Z"), face.shade)
        + brush(both_ears("M2 -5C5 -12 10 -8 7.5 -1M3 -1Q7 2 3 7"), 1.2, face.crease)
    )


def skull(face: Face) -> str:
    points = _profile(face)
    half = _half(points)
    insets = (0, 6, 8, 7, 7.5, 5, 0)
    lit = [(x - inset, y - (2 if y > 150 else 0)) for (x, y), inset in zip(points, insets, strict=True)]
    side = half + "L" + _half(lit[::-1])[1:]
    chin = face.skull.chin_y
    gleams = f"M-28 72Q-14 62 2 65M-7 {chin - 8}Q-2 {chin - 6.5} 3 {chin - 8}"
    return shaded(
        symmetric(half), face.skin, flat(side, face.shade), sheer(brush(gleams, 4, face.light), 0.6), width=2.1
    )


def cheeks(face: Face) -> str:
    x, y = face.eyes.apart + 8, face.eyes.y + 20
    rings = "".join(oval(side * x, y, r, r * 0.75, ROUGE, 0) for side in (-1, 1) for r in (11.5, 8.5))
    return sheer(rings, face.blush / 2) + brush(f"M{-x - 6} {y - 4}Q{-x - 2} {y - 8} {-x + 4} {y - 7}", 2.2, face.light)


def nose(face: Face) -> str:
    w, y, tip, bridge, hook = face.nose.width, face.nose.y, face.nose.tip, face.nose.bridge, face.nose.hook
    top = face.eyes.y - 6 if bridge else y - 14
    ridge = f"M{bridge + 2.5} {top}C{bridge - 1 + hook} {top + 8} {bridge + hook + 1} {y - 14} {w - 2} {y - 8}"
    side = f"{ridge}Q{w + 3} {y - 2} {w - 2} {y + 1}Q0 {y + tip + 7} {3 - w} {y + 1}Q3 {y + tip} {w * 0.4:.1f} {y - 6}"
    side += f"Q{bridge / 2 - 2 + hook} {top + 9} {bridge + 2.5} {top}Z"
    wings = paired(f"M{w - 2.5} {y - 8}C{w + 1.5} {y - 5} {w + 2} {y} {w - 3} {y + 0.8}")
    base = warp(
        f"M-1 0Q-0.7 -1.6 -0.45 {tip / 3:.2f}Q0 {tip * 1.7:.2f} 0.45 {tip / 3:.2f}Q0.7 -1.6 1 0",
        lambda u, v: (u * (w - 3), y + v),
    )
    dark = mix(face.crease, "#2a1a1c", 0.45)
    return (
        flat(side, face.shade)
        + brush(wings, 1.6, dark)
        + line(base, 1.4, dark)
        + (brush(ridge, 1, face.crease) if bridge else "")
        + brush(f"M-1.5 {top + 5}Q-2 {y - 14} -2 {y - 9}", 2 if bridge else 0, face.light)
        + oval(-1.5, y - 5 + tip / 3, w * 0.3, 2.2, face.light, 0)
    )


def age_lines(face: Face) -> str:
    eyes, w = face.eyes, face.eyes.width
    chin = face.skull.chin_y
    by_age = (
        (38, both(eyes, f"M{3 - w} 7.5Q1 11.5 {w} 6.5")),
        (48, both(eyes, f"M{w + 3} 1Q{w + 6} 1 {w + 9} 0M{w + 2} 3.5Q{w + 5} 4.5 {w + 8} 7")),
        (58, "M-24 73Q0 67 24 73M-17 66Q0 62 17 66"),
        (65, both(eyes, f"M{6 - w} 12Q4 16 {w + 3} 10M{w + 3} -2Q{w + 6} -3 {w + 8} -6")),
        (
            74,
            paired(
                f"M{face.skull.cheek - 10} 122Q{face.skull.jaw} 134 {face.skull.jaw - 8} 146"
                f"M19 {chin - 17}Q19 {chin - 11} 15 {chin - 7}M3 83Q2.5 87 3.5 92"
            ),
        ),
    )
    lines = "".join(path for age, path in by_age if face.age >= age)
    return sheer(brush(lines, 1.15, face.crease), 0.65 if face.age >= 58 else 0.45) if lines else ""
