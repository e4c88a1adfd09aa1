"""Each player's name and figures."""

from typing import NamedTuple

from conquian_game.match.match import Setup
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.tableau import Tableau
from conquian_game.ui.table.zones import HEADER
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _, ngettext, pgettext


class Player(NamedTuple):
    name: str
    level: str | None
    laid: int
    to_go_out: int
    dealer: bool
    deciding: bool
    partner: bool  # of the bottom seat, or the bottom seat itself, in a game of teams
    wins: int | None = None
    chips: int | None = None


def players_at(setup: Setup, tableau: Tableau, viewer: int, deciding: int | None) -> list[Player]:
    rules = setup.rules
    return [
        Player(
            name,
            level,
            sum(map(len, tableau.tables[seat])),
            rules.to_go_out,
            seat == tableau.dealer,
            seat == deciding,
            rules.teams and rules.same_side(seat, viewer),
        )
        for seat, (name, level) in enumerate(setup.seats)
    ]


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"


def _panel(ui: Canvas, box: Box, player: Player) -> None:
    fill = "#14307ab0" if player.partner else "#00000058" if player.deciding else "#00000038"
    ui.plate(box, fill, theme.GLOW if player.deciding else "#fbf3df22", radius=14, line=2.5 if player.deciding else 1)


def _figure(ui: Canvas, row: Box, text: str, picture: str | None, size: float) -> Box:
    """Write a figure at the right end of a row, and return the rest."""
    cell, row = row.cut_right(min(ui.measure(text, row, size, "bold")[0], row.w))
    ui.text(text, cell, size, face="bold")
    if picture:
        cell, row = row.cut_right(size + 2)
        if picture == "chip":
            ui.ornament("chip", Box.around(cell.centre, size, size))
        else:
            ui.sign(picture, cell.centre, size - 1, theme.MARIGOLD)
    return row.cut_right(size * 0.5)[1]


def _score(ui: Canvas, row: Box, player: Player, size: float) -> Box:
    if player.chips is not None:
        row = _figure(ui, row, signed(player.chips), "chip", size)
    return row if player.wins is None else _figure(ui, row, str(player.wins), "star", size)


def _dealer(ui: Canvas, row: Box, in_full: bool) -> Box:
    word = _("Dealer") if in_full else pgettext("the dealer's initial", "D")
    cell, row = row.cut_right(max(20, ui.measure(word, Box(0, 0, 70, 20), 14, "bold")[0] + (14 if in_full else 0)), 6)
    ui.plate(Box.around(cell.centre, cell.w, 20), theme.CREAM, radius=10)
    ui.text(word, Box.around(cell.centre, cell.w, 20), 14, theme.INK, "bold")
    return row


def _name(ui: Canvas, row: Box, player: Player, size: float) -> Box:
    if player.partner:
        cell, row = row.cut_left(16, 2)
        ui.sign("diamond", cell.centre, 14, "#9fc0ff")
    ink = theme.GLOW if player.deciding else theme.CREAM
    used = ui.text(player.name, row, size, ink, "display", "left", may_cut=True)
    return row.cut_left(used.w, 10)[1]


def _progress(player: Player) -> str:
    return _("{laid} of {goal}", laid=player.laid, goal=player.to_go_out)


def draw_other(ui: Canvas, box: Box, player: Player) -> None:
    _panel(ui, box, player)
    wide = box.w > 380
    row = box.cut_top(HEADER)[0].inset(14 if wide else 8, 0).moved(0, 1)
    size = 17 if wide else 14 if box.w > 200 else 11.5
    row = _score(ui, row, player, size)
    row = _figure(ui, row, _progress(player) if wide else f"{player.laid}/{player.to_go_out}", None, size)
    row = _name(ui, _dealer(ui, row, wide) if player.dealer else row, player, 22 if wide else 17)
    if row.w > 110 and (player.partner or player.level):
        ui.text(_("Partner") if player.partner else level_name(player.level), row.moved(0, 2), 15, align="left")


def draw_own(ui: Canvas, box: Box, player: Player, in_hand: int) -> None:
    _panel(ui, box, player)
    top, middle, bottom = box.inset(12, 8).rows(3)
    _name(ui, _dealer(ui, top, True) if player.dealer else top, player, 23)
    ui.text(_progress(player), _score(ui, middle, player, 17), 17, face="bold", align="left")
    ui.text(ngettext("{count} card in hand", "{count} cards in hand", in_hand), bottom, 16, align="left")
