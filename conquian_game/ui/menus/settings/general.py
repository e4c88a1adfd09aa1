"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import partial
from typing import Any

from conquian_game.progress import tour
from conquian_game.settings import CHOICES, TEXT_SIZES
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.forms import Choice, Line, Switch
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.copies.folders import show_folder
from conquian_game.ui.routes import Go, Item, Page
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.games import face_options, ways_of_asking
from conquian_game.words.i18n import LANGUAGES, _, pgettext
from conquian_game.words.people import shown_name
from conquian_game.words.tour import look_name

SIZE = (1160, 650)
PACE_HEIGHT = 68
WHOSE_HEIGHT = 22
SAMPLE_HEIGHT = 110
ROWS = 8
MOST_SIDE_BY_SIDE = 4
SAMPLE = (None, "1o", "7e", "11c", "12b")


class Id(StrEnum):
    """All before ACCESS are the names of the settings."""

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
    ACCESS = auto()
    SAVE_COPY = auto()
    LOAD_COPY = auto()
    FOLDER = auto()
    DONE = auto()


class SettingsScreen(Screen):
    focus = Id.LANGUAGE

    def __init__(self, app: Host, among_people: bool) -> None:
        super().__init__(app)
        self._among_people = among_people
        self._text_size = app.settings.text_size
        people = app.store.people.everyone()
        self._among_several = len(people) > 1
        won = {prize.value for prize in tour.prizes_won(people.ever_known)}
        in_use = {app.settings.cloth, app.settings.back}
        self._to_be_won = {place.prize.value for place in tour.PLACES} - won - in_use

    def settings_changed(self) -> None:
        if self._text_size != self.app.settings.text_size:  # the page is laid out anew, and shows what has the focus
            self._text_size = self.app.settings.text_size
            self.focus = Id.TEXT_SIZE

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("Settings"))
        left, right = widgets.above_footer(room).columns(2, gap=44)
        *looks, pace = self._looks()
        rows = left.rows(ROWS, gap=10)
        for line, row in zip(looks, rows, strict=False):
            line.draw(ui, row)
        below, sample = rows[len(looks)].joined(rows[-1]).cut_bottom(PACE_HEIGHT, gap=6)
        if whose := self._whose():
            note, sample = sample.cut_top(WHOSE_HEIGHT)
            ui.text(whose, note.moved(0, -4), 16, theme.FADED_INK, align="right")
        _draw_sample(ui, sample)
        pace.draw(ui, below)
        for line, row in zip(self._play(), right.rows(ROWS, gap=10), strict=True):
            line.draw(ui, row)
        row = room.cut_bottom(widgets.BUTTON_HEIGHT)[0]
        widgets.buttons(ui, row, *self._about_files(), *_ways_out())

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Settings"), *_ways_out()) as column:
            *looks, pace = self._looks()
            for line in looks:
                line.flow(column)
            column.text(self._whose(), 17, theme.FADED_INK)
            _draw_sample(ui, column.row(SAMPLE_HEIGHT))
            for line in (pace, *self._play()):
                line.flow(column)
            for item in self._about_files():
                column.button(item)

    def _about_files(self) -> list[Item]:
        return [
            Item(Id.SAVE_COPY, _("Save a copy"), Page.SAVE_COPY),
            Item(Id.LOAD_COPY, _("Load a copy"), Page.FIND_COPY),
            Item(Id.FOLDER, _("Open the data folder"), partial(show_folder, self.app, self.app.store.home)),
        ]

    def _whose(self) -> str:
        if not self._among_several:
            return ""
        return _("The text size and the cards are kept for {name}.", name=shown_name(self.app.person.name))

    def _looks(self) -> list[Line]:
        return [
            self._choice(Id.LANGUAGE, _("Language"), {"system": _("As the system")} | LANGUAGES),
            text_size(self.app),
            self._look(Id.CLOTH, _("Cloth")),
            self._choice(Id.FACES, _("Card faces"), face_options())._replace(side_by_side=True),
            self._look(Id.BACK, _("Card backs")),
            self._pace(),
        ]

    def _play(self) -> list[Line]:
        speeds = {"slow": _("Slow"), "normal": pgettext("speed", "Normal"), "fast": _("Fast")}
        volumes = {volume: f"{at * 10} %" for at, volume in enumerate(CHOICES["volume"])}
        still = _("Cards change place without gliding, and nothing flutters.")
        return [
            self._choice(Id.SPEED, _("Speed"), speeds)._replace(side_by_side=True),
            self._choice(Id.VOLUME, _("Volume"), volumes)._replace(wraps=False),
            self._switch(Id.MUTED, _("Mute")),
            self._switch(Id.FULLSCREEN, _("Full screen")),
            self._switch(Id.REDUCED_MOTION, _("Reduced motion"), still),
            self._switch(Id.MARK_USABLE, _("Mark the centre card when I can use it")),
            self._switch(Id.SHOW_DEAD, _("Show the dead cards"), _("Remembering them is part of the game.")),
            self._switch(Id.TABLE_TALK, _("Table talk"), _("The characters' looks and remarks.")),
        ]

    def _pace(self) -> Choice:
        ways: Mapping[Any, tuple[str, str]] = ways_of_asking()
        if not self._among_people:
            ways = {
                "every": (_("I pass every card myself"), _("Nothing moves on until you pass.")),
                "stock": (_("I only turn the stock"), _("A card that you turned and cannot use moves on by itself.")),
                "choices": (_("Stop only for a real choice"), _("Any card that you cannot use is passed for you.")),
            }
        names = {way: name for way, (name, _note) in ways.items()}
        choice = self._choice(Id.ASK_EVERYONE if self._among_people else Id.PACE, _("Pace"), names)
        return choice._replace(note=ways[choice.value][1])

    def _choice(self, id: Id, label: str, options: Mapping[Any, str]) -> Choice:
        return Choice(id, label, options, getattr(self.app.settings, id), partial(self._set, id))

    def _look(self, id: Id, label: str) -> Choice:
        looks = {look: look_name(look) for look in map(str, CHOICES[id]) if look not in self._to_be_won}
        return self._choice(id, label, looks)._replace(side_by_side=len(looks) <= MOST_SIDE_BY_SIDE)

    def _switch(self, id: Id, label: str, note: str = "") -> Switch:
        return Switch(id, label, getattr(self.app.settings, id), partial(self._set, id), note)

    def _set(self, id: Id, value: object) -> None:
        self.app.change(**{id.value: value})
        if id in (Id.VOLUME, Id.MUTED):
            self.app.sound(Sound.TURN)


def text_size(app: Host) -> Choice:
    sizes = {size: f"{zoom * 100:.0f} %" for size, zoom in TEXT_SIZES.items()}
    chosen = app.settings.text_size
    return Choice(
        Id.TEXT_SIZE,
        _("Text size"),
        sizes,
        chosen,
        lambda size: app.change(text_size=size),
        side_by_side=True,
        wraps=False,
    )


def _ways_out() -> tuple[Item, Item]:
    return Item(Id.ACCESS, _("Accessibility…"), Page.ACCESS), Item(Id.DONE, _("Done"), Go.BACK)


def _draw_sample(ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
    for card, cell in zip(SAMPLE, box.inset(8).columns(len(SAMPLE)), strict=True):
        ui.card(card, Pose(cell.cx, cell.cy, cell.h), ui.settings.faces_for("spanish"))
