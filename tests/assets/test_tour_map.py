"""The tour's map and pictures: exactly what tools.art.tour_map composes, and drawn as the game expects."""

import math
from itertools import groupby, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tests.assets.test_props import check_drawable
from tools.art.portraits.curves import flattened, spaced
from tools.art.props.sheet import render
from tools.art.props.svg import document
from tools.art.tour_map.country.ways import FOOTPATHS, RAILWAY, ROAD
from tools.art.tour_map.files import TOUR, compose
from tools.art.tour_map.layout import CENTRES, plot
from tools.art.tour_map.sheet import write_sheets

SIZES = {"map": (800, 660), "trophy": (200, 260), "abuela": (160, 200), "stamp": (80, 100)}
SIZES |= dict.fromkeys(CENTRES, (170, 120))
SIDE_TRIPS = {"estacion": RAILWAY, **FOOTPATHS}


def source(name: str) -> str:
    return (TOUR / f"{name}.svg").read_text(encoding="utf-8")


def test_the_script_reproduces_the_committed_files() -> None:
    made = {name: text.encode() for name, text in compose().items()}
    committed = {path.name: path.read_bytes() for path in TOUR.glob("*.svg")}
    assert set(made) == {f"{name}.svg" for name in SIZES}
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.art.tour_map"


@pytest.mark.parametrize("name", SIZES)
def test_the_art_keeps_to_what_pygame_draws(name: str) -> None:
    check_drawable(ElementTree.fromstring(source(name)), *SIZES[name])


@pytest.mark.parametrize("name", [*CENTRES, "trophy", "abuela", "stamp"])
def test_a_picture_fills_its_box_and_is_not_cut(name: str) -> None:
    picture = render(source(name), 2)
    box, drawn = picture.get_rect(), picture.get_bounding_rect()
    assert box.inflate(-2, -2).contains(drawn)
    assert drawn.width > 0.9 * box.width
    assert drawn.height > 0.85 * box.height


def test_the_map_is_light_and_has_no_holes() -> None:
    assert len(source("map")) < 250_000
    assert pygame.mask.from_surface(render(source("map"), 1)).count() == 800 * 660


def test_the_road_joins_the_three_towns_in_order() -> None:
    assert list(ROAD) == list(pairwise(["patio", "mercado", "feria"]))
    for (start, end), stretch in ROAD.items():
        points = flattened(stretch)
        assert pygame.Rect(plot(start)).collidepoint(points[0])
        assert pygame.Rect(plot(end)).collidepoint(points[-1])


@pytest.mark.parametrize("place", SIDE_TRIPS)
def test_a_side_trip_leaves_the_road_and_reaches_its_place(place: str) -> None:
    points = flattened(SIDE_TRIPS[place])
    assert min(math.dist(points[0], point) for point in spaced(ROAD["mercado", "feria"], 200)) < 10
    assert pygame.Rect(plot(place)).collidepoint(points[-1])


def test_only_the_ends_of_a_way_lie_behind_a_place() -> None:
    plots = [pygame.Rect(plot(name)) for name in CENTRES]
    for way in [*ROAD.values(), *SIDE_TRIPS.values()]:
        seen = [not any(box.collidepoint(point) for box in plots) for point in spaced(way, 100)]
        assert [shown for shown, _ in groupby(seen)].count(True) == 1
        assert sum(seen) > 50


def test_contact_sheets_show_the_map_and_every_picture(tmp_path: Path) -> None:
    blank = document(10, 10, "")
    write_sheets({f"{name}.svg": blank for name in SIZES}, tmp_path)
    sheets = {path.stem for path in tmp_path.iterdir()}
    assert sheets == {"map-bare", "map-start", "map-open", "places", "trophy", "keepsakes"}
