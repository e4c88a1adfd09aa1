"""Renders a line in any script. Letters that a face lacks come from the text font, or else from a system font."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import font_source_sans_pro
import fontpkg_dm_serif_display
import pygame

from conquian_game.match.graphemes import characters, visible

Face: TypeAlias = Literal["text", "bold", "display"]

_SANS = Path(font_source_sans_pro.font_directory)
FILES = {
    "text": _SANS / "SourceSansPro-Regular.ttf",
    "bold": _SANS / "SourceSansPro-Semibold.ttf",
    "display": fontpkg_dm_serif_display.ROOT / "files" / "DMSerifDisplay-Regular.ttf",
}
IN_EVERY_FACE = re.compile("[ -~\u00a0-ÿŒœ–—‘’“”„…−]*")  # text that matches needs no font search

# These are tried first, as the plainest on each system. macOS's LastResort is skipped: it draws only boxes.
_PREFERRED = ("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "pingfang", "notosans", "dejavusans")
_USELESS = "lastresort"
# Scripts whose letters join or change places, by the first word of a letter's name.
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")

_system_font_for: dict[str, Path | None] = {}  # by character


class Pen(NamedTuple):
    file: Path
    script: str | None = None


def width(line: str, face: Face, size: int) -> int:
    return sum(_font(pen, size).size(text)[0] for pen, text in _runs(line, face))


def render(line: str, face: Face, size: int, colour: str) -> pygame.Surface:
    own = _font(Pen(FILES[face]), size)
    runs = [(_font(pen, size), text) for pen, text in _runs(line, face)]
    runs = [(font, text) for font, text in runs if font.size(text)[0]]  # SDL refuses text that draws as nothing
    if len(runs) == 1 and runs[0][0] is own:
        return own.render(runs[0][1], True, colour)
    whole = pygame.Surface((max(1, width(line, face, size)), max(1, own.get_height())), pygame.SRCALPHA)
    x = 0
    for font, text in runs:
        part = font.render(text, True, colour)
        whole.blit(part, (x, own.get_ascent() - font.get_ascent()))
        x += part.width
    return whole


@lru_cache(maxsize=64)
def can_draw(text: str) -> bool:
    if IN_EVERY_FACE.fullmatch(text):
        return True
    foreign = {character for character in characters(text) if not _has(FILES["text"], character)}
    _search_system(foreign)
    return all(_system_font_for[character] for character in foreign)


@lru_cache(maxsize=24)
def _font(pen: Pen, size: int) -> pygame.Font:
    """Returns a font. The path goes as bytes, since pygame would encode it in UTF-8 whatever the system uses."""
    font = pygame.Font(os.fsencode(pen.file), max(1, size))
    if pen.script:
        font.set_script(pen.script)
    if pen.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _runs(line: str, face: Face) -> list[tuple[Pen, str]]:
    own = Pen(FILES[face])
    if IN_EVERY_FACE.fullmatch(line):
        return [(own, line)]
    can_draw(line)  # searches the system once for all the line's letters
    pieces: list[tuple[Pen, str]] = []
    for at, word in enumerate(line.split(" ")):
        following = list(_pieces(word, face))
        if at:  # a space within right-to-left words must stay in their run, or they would change places
            within_a_run = pieces and following and pieces[-1][0] == following[0][0]
            pieces.append((following[0][0] if within_a_run else own, " "))
        pieces += following
    return [(pen, "".join(text for _, text in run)) for pen, run in groupby(pieces, key=lambda piece: piece[0])]


def _pieces(word: str, face: Face) -> Iterator[tuple[Pen, str]]:
    """Yields a word's pieces with their fonts, ours if possible. A character that no font has is drawn as a box."""
    own = FILES[face]
    sans = FILES["text" if face == "text" else "bold"]
    if _has(own, word):
        yield Pen(own), word
        return
    for character in characters(word):
        if _has(sans, character):
            yield Pen(sans), character
        elif file := _system_font_for.get(character):
            yield Pen(file, _SHAPED.get(unicodedata.name(character[0], "").split(" ")[0])), character
        else:
            yield Pen(own), character


def _search_system(wanted: set[str]) -> None:
    wanted = wanted - _system_font_for.keys()
    _system_font_for.update(dict.fromkeys(wanted))
    for file in _system_files() if wanted else ():
        found = {character for character in wanted if _has(file, character)}
        _system_font_for.update(dict.fromkeys(found, file))
        wanted -= found
        if not wanted:
            return


@cache
def _system_files() -> list[Path]:
    def rank(name: str) -> tuple[int, str]:
        return next((at for at, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED)), name

    names = sorted((name for name in pygame.font.get_fonts() if _USELESS not in name), key=rank)
    return list(dict.fromkeys(map(Path, filter(None, map(pygame.font.match_font, names)))))


@lru_cache(maxsize=2048)
def _has(file: Path, text: str) -> bool:
    font = _inspected(file)
    try:
        return font is not None and None not in font.get_metrics(visible(text))
    except (pygame.error, UnicodeError):
        return False


@lru_cache(maxsize=4)
def _inspected(file: Path) -> "pygame.freetype.Font | None":
    """Opens a font with pygame.freetype, which can tell when a letter is missing, as pygame.font cannot."""
    import pygame.freetype

    pygame.freetype.init()
    try:
        # freetype fails on some accented paths, but cannot reject an open file that is no font, so we open only ours.
        font = pygame.freetype.Font(file.open("rb") if file in FILES.values() else file, size=20)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None
