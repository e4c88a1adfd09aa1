"""The list of keys."""

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import _, pgettext


class Keys(Screen):
    overlay = True
    focus = "done"

    def draw(self, ui: Canvas) -> None:
        review = any(screen.reviewing for screen in self.app.screens[-2:])
        keys = _review_keys() if review else _table_keys()
        room = widgets.footer(ui, widgets.panel(ui, 1140, 660, _("Keys")), ("done", _("Done"), self.back))
        corte, room = room.cut_bottom(56, 8)
        cells = [row for column in room.columns(2, 30) for row in column.rows(8, 8)[: len(keys) // 2]]
        for (key, meaning), cell in zip(keys, cells, strict=True):
            cap, words = cell.cut_left(160, 14)
            ui.plate(cap.inset(0, 4), theme.SAND, "#bfa97c", radius=8, line=1)
            ui.text(key, cap.inset(4, 0), 18, theme.INK, "bold")
            ui.text(meaning, words, 18, theme.INK, align="left")
        advice = _(
            "For a corte, press Enter on a card in one of your melds, then on the meld or free felt where it goes."
        )
        ui.text("" if review else advice, corte, 18, theme.FADED_INK)


def _table_keys() -> list[tuple[str, str]]:
    return [
        (pgettext("key", "Tab, arrows"), _("Move the focus")),
        (pgettext("key", "Enter"), _("Select the card, or put the selected cards here")),
        (pgettext("key", "Space"), _("Pass, let it go, give the card, next deal")),
        (pgettext("key", "Shift + arrows"), _("Move the card within your hand")),
        ("T", _("Take the centre card, with any selected cards")),
        ("D", _("Discard the selected card")),
        ("F", _("Force")),
        ("U", _("Undo")),
        ("P", _("Put all back")),
        ("S, R", _("Sort by suit, or by rank")),
        ("H", _("Hint; again to play it")),
        ("B", _("Take back your last move")),
        ("V", _("Show or cover your hand")),
        ("L", _("Open or close the log")),
        (pgettext("key", "Esc"), _("Cancel, go back, or open the menu")),
        ("F1, F11", _("This list; full screen")),
    ]


def _review_keys() -> list[tuple[str, str]]:
    return [
        (pgettext("key", "Left, right"), _("Step back or forward")),
        (pgettext("key", "Home, End"), _("Go to the start or the end")),
        (pgettext("key", "Space"), _("Play or pause")),
        (pgettext("key", "Up, down"), _("Go to the previous or the next choice")),
        ("M", _("Go to the next mistake; with Shift, the previous")),
        ("S", _("Review another player")),
        ("H", _("Show or hide the other hands")),
        ("T", _("Try again from here")),
        (pgettext("key", "Esc"), _("Back")),
        ("F1, F11", _("This list; full screen")),
    ]
