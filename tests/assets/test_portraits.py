"""The committed portraits: complete, drawable by pygame, and exactly what tools.art.portraits composes."""

import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.art.portraits.compact import compact
from tools.art.portraits.files import PORTRAITS
from tools.art.portraits.sheet import contact_sheet, render

CAST = ["memo", "chela", "lalo", "beto", "lupe", "chuy", "meche", "nacho", "tona", "pancho", "pilar", "cuca"]
NAMES = [*CAST, *(f"guest-{i}" for i in range(1, 9)), "sol", "luna", "estrella", "nopal"]
MOODS = ["calm", "thinking", "pleased", "sly", "surprised", "sad"]

PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
SUBSET = {
    "svg": {"viewBox", "width", "height"},
    "g": PAINT | {"transform", "id", "display"},
    "path": PAINT | {"d", "opacity"},
    "circle": PAINT | {"cx", "cy", "r", "opacity"},
    "ellipse": PAINT | {"cx", "cy", "rx", "ry", "opacity"},
}


def source(name: str) -> str:
    return (PORTRAITS / f"{name}.svg").read_text(encoding="utf-8")


def contents(folder: Path) -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in folder.glob("*.svg")}


def on_wall(name: str, height: int, mood: str = "calm") -> pygame.Surface:
    return contact_sheet([render(source(name), height, mood)], 1)


def pixels_apart(one: pygame.Surface, other: pygame.Surface) -> int:
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (32, 32, 32, 255), other).count()
    return one.get_width() * one.get_height() - alike


def test_the_script_reproduces_the_committed_files(tmp_path: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "tools.art.portraits", "--out", tmp_path], cwd=PORTRAITS.parents[1], check=True
    )
    made, committed = contents(tmp_path), contents(PORTRAITS)
    assert sorted(made) == sorted(committed) == sorted(NAMES)
    assert not [name for name in NAMES if made[name] != committed[name]], "run python -m tools.art.portraits"


@pytest.mark.parametrize("name", NAMES)
def test_the_art_keeps_to_what_pygame_draws(name: str) -> None:
    root = ElementTree.fromstring(source(name))
    assert root.attrib == {"viewBox": "0 0 240 240", "width": "240", "height": "240"}
    assert len(source(name)) < 30_000
    for element in root.iter():
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        assert set(element.attrib) <= SUBSET[tag]
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


@pytest.mark.parametrize("name", NAMES)
def test_six_hidden_moods_draw_differently(name: str) -> None:
    assert re.findall(r'<g id="mood-(\w+)" display="none">', source(name)) == MOODS
    faces = {mood: on_wall(name, 100, mood) for mood in MOODS}
    for one, other in combinations(MOODS, 2):
        assert pixels_apart(faces[one], faces[other]) > 60, (one, other)


@pytest.mark.parametrize("name", NAMES)
def test_only_the_bottom_edge_cuts_a_portrait(name: str) -> None:
    drawn = render(source(name), 240).get_bounding_rect(128)
    assert pygame.Rect(1, 1, 238, 239).contains(drawn)


def test_portraits_differ_when_small() -> None:
    small = {name: on_wall(name, 48) for name in NAMES}
    for one, other in combinations(NAMES, 2):
        assert pixels_apart(small[one], small[other]) > 48 * 48 / 5, (one, other)


def test_a_compact_path_steps_from_where_the_last_shape_closed() -> None:
    assert compact('<path d="M10 10L10.5 8ZM20 20"/>') == '<path d="m10 10l.5-2zm10 10"/>'
