"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import partial

from conquian_game.match import tour
from conquian_game.match.settings import CHOICES
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.routes import Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.games import face_options, ways_of_asking
from conquian_game.words.i18n import LANGUAGES, _, pgettext
from conquian_game.words.tour import look_name

SIZE = (1160, 650)
PACE_SHARE = 0.68  # of its height; the rest says what it means
ROWS = 8
MOST_SIDE_BY_SIDE = 4
SAMPLE = (None, "1o", "7e", "11c", "12b")


class Id(StrEnum):
    """All but the last are the names of the settings."""

    LANGUAGE = auto()
    TEXT_SIZE = auto()
    CLOTH = auto()
    FACES = auto()
    BACK = auto()
    SPEED = auto()
    VOLUME = auto()
    MUTED = auto()
    FULLSCREEN = auto()
    REDUCED_MOTION = auto()
    MARK_USABLE = auto()
    PACE = auto()
    ASK_EVERYONE = auto()
    TABLE_TALK = auto()
    SHOW_DEAD = auto()
    DONE = auto()


class SettingsScreen(Screen):
    focus = Id.LANGUAGE

    def __init__(self, app: Host, among_people: bool) -> None:
        super().__init__(app)
        self._among_people = among_people
        won = {place.prize.value for profile in app.store.profiles() for place in tour.places_won(profile)}
        in_use = {app.settings.cloth, app.settings.back}
        self._to_be_won = {place.prize.value for place in tour.PLACES} - won - in_use  # by anyone: settings are shared

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("Settings"))
        left, right = widgets.above_footer(room).columns(2, gap=44)
        self._draw_looks(ui, left)
        self._draw_play(ui, right)
        widgets.footer(ui, room, Item(Id.DONE, _("Done"), Go.BACK))

    def _draw_looks(self, ui: Canvas, column: Box) -> None:
        language, size, cloth, faces, back, *rest = column.rows(ROWS, gap=10)
        languages = {"system": _("As the system")} | LANGUAGES
        box = _labelled(ui, language, _("Language"))
        widgets.spinner(ui, Id.LANGUAGE, box, languages, self.app.settings.language, partial(self._set, Id.LANGUAGE))
        sizes = {"normal": pgettext("size", "Normal"), "large": _("Large"), "largest": _("Largest")}
        self._choice(ui, size, Id.TEXT_SIZE, _("Text and indices"), sizes)
        self._look(ui, cloth, Id.CLOTH, _("Cloth"))
        self._choice(ui, faces, Id.FACES, _("Card faces"), face_options())
        self._look(ui, back, Id.BACK, _("Card backs"))
        pace, sample = rest[0].joined(rest[-1]).cut_bottom(back.h / PACE_SHARE, gap=10)
        _draw_sample(ui, sample)
        self._draw_pace(ui, pace)

    def _draw_play(self, ui: Canvas, column: Box) -> None:
        speed, volume, mute, fullscreen, motion, mark, dead, talk = column.rows(ROWS, gap=10)
        speeds = {"slow": _("Slow"), "normal": pgettext("speed", "Normal"), "fast": _("Fast")}
        self._choice(ui, speed, Id.SPEED, _("Speed"), speeds)
        volumes = {volume: f"{at * 10} %" for at, volume in enumerate(CHOICES["volume"])}
        box = _labelled(ui, volume, _("Volume"))
        change = partial(self._set, Id.VOLUME)
        widgets.spinner(ui, Id.VOLUME, box, volumes, self.app.settings.volume, change, wraps=False)
        self._switch(ui, mute, Id.MUTED, _("Mute"))
        self._switch(ui, fullscreen, Id.FULLSCREEN, _("Full screen"))
        note = _("Cards change place without gliding, and nothing flutters.")
        self._switch(ui, motion, Id.REDUCED_MOTION, _("Reduced motion"), note)
        self._switch(ui, mark, Id.MARK_USABLE, _("Mark the centre card when I can use it"))
        self._switch(ui, dead, Id.SHOW_DEAD, _("Show the dead cards"), _("Remembering them is part of the game."))
        self._switch(ui, talk, Id.TABLE_TALK, _("Table talk"), _("The characters' looks and remarks."))

    def _draw_pace(self, ui: Canvas, row: Box) -> None:
        row, under = row.cut_top(row.h * PACE_SHARE)
        box = _labelled(ui, row, _("Pace"))
        if self._among_people:
            ways = ways_of_asking()
            everyone = self.app.settings.ask_everyone
            names = {way: name for way, (name, _note) in ways.items()}
            widgets.spinner(ui, Id.ASK_EVERYONE, box, names, everyone, partial(self._set, Id.ASK_EVERYONE))
            ui.text(ways[everyone][1], under, 15, theme.FADED_INK, align="right")
            return
        paces = {
            "every": _("I pass every card myself"),
            "stock": _("I only turn the stock"),
            "choices": _("Stop only for a real choice"),
        }
        widgets.spinner(ui, Id.PACE, box, paces, self.app.settings.pace, partial(self._set, Id.PACE))
        notes = {
            "every": _("Nothing moves on until you pass."),
            "stock": _("A card that you turned and cannot use moves on by itself."),
            "choices": _("Any card that you cannot use is passed for you."),
        }
        ui.text(notes[self.app.settings.pace], under, 15, theme.FADED_INK, align="right")

    def _choice(self, ui: Canvas, row: Box, id: Id, label: str, options: Mapping[str, str]) -> None:
        box = _labelled(ui, row, label)
        widgets.segments(ui, id, box, options, getattr(self.app.settings, id), partial(self._set, id))

    def _look(self, ui: Canvas, row: Box, id: Id, label: str) -> None:
        looks = {look: look_name(look) for look in map(str, CHOICES[id]) if look not in self._to_be_won}
        widget = widgets.segments if len(looks) <= MOST_SIDE_BY_SIDE else widgets.spinner
        widget(ui, id, _labelled(ui, row, label), looks, getattr(self.app.settings, id), partial(self._set, id))

    def _switch(self, ui: Canvas, row: Box, id: Id, label: str, note: str = "") -> None:
        widgets.switch(ui, id, row, label, getattr(self.app.settings, id), partial(self._set, id), note)

    def _set(self, id: Id, value: object) -> None:
        self.app.change(**{id.value: value})
        if id in (Id.VOLUME, Id.MUTED):
            self.app.sound(Sound.TURN)


def _labelled(ui: Canvas, row: Box, label: str) -> Box:
    return widgets.labelled(ui, row.inset(0, 4), label)


def _draw_sample(ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
    for card, cell in zip(SAMPLE, box.inset(14).columns(len(SAMPLE)), strict=True):
        ui.card(card, Pose(cell.cx, cell.cy, cell.h), ui.settings.faces_for("spanish"))
