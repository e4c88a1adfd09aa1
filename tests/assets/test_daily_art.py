"""The months' scenes and the medals: exactly what tools.art.daily composes, and drawable by pygame."""

from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from conquian_game.progress.daily import Medal
from tests.assets.test_cards import contents
from tests.assets.test_props import check_drawable
from tools.art.daily.files import DAILY, compose
from tools.art.props.sheet import render


def source(name: str) -> str:
    return (DAILY / f"{name}.svg").read_text(encoding="utf-8")


@pytest.mark.long
def test_the_script_reproduces_the_committed_files() -> None:
    made = {name: text.encode() for name, text in compose().items()}
    committed = contents(DAILY)
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.art.daily"


@pytest.mark.parametrize("month", range(1, 13))
def test_a_scene_is_light_drawable_and_opaque_to_its_corners(month: int) -> None:
    text = source(f"month-{month}")
    check_drawable(ElementTree.fromstring(text), 280, 200)
    assert len(text) < 80_000
    assert pygame.mask.from_surface(render(text, 0.25), 250).count() == 70 * 50


@pytest.mark.parametrize("face", ["", "-stars"])
def test_the_medals_differ_by_outline_alone(face: str) -> None:
    masks = []
    for medal in Medal:
        check_drawable(ElementTree.fromstring(source(medal + face)), 54, 54)
        masks.append(pygame.mask.from_surface(render(source(medal + face), 2)))
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.9
