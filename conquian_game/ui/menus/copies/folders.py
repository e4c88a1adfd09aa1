"""Showing a folder in the system's own file manager."""

from pathlib import Path

from conquian_game.ui.kit import desktop
from conquian_game.ui.routes import Notice, Route
from conquian_game.ui.screen import Host
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _


def show_folder(app: Host, folder: Path) -> Route | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        desktop.open_folder(folder)
    except OSError:
        return Notice(_("It could not be opened"), _("The folder is {path}", path=path_text(folder)))
    app.announce(_("The folder opens in a window of its own."))
    return None
