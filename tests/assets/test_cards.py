"""The committed cards: complete, drawable by pygame, and exactly what tools.art.deck composes."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.art.deck.files import CARDS
from tools.art.deck.geometry import parse
from tools.art.deck.sheet import render

CODES = [f"{rank}{suit}" for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
STYLES = ("spanish", "french")
FACES = [f"{style}/{code}.svg" for style in STYLES for code in CODES]
LARGE = [f"large-{name}" for name in FACES]
BACKS = [f"backs/{name}.svg" for name in ("talavera", "sarape", "rosa", "bugambilia", "mariposa", "oro")]
ALL = FACES + LARGE + BACKS

PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
SUBSET = {
    "svg": {"viewBox", "width", "height"},
    "g": PAINT | {"transform", "id", "display"},
    "path": PAINT | {"d", "opacity"},
    "circle": PAINT | {"cx", "cy", "r", "opacity"},
    "ellipse": PAINT | {"cx", "cy", "rx", "ry", "opacity"},
    "rect": PAINT | {"x", "y", "width", "height", "rx", "opacity"},
}


def source(name: str) -> str:
    return (CARDS / name).read_text(encoding="utf-8")


def pixels(surface: pygame.Surface, area: tuple[int, int, int, int] | None = None) -> bytes:
    return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGBA")


def contents(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.svg")}


def run_tool(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "tools.art.deck", *arguments]
    return subprocess.run(command, cwd=CARDS.parents[1], capture_output=True, text=True, check=False)


def test_the_deck_is_complete() -> None:
    assert sorted(contents(CARDS)) == sorted(ALL)


def test_the_script_reproduces_the_committed_files(tmp_path: Path) -> None:
    assert run_tool("--out", tmp_path).returncode == 0
    made, committed = contents(tmp_path), contents(CARDS)
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.art.deck"


@pytest.mark.parametrize("name", ALL)
def test_the_art_keeps_to_what_pygame_draws(name: str) -> None:
    root = ElementTree.fromstring(source(name))
    assert root.attrib == {"viewBox": "0 0 200 310", "width": "200", "height": "310"}
    assert len(source(name)) < 40_000
    for element in root.iter():
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        assert tag in SUBSET
        assert set(element.attrib) <= SUBSET[tag]
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


@pytest.mark.parametrize("name", ALL)
def test_a_card_fills_its_box_but_for_the_corners(name: str) -> None:
    card = pygame.image.load_sized_svg(CARDS / name, (200, 310))
    assert card.get_size() == (200, 310)
    assert all(card.get_at((x, y)).a == 0 for x in (1, 198) for y in (1, 308))
    assert all(card.get_at(point).a > 250 for point in ((0, 155), (199, 155), (100, 0), (100, 309), (100, 155)))


def test_all_cards_differ() -> None:
    assert len({pixels(render(source(name), 60)) for name in ALL}) == len(ALL)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("height", "large_index", "corner"), [(60, False, (2, 2, 8, 15)), (40, True, (1, 1, 8, 18))])
def test_a_small_corner_names_the_card_without_colour(
    style: str, height: int, large_index: bool, corner: tuple[int, int, int, int]
) -> None:
    def silhouette(code: str) -> tuple[bool, ...]:
        card = render(source(f"{style}/{code}.svg"), height, large_index)
        return tuple(level < 200 for level in pixels(pygame.transform.grayscale(card), corner)[::4])

    assert len({silhouette(code) for code in CODES}) == len(CODES)


@pytest.mark.parametrize("name", FACES)
def test_the_large_index_comes_last_and_keeps_to_its_corner(name: str) -> None:
    text = source(name)
    assert text.count("large-index") == 1
    assert ElementTree.fromstring(text)[-1][-1].attrib == {"id": "large-index", "display": "none"}
    plain, large = render(text, 310), render(text, 310, large_index=True)
    assert pixels(plain, (0, 0, 50, 90)) != pixels(large, (0, 0, 50, 90))
    for rest in ((84, 0, 116, 310), (0, 160, 84, 150)):
        assert pixels(plain, rest) == pixels(large, rest)


@pytest.mark.parametrize(("suit", "gaps"), [("o", 0), ("c", 1), ("e", 2), ("b", 3)])
def test_the_pintas_tell_the_suit(suit: str, gaps: int) -> None:
    for code in (code for code in CODES if code.endswith(suit)):
        card = pygame.transform.grayscale(render(source(f"spanish/{code}.svg"), 620))
        for y in (13, 606):
            frame = "".join("#" if card.get_at((x, y)).r < 200 else " " for x in range(40, 360))
            assert len(frame.split()) == gaps + 1, code


@pytest.mark.parametrize("name", BACKS)
def test_a_back_is_the_same_upside_down(name: str) -> None:
    card = render(source(name), 310)
    pairs = list(zip(pixels(card), pixels(pygame.transform.rotate(card, 180)), strict=True))
    # The rasteriser's antialiasing is not quite symmetric.
    assert sum(abs(a - b) > 96 for a, b in pairs) < len(pairs) / 1000


@pytest.mark.long
def test_contact_sheets_are_written(tmp_path: Path) -> None:
    assert run_tool("--sheet", tmp_path).returncode == 0
    for group in (*STYLES, "large-spanish", "large-french", "backs"):
        full, small = (pygame.image.load(tmp_path / f"{group}-{size}.png") for size in ("full", "60"))
        assert full.get_height() > 4 * small.get_height()


def test_a_folder_that_cannot_be_made_is_reported(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    result = run_tool("--out", tmp_path / "file")
    assert result.returncode == 1
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("path", ["M0 0l5 5", "M0 0C1 1 2 2", "M0 0H4"])
def test_a_mistyped_path_is_refused(path: str) -> None:
    with pytest.raises(ValueError, match="bad path segment"):
        parse(path)
