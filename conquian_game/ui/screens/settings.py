"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial

from conquian_game.match.settings import CHOICES
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import LANGUAGES, _, pgettext


def face_options() -> dict[str, str]:
    return {"game": _("As the game"), "spanish": pgettext("cards", "Spanish"), "french": pgettext("cards", "French")}


class SettingsScreen(Screen):
    focus = "language"

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, 1160, 650, _("Settings"))
        done, room = room.cut_bottom(46, 12)
        left, right = (column.rows(8, 10) for column in room.columns(2, 44))
        languages = {"system": _("As the system")} | LANGUAGES
        box = widgets.labelled(ui, left[0].inset(0, 4), _("Language"))
        widgets.spinner(ui, "language", box, languages, self.app.settings.language, partial(self._set, "language"))
        sizes = {"normal": pgettext("size", "Normal"), "large": _("Large"), "largest": _("Largest")}
        self._choice(ui, left[1], "text_size", _("Text and indices"), sizes)
        self._choice(
            ui,
            left[2],
            "cloth",
            _("Cloth"),
            {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine"), "charcoal": _("Grey")},
        )
        self._choice(ui, left[3], "faces", _("Card faces"), face_options())
        self._choice(ui, left[4], "back", _("Card backs"), {"talavera": "Talavera", "sarape": "Sarape", "rosa": "Rosa"})
        self._draw_sample(ui, left[5]._replace(h=left[7].bottom - left[5].y))

        speeds = {"slow": _("Slow"), "normal": pgettext("speed", "Normal"), "fast": _("Fast")}
        self._choice(ui, right[0], "speed", _("Speed"), speeds)
        volumes = {volume: f"{at * 10} %" for at, volume in enumerate(CHOICES["volume"])}
        box = widgets.labelled(ui, right[1].inset(0, 4), _("Volume"))
        widgets.spinner(ui, "volume", box, volumes, self.app.settings.volume, partial(self._set, "volume"), wraps=False)
        for row, (name, label, note) in zip(
            right[2:],
            (
                ("muted", _("Mute"), ""),
                ("fullscreen", _("Full screen"), ""),
                ("reduced_motion", _("Reduced motion"), _("Cards change place without gliding, and nothing flutters.")),
                ("mark_usable", _("Mark the centre card when I can use it"), ""),
                (
                    "auto_pass",
                    _("Pass for me when I can do nothing else"),
                    _("Only alone: among people it would give hands away."),
                ),
                ("show_dead", _("Show the dead cards"), _("Remembering them is part of the game.")),
            ),
            strict=True,
        ):
            if name != "auto_pass" or not self._among_people():
                widgets.switch(ui, name, row, label, getattr(self.app.settings, name), partial(self._set, name), note)
            else:
                ui.text(f"{label}\n{note}", row.cut_left(58)[1], 16, theme.FADED_INK, align="left")
        widgets.footer(ui, done, ("done", _("Done"), self.back))

    def _among_people(self) -> bool:
        return any(screen.shared for screen in self.app.screens)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name in ("volume", "muted"):
            self.app.sound("turn")

    def _choice(self, ui: Canvas, row: Box, name: str, label: str, options: Mapping[str, str]) -> None:
        box = widgets.labelled(ui, row.inset(0, 4), label)
        widgets.segments(ui, name, box, options, getattr(self.app.settings, name), partial(self._set, name))

    def _draw_sample(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
        for card, cell in zip((None, "1o", "7e", "11c", "12b"), box.inset(14).columns(5), strict=True):
            ui.card(card, Pose(cell.cx, cell.cy, cell.h), ui.faces("spanish"))
