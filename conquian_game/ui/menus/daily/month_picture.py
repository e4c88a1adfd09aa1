"""A month's picture in its frame, and the screen that shows it whole once every day is played."""

from datetime import date

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Picture, Sheet, Text
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.screen import Host
from conquian_game.words.daily import month_text, scene_name, scene_text
from conquian_game.words.i18n import _

SCENE = 280 / 200  # its width to its height


def draw_scene(ui: Canvas, box: Box, day: date, finished: bool, frame: float) -> Box:
    """Draws the picture of this day's month, and returns its box. A finished one has a gilt frame."""
    inside = box.inset(frame * SCENE, frame)
    fill, edge = (theme.MARIGOLD, theme.WOOD) if finished else (theme.SAND, theme.EDGE)
    ui.plate(inside.inset(-frame), fill, edge, radius=4, shadow=5 * finished)
    draw_picture(ui, f"daily/month-{day.month}", inside)
    ui.outline(inside.inset(-1), edge, radius=0, line=1)
    return inside


class WholePicture(Menu):
    def __init__(self, app: Host, day: date) -> None:
        super().__init__(app)
        self._day = day

    def sheet(self, ui: Canvas) -> Sheet:
        picture = Picture(lambda ui, box: draw_scene(ui, box, self._day, True, 10), SCENE, height=160, grow=1)
        played = Text(_("{month}: every day played", month=month_text(self._day)), 20, theme.ROSA, "bold", "centre")
        body = Column([picture, played, Text(scene_text(self._day), align="centre")], 4)
        return Sheet(scene_name(self._day), body, [done_button()], widest=960)
