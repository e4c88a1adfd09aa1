"""The field in which people type their names."""

from conquian_game.match.seating import NAME_LIMIT
from conquian_game.ui.kit import fonts
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.field import Field, draw_remark
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.i18n import _


def remark_on_name(ui: Canvas, id: ControlId, field: Field, box: Box) -> None:
    """Say so, on the edge of `box`, if the name will not look as it was typed."""
    if not fonts.can_draw(field.text):
        draw_remark(ui, box, _("These letters cannot be shown"))
    elif field.full and ui.focus == id:
        draw_remark(ui, box, _("Full: {count} letters at most", count=NAME_LIMIT))
