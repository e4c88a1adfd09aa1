"""The patio's props: exactly what tools.props composes, and drawn by pygame as the game expects."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.props.files import PROPS, compose
from tools.props.sheet import render, write_sheets

SIZES = {
    "bougainvillea": (300, 150),
    "window": (130, 110),
    "lantern": (50, 90),
    "plate": (56, 56),
    "birdcage": (60, 100),
    "chair": (240, 240),
    "lap": (240, 152),
    "tray": (150, 150),
    "jarrito": (90, 90),
    "concha": (110, 90),
    "ribbon": (300, 90),
    "niche": (260, 280),
    "laurel": (120, 200),
    **dict.fromkeys(["geranium", "agave"], (130, 170)),
    **dict.fromkeys(["bean-1", "bean-2", "bean-3"], (24, 24)),
    **dict.fromkeys(["cap", "coin", "dealer"], (40, 40)),
    **dict.fromkeys(["coins-1", "coins-2", "coins-3"], (56, 48)),
}
# The edges of its box that a prop is meant to run into.
CUT_EDGES = {"bougainvillea": {"top", "left"}, "birdcage": {"top"}, "chair": {"bottom"}}

PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
SUBSET = {
    "svg": {"viewBox", "width", "height"},
    "g": PAINT | {"transform"},
    "path": PAINT | {"d", "opacity"},
    "circle": PAINT | {"cx", "cy", "r", "opacity"},
    "ellipse": PAINT | {"cx", "cy", "rx", "ry", "opacity"},
}


def source(name: str) -> str:
    return (PROPS / f"{name}.svg").read_text(encoding="utf-8")


def test_the_script_reproduces_the_committed_files() -> None:
    made = {name: text.encode() for name, text in compose().items()}
    committed = {path.name: path.read_bytes() for path in PROPS.glob("*.svg")}
    assert set(made) == {f"{name}.svg" for name in SIZES}
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.props"


@pytest.mark.parametrize("name", SIZES)
def test_the_art_keeps_to_what_pygame_draws(name: str) -> None:
    width, height = SIZES[name]
    root = ElementTree.fromstring(source(name))
    assert root.attrib == {"viewBox": f"0 0 {width} {height}", "width": str(width), "height": str(height)}
    for element in root.iter():
        assert set(element.attrib) <= SUBSET[element.tag.partition("}")[2]]
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


@pytest.mark.parametrize("name", SIZES)
def test_a_prop_fills_its_box_and_is_cut_only_where_meant(name: str) -> None:
    picture = render(source(name), 3)
    box, drawn = picture.get_rect(), picture.get_bounding_rect()
    touched = {edge for edge in ("left", "top", "right", "bottom") if getattr(drawn, edge) == getattr(box, edge)}
    assert touched == CUT_EDGES.get(name, set())
    assert drawn.width > 0.6 * box.width


def test_the_ribbon_is_plain_where_the_game_prints() -> None:
    middle = render(source("ribbon"), 1).subsurface((45, 18, 210, 50))
    plain = pygame.mask.from_threshold(middle, middle.get_at((105, 25)), (2, 2, 2))
    assert plain.count() == 210 * 50


def test_contact_sheets_show_both_grounds_at_each_size(tmp_path: Path) -> None:
    write_sheets({"coin.svg": source("coin")}, tmp_path)
    expected = {f"{ground}-{view}.png" for ground in ("wall", "cloth") for view in ("large", "real", "tiny")}
    assert {path.name for path in tmp_path.iterdir()} == expected
