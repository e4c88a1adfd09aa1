"""A page torn from a notepad, and what is written on it in blue ink."""

import math

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.fonts import Face
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Group, Node
from conquian_game.ui.kit.typeset import Align

BINDING = 30
HOLE = 11
HOLE_STEP = 34
MARGIN = 18
WRITING_SIZE = 22
TALLY = 30
IN_A_GATE = 5  # strokes, the last across the others


class Notepad(Group):
    def __init__(self, child: Node, **size: float) -> None:
        super().__init__(Column([Node(height=BINDING - 12), child], 0), theme.IVORY, theme.EDGE, (MARGIN, 12), **size)

    def paint_plate(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, self.fill, self.edge, radius=5, line=1, shadow=4)
        for cell in box.cut_top(BINDING)[0].inset(MARGIN, 0).columns(round(box.w / HOLE_STEP)):
            ui.plate(cell.at_most(HOLE, HOLE), theme.WALNUT, radius=HOLE / 2)


def rule(ui: Canvas, line: Box, bold: bool = False) -> None:
    """Rules the paper under a line."""
    ui.plate(line.cut_bottom(2 if bold else 1)[0], theme.COBALT if bold else theme.RULING, radius=0)


def rule_down(ui: Canvas, column: Box) -> None:
    ui.plate(column.cut_right(1)[0], theme.MARGIN_LINE, radius=0)


def write(ui: Canvas, text: str, box: Box, align: Align = "centre") -> None:
    face: Face = "display" if any(map(str.isalpha, text)) else "bold"  # its minus would run into a 1
    ui.text(text, box.inset(4, -1), min(WRITING_SIZE, box.h * 0.8), theme.COBALT, face, align, may_cut=True)


def tally(ui: Canvas, count: int, box: Box) -> None:
    """Writes a count in strokes if there is room for them, and otherwise as a number."""
    gates = math.ceil(count / IN_A_GATE)
    side = min(TALLY, box.h - 2)
    if not 0 < gates * side <= box.w:
        write(ui, str(count), box)
        return
    for at, cell in enumerate(box.at_most(gates * side, side).columns(gates)):
        strokes = count - at * IN_A_GATE
        ui.sign("tally" if strokes >= IN_A_GATE else f"tally-{strokes}", cell.centre, side, theme.COBALT)
