"""The teacher's note on the cloth, and the pointers at what to touch."""

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.marks import HINTED


def draw_note(ui: Canvas, room: Box, heading: str, text: str, at: int, steps: int, alarm: bool) -> None:
    sheet = Box.around(room.centre, min(room.w - 8, 420), min(room.h, 260))
    widgets.paper(ui, sheet)
    ink = theme.ROSA if alarm else theme.COBALT
    ui.plate(sheet, theme.CLEAR, ink, radius=12, line=4)
    top, words = sheet.inset(16, 10).cut_top(32)
    beads, words = words.cut_bottom(10)
    ui.text(heading, top, 24, ink, "display")
    ui.text(text, words, 21, theme.INK)
    for step, cell in enumerate(Box.around(beads.centre, 16 * steps, 8).columns(steps)):
        ui.plate(Box.around(cell.centre, 8, 8), theme.COBALT if step <= at else "#cdbb92", radius=4)


def point_at(ui: Canvas, box: Box) -> None:
    """A mark above a lit card, for those who cannot tell its ring by colour."""
    badge = Box.around((box.cx, box.y - 6), 24, 24)
    ui.plate(badge, HINTED, theme.INK, radius=12, line=1, shadow=3)
    ui.sign("down", badge.centre, 16, theme.INK)
