"""The layout of menus, on trees of plain boxes."""

import pygame
import pytest

from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Column, Grid, Node, Panes, Picture, Row, Sheet, Text
from conquian_game.ui.routes import Go


@pytest.fixture
def ui():
    pygame.font.init()
    return Canvas((1280, 720), threaded=False)


def placed(ui, container, sizes, box, **options):
    boxes = []
    leaves = [Picture(lambda ui, box: boxes.append(tuple(map(round, box))), **size) for size in sizes]
    container(leaves, 10, **options).place(ui, box)
    return boxes


def test_a_row_shares_its_spare_width(ui):
    sizes = [{"width": 100, "stretch": 0}, {"width": 100}, {"width": 100, "stretch": 3}]
    assert placed(ui, Row, sizes, Box(0, 0, 400, 50)) == [(0, 0, 100, 50), (110, 0, 120, 50), (240, 0, 160, 50)]


def test_a_row_wraps_what_does_not_fit(ui):
    sizes = [{"width": 100, "height": 20}] * 3
    assert placed(ui, Row, sizes, Box(0, 0, 210, 50)) == [(0, 0, 100, 20), (110, 0, 100, 20), (0, 30, 210, 20)]


def test_a_column_gives_its_spare_height_to_what_grows(ui):
    sizes = [{"height": 20}, {"height": 20, "grow": 1}]
    assert placed(ui, Column, sizes, Box(0, 0, 50, 100)) == [(0, 0, 50, 20), (0, 30, 50, 70)]


def test_a_grid_evens_its_rows_out(ui):
    boxes = placed(ui, Grid, [{"width": 100, "height": 20}] * 6, Box(0, 0, 560, 50))
    assert [y for _x, y, _w, _h in boxes] == [0, 0, 0, 30, 30, 30]


def test_panes_stand_side_by_side_only_in_a_wide_window(ui):
    sizes, box = [{"width": 100, "grow": 1}] * 2, Box(0, 0, 410, 410)
    assert placed(ui, Panes, sizes, box, backwards=True) == [(210, 0, 200, 410), (0, 0, 200, 410)]
    square = Canvas((900, 900), threaded=False)
    assert placed(square, Panes, sizes, box, backwards=True) == [(0, 0, 410, 200), (0, 210, 410, 200)]


@pytest.mark.parametrize(("height", "scrolls"), [(100, False), (2000, True)])
def test_a_sheet_scrolls_only_if_it_must_and_keeps_its_buttons_in_view(ui, height, scrolls):
    Sheet("Title", Node(height=height), [Button("done", "Done", Go.BACK)]).place(ui)
    done = ui.controls[-1]
    assert bool(ui.scroller.most) == scrolls
    assert done.id == "done" and done.window is None and done.box.within(ui.box) == done.box


def test_words_wrap_rather_than_shrink(ui):
    text = Text("one two three four five six seven eight nine ten")
    assert text.height_at(ui, 120) > 3 * text.height_at(ui, 1000)
