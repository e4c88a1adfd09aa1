"""Choosing a copy without dragging it: among those found in the usual places, or folder by folder."""

from datetime import datetime
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from conquian_game.store.copies import finding
from conquian_game.store.disk import stamp
from conquian_game.ui import routes
from conquian_game.ui.kit import listing, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.daily import moment_text
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _

PAGE = 24
HEIGHT = 560
EMBLEM = 52
LONGEST_NAME = 40  # characters of a file's or folder's name
LOOK_EVERY = 2.0  # seconds, so that a memory stick shows up when it is put in


class Id(StrEnum):
    COPY = auto()
    FOLDER = auto()
    BACK = auto()


class Finder(Screen):
    overlay = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._trail: list[Path] = []  # the folders that have been opened, the innermost last
        self._pager = listing.Pager(PAGE, 0)
        self._found: tuple[list[tuple[Path, str]], list[Path]] = [], []  # copies with their dates, and folders
        self._waited = 0.0
        self._look()
        self.focus = (Id.COPY, 0) if self._found[0] else Id.BACK

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        before = self._found
        if self._waited >= LOOK_EVERY:
            self._look()
        return self._found != before

    def back(self) -> Route | None:
        if not self._trail:
            return Go.BACK
        self._turn_to(self._trail[:-1])
        return None

    def draw(self, ui: Canvas) -> None:
        copies, folders = self._found
        with page(ui, _("Load a copy"), Item(Id.BACK, _("Back"), self.back), height=HEIGHT) as column:
            if self._trail:
                column.heading(_short(self._trail[-1]))
            else:
                column.text(_("Choose a copy, or drop its file on this window."), align="centre")
            for at, (path, when) in enumerate(copies):
                item = Item((Id.COPY, at), _short(path), routes.OpenCopy(path))
                draw_picture(
                    ui, "loteria/cofre", option(column, item, [f"{when} · {_short(path.parent)}"], picture=EMBLEM)
                )
            if not copies:
                nothing = _("None was found. If yours is on a memory stick, put it in now.")
                column.text(
                    _("There is no copy in this folder.") if self._trail else nothing, 19, theme.TERRACOTTA, "bold"
                )
            column.text(_("Look in a folder:") if folders else "", face="bold")
            for at in self._pager.shown:
                column.button(
                    Item((Id.FOLDER, at), _short(folders[at]), partial(self._turn_to, [*self._trail, folders[at]]))
                )
            self._pager.flow(column)

    def _turn_to(self, trail: list[Path]) -> None:
        self._trail = trail
        self._pager = listing.Pager(PAGE, 0)
        self.scrolled.down = 0
        self._look()
        self.focus = (Id.COPY, 0) if self._found[0] else (Id.FOLDER, 0) if self._found[1] else Id.BACK

    def _look(self) -> None:
        if self._trail:
            copies, folders = finding.copies_in(self._trail[-1]), finding.folders_in(self._trail[-1])
        else:
            folders = finding.places()
            copies = finding.copies_in(*folders, *self.app.store.export_folders())
        self._found = [(path, _changed_at(path)) for path in copies[:PAGE]], folders
        self._pager.count = len(folders)
        self._waited = 0


def _short(path: Path) -> str:
    name = path_text(Path(path.name) if path.name else path)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _changed_at(path: Path) -> str:
    changed = stamp(path)
    return moment_text(datetime.fromtimestamp(max(0, changed[0]) / 10**9)) if changed else ""
