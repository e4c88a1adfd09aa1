"""Portraits and props: the drawings in assets/portraits and assets/props."""

from functools import partial

import pygame

from conquian_game.table.description import Mood
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit.assets import ASSETS, render_svg
from conquian_game.ui.kit.canvas import Canvas


def draw_portrait(ui: Canvas, portrait: str, box: Box, mood: Mood = Mood.CALM) -> None:
    """A bust in a square box, cut off by its lower edge. Until a new look is drawn, the last one stays."""
    side = ui.px(box.h)
    ui.slow_picture((portrait, mood, side), partial(_portrait, portrait, mood, side), box.centre, (portrait, side))


def _portrait(portrait: str, mood: Mood, side: int) -> pygame.Surface:
    svg = (ASSETS / "portraits" / f"{portrait}.svg").read_text("utf-8")
    return render_svg(svg.replace(f'id="mood-{mood}" display="none"', f'id="mood-{mood}"'), (side, side))


def draw_prop(ui: Canvas, name: str, box: Box, mirrored: bool = False) -> None:
    recipe = name, (ui.px(box.w), ui.px(box.h)), mirrored
    ui.slow_picture(recipe, partial(prop, *recipe), box.centre)


def prop(name: str, size: tuple[int, int], mirrored: bool = False) -> pygame.Surface:
    picture = render_svg((ASSETS / "props" / f"{name}.svg").read_text("utf-8"), size)
    return pygame.transform.flip(picture, mirrored, False)
