"""The sheet under the table: accuracy, luck, and the graph."""

from collections.abc import Mapping

from conquian_game.table.review.analysis import Analysis
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Button, Column, Grid, Group, Heading, Node, Spoken, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.routes import Action
from conquian_game.words.i18n import _
from conquian_game.words.review import accuracy_text, luck_text

HEIGHT = 124
WAITING = "…"


def figures(analysis: Analysis) -> Node:
    accuracy = accuracy_text(analysis.accuracy) if analysis.done else WAITING
    luck = WAITING if analysis.luck is None else luck_text(analysis.luck)

    def tile(label: str, figure: str, size: float, note: str) -> Node:
        words = [
            Text(label, 18, theme.FADED_INK, "bold", "centre"),
            Heading(figure, size, align="centre", grow=1),
            Text(note, 15, theme.FADED_INK, align="centre"),
        ]
        told = with_state(label, figure) if analysis.done else ""
        return Spoken(Group(Column(words, 0), edge=theme.SOFT_EDGE, padding=(4, 2)), told, width=146)

    tiles = [
        tile(_("Accuracy"), accuracy, 34, _("Expert's is 100%")),
        tile(_("Luck"), luck, 22, _("in how cards fell")),
    ]
    return Grid(tiles, width=300, stretch=0)


def arrows(actions: Mapping[str, Action | None]) -> tuple[Button, Button]:
    return (
        Button("previous", _("Step back"), actions["previous"], sign="left", width=44, stretch=0),
        Button("next", _("Step forward"), actions["next"], sign="right", width=44, stretch=0),
    )
