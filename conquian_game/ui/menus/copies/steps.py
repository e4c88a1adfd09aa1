"""The steps that take time: saving a copy, checking one, and loading it."""

from functools import partial
from pathlib import Path

from conquian_game.store.copies.loading import load_copy
from conquian_game.store.copies.packing import save_copy
from conquian_game.store.copies.unpacking import Copy, unpack
from conquian_game.ui import routes
from conquian_game.ui.menus.copies.folders import show_folder
from conquian_game.ui.menus.copies.working import Working
from conquian_game.ui.routes import Go, Instead, Notice, Question, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _


def saving(app: Host) -> Screen:
    def saved(path: Path) -> Route:
        text = _(
            "Everyone, with all that they have played, is in this one file:\n\n{path}\n\n"
            "Keep it on a memory stick, or send it to yourself."
            " On the other computer, press “Load a copy” in Settings.",
            path=path_text(path),
        )
        answers = (_("Open its folder"), partial(show_folder, app, path.parent)), (_("OK"), Go.STAY)
        return Question(_("The copy is saved"), text, answers)

    return Working(app, _("Saving a copy…"), save_copy(app.store), saved, _("The copy was not saved"))


def checking(app: Host, path: Path) -> Screen:
    return Working(app, _("Reading the copy…"), unpack(path), routes.ShowCopy, _("Nothing was loaded"))


class Loading(Working):
    overlay = False  # the other screens are closed first, so that no table holds a match that the copy moves on

    def __init__(self, app: Host, asked: routes.LoadCopy) -> None:
        work = load_copy(app.store, asked.copy, asked.apart, asked.bring_back)
        super().__init__(app, _("Loading the copy…"), work, self._loaded, _("Only part was loaded"))
        self._copy: Copy = asked.copy

    def back(self) -> Route:
        return Instead(Notice(_("Only part was loaded"), _("Nothing is lost. Load the copy again for the rest.")))

    def _loaded(self, _nothing: None) -> Route:
        player = self.app.store.people.player()
        has_come = not self._copy.people or any(person.id in player.ids for person in self._copy.people)
        text = _("The people in it are now on this computer, with all that was here before.")
        return Question(_("The copy is loaded"), text, ((_("OK"), Go.STAY if has_come else routes.WhoPlays()),))
