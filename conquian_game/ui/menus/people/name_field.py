"""The box in which people type their names."""

from conquian_game.match.seating import NAME_LIMIT
from conquian_game.ui.kit import fonts, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.layout import Column, Node, Text, TextBox
from conquian_game.words.i18n import _


def name_box(ui: Canvas, id: ControlId, field: Field, placeholder: str) -> Node:
    """Returns the box, with a remark under it if the name will not look as it was typed."""
    remark = ""
    if not fonts.can_draw(field.text):
        remark = _("These letters cannot be shown")
    elif field.full and ui.focus == id:
        remark = _("Full: {count} letters at most", count=NAME_LIMIT)
    return Column([TextBox(id, field, placeholder), Text(remark, 15, theme.TERRACOTTA, "bold")], 0, centred=True)
