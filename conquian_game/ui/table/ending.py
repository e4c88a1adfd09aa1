"""The sheet at the end of a deal, and the running tally."""

from collections.abc import Sequence

from conquian_game.match.match import Match
from conquian_game.rules.cards import Table, cards_of
from conquian_game.rules.stakes import pay_value
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout import row_of
from conquian_game.ui.table.panels import draw_answer
from conquian_game.ui.table.prompts import Answer
from conquian_game.ui.table.zones import Zones
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, ngettext


def draw_tally(ui: Canvas, box: Box, match: Match, deals: int) -> None:
    """The match after its first `deals` deals. Each seat's own wins are by its name."""
    draws, ledger = sum(result.winner is None for result in match.results[:deals]), match.ledger_after(deals)
    first, second = box.inset(12, 2).rows(2)
    tally = _("Deal {number} · Tablas: {draws}", number=match.ordinal + 1, draws=draws)
    ui.text(_("Practice deal") if match.practice else tally, first, 16, align="left")
    facts = {"double": [_("Stake: {chips}", chips=ledger.stake)], "pool": [_("Pool: {chips}", chips=ledger.pool)]}.get(
        match.rules.stakes, []
    )
    if facts:
        chip, second = second.cut_left(20, 4)
        ui.ornament("chip", Box.around(chip.centre, 20, 20))
    if match.setup.target:
        facts.append(_("First to {wins}", wins=match.setup.target))
    ui.text(" · ".join(facts), second, 16, align="left")


def headline(match: Match, names: Names) -> str:
    winner, people = match.deal.winner, match.setup.people
    if winner is None:
        return _("Tablas")
    if match.rules.teams:
        return _("{name} goes out for the team!", name=names.seats[winner])
    return _("¡Conquián! You win!") if people == [winner] else _("{name} wins", name=names.seats[winner])


def _payment(match: Match) -> str:
    winner, stakes, ledger = match.deal.winner, match.rules.stakes, match.ledger
    before = match.ledger_after(match.ordinal)
    if winner is None:
        return {
            "double": _("The stock ran out. The stake doubles to {chips}.", chips=ledger.stake),
            "pool": _("The stock ran out. Everyone puts a chip in the pool."),
        }.get(stakes, _("The stock ran out, and nobody wins this deal."))
    loser = match.rules.opponents(winner)[0]
    due = before.chips[loser] - ledger.chips[loser]
    if before.pool:
        return _("Each loser pays one chip, and the winner takes the pool of {chips}.", chips=before.pool)
    return ngettext("Each loser pays {count} chip.", "Each loser pays {count} chips.", due) if due else ""


def _draw_pay_cards(ui: Canvas, room: Box, table: Table, faces: str) -> None:
    """Each card that pays, over what it pays."""
    paying = [card for card in cards_of(table) if pay_value(card)]
    values, room = room.cut_bottom(22)
    for card, box in zip(paying, row_of(room.inset(0, 2), [[card] for card in paying], 1, 5), strict=True):
        ui.card(card, Pose(box.cx, box.cy, box.h), faces)
        ui.text(f"+{pay_value(card)}", Box(box.x - 2, box.bottom + 2, box.w + 4, values.h), 17, theme.INK, "bold")


def draw_ending(ui: Canvas, zones: Zones, match: Match, names: Names, answers: Sequence[Answer]) -> None:
    room = zones.middle._replace(h=zones.status.bottom - zones.middle.y)
    sheet = Box.around(room.centre, min(room.w, 840), min(room.h, 240))
    widgets.paper(ui, sheet)
    heading, rest = sheet.inset(16, 8).cut_top(46)
    ui.text(
        headline(match, names),
        heading,
        36,
        theme.COBALT if match.deal.winner is None else theme.ROSA,
        "display",
        may_cut=True,
    )
    row, rest = rest.cut_bottom(50, 2)
    small, rest = rest.cut_bottom(22)
    lines = [_payment(match)]
    if match.rules.stakes == "pay_cards" and match.deal.winner is not None:
        items, rest = rest.cut_left(rest.w * 0.62, 10)
        _draw_pay_cards(ui, items, match.deal.position.tables[match.deal.winner], names.faces)
    if match.rules.players <= 3:
        wins = match.wins(len(match.results))
        tally = [_("{name}: {wins}", name=name, wins=won) for name, won in zip(names.seats, wins, strict=True)]
        lines.append("  ·  ".join([*tally, _("Tablas: {draws}", draws=len(match.results) - sum(wins))]))
    ui.text("\n".join(filter(None, lines)), rest, 18, theme.INK)
    number = "" if match.number is None else _("Deal number {number}", number=match.number)
    ui.text(number, small, 15, theme.FADED_INK)
    for answer, cell in zip(answers, row.cut_bottom(4)[1].columns(len(answers), 10), strict=True):
        draw_answer(ui, answer, cell)
