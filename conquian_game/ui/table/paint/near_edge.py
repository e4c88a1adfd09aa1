"""The near edge of a shared table: who is called to look, or the names of those who may."""

from conquian_game.table.description import Player
from conquian_game.table.offer import Id
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_portrait
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import near_edge
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import seats
from conquian_game.words.i18n import _

CALL_SIZE = 42
ROOM_FOR_A_FACE = 160


def paint_near_edge(ui: Canvas, scene: Scene) -> None:
    description = scene.description
    if description.called is not None:
        ui.part(_paint_call, near_edge.banner(scene.zones), description.players[description.called])
    if description.called is not None and not ui.large:
        ui.text(description.advice, near_edge.advice(scene.zones), 17, theme.CREAM)
    names = [(offer.id, offer.subject, box) for offer, box in scene.buttons if offer.kind is Id.CALL]
    for id, seat, box in names:
        assert seat is not None
        ui.part(_paint_name, box, description.players[seat], ui.hover == id)
    if names and not ui.large:
        line = scene.zones.hand.cut_top(near_edge.ADVICE_HEIGHT)[0]
        ui.text(description.advice, line, 20, theme.CREAM)


def _paint_call(ui: Canvas, box: Box, player: Player) -> None:
    ui.plate(box, theme.seat_colour(player.colour), theme.CREAM, radius=16, line=3, shadow=8)
    face, words = box.inset(10).cut_left(min(box.h - 20, box.w / 4), gap=14)
    seats.paint_framed(ui, face.at_most(face.w, face.w), player)
    call = _("{name}: the others look away", name=player.name)
    if ui.measure(call, ui.box, CALL_SIZE, "display")[0] > words.w:
        call = ":\n".join(call.rsplit(": ", 1))
    ui.text(call, words, CALL_SIZE, theme.WHITE, "display")


def _paint_name(ui: Canvas, box: Box, player: Player, pointed: bool) -> None:
    ui.plate(
        box,
        theme.seat_colour(player.colour),
        theme.GLOW if pointed else theme.CREAM,
        line=3 if pointed else 1,
        shadow=4,
    )
    words = box.inset(5, 3)
    if box.w >= ROOM_FOR_A_FACE:
        face, words = words.cut_left(words.h, gap=4)
        draw_portrait(ui, player.portrait, face, player.mood)
    ui.text(player.name, words, 22, theme.WHITE, "display", may_cut=True)
