"""The lotería pictures and the title's emblems: exactly what tools.art.loteria composes, and drawable by pygame."""

from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tests.assets.test_cards import contents
from tests.assets.test_props import check_drawable
from tools.art.loteria.files import LOTERIA, compose
from tools.art.loteria.sheet import write_sheets
from tools.art.props.sheet import render

CARDS = [
    "tijeras",
    "regalo",
    "escalera",
    "alacran",
    "tortuga",
    "cohete",
    "mano",
    "campana",
    "paraguas",
    "nopal",
    "machete",
    "cofre",
    "corona",
    "sandia",
    "sol",
    "corazon",
]
EMBLEMS = ["gira", "vuelta", "gallo", "llave"]
SIZES = dict.fromkeys(CARDS, (160, 200)) | dict.fromkeys(EMBLEMS, (120, 120))


def source(name: str) -> str:
    return (LOTERIA / f"{name}.svg").read_text(encoding="utf-8")


def test_the_script_reproduces_the_committed_files() -> None:
    made = {name: text.encode() for name, text in compose().items()}
    committed = contents(LOTERIA)
    assert set(made) == {f"{name}.svg" for name in SIZES}
    stale = sorted(name for name in made | committed if made.get(name) != committed.get(name))
    assert not stale, "run python -m tools.art.loteria"


@pytest.mark.parametrize("name", SIZES)
def test_the_art_has_its_size_and_keeps_to_what_pygame_draws(name: str) -> None:
    check_drawable(ElementTree.fromstring(source(name)), *SIZES[name])


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_opaque_to_its_corners(name: str) -> None:
    assert pygame.mask.from_surface(render(source(name), 0.45), 250).count() == 72 * 90


@pytest.mark.parametrize("name", EMBLEMS)
def test_an_emblem_fills_its_box_without_being_cut(name: str) -> None:
    picture = render(source(name), 2)
    box, drawn = picture.get_rect(), picture.get_bounding_rect()
    assert box.inflate(-2, -2).contains(drawn)
    assert min(drawn.size) > 0.75 * box.width


def test_contact_sheets_show_each_size(tmp_path: Path) -> None:
    write_sheets({"llave.svg": source("llave")}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"large.png", "real.png", "tiny.png"}
