"""The settings for weak eyes, for playing by ear, and for the hands."""

from enum import StrEnum, auto

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, page
from conquian_game.ui.kit.forms import Switch
from conquian_game.ui.kit.geometry import Pose
from conquian_game.ui.menus.settings import general as settings
from conquian_game.ui.routes import Go, Item, Page
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import _

HEIGHT = 590
SAMPLE = ("1o", "7e", "11c", "12b")
SAMPLE_HEIGHT = 124


class Id(StrEnum):
    LARGE_PRINT = auto()
    SPEECH = auto()
    PRESS_TO_PEEK = auto()
    SHORTCUTS = auto()
    DONE = auto()


class Access(Screen):
    focus = settings.Id.TEXT_SIZE

    def draw(self, ui: Canvas) -> None:
        with page(ui, _("Accessibility"), Item(Id.DONE, _("Done"), Go.BACK), height=HEIGHT) as column:
            settings.text_size(self.app).flow(column)
            self._switch(column, Id.LARGE_PRINT, _("Large-print cards"), _("A huge rank and one bold sign."))
            cloth = column.row(SAMPLE_HEIGHT, gap=14)
            ui.plate(cloth, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
            for card, cell in zip(SAMPLE, cloth.inset(10).columns(len(SAMPLE)), strict=True):
                ui.card(card, Pose(*cell.centre, cell.h), ui.settings.faces_for("spanish"))
            note = _("The game reads itself aloud. F2 turns it on or off, on any screen.")
            Switch(Id.SPEECH, _("Speech"), self.app.voice.on, lambda on: self.app.change(speech=on), note).flow(column)
            note = _("Among several people, one press shows your cards and another covers them.")
            self._switch(column, Id.PRESS_TO_PEEK, _("Peek without holding"), note)
            column.button(Item(Id.SHORTCUTS, _("Change keys and buttons…"), Page.SHORTCUTS))

    def _switch(self, column: Column, id: Id, label: str, note: str) -> None:
        Switch(id, label, getattr(self.app.settings, id), lambda on: self.app.change(**{id.value: on}), note).flow(
            column
        )
