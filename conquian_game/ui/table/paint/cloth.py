"""What lies under the cards: the felt, the places of the piles, the stock and the seats."""

import math

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import seats
from conquian_game.words.i18n import _, ngettext

SMALLEST_MEDALLION = 150
PILE_BORDER = 3
STOCK_LAYERS = 5
CARDS_TO_A_LAYER = 5
LAYER_OFFSET = (1.4, 1.1)


def paint_cloth(ui: Canvas, scene: Scene) -> None:
    description = scene.description
    zones = scene.zones
    ui.plate(zones.felt, theme.FELT, theme.OUTLINE, radius=18, line=1)
    spare = zones.notes.inset(0, 4)
    if (side := min(spare.w, spare.h)) > SMALLEST_MEDALLION:
        ui.ornament("medallion", Box.around(spare.centre, side, side), theme.MEDALLION)
    _paint_piles(ui, scene)
    for seat, layout in scene.layout.seats.items():
        if seat != scene.enlarged:
            seats.paint_seat(ui, layout, description.players[seat])
    ui.part(seats.paint_own_plate, zones.own_plate, description.players[description.viewer], len(description.hand))


def _paint_piles(ui: Canvas, scene: Scene) -> None:
    description = scene.description
    zones = scene.zones
    tableau = description.tableau
    stock = zones.stock
    for pile in (zones.dead, stock, zones.centre):
        ui.plate(pile.box.inset(-PILE_BORDER), theme.PILE_PLACE, theme.PILE_OUTLINE, radius=9, line=1)
    layers = min(STOCK_LAYERS, math.ceil(tableau.stock_count / CARDS_TO_A_LAYER))
    for depth in reversed(range(layers)):
        pose = stock._replace(x=stock.x + depth * LAYER_OFFSET[0], y=stock.y + depth * LAYER_OFFSET[1])
        ui.card(None, pose, description.names.faces)
    ui.text(ngettext("{count} dead", "{count} dead", len(tableau.dead)), zones.caption(zones.dead), 15, top=True)
    ui.text(_("Stock: {count}", count=tableau.stock_count), zones.caption(stock), 15, top=True)
    ui.text(description.centre_caption, zones.caption(zones.centre), 15, top=True, may_cut=True)
