"""Each player's name and figures. A row is filled from its right end, and each piece returns what is left of it."""

from conquian_game.table.description import Player
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout.poses import SeatLayout
from conquian_game.ui.table.layout.zones import HEADER, WIDE_SEAT
from conquian_game.words.games import level_name, signed
from conquian_game.words.i18n import _, ngettext, pgettext

NARROW_SEAT = 200
WIDEST_TRAY_BORDER = 4.5
ROOM_FOR_LEVEL = 110
DEALER_HEIGHT = 20
WIDEST_DEALER = 70
DEALER_PADDING = 14
PARTNER_SIGN_WIDTH = 16


def paint_seat(ui: Canvas, layout: SeatLayout, player: Player) -> None:
    ui.part(_paint_header, layout.panel, player)
    for meld in layout.melds:
        tray = meld.inset(-min(WIDEST_TRAY_BORDER, meld.h / 24))
        ui.plate(tray, theme.TRAY, theme.BRASS, radius=meld.h / 12, line=1)


def paint_own_plate(ui: Canvas, box: Box, player: Player, in_hand: int) -> None:
    _panel(ui, box, player)
    top, middle, bottom = box.inset(12, 8).rows(3)
    _name(ui, _dealer(ui, top, player, in_full=True), player, size=23)
    ui.text(_progress(player), _score(ui, middle, player, size=17), 17, face="bold", align="left")
    ui.text(ngettext("{count} card in hand", "{count} cards in hand", in_hand), bottom, 16, align="left")


def _paint_header(ui: Canvas, box: Box, player: Player) -> None:
    _panel(ui, box, player)
    row = box.cut_top(HEADER)[0].moved(0, 1)
    if box.w > WIDE_SEAT:
        row = _score(ui, row.inset(14, 0), player, size=17)
        row = _gap(_figure(ui, row, _progress(player), size=17), size=17)
        row = _name(ui, _dealer(ui, row, player, in_full=True), player, size=22)
    else:
        size = 14 if box.w > NARROW_SEAT else 11.5
        row = _score(ui, row.inset(8, 0), player, size)
        row = _gap(_figure(ui, row, f"{player.laid}/{player.to_go_out}", size), size)
        row = _name(ui, _dealer(ui, row, player, in_full=False), player, size=17)
    if row.w > ROOM_FOR_LEVEL and (player.partner or player.level):
        ui.text(_("Partner") if player.partner else level_name(player.level), row.moved(0, 2), 15, align="left")


def _panel(ui: Canvas, box: Box, player: Player) -> None:
    fill = theme.DECIDING_SEAT if player.deciding else theme.SEAT
    if player.partner:
        fill = theme.PARTNER_SEAT
    if player.deciding:
        ui.plate(box, fill, theme.GLOW, radius=14, line=2.5)
    else:
        ui.plate(box, fill, theme.OUTLINE, radius=14, line=1)


def _figure(ui: Canvas, row: Box, text: str, size: float) -> Box:
    cell, row = row.cut_right(min(ui.measure(text, row, size, "bold")[0], row.w))
    ui.text(text, cell, size, face="bold")
    return row


def _gap(row: Box, size: float) -> Box:
    return row.cut_right(size / 2)[1]


def _score(ui: Canvas, row: Box, player: Player, size: float) -> Box:
    if player.chips is not None:
        chip, row = _figure(ui, row, signed(player.chips), size).cut_right(size + 2)
        ui.ornament("chip", Box.around(chip.centre, size, size))
        row = _gap(row, size)
    if player.wins is not None:
        star, row = _figure(ui, row, str(player.wins), size).cut_right(size + 2)
        ui.sign("star", star.centre, size - 1, theme.MARIGOLD)
        row = _gap(row, size)
    return row


def _dealer(ui: Canvas, row: Box, player: Player, in_full: bool) -> Box:
    if not player.dealer:
        return row
    word = _("Dealer") if in_full else pgettext("the dealer's initial", "D")
    width = ui.measure(word, Box(0, 0, WIDEST_DEALER, DEALER_HEIGHT), 14, "bold")[0]
    cell, row = row.cut_right(width + DEALER_PADDING if in_full else max(width, DEALER_HEIGHT), gap=6)
    badge = Box.around(cell.centre, cell.w, DEALER_HEIGHT)
    ui.plate(badge, theme.CREAM, radius=DEALER_HEIGHT / 2)
    ui.text(word, badge, 14, theme.INK, "bold")
    return row


def _name(ui: Canvas, row: Box, player: Player, size: float) -> Box:
    if player.partner:
        cell, row = row.cut_left(PARTNER_SIGN_WIDTH, gap=2)
        ui.sign("diamond", cell.centre, 14, theme.PARTNER_SIGN)
    ink = theme.GLOW if player.deciding else theme.CREAM
    used = ui.text(player.name, row, size, ink, "display", "left", may_cut=True)
    return row.cut_left(used.w, gap=10)[1]


def _progress(player: Player) -> str:
    return _("{laid} of {goal}", laid=player.laid, goal=player.to_go_out)
