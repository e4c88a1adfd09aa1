"""What is said at the table, and what is told of a seat that is pointed at. None of it lies over a card."""

from conquian_game.table.description import Player
from conquian_game.table.offer import Id
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_portrait
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.words.games import level_name, signed
from conquian_game.words.i18n import _

PADDING = (14, 7)
WIDEST_LINE = 380
LINE_SIZE = 20
SMALL_LINE_SIZE = 17
TAIL = 22
FACE = 52


def paint_line(ui: Canvas, scene: Scene, seat: int, words: str) -> None:
    if beside := scene.zones.chair(seat).speech:
        room = beside.cut_left(min(WIDEST_LINE, beside.w))[0].inset(*PADDING)
        width, height = ui.measure(words, room, LINE_SIZE, "bold")
        bubble = Box(beside.x, room.cy - height / 2 - PADDING[1], width + 2 * PADDING[0], height + 2 * PADDING[1])
        paint_bubble(ui, bubble)
        ui.text(words, room.moved((width - room.w) / 2, 0), LINE_SIZE, theme.INK, "bold")
    else:
        _paint_with_a_face(ui, scene, seat, words, SMALL_LINE_SIZE)


def paint_word(ui: Canvas, scene: Scene, seat: int, word: str) -> None:
    """At a large table these come quickly, and each takes the place of its speaker's name."""
    chair = scene.zones.chair(seat)
    if chair.speech:
        paint_line(ui, scene, seat, word)
    else:
        ui.plate(chair.name, theme.IVORY, theme.INK, radius=7, line=1)
        ui.text(word, chair.name.inset(2, -2), 15, theme.INK, "bold", may_cut=True)


def paint_bubble(ui: Canvas, box: Box, edge: str = theme.CLEAR) -> None:
    ui.plate(box, theme.IVORY, edge, radius=14, line=3, shadow=6)
    ui.sign("tail", (box.x - TAIL / 2 + 3, box.cy + 4), TAIL, theme.IVORY if edge == theme.CLEAR else edge)


def paint_pointed_seat(ui: Canvas, scene: Scene) -> None:
    """The beans, caps and coins in words."""
    players = scene.description.players
    match scene.pointed:  # for a frame, it may be a seat of the table before
        case Id.SEAT, int(seat) if seat < len(players) and seat != scene.enlarged and not scene.cambio:
            _paint_with_a_face(ui, scene, seat, standing(players[seat]), 15)


def standing(player: Player) -> str:
    title = [player.name]
    if player.level:
        title.append(level_name(player.level))
    if player.partner:
        title.append(_("Partner"))
    if player.dealer:
        title.append(_("Dealer"))
    figures = [_("Cards laid: {laid} of {goal}", laid=player.laid, goal=player.to_go_out)]
    if player.wins is not None:
        figures.append(_("Deals won: {wins}", wins=player.wins))
    if player.chips is not None:
        figures.append(_("Chips: {chips}", chips=signed(player.chips)))
    return " · ".join(title) + "\n" + " · ".join(figures)


def _paint_with_a_face(ui: Canvas, scene: Scene, seat: int, words: str, size: float) -> None:
    player = scene.description.players[seat]
    box = scene.zones.speech
    ui.plate(box, theme.IVORY, radius=14, shadow=6)
    side = min(FACE, box.h - 6)
    face, room = box.inset(6, 2).cut_left(side, gap=6)
    draw_portrait(ui, player.portrait, face.at_most(side, side), player.mood)
    ui.text(words, room, size, theme.INK, align="left", may_cut=words.startswith(player.name))
