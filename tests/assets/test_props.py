"""The props: exactly what tools.art.props composes, and drawn by pygame as the game expects."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from conquian_game.progress.shop import WARES
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.zones import Furniture
from conquian_game.ui.table.paint.hem import HEMMED, REPEAT
from conquian_game.ui.table.paint.places import PLACES, Anchor, Strip
from conquian_game.ui.table.paint.scenery import STANDING, paint_scenery
from tools.art.props.files import PROPS, compose
from tools.art.props.sheet import render, write_sheets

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
    **{f"shop/{ware.id}": (120, 110) for ware in WARES if ware.setting == "keepsake"},
    **{f"shop/knot-{cloth}": (40, 40) for cloth in HEMMED.values()},
}
# The edges of its box that a prop is meant to run into.
CUT_EDGES = {"bougainvillea": {"top", "left"}, "birdcage": {"top"}, "chair": {"bottom"}}

TOUR = [place for name, place in PLACES.items() if name != "patio"]
STRIPS = [part for place in TOUR for part in place if isinstance(part, Strip)]
THINGS = [thing for place in TOUR for thing in (place.corner, *place.hung)]
# The shape in which each of the tour's drawings is painted.
SHAPES = {part.name: part.width / part.height for part in STRIPS + THINGS}
SHAPES |= {name: STANDING[0] / STANDING[1] for place in TOUR for name in place.standing}
SHAPES |= {f"shop/hem-{cloth}": REPEAT for cloth in HEMMED.values()}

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


def check_drawable(root: ElementTree.Element, width: int, height: int) -> None:
    assert root.attrib == {"viewBox": f"0 0 {width} {height}", "width": str(width), "height": str(height)}
    for element in root.iter():
        assert set(element.attrib) <= SUBSET[element.tag.partition("}")[2]]
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


def touched_edges(name: str) -> set[str]:
    picture = render(source(name), 3)
    box, drawn = picture.get_rect(), picture.get_bounding_rect()
    assert drawn.width > 0.6 * box.width
    return {edge for edge in ("left", "top", "right", "bottom") if getattr(drawn, edge) == getattr(box, edge)}


def test_the_script_reproduces_the_committed_files() -> None:
    made = {name: text.encode() for name, text in compose().items()}
    committed = {path.relative_to(PROPS).as_posix(): path.read_bytes() for path in PROPS.rglob("*.svg")}
    assert set(made) == {f"{name}.svg" for name in [*SIZES, *SHAPES]}
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.art.props"


@pytest.mark.parametrize("name", [*SIZES, *SHAPES])
def test_the_art_keeps_to_what_pygame_draws(name: str) -> None:
    root = ElementTree.fromstring(source(name))
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    if name in SIZES:
        assert (width, height) == SIZES[name]
    else:
        assert width / height == pytest.approx(SHAPES[name], rel=0.005)
    check_drawable(root, width, height)


@pytest.mark.parametrize("name", SIZES)
def test_a_prop_fills_its_box_and_is_cut_only_where_meant(name: str) -> None:
    assert touched_edges(name) == CUT_EDGES.get(name, set())


@pytest.mark.parametrize("name", [name for name in PLACES if name != "patio"])
def test_the_things_of_a_place_are_cut_only_where_they_are_held(name: str) -> None:
    place = PLACES[name]
    held_by = {Anchor.CEILING: {"top"}, Anchor.WALL: set(), Anchor.DADO: {"bottom"}}
    assert touched_edges(place.corner.name) <= {"top", "left"}
    for thing in place.hung:
        assert touched_edges(thing.name) <= held_by[thing.anchor], thing.name
    for standing in place.standing:
        assert not touched_edges(standing), standing


@pytest.mark.parametrize("name", PLACES)
@pytest.mark.parametrize(("wall", "scale"), [(124, 0.5), (104, 0.83), (257, 0.61)])
def test_a_place_leaves_no_gap(name: str, wall: float, scale: float) -> None:
    room = Box(0, 0, 880, 600)
    furniture = Furniture(room, wall, 116, -40, Box(0, 0, 0, 0), (Box(390, 2, 100, 100),), bare_floor=True)
    on_black, on_white = (pygame.Surface((round(room.w * scale), round(room.h * scale))) for _ in range(2))
    on_white.fill("white")
    for surface in (on_black, on_white):
        paint_scenery(surface, scale, PLACES[name], furniture)
    alike = pygame.mask.from_threshold(on_black, "black", (8, 8, 8), on_white)
    assert alike.count() == on_black.width * on_black.height


def test_the_ribbon_is_plain_where_the_game_prints() -> None:
    middle = render(source("ribbon"), 1).subsurface((45, 18, 210, 50))
    plain = pygame.mask.from_threshold(middle, middle.get_at((105, 25)), (2, 2, 2))
    assert plain.count() == 210 * 50


def test_contact_sheets_show_both_grounds_at_each_size(tmp_path: Path) -> None:
    write_sheets({"coin.svg": source("coin")}, tmp_path)
    expected = {f"{ground}-{view}.png" for ground in ("wall", "cloth") for view in ("large", "real", "tiny")}
    assert {path.name for path in tmp_path.iterdir()} == expected
