"""Necks, shoulders and collars."""

from dataclasses import dataclass

from ..deck.geometry import paired, parse, shifted, symmetric
from ..deck.svg import flat, line, shaded, shape
from .curves import stripes
from .face.model import Face
from .paint import brush, darker, shadow, sheer


def _shoulder_y(x: float) -> float:
    return round(172 + (x - 20) * 0.36, 1)


def neck(face: Face, width: float) -> str:
    """The neck and as much of the chest as any neckline shows."""
    half = f"M{width} 135L{width} 163Q{width} 174 {width + 12} {_shoulder_y(width + 12) + 1}L54 186L44 232"
    low = face.skull.chin_y + 13
    under_chin = (
        f"M{-width} 140L{-width} 163Q-6 {low + 3} {width - 5} {low - 3}L{width + 6} 176L{width} 166L{width} 140Z"
    )
    bones = paired("M6 191Q14 186 27 186")
    return shaded(symmetric(half), face.skin, flat(under_chin, face.shade), brush(bones, 1.5, face.shade))


@dataclass(frozen=True)
class Torso:
    neckline: str  # From the middle of the chest to the right shoulder.
    width: float = 100

    @property
    def _half(self) -> str:
        x, w = parse(self.neckline)[-1][1][-1][0], self.width
        y = _shoulder_y(w - 28)
        return f"{self.neckline}L{x} {_shoulder_y(x)}L{w - 28} {y}C{w - 9} {y + 7} {w - 2} 218 {w} 240"

    @property
    def outline(self) -> str:
        return symmetric(self._half)

    def draw(self, colour: str, *patterns: str) -> str:
        w = self.width
        y = _shoulder_y(w - 28)
        side = f"M{w - 28} {y}C{w - 9} {y + 7} {w - 2} 218 {w} 240L{w - 13} 240Q{w - 13} 208 {w - 28} {y}Z"
        arms = paired(f"M{w - 27} 216Q{w - 31} 228 {w - 31} 240L{w - 25} 240Z")
        return (
            flat(self.outline, colour)
            + "".join(patterns)
            + shadow(side + arms)
            + line(paired(f"M{w - 27} 216Q{w - 26} 228 {w - 25} 240"), 1.3)
            + line(paired(self._half))
        )


def checks(outline: str, colour: str, gap: float, width: float, opacity: float = 0.5, turn: float = 0) -> str:
    bands = (flat(stripes(outline, turn + degrees, gap, width, -width / 2), colour) for degrees in (0, 90))
    return sheer("".join(bands), opacity)


def collar(colour: str, width: float = 23, depth: float = 198) -> str:
    """An open shirt collar round a neck of this half width."""
    leaf = (
        f"M{width} 165Q{width + 9} 170 {width + 14} 180Q{width + 12} 193 {width + 3} {depth + 6}"
        f"Q{width - 7} {depth - 1} {width - 11} {depth - 7}L0 {depth}Q{width - 3} 181 {width} 165Z"
    )
    return shadow(paired(shifted(leaf, 1, 3.5))) + shape(paired(leaf), colour, 1.7)


def placket(colour: str, button: str, top: float = 198) -> str:
    buttons = "".join(f"M0 {y}L0.1 {y}" for y in range(int(top) + 10, 238, 15))
    band = f"M-5 240L-5 {top}L5 {top}L5 240"
    return shape(band, colour, 1.1, darker(colour, 0.6)) + line(buttons, 5.6) + line(buttons, 3.8, button)
