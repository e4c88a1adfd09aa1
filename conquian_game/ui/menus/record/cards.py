"""The achievements, laid out as a lotería board. Those still to come are faded, and each says how it is earned."""

from collections.abc import Container

from conquian_game.progress.achievements import ACHIEVEMENTS
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Grid, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.loteria import CARD, draw_loteria
from conquian_game.words.achievements import achievement_name, achievement_text
from conquian_game.words.i18n import _

BEAN = 34


def board(earned: Container[str]) -> Node:
    return Grid([_card(id, id in earned) for id in ACHIEVEMENTS], across=4, ragged=True)


def _card(id: str, earned: bool) -> Node:
    def paint(ui: Canvas, box: Box) -> None:
        card = draw_loteria(ui, box, id, earned)
        if earned:  # as a called card is marked
            draw_prop(ui, "bean-1", Box.around((card.right - 8, card.y + 12), BEAN, BEAN))

    picture = Picture(paint, CARD[0] / CARD[1], width=108, height=144, stretch=0.15, grow=1)
    words = Text(achievement_text(id), 18, theme.INK if earned else theme.FADED_INK, width=150)
    told = achievement_name(id), achievement_text(id), _("Earned") if earned else _("Not earned yet")
    return Spoken(Row([picture, words], 10), "\n".join(told))
