"""Text that fits its box: wrapped, then made a little smaller, and only then cut short."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import accumulate, islice
from typing import Literal, NamedTuple, TypeAlias

import pygame

from conquian_game.match.graphemes import characters, writable
from conquian_game.ui.kit import fonts
from conquian_game.ui.kit.fonts import Face

Align: TypeAlias = Literal["left", "centre", "right"]
Measure: TypeAlias = Callable[[str], int]

LEADING = 1.18
LONGEST_WORD = 40  # characters; anything longer is broken rather than made smaller
LONGEST_TEXT = 2000  # no box holds more, so the rest need not be looked at
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool


def _wrap(text: str, measure: Measure, width: int) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if measure(f"{line} {word}") <= width:
                line += f" {word}"
            else:
                yield from _broken(line, measure, width)
                line = word
        yield from _broken(line, measure, width)


def _broken(line: str, measure: Measure, width: int) -> Iterator[str]:
    """Breaks a very long word, such as a file's path, which must be shown whole."""
    while len(line) >= LONGEST_WORD and measure(line) > width:
        start = _start_that_fits(line, "", measure, width) or next(characters(line))
        yield start
        line = line[len(start) :]
    yield line


def _shortened(line: str, measure: Measure, width: int) -> str:
    return line if measure(line) <= width else _start_that_fits(line, "…", measure, width) + "…"


def _start_that_fits(line: str, ending: str, measure: Measure, width: int) -> str:
    ends = list(accumulate(map(len, characters(line))))
    count = bisect(ends, width, key=lambda end: measure(line[:end] + ending))
    return line[: ends[count - 1]] if count else ""


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Fitted:
    text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    text = "".join(char if writable(char) or char in "\n\u00a0" else " " for char in text)
    smallest = max(1, smallest)
    for size in (*range(largest, smallest, -max(1, largest // 16)), smallest):
        measure = partial(fonts.width, face=face, size=size)
        room = max(0, int(height / (size * LEADING)))
        lines = list(islice(_wrap(text, measure, width), room + 2))
        if len(lines) <= room and all(measure(line) <= width for line in lines):
            return Fitted(tuple(lines), size, False)
    last = max(1, room) - 1
    lines[last:] = [" ".join(lines[last:])]
    return Fitted(tuple(_shortened(line, measure, width) for line in lines), smallest, True)


def render(fitted: Fitted, face: Face, colour: str, align: Align) -> pygame.Surface:
    lines = [fonts.render(line, face, fitted.size, colour) for line in fitted.lines]
    if len(lines) == 1:
        return lines[0]
    step = round(fitted.size * LEADING)
    width = max(line.width for line in lines)
    block = pygame.Surface((width, step * (len(lines) - 1) + lines[0].height), pygame.SRCALPHA)
    for at, line in enumerate(lines):
        block.blit(line, ((width - line.width) * SHARES[align], at * step))
    return block
