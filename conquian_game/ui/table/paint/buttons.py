"""A button for each offer that has one."""

from conquian_game.table.offer import Emphasis, Id, OfferId, Role
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.spots import Spot

CHOICE_LABEL_HEIGHT = 22

_STYLES = {
    Emphasis.MAIN: Style.MAIN,
    Emphasis.BOLD: Style.ROSA,
    Emphasis.ALTERNATIVE: Style.COBALT,
    Emphasis.PLAIN: Style.PAPER,
    Emphasis.QUIET: Style.WOOD,
}
_SIGNS: dict[OfferId, str] = {Id.LEFT: "left", Id.RIGHT: "right", Id.DISMISS: "cross"}  # where there is no label
_ANSWERING = (Role.ANSWER, Role.CHOICE)


def paint_answers(ui: Canvas, scene: Scene) -> None:
    for spot in scene.buttons:
        if spot.offer.melds:
            _paint_choice(ui, spot, scene.description.names.faces)
        elif spot.offer.role in _ANSWERING:
            _paint_button(ui, spot)


def paint_the_rest(ui: Canvas, scene: Scene) -> None:
    """These stay above an enlarged seat."""
    for spot in scene.buttons:
        if spot.offer.role not in _ANSWERING:
            _paint_button(ui, spot)


def _paint_choice(ui: Canvas, spot: Spot, faces: str) -> None:
    ui.plate(spot.box, theme.MARIGOLD if ui.hover == spot.offer.id else theme.SAND)
    room = spot.box.inset(8)
    if spot.offer.label:
        label, room = spot.box.inset(8, 2).cut_bottom(CHOICE_LABEL_HEIGHT)
        ui.text(spot.offer.label, label, 17, theme.INK, "bold")
    card_rows.draw_groups(ui, room, spot.offer.melds, faces)


def _paint_button(ui: Canvas, spot: Spot) -> None:
    offer = spot.offer
    widgets.paint_button(
        ui,
        offer.id,
        spot.box,
        offer.label,
        _STYLES[offer.emphasis],
        available=offer.available,
        size=17 if offer.role is Role.TOOL else 19,
        sign=None if offer.label else _SIGNS[offer.id],
    )
