"""The status line, the prompt, the choice of melds, and the log and dead cards at the side."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from conquian_game.rules.cards import PACK, RANKS, SUITS, Card
from conquian_game.rules.melds import in_order
from conquian_game.rules.position import Event
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.layout import STEP, row_of, spread
from conquian_game.ui.table.prompts import Answer, Prompt
from conquian_game.ui.table.zones import Zones
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.i18n import _


def draw_status(ui: Canvas, room: Box, text: str, alarm: bool = False) -> None:
    line = room.inset(18, 0)
    width = min(room.w, (ui.measure(text, line, 19, "bold")[0] + 56) // 20 * 20)
    ui.plate(Box.around(room.centre, width, room.h), theme.ROSA if alarm else "#00000070", radius=room.h / 2)
    ui.text(text, line.inset(0, -2), 19, "#ffffff" if alarm else theme.CREAM, "bold")


def draw_prompt(ui: Canvas, zones: Zones, prompt: Prompt) -> None:
    draw_status(ui, zones.status, prompt.status, prompt.alarm)
    answers, box = prompt.answers, zones.actions
    if prompt.text:
        widgets.paper(ui, box)
        row, words = box.inset(14, 10).cut_bottom(46, 4)
        if prompt.heading:
            heading, words = words.cut_top(36)
            ui.text(prompt.heading, heading, 26, theme.COBALT, "display")
        ui.text(prompt.text, words, 18, theme.INK)
        cells = row.columns(len(answers), 10)
    else:
        # The last answer is the usual one, and always in the same place.
        upper, lower = Box.around(box.centre, min(box.w, 300), 124).cut_top(52, 12)
        cells = [*upper.columns(len(answers) - 1, 10), lower]
    for answer, cell in zip(answers, cells, strict=False):
        draw_answer(ui, answer, cell)


def draw_answer(ui: Canvas, answer: Answer, box: Box) -> None:
    widgets.button(ui, answer.id, box, answer.label, answer.act, answer.style, decisive=answer.decisive)


def draw_cards(ui: Canvas, room: Box, groups: Sequence[Sequence[Card]], faces: str) -> None:
    """Groups of cards as an illustration, in a row."""
    for group, box in zip(groups, row_of(room, groups, STEP, 10), strict=True):
        for at, pose in spread(range(len(group)), box).items():
            ui.card(group[at], pose, faces)


def draw_choices(ui: Canvas, zones: Zones, handling: Handling, faces: str) -> None:
    if not (handling.choices and handling.draft):
        return
    view, count = handling.draft.view, len(handling.choices)
    sheet = Box.around(zones.middle.centre, min(zones.middle.w, 210 * count + 80), min(zones.middle.h, 170))
    widgets.paper(ui, sheet)
    close, row = sheet.inset(12).cut_right(44, 10)
    for at, (table, cell) in enumerate(zip(handling.choices, row.columns(count, 8), strict=True)):
        ui.plate(cell, theme.MARIGOLD if ui.hover == ("choice", at) else theme.SAND)
        draw_cards(
            ui, cell.inset(8), [in_order(meld) for meld in view.arranged(table) if meld not in view.table], faces
        )
        ui.add(Control(("choice", at), cell, partial(handling.choose, table)))
    widgets.button(ui, "dismiss", close.cut_top(44)[0], "", handling.dismiss, sign="cross")


def draw_side(ui: Canvas, box: Box, events: Sequence[Event], names: Names, packs: int = 1) -> None:
    widgets.paper(ui, box if ui.settings.show_log else box.cut_top(222)[0])
    room = box.inset(12, 8)
    if ui.settings.show_dead:
        grid, room = room.cut_top(204, 2)
        _draw_dead(ui, grid, [event.card for event in events if event.kind == "died"], names, packs)
    if ui.settings.show_log:
        heading, room = room.cut_top(32, 2)
        ui.text(_("Last turns"), heading, 21, theme.COBALT, "display")
        told = (event for event in reversed(events) if event.kind not in ("declined", "chose"))
        for at, event in enumerate(told):
            text = event_text(event, names)
            height = ui.measure(text, room._replace(h=200), 15)[1]
            if height > room.h:
                break
            line, room = room.cut_top(height, 6)
            ui.text(text, line, 15, theme.FADED_INK if at else theme.INK, align="left", top=True)


def _draw_dead(ui: Canvas, box: Box, dead: Sequence[Card], names: Names, packs: int) -> None:
    heading, box = box.cut_top(30)
    ui.text(_("Dead cards"), heading, 21, theme.COBALT, "display")
    ranks, box = box.cut_top(20)
    for card, cell in zip(PACK, ranks.cut_left(28)[1].columns(len(RANKS), 1), strict=False):
        ui.text(names.rank(card), cell, 15, theme.INK, "bold")
    counts = Counter(dead)
    for start, row in zip(range(0, len(PACK), len(RANKS)), box.rows(len(SUITS)), strict=True):
        ace, row = row.cut_left(28)
        ui.card(PACK[start], Pose(ace.cx - 2, ace.cy, 35), names.faces, plain=True)
        for card, cell in zip(PACK[start:], row.inset(0, 4).columns(len(RANKS), 1), strict=False):
            ui.plate(cell, theme.INK if counts[card] else theme.SAND, radius=4)
            if counts[card]:
                ui.text(names.rank(card) if packs == 1 else f"×{counts[card]}", cell, 14, theme.CREAM, "bold")
