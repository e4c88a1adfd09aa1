"""The room's ornaments: made by their script, and drawn by pygame as intended."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

ROOT = Path(__file__).resolve().parents[2]
ROOM = ROOT / "assets" / "room"
TILES = ["tile-1", "tile-2"]
FLAGS = ["picado-1", "picado-2", "picado-3", "picado-4"]
SIZES = {
    **dict.fromkeys(TILES, (100, 100)),
    **dict.fromkeys(FLAGS, (120, 150)),
    "icon": (128, 128),
    "flourish": (300, 30),
}


def source(name: str) -> str:
    return (ROOM / f"{name}.svg").read_text(encoding="utf-8")


def render(name: str, scale: float = 1) -> pygame.Surface:
    width, height = SIZES[name]
    return pygame.image.load_sized_svg(ROOM / f"{name}.svg", (round(width * scale), round(height * scale)))


def test_the_script_reproduces_the_files(tmp_path: Path) -> None:
    subprocess.run([sys.executable, "-m", "tools.art.ornaments", "--out", str(tmp_path)], cwd=ROOT, check=True)
    assert {file.stem for file in tmp_path.iterdir()} == set(SIZES)
    for file in tmp_path.iterdir():
        assert file.read_bytes() == (ROOM / file.name).read_bytes(), file.name


@pytest.mark.parametrize("name", SIZES)
def test_keeps_to_what_pygame_draws(name: str) -> None:
    svg = ElementTree.fromstring(source(name))
    assert svg.get("viewBox") == "0 0 {} {}".format(*SIZES[name])
    for element in svg.iter():
        tag = element.tag.partition("}")[2]
        assert tag in {"svg", "g", "path"}
        assert tag == "path" or "opacity" not in element.attrib
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


@pytest.mark.parametrize("name", FLAGS)
def test_what_the_game_tints_is_white(name: str) -> None:
    assert set(re.findall("#[0-9a-f]{6}", source(name))) == {"#ffffff"}


@pytest.mark.parametrize("name", FLAGS)
def test_a_flag_is_one_lacy_piece_hanging_from_its_top_edge(name: str) -> None:
    paper = pygame.mask.from_surface(render(name, 3))
    width, height = paper.get_size()
    assert all(paper.get_at((x, 0)) for x in range(width))
    assert len(paper.connected_components()) == 1
    assert 0.45 < paper.count() / (width * height) < 0.8
    paper.invert()
    assert len(paper.connected_components()) > 100


def test_tiles_fill_their_square_and_still_alternate_when_tiny() -> None:
    light, dark = (render(name, 0.14) for name in TILES)
    assert pygame.mask.from_surface(light, 250).count() == pygame.mask.from_surface(dark, 250).count() == 14 * 14
    assert sum(pygame.transform.average_color(light)[:3]) > sum(pygame.transform.average_color(dark)[:3]) + 60


@pytest.mark.parametrize("name", ["icon", "flourish"])
def test_is_drawn_and_not_cut_off(name: str) -> None:
    picture = render(name, 4)
    drawn = picture.get_bounding_rect()
    assert picture.get_rect().inflate(-2, -2).contains(drawn)
    assert drawn.width > 0.9 * picture.get_width()
