"""The pictures that are brought to a table, and the swapping of one for another."""

from collections.abc import Sequence
from functools import partial

from conquian_game.match.scoring import is_void
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.layout import Column, Grid, Group, Heading, Node, Pressable, Row, Sheet, Spoken, Text
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.routes import Action, Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.scoring import cause_name, cause_text


def picture_card(
    id: ControlId,
    picture: str,
    action: Action | None,
    tall: float,
    *,
    faces: str,
    condition: str,
    notes: Sequence[str] = (),
    chosen: bool = False,
) -> Node:
    """Returns a picture, with what it scores for beside it. Without an action it is only to be read."""
    is_small, void = tall < 100, is_void(picture, condition)
    name, rule = cause_name(picture), cause_text(picture, faces)
    remark = Text(" · ".join(filter(None, [_("Scores nothing here") if void else "", *notes])), 16, theme.ROSA, "bold")
    lines = [
        Heading(name, 20 if is_small else 24, theme.FADED_INK if void else theme.COBALT),
        Text(rule, 16 if is_small else 18, theme.FADED_INK if void else theme.INK),
        remark,
    ]
    art = parts.framed(picture, tall, ticked=chosen, faded=void)
    content = Row([art, Column(lines, 0 if is_small else 2, centred=True, width=80)], 10)
    told = "\n".join(filter(None, [name, pgettext("option", "chosen") if chosen else "", rule, remark.words]))
    width = 270 if is_small else 330
    fill = theme.QUIET_PAPER if void else theme.FESTIVE_PAPER if chosen else theme.IVORY
    if action is None:
        return Spoken(Group(content, fill, padding=(8, 6)), told, width=width, widest=440)
    edge, line = (theme.COBALT, 4) if chosen else (theme.EDGE, 1)
    return Pressable(
        content, fill, edge, (8, 6), line, id=id, action=action, label=told, decisive=True, width=width, widest=600
    )


class Swapping(Menu):
    overlay = True

    def __init__(self, app: Host, swap: routes.Swap) -> None:
        super().__init__(app)
        self._swap = swap
        self._spare = sorted(swap.spare, key=lambda id: is_void(id, swap.condition))
        self.focus = "picture", self._spare[0]

    def sheet(self, ui: Canvas) -> Sheet:
        swap = self._swap
        card = partial(picture_card, tall=76, faces=swap.faces, condition=swap.condition)
        cards = [
            card(("picture", id), id, partial(self._take, id), notes=[swap.notes.get(id, "")]) for id in self._spare
        ]
        title = _("What do you bring instead of {picture}?", picture=cause_name(swap.out))
        across = 4 if len(cards) > 9 else 3 if len(cards) > 4 else 2
        body = Grid(cards, 6, across=across)
        return Sheet(title, body, [back_button()], widest=min(1224, 400 * across))

    def _take(self, picture: str) -> Route:
        self._swap.choose(picture)
        return Go.BACK
