"""Text that fits its box: wrapped, then made a little smaller, and only then cut short."""

from bisect import bisect
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import font_source_sans_pro
import fontpkg_dm_serif_display
import pygame

Face: TypeAlias = Literal["text", "bold", "display"]
Align: TypeAlias = Literal["left", "centre", "right"]

_SANS = Path(font_source_sans_pro.font_directory)
_FILES = {
    "text": _SANS / "SourceSansPro-Regular.ttf",
    "bold": _SANS / "SourceSansPro-Semibold.ttf",
    "display": fontpkg_dm_serif_display.ROOT / "files" / "DMSerifDisplay-Regular.ttf",
}
LEADING = 1.18
LONGEST_WORD = 40  # characters; anything longer is broken rather than made smaller
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool


@lru_cache(maxsize=16)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(_FILES[face], size)


def _wrap(text: str, measure: pygame.Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if measure.size(f"{lines[-1]} {word}")[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return [part for line in lines for part in _broken(line, measure, width)]


def _broken(line: str, measure: pygame.Font, width: int) -> list[str]:
    """A file's path has no spaces to wrap at, and must be shown whole."""
    if len(line) < LONGEST_WORD or measure.size(line)[0] <= width:
        return [line]
    end = max(1, bisect(range(len(line)), width, key=lambda count: measure.size(line[:count])[0]) - 1)
    return [line[:end], *_broken(line[end:], measure, width)]


def _shortened(line: str, measure: pygame.Font, width: int) -> str:
    while len(line) > 1 and measure.size(line)[0] > width:
        line = line.removesuffix("…")[:-1] + "…"
    return line


@lru_cache(maxsize=512)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Fitted:
    text = "".join(char if char.isprintable() or char in "\n\u00a0" else " " for char in text)
    for size in (*range(largest, smallest, -max(1, largest // 16)), smallest):
        measure = font(face, size)
        lines = _wrap(text, measure, width)
        room = int(height / (size * LEADING))
        if len(lines) <= room and all(measure.size(line)[0] <= width for line in lines):
            return Fitted(tuple(lines), size, False)
    last = max(1, room) - 1
    lines[last:] = [" ".join(lines[last:])]
    return Fitted(tuple(_shortened(line, measure, width) for line in lines), smallest, True)


def render(fitted: Fitted, face: Face, colour: str, align: Align) -> pygame.Surface:
    lines = [font(face, fitted.size).render(line or " ", True, colour) for line in fitted.lines]
    if len(lines) == 1:
        return lines[0]
    step = round(fitted.size * LEADING)
    width = max(line.width for line in lines)
    block = pygame.Surface((width, step * (len(lines) - 1) + lines[0].height), pygame.SRCALPHA)
    for at, line in enumerate(lines):
        block.blit(line, ((width - line.width) * SHARES[align], at * step))
    return block
